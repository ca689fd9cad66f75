#include "tui/terminal/painter.h"

enum {
    SHORT_GAP = 3, /* so many spaces are shorter than a move */
    LONG_GAP = 12, /* more spaces than this are longer than an erasure and a move */
};

static const Pos nowhere = {NONE, NONE};

typedef struct {
    const Cell *cells, *shown;
    int32_t width;
    Pos place; /* of its first cell, in the window */
} Line;

void painter_start(Painter *painter, const char *name, bool ascii) {
    pens_start(&painter->pens, &builtin_palette);
    painter->ascii = ascii;
    /* A terminal with no colours has no block characters, and the Linux console has too few. */
    painter->plain =
        ascii || terminfo_number("colors") <= 0 || strncmp(name, "linux", strlen("linux")) == 0;
    painter->erases = painter->pens.depth == DEPTH_NONE || terminfo_flag("bce");
    painter->wraps_early = terminfo_flag("am") && !terminfo_flag("xenl");
    painter->moves_safely = terminfo_flag("msgr");
    output_command(&painter->output, "smcup");
    output_command(&painter->output, "civis");
}

void painter_finish(Painter *painter) {
    output_move(&painter->output, 0, painter->window.y - 1);
    output_command(&painter->output, "el");
    output_command(&painter->output, "cnorm");
    output_command(&painter->output, "rmcup");
}

static void lift_pen(Painter *painter) {
    pens_lift(&painter->pens, &painter->output);
    painter->pen = (Pen){0};
}

static void take_pen(Painter *painter, Style style, bool for_space) {
    const Pen wanted = pens_for(&painter->pens, style);
    const Pen pen = for_space ? pen_for_space(painter->pen, wanted) : wanted;
    pens_change(&painter->pens, &painter->output, painter->pen, pen);
    painter->pen = pen;
}

/* False if the terminal has no such move. */
static bool step_right(Painter *painter, int32_t columns) {
    Code *step = &painter->steps[columns];
    if (step->length == 0)
        *step = code_with("cuf", columns);
    output_code(&painter->output, step);
    return step->length > 0;
}

static void move_to(Painter *painter, Pos place) {
    const Pos by = pos_minus(place, painter->cursor);
    if (by.x == 0 && by.y == 0)
        return;
    if (painter->pen.attributes && !painter->moves_safely)
        lift_pen(painter);
    if (by.y != 0 || by.x < 0 || by.x >= MOST_COLUMNS || !step_right(painter, by.x))
        output_move(&painter->output, place.x, place.y);
    painter->cursor = place;
}

static void put_letter(Painter *painter, uint32_t code) {
    if (code <= LAST_ASCII) {
        output_put(&painter->output, &(char){(char)code}, 1);
        return;
    }
    if (code != painter->spelt)
        painter->spelling = utf8_spell(code);
    painter->spelt = code;
    output_put(&painter->output, painter->spelling.text, (int32_t)strlen(painter->spelling.text));
}

static uint32_t code_to_show(const Painter *painter, const Cell *cell) {
    const bool plain =
        painter->plain || ((cell->style & TEXTURED) && painter->pens.depth < DEPTH_256);
    const uint32_t code = plain ? glyph_plain(cell->glyph) : glyph_code(cell->glyph);
    const bool foreign = code > LAST_ASCII || code == RIGHT_HALF;
    return painter->ascii && foreign ? (uint32_t)utf8_stand_in(code) : code;
}

/* Writes at the cursor. Terminals disagree on where that is after the last column. */
static void put_cell(Painter *painter, const Cell *cell, int32_t columns) {
    const bool at_edge = painter->cursor.x + columns == painter->window.x;
    if (at_edge && painter->wraps_early && painter->cursor.y == painter->window.y - 1)
        return;
    take_pen(painter, cell->style, cell->glyph == ' ' && !cell->accents[0]);
    put_letter(painter, code_to_show(painter, cell));
    for (int32_t i = 0; i < MOST_ACCENTS && cell->accents[i] && !painter->ascii; i++)
        put_letter(painter, cell->accents[i]);
    painter->cursor = at_edge ? nowhere : (Pos){painter->cursor.x + columns, painter->cursor.y};
}

static void fill_window(Painter *painter) {
    const Cell blank = cell_of(' ', HUE_PLAIN);
    for (int32_t y = 0; y < painter->window.y; y++) {
        move_to(painter, (Pos){0, y});
        for (int32_t x = 0; x < painter->window.x; x++)
            put_cell(painter, &blank, 1);
    }
}

