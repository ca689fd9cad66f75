/* A turn's events as a story. Like events are merged, so three dead rats are one sentence. */
#ifndef WAVEKEEP_VIEW_NARRATE_H
#define WAVEKEEP_VIEW_NARRATE_H

#include "core/state/world.h"
#include "text/text.h"
#include "view/event_log.h"
#include "view/words/telling.h"

enum { MAX_NOTES = 48 };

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
