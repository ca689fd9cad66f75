/* Finds the known word that a mistyped one most likely meant. */
#ifndef WAVEKEEP_TEXT_SUGGEST_H
#define WAVEKEEP_TEXT_SUGGEST_H

#include "text/text.h"

typedef struct {
    const char *typed;
    const char *nearest; /* NULL until a word that is near enough has been offered */
    int32_t slips;       /* a word is taken only if it differs by fewer letters than this */
} Suggestion;

Suggestion suggest_for(const char *typed);

/* `word` must last as long as the suggestion. */
void suggest_offer(Suggestion *suggestion, const char *word);

/* Offers each of a NULL-ended list. */
Suggestion suggest_among(const char *typed, const char *const *words);

typedef struct {
    char text[64];
} Hint;

/* `; did you mean "sword"?`, or nothing. */
Hint suggest_hint(const Suggestion *suggestion);

#endif
