/* The box in which a seed for the next run is typed. */
#include "tui/menus/menus.h"

#include <inttypes.h>

enum { PANEL_WIDTH = 56, PANEL_HEIGHT = 10, FIELD_WIDTH = 28 };

typedef struct {
    char typed[FIELD_WIDTH];
    bool refused; /* until the next key */
} SeedForm;

static void form_draw(App *app, Frame *frame, Canvas *canvas) {
    const SeedForm *form = frame->data;
    const Rect inside = panel_draw(canvas, PANEL_WIDTH, PANEL_HEIGHT, HUE_CYAN, "SEED");
    const Rect field = {inside.x, inside.y + 3, FIELD_WIDTH, 1};
    canvas_put(canvas, inside.x, inside.y + 1, HUE_PLAIN,
               "Type a seed, or leave it empty for a random one.");
    canvas_fill(canvas, field, '_', HUE_GREY | ON_SLATE);
    line_draw(canvas, field, HUE_WHITE | BOLD | ON_SLATE, form->typed);
    if (form->refused)
        canvas_put(canvas, inside.x, inside.y + 5, HUE_ORANGE | BOLD,
                   "A seed is a whole number below 2^64, such as 1234.");
    hints_draw(app, canvas, (Rect){inside.x - 1, inside.y + 7, inside.width, 1},
               "Enter confirm|Esc back");
}

static void form_key(App *app, Frame *frame, Key key) {
    SeedForm *form = frame->data;
    Choices *choices = &app->session->choices;
    form->refused =
        key == PRESS_ENTER && form->typed[0] && !parse_uint64(form->typed, &choices->seed);
    if (form->refused || key == ' ' || line_edit(form->typed, sizeof form->typed, key))
        return;
    if (key == PRESS_ENTER)
        choices->has_seed = form->typed[0] != '\0';
    if (key == PRESS_ENTER || key == PRESS_ESCAPE)
        app_pop(app);
}

void seed_form_open(App *app) {
    static const Screen screen = {
        .draw = form_draw, .key = form_key, .takes = TAKES_TEXT, .overlay = true};
    SeedForm *form = app_push(app, &screen, 0, sizeof *form)->data;
    Text typed = TEXT_IN(form->typed);
    if (app->session->choices.has_seed)
        text_add(&typed, "%" PRIu64, app->session->choices.seed);
}
