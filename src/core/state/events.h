/* Facts that the rules report as they run, in order, to a sink that the caller supplies. Wording is
 * the view's business. Each event names the one that caused it, so a kill can be traced through the
 * hit, the strike and the trigger to the command. */
#ifndef WAVEKEEP_CORE_EVENTS_H
#define WAVEKEEP_CORE_EVENTS_H

#include "core/base/zone.h"
#include "core/state/content.h"

/* Events are numbered from 1 as a sink takes them; 0 is none. */
typedef uint32_t EventNumber;

typedef struct {
    EventType type;
    int32_t seat; /* or NONE */
    int32_t uid;  /* of the enemy concerned, or 0 */
    Item item;    /* what it happened to, or with */
    Item by;      /* its source: the weapon, boon, status or enemy that brought it about */
    int32_t amount;
    Zone zone;      /* the cells that it covers; for a move, the line from where it started */
    int32_t health; /* of the enemy that a hit is about to land on */
    EventNumber number;
    EventNumber cause; /* the nearest one behind it that the sink took */
} Event;

/* A hit of 50 on a rat with 5 health takes 5. */
static inline int32_t event_health_taken(const Event *hit) {
    return min32(hit->amount, hit->health);
}

/* The owner fills in the first two and zeroes the rest. */
typedef struct EventSink {
    WordSet wanted; /* types; the others cost nothing */
    void (*take)(struct EventSink *sink, const Event *event);
    EventNumber latest, cause;
} EventSink;

#endif
