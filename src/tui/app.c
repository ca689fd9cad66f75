/* The stack of screens, and what they share. The loop that drives them is in loop.c. */
#include "tui/app.h"

#include <stdlib.h>

Frame *app_push(App *app, const Screen *screen, int32_t subject, size_t data_size) {
    if (app->depth == MAX_FRAMES)
        app_pop(app);
    Frame *frame = &app->frames[app->depth++];
    *frame = (Frame){.screen = screen, .subject = subject};
    if (data_size > 0 && !(frame->data = calloc(1, data_size)))
        abort(); /* the journal has every turn played */
    app->hotspot_count = 0;
    return frame;
}

void app_pop(App *app) {
    Frame frame = app->frames[--app->depth];
    if (frame.screen->close)
        frame.screen->close(app, &frame);
    free(frame.data);
    app->hotspot_count = 0;
}

void app_pop_to(App *app, int32_t depth) {
    while (app->depth > depth)
        app_pop(app);
}

void app_quit(App *app) { app_pop_to(app, 0); }

Frame *app_find(App *app, const Screen *screen) {
    for (int32_t i = app->depth - 1; i >= 0; i--)
        if (app->frames[i].screen == screen)
            return &app->frames[i];
    return NULL;
}

Pos app_direction(const App *app, Key key) {
    static const Dir arrows[] = {DIR_N, DIR_S, DIR_W, DIR_E};
    const Control control = app_control(app, key);
    const Pos here = {0, 0};
    if (key >= PRESS_UP && key <= PRESS_RIGHT)
        return pos_step(here, arrows[key - PRESS_UP]);
    const bool straight = control_is_direction(control) && control % 2 == 0;
    return straight ? pos_step(here, (Dir)control) : here;
}

void app_say(App *app, const char *format, ...) {
    Text text = TEXT_IN(app->message);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
}

void app_hotspot(App *app, Hotspot hotspot) {
    if (app->hotspot_count < MAX_HOTSPOTS)
        app->hotspots[app->hotspot_count++] = hotspot;
}

static bool write_settings(App *app, Failure *failure) {
    app->settings_behind = !settings_save(&app->settings, failure);
    app->settings_tried = steady_ms();
    return !app->settings_behind;
}

void app_save_settings(App *app) {
    Failure failure;
    if (!app->settings_writable)
        app_say(app, "This change lasts until you quit: the settings file cannot be used.");
    else if (!write_settings(app, &failure))
        app_say(app, "Not saved yet: %s.", failure.message);
}

void app_retry_settings(App *app) {
    Failure failure;
    if (app->settings_behind && steady_ms() - app->settings_tried >= MS_PER_SECOND)
        write_settings(app, &failure);
}

void app_toggle(App *app, bool *setting) {
    *setting = !*setting;
    app_save_settings(app);
}
