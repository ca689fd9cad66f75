/* How enemies walk: straight at their goal, sliding round what is in the way. */
#ifndef WAVEKEEP_CORE_GAIT_H
#define WAVEKEEP_CORE_GAIT_H

#include "core/state/world.h"

/* Moves it up to so many steps. `prey` is the seat it has noticed, or NULL. */
void gait_walk(World *w, Enemy *enemy, const Seat *prey, int32_t steps);

/* The same, straight away from a cell. */
void gait_flee(World *w, Enemy *enemy, Pos from, int32_t steps);

/* The Traits that come with a gait. */
uint32_t gait_traits(Gait gait);

/* Where a running seat will be after `cells` more steps; where it stands, if it is not running. */
Pos gait_predict(const World *w, const Seat *seat, int32_t cells);

#endif
