#include "view/keys.h"

#include <string.h>

DEFINE_WORDS(Control, CONTROLS, CONTROL_COUNT, control_names)

const char *const preset_titles[PRESET_COUNT + 1] = {"standard", "arrows and pad", "vi", "WASD",
                                                     "custom"};

static const char *const special_names[] = {
    "Enter", "Esc",  "Tab", "BackTab", "Backspace", "Del",  "Ins", "Up",  "Down", "Left",
    "Right", "Home", "End", "PgUp",    "PgDn",      "Pad5", "F1",  "F2",  "F3",   "F4",
    "F5",    "F6",   "F7",  "F8",      "F9",        "F10",  "F11", "F12", NULL};

Figure key_label(Key key) {
    Figure name = {{(char)key}};
    if (key == ' ' || key == PRESS_NOTHING || key > PRESS_F12)
        text_copy(name.text, sizeof name.text, key == ' ' ? "Space" : "(none)");
    else if (key >= PRESS_ENTER)
        text_copy(name.text, sizeof name.text, special_names[key - PRESS_ENTER]);
    return name;
}

Key key_named(const char *name) {
    if (strlen(name) == 1)
        return name[0];
    const int32_t special = word_find(special_names, name);
    return special > 0 ? PRESS_ENTER + special : word_matches("space", name) ? ' ' : PRESS_NOTHING;
}

static void append(Bindings *bindings, Control control, Key key) {
    Key *keys = bindings->keys[control];
    while (*keys)
        keys++;
    *keys = key;
}

/* One letter for each control from `first` on. */
static void append_letters(Bindings *bindings, Control first, const char *letters) {
    for (int32_t i = 0; letters[i]; i++)
        append(bindings, first + i, letters[i]);
}

Bindings bindings_of_preset(Preset preset) {
    static const Key pad[] = {PRESS_UP,  PRESS_PAGE_UP, PRESS_RIGHT, PRESS_PAGE_DOWN, PRESS_DOWN,
                              PRESS_END, PRESS_LEFT,    PRESS_HOME,  PRESS_CENTRE};
    Bindings bindings = {{{0}}};
    append(&bindings, CONTROL_WAIT, '.');
    append(&bindings, CONTROL_WAIT, ' ');
    for (Control move = CONTROL_N; preset <= PRESET_ARROWS && move <= CONTROL_WAIT; move++)
        append(&bindings, move, pad[move]);
    if (preset <= PRESET_ARROWS)
        append_letters(&bindings, CONTROL_N, "896321475");
    if (preset != PRESET_ARROWS)
        append_letters(&bindings, CONTROL_N, preset == PRESET_WASD ? "wedcszaq" : "kulnjbhy");
    append_letters(&bindings, CONTROL_DASH,
                   preset == PRESET_WASD ? "frgjkbxvoipl?" : "dafgrsxvwipc?");
    append(&bindings, CONTROL_PAUSE, PRESS_ESCAPE);
    append(&bindings, CONTROL_CONSOLE, PRESS_F1);
    append_letters(&bindings, CONTROL_CONSOLE, ":t");
    append(&bindings, CONTROL_WATCH, PRESS_TAB);
    return bindings;
}

Preset bindings_preset(const Bindings *bindings) {
    Preset preset = PRESET_STANDARD;
    for (; preset < PRESET_COUNT; preset++) {
        const Bindings candidate = bindings_of_preset(preset);
        if (memcmp(&candidate, bindings, sizeof candidate) == 0)
            break;
    }
    return preset;
}

Control bindings_control(const Bindings *bindings, Key key) {
    for (Control control = 0; key && control < CONTROL_COUNT; control++)
        for (int32_t i = 0; i < KEYS_PER_CONTROL; i++)
            if (bindings->keys[control][i] == key)
                return control;
    return CONTROL_COUNT;
}

bool bindings_add(Bindings *bindings, Control control, Key key, Failure *failure) {
    const Control owner = bindings_control(bindings, key);
    if (key == PRESS_ENTER || key > PRESS_F12)
        return fail(failure, "That key is kept for menus.");
    if (owner != CONTROL_COUNT && owner != control)
        return fail(failure, "%s is already used for \"%s\".", key_label(key).text,
                    control_title(owner));
    Key *keys = bindings->keys[control];
    int32_t place = 0;
    while (place < KEYS_PER_CONTROL - 1 && keys[place] != key)
        place++;
    memmove(keys + 1, keys, (size_t)place * sizeof *keys);
    keys[0] = key;
    return true;
}

void bindings_list(Text *text, const Bindings *bindings, Control control) {
    for (int32_t i = 0; i < KEYS_PER_CONTROL && bindings->keys[control][i]; i++)
        text_add(text, "%s%s", i ? " " : "", key_label(bindings->keys[control][i]).text);
}

Figure bindings_move_label(const Bindings *bindings) {
    static const Control usual[] = {CONTROL_N, CONTROL_W, CONTROL_S, CONTROL_E};
    static const Control vi[] = {CONTROL_W, CONTROL_S, CONTROL_N, CONTROL_E};
    Figure label;
    Text text = TEXT_IN(label.text);
    for (int32_t i = 0; i < COUNT_OF(usual); i++)
        text_put(
            &text,
            bindings_label(bindings, bindings->keys[CONTROL_W][0] == 'h' ? vi[i] : usual[i]).text);
    return strcmp(label.text, "UpLeftDownRight") == 0 ? (Figure){"arrows"} : label;
}

const char *control_title(Control control) {
    static const char *const titles[CONTROL_COUNT] = {"Move north",
                                                      "Move north-east",
                                                      "Move east",
                                                      "Move south-east",
                                                      "Move south",
                                                      "Move south-west",
                                                      "Move west",
                                                      "Move north-west",
                                                      "Wait a turn",
                                                      "Dash",
                                                      "Use ability",
                                                      "Freeze time",
                                                      "Run until danger",
                                                      "Rest until danger",
                                                      "Shop",
                                                      "Examine a cell",
                                                      "Preview moves",
                                                      "Show weapon reach",
                                                      "Build and stats",
                                                      "Perks",
                                                      "Codex",
                                                      "Help",
                                                      "Pause",
                                                      "Console",
                                                      "Chat (co-op)",
                                                      "Watch a teammate"};
    return titles[control];
}
