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

/* One line of a short menu. */
typedef struct {
    const char *label;
    void (*run)(App *app);
} MenuItem;

void menu_draw(App *app, const Frame *frame, Canvas *canvas, Rect area, const MenuItem *items,
               int32_t count);
void menu_key(App *app, Frame *frame, Key key, const MenuItem *items, int32_t count);

#endif
