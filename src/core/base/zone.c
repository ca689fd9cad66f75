#include "core/base/zone.h"

/* A cell's place as seen along a zone's direction. */
typedef struct {
    int32_t along, across;
    bool diagonal;
} Bearing;

static Bearing bearing_of(const Zone *zone, Pos gap) {
    const Pos axis = pos_step((Pos){0, 0}, dir_bearing(zone->origin, zone->toward));
    return (Bearing){gap.x * axis.x + gap.y * axis.y, abs32(gap.x * axis.y - gap.y * axis.x),
                     axis.x != 0 && axis.y != 0};
}

static bool directed_form_covers(const Zone *zone, Pos gap, int32_t distance) {
    const Bearing at = bearing_of(zone, gap);
    switch (zone->form) {
    case FORM_ARC:
        return at.along >= at.across;
    case FORM_CONE:
        return at.along >= 2 * at.across;
    case FORM_STAFF:
        return at.across == 0;
    default: /* FORM_BAR: the far edge of an arc */
        return at.along >= at.across &&
               (at.diagonal ? at.along == zone->reach + zone->reach % 2 : distance == zone->reach);
    }
}

bool zone_covers(const Zone *zone, Pos cell) {
    const Pos gap = pos_minus(cell, zone->origin);
    const int32_t distance = max32(abs32(gap.x), abs32(gap.y));
    const int32_t minor = min32(abs32(gap.x), abs32(gap.y));
    if (distance < zone->inner || distance > zone->reach)
        return false;
    switch (zone->form) {
    case FORM_RING: /* rounded, once it is wide enough to have corners to lose */
        return zone->reach < 2 || minor < zone->reach;
    case FORM_LINE:
        return pos_equal(ray_cell(ray_through(zone->origin, zone->toward), distance), cell);
    case FORM_CROSS:
        return minor == 0;
    case FORM_SALTIRE:
        return minor == distance;
    case FORM_STAR:
        return minor == 0 || minor == distance;
    case FORM_KNIGHT:
        return minor > 0 && minor == distance - 1;
    case FORM_CHECKS:
        return (distance + minor) % 2 == 0;
    default:
        return directed_form_covers(zone, gap, distance);
    }
}

bool form_has_direction(Form form) {
    return form == FORM_LINE || form == FORM_ARC || form == FORM_CONE || form == FORM_STAFF ||
           form == FORM_BAR;
}
