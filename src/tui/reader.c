#include "tui/reader.h"

#include "tui/widgets.h"

#include <string.h>

enum { PAGE_SIZE = 32 * 1024 };

typedef struct {
    char title[64];
    int32_t hidden; /* rows that did not fit when it was last drawn */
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
            if (row >= 0 && row < area.height)
                canvas_print(canvas, area.x + margin, area.y + row,
                             heading ? HUE_YELLOW | BOLD : HUE_PLAIN, "%.*s", length, text);
            text += length + (text[length] != '\0');
            margin = indent ? indent + 2 : 0;
            row++;
        } while (text < end);
    }
    return row + skip;
}

static void reader_draw(App *app, Frame *frame, Canvas *canvas) {
    Page *page = frame->data;
    const Rect area =
        rect_inset(page_draw(app, canvas, page->title, "", "Up/Down scroll|Esc back"), 1, 1);
    page->hidden = max32(0, draw_text(canvas, area, page->text, frame->scroll) - area.height);
    if (frame->scroll < page->hidden)
        canvas_put_right(canvas, (Rect){area.x, area.y + area.height, area.width, 1}, HUE_CYAN,
                         "v more v");
    canvas_point(canvas, area.x, area.y);
}

static void reader_key(App *app, Frame *frame, Key key) {
    const int32_t hidden = ((const Page *)frame->data)->hidden;
    const int32_t step = app_direction(app, key).y;
    if (step)
        frame->scroll = clamp32(frame->scroll + step, 0, hidden);
    else if (!cursor_move(app, &frame->scroll, hidden + 1, key == ' ' ? PRESS_PAGE_DOWN : key) &&
             app_control(app, key) >= CONTROL_SHOP)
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
