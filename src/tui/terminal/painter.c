#include "tui/terminal/painter.h"

#include <string.h>

/* ncurses writes through this many unchanged cells rather than move the cursor over them. */
enum { SHORT_GAP = 5 };

typedef struct {
    const Cell *cells, *shown;
    int32_t width;
} Line;

void painter_start(Painter *painter) {
    idcok(stdscr, FALSE);
    curs_set(0);
    palette_start(&painter->palette);
}

void painter_clear(Painter *painter, const Canvas *canvas) {
    canvas_clear(&(Canvas){canvas->width, canvas->height, painter->shown, 0, 0});
    clear();
}

static bool has_plain_paper(Style style) { return !(style & (BACKDROP_MASK | INVERSE)); }
static bool is_blank(Cell cell) { return cell.glyph == ' ' && has_plain_paper(cell.style); }

static bool has_changed(const Line *line, int32_t x) {
    const Cell now = line->cells[x];
    const Cell before = line->shown[x];
    return now.glyph != before.glyph ||
           (now.style != before.style && !(is_blank(now) && is_blank(before)));
}

/* A blank takes the last ink used, or else the next. */
static Style style_to_show(Style pen, const Line *line, int32_t x) {
    if (!is_blank(line->cells[x]))
        return line->cells[x].style;
    if (has_plain_paper(pen))
        return pen;
    while (x + 1 < line->width && is_blank(line->cells[x]))
        x++;
    return has_plain_paper(line->cells[x].style) ? line->cells[x].style : HUE_PLAIN;
}

/* Paints from the change at `start` up to the next long gap, and returns where that begins. */
static int32_t paint_stretch(Painter *painter, const Line *line, int32_t start, Pos place) {
    chtype letters[MOST_COLUMNS];
    int32_t end = start + 1;
    for (int32_t x = end; x < line->width && x - end <= SHORT_GAP; x++)
        if (has_changed(line, x))
            end = x + 1;
    for (int32_t x = start; x < end; x++) {
        painter->pen = style_to_show(painter->pen, line, x);
        letters[x] =
            (chtype)line->cells[x].glyph | palette_attributes(&painter->palette, painter->pen);
    }
    mvaddchnstr(place.y, place.x + start, letters + start, end - start);
    return end;
}

void painter_show(Painter *painter, const Canvas *canvas, Pos corner) {
    const size_t row_bytes = (size_t)canvas->width * sizeof(Cell);
    painter->pen = INVERSE; /* which no blank can take */
    for (int32_t y = 0; y < canvas->height; y++) {
        Cell *shown = &painter->shown[(ptrdiff_t)y * canvas->width];
        const Line line = {canvas_row(canvas, y), shown, canvas->width};
        if (memcmp(line.cells, shown, row_bytes) == 0)
            continue;
        for (int32_t x = 0; x < line.width; x++)
            if (has_changed(&line, x))
                x = paint_stretch(painter, &line, x, (Pos){corner.x, corner.y + y});
        memcpy(shown, line.cells, row_bytes);
    }
    move(corner.y + canvas->cursor_y, corner.x + canvas->cursor_x);
    refresh();
}
