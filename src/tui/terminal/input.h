/* Bytes from the terminal as keys and clicks. */
#ifndef WAVEKEEP_TUI_INPUT_H
#define WAVEKEEP_TUI_INPUT_H

#include "core/base/geometry.h"
#include "view/keys.h"

typedef struct {
    Key key; /* PRESS_NOTHING for something that means nothing here */
    Pos at;  /* of a click, in the window */
} Press;

/* Call once ncurses is up. */
void input_start(void);

/* False when nothing more has been typed. It never waits for a key. */
bool input_next(Press *press);

/* Whether the other end of the terminal has gone. */
bool input_hung_up(void);

#endif
