#include "tui/browser.h"

#include "tui/reader.h"
#include "view/words/describe.h"

enum { LIST_WIDTH = 36, LABEL_SIZE = LINE_SIZE, MORE_KEY = 'm' };

static void draw_detail(App *app, Canvas *canvas, Rect box, const Row *row) {
    Rect inside = rect_inset(box, 2, 1);
    canvas_put_left(canvas, inside, HUE_WHITE | BOLD, row->label.data);
    const int32_t rows =
        canvas_wrap(canvas, (Rect){0, 0, inside.width, 0}, HUE_PLAIN, row->detail.data);
    const int32_t skipped = rows + 2 <= inside.height ? 2 : 1;
    inside.y += skipped;
    inside.height -= skipped;
    canvas_wrap(canvas, inside, HUE_PLAIN, row->detail.data);
    if (rows <= inside.height)
        return;
    const Rect foot = {inside.x, inside.y + inside.height, inside.width, 1};
    canvas_print(canvas, foot.x, foot.y, HUE_CYAN, " more [%c] ", MORE_KEY);
    app_hotspot(app, (Hotspot){foot, NONE, MORE_KEY, true});
}

static void draw_row(App *app, Frame *frame, Canvas *canvas, Rect list, Rect box, int32_t number) {
    const Rect line = {list.x, list.y + number - frame->scroll, list.width, 1};
    Row row = {TEXT_OF(LABEL_SIZE), TEXT_OF(LABEL_SIZE), TEXT_OF(DESCRIPTION_SIZE), HUE_PLAIN,
               number == frame->cursor};
    frame->screen->browser->describe(app, frame, number, &row);
    list_row_draw(canvas, line, row.style, row.chosen, row.label.data, row.value.data);
    app_hotspot(app, (Hotspot){line, number, PRESS_ENTER, false});
    if (row.chosen)
        draw_detail(app, canvas, box, &row);
}

void browser_draw(App *app, Frame *frame, Canvas *canvas) {
    const Browser *browser = frame->screen->browser;
    const int32_t count = browser->count(app, frame);
    Text title = TEXT_OF(LEAST_COLUMNS);
    Text corner = TEXT_OF(LEAST_COLUMNS);
    browser->heading(app, frame, &title, &corner);
    const Rect body = page_draw(app, canvas, title.data, corner.data, browser->hints);
    const Rect list = {body.x, body.y + 1, LIST_WIDTH, body.height - 2};
    const Rect box = {list.x + list.width + 1, list.y, body.width - list.width - 1, list.height};
    frame->cursor = clamp32(frame->cursor, 0, max32(0, count - 1));
    frame->scroll =
        clamp32(frame->scroll, max32(0, frame->cursor - list.height + 1), frame->cursor);
    canvas_box(canvas, box, INK_DARK, false);
    for (int32_t i = frame->scroll; i < min32(count, frame->scroll + list.height); i++)
        draw_row(app, frame, canvas, list, box, i);
    if (count == 0)
        canvas_put(canvas, list.x + 2, list.y, HUE_GREY, "Nothing yet.");
    if (frame->scroll > 0)
        canvas_put(canvas, list.x + 2, list.y - 1, HUE_GREY, "^ more");
    if (frame->scroll + list.height < count)
        canvas_put(canvas, list.x + 2, list.y + list.height, HUE_GREY, "v more");
}

/* The chosen row's detail on a page of its own, for when the panel is too small. */
static void read_in_full(App *app, const Frame *frame) {
    Row row = {TEXT_OF(LABEL_SIZE), TEXT_OF(LABEL_SIZE), TEXT_OF(DESCRIPTION_SIZE), HUE_PLAIN,
               true};
    frame->screen->browser->describe(app, frame, frame->cursor, &row);
    Text page = reader_open(app, row.label.data);
    text_put(&page, row.detail.data);
}

void browser_key(App *app, Frame *frame, Key key) {
    const Browser *browser = frame->screen->browser;
    const int32_t count = browser->count(app, frame);
    const int32_t step = key == PRESS_TAB        ? 1
                         : key == PRESS_BACK_TAB ? -1
                                                 : app_direction(app, key).x;
    if (key == PRESS_ESCAPE)
        app_pop(app);
    else if (step && browser->adjust)
        browser->adjust(app, frame, step);
    else if ((key == PRESS_ENTER || key == ' ') && browser->choose && count > 0)
        browser->choose(app, frame);
    else if (!cursor_move(app, &frame->cursor, count, key) && key == MORE_KEY && count > 0)
        read_in_full(app, frame);
}

/* Drawing keeps the cursor within the list. */
void browser_wheel(App *app, Frame *frame, int32_t step) { frame->cursor += step; }
