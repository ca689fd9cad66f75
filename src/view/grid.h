/* What a seat sees round it, as layers of characters whose shape never changes. A cell with nothing
 * to show holds a dot. */
#ifndef WAVEKEEP_VIEW_GRID_H
#define WAVEKEEP_VIEW_GRID_H

#include "core/state/world.h"

enum { GRID_RADIUS = 10, GRID_SIZE = 2 * GRID_RADIUS + 1 };

// clang-format off
#define LAYERS(X) \
    X(LAYER_TERRAIN, "terrain") X(LAYER_CREATURES, "creatures") X(LAYER_HEALTH, "health") \
    X(LAYER_MARKS, "marks") X(LAYER_DANGER, "danger") X(LAYER_THINGS, "things")
// clang-format on

DECLARE_WORDS(Layer, LAYERS, LAYER_COUNT, layer_names)

/* The seat is in the middle. Rows have no terminator. */
typedef struct {
    Box area; /* on the map, and it may reach past its edges */
    char cells[LAYER_COUNT][GRID_SIZE][GRID_SIZE];
} Grid;

void grid_draw(Grid *grid, const World *w, const Seat *seat);

#endif
