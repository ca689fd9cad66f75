#include "tui/terminal/pens.h"

#include <stdlib.h>

enum { BRIGHT = 8, INDEXED_COLOURS = 256 };

/* With more than 256 colours, terminfo takes a colour's number for its red, green and blue. */
static Depth find_depth(void) {
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour && no_colour[0]) || !has_colors() || start_color() != OK || COLORS < BRIGHT)
        return DEPTH_NONE;
    if (COLORS >= INDEXED_COLOURS)
        return COLORS > INDEXED_COLOURS ? DEPTH_RGB : DEPTH_256;
    return COLORS >= 2 * BRIGHT ? DEPTH_16 : DEPTH_8;
}

/* terminfo's ncv names the attributes that do not go with colour. */
static bool can_dim(Depth depth) {
    enum { NCV_DIM = 16 };
    const int barred = depth == DEPTH_NONE ? 0 : max32(0, tigetnum("ncv"));
    return (term_attrs() & WA_DIM) && !(barred & NCV_DIM);
}

/* Every frame ends with a return to pair 0, which is shortest as the terminal's own colours.
 * Nothing is drawn in it. */
void pens_start(Pens *pens, const Palette *palette) {
    *pens = (Pens){.palette = palette, .depth = find_depth()};
    pens->dims = pens->depth < DEPTH_256 && can_dim(pens->depth);
    if (pens->depth != DEPTH_NONE)
        use_default_colors();
}

static int number_of(const Pens *pens, Colour colour) {
    enum { LEAST_RED = 0x010000 };
    switch (pens->depth) {
    case DEPTH_RGB: /* the lowest numbers still mean the theme's colours */
        return colour.rgb < INDEXED_COLOURS ? colour.rgb + LEAST_RED : colour.rgb;
    case DEPTH_256:
        return colour.indexed;
    case DEPTH_16:
        return colour.basic;
    case DEPTH_8:
    case DEPTH_NONE:
        break;
    }
    return colour.basic % BRIGHT;
}

static Pen make_pen(const Pens *pens, Style style) {
    const Colour plain = pens->palette->inks[HUE_PLAIN];
    const Colour wanted = pens->palette->inks[style_ink(style)];
    const bool dimmed = wanted.dim && pens->dims;
    const bool brightened = !dimmed && pens->depth == DEPTH_8 && wanted.basic >= BRIGHT;
    const int ink = number_of(pens, dimmed ? plain : wanted);
    const int paper = number_of(pens, pens->palette->papers[style_paper(style)]);
    Pen pen = {.attributes = dimmed ? WA_DIM : brightened ? WA_BOLD : WA_NORMAL, .made = true};
    if (pens->depth == DEPTH_NONE)
        return pen;
    if (style & SOLID)
        return (Pen){.pair = (short)alloc_pair(ink, ink), .made = true};
    pen.pair = (short)alloc_pair(ink == paper ? number_of(pens, plain) : ink, paper);
    return pen;
}

Pen pens_for(Pens *pens, Style style) {
    Pen *made = &pens->made[style_ink(style)][style & SOLID ? MOST_PAPERS : style_paper(style)];
    if (!made->made)
        *made = make_pen(pens, style);
    Pen pen = *made;
    pen.attributes |= (style & BOLD ? WA_BOLD : 0) | (style & INVERSE ? WA_REVERSE : 0);
    return pen;
}
