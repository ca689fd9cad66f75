#include "view/motion/strokes.h"

#include <string.h>

enum {
    FULL_CIRCLE = 1024,
    FINE = 12,       /* parts of a cell, for distances and angles within one */
    TRAIL_MS = 84,   /* for which a place shows that a front has passed */
    BOLT_STRIDE = 4, /* columns between the kinks of a bolt */
};

typedef struct {
    Brush *brush;
    const Strike *strike;
    Motion motion;
    int32_t ms;
} Stroke;

/* A straight way over the canvas, and when the front is at each end. */
typedef struct {
    Pos from, to;
    int32_t start, end;
} Leg;

static int32_t between(int32_t from, int32_t to, int32_t step, int32_t steps) {
    const int32_t twice = 2 * (to - from) * step / max32(1, steps);
    return from + (twice + sign32(twice)) / 2;
}

static Pos place_along(Leg leg, int32_t step, int32_t steps) {
    return (Pos){between(leg.from.x, leg.to.x, step, steps),
                 between(leg.from.y, leg.to.y, step, steps)};
}

/* A column is half as wide as a row is tall. */
static char line_glyph(Pos way) {
    if (abs32(way.x) > 3 * abs32(way.y))
        return '-';
    if (abs32(way.x) < abs32(way.y))
        return '|';
    return (way.x > 0) == (way.y > 0) ? '\\' : '/';
}

static void dab_head(const Stroke *s, Pos place, char line) {
    const char *head = s->strike->look.head;
    const char glyph = head[0] ? head[s->ms / VOLLEY_FRAME_MS % (int32_t)strlen(head)] : line;
    brush_dab(s->brush, place, (uint32_t)glyph, (Style)s->strike->hue | BOLD);
}

/* Beams and bolts stay whole until the end. The rest fade behind their front. */
static void dab_trail(const Stroke *s, Pos place, char line, int32_t age) {
    const char *trail = s->strike->look.trail;
    const bool stays = s->motion == MOTION_BEAM || s->motion == MOTION_BOLT;
    const int32_t life = stays                                                   ? VOLLEY_MS
                         : s->motion == MOTION_SHOT || s->motion == MOTION_BLAST ? TRAIL_MS * 2 / 3
                                                                                 : TRAIL_MS;
    if (age >= life)
        return;
    const char glyph = trail[0] ? trail[age * (int32_t)strlen(trail) / life] : line;
    const bool white_hot = s->motion == MOTION_BOLT && age < 2 * VOLLEY_FRAME_MS;
    const bool spent = !stays && 3 * age >= 2 * life;
    brush_dab(s->brush, place, (uint32_t)glyph,
              white_hot ? HUE_WHITE
              : spent   ? INK_FAINT
                        : (Style)s->strike->hue);
}

/* A bolt has no gaps: where it slopes gently it goes as stairs, like \_ and _/. */
static char bolt_glyph(Leg leg, int32_t step, int32_t steps) {
    const Pos way = pos_minus(leg.to, leg.from);
    if (way.y == 0 || abs32(way.x) <= abs32(way.y))
        return line_glyph(way);
    const int32_t uphill = place_along(leg, step - sign32(way.y), steps).y;
    return uphill < place_along(leg, step, steps).y
               ? line_glyph((Pos){sign32(way.x), sign32(way.y)})
               : '_';
}

/* The head rests for a frame at the end of the `last` leg, so that it is seen to arrive. */
static void draw_leg(const Stroke *s, Leg leg, bool last) {
    const Pos way = pos_minus(leg.to, leg.from);
    const bool bolt = s->motion == MOTION_BOLT;
    const int32_t steps = max32(bolt || line_glyph(way) == '-' ? abs32(way.x) : 1, abs32(way.y));
    for (int32_t step = 1; step <= steps; step++) {
        const char line = bolt ? bolt_glyph(leg, step, steps) : line_glyph(way);
        const int32_t arrives = between(leg.start, leg.end, step - 1, steps);
        const int32_t leaves = between(leg.start, leg.end, step, steps) +
                               (last && step == steps ? VOLLEY_FRAME_MS : 0);
        if (s->ms >= leaves)
            dab_trail(s, place_along(leg, step, steps), line, s->ms - leaves);
        else if (s->ms >= arrives)
            dab_head(s, place_along(leg, step, steps), line);
    }
}

