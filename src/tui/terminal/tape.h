/* A terminal that is only a file: canvases in, and out come the bytes that would show them. */
#ifndef WAVEKEEP_TUI_TAPE_H
#define WAVEKEEP_TUI_TAPE_H

#include "view/screen/canvas.h"

/* Its sequences are the few that every player of recordings knows. */
#define TAPE_TERMINAL "screen-256color"

typedef struct Tape Tape;

/* It is 80x24, unless COLUMNS and LINES say that it is larger. */
Tape *tape_open(Failure *failure);
void tape_close(Tape *tape);

/* The canvas to draw the next frame on, cleared. */
Canvas *tape_canvas(Tape *tape);

/* What changes the last frame into this one. It lasts until the next call; NULL is a failure. */
const char *tape_take(Tape *tape, Failure *failure);

/* The same for what leaves a terminal as a shell expects it. No frame can follow. */
const char *tape_finish(Tape *tape, Failure *failure);

#endif
