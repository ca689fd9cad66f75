/* The map, drawn in layers. A cell is two columns: the first holds who or what is there, and the
 * second its state. Nothing depends on colour alone. */
#include "core/combat/aims.h"
#include "core/field/enemies.h"
#include "core/field/fog.h"
#include "core/field/stride.h"
#include "core/flow/maze.h"
#include "core/player/movement.h"
#include "core/run.h"
#include "core/seat/drops.h"
#include "view/ahead.h"
#include "view/dangers.h"
#include "view/screen/marks.h"
#include "view/screen/scene.h"
#include "view/screen/tiles.h"
#include "view/words/status.h"

#include <string.h>

typedef struct {
    Canvas *canvas;
    const Scene *scene;
    const World *w;
    const Seat *seat;
    Box view; /* the cells on screen */
} Board;

/* The two columns of a cell, or NULL when it is off screen. */
static Cell *columns(const Board *b, Pos cell) {
    const Rect face = viewport_face(&b->scene->viewport, cell);
    return face.width ? canvas_row(b->canvas, face.y) + face.x : NULL;
}

static void set_pair(Cell *pair, const char *glyphs, Style style) {
    pair[0] = cell_of(glyphs[0], style);
    pair[1] = cell_of(glyphs[1], style);
}

static void draw_pair(const Board *b, Pos cell, const char *glyphs, Style style) {
    Cell *pair = columns(b, cell);
    if (pair)
        set_pair(pair, glyphs, style);
}

static void draw_ground(const Board *b) {
    const Terrain *terrain = world_known_terrain(b->w);
    const bool maze = b->w->game.mode == MODE_LABYRINTH;
    const Hue walls = maze ? HUE_GREY : content_map(b->w->content, b->w->game.map)->entry.hue;
    Cell pairs[TILE_COUNT][2];
    for (Tile tile = 0; tile < TILE_COUNT; tile++)
        set_pair(pairs[tile], tile_looks[tile].glyphs,
                 tile_looks[tile].style | (tile == TILE_WALL ? walls : 0));
    for (int32_t y = b->view.low.y; y <= b->view.high.y; y++) {
        Cell *pair = columns(b, (Pos){b->view.low.x, y});
        for (int32_t x = b->view.low.x; x <= b->view.high.x; x++, pair += 2)
            memcpy(pair, pairs[terrain->tiles[y][x]], sizeof pairs[0]);
    }
}

/* The floor of a maze is lit where it is in sight now. */
static void draw_light(const Board *b) {
    FOR_CELLS(cell, b->view)
        if (terrain_at(world_known_terrain(b->w), cell) == TILE_FLOOR && fog_sees(b->w, cell))
            draw_pair(b, cell, tile_looks[TILE_FLOOR].glyphs, HUE_YELLOW);
}

static void draw_reach(const Board *b) {
    FOR_CELLS(cell, b->view) {
        bool covered = false;
        for (int32_t slot = 0; slot < b->seat->weapon_count && !covered; slot++)
            covered = aims_could_cover(b->w, b->seat, slot, cell);
        if (covered && terrain_at(&b->w->game.terrain, cell) == TILE_FLOOR &&
            terrain_in_sight(&b->w->game.terrain, b->seat->pos, cell,
                             seat_stat(b->seat, STAT_OVERLOOK)))
            draw_pair(b, cell, ".,", HUE_CYAN | ON_BLUE);
    }
}

