#include "view/screen/canvas.h"

#include <string.h>
#include <wchar.h>

enum { LONGEST_PRINT = 1024 };

Rect canvas_centre(const Canvas *canvas, int32_t width, int32_t height) {
    width = min32(width, canvas->width);
    height = min32(height, canvas->height);
    return (Rect){(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Style style) {
    const int32_t left = max32(0, rect.x);
    const int32_t top = max32(0, rect.y);
    const int32_t width = min32(canvas->width, rect.x + rect.width) - left;
    const int32_t bottom = min32(canvas->height, rect.y + rect.height);
    if (width <= 0 || bottom <= top)
        return;
    Cell *first = canvas_row(canvas, top) + left;
    for (int32_t x = 0; x < width; x++)
        first[x] = cell_of(glyph, style);
    for (int32_t y = top + 1; y < bottom; y++)
        memcpy(canvas_row(canvas, y) + left, first, (size_t)width * sizeof(Cell));
}

void canvas_clear(Canvas *canvas) {
    canvas_fill(canvas, canvas_whole(canvas), ' ', HUE_PLAIN);
    canvas_point(canvas, 0, 0);
}

void canvas_dim(Canvas *canvas) {
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const Style style = canvas->cells[i].style;
        const bool dark = (style & ~TEXTURED) == INK_DARK || style & GROUND;
        canvas->cells[i].style = (dark ? INK_DARK : INK_FAINT) | (style & TEXTURED);
    }
    canvas->caret = false;
}

void canvas_box(Canvas *canvas, Rect rect, Style style, bool chosen) {
    const int32_t right = rect.x + rect.width - 1;
    const int32_t bottom = rect.y + rect.height - 1;
    canvas_fill(canvas, rect_inset(rect, 1, 0), chosen ? HEAVY_ACROSS : LINE_ACROSS, style);
    canvas_fill(canvas, rect_inset(rect, 0, 1), chosen ? HEAVY_DOWN : LINE_DOWN, style);
    canvas_set(canvas, rect.x, rect.y, chosen ? HEAVY_TOP_LEFT : LINE_TOP_LEFT, style);
    canvas_set(canvas, right, rect.y, chosen ? HEAVY_TOP_RIGHT : LINE_TOP_RIGHT, style);
    canvas_set(canvas, rect.x, bottom, chosen ? HEAVY_BOTTOM_LEFT : LINE_BOTTOM_LEFT, style);
    canvas_set(canvas, right, bottom, chosen ? HEAVY_BOTTOM_RIGHT : LINE_BOTTOM_RIGHT, style);
    canvas_fill(canvas, rect_inset(rect, 1, 1), ' ', HUE_PLAIN);
}

/* Any more than a cell holds are left out. */
static void add_accent(Canvas *canvas, int32_t x, int32_t y, uint32_t accent) {
    if (!rect_holds(canvas_whole(canvas), x, y))
        return;
    uint32_t *accents = canvas_row(canvas, y)[x].accents;
    for (int32_t i = 0; i < MOST_ACCENTS; i++)
        if (!accents[i]) {
            accents[i] = accent;
            return;
        }
}

static int32_t put_some(Canvas *canvas, int32_t x, int32_t y, Style style, const char *words,
                        int32_t bytes) {
    int32_t last = NONE; /* the column of the letter that an accent would join */
    for (int32_t at = 0; at < bytes && words[at];) {
        const Letter letter = utf8_read(words + at);
        if (letter.width == 0)
            add_accent(canvas, last, y, letter.code);
        else
            canvas_set(canvas, last = x, y, letter.code, style);
        if (letter.width == 2)
            canvas_set(canvas, x + 1, y, RIGHT_HALF, style);
        x += letter.width;
        at += letter.bytes;
    }
    return x;
}

int32_t canvas_put(Canvas *canvas, int32_t x, int32_t y, Style style, const char *words) {
    return put_some(canvas, x, y, style, words, LARGEST);
}

int32_t canvas_print(Canvas *canvas, int32_t x, int32_t y, Style style, const char *format, ...) {
    char buffer[LONGEST_PRINT];
    Text text = TEXT_IN(buffer);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    return canvas_put(canvas, x, y, style, buffer);
}

/* Anything above zero shows as at least one mark. */
int32_t canvas_bar(Canvas *canvas, Rect rect, int32_t value, int32_t full, Hue hue) {
    full = max32(1, full);
    const int32_t marks = clamp32(((int64_t)value * rect.width + full - 1) / full, 0, rect.width);
    canvas_fill(canvas, rect, BAR_EMPTY, INK_DARK);
    canvas_fill(canvas, (Rect){rect.x, rect.y, marks, rect.height}, BAR_FULL, hue);
    return rect.x + rect.width;
}

static int32_t slack(Rect rect, const char *words) {
    return max32(0, rect.width - utf8_width(words));
}

void canvas_put_left(Canvas *canvas, Rect rect, Style style, const char *words) {
    put_some(canvas, rect.x, rect.y, style, words, utf8_fit(words, rect.width));
}

void canvas_put_right(Canvas *canvas, Rect rect, Style style, const char *words) {
    rect.x += slack(rect, words);
    canvas_put_left(canvas, rect, style, words);
}

void canvas_put_centred(Canvas *canvas, Rect rect, Style style, const char *words) {
    rect.x += slack(rect, words) / 2;
    canvas_put_left(canvas, rect, style, words);
}

void canvas_heading(Canvas *canvas, Rect rect, const char *title) {
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, LINE_ACROSS, INK_DARK);
    canvas_set(canvas, canvas_put(canvas, rect.x, rect.y, HUE_GREY, title), rect.y, ' ', HUE_GREY);
}

int32_t canvas_wrap(Canvas *canvas, Rect rect, Style style, const char *words) {
    int32_t rows = 0;
    for (; *words; rows++) {
        const int32_t length = text_line_length(words, rect.width);
        if (rows < rect.height)
            put_some(canvas, rect.x, rect.y + rows, style, words, length);
        words = text_after_line(words, length);
    }
    return rows;
}

void canvas_mend_row(Canvas *canvas, int32_t y) {
    Cell *row = canvas_row(canvas, y);
    for (int32_t x = 0; x < canvas->width; x++) {
        if (row[x].glyph != RIGHT_HALF && glyph_plain(row[x].glyph) <= LAST_ASCII)
            continue;
        const bool wide = row[x].glyph != RIGHT_HALF && wcwidth((wchar_t)row[x].glyph) == 2;
        if (wide && x + 1 < canvas->width && row[x + 1].glyph == RIGHT_HALF)
            x++;
        else if (wide || row[x].glyph == RIGHT_HALF)
            row[x] = cell_of(' ', row[x].style);
    }
}

void canvas_to_text(const Canvas *canvas, Text *text) {
    for (int32_t y = 0; y < canvas->height; y++) {
        const Cell *row = canvas_row(canvas, y);
        int32_t end = canvas->width;
        while (end > 0 && glyph_plain(row[end - 1].glyph) == ' ')
            end--;
        for (int32_t x = 0; x < end; x++) {
            const uint32_t glyph = glyph_plain(row[x].glyph);
            text_put(text, (char[]){(char)(glyph > LAST_ASCII ? '?' : glyph), '\0'});
        }
        text_put(text, "\n");
    }
}
