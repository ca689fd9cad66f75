/* Attacks that mark their cells first and land later. combat/landing.c lands them. */
#ifndef WAVEKEEP_CORE_WARNINGS_H
#define WAVEKEEP_CORE_WARNINGS_H

#include "core/state/world.h"

/* Returns the turns until it lands, or 0 when there is no room. It waits out heavy steps, so a slow
 * player has as many steps to get clear as any other. */
int32_t warnings_add(World *w, Warning warning);

/* Cancels the attacks that depend on this enemy. True if there were any. */
bool warnings_call_off(World *w, int32_t owner);

/* The first attack that this enemy has marked, or NULL. */
const Warning *warnings_of(const World *w, int32_t owner);

/* Whether a warning marks this cell. Walls are never marked. */
static inline bool warning_marks(const World *w, const Warning *warning, Pos cell) {
    return zone_covers(&warning->zone, cell) && terrain_walkable(&w->game.terrain, cell);
}

#endif
