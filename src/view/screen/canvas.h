/* A screenful of styled ASCII. The terminal shows it and the `look` command prints it. Drawing
 * outside it is harmless. */
#ifndef WAVEKEEP_VIEW_CANVAS_H
#define WAVEKEEP_VIEW_CANVAS_H

#include "core/base/vocabulary.h"
#include "view/text.h"

enum { LEAST_COLUMNS = 80, LEAST_ROWS = 24 };

/* A Hue, perhaps with one backdrop and the flags, joined by |. */
typedef uint32_t Style;

enum {
    INK_DARK = HUE_COUNT, /* fainter than grey: floor, borders */
    INK_COUNT,
    INK_MASK = 0x0f,
    ON_RED = 0x10,   /* an attack is about to land */
    ON_BLUE = 0x20,  /* in reach */
    ON_SLATE = 0x30, /* walls and bars */
    BACKDROP_MASK = 0x30,
    BOLD = 0x40,
    INVERSE = 0x80,
    SOLID = ON_SLATE | INVERSE, /* a block of ink; its glyph shows only where there is no colour */
};

typedef struct {
    char glyph;
    uint8_t style;
} Cell;

typedef struct {
    int32_t width, height;
    Cell *cells;
    int32_t cursor_x, cursor_y; /* where a screen reader should look */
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

static inline void canvas_set(Canvas *canvas, int32_t x, int32_t y, char glyph, Style style) {
    if (rect_holds(canvas_whole(canvas), x, y))
        canvas_row(canvas, y)[x] = (Cell){glyph, (uint8_t)style};
}

static inline void canvas_point(Canvas *canvas, int32_t x, int32_t y) {
    canvas->cursor_x = x;
    canvas->cursor_y = y;
}

void canvas_fill(Canvas *canvas, Rect rect, char glyph, Style style);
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

/* Wraps at spaces and newlines. Returns the rows that it needs, which may be more than it had. */
int32_t canvas_wrap(Canvas *canvas, Rect rect, Style style, const char *words);

/* The glyphs, a line for each row, without trailing spaces. */
void canvas_to_text(const Canvas *canvas, Text *text);

#endif
