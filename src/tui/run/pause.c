/* The menu over a run. In co-op it has fewer items, and pauses nothing. */
#include "tui/dialog.h"
#include "tui/menus/menus.h"
#include "tui/quit.h"
#include "tui/run/run.h"
#include "tui/widgets.h"

static void abandon(App *app) {
    if (app->remote) { /* the end is shown once the host has agreed */
        app_pop(app);
        run_submit(app, (Command){.verb = VERB_ABANDON});
        return;
    }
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

static void retire(App *app) {
    app_pop(app);
    run_submit(app, (Command){.verb = VERB_RETIRE});
}

static void ask_to_retire(App *app) {
    Text question = TEXT_OF(128);
    text_add(&question, "Retiring ends this run as a victory, and banks %d gold.",
             run_bankable_gold(app_world(app), session_seat(app->session)));
    dialog_ask(app, question.data, (Answers){"Retire", "Keep playing", retire, NULL});
}

static void go_home(App *app) {
    app_pop_to(app, 1);
    session_suspend(app->session);
}

static const MenuItem solo_items[] = {
    {"Resume", app_pop},
    {"Save and quit", quit_once_saved},
    {"Save and go home", go_home},
    {"New run", new_run_open},
    {"Abandon to the home screen", ask_to_abandon},
    {"Build and stats", build_open},
    {"Messages", messages_open},
    {"Codex", codex_open},
    {"Settings", settings_open},
    {"Help", help_open},
};

static int32_t list_items(const App *app, MenuItem *items) {
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(solo_items); i++) {
        MenuItem item = solo_items[i];
        if (app->remote && (item.run == quit_once_saved || item.run == new_run_open))
            continue;
        if (app->remote && item.run == go_home)
            item.label = app->remote->parting;
        if (item.run == ask_to_abandon && app_world(app)->game.won)
            item = (MenuItem){"Retire, and bank your gold", ask_to_retire};
        if (app->remote && item.run == ask_to_abandon)
            item.label = "Leave the run for good";
        items[count++] = item;
    }
    return count;
}

static void pause_draw(App *app, Frame *frame, Canvas *canvas) {
    MenuItem items[COUNT_OF(solo_items)];
    const int32_t count = list_items(app, items);
    const Rect inside =
        panel_draw(canvas, 36, count + 4, HUE_CYAN, app->remote ? "MENU: play goes on" : "PAUSED");
    menu_draw(app, frame, canvas, rect_inset(inside, 0, 1), items, count);
}

static void pause_key(App *app, Frame *frame, Key key) {
    MenuItem items[COUNT_OF(solo_items)];
    if (key == PRESS_ESCAPE || app_control(app, key) == CONTROL_PAUSE)
        app_pop(app);
    else
        menu_key(app, frame, key, items, list_items(app, items));
}

void pause_open(App *app) {
    static const Screen screen = {.draw = pause_draw, .key = pause_key, .overlay = true};
    app_push(app, &screen, 0, 0);
}
