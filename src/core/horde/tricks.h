/* The named behaviours that data/ builds enemies from. An enemy uses its tricks in turn. */
#ifndef WAVEKEEP_CORE_TRICKS_H
#define WAVEKEEP_CORE_TRICKS_H

#include "core/state/world.h"

/* True when it spent its turn on one. */
bool tricks_use(World *w, Enemy *enemy, const Seat *prey);

void tricks_on_arrival(World *w, const Enemy *enemy);
void tricks_on_blow(World *w, Enemy *enemy, Seat *seat, int32_t lost);
void tricks_on_death(World *w, const Enemy *enemy);

/* What follows a warned attack: for each player it hurt, and then for the attacker. */
void tricks_on_landing_hit(World *w, const Warning *warning, Seat *seat);
void tricks_on_landing(World *w, const Warning *warning);

#endif
