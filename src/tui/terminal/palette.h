/* The canvas's styles as ncurses attributes, in as many colours as the terminal has. */
#ifndef WAVEKEEP_TUI_PALETTE_H
#define WAVEKEEP_TUI_PALETTE_H

#include "view/screen/canvas.h"

#include <curses.h>

typedef struct {
    bool coloured;
    short pairs;
    short pair_of[(SOLID | INK_MASK) + 1]; /* 0 until first used */
} Palette;

/* Call once ncurses is up. */
void palette_start(Palette *palette);

chtype palette_attributes(Palette *palette, Style style);

#endif
