#include "tui/terminal/palette.h"

#include <stdlib.h>

enum { RICH_COLOURS = 256, BACKDROP_STEP = ON_RED };

typedef struct {
    short basic, rich;
} Colour;

/* The rich red leans to orange and the rich green to blue, so that colour-blind players can tell
 * them apart. The commonest inks use the short codes of the first sixteen colours. */
static const Colour inks[INK_COUNT] = {
    [HUE_PLAIN] = {COLOR_WHITE, 7},     [HUE_GREY] = {COLOR_WHITE, 246},
    [HUE_WHITE] = {COLOR_WHITE, 15},    [HUE_RED] = {COLOR_RED, 203},
    [HUE_ORANGE] = {COLOR_YELLOW, 214}, [HUE_YELLOW] = {COLOR_YELLOW, 11},
    [HUE_GREEN] = {COLOR_GREEN, 43},    [HUE_CYAN] = {COLOR_CYAN, 14},
    [HUE_BLUE] = {COLOR_CYAN, 69},      [HUE_PURPLE] = {COLOR_MAGENTA, 13},
    [HUE_BROWN] = {COLOR_YELLOW, 180},  [INK_DARK] = {COLOR_WHITE, 8},
};

/* The background is always painted, so the game reads the same in a light terminal. */
static const Colour backdrops[] = {
    {COLOR_BLACK, 0}, {COLOR_RED, 88}, {COLOR_BLUE, 17}, {COLOR_BLACK, 236}};

static short pick(Colour colour) { return COLORS >= RICH_COLOURS ? colour.rich : colour.basic; }

static short add_pair(Palette *palette, Style colours) {
    const short ink = pick(inks[colours & INK_MASK]);
    const short paper = pick(backdrops[(colours & BACKDROP_MASK) / BACKDROP_STEP]);
    if (colours & INVERSE)
        init_pair(++palette->pairs, ink, ink);
    else
        init_pair(++palette->pairs, ink == paper ? (short)COLOR_WHITE : ink, paper);
    return palette->pairs;
}

chtype palette_attributes(Palette *palette, Style style) {
    const bool solid = (style & SOLID) == SOLID;
    const chtype emphasis =
        (style & BOLD ? A_BOLD : 0) | (style & INVERSE && !solid ? A_REVERSE : 0);
    const Style colours = style & ((solid ? SOLID : BACKDROP_MASK) | INK_MASK);
    if (!palette->coloured)
        return emphasis;
    if (!palette->pair_of[colours])
        palette->pair_of[colours] = add_pair(palette, colours);
    return emphasis | (chtype)COLOR_PAIR(palette->pair_of[colours]);
}

/* Every frame ends with a return to pair 0, which is shortest as the terminal's own colours.
 * Nothing is drawn in it. */
void palette_start(Palette *palette) {
    const char *no_colour = getenv("NO_COLOR");
    *palette =
        (Palette){.coloured = !(no_colour && no_colour[0]) && has_colors() && start_color() == OK};
    if (palette->coloured)
        use_default_colors();
    bkgdset(' ' | palette_attributes(palette, HUE_PLAIN));
}
