/* Waits for keys, signals and the screens' alarms, and draws after each. Idle, it sleeps. */
#include "tui/app.h"
#include "tui/console.h"
#include "tui/dialog.h"
#include "tui/signals.h"
#include "tui/terminal/input.h"

#include <event2/event.h>
#include <stdlib.h>
#include <unistd.h>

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
        app->frames[i].screen->draw(app, &app->frames[i], canvas);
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

void app_refresh(App *app) {
    if (!app->terminal)
        return;
    Canvas *canvas = terminal_canvas(app->terminal);
    app->cramped = canvas->width < LEAST_COLUMNS || canvas->height < LEAST_ROWS;
    tick_screens(app);
    session_flush(app->session);
    show_notice(app);
    if (app->depth == 0) {
        event_base_loopbreak(app->loop);
        return;
    }
    if (app->cramped)
        draw_cramped(canvas);
    else
        draw_stack(app, canvas);
    terminal_show(app->terminal);
    session_persist(app->session);
    if (show_notice(app))
        app_refresh(app);
}

static Key key_of_click(App *app, Pos at) {
    Frame *frame = app_top(app);
    for (int32_t i = app->hotspot_count - 1; i >= 0; i--) {
        const Hotspot *spot = &app->hotspots[i];
        if (!rect_holds(spot->rect, at.x, at.y))
            continue;
        const bool again = spot->cursor == frame->cursor;
        frame->cursor = spot->cursor == NONE ? frame->cursor : spot->cursor;
        return again || spot->eager ? spot->key : PRESS_NOTHING;
    }
    return PRESS_NOTHING;
}

static void dispatch(App *app, Press press) {
    const Key key = press.key == PRESS_CLICK
                        ? key_of_click(app, terminal_locate(app->terminal, press.at))
                        : press.key;
    Frame *frame = app_top(app);
    app->message[0] = '\0';
    if (key == PRESS_REDRAW)
        terminal_resize(app->terminal);
    else if (!frame->screen->typing && app_control(app, key) == CONTROL_CONSOLE)
        console_open(app);
    else if (key != PRESS_NOTHING)
        frame->screen->key(app, frame, key);
}

static void on_input(evutil_socket_t descriptor, short what, void *context) {
    App *app = context;
    Key held = PRESS_NOTHING;
    bool any = false;
    for (Press press; app->depth > 0 && !signals_ended() && input_next(&press); any = true) {
        if (press.key == PRESS_NOTHING || press.key == held || app->cramped)
            continue;
        app->drop_held = false;
        dispatch(app, press);
        app_retry_settings(app);
        held = app->drop_held ? press.key : PRESS_NOTHING;
        app_refresh(app);
    }
    if (!any && input_hung_up())
        event_base_loopbreak(app->loop);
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
    struct event *events[] = {
        event_new(app->loop, signals, EV_READ | EV_PERSIST, on_signal, app),
        event_new(app->loop, STDIN_FILENO, EV_READ | EV_PERSIST, on_input, app)};
    for (int32_t i = 0; i < COUNT_OF(events); i++)
        event_add(events[i], NULL);
    app_refresh(app);
    event_base_dispatch(app->loop);
    session_suspend(app->session);
    terminal_close(app->terminal);
    app->terminal = NULL;
    for (int32_t i = 0; i < COUNT_OF(events); i++)
        event_free(events[i]);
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
