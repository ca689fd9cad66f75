/* A lure is a drop that a wave lays far from the players, to draw them across the map. It is taken
 * by stepping on it, or by staying near it for a time, and is gone when the wave ends. */
#ifndef WAVEKEEP_CORE_LURES_H
#define WAVEKEEP_CORE_LURES_H

#include "core/state/world.h"

/* Call when a wave starts. */
void lures_lay(World *w);

/* Removes the lures that do not outlast a wave. Call when a wave is cut short. */
void lures_clear(World *w);

/* Counts a turn for any ground that is being held. */
void lures_tick(World *w);

#endif
