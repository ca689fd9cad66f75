/* The canvas's styles as ncurses draws them, in as many colours as the terminal has. The paper is
 * always painted, so the game reads the same in a light terminal. */
#ifndef WAVEKEEP_TUI_PENS_H
#define WAVEKEEP_TUI_PENS_H

#include "view/screen/canvas.h"

#include <curses.h>

typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_16, DEPTH_256, DEPTH_RGB } Depth;

typedef struct {
    attr_t attributes;
    short pair;
    bool made;
} Pen;

typedef struct {
    const Palette *palette;
    Depth depth;
    bool dims;                            /* dim inks are drawn by the attribute, not by colour */
    Pen made[MOST_INKS][MOST_PAPERS + 1]; /* each when first used; the last of a row is SOLID */
} Pens;

/* Call once ncurses is up. */
void pens_start(Pens *pens, const Palette *palette);

Pen pens_for(Pens *pens, Style style);

#endif
