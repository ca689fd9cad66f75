/* The lines under the board: what just happened, and then what the player should know now. */
#ifndef WAVEKEEP_TUI_LOG_H
#define WAVEKEEP_TUI_LOG_H

#include "tui/run/run.h"

/* The story alone, leaving out its lighter notes if need be. A stale one is dimmed. */
void log_draw_story(const Story *story, bool stale, Canvas *canvas, Rect area);

void log_draw(App *app, const RunView *view, Canvas *canvas, Rect area);

#endif