void painter_clear(Painter *painter, Pos window, const Canvas *canvas) {
    canvas_clear(
        &(Canvas){.width = canvas->width, .height = canvas->height, .cells = painter->shown});
    painter->window = window;
    painter->corner = (Pos){(window.x - canvas->width) / 2, (window.y - canvas->height) / 2};
    painter->cursor = nowhere;
    lift_pen(painter);
    take_pen(painter, HUE_PLAIN, false);
    if (painter->erases && terminfo_string("clear"))
        output_command(&painter->output, "clear");
    else
        fill_window(painter);
    lift_pen(painter);
}

static bool is_blank(const Cell *cell) {
    return cell->glyph == ' ' && !cell->accents[0] && style_paper(cell->style) == PAPER_BLACK &&
           !(cell->style & (INVERSE | SOLID));
}

static inline bool has_changed(const Line *line, int32_t x) {
    const Cell *now = &line->cells[x];
    const Cell *before = &line->shown[x];
    return memcmp(now, before, sizeof *now) != 0 && !(is_blank(now) && is_blank(before));
}

/* Brings the cursor to a cell, by writing over a few blanks if that is all there is between. */
static void reach(Painter *painter, const Line *line, int32_t x) {
    const int32_t from = painter->cursor.x - line->place.x;
    if (painter->cursor.y == line->place.y && x - from <= SHORT_GAP)
        for (int32_t i = from; i < x && is_blank(&line->cells[i]); i++)
            put_cell(painter, &line->cells[i], 1);
    move_to(painter, (Pos){line->place.x + x, line->place.y});
}

/* Erases a long run of blanks from the cursor on. Returns its length, or 0 if it did not. */
static int32_t erase_blanks(Painter *painter, const Line *line, int32_t start) {
    int32_t length = 0;
    for (int32_t x = start; x < line->width && is_blank(&line->cells[x]); x++)
        if (has_changed(line, x))
            length = x + 1 - start;
    if (length <= LONG_GAP || !painter->erases)
        return 0;
    const Code erasure = code_with("ech", length);
    take_pen(painter, HUE_PLAIN, true);
    output_code(&painter->output, &erasure);
    return erasure.length > 0 ? length : 0;
}

/* Paints the change at `x`, and returns the column after what it painted. */
static int32_t paint_change(Painter *painter, const Line *line, int32_t x) {
    const bool halves = !painter->ascii; /* a wide letter is sent once, for both its cells */
    x -= halves && line->cells[x].glyph == RIGHT_HALF;
    reach(painter, line, x);
    const int32_t erased = erase_blanks(painter, line, x);
    if (erased > 0)
        return x + erased;
    const bool wide = halves && x + 1 < line->width && line->cells[x + 1].glyph == RIGHT_HALF;
    put_cell(painter, &line->cells[x], wide ? 2 : 1);
    return x + (wide ? 2 : 1);
}

/* False if the row is shown already. */
static bool paint_row(Painter *painter, Canvas *canvas, int32_t y) {
    const Line line = {canvas_row(canvas, y),
                       &painter->shown[(ptrdiff_t)y * canvas->width],
                       canvas->width,
                       {painter->corner.x, painter->corner.y + y}};
    if (memcmp(line.cells, line.shown, (size_t)line.width * sizeof(Cell)) == 0)
        return false;
    canvas_mend_row(canvas, y);
    for (int32_t x = 0; x < line.width;)
        x = has_changed(&line, x) ? paint_change(painter, &line, x) : x + 1;
    return true;
}

int32_t painter_price(Painter *painter, Canvas *canvas) {
    const int32_t before = painter->output.length;
    const Pos cursor = painter->cursor;
    painter->cursor = nowhere;
    for (int32_t y = 0; y < canvas->height; y++)
        paint_row(painter, canvas, y);
    lift_pen(painter);
    move_to(painter, cursor);
    const int32_t price = painter->output.length - before;
    painter->output.length = before;
    return price;
}

static void show_caret(Painter *painter, bool caret) {
    if (caret != painter->caret)
        output_command(&painter->output, caret ? "cnorm" : "civis");
    painter->caret = caret;
}

/* A frame assumes nothing of where the last one left the cursor, and leaves no colour on. One that
 * changes nothing sends nothing. */
void painter_show(Painter *painter, Canvas *canvas) {
    const int32_t before = painter->output.length;
    const Pos cursor = painter->cursor;
    painter->cursor = nowhere;
    for (int32_t y = 0; y < canvas->height; y++)
        if (paint_row(painter, canvas, y))
            memcpy(&painter->shown[(ptrdiff_t)y * canvas->width], canvas_row(canvas, y),
                   (size_t)canvas->width * sizeof(Cell));
    if (painter->output.length > before)
        lift_pen(painter);
    else
        painter->cursor = cursor;
    move_to(painter,
            (Pos){painter->corner.x + canvas->cursor_x, painter->corner.y + canvas->cursor_y});
    show_caret(painter, canvas->caret);
}
