/* Puts the glyphs of an effect on the board, sparing what the player must be able to read. A
 * *place* is a column and row of the canvas, and a *cell* is one of the map. */
#ifndef WAVEKEEP_VIEW_BRUSH_H
#define WAVEKEEP_VIEW_BRUSH_H

#include "view/screen/scene.h"

typedef struct {
    Canvas *canvas;
    const Scene *scene;
    Cells spared;   /* players, marked cells, arrivals and items */
    int32_t share;  /* of UNIT: how many of its dabs are drawn, so that a busy turn is thinned */
    int32_t wanted; /* dabs so far, drawn or not */
} Brush;

void brush_start(Brush *brush, Canvas *canvas, const Scene *scene);

/* Where a cell's own glyph is, or would be if it were in view. */
Pos brush_place_of(const Brush *brush, Pos cell);

/* The cells of a box that are in view and on the map. */
Box brush_in_view(const Brush *brush, Box box);

/* One glyph. Of an enemy it covers only the second column. */
void brush_dab(Brush *brush, Pos place, uint32_t glyph, Style ink);

/* A word is written whole or not at all, and over no enemy but fodder. */
bool brush_write(Brush *brush, Pos place, const char *word, Style ink);

typedef struct {
    Style body, rim;
} Lamp;

/* Lights the floor from `inner` cells round a centre up to `outer`. */
void brush_light(const Brush *brush, Pos centre, int32_t inner, int32_t outer, Lamp lamp);

/* As the crow flies, near enough. */
static inline int32_t round_distance(Pos gap) {
    const int32_t major = max32(abs32(gap.x), abs32(gap.y));
    return major + min32(abs32(gap.x), abs32(gap.y)) / 2;
}

/* From 0 to below `count`, and always the same for the same pair. */
static inline int32_t scatter(int32_t a, int32_t b, int32_t count) {
    const uint32_t mixed = ((uint32_t)a * 0x9e3779b1U ^ (uint32_t)b) * 0x85ebca6bU;
    return (int32_t)(((mixed ^ mixed >> 15) * 0xc2b2ae35U >> 16) % (uint32_t)count);
}

#endif
