/* Flames, mines and turrets: weapons that stay where they were left. */
#ifndef WAVEKEEP_CORE_TRAPS_H
#define WAVEKEEP_CORE_TRAPS_H

#include "core/state/world.h"

/* Leaves one on the ground just walked over. False when there is nowhere new to put it. */
bool traps_lay(World *w, const Seat *seat, const Weapon *weapon);

void traps_act(World *w);

#endif
