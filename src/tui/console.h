/* A command line over the game that takes any script command, and remembers the last ones. */
#ifndef WAVEKEEP_TUI_CONSOLE_H
#define WAVEKEEP_TUI_CONSOLE_H

#include "tui/app.h"

void console_open(App *app);

/* Types a key at the end of a line, or rubs one out. False if it does neither. */
bool console_edit(char *line, size_t size, Key key);

#endif
