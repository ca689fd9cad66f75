#include "view/motion/brush.h"

#include "core/field/enemies.h"
#include "core/seat/drops.h"
#include "view/dangers.h"

#include <string.h>

static void spare_marked_cells(Brush *brush) {
    const World *w = brush->scene->w;
    Dangers dangers;
    if (!dangers_find(&dangers, w, &w->game.seats[brush->scene->seat]))
        return;
    const Box marked = brush_in_view(brush, dangers.bounds);
    FOR_CELLS(cell, marked)
        if (dangers_at(&dangers, cell))
            cells_put(&brush->spared, cell, true);
}

void brush_start(Brush *brush, Canvas *canvas, const Scene *scene) {
    const Game *game = &scene->w->game;
    *brush = (Brush){.canvas = canvas, .scene = scene, .share = UNIT};
    spare_marked_cells(brush);
    for (int32_t i = 0; i < game->seat_count; i++)
        cells_put(&brush->spared, game->seats[i].pos, true);
    for (int32_t i = 0; i < game->arrival_count; i++)
        cells_put(&brush->spared, game->arrivals[i].pos, true);
    for (const Drop *drop = game->drops; drop < game->drops + game->drop_count; drop++)
        if (!drop_is_money(scene->w, drop))
            cells_put(&brush->spared, drop->pos, true);
}

Pos brush_place_of(const Brush *brush, Pos cell) {
    const Viewport *viewport = &brush->scene->viewport;
    const Rect first = viewport_face(viewport, viewport->camera);
    const Pos gap = pos_minus(cell, viewport->camera);
    return (Pos){first.x + gap.x * viewport->size.x, first.y + gap.y * viewport->size.y};
}

Box brush_in_view(const Brush *brush, Box box) {
    return box_overlap(box_overlap(box, viewport_cells(&brush->scene->viewport)),
                       terrain_bounds(&brush->scene->w->game.terrain));
}

/* False if nothing may be drawn at that place. Inverse cells are spared, since they are pointers
 * and cursors. */
static bool find_cell(const Brush *brush, Pos place, Pos *cell) {
    const Terrain *terrain = world_known_terrain(brush->scene->w);
    if (!viewport_cell_at(&brush->scene->viewport, place, cell) || !terrain_holds(terrain, *cell))
        return false;
    const Tile tile = terrain_at(terrain, *cell);
    return !cells_have(&brush->spared, *cell) &&
           !(canvas_row(brush->canvas, place.y)[place.x].style & INVERSE) &&
           (tile == TILE_FLOOR || tile == TILE_WATER || tile == TILE_BRUSH);
}

static const EnemyDef *enemy_on(const Brush *brush, Pos cell) {
    const World *w = brush->scene->w;
    const int32_t enemy = world_enemy_at(w, cell);
    return enemy == NONE ? NULL : enemy_def(w, &w->game.enemies[enemy]);
}

/* The paper stays. */
static void set_glyph(const Brush *brush, Pos place, uint32_t glyph, Style ink) {
    Cell *at = canvas_row(brush->canvas, place.y) + place.x;
    *at = cell_of(glyph, ink | (Style)style_paper(at->style) << PAPER_SHIFT);
}

void brush_dab(Brush *brush, Pos place, uint32_t glyph, Style ink) {
    Pos cell;
    if (!find_cell(brush, place, &cell))
        return;
    const EnemyDef *enemy = enemy_on(brush, cell);
    const Pos face = brush_place_of(brush, cell);
    if (enemy && (enemy->boss || !pos_equal(place, (Pos){face.x + 1, face.y})))
        return;
    brush->wanted++;
    if (scatter(place.x, place.y, UNIT) < brush->share)
        set_glyph(brush, place, glyph, ink);
}

/* Two figures side by side would read as one, so it keeps clear of any digit. */
bool brush_write(Brush *brush, Pos place, const char *word, Style ink) {
    const int32_t length = (int32_t)strlen(word);
    for (int32_t x = place.x; x < place.x + length; x++) {
        Pos cell;
        if (!find_cell(brush, (Pos){x, place.y}, &cell) ||
            (enemy_on(brush, cell) && !enemy_on(brush, cell)->fodder))
            return false;
    }
    const Cell *row = canvas_row(brush->canvas, place.y);
    for (int32_t x = max32(0, place.x - 1); x <= place.x + length && x < brush->canvas->width; x++)
        if (row[x].glyph >= '0' && row[x].glyph <= '9')
            return false;
    for (int32_t i = 0; i < length; i++)
        set_glyph(brush, (Pos){place.x + i, place.y}, (uint32_t)word[i], ink);
    return true;
}

/* A terminal with no shades keeps the floor's glyph, in the light's colour. No rim dims a body. */
static void light_cell(const Brush *brush, Pos cell, Lamp lamp, bool rim) {
    const Style style = rim ? lamp.rim : lamp.body;
    const Rect rect = viewport_rect(&brush->scene->viewport, cell);
    for (int32_t i = 0; i < rect.width * rect.height; i++) {
        Cell *at = canvas_row(brush->canvas, rect.y + i / rect.width) + rect.x + i % rect.width;
        if (at->style & GROUND && at->style != (lamp.body | GROUND))
            *at = cell_of(GLYPH(glyph_code(SHADE_LIGHT), glyph_plain(at->glyph)), style | GROUND);
    }
}

void brush_light(const Brush *brush, Pos centre, int32_t inner, int32_t outer, Lamp lamp) {
    const Box near = brush_in_view(brush, box_around(centre, outer));
    FOR_CELLS(cell, near) {
        const int32_t distance = round_distance(pos_minus(cell, centre));
        if (distance >= inner && distance <= outer && !cells_have(&brush->spared, cell))
            light_cell(brush, cell, lamp, distance == outer || (distance == inner && inner > 0));
    }
}
