/* The hunter knows the maze, cannot be killed, and catches a player by stepping onto them. It
 * does not cut corners, so a player who does gains on it. */
#ifndef WAVEKEEP_CORE_HUNTER_H
#define WAVEKEEP_CORE_HUNTER_H

#include "core/state/world.h"

/* One that lies in `ambush` starts on the shortest way out, and walks it toward the player. */
void hunter_place(World *w, Rng *rng, bool ambush);
void hunter_act(World *w, Enemy *hunter, int32_t pace);

/* How many steps it can take in the next `turns` turns. */
int32_t hunter_reach(const World *w, const Enemy *hunter, int32_t turns);

#endif
