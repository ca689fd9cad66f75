/* The player's own way out of the game. */
#ifndef WAVEKEEP_TUI_QUIT_H
#define WAVEKEEP_TUI_QUIT_H

#include "tui/app.h"

/* Saves and quits. If progress cannot be written, it asks first, since quitting would lose it. */
void quit_once_saved(App *app);

#endif
