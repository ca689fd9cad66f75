/* A screenful of cells, each a character with an ink, a paper and attributes. The terminal shows it
 * and the `look` command prints it. Drawing outside it is harmless, and so is drawing over half of
 * a wide character. Colour only ever repeats what the glyphs say. */
#ifndef WAVEKEEP_VIEW_CANVAS_H
#define WAVEKEEP_VIEW_CANVAS_H

#include "text/text.h"
#include "view/screen/glyphs.h"
#include "view/screen/palette.h"

enum {
    LEAST_COLUMNS = 80,
    LEAST_ROWS = 24,
    LINE_SIZE = LEAST_COLUMNS * LONGEST_LETTER, /* bytes for a row of text in any script */
};

/* An ink, perhaps with one paper and some attributes, joined by |: HUE_YELLOW | ON_RED | BOLD. */
typedef uint32_t Style;

enum {
    PAPER_SHIFT = 8,
    PAPER_BITS = UINT8_MAX << PAPER_SHIFT,
    ON_RED = PAPER_RED << PAPER_SHIFT,       /* an attack is about to land */
    ON_MAROON = PAPER_MAROON << PAPER_SHIFT, /* one will land later */
    ON_COALS = PAPER_COALS << PAPER_SHIFT,   /* ground that burns */
    ON_TEAL = PAPER_TEAL << PAPER_SHIFT,     /* you */
    ON_BLUE = PAPER_BLUE << PAPER_SHIFT,     /* in reach */
    ON_SLATE = PAPER_SLATE << PAPER_SHIFT,   /* walls and bars */
    BOLD = 1 << 16,
    INVERSE = 1 << 17,
    SOLID = 1 << 18,    /* a block of ink; its glyph shows only where there is no colour */
    GROUND = 1 << 19,   /* bare floor, which light may colour and effects may cover */
    TEXTURED = 1 << 20, /* its glyph needs 256 colours, and with fewer its stand-in shows */
};

static inline uint8_t style_ink(Style style) { return (uint8_t)style; }
static inline Style style_with_ink(Style style, uint8_t ink) {
    return style - style_ink(style) + ink;
}
static inline uint8_t style_paper(Style style) { return (uint8_t)(style >> PAPER_SHIFT); }

enum {
    MOST_ACCENTS = 2,
    RIGHT_HALF = 0, /* the glyph of the cell that a wide character runs on into */
};

typedef struct {
    uint32_t glyph;                 /* a code point, or a GLYPH() */
    uint32_t accents[MOST_ACCENTS]; /* code points that combine with it, or 0 */
    Style style;
} Cell;

static inline Cell cell_of(uint32_t glyph, Style style) {
    return (Cell){.glyph = glyph, .style = style};
}

typedef struct {
    int32_t width, height;
    Cell *cells;
    int32_t cursor_x, cursor_y; /* where a screen reader should look */
    bool caret;                 /* the cursor is in a text field, and is to be seen */
} Canvas;

typedef struct {
    int32_t x, y, width, height;
} Rect;

static inline bool rect_holds(Rect rect, int32_t x, int32_t y) {
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

static inline Rect rect_inset(Rect rect, int32_t across, int32_t down) {
    return (Rect){rect.x + across, rect.y + down, rect.width - 2 * across, rect.height - 2 * down};
}

static inline Rect canvas_whole(const Canvas *canvas) {
    return (Rect){0, 0, canvas->width, canvas->height};
}

/* A rectangle of at most this size in the middle. */
Rect canvas_centre(const Canvas *canvas, int32_t width, int32_t height);

static inline Cell *canvas_row(const Canvas *canvas, int32_t y) {
    return &canvas->cells[(ptrdiff_t)y * canvas->width];
}

static inline void canvas_set(Canvas *canvas, int32_t x, int32_t y, uint32_t glyph, Style style) {
    if (rect_holds(canvas_whole(canvas), x, y))
        canvas_row(canvas, y)[x] = cell_of(glyph, style);
}

static inline void canvas_point(Canvas *canvas, int32_t x, int32_t y) {
    canvas->cursor_x = x;
    canvas->cursor_y = y;
    canvas->caret = false;
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Style style);
void canvas_clear(Canvas *canvas);
void canvas_dim(Canvas *canvas);

/* Clears a rectangle and draws a border round its edge; a `chosen` one is heavier. */
void canvas_box(Canvas *canvas, Rect rect, Style style, bool chosen);

/* These return the column after what they wrote. */
int32_t canvas_put(Canvas *canvas, int32_t x, int32_t y, Style style, const char *words);
int32_t canvas_print(Canvas *canvas, int32_t x, int32_t y, Style style, const char *format, ...)
    PRINTF_LIKE(5, 6);
int32_t canvas_bar(Canvas *canvas, Rect rect, int32_t value, int32_t full, Hue hue);

/* On the first row of `rect`, and cut off to fit it. */
void canvas_put_left(Canvas *canvas, Rect rect, Style style, const char *words);
void canvas_put_right(Canvas *canvas, Rect rect, Style style, const char *words);
void canvas_put_centred(Canvas *canvas, Rect rect, Style style, const char *words);

/* A title and then a rule, on the first row of `rect`. */
void canvas_heading(Canvas *canvas, Rect rect, const char *title);

/* Wraps at spaces and newlines. Returns the rows that it needs, which may be more than it had. */
int32_t canvas_wrap(Canvas *canvas, Rect rect, Style style, const char *words);

/* Blanks what is left of each wide character that has lost a half. */
void canvas_mend_row(Canvas *canvas, int32_t y);

/* The glyphs in ASCII, a line for each row, without trailing spaces. */
void canvas_to_text(const Canvas *canvas, Text *text);

#endif
