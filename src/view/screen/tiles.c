#include "view/screen/tiles.h"

#include <string.h>

const TileLook tile_looks[TILE_COUNT] = {
    [TILE_WALL] = {"##", ON_SLATE, NULL, NULL, "A wall. It blocks steps, sight and shots."},
    [TILE_WATER] = {"~~", HUE_BLUE, "water", "deep water",
                    "Deep water. Shots cross it, and an enemy pushed in drowns."},
    [TILE_UNKNOWN] = {"  ", HUE_PLAIN, NULL, NULL, "You have not seen this yet."},
    [TILE_FLOOR] = {". ", INK_DARK | GROUND, NULL, NULL, "Open floor."},
    [TILE_BRUSH] = {"\"\"", HUE_GREEN, "brush", "brush: blocks shots",
                    "Brush. You can walk through it, but not see or shoot through it."},
    [TILE_EMBERS] = {"^^", HUE_ORANGE | ON_COALS, "embers", "embers: they burn",
                     "Embers. They burn whoever ends a turn here, enemies too."},
    [TILE_VENT] = {"()", HUE_BROWN, "vent", "vent: it erupts",
                   "A vent. Now and then it marks the cells round it, and erupts."},
    [TILE_EXIT] = {">>", HUE_GREEN | INVERSE, "exit", "the exit", "The exit."},
};

static const Texture *texture_of(const Place *place, Tile tile) {
    const Texture *const parts[TILE_COUNT] = {[TILE_FLOOR] = &place->floor,
                                              [TILE_WALL] = &place->wall,
                                              [TILE_WATER] = &place->water,
                                              [TILE_BRUSH] = &place->brush};
    return parts[tile] && parts[tile]->width > 0 ? parts[tile] : NULL;
}

Texture tiles_texture(const World *w, Tile tile) {
    const bool arena = w->game.mode == MODE_ARENA;
    return tiles_texture_in(arena ? &content_map(w->content, w->game.map)->entry : NULL, tile);
}

Texture tiles_texture_in(const Entry *map, Tile tile) {
    const TileLook *look = &tile_looks[tile];
    for (const Place *place = builtin_places; place < builtin_places + builtin_place_count; place++)
        if (texture_of(place, tile) && strcmp(place->id, map ? map->id : "labyrinth") == 0)
            return *texture_of(place, tile);
    return (Texture){look->style | (tile == TILE_WALL && map ? map->hue : 0),
                     1,
                     1,
                     {{(uint16_t)look->glyphs[0]}}};
}
