/* Whether the terminal keeps up with what it is sent. The kernel cannot tell over SSH, whose server
 * takes all that is written at once. So the terminal is asked for its status now and then, and its
 * answer, which comes after everything sent before, is timed. */
#ifndef WAVEKEEP_TUI_LAG_H
#define WAVEKEEP_TUI_LAG_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool asking;      /* an answer is awaited */
    bool answers;     /* this terminal has given one */
    int64_t asked_at; /* by steady_ms() */
    int64_t took;     /* the latest answer */
} Lag;

/* Does nothing while an answer is awaited. */
void lag_ask(Lag *lag);
void lag_take_answer(Lag *lag);

bool lag_is_behind(const Lag *lag);

/* Waits a little for an answer on its way, which would otherwise be typed into the shell. */
void lag_settle(const Lag *lag);

#endif
