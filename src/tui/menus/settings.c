/* The switches, the key preset, and then a row for each control. Every change is saved at once. */
#include "tui/dialog.h"
#include "tui/menus/menus.h"
#include "tui/pane.h"

#include <string.h>

typedef enum {
    ROW_CLOCKS,
    ROW_HINTS,
    ROW_MOUSE,
    ROW_ANIMATION,
    ROW_PRESET,
    ROW_FIRST_CONTROL
} SettingsRow;

enum { VALUE_COLUMNS = 19 }; /* of a control's keys, beside its name */

static void put_switch(Row *row, const char *label, bool on) {
    text_put(&row->label, label);
    text_put(&row->value, on ? "< on >" : "< off >");
}

void settings_describe_clocks(const App *app, Row *row) {
    const Rules *rules = app_content(app)->rules;
    put_switch(row, "Shop clocks", app->settings.shop_clocks);
    text_add(
        &row->detail,
        "After a boss you have %d seconds to pick a weapon, and %d in the shop. They are the only "
        "real time in a solo game. Switch them off to take as long as you like.",
        rules->shop.weapon_seconds, rules->shop.seconds);
}

static void describe(App *app, const Frame *frame, int32_t number, Row *row) {
    const Bindings *bindings = &app->settings.bindings;
    if (number == ROW_CLOCKS) {
        settings_describe_clocks(app, row);
    } else if (number == ROW_HINTS) {
        put_switch(row, "Hints", app->settings.hints);
        text_put(&row->detail, "A line of advice under the map in your first two runs.");
    } else if (number == ROW_MOUSE) {
        put_switch(row, "Mouse", app->settings.mouse);
        text_put(&row->detail, "On, a click chooses and the wheel scrolls.\n\n"
                               "Off, the mouse is your terminal's, for selecting text. Some "
                               "terminals then turn the wheel into arrow keys, which move you.");
    } else if (number == ROW_ANIMATION) {
        put_switch(row, "Animation", app->settings.animation);
        text_put(&row->detail,
                 "On, attacks are seen to move, and bosses and other great events get a moment of "
                 "their own. No key ever waits for an attack.\n\nOff, each turn is drawn once.");
        if (!app->may_animate)
            text_put(&row->detail, "\n\nFor now, --no-animation keeps it off.");
    } else if (number == ROW_PRESET) {
        text_put(&row->label, "Key bindings");
        text_add(&row->value, "< %s >", preset_titles[bindings_preset(bindings)]);
        text_put(&row->detail, "A preset sets all the keys below.\n\n"
                               "Standard: the arrows, the number pad and the vi keys all move.\n\n"
                               "The arrows, Enter and Esc always work in menus.");
    } else {
        text_add(&row->label, " %s", control_title((Control)(number - ROW_FIRST_CONTROL)));
        bindings_list(&row->value, bindings, (Control)(number - ROW_FIRST_CONTROL));
        text_add(&row->detail, "Keys: %s\n\n", row->value.data);
        text_cut(row->value.data, VALUE_COLUMNS);
        text_put(&row->detail, "Enter, and then a key, makes that the key for this.\n\n"
                               "Right, and then a key, adds that key to those it has.\n\n"
                               "A key that is in use for something else is refused.");
    }
}

/* The capture's subject is a Control; its cursor is 1 when the key is to be added to the others. */
static void capture_draw(App *app, Frame *frame, Canvas *canvas) {
    Rect inside = panel_draw(canvas, 52, 5, HUE_YELLOW, control_title((Control)frame->subject));
    inside.y++;
    canvas_put_centred(canvas, inside, HUE_WHITE, "Press the new key, or Enter to cancel.");
}

static void capture_key(App *app, Frame *frame, Key key) {
    const Control control = (Control)frame->subject;
    Bindings bindings = app->settings.bindings;
    Failure clash;
    if (!frame->cursor)
        memset(bindings.keys[control], 0, sizeof bindings.keys[control]);
    app_pop(app);
    if (key == PRESS_ENTER || (key == PRESS_ESCAPE && control != CONTROL_PAUSE))
        return;
    if (key == PRESS_UNKNOWN) {
        app_say(app, "Your terminal has no name for that key. Try another.");
        return;
    }
    if (!bindings_add(&bindings, control, key, &clash)) {
        app_say(app, "%s", clash.message);
        return;
    }
    app->settings.bindings = bindings;
    app_save_settings(app);
}

