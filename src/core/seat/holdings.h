/* Boons, training, ranks, perks, upgrades, buffs, trials and twists are all one thing: a row of
 * content that a seat holds at some level, perhaps for a limited time, number of kills or number of
 * hits. */
#ifndef WAVEKEEP_CORE_HOLDINGS_H
#define WAVEKEEP_CORE_HOLDINGS_H

#include "core/state/world.h"

bool holdings_can_hold(Kind kind);

/* The place of an item in seat->holdings, or NONE. */
int32_t holdings_find(const Seat *seat, Item item);

/* 0 when it is not held. */
int32_t holdings_level(const Seat *seat, Item item);

bool holdings_have_room(const Seat *seat, Item item);

/* Holds an item at `level` and rebuilds the stats. NULL when there is no room. */
Holding *holdings_set(const World *w, Seat *seat, Item item, int32_t level);

/* Adds a stack, and runs the effects that happen on gaining it. */
void holdings_gain(World *w, Seat *seat, Item item);

void holdings_start_buff(const World *w, Seat *seat, int32_t buff);

/* Spends one shield hit, if the seat has any. */
bool holdings_absorb_hit(World *w, Seat *seat);

/* Takes the seat's kills since the last call off each holding that lasts so many kills. */
void holdings_spend_kills(World *w, Seat *seat);

/* Takes a turn off each holding that lasts so many turns. */
void holdings_tick(World *w, Seat *seat);

#endif
