#include "view/grid.h"

#include "core/field/enemies.h"
#include "core/run.h"
#include "core/seat/drops.h"
#include "view/dangers.h"
#include "view/screen/marks.h"

#include <string.h>

DEFINE_WORDS(Layer, LAYERS, LAYER_COUNT, layer_names)

enum { EMPTY = '.', ARRIVAL = ':', TRAP = '_', HIGHEST_DIGIT = 9 };

static void put(Grid *grid, Layer layer, Pos cell, char letter) {
    const Pos at = pos_minus(cell, grid->area.low);
    if ((uint32_t)at.x < GRID_SIZE && (uint32_t)at.y < GRID_SIZE)
        grid->cells[layer][at.y][at.x] = letter;
}

static char digit(int64_t figure) { return (char)('0' + clamp32(figure, 0, HIGHEST_DIGIT)); }

/* In ninths, rounded so that only the unhurt have 9 and only the dead 0. */
static char health_digit(int32_t health, int32_t full) {
    return digit(health > 0 ? 1 + (int64_t)health * (HIGHEST_DIGIT - 1) / full : 0);
}

static void draw_terrain(Grid *grid, const Terrain *terrain) {
    const Box held = box_overlap(grid->area, terrain_bounds(terrain));
    memset(grid->cells[LAYER_TERRAIN], TILE_LETTERS[TILE_WALL], sizeof grid->cells[0]);
    for (int32_t y = held.low.y; y <= held.high.y; y++) {
        char *row = grid->cells[LAYER_TERRAIN][y - grid->area.low.y];
        for (int32_t x = held.low.x; x <= held.high.x; x++)
            row[x - grid->area.low.x] = TILE_LETTERS[terrain->tiles[y][x]];
    }
}

static void draw_dangers(Grid *grid, const World *w, const Seat *seat) {
    Dangers dangers;
    if (!dangers_find_in(&dangers, w, seat, grid->area))
        return;
    FOR_CELLS(cell, dangers.bounds)
        if (dangers_at(&dangers, cell))
            put(grid, LAYER_DANGER, cell, digit(dangers_at(&dangers, cell)));
}

static void draw_drops(Grid *grid, const World *w, bool money) {
    for (const Drop *drop = w->game.drops; drop < w->game.drops + w->game.drop_count; drop++)
        if (drop_is_money(w, drop) == money && run_sees_drop(w, drop))
            put(grid, LAYER_THINGS, drop->pos, content_drop(w->content, drop->def)->entry.glyph[0]);
}

/* As on the screen, a trap covers gold and an item covers both. */
static void draw_things(Grid *grid, const World *w) {
    draw_drops(grid, w, true);
    for (int32_t i = 0; i < w->game.trap_count; i++)
        put(grid, LAYER_THINGS, w->game.traps[i].pos, TRAP);
    draw_drops(grid, w, false);
}

static char mark_of(const World *w, const Enemy *enemy) {
    const uint32_t status = enemy->statuses ? marks_status(w, enemy).glyph : ' ';
    const uint32_t mark = status != ' ' ? status : marks_rank(enemy).glyph;
    return mark != ' ' ? (char)glyph_plain(mark) : enemy->lost ? (char)'?' : (char)EMPTY;
}

static void draw_enemy(Grid *grid, const World *w, const Enemy *enemy) {
    const Box body = box_overlap(grid->area, enemy_body(enemy));
    FOR_CELLS(cell, body) {
        put(grid, LAYER_CREATURES, cell, enemy_def(w, enemy)->entry.glyph[0]);
        put(grid, LAYER_HEALTH, cell, health_digit(enemy->hp, enemy->max_hp));
        put(grid, LAYER_MARKS, cell, mark_of(w, enemy));
    }
}

static void draw_creatures(Grid *grid, const World *w) {
    const Game *game = &w->game;
    for (int32_t i = 0; i < game->arrival_count; i++)
        put(grid, LAYER_CREATURES, game->arrivals[i].pos, ARRIVAL);
    for (const Seat *seat = game->seats; seat < game->seats + game->seat_count; seat++)
        if (seat->presence == SEAT_HERE) {
            put(grid, LAYER_CREATURES, seat->pos, '@');
            put(grid, LAYER_HEALTH, seat->pos,
                health_digit(seat->hp, seat_stat(seat, STAT_MAX_HP)));
        }
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++)
        if (run_sees_enemy(w, enemy))
            draw_enemy(grid, w, enemy);
}

void grid_draw(Grid *grid, const World *w, const Seat *seat) {
    grid->area = box_around(seat->pos, GRID_RADIUS);
    memset(grid->cells, EMPTY, sizeof grid->cells);
    draw_terrain(grid, world_known_terrain(w));
    draw_creatures(grid, w);
    draw_dangers(grid, w, seat);
    draw_things(grid, w);
}