/* Its kinks lie to one side and then the other, and some of them throw off a fork. */
static void draw_bolt(const Stroke *s, Leg whole) {
    const Pos way = pos_minus(whole.to, whole.from);
    const Pos aside = abs32(way.x) > 2 * abs32(way.y) ? (Pos){0, 1} : (Pos){2, 0};
    const int32_t kinks = max32(2, max32(abs32(way.x), 2 * abs32(way.y)) / BOLT_STRIDE);
    const int32_t seed = whole.to.x + s->brush->scene->w->game.turn;
    Leg leg = {.to = whole.from, .end = whole.start};
    for (int32_t i = 1; i <= kinks; i++) {
        const int32_t side = scatter(seed, whole.to.y, 2) ? 1 : -1;
        const int32_t swing = i == kinks ? 0 : i % 2 ? side : -side * scatter(seed, i, 2);
        const Pos middle = place_along(whole, i, kinks);
        leg = (Leg){leg.to,
                    {middle.x + aside.x * swing, middle.y + aside.y * swing},
                    leg.end,
                    between(whole.start, whole.end, i, kinks)};
        draw_leg(s, leg, i == kinks);
        const Pos tip = {leg.to.x + aside.x * swing + 3 * sign32(way.x),
                         leg.to.y + aside.y * swing + sign32(way.y)};
        if (swing != 0 && (i == 1 || scatter(i, seed, 2)))
            draw_leg(s, (Leg){leg.to, tip, leg.end, leg.end + VOLLEY_FRAME_MS}, false);
    }
}

static void draw_path(const Stroke *s, Pos from, Pos to, int32_t start, int32_t end) {
    const Leg leg = {brush_place_of(s->brush, from), brush_place_of(s->brush, to), start, end};
    if (s->motion == MOTION_BOLT)
        draw_bolt(s, leg);
    else
        draw_leg(s, leg, true);
}

/* Up, over and down. */
static void draw_throw(const Stroke *s, int32_t start, int32_t end) {
    const Event *event = s->strike->event;
    const Stroke flight = {s->brush, s->strike, MOTION_SHOT, s->ms};
    const Leg way = {brush_place_of(s->brush, s->brush->scene->w->game.seats[event->seat].pos),
                     brush_place_of(s->brush, event->zone.origin), start, end};
    Pos top = place_along(way, 1, 2);
    top.y -= 1 + abs32(way.to.x - way.from.x) / 8;
    draw_leg(&flight, (Leg){way.from, top, start, (start + end) / 2}, false);
    draw_leg(&flight, (Leg){top, way.to, (start + end) / 2, end}, false);
}

/* Clockwise from north, out of FULL_CIRCLE. It is exact on the axes and diagonals. */
static int32_t angle_of(Pos gap) {
    const int32_t tilt = abs32(gap.x) * (FULL_CIRCLE / 4) / max32(1, abs32(gap.x) + abs32(gap.y));
    const int32_t from_north = gap.y <= 0 ? tilt : FULL_CIRCLE / 2 - tilt;
    return gap.x >= 0 ? from_north : FULL_CIRCLE - from_north;
}

/* How far through its span, out of UNIT, the front is at `gap` from the origin. A blade swings one
 * way on one turn, and back on the next. */
