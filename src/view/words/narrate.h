/* Events as short sentences. Like events are merged, so three dead rats are one sentence. */
#ifndef WAVEKEEP_VIEW_NARRATE_H
#define WAVEKEEP_VIEW_NARRATE_H

#include "core/state/world.h"
#include "text/text.h"
#include "view/event_log.h"

enum { NOTE_SIZE = BLURB_SIZE, MAX_NOTES = 48 };

/* With little room, the heavier notes are the ones to show. */
typedef enum { WEIGHT_DETAIL, WEIGHT_ROUTINE, WEIGHT_NOTABLE, WEIGHT_HEADLINE } Weight;

typedef struct {
    char text[NOTE_SIZE];
    EventType type; /* of what it tells */
    Hue hue;
    Weight weight;
} Note;

typedef struct {
    int32_t count;
    Note notes[MAX_NOTES];
} Story;

/* As told to `viewer`, who is "you". A long story keeps its end. */
void narrate(Story *story, const World *w, const Events *events, int32_t viewer);

/* The same for a few rows of a screen: it leaves out the events before number `first`, and sums up
 * a turn of many blows in one sentence. */
void narrate_briefly(Story *story, const World *w, const Events *events, int32_t first,
                     int32_t viewer);

/* How a seat's run stands or ended: "killed by a goblin", "retired victorious". */
void narrate_ending(Text *text, const World *w, const Seat *seat);

#endif
