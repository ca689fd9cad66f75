/* The stage on which turns are played, in a fight or a maze. */
#ifndef WAVEKEEP_TUI_ARENA_H
#define WAVEKEEP_TUI_ARENA_H

#include "tui/run/run.h"

void arena_draw(App *app, Frame *frame, Canvas *canvas);

/* The board and its surroundings, which the victory and the end are drawn over. */
Layout arena_draw_scene(App *app, RunView *view, Canvas *canvas);

#endif
