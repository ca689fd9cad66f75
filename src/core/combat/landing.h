/* Marked attacks come down: on the players under them, and where the rules have crossfire, on the
 * enemies too. */
#ifndef WAVEKEEP_CORE_LANDING_H
#define WAVEKEEP_CORE_LANDING_H

#include "core/state/world.h"

/* Counts the warnings down, and lands those that are due. */
void landing_act(World *w);

#endif
