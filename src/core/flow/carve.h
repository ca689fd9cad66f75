/* Mazes with loops. One is kept only if a walker who has just eyes and a compass gets out of it
 * in time. */
#ifndef WAVEKEEP_CORE_CARVE_H
#define WAVEKEEP_CORE_CARVE_H

#include "core/base/rng.h"
#include "core/state/content.h"

typedef struct {
    Terrain terrain;
    Pos start, exit;
} Maze;

void carve_maze(Maze *maze, const Rules *rules, int32_t level, Rng *rng);

/* Rooms lie on odd coordinates, with walls or doorways between them. */
Pos carve_random_room(const Terrain *terrain, Rng *rng);

#endif