/* A line is drawn along its path, and anything wider as a ripple across it. */
static const char *stroke(const Zone *zone, Pos cell) {
    static const char *const strokes[DIR_COUNT / 2] = {"| ", "/ ", "--", "\\ "};
    const bool radial = zone->form == FORM_CROSS || zone->form == FORM_SALTIRE ||
                        zone->form == FORM_STAR || zone->form == FORM_STAFF;
    Dir dir = dir_bearing(zone->origin, zone->form == FORM_LINE ? zone->toward : cell);
    if (zone->form != FORM_LINE && !radial)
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

/* In a busy turn attacks only tint the floor, and fodder leaves no corpse. */
static void draw_strikes(const Board *b, const Events *events) {
    const bool busy = is_busy(b, events);
    for (int32_t i = 0; i < events->strike_count; i++) {
        const Event *strike = &events->strikes[i];
        const Box bounds = box_overlap(b->view, zone_bounds(&strike->zone));
        FOR_CELLS(cell, bounds)
            if (shows_strike(b, strike, cell))
                draw_pair(b, cell,
                          busy                   ? tile_looks[TILE_FLOOR].glyphs
                          : strike->seat == NONE ? "''"
                                                 : stroke(&strike->zone, cell),
                          strike_hue(b, strike));
    }
    for (int32_t i = events_first_fresh(events); i < events_kept(events); i++) {
        const Event *event = events_at(events, i);
        if (event->type == EVENT_KILL &&
            !(busy && content_enemy(b->w->content, event->item.index)->fodder))
            draw_pair(b, event->zone.origin, "><", HUE_RED);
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
            draw_pair(b, drop->pos, far ? ", " : look.glyphs, look.style);
    }
}

/* A marked attack is drawn over these. It cannot harm them, and a pet that showed through it would
 * pass for an enemy. */
static void draw_traps(const Board *b) {
    const Game *game = &b->w->game;
    for (int32_t i = 0; i < game->trap_count; i++) {
        const Look look = marks_of_trap(b->w->content, &game->traps[i]);
        draw_pair(b, game->traps[i].pos, look.glyphs, look.style);
    }
}

static void draw_litter(const Board *b) {
    const Game *game = &b->w->game;
    for (int32_t i = 0; i < game->arrival_count; i++) {
        const bool minor =
            marks_show_horde(b->w) && content_enemy(b->w->content, game->arrivals[i].def)->fodder;
        draw_pair(b, game->arrivals[i].pos, minor ? ": " : "::", minor ? INK_FAINT : HUE_PURPLE);
    }
    for (const Drop *drop = game->drops; drop < game->drops + game->drop_count; drop++) {
        const Look look = marks_of_drop(b->w, drop);
        if (!drop_is_money(b->w, drop) && run_sees_drop(b->w, drop))
            draw_pair(b, drop->pos, look.glyphs, look.style);
    }
}

/* Over the outer columns of a boss's figure. */
static void draw_guard(const Board *b, Box body, const char *sides) {
    for (int32_t y = body.low.y; y <= body.high.y; y++) {
        Cell *left = columns(b, (Pos){body.low.x, y});
        Cell *right = columns(b, (Pos){body.high.x, y});
        if (left)
            left[0] = cell_of(sides[0], HUE_WHITE | BOLD);
        if (right)
            right[1] = cell_of(sides[1], HUE_WHITE | BOLD);
    }
}

static void draw_enemy(const Board *b, const Enemy *enemy) {
    const EnemyDef *def = enemy_def(b->w, enemy);
    const Look look = marks_of_enemy(b->w, enemy);
    if (!def->boss) {
        draw_pair(b, enemy->pos, look.glyphs, look.style);
        return;
    }
    const Box body = enemy_body(enemy);
    FOR_CELLS(cell, body)
        draw_pair(b, cell, &def->figure[cell.y - body.low.y][(ptrdiff_t)2 * (cell.x - body.low.x)],
                  look.style);
    if (status_guard(b->w, enemy) != GUARD_PLAIN)
        draw_guard(b, body, status_guard(b->w, enemy) == GUARD_BRACED ? "[]" : "><");
}

static bool just_happened(const Board *b, EventType type, int32_t seat) {
    const Events *events = b->scene->events;
    if (!events)
        return false;
    for (int32_t i = events_first_fresh(events); i < events_kept(events); i++)
        if (events_at(events, i)->type == type && events_at(events, i)->seat == seat)
            return true;
    return false;
}

/* An upgrade that has just started shows as rays round the player. */
static void draw_flash(const Board *b, Pos centre) {
    const Zone rays = {FORM_STAR, centre, centre, 1, 1};
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++)
        if (world_cell_free(b->w, pos_step(centre, dir)))
            draw_pair(b, pos_step(centre, dir), stroke(&rays, pos_step(centre, dir)),
                      HUE_YELLOW | BOLD);
    draw_pair(b, centre, "@*", HUE_YELLOW | BOLD | INVERSE);
}

/* What is out of view is a triangle at the edge, pointing at it. */
static void draw_pointer(const Board *b, Pos at, char label, Hue hue) {
    const Pos edge = {clamp32(at.x, b->view.low.x, b->view.high.x),
                      clamp32(at.y, b->view.low.y, b->view.high.y)};
    const Pos gap = pos_minus(at, edge);
    const char *triangles = abs32(gap.x) > abs32(gap.y) ? "<>" : "^v";
    const char triangle = triangles[(abs32(gap.x) > abs32(gap.y) ? gap.x : gap.y) > 0];
    draw_pair(b, edge, (char[]){triangle, label}, (Style)hue | BOLD | INVERSE);
}

/* It goes under all that can hurt. */
static void draw_lure(const Board *b, const Drop *lure) {
    const DropDef *def = content_drop(b->w->content, lure->def);
    const Box near = box_overlap(b->view, box_around(lure->pos, def->lure.radius));
    FOR_CELLS(cell, near)
        if (status_is_held_ground(b->w, lure, cell) &&
            terrain_at(&b->w->game.terrain, cell) == TILE_FLOOR)
            draw_pair(b, cell, HELD_GROUND, (Style)def->entry.hue | ON_SLATE);
    if (!columns(b, lure->pos))
        draw_pointer(b, lure->pos, def->entry.glyph[0], def->entry.hue);
}