static void capture(App *app, int32_t row, bool adding) {
    static const Screen screen = {
        .draw = capture_draw, .key = capture_key, .takes = TAKES_ANY_KEY, .overlay = true};
    app_push(app, &screen, row - ROW_FIRST_CONTROL, 0)->cursor = adding;
}

static void use_preset(App *app, Preset preset) {
    app->settings.bindings = bindings_of_preset(preset);
    app_save_settings(app);
}

static void use_standard_keys(App *app) { use_preset(app, PRESET_STANDARD); }

static void cycle_preset(App *app, int32_t step) {
    const Preset preset = bindings_preset(&app->settings.bindings);
    if (preset == PRESET_COUNT)
        dialog_ask(app, "A preset replaces the keys that you have chosen yourself.",
                   (Answers){"Replace them with the standard keys", "Keep my keys",
                             use_standard_keys, NULL});
    else
        use_preset(app, (Preset)cycled((int32_t)preset, step, PRESET_COUNT));
}

static void adjust(App *app, Frame *frame, int32_t step) {
    if (frame->cursor == ROW_CLOCKS)
        app_toggle(app, &app->settings.shop_clocks);
    else if (frame->cursor == ROW_HINTS)
        app_toggle(app, &app->settings.hints);
    else if (frame->cursor == ROW_MOUSE)
        app_toggle(app, &app->settings.mouse);
    else if (frame->cursor == ROW_ANIMATION)
        app_toggle(app, &app->settings.animation);
    else if (frame->cursor == ROW_PRESET)
        cycle_preset(app, step);
    else if (step > 0)
        capture(app, frame->cursor, true);
}

static void choose(App *app, Frame *frame) {
    if (frame->cursor >= ROW_FIRST_CONTROL)
        capture(app, frame->cursor, false);
    else
        adjust(app, frame, 1);
}

static void heading(App *app, const Frame *frame, Text *title, Text *corner) {
    text_put(title, "SETTINGS");
}
static int32_t count(App *app, const Frame *frame) { return ROW_FIRST_CONTROL + CONTROL_COUNT; }

static void draw_preset(Canvas *canvas, Rect box, Preset preset) {
    const Bindings bindings = bindings_of_preset(preset);
    Rect inside = pane_draw(canvas, box, preset_titles[preset]);
    const bool wide = inside.width > NAME_SIZE + VALUE_COLUMNS / 2 + PANE_MARGINS;
    for (Control control = 0; control < CONTROL_COUNT && inside.height > 0; control++) {
        Text keys = TEXT_OF(LINE_SIZE);
        bindings_list(&keys, &bindings, control);
        Text name = TEXT_OF(LINE_SIZE);
        keycaps_name_control(&name, control, wide);
        pane_write_pair(canvas, &inside, HUE_GREY, name.data,
                        wide ? keys.data : bindings_label(&bindings, control).text);
    }
}

static void illustrate(App *app, const Frame *frame, Canvas *canvas, Rect area, Rect under) {
    const int32_t control = frame->cursor - ROW_FIRST_CONTROL;
    keycaps_draw(canvas, &area, &app->settings.bindings,
                 control < 0 ? CONTROL_COUNT : (Control)control);
    area.height = min32(area.height, CONTROL_COUNT + PANE_BORDERS);
    for (Preset preset = 0; preset < PRESET_COUNT && area.height > PANE_BORDERS; preset++)
        draw_preset(canvas, pane_column(area, (int32_t)preset, PRESET_COUNT), preset);
}

void settings_open(App *app) {
    static const Browser rows = {.hints = "Up/Down choose|Enter change|Esc back",
                                 .heading = heading,
                                 .count = count,
                                 .describe = describe,
                                 .choose = choose,
                                 .adjust = adjust,
                                 .illustrate = illustrate};
    static const Screen screen = BROWSER_SCREEN(rows);
    app_push(app, &screen, 0, 0);
}
