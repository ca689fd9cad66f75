/* The terrain, and the standing light on it. */
#include "core/field/fog.h"
#include "core/field/statuses.h"
#include "core/run.h"
#include "view/screen/board.h"
#include "view/screen/marks.h"
#include "view/screen/tiles.h"

#include <string.h>

enum { FOG = GLYPH(0x2591, ' ') }; /* over the part of a maze that has not been seen */

/* A floor's pattern has a character for each cell, and larger cells are chequered, to be counted
 * by. Most of every frame is floor, so it is laid a row at a time under everything else. */
static void draw_floor(const Board *b, const Texture *floor, int32_t y) {
    const Pos size = b->viewport->size;
    const Rect first = viewport_rect(b->viewport, (Pos){b->view.low.x, y});
    const Style styles[] = {style_ink(floor->style) | GROUND,
                            (size.x > 2 ? floor->style : style_ink(floor->style)) | GROUND};
    Cell *row = canvas_row(b->canvas, first.y) + first.x;
    Cell *at = row;
    for (int32_t x = b->view.low.x; x <= b->view.high.x; x++)
        for (const Cell *end = at + size.x; at < end; at++)
            *at = cell_of(' ', styles[(x + y) & 1]);
    for (int32_t down = 1; down < size.y; down++)
        memcpy(canvas_row(b->canvas, first.y + down) + first.x, row,
               (size_t)(at - row) * sizeof *row);
    at = board_face(b, (Pos){b->view.low.x, y});
    for (int32_t x = b->view.low.x; x <= b->view.high.x; x++, at += size.x)
        at->glyph = texture_glyph(floor, TILE_FLOOR, (Pos){x, y});
}

static void draw_tile(const Board *b, const Texture *texture, Tile tile, Pos cell) {
    const Rect rect = viewport_rect(b->viewport, cell);
    if (tile == TILE_VENT) {
        board_put(b, cell, tile_looks[tile].glyphs, texture->style);
        return;
    }
    if (tile == TILE_UNKNOWN) {
        canvas_fill(b->canvas, rect, FOG, INK_DARK | TEXTURED);
        return;
    }
    for (int32_t y = 0; y < rect.height; y++) {
        Cell *row = canvas_row(b->canvas, rect.y + y) + rect.x;
        for (int32_t x = 0; x < rect.width; x++)
            row[x] =
                cell_of(texture_glyph(texture, tile,
                                      (Pos){cell.x * rect.width + x, cell.y * rect.height + y}),
                        texture->style | TEXTURED);
    }
}

static void draw_terrain(const Board *b) {
    const Terrain *terrain = world_known_terrain(b->w);
    Texture textures[TILE_COUNT];
    for (Tile tile = 0; tile < TILE_COUNT; tile++)
        textures[tile] = tiles_texture(b->w, tile);
    for (int32_t y = b->view.low.y; y <= b->view.high.y; y++) {
        draw_floor(b, &textures[TILE_FLOOR], y);
        for (int32_t x = b->view.low.x; x <= b->view.high.x; x++)
            if (terrain->tiles[y][x] != TILE_FLOOR)
                draw_tile(b, &textures[terrain->tiles[y][x]], terrain->tiles[y][x], (Pos){x, y});
    }
}

/* The cells beside any of `cells`, and those themselves. */
static Cells spread(const Cells *cells, int32_t height) {
    Cells wider = {0};
    for (int32_t y = 1; y <= height; y++) {
        const uint64_t row = cells->rows[y - 1] | cells->rows[y] | cells->rows[y + 1];
        wider.rows[y] = row | row << 1 | row >> 1;
    }
    return wider;
}

/* The same without the corners, so that a pool of light is round. */
static Cells spread_straight(const Cells *cells, int32_t height) {
    Cells wider = {0};
    for (int32_t y = 1; y <= height; y++)
        wider.rows[y] = cells->rows[y - 1] | cells->rows[y + 1] | cells->rows[y] |
                        cells->rows[y] << 1 | cells->rows[y] >> 1;
    return wider;
}

static bool is_flame(const World *w, const Trap *trap) {
    const Attack *attack = weapon_at_level(content_weapon(w->content, trap->weapon), trap->level);
    return attack->aim == AIM_TRAIL && attack->riders.burn > 0;
}

/* False if nothing burns. */
static bool find_fires(const Board *b, Cells *fires) {
    const Game *game = &b->w->game;
    const Terrain *terrain = world_known_terrain(b->w);
    *fires = (Cells){0};
    const bool embers = memchr(terrain->tiles, TILE_EMBERS, (size_t)terrain->height * MAX_WIDTH);
    for (int32_t y = 0; embers && y < terrain->height; y++)
        for (int32_t x = 0; x < terrain->width; x++)
            if (terrain->tiles[y][x] == TILE_EMBERS)
                cells_put(fires, (Pos){x, y}, true);
    for (const Trap *trap = game->traps; trap < game->traps + game->trap_count; trap++)
        if (is_flame(b->w, trap))
            cells_put(fires, trap->pos, true);
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++)
        if (enemy_has_status(enemy, STATUS_BURN) && run_sees_enemy(b->w, enemy))
            cells_put(fires, enemy->pos, true);
    return memcmp(fires, &(Cells){0}, sizeof *fires) != 0;
}

static void recolour(const Board *b, Pos cell, uint8_t ink) {
    const Rect rect = viewport_rect(b->viewport, cell);
    for (int32_t y = rect.y; y < rect.y + rect.height; y++)
        for (Cell *at = canvas_row(b->canvas, y) + rect.x, *end = at + rect.width; at < end; at++)
            at->style = style_with_ink(at->style, ink);
}

/* 256 colours have no paper that is both dark and warm, so a larger cell is shaded with ink. Amid a
 * horde that would be one more thing to look at. */
static void draw_glow(const Board *b, Pos cell) {
    if (b->viewport->size.x == 2 || marks_show_horde(b->w)) {
        recolour(b, cell, HUE_ORANGE);
        return;
    }
    canvas_fill(b->canvas, viewport_rect(b->viewport, cell), GLYPH(LIT_FLOOR, ' '),
                INK_EMBER | GROUND | TEXTURED);
    board_face(b, cell)->glyph = GLYPH(LIT_FLOOR, '.');
}

/* Beside a fire the floor glows and walls catch the light. A step farther the floor is only warm.
 */
static void draw_firelight(const Board *b) {
    const Terrain *terrain = world_known_terrain(b->w);
    Cells fires;
    if (!find_fires(b, &fires))
        return;
    const Cells near = spread_straight(&fires, terrain->height);
    const Cells far = spread(&near, terrain->height);
    FOR_CELLS(cell, b->view) {
        const Tile tile = terrain_at(terrain, cell);
        if (tile == TILE_FLOOR && cells_have(&near, cell))
            draw_glow(b, cell);
        else if (tile == TILE_FLOOR && cells_have(&far, cell))
            recolour(b, cell, INK_EMBER);
        else if (tile == TILE_WALL && cells_have(&near, cell))
            recolour(b, cell, HUE_ORANGE);
    }
}

/* The floor of a maze is lit where it is in sight now. */
static void draw_sight(const Board *b) {
    FOR_CELLS(cell, b->view)
        if (terrain_at(world_known_terrain(b->w), cell) == TILE_FLOOR && fog_sees(b->w, cell))
            viewport_light(b->canvas, b->viewport, cell, HUE_YELLOW, GLOW_BRIGHT);
}

void ground_draw(const Board *b) {
    draw_terrain(b);
    if (b->w->game.mode == MODE_LABYRINTH)
        draw_sight(b);
    draw_firelight(b);
}
