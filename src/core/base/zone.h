/* A zone is the set of cells that one attack covers. Weapons, warnings and the screen all ask the
 * same question of it, so what is drawn is what is hit. The question is asked dozens of times a
 * turn, which is why it is answered in a header. */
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

/* False for forms that look the same whichever way they point. */
static inline bool form_has_direction(Form form) {
    return form == FORM_LINE || form == FORM_ARC || form == FORM_CONE || form == FORM_STAFF ||
           form == FORM_BAR;
}

/* True for forms that are made of straight lines out from their origin. */
static inline bool form_is_rays(Form form) {
    return form == FORM_CROSS || form == FORM_SALTIRE || form == FORM_STAR || form == FORM_STAFF;
}

/* Whether a form that points along `dir` covers the cell that is `gap` from its origin. That cell
 * must be within its reach. */
static inline bool form_faces(Form form, int32_t reach, Dir dir, Pos gap) {
    const Pos axis = pos_step((Pos){0, 0}, dir);
    const int32_t along = gap.x * axis.x + gap.y * axis.y;
    const int32_t across = abs32(gap.x * axis.y - gap.y * axis.x);
    switch (form) {
    case FORM_LINE:
        return across == 0 && along >= 0;
    case FORM_ARC:
        return along >= across;
    case FORM_CONE:
        return along >= 2 * across;
    case FORM_STAFF:
        return across == 0;
    default: /* FORM_BAR: the far edge of an arc */
        return along >= across && along == reach + (dir % 2 ? reach % 2 : 0);
    }
}

/* The same for a form with no direction. `major` and `minor` are the cell's distances from the
 * origin on the two axes, the greater first. */
static inline bool form_holds(Form form, int32_t reach, int32_t major, int32_t minor) {
    switch (form) {
    case FORM_RING: /* rounded, once it is wide enough to have corners to lose */
        return reach < 2 || minor < reach;
    case FORM_CROSS:
        return minor == 0;
    case FORM_SALTIRE:
        return minor == major;
    case FORM_STAR:
        return minor == 0 || minor == major;
    case FORM_KNIGHT:
        return minor > 0 && minor == major - 1;
    default: /* FORM_CHECKS */
        return (major + minor) % 2 == 0;
    }
}

/* The ray of a line. Other forms need none. */
static inline Ray zone_ray(const Zone *zone) {
    return zone->form == FORM_LINE ? ray_through(zone->origin, zone->toward)
                                   : (Ray){{0, 0}, {0, 0}};
}

/* zone_covers(), for a caller that asks of many cells and has worked out zone_ray() once. */
static inline bool zone_covers_along(const Zone *zone, Ray ray, Pos cell) {
    if (!pos_within(cell, zone->origin, zone->reach))
        return false;
    const Pos gap = pos_minus(cell, zone->origin);
    const int32_t distance = max32(abs32(gap.x), abs32(gap.y));
    if (distance < zone->inner)
        return false;
    if (zone->form == FORM_LINE) /* at any angle */
        return pos_equal(ray_cell(ray, distance), cell);
    if (form_has_direction(zone->form))
        return form_faces(zone->form, zone->reach, dir_bearing(zone->origin, zone->toward), gap);
    return form_holds(zone->form, zone->reach, distance, min32(abs32(gap.x), abs32(gap.y)));
}

static inline bool zone_covers(const Zone *zone, Pos cell) {
    return pos_within(cell, zone->origin, zone->reach) &&
           zone_covers_along(zone, zone_ray(zone), cell);
}

static inline Box zone_bounds(const Zone *zone) { return box_around(zone->origin, zone->reach); }

static inline Zone zone_disc(Pos centre, int32_t radius) {
    return (Zone){FORM_RING, centre, centre, 0, radius};
}

static inline Zone zone_cell(Pos cell) { return zone_disc(cell, 0); }

static inline Zone zone_line(Pos from, Pos to) {
    return (Zone){FORM_LINE, from, to, 1, pos_distance(from, to)};
}

#endif
