/* Wording is kept in tables of phrases with named blanks: "heal {n}", "stun {whom} for {time}". */
#ifndef WAVEKEEP_VIEW_PHRASE_H
#define WAVEKEEP_VIEW_PHRASE_H

#include "text/text.h"

typedef struct {
    const char *name;
    const char *words;
} Blank;

/* `blanks` ends with one that has no name. A blank that it lacks is left as it stands. */
void phrase_put(Text *text, const char *phrase, const Blank *blanks);

#endif
