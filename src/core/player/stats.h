/* A stat is (base + flat bonuses) x every multiplier, derived afresh from its sources. */
#ifndef WAVEKEEP_CORE_STATS_H
#define WAVEKEEP_CORE_STATS_H

#include "core/state/world.h"

/* Call after any source changes. A rise in max health heals by as much. */
void stats_rebuild(const World *w, Seat *seat);

int32_t stats_carried_weight(const World *w, const Seat *seat);

/* What carried weight multiplies speed by. */
int32_t stats_weight_ratio(const World *w, const Seat *seat);

/* `damage` as raised or lowered by the seat's attack. */
int32_t stats_with_attack(const World *w, const Seat *seat, int32_t damage);

/* A stat counted in seconds, as turns. */
static inline int32_t stats_turns(const Seat *seat, Stat stat) {
    return seat_stat(seat, stat) * TURNS_PER_SECOND;
}

static inline int32_t stats_full_stamina(const Seat *seat) {
    return capped_product(seat_stat(seat, STAT_MAX_STAMINA), UNIT);
}

#endif