static int32_t progress_at(const Stroke *s, Pos gap) {
    const Zone *zone = &s->strike->event->zone;
    if (s->motion != MOTION_SWEEP)
        return min32(UNIT, round_distance(gap) * UNIT / ((zone->reach + 1) * FINE));
    const int32_t width = form_has_direction(zone->form) ? FULL_CIRCLE / 3 : FULL_CIRCLE;
    const int32_t facing =
        (int32_t)dir_bearing(zone->origin, zone->toward) * FULL_CIRCLE / DIR_COUNT;
    const int32_t swung = (angle_of(gap) - facing + width / 2 + FULL_CIRCLE) % FULL_CIRCLE;
    const int32_t progress = min32(UNIT, swung * UNIT / width);
    return s->brush->scene->w->game.turn % 2 ? UNIT - progress : progress;
}

/* A blade, a beam or a shot points away from the origin, and a ripple lies across that. */
static void draw_area_place(const Stroke *s, Pos place, int32_t start, int32_t end) {
    const Pos size = s->brush->scene->viewport.size;
    const Pos way = pos_minus(place, brush_place_of(s->brush, s->strike->event->zone.origin));
    const Pos gap = {(2 * way.x - 1) * FINE / (2 * size.x), way.y * FINE / size.y};
    const bool sprayed = s->motion == MOTION_SPRAY;
    const int32_t delay = sprayed ? scatter(place.y, place.x, 2 * VOLLEY_FRAME_MS) : 0;
    const int32_t age = s->ms - delay - between(start, end, progress_at(s, gap), UNIT);
    const char line = line_glyph(s->motion == MOTION_BLAST ? (Pos){-2 * gap.y, gap.x} : way);
    const int32_t edge = VOLLEY_FRAME_MS / (s->motion == MOTION_SWEEP ? 2 : 1) / size.y;
    if (age < 0 || (sprayed && scatter(place.x + start, place.y + 1, 3) == 0))
        return;
    if (age < edge)
        dab_head(s, place, line);
    else if (scatter(place.y, place.x + 1, TRAIL_MS) >= age - edge) /* it dissolves */
        dab_trail(s, place, line, age - edge);
}

static void draw_area(const Stroke *s, const Zone *zone, int32_t start, int32_t end) {
    const Box bounds = brush_in_view(s->brush, zone_bounds(zone));
    FOR_CELLS(cell, bounds) {
        const Rect rect = viewport_rect(&s->brush->scene->viewport, cell);
        for (int32_t i = 0; zone_covers(zone, cell) && i < rect.width * rect.height; i++)
            draw_area_place(s, (Pos){rect.x + i % rect.width, rect.y + i / rect.width}, start, end);
    }
}

/* One path along each axis and diagonal that the zone covers, as far as it does. */
static void draw_rays(const Stroke *s, const Zone *zone, int32_t start, int32_t end) {
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++) {
        int32_t reach = zone->reach;
        while (reach > 0 && !zone_covers(zone, pos_ahead(zone->origin, dir, reach)))
            reach--;
        if (reach > 0)
            draw_path(s, zone->origin, pos_ahead(zone->origin, dir, reach), start, end);
    }
}

void strokes_draw(Brush *brush, const Strike *strike, int32_t ms) {
    const Zone *zone = &strike->event->zone;
    const Stroke s = {brush, strike, strike->look.motion, ms};
    const int32_t end = strike->start + strike->span;
    const int32_t start = strike->thrown ? strike->start + strike->span / 2 : strike->start;
    if (ms < strike->start)
        return;
    if (strike->thrown)
        draw_throw(&s, strike->start, start);
    if (zone->reach == 0)
        draw_area(&s, &(Zone){.origin = zone->origin}, start, start);
    else if (zone->form == FORM_LINE)
        draw_path(&s, zone->origin, ray_cell(zone_ray(zone), zone->reach), start, end);
    else if (form_is_rays(zone->form) || s.motion == MOTION_BOLT)
        draw_rays(&s, zone, start, end);
    else
        draw_area(&s, zone, start, end);
}
