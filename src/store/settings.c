#include "store/settings.h"

#include "store/document.h"
#include "store/places.h"

#include <string.h>

typedef struct {
    int32_t count;
    char names[KEYS_PER_CONTROL][ID_SIZE];
} KeyNames;

/* The settings as they are written, with keys by name. */
typedef struct {
    Settings settings;
    KeyNames controls[CONTROL_COUNT];
    Failure fault;
} Written;

// clang-format off
#define AS_KEY_FIELD(CONTROL, name) \
    {NAMED_LIST(name, Written, controls[CONTROL].names, controls[CONTROL].count), ANY_TEXT},
// clang-format on

static const Field keys_schema[] = {CONTROLS(AS_KEY_FIELD) END_OF_FIELDS};

static const Field settings_schema[] = {
    {NAMED("shop_clocks", Written, settings.shop_clocks), FLAG, OR_ELSE(true)},
    {NAMED("hints", Written, settings.hints), FLAG, OR_ELSE(true)},
    {NAMED("mouse", Written, settings.mouse), FLAG, OR_ELSE(true)},
    {NAMED("show_moves", Written, settings.show_moves), FLAG, OR_ELSE(true)},
    {NAMED("show_reach", Written, settings.show_reach), FLAG},
    {NAMED("animation", Written, settings.animation), FLAG, OR_ELSE(true)},
    {.name = "keys", RECORD(keys_schema)},
    END_OF_FIELDS,
};

/* A letter followed by a combining accent looks just like the accented key, so the message has to
 * say what is wrong with it. */
static bool has_separate_accent(const char *name) {
    for (; *name; name += utf8_read(name).bytes)
        if (utf8_read(name).width == 0)
            return true;
    return false;
}

static bool bind_named(Written *written, Control control) {
    const KeyNames *named = &written->controls[control];
    for (int32_t i = named->count - 1; i >= 0; i--) {
        const Key key = key_named(named->names[i]);
        Failure clash;
        if (!key)
            return fail(&written->fault, "keys.%s: \"%s\" is not a key%s", control_names[control],
                        named->names[i],
                        has_separate_accent(named->names[i])
                            ? ", but a letter and then an accent. Write them as one character"
                            : "");
        if (!bindings_add(&written->settings.bindings, control, key, &clash))
            return fail(&written->fault, "keys.%s: %.*s", control_names[control],
                        (int)strlen(clash.message) - 1, clash.message);
    }
    return true;
}

/* A control that the file leaves out gets those of its standard keys that are still free. */
static const char *bind_all(void *record) {
    Written *written = record;
    Bindings *bindings = &written->settings.bindings;
    const Bindings standard = bindings_of_preset(PRESET_STANDARD);
    Failure taken;
    *bindings = (Bindings){{{0}}};
    for (Control control = 0; control < CONTROL_COUNT; control++)
        if (!bind_named(written, control))
            return written->fault.message;
    for (Control control = 0; control < CONTROL_COUNT; control++)
        for (int32_t i = KEYS_PER_CONTROL - 1; i >= 0 && written->controls[control].count == 0; i--)
            if (standard.keys[control][i])
                bindings_add(bindings, control, standard.keys[control][i], &taken);
    return NULL;
}

/* Version 2 added "mouse", and keys with modifiers or beyond ASCII. It reads version 1 as it is. */
static const DocumentType settings_type = {
    .format = "wavekeep-settings", .version = 2, .schema = settings_schema, .check = bind_all};

static Path settings_file(const Path *folder) { return path_of("%s/settings.json", folder->text); }

bool settings_load(Settings *settings, Text *notice) {
    Written written;
    Failure failure;
    Path folder;
    *settings = (Settings){.shop_clocks = true,
                           .hints = true,
                           .mouse = true,
                           .show_moves = true,
                           .animation = true,
                           .bindings = bindings_of_preset(PRESET_STANDARD)};
    if (!places_settings_folder(&folder, &failure))
        return false;
    const LoadResult result = document_recover(&settings_type, NULL, settings_file(&folder).text,
                                               &written, &failure, notice);
    if (result == LOAD_DONE)
        *settings = written.settings;
    if (result == LOAD_REFUSED)
        text_add(notice, "%s. The standard settings are used instead.", failure.message);
    return result != LOAD_REFUSED;
}

bool settings_save(const Settings *settings, Failure *failure) {
    Written written = {.settings = *settings};
    Path folder;
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        KeyNames *named = &written.controls[control];
        for (; named->count < KEYS_PER_CONTROL && settings->bindings.keys[control][named->count];
             named->count++)
            text_copy(named->names[named->count], ID_SIZE,
                      key_label(settings->bindings.keys[control][named->count]).text);
    }
    return places_settings_folder(&folder, failure) && files_make_folders(folder.text, failure) &&
           document_keep(&settings_type, NULL, settings_file(&folder).text, &written, WRITE_TO_DISK,
                         failure);
}
