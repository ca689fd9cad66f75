/* What lies on the floor: gold, special items and the tortoise. */
#ifndef WAVEKEEP_CORE_DROPS_H
#define WAVEKEEP_CORE_DROPS_H

#include "core/state/world.h"

/* False when the floor is full. */
bool drops_place(World *w, Drop drop);

/* Rolls what a dead enemy leaves for its killer. */
void drops_loot(World *w, Seat *seat, const Enemy *enemy);

/* Picks up what is within `radius` of a cell. */
void drops_collect_at(World *w, Seat *seat, Pos cell, int32_t radius);

static inline void drops_collect(World *w, Seat *seat) {
    drops_collect_at(w, seat, seat->pos, seat_stat(seat, STAT_MAGNET));
}

/* Gives a drop's effect to a seat. */
void drops_use(World *w, Seat *seat, Drop drop);

/* Pays out the gold on the floor, and with `clear` takes the special items away too. */
void drops_sweep(World *w, bool clear);

#endif
