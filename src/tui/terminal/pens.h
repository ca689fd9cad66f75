/* The canvas's styles as the terminal draws them, in as many colours as it has. The paper is always
 * painted, so the game reads the same in a light terminal. */
#ifndef WAVEKEEP_TUI_PENS_H
#define WAVEKEEP_TUI_PENS_H

#include "tui/terminal/terminfo.h"
#include "view/screen/canvas.h"

typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_16, DEPTH_256, DEPTH_RGB } Depth;

typedef enum { ATTRIBUTE_BOLD, ATTRIBUTE_DIM, ATTRIBUTE_REVERSE, ATTRIBUTE_COUNT } Attribute;

/* One of the terminal's colours. Each code is made when it is first needed. */
typedef struct {
    int32_t number;
    Code as_ink, as_paper;
} Dye;

/* The zero Pen is the terminal's own colours, with no attributes. */
typedef struct {
    Dye *ink, *paper;
    uint8_t attributes; /* a bit for each Attribute */
} Pen;

typedef struct {
    Depth depth;
    Dye inks[MOST_INKS], papers[MOST_PAPERS];
    uint8_t ink_attributes[MOST_INKS]; /* with few colours, some inks are told apart by these */
    Code attributes_on[ATTRIBUTE_COUNT], attributes_off;
} Pens;

/* Call once terminfo is open. */
void pens_start(Pens *pens, const Palette *palette);

Pen pens_for(Pens *pens, Style style);

/* The pen nearest to `held` that draws a space as `wanted` would. */
Pen pen_for_space(Pen held, Pen wanted);

/* Sends only what differs between the two. */
void pens_change(const Pens *pens, Output *output, Pen held, Pen wanted);

/* Returns to the zero Pen. */
void pens_lift(const Pens *pens, Output *output);

#endif
