/* One frame of a volley: light, then strokes, then damage figures. The limits here bound what a
 * frame can cost to send, however great the horde. */
#include "core/field/enemies.h"
#include "view/motion/strokes.h"

enum {
    MOST_DABS = 36, /* for each column of a cell */
    MOST_LIGHTS = 3,
    LIGHT_RADIUS = 3,
    DIMMING_MS = 150, /* every light has come on by then, so no cell is lit twice */
    RISE_MS = 56,
};

static Pos centre_of_light(const Zone *zone) {
    if (zone->form == FORM_LINE)
        return zone->toward;
    return form_has_direction(zone->form)
               ? pos_ahead(zone->origin, dir_bearing(zone->origin, zone->toward), zone->reach / 2)
               : zone->origin;
}

static void draw_lights(const Brush *brush, const Volley *volley, int32_t ms) {
    static const Lamp lamps[LIGHT_COUNT] = {
        [LIGHT_FIRE] = {HUE_ORANGE, INK_EMBER}, [LIGHT_LIGHTNING] = {HUE_BLUE | ON_BLUE, HUE_BLUE}};
    int32_t lights = 0;
    for (int32_t i = 0; i < volley->strike_count && lights < MOST_LIGHTS; i++) {
        const Strike *strike = &volley->strikes[i];
        const Zone *zone = &strike->event->zone;
        const int32_t lit = strike->start + (strike->thrown ? strike->span / 2 : 0);
        const int32_t full = zone->form == FORM_LINE ? LIGHT_RADIUS - 1 : LIGHT_RADIUS;
        const int32_t radius =
            min32(full, 1 + (min32(ms, DIMMING_MS) - lit) / VOLLEY_FRAME_MS) - (ms > DIMMING_MS);
        if (strike->look.light == LIGHT_NONE)
            continue;
        lights++;
        if (ms >= lit && lit <= DIMMING_MS)
            brush_light(brush, centre_of_light(zone), 0, radius, lamps[strike->look.light]);
    }
}

/* They are counted first, and then thinned evenly if there are too many. */
static void draw_strikes(Brush *brush, const Volley *volley, int32_t ms) {
    brush->share = 0;
    for (int32_t i = 0; i < volley->strike_count; i++)
        strokes_draw(brush, &volley->strikes[i], ms);
    brush->share = MOST_DABS * brush->scene->viewport.size.x * brush->scene->viewport.size.y *
                   UNIT / max32(1, brush->wanted);
    for (int32_t i = 0; i < volley->strike_count; i++)
        strokes_draw(brush, &volley->strikes[i], ms);
}

static void draw_flinch(const Brush *brush, int32_t uid) {
    const Game *game = &brush->scene->w->game;
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (enemy->uid != uid || enemy->hp == 0)
            continue;
        const Box body = brush_in_view(brush, enemy_body(enemy));
        FOR_CELLS(cell, body) {
            const Pos face = brush_place_of(brush, cell);
            for (int32_t i = 0; i <= enemy->boss && !cells_have(&brush->spared, cell); i++)
                canvas_row(brush->canvas, face.y)[face.x + i].style ^= INVERSE;
        }
    }
}

/* It starts a row above the victim, and stands to one side if that place is in use. */
static void draw_figure(Brush *brush, const Wound *wound, int32_t age) {
    enum { THOUSAND = 1000 };
    Text figure = TEXT_OF(16);
    const bool large = wound->amount >= 10 * THOUSAND;
    text_add(&figure, "%s%d%s", wound->uid ? "" : "-",
             large ? wound->amount / THOUSAND : wound->amount, large ? "k" : "");
    const Style ink = (!wound->uid ? HUE_RED : wound->fatal ? HUE_YELLOW : HUE_WHITE) | BOLD;
    Pos place = brush_place_of(brush, wound->cell);
    place =
        (Pos){place.x - ((int32_t)figure.length - 1) / 2, place.y - 1 - min32(age / RISE_MS, 1)};
    if (!brush_write(brush, place, figure.data, ink))
        brush_write(brush, (Pos){place.x + brush->scene->viewport.size.x, place.y}, figure.data,
                    ink);
}

void volley_draw(Canvas *canvas, const Scene *scene) {
    const Playing playing = scene->playing;
    Volley volley;
    Brush brush;
    if (playing.ms <= 0 || playing.ms >= VOLLEY_MS || !scene->events)
        return;
    volley_plan(&volley, scene->w->content, scene->events, scene->seat);
    brush_start(&brush, canvas, scene);
    if (playing.bright)
        draw_lights(&brush, &volley, playing.ms);
    draw_strikes(&brush, &volley, playing.ms);
    for (const Wound *wound = volley.wounds; wound < volley.wounds + volley.wound_count; wound++) {
        const int32_t age = playing.ms - wound->start;
        if (age >= 0 && age < RISE_MS && playing.bright)
            draw_flinch(&brush, wound->uid);
        if (age >= 0)
            draw_figure(&brush, wound, age);
    }
}
