/* The map, drawn in layers from the ground up. What can hurt is drawn last. */
#include "view/screen/board.h"

#include "core/combat/aims.h"
#include "core/field/enemies.h"
#include "core/field/stride.h"
#include "core/player/movement.h"
#include "core/run.h"
#include "core/seat/drops.h"
#include "view/ahead.h"
#include "view/preview.h"
#include "view/screen/marks.h"
#include "view/words/status.h"

Cell *board_face(const Board *b, Pos cell) {
    const Rect face = viewport_face(b->viewport, cell);
    return face.width ? canvas_row(b->canvas, face.y) + face.x : NULL;
}

/* Faint ink is legible only on black. */
Style board_over_ground(const Board *b, Pos cell, Style style) {
    const Rect rect = viewport_rect(b->viewport, cell);
    const Style under = canvas_row(b->canvas, rect.y)[rect.x].style;
    if ((under & GROUND) && style_paper(style) == PAPER_BLACK && !(style & INVERSE))
        style |= (Style)style_paper(under) << PAPER_SHIFT;
    if (style_ink(style) == INK_FAINT && (style_paper(style) != PAPER_BLACK || rect.width > 2))
        style = style_with_ink(style, HUE_GREY);
    return style;
}

void board_put(const Board *b, Pos cell, const char *glyphs, Style style) {
    Cell *face = board_face(b, cell);
    if (!face)
        return;
    style = board_over_ground(b, cell, style);
    face[0] = cell_of(glyphs[0], style);
    face[1] = cell_of(glyphs[1], style);
}

/* The same, with its paper over the whole cell. */
static void draw_whole(const Board *b, Pos cell, const char *glyphs, Style style) {
    canvas_fill(b->canvas, viewport_rect(b->viewport, cell), ' ', style);
    board_put(b, cell, glyphs, style);
}

static void draw_reach(const Board *b) {
    FOR_CELLS(cell, b->view) {
        bool covered = false;
        for (int32_t slot = 0; slot < b->seat->weapon_count && !covered; slot++)
            covered = aims_could_cover(b->w, b->seat, slot, cell);
        if (covered && terrain_at(&b->w->game.terrain, cell) == TILE_FLOOR &&
            terrain_in_sight(&b->w->game.terrain, b->seat->pos, cell,
                             seat_stat(b->seat, STAT_OVERLOOK)))
            draw_whole(b, cell, ".,", HUE_CYAN | ON_BLUE);
    }
}

/* A line is drawn along its path, and anything wider as a ripple across it. */
static const char *stroke(const Zone *zone, Pos cell) {
    static const char *const strokes[DIR_COUNT / 2] = {"| ", "/ ", "--", "\\ "};
    Dir dir = dir_bearing(zone->origin, zone->form == FORM_LINE ? zone->toward : cell);
    if (zone->form != FORM_LINE && !form_is_rays(zone->form))
        dir = dir_turned(dir, 2);
    return strokes[dir % (DIR_COUNT / 2)];
}

static Hue strike_hue(const Board *b, const Event *strike) {
    if (strike->type == EVENT_STRIKE)
        return content_entry(b->w->content, strike->by)->hue;
    return strike->type == EVENT_LAND ? HUE_RED : strike->type == EVENT_AID ? HUE_GREEN : HUE_GREY;
}

static bool shows_strike(const Board *b, const Event *strike, Pos cell) {
    return zone_covers(&strike->zone, cell) &&
           terrain_at(world_known_terrain(b->w), cell) == TILE_FLOOR;
}

/* Whether the strokes of all these attacks would bury the floor. */
static bool is_busy(const Board *b, const Events *events) {
    enum { MOST_STROKES = 64, MOST_IN_HORDE = 24 };
    int32_t spare = marks_show_horde(b->w) ? MOST_IN_HORDE : MOST_STROKES;
    for (int32_t i = 0; i < events->strike_count && spare >= 0; i++) {
        const Box bounds = box_overlap(b->view, zone_bounds(&events->strikes[i].zone));
        FOR_CELLS(cell, bounds)
            spare -= shows_strike(b, &events->strikes[i], cell);
    }
    return spare < 0;
}

/* Fodder dies all over the map, and a tint wherever that sets something off would be only noise. */
static Box tinted_area(const Board *b) {
    enum { AT_HAND = 4 };
    const Pos centre = b->w->game.seats[b->scene->followed].pos;
    return marks_show_horde(b->w) ? box_overlap(b->view, box_around(centre, AT_HAND)) : b->view;
}

