/* Where the command line enters the terminal game. Each is an AppBegin that takes a Launch. */
#ifndef WAVEKEEP_TUI_START_H
#define WAVEKEEP_TUI_START_H

#include "tui/app.h"

AppBegin start_at_home;
AppBegin start_in_run;

#endif
