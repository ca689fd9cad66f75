/* The Labyrinth: one seat, a clock, a hunter and a way out. A level comes from the seed alone. */
#ifndef WAVEKEEP_CORE_MAZE_H
#define WAVEKEEP_CORE_MAZE_H

#include "core/state/world.h"

void maze_start(World *w, int32_t level);

/* What the compass shows: how far east and south the exit lies. */
static inline Pos maze_compass(const World *w) {
    return pos_minus(w->game.exit, w->game.seats[0].pos);
}

/* Pays for the level and moves on, if the player stands on the exit. */
void maze_settle(World *w);
void maze_time_up(World *w);

#endif
