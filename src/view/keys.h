/* Keys, the controls that they can be bound to, and the presets. */
#ifndef WAVEKEEP_VIEW_KEYS_H
#define WAVEKEEP_VIEW_KEYS_H

#include "core/base/vocabulary.h"
#include "view/text.h"

/* A printable ASCII character, or one of these. */
typedef int32_t Key;

enum {
    PRESS_NOTHING = 0,
    PRESS_ENTER = 0x100, /* confirms in every menu, so it cannot be bound */
    PRESS_ESCAPE,
    PRESS_TAB,
    PRESS_BACK_TAB,
    PRESS_BACKSPACE,
    PRESS_DELETE,
    PRESS_INSERT,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_CENTRE, /* 5 on the number pad, with Num Lock off */
    PRESS_F1,
    PRESS_F12 = PRESS_F1 + 11,
    PRESS_CLICK,
    PRESS_REDRAW,
    PRESS_OWN, /* from here up, a screen's own codes for its clickable places */
};

Figure key_label(Key key);

/* PRESS_NOTHING when no key that can be bound has this name. */
Key key_named(const char *name);

/* The first eight are the Dirs, in order. */
// clang-format off
#define CONTROLS(X) \
    X(CONTROL_N, "north") X(CONTROL_NE, "north_east") X(CONTROL_E, "east") \
    X(CONTROL_SE, "south_east") X(CONTROL_S, "south") X(CONTROL_SW, "south_west") \
    X(CONTROL_W, "west") X(CONTROL_NW, "north_west") X(CONTROL_WAIT, "wait") \
    X(CONTROL_DASH, "dash") X(CONTROL_ABILITY, "ability") X(CONTROL_FREEZE, "freeze") \
    X(CONTROL_RUN, "run") X(CONTROL_REST, "rest") X(CONTROL_SHOP, "shop") \
    X(CONTROL_EXAMINE, "examine") X(CONTROL_MOVES, "moves") X(CONTROL_REACH, "reach") \
    X(CONTROL_BUILD, "build") X(CONTROL_PERKS, "perks") X(CONTROL_CODEX, "codex") \
    X(CONTROL_HELP, "help") X(CONTROL_PAUSE, "pause") X(CONTROL_CONSOLE, "console") \
    X(CONTROL_CHAT, "chat") X(CONTROL_WATCH, "watch")
// clang-format on

DECLARE_WORDS(Control, CONTROLS, CONTROL_COUNT, control_names)

enum { KEYS_PER_CONTROL = 4 };

typedef struct {
    Key keys[CONTROL_COUNT][KEYS_PER_CONTROL]; /* packed to the front, the one to show first */
} Bindings;

typedef enum { PRESET_STANDARD, PRESET_ARROWS, PRESET_VI, PRESET_WASD, PRESET_COUNT } Preset;

/* One more than there are presets: the last is "custom". */
extern const char *const preset_titles[PRESET_COUNT + 1];

Bindings bindings_of_preset(Preset preset);

/* PRESET_COUNT when they match none. */
Preset bindings_preset(const Bindings *bindings);

/* CONTROL_COUNT when the key is not bound. */
Control bindings_control(const Bindings *bindings, Key key);

/* Makes `key` the control's first key. False, with nothing changed, if another control has it. */
bool bindings_add(Bindings *bindings, Control control, Key key, Failure *failure);

static inline Figure bindings_label(const Bindings *bindings, Control control) {
    return key_label(bindings->keys[control][0]);
}

/* All of a control's keys, with spaces between. */
void bindings_list(Text *text, const Bindings *bindings, Control control);

/* The four straight moves in a word: "arrows", "hjkl". */
Figure bindings_move_label(const Bindings *bindings);

const char *control_title(Control control);

#endif
