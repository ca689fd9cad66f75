/* A picture of the keyboard with the use of each key, for the help and the settings. */
#include "tui/menus/menus.h"
#include "tui/pane.h"

enum { KEYS_ACROSS = 10, KEY_ROWS = 4, WIDE_KEY = 12 /* columns that hold a control's title */ };

static const char *const layout[KEY_ROWS] = {"1234567890", "qwertyuiop",
                                             "asdfghjkl:", "zxcvbnm,.?"};

void keycaps_name_control(Text *text, Control control, bool wide) {
    if (wide)
        text_put(text, control_title(control));
    else if (control_is_direction(control))
        text_put_capitals(text, dir_names[control]);
    else
        text_put(text, control_names[control]);
}

static void draw_key(Canvas *canvas, Rect cap, char letter, Control control, bool lit) {
    const Style ink = control == CONTROL_COUNT  ? HUE_GREY
                      : control <= CONTROL_WAIT ? HUE_GREEN
                                                : HUE_YELLOW;
    const Style paper = lit ? INVERSE : ON_SLATE;
    Text name = TEXT_OF(LINE_SIZE);
    canvas_fill(canvas, pane_cut_bottom(&cap, 1), GLYPH(0x2580, '-'), INK_DARK);
    canvas_fill(canvas, cap, ' ', ink | paper);
    canvas_put_centred(canvas, pane_cut_top(&cap, 1), ink | paper | BOLD, (char[]){letter, '\0'});
    if (control != CONTROL_COUNT)
        keycaps_name_control(&name, control, cap.height > 1);
    for (const char *words = name.data; *words && cap.height > 0;) {
        const int32_t length = text_line_length(words, cap.width);
        const Rect row = pane_cut_top(&cap, 1);
        canvas_print(canvas, row.x + (row.width - length) / 2, row.y, ink | paper, "%.*s", length,
                     words);
        words = text_after_line(words, length);
    }
}

void keycaps_draw(Canvas *canvas, Rect *area, const Bindings *bindings, Control lit) {
    const int32_t rows = area->width / KEYS_ACROSS >= WIDE_KEY ? 4 : 3;
    for (int32_t y = 0; y < KEY_ROWS && area->height >= rows; y++) {
        const Rect line = pane_cut_top(area, rows);
        for (int32_t x = 0; x < KEYS_ACROSS; x++) {
            const Control control = bindings_control(bindings, layout[y][x]);
            Rect cap = pane_column(line, x, KEYS_ACROSS);
            pane_cut_left(&cap, 1);
            draw_key(canvas, cap, layout[y][x], control, control == lit && lit != CONTROL_COUNT);
        }
    }
}
