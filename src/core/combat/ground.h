/* Harm that nobody aims: embers, vents, and the statuses that wound enemies. */
#ifndef WAVEKEEP_CORE_GROUND_H
#define WAVEKEEP_CORE_GROUND_H

#include "core/state/world.h"

void ground_harm_enemies(World *w);

/* The health that embers and marked attacks would take from a seat on a cell, shields aside: within
 * so many turns, and after them. */
typedef struct {
    int32_t soon, later;
} Peril;
Peril ground_peril(const World *w, const Seat *seat, Pos cell, int32_t turns);

/* Burns players who stand on embers, and warns of vents that are about to erupt. */
void ground_act(World *w);

#endif
