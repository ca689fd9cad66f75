/* Turns canvases into the bytes that change the last frame into the next.
 *
 * It takes each sequence from terminfo, but does not use the windows of curses. Those send both
 * colours whenever either changes, and work the sequences out anew each time. Changes of colour are
 * most of a frame, so that doubled its bytes and took most of a key's time. */
#ifndef WAVEKEEP_TUI_PAINTER_H
#define WAVEKEEP_TUI_PAINTER_H

#include "core/base/geometry.h"
#include "tui/terminal/pens.h"

/* No screen uses more than this; in a larger window it is drawn in the middle. */
enum { MOST_COLUMNS = 320, MOST_ROWS = 100 };

typedef struct {
    Pens pens;
    bool ascii;               /* any other character is shown as ? */
    bool plain;               /* frames, bars and shading are drawn in ASCII */
    bool erases;              /* what the terminal erases takes the colour of the paper */
    bool wraps_early;         /* writing the window's last cell would scroll it */
    bool moves_safely;        /* the cursor may move while an attribute is on */
    bool caret;               /* the cursor can be seen */
    Pos window;               /* its size */
    Pos corner;               /* where the canvas starts in it */
    Pos cursor;               /* NONE if it is not known */
    Pen pen;                  /* between frames, the zero Pen */
    Code steps[MOST_COLUMNS]; /* to move right by so many columns; each made when first needed */
    uint32_t spelt;           /* the last letter beyond ASCII, which often comes again */
    Spelling spelling;
    Cell shown[MOST_COLUMNS * MOST_ROWS];
    Output output; /* the owner sends this on, empties it, and frees it in the end */
} Painter;

/* Call with a zeroed Painter, once terminfo is open for the terminal of this name. */
void painter_start(Painter *painter, const char *name, bool ascii);

/* Leaves the terminal as a shell expects it. */
void painter_finish(Painter *painter);

/* Blanks a window of this size, for frames of the size of `canvas`. */
void painter_clear(Painter *painter, Pos window, const Canvas *canvas);

/* How many bytes it would take to show the canvas. */
int32_t painter_price(Painter *painter, Canvas *canvas);

void painter_show(Painter *painter, Canvas *canvas);

#endif
