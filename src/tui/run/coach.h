/* A newcomer's hints. Each stays only until the player has done what it teaches, and the
 * arena's all go after two runs. */
#ifndef WAVEKEEP_TUI_COACH_H
#define WAVEKEEP_TUI_COACH_H

#include "tui/app.h"

/* Adds the hint that is due, if any is. */
void coach_advise(App *app, Text *text);

#endif
