/* Where the map's cells are on the canvas, and the light that falls on them. A cell is two columns
 * of one row, or a larger block where the terminal has room. */
#ifndef WAVEKEEP_VIEW_VIEWPORT_H
#define WAVEKEEP_VIEW_VIEWPORT_H

#include "core/base/geometry.h"
#include "view/screen/canvas.h"

typedef struct {
    Rect area;  /* of the canvas; a whole number of cells */
    Pos camera; /* the cell at its top left, which may be off the map */
    Pos size;   /* of a cell, in columns and rows */
} Viewport;

/* The cells that have a place in the area. */
Box viewport_cells(const Viewport *viewport);

/* Of no size when the cell is out of view. */
static inline Rect viewport_rect(const Viewport *viewport, Pos cell) {
    const Pos size = viewport->size;
    const int32_t x = viewport->area.x + size.x * (cell.x - viewport->camera.x);
    const int32_t y = viewport->area.y + size.y * (cell.y - viewport->camera.y);
    return rect_holds(viewport->area, x, y) ? (Rect){x, y, size.x, size.y} : (Rect){0};
}

/* The two columns of that rectangle which say who is there, and in what state. */
static inline Rect viewport_face(const Viewport *viewport, Pos cell) {
    const Rect rect = viewport_rect(viewport, cell);
    if (rect.width == 0)
        return rect;
    return (Rect){rect.x + (rect.width - 1) / 2, rect.y + (rect.height - 1) / 2, 2, 1};
}

/* False when that place on the canvas is outside the area. */
bool viewport_cell_at(const Viewport *viewport, Pos place, Pos *cell);

enum { LIT_FLOOR = 0x2591 }; /* the shade of floor beside a fire, which other light replaces */

typedef enum { GLOW_FAINT, GLOW_BRIGHT } Glow;

/* Lights what is GROUND in a cell. Creatures, items and warnings keep their colours. */
void viewport_light(Canvas *canvas, const Viewport *viewport, Pos cell, Hue hue, Glow glow);

#endif
