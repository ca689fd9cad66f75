/* What an enemy knows of the players: it sees along open lines, and hears through walls. */
#ifndef WAVEKEEP_CORE_SENSES_H
#define WAVEKEEP_CORE_SENSES_H

#include "core/state/world.h"

/* How many cells away a seat can be heard. */
int32_t senses_noise(const World *w, const Seat *seat);

/* Updates where the enemy is heading. Returns the seat it has noticed, or NULL. */
Seat *senses_track(World *w, Enemy *enemy);

#endif
