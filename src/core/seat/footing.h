/* A seat comes to a new cell, by its own move or by a hook. */
#ifndef WAVEKEEP_CORE_FOOTING_H
#define WAVEKEEP_CORE_FOOTING_H

#include "core/field/fog.h"
#include "core/seat/drops.h"

/* Puts it there, and picks up what lies there. */
static inline void footing_arrive(World *w, Seat *seat, Pos from, Pos cell) {
    if (world_reports(w, EVENT_MOVE))
        emit_move(w, &EVENT_OF_SEAT(w, EVENT_MOVE, seat, NO_ITEM, 0), from, cell);
    seat->pos = cell;
    if (w->game.mode == MODE_LABYRINTH)
        fog_look(w);
    drops_collect_at(w, seat, cell, seat_stat(seat, STAT_MAGNET));
}

#endif
