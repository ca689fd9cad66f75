/* The enemies' part of a turn. Each uses a trick, strikes or moves, and never two of those. */
#ifndef WAVEKEEP_CORE_HORDE_H
#define WAVEKEEP_CORE_HORDE_H

#include "core/state/world.h"

void horde_act(World *w);

/* How fast its time runs: above x1 when frenzied, rallied or enraged, below when chilled. */
int32_t horde_pace(const World *w, const Enemy *enemy);

/* What it deals with a plain blow. */
int32_t horde_damage(const World *w, const Enemy *enemy);

/* Whether it will strike a player who ends the coming turn beside it. */
bool horde_can_strike(const World *w, const Enemy *enemy);

#endif
