/* Sharing out a page: cutting it into parts, framing them, and filling them with text. */
#ifndef WAVEKEEP_TUI_PANE_H
#define WAVEKEEP_TUI_PANE_H

#include "view/screen/canvas.h"

/* A page has more on it from the first size up, and more again from the second. */
enum { ROOMY_COLUMNS = 120, ROOMY_ROWS = 32, VAST_COLUMNS = 160 };

static inline bool canvas_is_roomy(const Canvas *canvas) {
    return canvas->width >= ROOMY_COLUMNS && canvas->height >= ROOMY_ROWS;
}

static inline bool canvas_is_vast(const Canvas *canvas) {
    return canvas_is_roomy(canvas) && canvas->width >= VAST_COLUMNS;
}

/* Each takes a strip from one side of `area`, or all that is left, and returns it. */
Rect pane_cut_top(Rect *area, int32_t rows);
Rect pane_cut_bottom(Rect *area, int32_t rows);
Rect pane_cut_left(Rect *area, int32_t columns);
Rect pane_cut_right(Rect *area, int32_t columns);

/* Part `number` of `count` that stand side by side and fill the area. */
Rect pane_column(Rect area, int32_t number, int32_t count);

enum { PANE_MARGINS = 4, PANE_BORDERS = 2 }; /* the columns and rows that a frame takes */

/* A frame with a title, which may be empty. Returns its inside. */
Rect pane_draw(Canvas *canvas, Rect rect, const char *title);

/* Wraps words at the top of `area`, and takes their rows from it. Figures are bold. */
void pane_write(Canvas *canvas, Rect *area, Style style, const char *words);

/* The same if all of them fit; otherwise it does nothing, and is false. */
bool pane_write_if_room(Canvas *canvas, Rect *area, Style style, const char *words);

/* The lines that fit, for a caller that gives a way to read the rest. Returns the rest. */
const char *pane_write_start(Canvas *canvas, Rect *area, Style style, const char *words);

/* Takes a row for a name on the left and a figure on the right. */
void pane_write_pair(Canvas *canvas, Rect *area, Style style, const char *name, const char *figure);

#endif
