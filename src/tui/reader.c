#include "tui/reader.h"

#include "tui/pane.h"
#include "tui/widgets.h"

#include <string.h>

enum { PAGE_SIZE = 32 * 1024, TEXT_WIDTH = 78, VAST_TEXT_WIDTH = 100 };

typedef struct {
    char title[LEAST_COLUMNS];
    int32_t hidden; /* rows that did not fit when it was last drawn */
    Illustrator *illustrate;
    char text[PAGE_SIZE];
} Page;

/* Wraps each line under its own indent. Returns the rows that the text needs. */
static int32_t draw_text(Canvas *canvas, Rect area, const char *text, int32_t skip) {
    int32_t row = -skip;
    while (*text) {
        const int32_t indent = (int32_t)strspn(text, " ");
        const char *end = text + strcspn(text, "\n");
        const bool heading = indent == 0 && end > text && end[-1] != '.';
        int32_t margin = 0;
        do {
            const int32_t length = text_line_length(text, area.width - margin);
            Rect line = {area.x + margin, area.y + row, area.width - margin, 1};
            Text words = TEXT_OF((size_t)4 * LINE_SIZE);
            text_add(&words, "%.*s", length, text);
            if (row >= 0 && row < area.height)
                pane_write(canvas, &line, heading ? HUE_YELLOW | BOLD : HUE_PLAIN, words.data);
            text = text_after_line(text, length);
            margin = indent ? indent + 2 : 0;
            row++;
        } while (text < end);
    }
    return row + skip;
}

static int32_t rows_of_text(const Page *page, int32_t width) {
    return draw_text(&(Canvas){0}, (Rect){0, 0, width - 2, 0}, page->text, 0);
}

/* Returns what is left under the text. */
static Rect draw_columns(Frame *frame, Canvas *canvas, Rect area, int32_t count) {
    Page *page = frame->data;
    Rect column = rect_inset(pane_column(area, 0, count), 1, 1);
    const int32_t rows = rows_of_text(page, area.width / count);
    page->hidden = max32(0, rows - count * column.height);
    frame->scroll = min32(frame->scroll, page->hidden);
    canvas_point(canvas, column.x, column.y);
    for (int32_t i = 0; i < count; i++, column.x += area.width / count)
        draw_text(canvas, column, page->text, frame->scroll + i * column.height);
    if (frame->scroll < page->hidden)
        canvas_put_right(canvas, rect_inset(pane_cut_bottom(&area, 1), 1, 0), HUE_CYAN, "v more v");
    pane_cut_top(&area, rows + 2);
    return area;
}

/* On a large page a long text has two columns, and any other has its pictures beside it. */
static void reader_draw(App *app, Frame *frame, Canvas *canvas) {
    const Page *page = frame->data;
    Rect body = page_draw(app, canvas, page->title, "", "Up/Down scroll|Esc back");
    const int32_t width = canvas_is_vast(canvas) ? VAST_TEXT_WIDTH : TEXT_WIDTH;
    if (canvas_is_vast(canvas) && rows_of_text(page, width) > body.height * 3 / 2) {
        draw_columns(frame, canvas, body, 2);
    } else if (canvas_is_roomy(canvas) && page->illustrate) {
        const Rect under = draw_columns(frame, canvas, pane_cut_left(&body, width), 1);
        page->illustrate(app, canvas, body, under);
    } else {
        draw_columns(frame, canvas, body, 1);
    }
}

static void reader_key(App *app, Frame *frame, Key key) {
    const int32_t hidden = ((const Page *)frame->data)->hidden;
    const int32_t step = app_direction(app, key).y;
    if (step)
        frame->scroll = clamp32(frame->scroll + step, 0, hidden);
    else if (!cursor_move(app, &frame->scroll, hidden + 1, key == ' ' ? PRESS_PAGE_DOWN : key) &&
             !control_passes_time(app_control(app, key)))
        app_pop(app);
}

static void reader_wheel(App *app, Frame *frame, int32_t step) {
    const int32_t hidden = ((const Page *)frame->data)->hidden;
    frame->scroll = clamp32(frame->scroll + step * WHEEL_ROWS, 0, hidden);
}

Text reader_open(App *app, const char *title) {
    static const Screen screen = {.draw = reader_draw, .key = reader_key, .wheel = reader_wheel};
    Page *page = app_push(app, &screen, 0, sizeof *page)->data;
    text_copy(page->title, sizeof page->title, title);
    return TEXT_IN(page->text);
}

void reader_illustrate(App *app, Illustrator *illustrate) {
    ((Page *)app_top(app)->data)->illustrate = illustrate;
}
