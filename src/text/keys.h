/* Keys, the controls that they can be bound to, and the presets. */
#ifndef WAVEKEEP_TEXT_KEYS_H
#define WAVEKEEP_TEXT_KEYS_H

#include "core/base/vocabulary.h"
#include "text/text.h"

/* The code point of a printable character, or one of the PRESS_ keys; and any modifiers. */
typedef int32_t Key;

enum {
    PRESS_NOTHING = 0,
    PRESS_ENTER = LAST_CODE_POINT + 1, /* confirms in every menu, so it cannot be bound */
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
    PRESS_LAST_KEY = PRESS_F1 + 19, /* F20. Nothing after it can be bound, or has modifiers. */
    PRESS_UNKNOWN,                  /* bytes that name no key */
    PRESS_CLICK,
    PRESS_WHEEL_UP,
    PRESS_WHEEL_DOWN,
    PRESS_PASTE_START,
    PRESS_PASTE_END,
    PRESS_REDRAW,
    PRESS_CAUGHT_UP, /* the terminal's answer to terminal_is_behind() */

    WITH_SHIFT = 1 << 21, /* never with a character, which Shift changes instead */
    WITH_ALT = 1 << 22,
    WITH_CTRL = 1 << 23,

    PRESS_OWN = 1 << 24, /* from here up, a screen's own codes for its clickable places */
};

static inline Key key_without_modifiers(Key key) {
    return key & ~(WITH_SHIFT | WITH_ALT | WITH_CTRL);
}

static inline bool key_is_character(Key key) { return key >= ' ' && key <= LAST_CODE_POINT; }

/* "k", "PgUp", "Ctrl+Left". */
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
    X(CONTROL_AHEAD, "ahead") X(CONTROL_MESSAGES, "messages") X(CONTROL_CHAT, "chat") \
    X(CONTROL_WATCH, "watch")
// clang-format on

DECLARE_WORDS(Control, CONTROLS, CONTROL_COUNT, control_names)

/* One of the eight moves, whose number is that of its Dir. */
static inline bool control_is_direction(Control control) { return control < CONTROL_WAIT; }

/* It moves, waits, or does something else that passes time in a fight. */
static inline bool control_passes_time(Control control) { return control <= CONTROL_REST; }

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

/* The same, but some keys that are not bound stand in for those that a small keyboard lacks: Shift
 * and Ctrl with Left and Right for the diagonals, and Del, the number pad's dot, for the dot. */
Control bindings_meaning(const Bindings *bindings, Key key);

/* Makes `key` the control's first key. False, with nothing changed, if another control has it. */
bool bindings_add(Bindings *bindings, Control control, Key key, Failure *failure);

static inline Figure bindings_label(const Bindings *bindings, Control control) {
    return key_label(bindings->keys[control][0]);
}

/* All of a control's keys, with spaces between. */
void bindings_list(Text *text, const Bindings *bindings, Control control);

/* The four straight moves in a word: "arrows", "hjkl", "e/Left/Down/Right". */
Figure bindings_move_label(const Bindings *bindings);

const char *control_title(Control control);

#endif
