/* Seats choose first; a turn then resolves for all of them at once. */
#ifndef WAVEKEEP_CORE_TURN_H
#define WAVEKEEP_CORE_TURN_H

#include "core/state/world.h"

/* Whether the run cannot go on until this seat acts, leaves the shop or answers the victory. */
bool turn_waits_for(const World *w, const Seat *seat);

/* Plays on until some seat has a choice to make. */
void turn_advance(World *w);

#endif
