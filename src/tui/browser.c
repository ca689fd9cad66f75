#include "tui/browser.h"

#include "tui/exhibits.h"
#include "tui/pane.h"
#include "tui/pictures.h"
#include "tui/reader.h"

#include <string.h>

enum { LIST_WIDTH = 36, WIDE_LIST_WIDTH = 44, LEAST_DETAIL_ROWS = 8, FEW_ROWS = 4 };

static void describe_card(App *app, const void *context, int32_t number, Row *row) {
    const Frame *frame = context;
    frame->screen->browser->describe(app, frame, number, row);
}

/* The row above the list and the row below say whether it goes on. */
static void draw_list(App *app, Frame *frame, Canvas *canvas, Rect area, int32_t count) {
    const Rect list = rect_inset(area, 0, 1);
    frame->scroll = clamp32(min32(frame->scroll, max32(0, count - list.height)),
                            max32(0, frame->cursor - list.height + 1), frame->cursor);
    for (int32_t i = frame->scroll; i < min32(count, frame->scroll + list.height); i++) {
        const Rect line = {list.x, list.y + i - frame->scroll, list.width - 1, 1};
        Row row = BLANK_ROW(false);
        describe_card(app, frame, i, &row);
        list_row_draw(canvas, line, row.style, i == frame->cursor, row.label.data, row.value.data);
        app_hotspot(app, (Hotspot){line, i, PRESS_ENTER, false});
    }
    if (count == 0)
        canvas_put(canvas, list.x + 2, list.y, HUE_GREY, "Nothing yet.");
    if (frame->scroll > 0)
        canvas_put(canvas, list.x + 2, list.y - 1, HUE_GREY, "^ more");
    if (frame->scroll + list.height < count)
        canvas_put(canvas, list.x + 2, list.y + list.height, HUE_GREY, "v more");
}

static void draw_detail(App *app, Canvas *canvas, Rect box, const Row *row) {
    pane_draw(canvas, box, row->label.data + strspn(row->label.data, " "));
    gallery_fill_card(app, canvas, box, row);
}

static int32_t rows_of_detail(const Row *row, int32_t width) {
    return max32(LEAST_DETAIL_ROWS, gallery_card_rows(row, width));
}

/* The detail goes under a short list, or else at the top of the right side. Beside cards, the
 * room under the list has the chosen row's picture. */
static void draw_large(App *app, const Frame *frame, Canvas *canvas, Rect under, Rect right,
                       const Row *row) {
    const Browser *browser = frame->screen->browser;
    Row words = *row;
    words.content = NULL;
    if (browser->illustrate) {
        Rect *side = rows_of_detail(&words, under.width) <= under.height ? &under : &right;
        draw_detail(app, canvas, pane_cut_top(side, rows_of_detail(&words, side->width)), &words);
        browser->illustrate(app, frame, canvas, right, under);
        return;
    }
    if (row->content && browser->count(app, frame) <= FEW_ROWS)
        exhibits_draw_sequels(app, canvas, &right, row->content, row->item.kind);
    gallery_draw(app, canvas, right,
                 &(Gallery){browser->count(app, frame), frame->cursor, describe_card, frame});
    if (row->content &&
        picture_scale_for(row->content, row->item, rect_inset(under, PANE_MARGINS / 2, 1)))
        picture_draw(canvas, pane_draw(canvas, under, content_entry(row->content, row->item)->name),
                     row->content, row->item);
}

void browser_draw(App *app, Frame *frame, Canvas *canvas) {
    const Browser *browser = frame->screen->browser;
    const int32_t count = browser->count(app, frame);
    Text title = TEXT_OF(LEAST_COLUMNS);
    Text corner = TEXT_OF(LEAST_COLUMNS);
    Row chosen = BLANK_ROW(true);
    browser->heading(app, frame, &title, &corner);
    Rect body = page_draw(app, canvas, title.data, corner.data, browser->hints);
    Rect left = pane_cut_left(&body, 1 + (canvas_is_vast(canvas) ? WIDE_LIST_WIDTH : LIST_WIDTH));
    frame->cursor = clamp32(frame->cursor, 0, max32(0, count - 1));
    draw_list(app, frame, canvas, pane_cut_top(&left, max32(1, count) + 2), count);
    if (count == 0 && canvas_is_roomy(canvas) && browser->illustrate)
        browser->illustrate(app, frame, canvas, body, left);
    if (count == 0)
        return;
    describe_card(app, frame, frame->cursor, &chosen);
    if (canvas_is_roomy(canvas))
        draw_large(app, frame, canvas, left, body, &chosen);
    else
        draw_detail(app, canvas, body, &chosen);
}

/* The chosen row's detail on a page of its own, for when the panel is too small. */
static void read_in_full(App *app, const Frame *frame) {
    Row row = BLANK_ROW(true);
    describe_card(app, frame, frame->cursor, &row);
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
