/* The pieces that every screen is made of. */
#ifndef WAVEKEEP_TUI_WIDGETS_H
#define WAVEKEEP_TUI_WIDGETS_H

#include "tui/app.h"

/* Draws a title bar and a line of key hints, and returns the space between them. A message from
 * app_say() takes the place of the hints. */
Rect page_draw(App *app, Canvas *canvas, const char *title, const char *corner, const char *hints);

/* `hints` is like "Enter choose|Esc back": each part's first word is a key, and can be clicked.
 * Parts that do not fit are left out, from the one before last backwards. */
void hints_draw(App *app, Canvas *canvas, Rect row, const char *hints);
void hints_add(Text *hints, const char *key, const char *action);

/* Dims what has been drawn, and puts a box with a title over the middle. Returns its inside. */
Rect panel_draw(Canvas *canvas, int32_t width, int32_t height, Style style, const char *title);

/* Moves a cursor over `count` rows by the up, down and paging keys. False for any other key. */
bool cursor_move(const App *app, int32_t *cursor, int32_t count, Key key);

enum { WHEEL_ROWS = 3 }; /* of text, for each notch */

/* `value` moved by `step` round a ring of `count`. */
static inline int32_t cycled(int32_t value, int32_t step, int32_t count) {
    return (value + step + count) % count;
}

/* Types a key at the end of a line, or rubs one out. False if it does neither. */
bool line_edit(char *line, size_t size, Key key);

/* As much of the end of a line as fits, with the terminal's cursor after it. */
void line_draw(Canvas *canvas, Rect row, Style style, const char *line);

/* One row of a list: a label, cut to leave room for the value on its right. The chosen row is
 * marked, and takes the terminal's cursor. */
void list_row_draw(Canvas *canvas, Rect row, Style style, bool chosen, const char *label,
                   const char *value);

/* One line of a short menu. */
typedef struct {
    const char *label;
    void (*run)(App *app);
} MenuItem;

void menu_draw(App *app, const Frame *frame, Canvas *canvas, Rect area, const MenuItem *items,
               int32_t count);
void menu_key(App *app, Frame *frame, Key key, const MenuItem *items, int32_t count);

#endif