/* In a busy turn attacks only tint the floor, and fodder leaves no corpse. */
static void draw_strikes(const Board *b, const Events *events) {
    const bool busy = is_busy(b, events);
    const Box area = busy ? tinted_area(b) : b->view;
    const bool hidden = b->scene->playing.bare || (b->scene->playing.on && !busy);
    for (int32_t i = 0; i < events->strike_count && !hidden; i++) {
        const Event *strike = &events->strikes[i];
        const Box bounds = box_overlap(area, zone_bounds(&strike->zone));
        FOR_CELLS(cell, bounds)
            if (busy && shows_strike(b, strike, cell))
                viewport_light(b->canvas, b->viewport, cell, strike_hue(b, strike), GLOW_FAINT);
            else if (shows_strike(b, strike, cell))
                board_put(b, cell, strike->seat == NONE ? "''" : stroke(&strike->zone, cell),
                          strike_hue(b, strike));
    }
    for (int32_t i = events_first_fresh(events); i < events_kept(events); i++) {
        const Event *event = events_at(events, i);
        if (event->type == EVENT_KILL &&
            !(busy && content_enemy(b->w->content, event->item.index)->fodder))
            board_put(b, event->zone.origin, "><", HUE_RED);
    }
}

/* Gold is swept up in the end, so amid a horde only what is close at hand is drawn in full. */
static void draw_gold(const Board *b) {
    enum { AT_HAND = 3 };
    const Game *game = &b->w->game;
    for (const Drop *drop = game->drops; drop < game->drops + game->drop_count; drop++) {
        const Look look = marks_of_drop(b->w, drop);
        const bool far = marks_show_horde(b->w) && !pos_within(drop->pos, b->seat->pos, AT_HAND);
        if (drop_is_money(b->w, drop) && run_sees_drop(b->w, drop))
            board_put(b, drop->pos, far ? ", " : look.glyphs, look.style);
    }
}

/* A marked attack is drawn over these. It cannot harm them, and a pet that showed through it would
 * pass for an enemy. */
static void draw_traps(const Board *b) {
    const Game *game = &b->w->game;
    for (int32_t i = 0; i < game->trap_count; i++) {
        const Look look = marks_of_trap(b->w->content, &game->traps[i]);
        board_put(b, game->traps[i].pos, look.glyphs, look.style);
    }
}

static void draw_arrivals_and_items(const Board *b) {
    const Game *game = &b->w->game;
    for (int32_t i = 0; i < game->arrival_count; i++) {
        const bool minor =
            marks_show_horde(b->w) && content_enemy(b->w->content, game->arrivals[i].def)->fodder;
        board_put(b, game->arrivals[i].pos, minor ? ": " : "::", minor ? INK_FAINT : HUE_PURPLE);
    }
    for (const Drop *drop = game->drops; drop < game->drops + game->drop_count; drop++) {
        const Look look = marks_of_drop(b->w, drop);
        if (!drop_is_money(b->w, drop) && run_sees_drop(b->w, drop))
            board_put(b, drop->pos, look.glyphs, look.style);
    }
}

/* An upgrade that has just started shows as rays round the player. */
void board_flash(const Board *b, Pos centre) {
    const Zone rays = {FORM_STAR, centre, centre, 1, 1};
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++)
        if (world_cell_free(b->w, pos_step(centre, dir)))
            board_put(b, pos_step(centre, dir), stroke(&rays, pos_step(centre, dir)),
                      HUE_YELLOW | BOLD);
    board_put(b, centre, "@*", HUE_YELLOW | BOLD | INVERSE);
}

void board_point_at(const Board *b, Pos at, const char *label, Hue hue) {
    const Pos edge = {clamp32(at.x, b->view.low.x, b->view.high.x),
                      clamp32(at.y, b->view.low.y, b->view.high.y)};
    const Pos gap = pos_minus(at, edge);
    const char *triangles = abs32(gap.x) > abs32(gap.y) ? "<>" : "^v";
    const char triangle = triangles[(abs32(gap.x) > abs32(gap.y) ? gap.x : gap.y) > 0];
    const Rect area = b->viewport->area;
    const Rect face = viewport_face(b->viewport, edge);
    canvas_print(b->canvas, min32(face.x, area.x + area.width - 1 - utf8_width(label)), face.y,
                 (Style)hue | BOLD | INVERSE, "%c%s", triangle, label);
}

/* The ground to hold round a lure, drawn under all that can hurt; or a pointer to a lure out of
 * view. */
