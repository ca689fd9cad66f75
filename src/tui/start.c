#include "tui/start.h"

#include "play/launch.h"
#include "tui/dialog.h"
#include "tui/menus/menus.h"
#include "tui/run/run.h"

static const char foreign_run[] = "Your suspended run needs the --data that it was played with. "
                                  "Starting a new one sets it aside, and loses nothing.";

bool start_at_home(App *app, const void *argument, Failure *failure) {
    const Launch *launch = argument;
    if (launch->chosen || launch->abandon || launch->exec || launch->record)
        return start_in_run(app, argument, failure);
    if (session_resume(app->session, SLOT_SOLO, failure) == LOAD_REFUSED)
        return false;
    home_open(app);
    if (app->session->foreign[SLOT_SOLO])
        dialog_tell(app, foreign_run);
    return true;
}

/* The launch waits in a frame of its own, under the question. */
static void launch_again(App *app, bool abandon) {
    Launch launch = *(const Launch *)app_top(app)->data;
    Failure failure;
    app_pop(app);
    launch.abandon = launch.chosen = abandon;
    if (launch_run(app->session, &launch, &failure) == LAUNCH_DONE)
        run_open(app);
    else
        dialog_tell(app, failure.message);
}

static void replace_run(App *app) { launch_again(app, true); }
static void keep_run(App *app) { launch_again(app, false); }
static void draw_nothing(App *app, Frame *frame, Canvas *canvas) {}

bool start_in_run(App *app, const void *argument, Failure *failure) {
    static const Screen waiting = {.draw = draw_nothing, .overlay = true};
    const LaunchResult result = launch_run(app->session, argument, failure);
    if (result == LAUNCH_FAILED)
        return false;
    home_open(app);
    if (result == LAUNCH_DONE) {
        run_open(app);
        return true;
    }
    *(Launch *)app_push(app, &waiting, 0, sizeof(Launch))->data = *(const Launch *)argument;
    if (app->session->foreign[SLOT_SOLO])
        dialog_ask(app, foreign_run,
                   (Answers){"Set it aside and start the new run", "Quit", replace_run, app_quit});
    else if (app_world(app)->game.won)
        dialog_ask(app, "You have a won run suspended. Starting this one retires from it.",
                   (Answers){"Retire and start the new run", "Continue the suspended run",
                             replace_run, keep_run});
    else
        dialog_ask(app, "You have a suspended run. Starting this one abandons it.",
                   (Answers){"Abandon it and start the new run", "Continue the suspended run",
                             replace_run, keep_run});
    return true;
}
