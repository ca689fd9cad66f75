#include "text/keys.h"

#include <string.h>
#include <strings.h>

DEFINE_WORDS(Control, CONTROLS, CONTROL_COUNT, control_names)

const char *const preset_titles[PRESET_COUNT + 1] = {"standard", "arrows and pad", "vi", "WASD",
                                                     "custom"};

static const char *const special_names[] = {
    "Enter", "Esc",  "Tab", "BackTab", "Backspace", "Del",  "Ins", "Up",  "Down", "Left",
    "Right", "Home", "End", "PgUp",    "PgDn",      "Pad5", "F1",  "F2",  "F3",   "F4",
    "F5",    "F6",   "F7",  "F8",      "F9",        "F10",  "F11", "F12", "F13",  "F14",
    "F15",   "F16",  "F17", "F18",     "F19",       "F20",  NULL};

typedef struct {
    Key key;
    const char *name;
} KeyName;

/* These two characters are the separators in a row of hints, so they are given names. */
static const KeyName spelt_out[] = {{' ', "Space"}, {'|', "Bar"}};

static const KeyName modifiers[] = {
    {WITH_CTRL, "Ctrl+"}, {WITH_ALT, "Alt+"}, {WITH_SHIFT, "Shift+"}};

static bool can_be_bound(Key key) {
    return key != PRESS_NOTHING && key != PRESS_ENTER &&
           key_without_modifiers(key) <= PRESS_LAST_KEY;
}

static void add_bare_name(Text *text, Key key) {
    for (int32_t i = 0; i < COUNT_OF(spelt_out); i++)
        if (spelt_out[i].key == key) {
            text_put(text, spelt_out[i].name);
            return;
        }
    if (key_is_character(key))
        text_put(text, utf8_spell((uint32_t)key).text);
    else
        text_put(text, key && key <= PRESS_LAST_KEY ? special_names[key - PRESS_ENTER] : "(none)");
}

Figure key_label(Key key) {
    Figure name;
    Text text = TEXT_IN(name.text);
    for (int32_t i = 0; i < COUNT_OF(modifiers); i++)
        if (key & modifiers[i].key)
            text_put(&text, modifiers[i].name);
    add_bare_name(&text, key_without_modifiers(key));
    return name;
}

static Key bare_key_named(const char *name) {
    const Letter letter = utf8_read(name);
    if (letter.printable && name[letter.bytes] == '\0')
        return (Key)letter.code;
    for (int32_t i = 0; i < COUNT_OF(spelt_out); i++)
        if (word_matches(spelt_out[i].name, name))
            return spelt_out[i].key;
    const int32_t special = word_find(special_names, name);
    return special == NONE ? PRESS_NOTHING : PRESS_ENTER + special;
}

/* Takes the modifiers off the front of a name, in any order. */
static Key take_modifiers(const char **name) {
    for (int32_t i = 0; i < COUNT_OF(modifiers); i++)
        if (strncasecmp(*name, modifiers[i].name, strlen(modifiers[i].name)) == 0) {
            *name += strlen(modifiers[i].name);
            return modifiers[i].key | take_modifiers(name);
        }
    return 0;
}

/* A terminal sends a shifted character as another character, and has one Ctrl+A for both cases. */
Key key_named(const char *name) {
    const Key with = take_modifiers(&name);
    Key key = name[0] ? bare_key_named(name) : PRESS_NOTHING;
    if (!key || (key_is_character(key) && (with & WITH_SHIFT)))
        return PRESS_NOTHING;
    if ((key | with) == (PRESS_TAB | WITH_SHIFT))
        return PRESS_BACK_TAB;
    if ((with & WITH_CTRL) && key >= 'A' && key <= 'Z')
        key += 'a' - 'A';
    return can_be_bound(key | with) ? key | with : PRESS_NOTHING;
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

/* Each string has a key for each control in the order of CONTROLS, from the one that is named. */
Bindings bindings_of_preset(Preset preset) {
    static const Key pad[] = {PRESS_UP,  PRESS_PAGE_UP, PRESS_RIGHT, PRESS_PAGE_DOWN, PRESS_DOWN,
                              PRESS_END, PRESS_LEFT,    PRESS_HOME,  PRESS_CENTRE};
    Bindings bindings = {{{0}}};
    append(&bindings, CONTROL_WAIT, '.');
    append(&bindings, CONTROL_WAIT, ' ');
    const bool uses_pad = preset == PRESET_STANDARD || preset == PRESET_ARROWS;
    for (Control move = CONTROL_N; uses_pad && move <= CONTROL_WAIT; move++)
        append(&bindings, move, pad[move]);
    if (uses_pad)
        append_letters(&bindings, CONTROL_N, "896321475");
    if (preset != PRESET_ARROWS)
        append_letters(&bindings, CONTROL_N, preset == PRESET_WASD ? "wedcszaq" : "kulnjbhy");
    append_letters(&bindings, CONTROL_DASH,
                   preset == PRESET_WASD ? "frgjkbxvoipl?" : "dafgrsxvwipc?");
    append(&bindings, CONTROL_PAUSE, PRESS_ESCAPE);
    append(&bindings, CONTROL_CONSOLE, PRESS_F1);
    append_letters(&bindings, CONTROL_CONSOLE, ":mMt");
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

Control bindings_meaning(const Bindings *bindings, Key key) {
    const Control control = bindings_control(bindings, key);
    const Key bare = key_without_modifiers(key);
    const bool north = key == (bare | WITH_SHIFT);
    if (control != CONTROL_COUNT)
        return control;
    if (key == PRESS_DELETE)
        return bindings_control(bindings, '.');
    if (!north && key != (bare | WITH_CTRL))
        return CONTROL_COUNT;
    if (bare == PRESS_LEFT && bindings_control(bindings, bare) == CONTROL_W)
        return north ? CONTROL_NW : CONTROL_SW;
    if (bare == PRESS_RIGHT && bindings_control(bindings, bare) == CONTROL_E)
        return north ? CONTROL_NE : CONTROL_SE;
    return CONTROL_COUNT;
}

bool bindings_add(Bindings *bindings, Control control, Key key, Failure *failure) {
    const Control owner = bindings_control(bindings, key);
    if (!can_be_bound(key))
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
    const Control *order = bindings->keys[CONTROL_W][0] == 'h' ? vi : usual;
    Text joined = TEXT_OF(COUNT_OF(usual) * sizeof(Figure));
    Text parted = TEXT_OF(COUNT_OF(usual) * sizeof(Figure));
    for (int32_t i = 0; i < COUNT_OF(usual); i++) {
        text_put(&joined, bindings_label(bindings, order[i]).text);
        text_separate(&parted, "/");
        text_put(&parted, bindings_label(bindings, order[i]).text);
    }
    Figure label;
    if (strcmp(parted.data, "Up/Left/Down/Right") == 0)
        return (Figure){"arrows"};
    if (parted.length >= sizeof label.text)
        return (Figure){"directions"};
    text_copy(label.text, sizeof label.text,
              utf8_width(joined.data) == COUNT_OF(usual) ? joined.data : parted.data);
    return label;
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
                                                      "Next wave and boss",
                                                      "Message history",
                                                      "Chat (co-op)",
                                                      "Watch a teammate"};
    return titles[control];
}
