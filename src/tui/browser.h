/* The usual menu: a list on the left, and the chosen row explained on the right. */
#ifndef WAVEKEEP_TUI_BROWSER_H
#define WAVEKEEP_TUI_BROWSER_H

#include "tui/widgets.h"

typedef struct {
    Text label, value;
    Text detail; /* shown only for the chosen row */
    Style style;
    bool chosen;
} Row;

typedef struct Browser {
    const char *hints;
    void (*heading)(App *app, const Frame *frame, Text *title, Text *corner);
    int32_t (*count)(App *app, const Frame *frame);
    void (*describe)(App *app, const Frame *frame, int32_t number, Row *row);
    /* These act on the row under the cursor, and may be NULL. */
    void (*choose)(App *app, Frame *frame);
    void (*adjust)(App *app, Frame *frame, int32_t step);
} Browser;

void browser_draw(App *app, Frame *frame, Canvas *canvas);
void browser_key(App *app, Frame *frame, Key key);
void browser_wheel(App *app, Frame *frame, int32_t step);

#define BROWSER_SCREEN(rows)                                                                       \
    { .draw = browser_draw, .key = browser_key, .wheel = browser_wheel, .browser = &(rows) }

#endif
