/* The usual menu: a list on the left, and the chosen row explained on the right. A large page has a
 * card for each row there, or else what the screen has to show of the chosen one. */
#ifndef WAVEKEEP_TUI_BROWSER_H
#define WAVEKEEP_TUI_BROWSER_H

#include "tui/gallery.h"
#include "tui/widgets.h"

typedef struct Browser {
    const char *hints;
    void (*heading)(App *app, const Frame *frame, Text *title, Text *corner);
    int32_t (*count)(App *app, const Frame *frame);
    void (*describe)(App *app, const Frame *frame, int32_t number, Row *row);
    /* These act on the row under the cursor, and may be NULL. */
    void (*choose)(App *app, Frame *frame);
    void (*adjust)(App *app, Frame *frame, int32_t step);
    /* Fills the rest of a large page, beside the list and under it. NULL for cards, of which there
     * are at most MAX_ROWS + 1. */
    void (*illustrate)(App *app, const Frame *frame, Canvas *canvas, Rect beside, Rect under);
} Browser;

void browser_draw(App *app, Frame *frame, Canvas *canvas);
void browser_key(App *app, Frame *frame, Key key);
void browser_wheel(App *app, Frame *frame, int32_t step);

#define BROWSER_SCREEN(rows)                                                                       \
    { .draw = browser_draw, .key = browser_key, .wheel = browser_wheel, .browser = &(rows) }

#endif
