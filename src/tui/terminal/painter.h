/* Hands ncurses the cells that differ from the last frame. Changes of colour are most of a frame's
 * bytes and time, so each blank is given whichever ink saves one. */
#ifndef WAVEKEEP_TUI_PAINTER_H
#define WAVEKEEP_TUI_PAINTER_H

#include "core/base/geometry.h"
#include "tui/terminal/pens.h"

/* No screen uses more than this; in a larger window it is drawn in the middle. */
enum { MOST_COLUMNS = 320, MOST_ROWS = 100 };

typedef struct {
    Pens pens;
    bool ascii;  /* any other character is shown as ? */
    bool plain;  /* frames, bars and shading are drawn in ASCII */
    bool caret;  /* the cursor can be seen */
    Style style; /* of the cell last handed over in this frame */
    Cell shown[MOST_COLUMNS * MOST_ROWS];
} Painter;

/* Call once ncurses is up. */
void painter_start(Painter *painter, bool ascii);

/* Blanks the window, for frames of the size of `canvas`. */
void painter_clear(Painter *painter, const Canvas *canvas);

/* About how many bytes it would take to show the canvas. */
int32_t painter_price(const Painter *painter, const Canvas *canvas);

/* Shows the canvas with its top left cell at `corner`. */
void painter_show(Painter *painter, Canvas *canvas, Pos corner);

#endif
