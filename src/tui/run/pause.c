#include "tui/dialog.h"
#include "tui/menus/menus.h"
#include "tui/run/run.h"
#include "tui/widgets.h"

static void abandon(App *app) {
    if (app->remote)
        run_submit(app, (Command){.verb = VERB_ABANDON});
    else
        session_abandon(app->session);
    app_pop_to(app, 1);
}

static void ask_to_abandon(App *app) {
    Seat leaver = *session_seat(app->session);
    Text question = TEXT_OF(128);
    leaver.presence = SEAT_LEFT;
    text_add(&question, "Abandoning ends this run for good, and banks %d gold.",
             run_bankable_gold(app_world(app), &leaver));
    dialog_ask(app, question.data, (Answers){"Abandon the run", "Keep playing", abandon, NULL});
}

static void go_home(App *app) {
    app_pop_to(app, 1);
    session_suspend(app->session);
}

static const MenuItem items[] = {
    {"Resume", app_pop},
    {"Save and quit", app_quit},
    {"Save and go home", go_home},
    {"New run", new_run_open},
    {"Abandon to the home screen", ask_to_abandon},
    {"Build and stats", build_open},
    {"Codex", codex_open},
    {"Settings", settings_open},
    {"Help", help_open},
};

static void pause_draw(App *app, Frame *frame, Canvas *canvas) {
    const Rect inside = panel_draw(canvas, 36, COUNT_OF(items) + 4, HUE_CYAN,
                                   app->remote ? "MENU: play goes on" : "PAUSED");
    menu_draw(app, frame, canvas, rect_inset(inside, 0, 1), items, COUNT_OF(items));
}

static void pause_key(App *app, Frame *frame, Key key) {
    if (key == PRESS_ESCAPE || app_control(app, key) == CONTROL_PAUSE)
        app_pop(app);
    else
        menu_key(app, frame, key, items, COUNT_OF(items));
}

void pause_open(App *app) {
    static const Screen screen = {.draw = pause_draw, .key = pause_key, .overlay = true};
    app_push(app, &screen, 0, 0);
}
