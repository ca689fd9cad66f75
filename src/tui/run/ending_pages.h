/* The pages of the victory and of the end of a run. ending.c has their words, menus and keys. */
#ifndef WAVEKEEP_TUI_ENDING_PAGES_H
#define WAVEKEEP_TUI_ENDING_PAGES_H

#include "tui/widgets.h"

typedef enum {
    ENDING_OVERVIEW,
    ENDING_DAMAGE,
    ENDING_HEALTH,
    ENDING_TURNS,
    ENDING_PAGES
} EndingPage;

/* What the two screens say differently. */
typedef struct {
    Hue hue;
    const char *title, *verdict, *reward;
    const MenuItem *items;
    int32_t item_count;
} Ending;

/* Nobody fights in the Labyrinth. */
static inline bool ending_has_page(const World *w, EndingPage page) {
    return w->game.mode == MODE_ARENA || page == ENDING_OVERVIEW || page == ENDING_TURNS;
}

/* All of the canvas but its last row. A click on a page's tab presses PRESS_OWN plus the page. */
void ending_page_draw(App *app, const Frame *frame, Canvas *canvas, const Ending *ending,
                      EndingPage page);

#endif
