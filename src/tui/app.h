/* The terminal game: a stack of screens over one session, driven by one libevent loop. The top
 * screen gets the keys. After anything happens the whole stack is drawn afresh, and the terminal
 * is sent what changed. */
#ifndef WAVEKEEP_TUI_APP_H
#define WAVEKEEP_TUI_APP_H

#include "play/session.h"
#include "play/steady.h"
#include "store/settings.h"
#include "tui/terminal/terminal.h"
#include "view/motion/animation.h"

enum { MAX_FRAMES = 12, MAX_HOTSPOTS = 160 };

typedef struct App App;
typedef struct Frame Frame;
struct Browser;
struct event;
struct event_base;

/* What a screen makes of the keyboard. */
typedef enum {
    TAKES_COMMANDS,
    TAKES_TEXT,    /* letters as they are typed or pasted */
    TAKES_ANY_KEY, /* each key as it is, even PRESS_UNKNOWN */
} Takes;

typedef struct {
    void (*draw)(App *app, Frame *frame, Canvas *canvas);
    void (*key)(App *app, Frame *frame, Key key);
    /* Called before each frame, covered or not. Returns the milliseconds until it next needs to
     * be, or NONE. May be NULL. */
    int32_t (*tick)(App *app, Frame *frame);
    void (*close)(App *app, Frame *frame);               /* may be NULL */
    void (*wheel)(App *app, Frame *frame, int32_t step); /* 1 is down; may be NULL */
    Takes takes;
    bool overlay;                  /* the screen below shows round it */
    bool no_console;               /* the console's key is the screen's own */
    const struct Browser *browser; /* for tui/browser.h */
} Screen;

/* A screen on the stack, with its place in whatever it shows. */
struct Frame {
    const Screen *screen;
    int32_t cursor, scroll;
    int32_t subject; /* what it was opened for; each screen says what that means */
    void *data;      /* freed with the frame */
};

/* A place that can be clicked. A click moves the cursor there, and presses `key` if it was there
 * already or the place is `eager`. */
typedef struct {
    Rect rect;
    int32_t cursor; /* or NONE */
    Key key;
    bool eager;
} Hotspot;

enum { REMOTE_ROWS = 2 }; /* at the foot of the sidebar, kept for a Remote's `draw` */

/* Set while the run belongs to a co-op host. See tui/coop/team.h. */
typedef struct {
    void (*submit)(App *app, const Command *command); /* in place of session_apply() */
    void (*leave)(App *app);                          /* the run screen has closed */
    void (*status)(App *app, Text *text);             /* in place of the line of advice */
    int32_t (*shop_ms)(App *app);           /* left on this seat's next shop clock, or NONE */
    bool (*key)(App *app, Key key);         /* first refusal of the run screen's keys */
    void (*draw)(App *app, Canvas *canvas); /* over the run screen */
    void (*again)(App *app);                /* in place of "Try again" */
    const char *parting;                    /* in place of "Save and go home" */
    const char *names[MAX_SEATS];
    Events shown; /* the last turn's, in place of the session's */
} Remote;

struct App {
    Session *session;
    Settings settings;
    bool settings_writable;
    bool settings_behind;   /* the last write of them failed */
    int64_t settings_tried; /* when, by steady_ms() */
    Remote *remote;

    struct event_base *loop;
    struct event *alarm;
    Terminal *terminal;
    struct Keyboard *keyboard;
    bool pasting; /* the key being given to a text field is part of a paste */
    bool cramped; /* the window is too small to play in */

    bool may_animate; /* unless the settings say otherwise */
    Animation animation;
    struct event *next_frame;
    int32_t volley_bytes; /* that the latest volley has cost */

    int32_t depth;
    Frame frames[MAX_FRAMES];
    int32_t hotspot_count;
    Hotspot hotspots[MAX_HOTSPOTS];
    char message[LINE_SIZE]; /* one line, shown until the next key */
    bool message_drawn;      /* by the top screen; otherwise it goes over the top row */
    struct Console *console;
};

/* Shows the screens that `begin` opens until the last is closed or the terminal goes. `begin` runs
 * before the terminal is touched, and may fail. */
typedef bool AppBegin(App *app, const void *argument, Failure *failure);
bool app_run(Session *session, bool may_animate, AppBegin *begin, const void *argument,
             Failure *failure);

/* Draws now. Keys, signals and ticks do so by themselves; anything else on the loop calls this. */
void app_refresh(App *app);

static inline bool app_animates(const App *app) {
    return app->may_animate && app->settings.animation;
}

/* Plays the latest command's attacks from the next frame on, within `span` milliseconds. */
void app_play_volley(App *app, const Events *events, int32_t seat, int32_t span);

/* `data_size` bytes of zeroed data go with the frame. */
Frame *app_push(App *app, const Screen *screen, int32_t subject, size_t data_size);
void app_pop(App *app);
void app_pop_to(App *app, int32_t depth);
void app_quit(App *app);

/* The topmost frame of this screen, or NULL. */
Frame *app_find(App *app, const Screen *screen);

static inline Frame *app_top(App *app) { return &app->frames[app->depth - 1]; }
static inline World *app_world(const App *app) { return &app->session->world; }

/* What new runs are played with. The run in progress has its own, in app_world(). */
static inline const Content *app_content(const App *app) { return app->session->content; }

static inline Control app_control(const App *app, Key key) {
    return bindings_meaning(&app->settings.bindings, key);
}

static inline Figure app_key_label(const App *app, Control control) {
    return bindings_label(&app->settings.bindings, control);
}

/* The way a key points in a menu: the arrows always do, and so do the movement keys. */
Pos app_direction(const App *app, Key key);

void app_say(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
void app_hotspot(App *app, Hotspot hotspot);
void app_save_settings(App *app);
void app_retry_settings(App *app);        /* if they could not be written a while ago */
void app_toggle(App *app, bool *setting); /* one of app->settings, and saves them */

#endif
