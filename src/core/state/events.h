/* Facts that the rules report as they run. Wording is the view's business. */
#ifndef WAVEKEEP_CORE_EVENTS_H
#define WAVEKEEP_CORE_EVENTS_H

#include "core/base/zone.h"
#include "core/state/content.h"

enum { MAX_EVENTS = 256, MAX_STRIKES = 96 };

typedef struct {
    EventType type;
    int32_t seat; /* or NONE */
    int32_t uid;  /* of the enemy concerned, or 0 */
    Item item;    /* what it happened to, or with */
    Item by;      /* for hits and kills, what dealt them */
    int32_t amount;
    Pos at;
} Event;

/* An attack that went off, for the screen to show. */
typedef struct {
    Zone zone;
    Hue hue;
    bool hostile;
} Strike;

/* Keeps the latest MAX_EVENTS, and the strikes of the latest command. */
typedef struct {
    int64_t total;
    int64_t earlier; /* how many came before the latest command */
    Event ring[MAX_EVENTS];
    int32_t strike_count;
    Strike strikes[MAX_STRIKES];
} Events;

static inline void events_clear(Events *events) {
    events->total = events->earlier = 0;
    events->strike_count = 0;
}

static inline void events_begin_command(Events *events) {
    events->earlier = events->total;
    events->strike_count = 0;
}

static inline void events_add(Events *events, Event event) {
    events->ring[(uint64_t)events->total++ % MAX_EVENTS] = event;
}

static inline int32_t events_kept(const Events *events) {
    return clamp32(events->total, 0, MAX_EVENTS);
}

/* The number of the first event of the latest command. */
static inline int32_t events_first_fresh(const Events *events) {
    return events_kept(events) - clamp32(events->total - events->earlier, 0, MAX_EVENTS);
}

/* The oldest kept event is number 0. */
static inline const Event *events_at(const Events *events, int32_t number) {
    return &events->ring[(events->total - events_kept(events) + number) % MAX_EVENTS];
}

#endif
