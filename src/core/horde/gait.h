/* How enemies walk: straight at their goal, sliding round what is in the way. */
#ifndef WAVEKEEP_CORE_GAIT_H
#define WAVEKEEP_CORE_GAIT_H

#include "core/state/world.h"

/* Adds a turn's energy at `pace`, and returns the whole steps that it buys. */
int32_t gait_take_steps(Enemy *enemy, int32_t pace);

/* Moves it for this turn. `prey` is the seat it has noticed, or NULL. */
void gait_walk(World *w, Enemy *enemy, const Seat *prey, int32_t pace);

/* Where a running seat will be after `cells` more steps; where it stands, if it is not running. */
Pos gait_predict(const World *w, const Seat *seat, int32_t cells);

#endif
