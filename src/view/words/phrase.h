/* Wording is kept in tables of phrases with named blanks: "heal {n}", "stun {whom} for {time}". */
#ifndef WAVEKEEP_VIEW_PHRASE_H
#define WAVEKEEP_VIEW_PHRASE_H

#include "core/state/content.h"
#include "text/text.h"

/* As a Figure, but with room for a row's name in any script. */
typedef struct {
    char text[NAME_SIZE];
} Name;

typedef struct {
    const char *name;
    const char *words;
} Blank;

/* `blanks` ends with one that has no name. A blank that it lacks is left as it stands. */
void phrase_put(Text *text, const char *phrase, const Blank *blanks);

/* "Mines" is, and "Blunderbuss" and "Aegis" are not. */
bool phrase_is_plural(const char *name);

/* The regular plural: foxes, thieves, harpies and wraiths. */
void phrase_put_plural(Text *text, const char *name);

/* "Empty Crown", of "The Empty Crown", for a sentence that has its own "the". */
const char *phrase_without_the(const char *name);

/* A name as it stands before a noun: "pet", of "pets". */
Name phrase_singular(const char *name);

/* "a" or "an". */
const char *phrase_article(const char *word);

/* Writes things that are worded much alike as one, with their common start and end said once:
 * "each wound" and "each block" make "each wound or block". */
void phrase_put_alternatives(Text *text, const char *const *phrases, int32_t count);

#endif
