/* Enemies and players on the map. A larger cell adds a status before the letter, and one of two
 * rows or more has an intent after it and a health bar below. */
#include "core/field/enemies.h"
#include "core/run.h"
#include "view/screen/board.h"
#include "view/screen/marks.h"
#include "view/words/status.h"

#include <string.h>

static bool is_tall(const Board *b) { return b->viewport->size.y > 1; }

static void put_mark(const Board *b, Pos cell, Cell *place, Mark mark) {
    if (mark.glyph != ' ')
        *place = cell_of(mark.glyph, board_over_ground(b, cell, mark.style));
}

/* A wounded creature never shows a full bar, nor a living one an empty bar. */
static void draw_health(Canvas *canvas, Rect bar, Style paper, int32_t health, int32_t full) {
    const int32_t marks =
        health >= full ? bar.width
                       : clamp32(((int64_t)health * bar.width + full / 2) / full, 1, bar.width - 1);
    canvas_fill(canvas, bar, METER_EMPTY, HUE_GREY | paper);
    bar.width = marks;
    canvas_fill(canvas, bar, METER_FULL, (Style)marks_health_hue(health, full) | paper);
}

/* In a tall cell, a player or an enemy that is not faint stands on a slab, to stand out from the
 * floor. */
static void draw_token(const Board *b, Pos cell, Style paper, int32_t health, int32_t full) {
    enum { SLAB_WIDTH = 4 };
    const Rect face = viewport_face(b->viewport, cell);
    const Rect slab = {face.x - 1, face.y, SLAB_WIDTH, 2};
    canvas_fill(b->canvas, slab, ' ', HUE_PLAIN | paper);
    if (full > 0)
        draw_health(b->canvas, (Rect){slab.x, face.y + 1, slab.width, 1}, paper, health, full);
}

static void draw_tall_enemy(const Board *b, const Enemy *enemy, Cell *face, const Forecast *next) {
    const Mark letter = marks_letter(b->w, enemy);
    const Mark marks[] = {marks_status(b->w, enemy), letter, marks_rank(enemy),
                          marks_intent(next, enemy)};
    draw_token(b, enemy->pos, ON_SLATE, enemy->hp, enemy_is_immortal(enemy) ? 0 : enemy->max_hp);
    for (int32_t i = 0; i < COUNT_OF(marks); i++)
        face[i - 1] = cell_of(marks[i].glyph, marks[i].style | ON_SLATE);
    face->style |= BOLD;
}

/* `next` is NULL unless the cells are tall. */
static void draw_enemy(const Board *b, const Enemy *enemy, const Forecast *next) {
    Cell *face = board_face(b, enemy->pos);
    if (!face)
        return;
    const bool faint = marks_is_faint(b->w, enemy);
    if (is_tall(b) && !faint) {
        draw_tall_enemy(b, enemy, face, next);
        return;
    }
    const bool wide = b->viewport->size.x > 2;
    const Mark letter = marks_letter(b->w, enemy);
    const Mark state = marks_state(b->w, enemy, wide);
    const Cell pair[] = {cell_of(letter.glyph, board_over_ground(b, enemy->pos, letter.style)),
                         cell_of(state.glyph, board_over_ground(b, enemy->pos, state.style))};
    if (wide)
        put_mark(b, enemy->pos, face - 1, marks_status(b->w, enemy));
    face[0] = pair[0];
    face[1] = pair[1];
}

/* In tall cells it has a frame, with its status at the top and its health at the bottom. */
static void frame_boss(Canvas *body, const World *w, const Enemy *boss, Style style) {
    const Rect whole = canvas_whole(body);
    const Mark status = marks_status(w, boss);
    canvas_box(body, whole, style_ink(style) | BOLD, true);
    canvas_fill(body, rect_inset(whole, 1, 1), ' ', style);
    draw_health(body, (Rect){1, whole.height - 1, whole.width - 2, 1}, 0, boss->hp, boss->max_hp);
    if (status.glyph != ' ' && status_guard(w, boss) == GUARD_PLAIN)
        canvas_set(body, 1, 0, status.glyph, status.style);
}

