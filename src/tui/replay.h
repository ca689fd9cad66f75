/* The replay viewer. */
#ifndef WAVEKEEP_TUI_REPLAY_H
#define WAVEKEEP_TUI_REPLAY_H

#include "tui/app.h"

/* Opens it on a file, whose path is the argument. */
AppBegin replay_watch;

/* The same, as one seat saw it. With a `turn` that is not NONE, it starts there, paused. */
bool replay_watch_from(App *app, const char *path, int32_t seat, int32_t turn, Failure *failure);

/* Opens it on a scoreboard's entry. */
bool replay_watch_entry(App *app, const char *bytes, size_t size);

#endif
