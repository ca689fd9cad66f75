#include "view/event_log.h"

#define ONLY_DRAWN (WORD_BIT(EVENT_STRIKE) | WORD_BIT(EVENT_LAND) | WORD_BIT(EVENT_AID))
#define UNWANTED (WORD_BIT(EVENT_MOVE) | WORD_BIT(EVENT_TRIGGER) | WORD_BIT(EVENT_STATUS))

static void count_spoils(Spoils *spoils, const Event *event) {
    if (event->type == EVENT_KILL)
        spoils->kills = capped_sum(spoils->kills, 1);
    else if (event->type == EVENT_GOLD)
        spoils->gold = capped_sum(spoils->gold, event->amount);
}

static void keep(Events *events, const Event *event) {
    const uint64_t place = (uint64_t)events->total++ % MAX_EVENTS;
    const bool hit = event->type == EVENT_HIT && event->cause == events->landing;
    const bool kill = event->type == EVENT_KILL && event->cause == events->last_hit;
    events->ring[place] = *event;
    events->crossfire[place] = event->cause != 0 && (hit || kill);
    if (events->crossfire[place] && hit)
        events->last_hit = event->number;
}

static void take(EventSink *sink, const Event *event) {
    Events *events = (Events *)sink;
    if (event->type == EVENT_COMMAND) {
        events->earlier = events->total;
        events->strike_count = 0;
        for (int32_t i = 0; i < MAX_SEATS; i++)
            events->fresh_spoils[i] = (Spoils){0};
        return;
    }
    if (event->seat != NONE) {
        count_spoils(&events->spoils[event->seat], event);
        count_spoils(&events->fresh_spoils[event->seat], event);
    }
    if (word_in(ONLY_DRAWN | WORD_BIT(EVENT_DASH), event->type) &&
        events->strike_count < MAX_STRIKES)
        events->strikes[events->strike_count++] = *event;
    if (event->type == EVENT_LAND)
        events->landing = event->number;
    if (!word_in(ONLY_DRAWN, event->type))
        keep(events, event);
}

EventSink *events_open(Events *events) {
    events_clear(events);
    events->landing = events->last_hit = 0;
    events->sink = (EventSink){.wanted = ~UNWANTED, .take = take};
    return &events->sink;
}
