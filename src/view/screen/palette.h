/* The colours that a canvas names by number: inks for glyphs, and papers behind them. What each
 * looks like is in data/look/palette.json, which is compiled into the program. */
#ifndef WAVEKEEP_VIEW_PALETTE_H
#define WAVEKEEP_VIEW_PALETTE_H

#include "core/base/vocabulary.h"

// clang-format off
/* The inks that follow the Hues, which content can name. */
#define SCREEN_INKS(X) \
    X(INK_FAINT, "faint") /* the dimmest that is fit for words */ \
    X(INK_EMBER, "ember") /* the floor by firelight */ \
    X(INK_DARK, "dark")   /* for the floor and for borders, and never for words */

#define PAPERS(X) \
    X(PAPER_BLACK, "black") X(PAPER_RED, "red") X(PAPER_BLUE, "blue") X(PAPER_SLATE, "slate") \
    X(PAPER_MAROON, "maroon") X(PAPER_COALS, "coals") X(PAPER_TEAL, "teal")

enum { LAST_HUE = HUE_COUNT - 1, SCREEN_INKS(AS_SYMBOL) INK_COUNT };
enum { PAPERS(AS_SYMBOL) PAPER_COUNT };
// clang-format on

/* One colour, for each kind of terminal. */
typedef struct {
    int32_t rgb;     /* 0xRRGGBB */
    uint8_t indexed; /* the nearest of colours 16 to 255, which no theme changes */
    uint8_t basic;   /* one of the first 16; from 8 up they are bright */
    bool dim;        /* short of 256 colours, it is plain ink dimmed if the terminal can do that */
} Colour;

/* The colours of the places follow those with names. */
enum { MOST_INKS = INK_COUNT + 32, MOST_PAPERS = PAPER_COUNT + 32 };

typedef struct {
    Colour inks[MOST_INKS];
    Colour papers[MOST_PAPERS];
} Palette;

extern const Palette builtin_palette;

#endif