static void draw_lure(const Board *b, const Drop *lure) {
    const DropDef *def = content_drop(b->w->content, lure->def);
    const Box near = box_overlap(b->view, box_around(lure->pos, def->lure.radius));
    FOR_CELLS(cell, near)
        if (status_is_held_ground(b->w, lure, cell) &&
            terrain_at(&b->w->game.terrain, cell) == TILE_FLOOR)
            draw_whole(b, cell, HELD_GROUND, (Style)def->entry.hue | ON_BLUE);
    if (!board_face(b, lure->pos))
        board_point_at(b, lure->pos, def->entry.glyph, def->entry.hue);
}

static bool under_boss(const World *w, Pos cell) {
    const int32_t enemy = world_enemy_at(w, cell);
    return enemy != NONE && w->game.enemies[enemy].boss;
}

/* "!!" lands before you next move and ".!" later. */
static Look danger_look(const Board *b, Pos cell) {
    if (dangers_at(&b->dangers, cell) <= max32(1, stride_step_turns(b->seat)))
        return (Look){"!!", HUE_YELLOW | ON_RED};
    return (Look){".!", HUE_ORANGE | ON_MAROON};
}

/* A mark is drawn under whoever stands there, and then its second column and its paper are drawn
 * round them, so neither hides the other. */
static void draw_danger_over(const Board *b, Pos cell, Look look) {
    const Rect rect = viewport_rect(b->viewport, cell);
    for (int32_t y = rect.y; y < rect.y + rect.height; y++)
        for (Cell *at = canvas_row(b->canvas, y) + rect.x, *end = at + rect.width; at < end; at++)
            if (at->glyph == ' ')
                at->style = look.style;
    board_face(b, cell)[1] = cell_of(look.glyphs[1], look.style);
}

static void draw_dangers(const Board *b, bool over) {
    const Box marked = box_overlap(b->view, b->dangers.bounds);
    FOR_CELLS(cell, marked) {
        if (dangers_at(&b->dangers, cell) == 0 || under_boss(b->w, cell))
            continue;
        const Look look = danger_look(b, cell);
        if (over)
            draw_danger_over(b, cell, look);
        else
            draw_whole(b, cell, look.glyphs, look.style);
    }
}

/* A dash that would get you hurt ends on a small red x. */
static void draw_dash_targets(const Board *b) {
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++) {
        const int32_t length = dash_length(b->w, b->seat, dir);
        const Pos cell = pos_ahead(b->seat->pos, dir, length);
        Cell *face = board_face(b, cell);
        if (length == 0 || !face || terrain_at(world_known_terrain(b->w), cell) == TILE_UNKNOWN)
            continue;
        const Outlook outlook =
            preview_once(b->scene->previews, b->w,
                         &(Command){.seat = b->scene->seat, .verb = VERB_DASH, .dir = dir});
        *face = outlook.taken || outlook.fatal ? cell_of('x', HUE_RED | BOLD | INVERSE)
                                               : cell_of('X', HUE_CYAN | BOLD | INVERSE);
    }
}

static void draw_cursor(const Board *b) {
    const Pos at = b->scene->cursor ? *b->scene->cursor : b->w->game.seats[b->scene->followed].pos;
    const Rect place = viewport_face(b->viewport, at);
    Cell *face = board_face(b, at);
    if (!face)
        return;
    canvas_point(b->canvas, place.x, place.y);
    if (b->scene->cursor) {
        face[0].style = HUE_CYAN | INVERSE;
        face[1] = cell_of('<', HUE_CYAN | INVERSE);
    }
}

void board_draw(Canvas *canvas, const Scene *scene) {
    const Game *game = &scene->w->game;
    Board b = {.canvas = canvas,
               .scene = scene,
               .viewport = &scene->viewport,
               .w = scene->w,
               .seat = &game->seats[scene->seat],
               .view =
                   box_overlap(viewport_cells(&scene->viewport), terrain_bounds(&game->terrain))};
    dangers_find(&b.dangers, b.w, b.seat);
    ground_draw(&b);
    if (scene->show_reach)
        draw_reach(&b);
    if (scene->events)
        draw_strikes(&b, scene->events);
    if (ahead_lure(b.w, b.seat))
        draw_lure(&b, ahead_lure(b.w, b.seat));
    draw_gold(&b);
    draw_traps(&b);
    draw_dangers(&b, false);
    draw_arrivals_and_items(&b);
    creatures_draw_enemies(&b);
    creatures_draw_seats(&b);
    draw_dangers(&b, true);
    if (scene->aiming_dash)
        draw_dash_targets(&b);
    draw_cursor(&b);
}
