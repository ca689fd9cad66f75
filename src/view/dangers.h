/* Which cells are marked for harm, and how soon: warnings, and where a hunter could step. */
#ifndef WAVEKEEP_VIEW_DANGERS_H
#define WAVEKEEP_VIEW_DANGERS_H

#include "core/state/world.h"

typedef struct {
    uint8_t turns[MAX_HEIGHT][MAX_WIDTH]; /* 0 where it is safe */
    Box bounds;                           /* of the marked cells */
} Dangers;

/* False when no cell is marked. */
bool dangers_find(Dangers *dangers, const World *w, const Seat *seat);

/* The same, but any cell outside `area` counts as safe. */
bool dangers_find_in(Dangers *dangers, const World *w, const Seat *seat, Box area);

/* What dangers_at() would give for the seat's own cell. */
int32_t dangers_underfoot(const World *w, const Seat *seat);

/* The least that gets a seat off every cell where an attack is about to land. */
typedef enum { ESCAPE_STEP, ESCAPE_DASH, ESCAPE_NONE } WayOut;
WayOut dangers_way_out(const World *w, const Seat *seat);

/* The turns until an attack lands, which it does not while time is frozen. */
static inline int32_t dangers_turns_until(const World *w, const Warning *warning) {
    return capped_sum(warning->turns, w->game.frozen);
}

/* `cell` is on the map. */
static inline int32_t dangers_at(const Dangers *dangers, Pos cell) {
    return dangers->turns[cell.y][cell.x];
}

#endif