static void paint_boss(Canvas *body, const World *w, const Enemy *boss) {
    const Style style = marks_letter(w, boss).style;
    const Guard guard = status_guard(w, boss);
    const char *sides = guard == GUARD_BRACED ? "[]" : "><";
    canvas_fill(body, canvas_whole(body), ' ', style);
    if (body->height > BOSS_SIZE)
        frame_boss(body, w, boss, style);
    for (int32_t row = 0, y = (body->height - BOSS_SIZE) / 2; row < BOSS_SIZE; row++, y++) {
        canvas_put_centred(body, (Rect){0, y, body->width, 1}, style,
                           enemy_def(w, boss)->figure[row]);
        if (guard == GUARD_PLAIN)
            continue;
        canvas_set(body, 0, y, sides[0], HUE_WHITE | BOLD);
        canvas_set(body, body->width - 1, y, sides[1], HUE_WHITE | BOLD);
    }
}

/* It is painted apart, since some of its cells may be out of view. */
static void draw_boss(const Board *b, const Enemy *boss) {
    const Pos size = b->viewport->size;
    const Box seen = box_overlap(enemy_body(boss), b->view);
    Cell cells[BOSS_SIZE * WIDEST_CELL * BOSS_SIZE * TALLEST_CELL];
    Canvas body = {.width = BOSS_SIZE * size.x, .height = BOSS_SIZE * size.y, .cells = cells};
    paint_boss(&body, b->w, boss);
    FOR_CELLS(cell, seen) {
        const Rect rect = viewport_rect(b->viewport, cell);
        const Pos from = {(cell.x - boss->pos.x) * size.x, (cell.y - boss->pos.y) * size.y};
        for (int32_t y = 0; y < size.y; y++)
            memcpy(canvas_row(b->canvas, rect.y + y) + rect.x,
                   canvas_row(&body, from.y + y) + from.x, (size_t)size.x * sizeof(Cell));
    }
}

static void draw_all(const Board *b, const Forecast *next) {
    const Game *game = &b->w->game;
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++)
        if (run_sees_enemy(b->w, enemy) && enemy->boss)
            draw_boss(b, enemy);
        else if (run_sees_enemy(b->w, enemy))
            draw_enemy(b, enemy, next);
}

static void draw_all_with_intents(const Board *b) {
    Forecast next;
    plans_forecast(&next, b->w, b->seat);
    draw_all(b, &next);
}

void creatures_draw_enemies(const Board *b) {
    if (is_tall(b))
        draw_all_with_intents(b);
    else
        draw_all(b, NULL);
    const Enemy *boss = enemies_boss(b->w);
    if (boss && !board_face(b, enemy_nearest_cell(boss, b->view.low)) &&
        !board_face(b, enemy_nearest_cell(boss, b->view.high)))
        board_point_at(b, boss->pos, "BOSS", enemy_def(b->w, boss)->entry.hue);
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

static void draw_player(const Board *b, int32_t number) {
    const Seat *seat = &b->w->game.seats[number];
    const bool own = number == b->scene->seat;
    const bool shielded = seat_stat(seat, STAT_INVULNERABLE) > 0;
    Style style = (Style)(shielded ? HUE_CYAN : scene_seat_hue(b->scene->seat, number)) | BOLD;
    if (just_happened(b, EVENT_HURT, number) || seat->hp == 0)
        style = HUE_RED | BOLD | INVERSE;
    const Style paper = own ? ON_TEAL : ON_SLATE;
    if (is_tall(b))
        draw_token(b, seat->pos, paper, seat->hp,
                   seat->hp > 0 && b->w->game.mode == MODE_ARENA ? seat_stat(seat, STAT_MAX_HP)
                                                                 : 0);
    else if (terrain_at(&b->w->game.terrain, seat->pos) == TILE_FLOOR) /* embers must still show */
        canvas_fill(b->canvas, viewport_rect(b->viewport, seat->pos), ' ', paper);
    board_put(b, seat->pos,
              (char[]){'@', !own       ? (char)('1' + number)
                            : shielded ? ']'
                                       : ' '},
              style & INVERSE ? style : style | paper);
}

static void draw_seat(const Board *b, int32_t number) {
    const Seat *seat = &b->w->game.seats[number];
    if (seat->presence != SEAT_HERE && number != b->scene->seat)
        return;
    if (!board_face(b, seat->pos))
        board_point_at(b, seat->pos, (char[]){(char)('1' + number), '\0'},
                       scene_seat_hue(b->scene->seat, number));
    else if (just_happened(b, EVENT_UPGRADE, number))
        board_flash(b, seat->pos);
    else if (seat->hp > 0 || world_enemy_at(b->w, seat->pos) == NONE)
        draw_player(b, number);
}

/* The viewer's own comes last, on top. */
void creatures_draw_seats(const Board *b) {
    for (int32_t i = 1; i <= b->w->game.seat_count; i++)
        draw_seat(b, (b->scene->seat + i) % b->w->game.seat_count);
}
