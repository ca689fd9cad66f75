/* The look of each map and of the Labyrinth. They are in data/look/places.json, which is compiled
 * into the program. Their colours follow the named ones in the palette. */
#ifndef WAVEKEEP_VIEW_PLACES_H
#define WAVEKEEP_VIEW_PLACES_H

#include "core/base/terrain.h"
#include "view/screen/canvas.h"

enum { PATTERN_COLUMNS = 8, PATTERN_ROWS = 4 };

/* Code points that repeat across one kind of ground. */
typedef struct {
    Style style;
    uint8_t width, height; /* 0 where the place has no look of its own for it */
    uint16_t codes[PATTERN_ROWS][PATTERN_COLUMNS];
} Texture;

typedef struct {
    const char *id; /* a map's, or "labyrinth" */
    Texture floor, wall, water, brush;
} Place;

extern const Place builtin_places[];
extern const int32_t builtin_place_count;

#endif