static void draw_seat(const Board *b, int32_t number) {
    const Seat *seat = &b->w->game.seats[number];
    const bool own = number == b->scene->seat;
    const bool shielded = seat_stat(seat, STAT_INVULNERABLE) > 0;
    Style style = (Style)(shielded ? HUE_CYAN : scene_seat_hue(b->scene->seat, number)) | BOLD;
    if (just_happened(b, EVENT_HURT, number) || seat->hp == 0)
        style = HUE_RED | BOLD | INVERSE;
    if (seat->presence != SEAT_HERE && !own)
        return;
    if (!columns(b, seat->pos))
        draw_pointer(b, seat->pos, (char)('1' + number), scene_seat_hue(b->scene->seat, number));
    else if (just_happened(b, EVENT_UPGRADE, number))
        draw_flash(b, seat->pos);
    else if (seat->hp > 0 || world_enemy_at(b->w, seat->pos) == NONE)
        draw_pair(b, seat->pos,
                  (char[]){'@', !own       ? (char)('1' + number)
                                : shielded ? ']'
                                           : ' '},
                  style);
}

static bool under_boss(const World *w, Pos cell) {
    const int32_t enemy = world_enemy_at(w, cell);
    return enemy != NONE && w->game.enemies[enemy].boss;
}

/* "!!" lands before you next move and ".!" later. The first column is drawn under whoever stands
 * there and the second over them, so neither hides the other. */
static void draw_dangers(const Board *b, const Dangers *dangers, int32_t column) {
    const Box marked = box_overlap(b->view, dangers->bounds);
    FOR_CELLS(cell, marked) {
        const int32_t turns = dangers_at(dangers, cell);
        if (turns == 0 || under_boss(b->w, cell))
            continue;
        Cell *pair = columns(b, cell);
        if (turns <= max32(1, stride_step_turns(b->seat)))
            pair[column] = cell_of('!', HUE_YELLOW | ON_RED);
        else
            pair[column] = cell_of(".!"[column], HUE_ORANGE);
    }
}

static void draw_dash_targets(const Board *b) {
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++) {
        const int32_t length = dash_length(b->w, b->seat, dir);
        const Pos cell = pos_ahead(b->seat->pos, dir, length);
        Cell *pair = columns(b, cell);
        if (length > 0 && pair && terrain_at(world_known_terrain(b->w), cell) != TILE_UNKNOWN)
            pair[0] = cell_of('X', HUE_CYAN | BOLD | INVERSE);
    }
}

static void draw_cursor(const Board *b) {
    const Pos at = b->scene->cursor ? *b->scene->cursor : b->w->game.seats[b->scene->followed].pos;
    Cell *pair = columns(b, at);
    if (!pair)
        return;
    const int32_t offset = (int32_t)(pair - b->canvas->cells);
    canvas_point(b->canvas, offset % b->canvas->width, offset / b->canvas->width);
    if (b->scene->cursor) {
        pair[0].style = HUE_CYAN | INVERSE;
        pair[1] = cell_of('<', HUE_CYAN | INVERSE);
    }
}

void board_draw(Canvas *canvas, const Scene *scene) {
    const Game *game = &scene->w->game;
    const Board b = {canvas, scene, scene->w, &game->seats[scene->seat],
                     box_overlap(viewport_cells(&scene->viewport), terrain_bounds(&game->terrain))};
    draw_ground(&b);
    if (game->mode == MODE_LABYRINTH)
        draw_light(&b);
    if (scene->show_reach)
        draw_reach(&b);
    if (scene->events)
        draw_strikes(&b, scene->events);
    if (ahead_lure(b.w, b.seat))
        draw_lure(&b, ahead_lure(b.w, b.seat));
    draw_gold(&b);
    draw_traps(&b);
    Dangers dangers;
    dangers_find(&dangers, b.w, b.seat);
    draw_dangers(&b, &dangers, 0);
    draw_litter(&b);
    for (int32_t i = 0; i < game->enemy_count; i++)
        if (run_sees_enemy(b.w, &game->enemies[i]))
            draw_enemy(&b, &game->enemies[i]);
    for (int32_t i = 1; i <= game->seat_count; i++)
        draw_seat(&b, (scene->seat + i) % game->seat_count);
    draw_dangers(&b, &dangers, 1);
    if (scene->aiming_dash)
        draw_dash_targets(&b);
    draw_cursor(&b);
}
