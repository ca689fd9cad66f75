#include "tui/dialog.h"

#include "tui/widgets.h"

enum { DIALOG_WIDTH = 64 };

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
    const int32_t rows = text_count_lines(text, DIALOG_WIDTH - 4);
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
