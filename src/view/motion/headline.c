#include "view/motion/headline.h"

#include <ctype.h>
#include <string.h>

enum { DOT_ROWS = 5 };

/* Each letter's rows of dots, from the top. */
// clang-format off
static const char *const letters[LAST_ASCII + 1] = {
    ['A'] = ".#. #.# ### #.# #.#",
    ['B'] = "##. #.# ##. #.# ##.",
    ['C'] = ".## #.. #.. #.. .##",
    ['D'] = "##. #.# #.# #.# ##.",
    ['E'] = "### #.. ##. #.. ###",
    ['F'] = "### #.. ##. #.. #..",
    ['G'] = ".### #... #.## #..# .##.",
    ['H'] = "#.# #.# ### #.# #.#",
    ['I'] = "### .#. .#. .#. ###",
    ['J'] = "..# ..# ..# #.# .#.",
    ['K'] = "#..# #.#. ##.. #.#. #..#",
    ['L'] = "#.. #.. #.. #.. ###",
    ['M'] = "#...# ##.## #.#.# #...# #...#",
    ['N'] = "#..# ##.# #.## #..# #..#",
    ['O'] = ".##. #..# #..# #..# .##.",
    ['P'] = "##. #.# ##. #.. #..",
    ['Q'] = ".##. #..# #..# #.#. .#.#",
    ['R'] = "##. #.# ##. #.# #.#",
    ['S'] = ".## #.. .#. ..# ##.",
    ['T'] = "### .#. .#. .#. .#.",
    ['U'] = "#..# #..# #..# #..# .##.",
    ['V'] = "#...# #...# .#.#. .#.#. ..#..",
    ['W'] = "#...# #...# #.#.# ##.## #...#",
    ['X'] = "#.# #.# .#. #.# #.#",
    ['Y'] = "#.# #.# .#. .#. .#.",
    ['Z'] = "### ..# .#. #.. ###",
    [' '] = ". . . . .",
    ['-'] = ".. .. ## .. ..",
    ['\''] = "# # . . .",
};
// clang-format on

static char capital(char letter) { return (char)toupper((unsigned char)letter); }
static const char *dots_of(char letter) { return letters[(int)capital(letter)]; }
static int32_t width_of(const char *dots) { return (int32_t)strcspn(dots, " "); }

/* LARGEST if it cannot be drawn large. */
static int32_t title_width(const char *title) {
    int32_t width = -1;
    for (; *title; title++) {
        if (!dots_of(*title))
            return LARGEST;
        width += width_of(dots_of(*title)) + 1;
    }
    return width;
}

static bool has_dot(const char *dots, int32_t x, int32_t y) {
    return y < DOT_ROWS && dots[y * (width_of(dots) + 1) + x] == '#';
}

static void draw_letter(Canvas *canvas, int32_t left, int32_t top, Style style, const char *dots) {
    static const uint32_t blocks[2][2] = {{' ', BLOCK_LOWER}, {BLOCK_UPPER, BLOCK_FULL}};
    for (int32_t y = 0; y < HEADLINE_ROWS; y++)
        for (int32_t x = 0; x < width_of(dots); x++) {
            const uint32_t block = blocks[has_dot(dots, x, 2 * y)][has_dot(dots, x, 2 * y + 1)];
            canvas_set(canvas, left + x, top + y, GLYPH(glyph_code(block), ' '), style);
        }
}

/* Over large letters, these are only the stand-ins of what is there. */
static void spell_out(Canvas *canvas, Rect area, Style style, const char *title, bool large) {
    const int32_t left = area.x + (area.width - 2 * (int32_t)strlen(title) + 1) / 2;
    for (int32_t i = 0; title[i]; i++) {
        Cell *cell = canvas_row(canvas, area.y + 1) + left + (ptrdiff_t)2 * i;
        const uint32_t letter = (uint32_t)capital(title[i]);
        *cell = cell_of(large ? GLYPH(glyph_code(cell->glyph), letter) : letter, style);
    }
}

/* Large letters have no accents. A name beyond ASCII that cannot be large is written as it is. */
Rect headline_draw(Canvas *canvas, Rect area, Style style, const char *name) {
    Text ascii = TEXT_OF(LINE_SIZE);
    text_put_ascii(&ascii, name);
    const char *title = ascii.data;
    const bool large = title_width(title) <= area.width;
    if (!large && strcmp(title, name) != 0) {
        const int32_t columns = utf8_width(name);
        const Rect plain = {area.x + (area.width - columns) / 2, area.y, columns, HEADLINE_ROWS};
        canvas_put(canvas, plain.x, plain.y + 1, style, name);
        return plain;
    }
    const int32_t width = large ? title_width(title) : 2 * (int32_t)strlen(title) - 1;
    const Rect used = {area.x + (area.width - width) / 2, area.y, width, HEADLINE_ROWS};
    for (int32_t i = 0, x = used.x; large && title[i]; x += width_of(dots_of(title[i++])) + 1)
        draw_letter(canvas, x, area.y, style, dots_of(title[i]));
    spell_out(canvas, area, style, title, large);
    return used;
}
