#include "tui/pictures.h"

#include "core/combat/aims.h"
#include "core/run.h"
#include "tui/pane.h"
#include "view/screen/card_looks.h"
#include "view/screen/tiles.h"
#include "view/words/describe.h"

#include <stdlib.h>

enum { SHEET_WIDTH = 28, SHEET_NAME_WIDTH = 12, SHEET_FIGURE_WIDTH = 6, LARGEST_EMBLEM = 3 };

/* The part of the ground that an attack is shown on: cells to each side, and the size of a cell. */
typedef struct {
    Pos half, cell;
} Ground;

static const Ground grounds[LARGEST_PICTURE] = {
    {{4, 2}, {2, 1}}, {{5, 2}, {2, 1}}, {{6, 4}, {2, 1}}, {{5, 3}, {4, 2}}};

static const Stat sheet_stats[] = {STAT_MAX_HP, STAT_ATTACK, STAT_SPEED, STAT_MAX_STAMINA};

static Rect centred(Rect area, Pos size) {
    return (Rect){area.x + (area.width - size.x) / 2, area.y + (area.height - size.y) / 2, size.x,
                  size.y};
}

static bool fits(Pos size, Rect area) { return size.x <= area.width && size.y <= area.height; }

static Pos ground_size(const Ground *ground) {
    return (Pos){(2 * ground->half.x + 1) * ground->cell.x - 1,
                 (2 * ground->half.y + 1) * ground->cell.y};
}

/* Whether it lies wholly on the side that the player faces. */
static bool is_one_way(const Zone *zone, Pos half) {
    const Box behind = {{-half.x, -half.y}, {-1, half.y}};
    FOR_CELLS(cell, behind)
        if (zone_covers(zone, cell))
            return false;
    return true;
}

static void draw_ground_cell(Canvas *canvas, Rect place, bool player, bool hit, Hue hue) {
    const int32_t middle = place.x + place.width / 2;
    if (hit && !player)
        canvas_fill(canvas, place, place.width > 1 ? GLYPH(0x2592, '*') : '*', (Style)hue | BOLD);
    else
        canvas_set(canvas, middle, place.y, player ? '@' : MIDDLE_DOT,
                   player ? HUE_WHITE | BOLD : INK_DARK);
}

void picture_draw_attack(Canvas *canvas, Rect area, const Attack *attack, int32_t reach, Hue hue) {
    int32_t scale = LARGEST_PICTURE;
    while (scale > 1 &&
           (ground_size(&grounds[scale - 1]).x > area.width ||
            ground_size(&grounds[scale - 1]).y > max32(area.height, ground_size(grounds).y)))
        scale--;
    Ground ground = grounds[scale - 1];
    ground.half.y = min32(ground.half.y, (area.height - 1) / 2);
    const Pos half = ground.half;
    const Zone zone = aims_example(attack, reach, 2 * half.x - 1 - attack->radius);
    const int32_t left =
        is_one_way(&zone, grounds[1].half) && zone.origin.x + zone.reach > half.x ? -1 : -half.x;
    const Box box = {{left, -half.y}, {left + 2 * half.x, half.y}};
    const Rect all = centred(area, ground_size(&ground));
    FOR_CELLS(cell, box)
        draw_ground_cell(canvas,
                         (Rect){all.x + (cell.x - left) * ground.cell.x,
                                all.y + (cell.y + half.y) * ground.cell.y, ground.cell.x - 1,
                                ground.cell.y},
                         cell.x == 0 && cell.y == 0, zone_covers(&zone, cell), hue);
}

static void draw_weapon(Canvas *canvas, Rect area, const WeaponDef *def) {
    picture_draw_attack(canvas, area, &def->attack, def->attack.reach, def->entry.hue);
}

/* A bar is half full at the stat's base. The core says what a run would begin with. */
static void draw_figures(Canvas *canvas, Rect *area, const Content *content, int32_t character) {
    World *w = calloc(1, sizeof *w);
    if (!w)
        return;
    RunSetup setup = run_default_setup(content, 0);
    setup.seats[0].character = character;
    w->content = content;
    run_start(w, &setup);
    for (int32_t i = 0; i < COUNT_OF(sheet_stats); i++) {
        const StatDef *def = &content->rules->stats[sheet_stats[i]];
        const int32_t value = seat_stat(&w->game.seats[0], sheet_stats[i]);
        Rect row = pane_cut_top(area, 1);
        canvas_put_left(canvas, pane_cut_left(&row, SHEET_NAME_WIDTH), HUE_GREY, def->name);
        canvas_put_right(canvas, pane_cut_right(&row, SHEET_FIGURE_WIDTH), HUE_WHITE | BOLD,
                         describe_stat_value(content, sheet_stats[i], value).text);
        canvas_bar(canvas, row, value, 2 * def->base,
                   value > def->base   ? HUE_GREEN
                   : value < def->base ? HUE_ORANGE
                                       : HUE_BLUE);
    }
    free(w);
}

