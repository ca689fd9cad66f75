/* A replay as an asciicast, version 2: a line of JSON that gives the size, and then a line with the
 * time and the bytes of each frame. A marker starts each wave and each boss's fight. */
#ifndef WAVEKEEP_TUI_CAST_H
#define WAVEKEEP_TUI_CAST_H

#include "play/replay.h"

/* Plays the replay to its end. `path` is written whole, or left as it was. */
bool cast_write(Replay *replay, const char *path, bool animated, Failure *failure);

#endif
