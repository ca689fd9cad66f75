#include "tui/pane.h"

#include <ctype.h>
#include <string.h>

Rect pane_cut_top(Rect *area, int32_t rows) {
    const Rect strip = {area->x, area->y, area->width, clamp32(rows, 0, area->height)};
    area->y += strip.height;
    area->height -= strip.height;
    return strip;
}

Rect pane_cut_bottom(Rect *area, int32_t rows) {
    rows = clamp32(rows, 0, area->height);
    area->height -= rows;
    return (Rect){area->x, area->y + area->height, area->width, rows};
}

Rect pane_cut_left(Rect *area, int32_t columns) {
    const Rect strip = {area->x, area->y, clamp32(columns, 0, area->width), area->height};
    area->x += strip.width;
    area->width -= strip.width;
    return strip;
}

Rect pane_cut_right(Rect *area, int32_t columns) {
    columns = clamp32(columns, 0, area->width);
    area->width -= columns;
    return (Rect){area->x + area->width, area->y, columns, area->height};
}

Rect pane_column(Rect area, int32_t number, int32_t count) {
    const int32_t left = area.width * number / count;
    return (Rect){area.x + left, area.y, area.width * (number + 1) / count - left, area.height};
}

Rect pane_draw(Canvas *canvas, Rect rect, const char *title) {
    canvas_box(canvas, rect, INK_DARK, false);
    if (title[0])
        canvas_print(canvas, rect.x + 1, rect.y, HUE_CYAN | BOLD, " %s ", title);
    return rect_inset(rect, PANE_MARGINS / 2, PANE_BORDERS / 2);
}

static bool is_digit(const Cell *cell) {
    return cell->glyph <= LAST_ASCII && isdigit((int)cell->glyph);
}

/* Each word that has a digit in it. */
static void embolden_figures(Canvas *canvas, Rect rows) {
    for (int32_t y = rows.y; y < min32(canvas->height, rows.y + rows.height); y++) {
        Cell *row = canvas_row(canvas, y);
        const int32_t end = min32(canvas->width, rows.x + rows.width);
        for (int32_t x = rows.x, start = x; x < end; x++) {
            start = row[x].glyph == ' ' ? x + 1 : start;
            if (!is_digit(&row[x]))
                continue;
            for (x = start; x < end && row[x].glyph != ' '; x++)
                row[x].style |= BOLD;
            start = x + 1;
        }
    }
}

void pane_write(Canvas *canvas, Rect *area, Style style, const char *words) {
    embolden_figures(canvas, pane_cut_top(area, canvas_wrap(canvas, *area, style, words)));
}

bool pane_write_if_room(Canvas *canvas, Rect *area, Style style, const char *words) {
    if (text_count_lines(words, area->width) > area->height)
        return false;
    pane_write(canvas, area, style, words);
    return true;
}

const char *pane_write_start(Canvas *canvas, Rect *area, Style style, const char *words) {
    while (*words && area->height > 0) {
        const int32_t length = text_line_length(words, area->width);
        const Rect row = pane_cut_top(area, 1);
        canvas_print(canvas, row.x, row.y, style, "%.*s", length, words);
        embolden_figures(canvas, row);
        words = text_after_line(words, length);
    }
    return words + strspn(words, "\n");
}

void pane_write_pair(Canvas *canvas, Rect *area, Style style, const char *name,
                     const char *figure) {
    const Rect row = pane_cut_top(area, 1);
    canvas_put_left(canvas, row, style, name);
    canvas_put_right(canvas, row, HUE_WHITE | BOLD, figure);
}
