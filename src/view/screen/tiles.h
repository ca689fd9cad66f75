/* How each kind of ground is drawn and explained. */
#ifndef WAVEKEEP_VIEW_TILES_H
#define WAVEKEEP_VIEW_TILES_H

#include "core/base/terrain.h"
#include "view/screen/canvas.h"

typedef struct {
    const char *glyphs;
    Style style;
    const char *legend; /* NULL for what needs none */
    const char *text;
} TileLook;

extern const TileLook tile_looks[TILE_COUNT];

#endif
