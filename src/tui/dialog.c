#include "tui/dialog.h"

#include "tui/widgets.h"

#include <string.h>

enum { DIALOG_WIDTH = 64, PAGE_SIZE = 32 * 1024 };

typedef struct {
    char text[1024];
    Answers answers;
} Question;

static void answer(App *app, bool yes) {
    const Answers answers = ((Question *)app_top(app)->data)->answers;
    void (*const then)(App * app) = yes ? answers.yes : answers.no;
    app_pop(app);
    if (then)
        then(app);
}

static void say_yes(App *app) { answer(app, true); }
static void say_no(App *app) { answer(app, false); }

static int32_t list_answers(const Frame *frame, MenuItem *items) {
    const Answers *answers = &((const Question *)frame->data)->answers;
    items[0] = (MenuItem){answers->no_label, say_no};
    items[1] = (MenuItem){answers->yes_label, say_yes};
    return answers->yes ? 2 : 1;
}

static void question_draw(App *app, Frame *frame, Canvas *canvas) {
    const char *text = ((const Question *)frame->data)->text;
    MenuItem items[2];
    const int32_t count = list_answers(frame, items);
    const int32_t rows = canvas_wrap(canvas, (Rect){0, 0, DIALOG_WIDTH - 4, 0}, HUE_PLAIN, text);
    Rect inside =
        rect_inset(panel_draw(canvas, DIALOG_WIDTH, rows + count + 5, HUE_YELLOW, ""), 0, 1);
    canvas_wrap(canvas, inside, HUE_WHITE, text);
    inside.y += inside.height - count;
    menu_draw(app, frame, canvas, inside, items, count);
}

static void question_key(App *app, Frame *frame, Key key) {
    MenuItem items[2];
    if (key == PRESS_ESCAPE)
        say_no(app);
    else
        menu_key(app, frame, key, items, list_answers(frame, items));
}

void dialog_ask(App *app, const char *question, Answers answers) {
    static const Screen screen = {.draw = question_draw, .key = question_key, .overlay = true};
    Question *data = app_push(app, &screen, 0, sizeof *data)->data;
    text_copy(data->text, sizeof data->text, question);
    data->answers = answers;
}

void dialog_tell(App *app, const char *text) {
    dialog_ask(app, text, (Answers){.no_label = "OK (Enter)"});
}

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

static void text_draw(App *app, Frame *frame, Canvas *canvas) {
    Page *page = frame->data;
    const Rect area =
        rect_inset(page_draw(app, canvas, page->title, "", "Up/Down scroll|Esc back"), 1, 1);
    page->hidden = max32(0, draw_text(canvas, area, page->text, frame->scroll) - area.height);
    if (frame->scroll < page->hidden)
        canvas_put_right(canvas, (Rect){area.x, area.y + area.height, area.width, 1}, HUE_CYAN,
                         "v more v");
    canvas_point(canvas, area.x, area.y);
}

static void text_key(App *app, Frame *frame, Key key) {
    const int32_t hidden = ((const Page *)frame->data)->hidden;
    const int32_t step = app_direction(app, key).y;
    if (step)
        frame->scroll = clamp32(frame->scroll + step, 0, hidden);
    else if (!cursor_move(app, &frame->scroll, hidden + 1, key == ' ' ? PRESS_PAGE_DOWN : key) &&
             app_control(app, key) >= CONTROL_SHOP)
        app_pop(app);
}

Text dialog_page(App *app, const char *title) {
    static const Screen screen = {.draw = text_draw, .key = text_key};
    Page *page = app_push(app, &screen, 0, sizeof *page)->data;
    text_copy(page->title, sizeof page->title, title);
    return TEXT_IN(page->text);
}
