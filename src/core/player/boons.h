/* Drafting boons: each card rolls a rarity, then draws a boon of it. */
#ifndef WAVEKEEP_CORE_BOONS_H
#define WAVEKEEP_CORE_BOONS_H

#include "core/state/world.h"

void boons_deal(World *w, Seat *seat, Shelf *table);
void boons_gain(World *w, Seat *seat, int32_t boon);
void boons_gain_random(World *w, Seat *seat, int32_t count);

/* The weapon that this boon would help one of the seat's weapons evolve into, or NONE. */
int32_t boons_recipe(const World *w, const Seat *seat, int32_t boon);

#endif
