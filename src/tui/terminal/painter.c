#include "tui/terminal/painter.h"

#include <string.h>

/* ncurses writes through this many unchanged cells rather than move the cursor over them. */
enum { SHORT_GAP = 5 };

typedef struct {
    const Cell *cells, *shown;
    int32_t width;
} Line;

static cchar_t letter_of(Painter *painter, Cell cell) {
    const Pen pen = pens_for(&painter->pens, cell.style);
    const bool plain =
        painter->plain || ((cell.style & TEXTURED) && painter->pens.depth < DEPTH_256);
    const uint32_t code = plain ? glyph_plain(cell.glyph) : glyph_code(cell.glyph);
    wchar_t codes[1 + MOST_ACCENTS + 1] = {(wchar_t)code};
    cchar_t letter;
    for (int32_t i = 0; i < MOST_ACCENTS && !painter->ascii; i++)
        codes[1 + i] = (wchar_t)cell.accents[i];
    if (painter->ascii && (code > LAST_ASCII || code == RIGHT_HALF))
        codes[0] = (wchar_t)utf8_stand_in(code);
    setcchar(&letter, codes, pen.attributes, pen.pair, NULL);
    return letter;
}

void painter_start(Painter *painter, bool ascii) {
    painter->ascii = ascii;
    /* A terminal with no colours has no block characters, and the Linux console has too few. */
    painter->plain = ascii || !has_colors() || strncmp(termname(), "linux", strlen("linux")) == 0;
    idcok(stdscr, FALSE);
    curs_set(0);
    pens_start(&painter->pens, &builtin_palette);
    const cchar_t blank = letter_of(painter, cell_of(' ', HUE_PLAIN));
    bkgrndset(&blank);
}

void painter_clear(Painter *painter, const Canvas *canvas) {
    canvas_clear(
        &(Canvas){.width = canvas->width, .height = canvas->height, .cells = painter->shown});
    clear();
}

/* All of a style that shows in a cell with no glyph, unless the ink does too. */
static Style paper_of(Style style) { return style & (PAPER_BITS | INVERSE | SOLID); }

static bool is_blank(const Cell *cell) {
    return cell->glyph == ' ' && !cell->accents[0] && !(cell->style & (INVERSE | SOLID));
}

static bool is_blank_on(const Cell *cell, Style style) {
    return is_blank(cell) && paper_of(cell->style) == paper_of(style);
}

static inline bool has_changed(const Line *line, int32_t x) {
    const Cell *now = &line->cells[x];
    const Cell *before = &line->shown[x];
    return memcmp(now, before, sizeof *now) != 0 &&
           !(is_blank(now) && is_blank_on(before, now->style));
}

/* A blank takes the last ink used on its paper, or else the next. */
static Style style_to_show(Style last, const Line *line, int32_t x) {
    const Style own = line->cells[x].style;
    if (!is_blank(&line->cells[x]))
        return own;
    if (paper_of(last) == paper_of(own))
        return last;
    while (x + 1 < line->width && is_blank_on(&line->cells[x], own))
        x++;
    const Cell *next = &line->cells[x];
    return !is_blank(next) && paper_of(next->style) == paper_of(own) ? next->style
                                                                     : paper_of(own) | HUE_PLAIN;
}

/* Paints from the change at `start` up to the next long gap, and returns where that begins. */
static int32_t paint_stretch(Painter *painter, const Line *line, int32_t start, Pos place) {
    cchar_t letters[MOST_COLUMNS];
    int32_t count = 0;
    int32_t end = start + 1;
    for (int32_t x = end; x < line->width && x - end <= SHORT_GAP; x++)
        if (has_changed(line, x))
            end = x + 1;
    start -= line->cells[start].glyph == RIGHT_HALF;
    Cell last = {0};
    for (int32_t x = start; x < end; x++) {
        Cell cell = line->cells[x];
        cell.style = painter->style = style_to_show(painter->style, line, x);
        if (cell.glyph == RIGHT_HALF && !painter->ascii)
            continue;
        const bool repeats = count > 0 && memcmp(&cell, &last, sizeof cell) == 0;
        letters[count] = repeats ? letters[count - 1] : letter_of(painter, cell);
        count++;
        last = cell;
    }
    mvadd_wchnstr(place.y, place.x + start, letters, count);
    return end;
}

/* What xterm's sequences take for a move, and for a change of colours or of attributes. */
enum { MOVE_BYTES = 7, ATTRIBUTE_BYTES = 9 };
static const int32_t colour_bytes[] = {
    [DEPTH_NONE] = 0, [DEPTH_8] = 10, [DEPTH_16] = 10, [DEPTH_256] = 21, [DEPTH_RGB] = 38};

static int32_t price_of_cell(const Painter *painter, Cell cell, Style *last) {
    const Style before = *last;
    *last = is_blank_on(&cell, before) ? before : cell.style;
    return (glyph_code(cell.glyph) > LAST_ASCII ? 3 : 1) +
           (*last != before ? colour_bytes[painter->pens.depth] : 0) +
           ((*last ^ before) & (BOLD | INVERSE) ? ATTRIBUTE_BYTES : 0);
}

int32_t painter_price(const Painter *painter, const Canvas *canvas) {
    int32_t bytes = 0;
    Style last = INVERSE;
    for (int32_t y = 0; y < canvas->height; y++) {
        const Line line = {canvas_row(canvas, y), &painter->shown[(ptrdiff_t)y * canvas->width],
                           canvas->width};
        for (int32_t x = 0, next = NONE; x < line.width; x++) {
            if (!has_changed(&line, x))
                continue;
            if (next == NONE || x - next > SHORT_GAP) {
                bytes += MOVE_BYTES;
                next = x;
            }
            while (next <= x)
                bytes += price_of_cell(painter, line.cells[next++], &last);
        }
    }
    return bytes;
}

static void show_caret(Painter *painter, bool caret) {
    if (caret != painter->caret)
        curs_set(caret);
    painter->caret = caret;
}

void painter_show(Painter *painter, Canvas *canvas, Pos corner) {
    const size_t row_bytes = (size_t)canvas->width * sizeof(Cell);
    painter->style = INVERSE; /* which no blank can take */
    for (int32_t y = 0; y < canvas->height; y++) {
        Cell *shown = &painter->shown[(ptrdiff_t)y * canvas->width];
        const Line line = {canvas_row(canvas, y), shown, canvas->width};
        if (memcmp(line.cells, shown, row_bytes) == 0)
            continue;
        canvas_mend_row(canvas, y);
        for (int32_t x = 0; x < line.width; x++)
            if (has_changed(&line, x))
                x = paint_stretch(painter, &line, x, (Pos){corner.x, corner.y + y});
        memcpy(shown, line.cells, row_bytes);
    }
    move(corner.y + canvas->cursor_y, corner.x + canvas->cursor_x);
    show_caret(painter, canvas->caret);
    refresh();
}
