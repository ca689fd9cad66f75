/* What the bytes from an ANSI terminal mean. Terminals disagree with their terminfo entries, and
 * often claim to be one another, so the keys of them all are understood whatever TERM says. A
 * sequence that means nothing here is still read to its end, so that its letters are not keys. */
#ifndef WAVEKEEP_TUI_SEQUENCES_H
#define WAVEKEEP_TUI_SEQUENCES_H

#include "core/base/geometry.h"
#include "text/keys.h"

enum { ESCAPE = 0x1b };

typedef struct {
    Key key;
    Pos at;      /* of a click, in the window */
    bool pasted; /* it is part of a paste, and no finger pressed it */
} Press;

/* Reads the first press in `bytes`, which has a NUL after its `length`, and returns how many it
 * took. That is 0 if they may be the start of something longer, unless they are `all` there is. */
int32_t sequence_read(const char *bytes, int32_t length, bool all, Press *press);

#endif
