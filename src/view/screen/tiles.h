/* How each kind of ground is drawn and explained. */
#ifndef WAVEKEEP_VIEW_TILES_H
#define WAVEKEEP_VIEW_TILES_H

#include "core/state/world.h"
#include "view/screen/places.h"

typedef struct {
    const char *glyphs;
    Style style;
    const char *name, *legend; /* NULL for what needs no legend */
    const char *text;
} TileLook;

extern const TileLook tile_looks[TILE_COUNT];

/* As this run's place has it. A map with no place has the looks above, and walls of its colour. */
Texture tiles_texture(const World *w, Tile tile);
Texture tiles_texture_in(const Entry *map, Tile tile); /* NULL is the Labyrinth */

/* A pattern's character at one place in its endless repeat, standing for the tile's own. */
static inline uint32_t texture_glyph(const Texture *texture, Tile tile, Pos at) {
    return GLYPH((uint32_t)texture->codes[at.y % texture->height][at.x % texture->width],
                 (uint32_t)tile_looks[tile].glyphs[0]);
}

#endif
