/* Drafting boons: each card rolls a rarity, then draws a boon of it. */
#ifndef WAVEKEEP_CORE_BOONS_H
#define WAVEKEEP_CORE_BOONS_H

#include "core/state/world.h"

typedef enum { FOR_PICKING, FOR_SELLING, FOR_GIVING } Purpose;

/* Draws a boon that is in neither `table` nor `discards`; NONE if there is none. */
int32_t boons_draw(World *w, Seat *seat, const Shelf *table, const Shelf *discards,
                   Purpose purpose);

/* Whether it is neither banished nor dead, as the seat's build now stands. */
bool boons_suits(const World *w, const Seat *seat, int32_t boon);

/* Fills the shelf up. */
void boons_deal(World *w, Seat *seat, Shelf *table);
void boons_gain(World *w, Seat *seat, int32_t boon);
void boons_gain_random(World *w, Seat *seat, int32_t count);

/* The weapon that this boon would help one of the seat's weapons evolve into, or NONE. */
int32_t boons_recipe(const World *w, const Seat *seat, int32_t boon);

/* Gives one that nobody picked, such as a trophy, unless the seat has it at its cap. */
void boons_grant(World *w, Seat *seat, int32_t boon);

#endif
