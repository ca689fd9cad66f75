/* The real screen on the live content, with tests/watched/watcher.c looking for cut-off text. */
#ifndef WAVEKEEP_TESTS_WATCH_H
#define WAVEKEEP_TESTS_WATCH_H

#include "support/terminal.h"

typedef struct {
    int columns, rows;
} WindowSize;

enum { WATCHED_SIZE_COUNT = 3 };
extern const WindowSize watched_sizes[WATCHED_SIZE_COUNT];

/* Starts the watched program in a UTF-8 locale, and waits for its first frame. From then on it is
 * the `wavekeep` of this test. */
FORMAT_LIKE(2, 3) Terminal *watch_start(WindowSize size, const char *arguments, ...);

/* Types one key so many times, and waits for a frame after each. */
void watch_press(Terminal *terminal, const char *key, int times);

void watch_resize(Terminal *terminal, WindowSize size);

/* All that has been cut off in this test, a line for each; and how many Screens have been shown. */
const char *watch_cuts(void);
int watch_screens_shown(void);

#endif