static void draw_character(Canvas *canvas, Rect area, const Content *content, int32_t character,
                           int32_t scale) {
    const WeaponDef *weapon =
        content_weapon(content, content_character(content, character)->weapon);
    if (scale > 1) {
        draw_figures(canvas, &area, content, character);
        pane_cut_top(&area, 1);
        canvas_put_centred(canvas, pane_cut_top(&area, 1), weapon->entry.hue, weapon->entry.name);
    }
    draw_weapon(canvas, area, weapon);
}

/* A cell of the map is `scale` columns wide and as many half rows high. At an odd scale two cells
 * can share a row, so walls are plain blocks. */
static Cell map_glyph(const Terrain *terrain, const Texture *textures, Pos at, int32_t scale) {
    const Tile upper = terrain_at(terrain, (Pos){at.x / scale, 2 * at.y / scale});
    const Pos below = {at.x / scale, (2 * at.y + 1) / scale};
    const Tile lower = terrain_holds(terrain, below) ? terrain_at(terrain, below) : TILE_FLOOR;
    const uint32_t block = upper == lower       ? BLOCK_FULL
                           : upper == TILE_WALL ? BLOCK_UPPER
                                                : BLOCK_LOWER;
    if (scale % 2 && (upper == TILE_WALL || lower == TILE_WALL))
        return cell_of(GLYPH(glyph_code(block), '#'), style_ink(textures[TILE_WALL].style));
    const Tile tile = upper == TILE_FLOOR ? lower : upper;
    if (tile != TILE_FLOOR)
        return cell_of(texture_glyph(&textures[tile], tile, at), textures[tile].style);
    const bool dotted = at.x % max32(2, scale) == 0 && 2 * at.y % scale < 2;
    return cell_of(dotted ? MIDDLE_DOT : ' ', style_ink(textures[TILE_FLOOR].style));
}

static void mark_map(Canvas *canvas, Rect all, int32_t scale, Pos cell, const char *glyph,
                     Hue hue) {
    canvas_put(canvas, all.x + cell.x * scale, all.y + cell.y * scale / 2, (Style)hue | BOLD,
               glyph);
}

static void draw_map(Canvas *canvas, Rect all, const Content *content, const MapDef *map,
                     int32_t scale) {
    const Box places = {{0, 0}, {all.width - 1, all.height - 1}};
    Texture textures[TILE_COUNT];
    for (Tile tile = 0; tile < TILE_COUNT; tile++)
        textures[tile] = tiles_texture_in(&map->entry, tile);
    FOR_CELLS(at, places) {
        const Cell cell = map_glyph(&map->terrain, textures, at, scale);
        canvas_set(canvas, all.x + at.x, all.y + at.y, cell.glyph, cell.style);
    }
    for (int32_t i = 0; i < map->fixture_count; i++) {
        const Entry *entry = &content_drop(content, map->fixtures[i].drop)->entry;
        mark_map(canvas, all, scale, map->fixtures[i].pos, entry->glyph, entry->hue);
    }
    mark_map(canvas, all, scale, map->start, "@", HUE_WHITE);
}

Pos picture_size(const Content *content, Item item, int32_t scale) {
    if (item.index == NONE)
        return (Pos){0, 0};
    if (item.kind == KIND_MAP) {
        const Terrain *terrain = &content_map(content, item.index)->terrain;
        return (Pos){terrain->width * scale, (terrain->height * scale + 1) / 2};
    }
    if (item.kind == KIND_WEAPON || (item.kind == KIND_CHARACTER && scale == 1))
        return ground_size(&grounds[scale - 1]);
    if (item.kind == KIND_CHARACTER) {
        const Pos shape = ground_size(&grounds[scale - 1]);
        return (Pos){max32(SHEET_WIDTH, shape.x), COUNT_OF(sheet_stats) + 2 + shape.y};
    }
    scale = card_looks_emblem(content, item) ? min32(scale, LARGEST_EMBLEM) : 0;
    return (Pos){EMBLEM_COLUMNS * scale, EMBLEM_DOT_ROWS * scale / 2};
}

int32_t picture_scale_for(const Content *content, Item item, Rect area) {
    int32_t scale = picture_size(content, item, 1).x > 0 ? LARGEST_PICTURE : 0;
    while (scale > 0 && !fits(picture_size(content, item, scale), area))
        scale--;
    return scale;
}

void picture_draw(Canvas *canvas, Rect area, const Content *content, Item item) {
    const int32_t scale = picture_scale_for(content, item, area);
    if (scale == 0)
        return;
    const Rect place = centred(area, picture_size(content, item, scale));
    if (item.kind == KIND_MAP)
        draw_map(canvas, place, content, content_map(content, item.index), scale);
    else if (item.kind == KIND_WEAPON)
        draw_weapon(canvas, place, content_weapon(content, item.index));
    else if (item.kind == KIND_CHARACTER)
        draw_character(canvas, place, content, item.index, scale);
    else
        card_looks_draw_emblem(canvas, place, card_looks_emblem(content, item),
                               card_looks_hue(content, item));
}
