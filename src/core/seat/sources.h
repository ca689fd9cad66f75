/* A source is anything that gives a seat effects: the run's map, difficulty and kind of wave, and
 * the seat's character, weapons and holdings. They are numbered in that order. */
#ifndef WAVEKEEP_CORE_SOURCES_H
#define WAVEKEEP_CORE_SOURCES_H

#include "core/state/world.h"

typedef struct {
    Item item;
    const Effects *effects;
    int32_t stacks; /* how many times over its effects count */
    int32_t level;
    int32_t count; /* what its effects have counted */
} Source;

static inline int32_t sources_count(const Seat *seat) {
    return FIXED_SOURCES + seat->weapon_count + seat->holding_count;
}

Source sources_at(const World *w, const Seat *seat, int32_t number);
Counters *sources_counters(Seat *seat, int32_t number);

#endif
