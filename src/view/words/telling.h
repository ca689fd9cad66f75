/* The sentence for each type of event, with its colour and how much it matters. */
#ifndef WAVEKEEP_VIEW_TELLING_H
#define WAVEKEEP_VIEW_TELLING_H

#include "core/state/world.h"
#include "text/text.h"

enum { NOTE_SIZE = BLURB_SIZE };

/* With little room, the heavier notes are the ones to show. */
typedef enum { WEIGHT_DETAIL, WEIGHT_ROUTINE, WEIGHT_NOTABLE, WEIGHT_HEADLINE } Weight;

typedef struct {
    char text[NOTE_SIZE];
    EventType type; /* of what it tells */
    Hue hue;
    Weight weight;
} Note;

/* A run of like events, and the sentence being made of it. */
typedef struct {
    const World *w;
    Event event; /* one of them, with the sum of their amounts where amounts add up */
    int32_t count;
    bool crossfire;
    int32_t viewer;
    Text *text; /* set by telling_note() */
} Telling;

bool telling_has_words(EventType type);

/* Whether like events of the type are told as one, with the sum of their amounts. */
bool telling_adds_up(EventType type);

/* The sentence for events of a type that has words. False if there is nothing to say of these. */
bool telling_note(Telling telling, Note *note);

/* What the wave, boss, lure or trophy that the events bring does. False if that needs no note. */
bool telling_rule(const Telling *t, Note *note);

#endif
