#include "tui/keyboard.h"

#include "tui/console.h"
#include "tui/signals.h"
#include "tui/terminal/input.h"

#include <event2/event.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wctype.h>

/* A terminal does not say when a key is let go, so that is judged by the pace of its repeats. */
enum {
    REPEAT_MS = 110,        /* a held key comes again within this, at ten a second or more */
    FIRST_REPEAT_MS = 1100, /* but its first repeat may take this long */
};

typedef struct Keyboard {
    struct event *readable;
    struct event *overdue; /* the rest of a sequence has not come */
    struct event *alone;   /* no repeat has followed the key on trial */
    Key last;
    Pos last_click;  /* on the canvas */
    bool on_map;     /* that click was passed on as it was */
    int64_t last_at; /* by steady_ms(), moved on by the time spent in obeying it */
    bool awaiting_release;
    bool on_trial; /* `last` came again, and may be a new press or a first repeat */
    Input input;
} Keyboard;

static const Screen *top_screen(App *app) { return app_top(app)->screen; }
static bool is_listening(const App *app) { return app->depth > 0 && !app->cramped; }
static bool is_bound(const App *app, Key key) { return app_control(app, key) != CONTROL_COUNT; }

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

/* A capital that is not bound does what its small letter does. */
static Key without_caps_lock(const App *app, Key key) {
    return key_is_character(key) && !is_bound(app, key) ? (Key)towlower((wint_t)key) : key;
}

static void give_command(App *app, Key key) {
    const Screen *screen = top_screen(app);
    if (key_is_character(key) && key > LAST_ASCII && !is_bound(app, key))
        app_say(app, "'%s' is not bound. Switch your keyboard layout, or bind it in Settings.",
                key_label(key).text);
    else if (!screen->no_console && app_control(app, key) == CONTROL_CONSOLE)
        console_open(app);
    else
        screen->key(app, app_top(app), key);
}

static void give_key(App *app, Key key) {
    const Screen *screen = top_screen(app);
    if (key == PRESS_NOTHING || (key == PRESS_UNKNOWN && screen->takes != TAKES_ANY_KEY))
        return;
    if (screen->takes == TAKES_COMMANDS)
        give_command(app, without_caps_lock(app, key));
    else
        screen->key(app, app_top(app), key);
}

static void give_click(App *app) {
    const Key key = key_of_click(app, app->keyboard->last_click);
    app->keyboard->on_map = key == PRESS_CLICK;
    give_key(app, key);
}

static void obey(App *app, Press press) {
    if (!is_listening(app))
        return;
    const int64_t begun = steady_ms();
    app->message[0] = '\0';
    animation_cut(&app->animation);
    if (press.key == PRESS_REDRAW)
        terminal_resize(app->terminal);
    else if (press.key == PRESS_CLICK)
        give_click(app);
    else
        give_key(app, press.key);
    app_refresh(app);
    app_retry_settings(app);
    app->keyboard->last_at += steady_ms() - begun;
}

static void obey_after_trial(App *app) {
    app->keyboard->on_trial = app->keyboard->awaiting_release = false;
    obey(app, (Press){.key = app->keyboard->last});
}

/* While a release is awaited, the same key counts only if it comes alone, with no repeat just
 * before or after it. So it is put "on trial" for REPEAT_MS, and obeyed if none follows. The same
 * goes for a click on the same place of the map. */
static void take_press(App *app, Press press) {
    Keyboard *keyboard = app->keyboard;
    const Pos at = terminal_locate(app->terminal, press.at);
    const bool again =
        press.key == keyboard->last &&
        (press.key != PRESS_CLICK || (keyboard->on_map && pos_equal(at, keyboard->last_click)));
    evtimer_del(keyboard->alone);
    if (keyboard->on_trial && !again)
        obey_after_trial(app);
    const int64_t gap = steady_ms() - keyboard->last_at;
    keyboard->last = press.key;
    keyboard->last_click = at;
    keyboard->last_at += gap;
    keyboard->awaiting_release &= again && gap < FIRST_REPEAT_MS;
    keyboard->on_trial = keyboard->awaiting_release && !keyboard->on_trial && gap > REPEAT_MS;
    if (!keyboard->awaiting_release) {
        obey(app, press);
    } else if (keyboard->on_trial) {
        steady_set_timer(keyboard->alone, REPEAT_MS);
    } else if (!app->message[0]) {
        app_say(app, "Let go of the key, and press it again to go on.");
        app_refresh(app);
    }
}

