/* Waits for keys, signals and the screens' alarms, and draws after each. Idle, it sleeps. */
#include "tui/app.h"
#include "tui/dialog.h"
#include "tui/keyboard.h"
#include "tui/signals.h"

#include <event2/event.h>
#include <stdlib.h>

static void draw_cramped(Canvas *canvas) {
    Text text = TEXT_OF(160);
    text_add(&text, "Window too small: %dx%d. Wavekeep needs %dx%d. Your game is waiting.",
             canvas->width, canvas->height, LEAST_COLUMNS, LEAST_ROWS);
    canvas_wrap(canvas, canvas_whole(canvas), HUE_YELLOW, text.data);
}

static void draw_stack(App *app, Canvas *canvas) {
    int32_t first = app->depth - 1;
    while (first > 0 && app->frames[first].screen->overlay)
        first--;
    for (int32_t i = first; i < app->depth; i++) {
        app->hotspot_count = 0;
        app->message_drawn = false;
        app->frames[i].screen->draw(app, &app->frames[i], canvas);
    }
    if (app->message[0] && !app->message_drawn) {
        canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, ' ', HUE_PLAIN);
        canvas_put_centred(canvas, canvas_whole(canvas), HUE_ORANGE | BOLD, app->message);
    }
}

static void tick_screens(App *app) {
    int32_t soonest = LARGEST;
    for (int32_t i = 0; i < app->depth; i++) {
        const int32_t wait =
            app->frames[i].screen->tick ? app->frames[i].screen->tick(app, &app->frames[i]) : NONE;
        soonest = wait == NONE ? soonest : min32(soonest, wait);
    }
    if (soonest == LARGEST)
        evtimer_del(app->alarm);
    else
        steady_set_timer(app->alarm, soonest);
}

static bool show_notice(App *app) {
    if (!app->session->notice[0] || app->depth == 0)
        return false;
    Text notice = TEXT_OF(sizeof app->session->notice);
    session_take_notice(app->session, &notice);
    dialog_tell(app, notice.data);
    return true;
}

static void show_news(App *app) {
    if (app->session->news[0])
        app_say(app, "%s", app->session->news);
    app->session->news[0] = '\0';
}

void app_refresh(App *app) {
    if (!app->terminal)
        return;
    Canvas *canvas = terminal_canvas(app->terminal);
    app->cramped = canvas->width < LEAST_COLUMNS || canvas->height < LEAST_ROWS;
    tick_screens(app);
    session_flush(app->session);
    show_news(app);
    show_notice(app);
    if (app->depth == 0) {
        event_base_loopbreak(app->loop);
        return;
    }
    if (app->cramped)
        draw_cramped(canvas);
    else
        draw_stack(app, canvas);
    terminal_take_mouse(app->terminal, app->settings.mouse);
    terminal_show(app->terminal);
    session_persist(app->session);
    if (show_notice(app))
        app_refresh(app);
}

/* The terminal is closed for the shell and opened anew, which is all that ncurses can do without
 * resetting the user's palette. */
static void suspend(App *app) {
    Failure failure;
    terminal_close(app->terminal);
    session_flush(app->session);
    signals_suspend();
    app->terminal = signals_ended() ? NULL : terminal_open(&failure);
}

static void on_signal(evutil_socket_t descriptor, short what, void *context) {
    App *app = context;
    const SignalKind kind = signals_take();
    if (kind == SIGNAL_SUSPEND)
        suspend(app);
    if (kind == SIGNAL_END || !app->terminal) {
        event_base_loopbreak(app->loop);
        return;
    }
    terminal_resize(app->terminal);
    app_refresh(app);
}

static void on_alarm(evutil_socket_t descriptor, short what, void *context) {
    app_refresh(context);
}

static bool run_loop(App *app, int signals, Failure *failure) {
    if (!(app->terminal = terminal_open(failure)))
        return false;
    struct event *signalled = event_new(app->loop, signals, EV_READ | EV_PERSIST, on_signal, app);
    event_add(signalled, NULL);
    keyboard_open(app);
    app_refresh(app);
    event_base_dispatch(app->loop);
    session_suspend(app->session);
    keyboard_close(app);
    event_free(signalled);
    terminal_close(app->terminal);
    app->terminal = NULL;
    return true;
}

/* The last try. The session's notice is printed once the terminal has been given back. */
static void leave_settings(App *app) {
    Failure failure;
    if (app->settings_behind && !settings_save(&app->settings, &failure))
        session_report_loss(app->session, "The settings were not saved", &failure);
}

/* The signals are ours before ncurses starts, so that it leaves them alone. */
bool app_run(Session *session, AppBegin *begin, const void *argument, Failure *failure) {
    App app = {.session = session};
    Text notice = TEXT_OF(sizeof session->notice);
    const int signals = signals_catch(session);
    if (signals == NONE || !(app.loop = event_base_new())) {
        signals_release();
        return fail(failure, "cannot start the event loop");
    }
    app.alarm = evtimer_new(app.loop, on_alarm, &app);
    app.settings_writable = settings_load(&app.settings, &notice);
    bool fine = begin(&app, argument, failure);
    if (fine && notice.length > 0)
        dialog_tell(&app, notice.data);
    fine = signals_ended() || (fine && run_loop(&app, signals, failure));
    app_quit(&app);
    leave_settings(&app);
    signals_release();
    free(app.console);
    event_free(app.alarm);
    event_base_free(app.loop);
    return fine;
}
