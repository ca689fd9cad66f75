/* A zone is the set of cells that one attack covers. Weapons, warnings and the screen all ask the
 * same question of it, so what is drawn is what is hit. */
#ifndef WAVEKEEP_CORE_ZONE_H
#define WAVEKEEP_CORE_ZONE_H

#include "core/base/geometry.h"

typedef struct {
    Form form;
    Pos origin;
    Pos toward;    /* any cell in the direction it points */
    int32_t inner; /* cells nearer the origin than this are spared */
    int32_t reach;
} Zone;

bool zone_covers(const Zone *zone, Pos cell);

/* False for forms that look the same whichever way they point. */
bool form_has_direction(Form form);

static inline Box zone_bounds(const Zone *zone) { return box_around(zone->origin, zone->reach); }

static inline Zone zone_disc(Pos centre, int32_t radius) {
    return (Zone){FORM_RING, centre, centre, 0, radius};
}

static inline Zone zone_line(Pos from, Pos to) {
    return (Zone){FORM_LINE, from, to, 1, pos_distance(from, to)};
}

#endif
