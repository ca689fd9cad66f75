/* The enemies' part of a turn. Each uses a trick, strikes or moves, and never two of those. */
#ifndef WAVEKEEP_CORE_HORDE_H
#define WAVEKEEP_CORE_HORDE_H

#include "core/state/world.h"

void horde_act(World *w);

/* The health that its plain blow would take from a seat that ends the coming turn beside it,
 * shields aside; 0 if it would not strike. */
int32_t horde_blow(const World *w, const Enemy *enemy, const Seat *seat);

#endif