/* A line break in a paste is a space, so that a paste sends nothing by itself. */
static void take_pasted(App *app, Key key) {
    if (top_screen(app)->takes != TAKES_TEXT)
        app_say(app, "Pasted text goes only into a text field.");
    else if (key_is_character(key) || key == PRESS_ENTER || key == PRESS_TAB)
        give_key(app, key_is_character(key) ? key : ' ');
}

static void take_wheel(App *app, int32_t step) {
    if (!top_screen(app)->wheel)
        return;
    top_screen(app)->wheel(app, app_top(app), step);
    app_refresh(app);
}

/* tmux holds back an Esc, and sends it with the next key as that key with Alt. */
static void take(App *app, Press press) {
    app->pasting = press.pasted;
    if (press.pasted) {
        take_pasted(app, press.key);
    } else if (press.key == PRESS_WHEEL_UP || press.key == PRESS_WHEEL_DOWN) {
        take_wheel(app, press.key == PRESS_WHEEL_UP ? -1 : 1);
    } else if ((press.key & WITH_ALT) && !is_bound(app, press.key) &&
               top_screen(app)->takes != TAKES_ANY_KEY) {
        take_press(app, (Press){.key = PRESS_ESCAPE});
        take_press(app, (Press){.key = press.key & ~WITH_ALT});
    } else {
        take_press(app, press);
    }
}

/* Some terminals do not mark a paste. But keys that a slow link has bunched are few and all bound,
 * while prose has many different letters, and some that mean nothing. What follows a key that opens
 * a text field is typing either way. */
static bool is_prose(App *app, const char *bytes) {
    enum { MANY = 6 };
    int32_t different = 0;
    bool meaningless = false;
    for (const char *at = bytes; *at && *at != ESCAPE; at += utf8_read(at).bytes) {
        const Letter letter = utf8_read(at);
        if (!letter.printable)
            continue;
        const Control control = app_control(app, without_caps_lock(app, (Key)letter.code));
        if (control == CONTROL_CONSOLE || (control == CONTROL_CHAT && app->remote))
            break;
        different += strstr(bytes, utf8_spell(letter.code).text) == at;
        meaningless |= control == CONTROL_COUNT;
    }
    return meaningless && different >= MANY;
}

static void take_all(App *app, bool overdue) {
    Keyboard *keyboard = app->keyboard;
    bool pasted = false;
    for (Press press; !signals_ended() && input_next(&keyboard->input, overdue, &press);) {
        if (press.key == PRESS_CAUGHT_UP)
            terminal_caught_up(app->terminal);
        else if (press.key != PRESS_NOTHING && is_listening(app))
            take(app, press);
        pasted |= press.pasted;
    }
    if (pasted)
        app_refresh(app);
    const int32_t patience = input_patience(&keyboard->input);
    if (patience == NONE)
        evtimer_del(keyboard->overdue);
    else
        steady_set_timer(keyboard->overdue, patience);
}

static void on_readable(evutil_socket_t descriptor, short what, void *context) {
    App *app = context;
    Input *input = &app->keyboard->input;
    if (!input_read(input)) {
        event_base_loopbreak(app->loop);
        return;
    }
    input->in_prose |= is_listening(app) && top_screen(app)->takes == TAKES_COMMANDS &&
                       is_prose(app, input_waiting(input));
    take_all(app, false);
}

static void on_overdue(evutil_socket_t unused, short what, void *app) { take_all(app, true); }
static void on_alone(evutil_socket_t unused, short what, void *app) { obey_after_trial(app); }

void keyboard_open(App *app) {
    Keyboard *keyboard = app->keyboard = calloc(1, sizeof *keyboard);
    if (!keyboard)
        abort(); /* the journal has every turn played */
    keyboard->readable = event_new(app->loop, STDIN_FILENO, EV_READ | EV_PERSIST, on_readable, app);
    keyboard->overdue = evtimer_new(app->loop, on_overdue, app);
    keyboard->alone = evtimer_new(app->loop, on_alone, app);
    event_add(keyboard->readable, NULL);
}

void keyboard_close(App *app) {
    event_free(app->keyboard->readable);
    event_free(app->keyboard->overdue);
    event_free(app->keyboard->alone);
    free(app->keyboard);
    app->keyboard = NULL;
}

/* A wound in co-op may come while the player is typing, and a doubled letter is no held key. */
void keyboard_await_release(App *app) {
    if (app->keyboard && top_screen(app)->takes == TAKES_COMMANDS)
        app->keyboard->awaiting_release = true;
}

Pos keyboard_click(const App *app) { return app->keyboard->last_click; }
