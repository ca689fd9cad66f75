/* The characters of frames, bars and shading. Each is a line or block character together with the
 * ASCII that stands in for it, so a screen draws one thing and the terminal shows what it can. */
#ifndef WAVEKEEP_VIEW_GLYPHS_H
#define WAVEKEEP_VIEW_GLYPHS_H

#include <stdint.h>

enum { STAND_IN_SHIFT = 24 }; /* above any code point */

/* A cell's glyph: a code point one column wide, and its ASCII stand-in. */
#define GLYPH(code, ascii) ((code) | (ascii) << STAND_IN_SHIFT)

static inline uint32_t glyph_code(uint32_t glyph) { return glyph & ((1U << STAND_IN_SHIFT) - 1); }

/* The stand-in, or the glyph itself if it has none. */
static inline uint32_t glyph_plain(uint32_t glyph) {
    return glyph >> STAND_IN_SHIFT ? glyph >> STAND_IN_SHIFT : glyph;
}

enum {
    LINE_ACROSS = GLYPH(0x2500, '-'),
    LINE_DOWN = GLYPH(0x2502, '|'),
    LINE_TOP_LEFT = GLYPH(0x250c, '+'),
    LINE_TOP_RIGHT = GLYPH(0x2510, '+'),
    LINE_BOTTOM_LEFT = GLYPH(0x2514, '+'),
    LINE_BOTTOM_RIGHT = GLYPH(0x2518, '+'),

    HEAVY_ACROSS = GLYPH(0x2550, '='),
    HEAVY_DOWN = GLYPH(0x2551, '#'),
    HEAVY_TOP_LEFT = GLYPH(0x2554, '#'),
    HEAVY_TOP_RIGHT = GLYPH(0x2557, '#'),
    HEAVY_BOTTOM_LEFT = GLYPH(0x255a, '#'),
    HEAVY_BOTTOM_RIGHT = GLYPH(0x255d, '#'),

    BLOCK_FULL = GLYPH(0x2588, '#'),
    BLOCK_UPPER = GLYPH(0x2580, '"'),
    BLOCK_LOWER = GLYPH(0x2584, '_'),
    SHADE_LIGHT = GLYPH(0x2591, '.'),
    SHADE_MEDIUM = GLYPH(0x2592, ':'),
    MIDDLE_DOT = GLYPH(0xb7, '.'),

    BAR_FULL = GLYPH(0x25a0, '#'), /* short of the row's height, so that bars can be stacked */
    BAR_EMPTY = GLYPH(0xb7, '-'),
    METER_FULL = GLYPH(0x2501, '='), /* a thinner bar, for the map */
    METER_EMPTY = GLYPH(0x2500, '-'),

    ARROW_WEST = GLYPH(0x2190, '<'),
    ARROW_EAST = GLYPH(0x2192, '>'),
};

#endif
