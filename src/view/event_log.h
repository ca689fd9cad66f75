/* The sink that front ends give the core. It keeps the latest events that are worth telling, and
 * the attacks of the latest command, for the screen to show. What must be exact counts for itself.
 */
#ifndef WAVEKEEP_VIEW_EVENT_LOG_H
#define WAVEKEEP_VIEW_EVENT_LOG_H

#include "core/state/events.h"
#include "core/state/game.h"

enum { MAX_EVENTS = 256, MAX_STRIKES = 96 };

/* What a seat has won, counted as it happens, since a horde's deaths overflow the ring. */
typedef struct {
    int32_t kills, gold;
} Spoils;

typedef struct {
    EventSink sink;
    int64_t total;
    int64_t earlier; /* how many came before the latest command */
    Event ring[MAX_EVENTS];
    bool crossfire[MAX_EVENTS];    /* for each in the ring: it is a marked attack's hit or kill */
    EventNumber landing, last_hit; /* the latest such attack, and its latest hit */
    Spoils spoils[MAX_SEATS];
    Spoils fresh_spoils[MAX_SEATS]; /* of the latest command alone */
    int32_t strike_count;
    Event strikes[MAX_STRIKES]; /* of the types strike, land, aid and dash */
} Events;

/* Empties it, and returns the sink that fills it. */
EventSink *events_open(Events *events);

static inline void events_clear(Events *events) {
    events->total = events->earlier = 0;
    events->strike_count = 0;
    for (int32_t i = 0; i < MAX_SEATS; i++)
        events->spoils[i] = events->fresh_spoils[i] = (Spoils){0};
}

/* For when only the latest command is to be told. */
static inline void events_drop_earlier_spoils(Events *events) {
    for (int32_t i = 0; i < MAX_SEATS; i++)
        events->spoils[i] = events->fresh_spoils[i];
}

static inline int32_t events_kept(const Events *events) {
    return clamp32(events->total, 0, MAX_EVENTS);
}

/* The number of the first event of the latest command. */
static inline int32_t events_first_fresh(const Events *events) {
    return events_kept(events) - clamp32(events->total - events->earlier, 0, MAX_EVENTS);
}

/* The oldest kept event is number 0. */
static inline int64_t events_place(const Events *events, int32_t number) {
    return (events->total - events_kept(events) + number) % MAX_EVENTS;
}

static inline const Event *events_at(const Events *events, int32_t number) {
    return &events->ring[events_place(events, number)];
}

#endif
