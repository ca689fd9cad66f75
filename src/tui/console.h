/* A command line over the game that takes any script command, and remembers the last ones. */
#ifndef WAVEKEEP_TUI_CONSOLE_H
#define WAVEKEEP_TUI_CONSOLE_H

#include "tui/app.h"

void console_open(App *app);

#endif
