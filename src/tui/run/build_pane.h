/* A column with a seat's weapons, archetypes, figures and boons, for large pages that offer more.
 */
#ifndef WAVEKEEP_TUI_BUILD_PANE_H
#define WAVEKEEP_TUI_BUILD_PANE_H

#include "tui/app.h"

/* Takes its column from the right of `area`, if the page is large enough. */
void build_pane_draw(App *app, Canvas *canvas, Rect *area);

#endif
