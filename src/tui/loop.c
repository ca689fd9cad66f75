/* Waits for keys, signals, the screens' alarms and the frames of an animation, and draws after
 * each. Idle, it sleeps. */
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

static void await_frame(App *app) {
    const int32_t wait = animation_wait(&app->animation, steady_ms());
    if (wait == NONE)
        evtimer_del(app->next_frame);
    else
        steady_set_timer(app->next_frame, wait);
}

void app_play_volley(App *app, const Events *events, int32_t seat, int32_t span) {
    app->volley_bytes = 0;
    if (app_animates(app))
        animation_take_volley(&app->animation, events, seat, steady_ms(), span);
}

static int32_t draw_and_price(App *app) {
    draw_stack(app, terminal_canvas(app->terminal));
    return terminal_price(app->terminal);
}

/* What it would cost to end the volley now. */
static int32_t price_of_rest(App *app) {
    const Playing playing = app->animation.playing;
    app->animation.playing = (Playing){0};
    const int32_t price = draw_and_price(app);
    app->animation.playing = playing;
    return price;
}

/* Draws a volley's frame, and says whether it can be paid for. A turn's bytes are paid out as it
 * goes, and enough are kept back to undo this frame and end. A larger window gets more. */
static bool draw_within_means(App *app) {
    enum { TURN_BYTES = 7800, HEAD_START_MS = 60 };
    const Canvas *canvas = terminal_canvas(app->terminal);
    const int64_t whole =
        (int64_t)TURN_BYTES * canvas->width * canvas->height / LEAST_COLUMNS / LEAST_ROWS;
    const int64_t due =
        whole * (app->animation.playing.ms + HEAD_START_MS) / (VOLLEY_MS + HEAD_START_MS);
    const int32_t rest = price_of_rest(app);
    const int32_t price = draw_and_price(app);
    const int32_t spent = app->volley_bytes + price;
    if (spent > due || spent + price + rest > whole)
        return false;
    app->volley_bytes = spent;
    return true;
}

/* A frame between an animation's first and last. False if it is dropped. */
static bool show_passing_frame(App *app) {
    if (app->cramped || terminal_is_behind(app->terminal))
        return false;
    if (!app->animation.playing.on || animation_holder(&app->animation))
        draw_stack(app, terminal_canvas(app->terminal));
    else if (!draw_within_means(app))
        return false;
    terminal_show(app->terminal);
    return true;
}

/* The animation moves on only with a frame that is shown, so any other redrawing costs it nothing.
 */
static void on_frame(evutil_socket_t descriptor, short what, void *context) {
    App *app = context;
    const Animation before = app->animation;
    if (app->depth == 0 || animation_advance(&app->animation, steady_ms())) {
        app_refresh(app);
        return;
    }
    if (!show_passing_frame(app))
        app->animation = before;
    await_frame(app);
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
    await_frame(app);
    session_persist(app->session);
    session_prepare(app->session);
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
bool app_run(Session *session, bool may_animate, AppBegin *begin, const void *argument,
             Failure *failure) {
    App app = {.session = session, .may_animate = may_animate};
    Text notice = TEXT_OF(sizeof session->notice);
    const int signals = signals_catch(session);
    if (signals == NONE || !(app.loop = event_base_new())) {
        signals_release();
        return fail(failure, "cannot start the event loop");
    }
    app.alarm = evtimer_new(app.loop, on_alarm, &app);
    app.next_frame = evtimer_new(app.loop, on_frame, &app);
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
    event_free(app.next_frame);
    event_base_free(app.loop);
    return fine;
}
