#include "tui/widgets.h"

#include <string.h>

enum { HINT_GAP = 2, PAGE_JUMP = 10 };

static void copy_until(char *buffer, size_t size, const char *words, const char *stops) {
    Text text = text_over(buffer, size);
    text_add(&text, "%.*s", (int)strcspn(words, stops), words);
}

static int32_t draw_hint(App *app, Canvas *canvas, Pos at, const char *hint) {
    Figure key;
    copy_until(key.text, sizeof key.text, hint, " ");
    const int32_t end = canvas_put(canvas, at.x, at.y, HUE_GREY, hint);
    canvas_put(canvas, at.x, at.y, HUE_CYAN, key.text);
    app_hotspot(app, (Hotspot){{at.x, at.y, end - at.x, 1},
                               NONE,
                               strcmp(key.text, "Enter") == 0 ? PRESS_ENTER : key_named(key.text),
                               true});
    return end + HINT_GAP;
}

void hints_add(Text *hints, const char *key, const char *action) {
    text_separate(hints, "|");
    text_put(hints, key);
    text_put(hints, " ");
    text_put(hints, action);
}

void hints_draw(App *app, Canvas *canvas, Rect row, const char *hints) {
    const char *bar = strrchr(hints, '|');
    const char *last = bar ? bar + 1 : hints;
    const int32_t limit = row.x + row.width - utf8_width(last) - HINT_GAP;
    Pos at = {row.x + 1, row.y};
    for (; hints < last; hints += strcspn(hints, "|") + 1) {
        char hint[LEAST_COLUMNS];
        copy_until(hint, sizeof hint, hints, "|");
        if (at.x + utf8_width(hint) <= limit)
            at.x = draw_hint(app, canvas, at, hint);
    }
    draw_hint(app, canvas, at, last);
}

Rect page_draw(App *app, Canvas *canvas, const char *title, const char *corner, const char *hints) {
    const Rect page = canvas_whole(canvas);
    const Rect bar = {page.x, page.y, page.width, 1};
    const Rect foot = {page.x, page.y + page.height - 1, page.width, 1};
    canvas_fill(canvas, bar, ' ', HUE_PLAIN | ON_SLATE);
    canvas_put(canvas, bar.x + 1, bar.y, HUE_WHITE | BOLD | ON_SLATE, title);
    canvas_put_right(canvas, rect_inset(bar, 1, 0), HUE_YELLOW | ON_SLATE, corner);
    app->message_drawn = true;
    if (app->message[0])
        canvas_put_left(canvas, rect_inset(foot, 1, 0), HUE_ORANGE | BOLD, app->message);
    else
        hints_draw(app, canvas, foot, hints);
    return rect_inset(page, 1, 1);
}

Rect panel_draw(Canvas *canvas, int32_t width, int32_t height, Style style, const char *title) {
    const Rect box = canvas_centre(canvas, width, height);
    Text padded = TEXT_OF(LEAST_COLUMNS);
    text_add(&padded, " %s ", title);
    canvas_dim(canvas);
    canvas_fill(canvas, rect_inset(box, -1, 0), ' ', HUE_PLAIN);
    canvas_box(canvas, box, style, false);
    if (title[0])
        canvas_put_centred(canvas, box, style | BOLD | INVERSE, padded.data);
    return rect_inset(box, 2, 1);
}

bool cursor_move(const App *app, int32_t *cursor, int32_t count, Key key) {
    const int32_t step = app_direction(app, key).y;
    if (count == 0)
        return false;
    if (step)
        *cursor = cycled(*cursor, step, count);
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        *cursor = clamp32(*cursor + (key == PRESS_PAGE_UP ? -PAGE_JUMP : PAGE_JUMP), 0, count - 1);
    else if (key == PRESS_HOME || key == PRESS_END)
        *cursor = key == PRESS_HOME ? 0 : count - 1;
    else
        return false;
    return true;
}

void list_row_draw(Canvas *canvas, Rect row, Style style, bool chosen, const char *label,
                   const char *value) {
    const int32_t taken = value[0] ? utf8_width(value) + 2 : 0;
    style = chosen ? HUE_CYAN | INVERSE : style;
    canvas_fill(canvas, row, ' ', style);
    canvas_put_left(canvas, (Rect){row.x + 2, row.y, row.width - 2 - taken, 1}, style, label);
    canvas_put_right(canvas, rect_inset(row, 1, 0), style, value);
    if (chosen) {
        canvas_set(canvas, row.x, row.y, '>', style);
        canvas_point(canvas, row.x, row.y);
    }
}

void menu_draw(App *app, const Frame *frame, Canvas *canvas, Rect area, const MenuItem *items,
               int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const Rect row = {area.x, area.y + i, area.width, 1};
        list_row_draw(canvas, row, HUE_PLAIN, i == frame->cursor, items[i].label, "");
        app_hotspot(app, (Hotspot){row, i, PRESS_ENTER, true});
    }
}

void menu_key(App *app, Frame *frame, Key key, const MenuItem *items, int32_t count) {
    if (!cursor_move(app, &frame->cursor, count, key) && key == PRESS_ENTER &&
        frame->cursor < count)
        items[frame->cursor].run(app);
}

static void rub_out(char *line) {
    char *last = line;
    for (char *at = line; *at; at += utf8_read(at).bytes)
        last = at;
    *last = '\0';
}

bool line_edit(char *line, size_t size, Key key) {
    Text text = text_continue(line, size);
    if (key == PRESS_BACKSPACE)
        rub_out(line);
    else if (key_is_character(key))
        text_put(&text, utf8_spell((uint32_t)key).text);
    return key == PRESS_BACKSPACE || key_is_character(key);
}

/* The underscore is for a theme whose cursor is as dark as the paper. */
void line_draw(Canvas *canvas, Rect row, Style style, const char *line) {
    const int32_t end = canvas_put(canvas, row.x, row.y, style, utf8_tail(line, row.width - 1));
    canvas_set(canvas, end, row.y, '_', style);
    canvas_point(canvas, end, row.y);
    canvas->caret = true;
}
