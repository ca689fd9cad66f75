/* A stat is (base + flat bonuses) x every multiplier, derived afresh from its sources. */
#ifndef WAVEKEEP_CORE_STATS_H
#define WAVEKEEP_CORE_STATS_H

#include "core/state/world.h"

enum { MOST_ATTACKS = 10 }; /* of one weapon in one turn */

/* Call after any source changes. A rise in max health heals by as much. */
void stats_rebuild(const World *w, Seat *seat);

/* The slower half of stats_refresh(). */
void stats_follow_shifts(const World *w, Seat *seat);

/* Call after each step of a turn, for the modifiers that have a condition or a scale. */
static inline void stats_refresh(const World *w, Seat *seat) {
    if (seat->derived.shifting)
        stats_follow_shifts(w, seat);
}

/* The seat without its potions, upgrades and whatever else holds only for now. */
void stats_copy_lasting(Seat *copy, const World *w, const Seat *seat);

static inline const Attack *weapon_attack(const World *w, const Weapon *weapon) {
    return weapon_at_level(content_weapon(w->content, weapon->def), weapon->level);
}

/* Any weapon in this seat's hands. Those that it carries are in seat->derived.weapons. */
WeaponFigures stats_of_weapon(const World *w, const Seat *seat, int32_t weapon, int32_t level);

int32_t stats_carried_weight(const World *w, const Seat *seat);

/* What carried weight multiplies speed by. */
int32_t stats_weight_ratio(const World *w, const Seat *seat);

/* `damage` as raised or lowered by the seat's attack. */
static inline int32_t stats_with_attack(const World *w, const Seat *seat, int32_t damage) {
    const int32_t base = max32(1, world_rules(w)->stats[STAT_ATTACK].base);
    return capped(((int64_t)damage * seat_stat(seat, STAT_ATTACK) + base / 2) / base);
}

/* A stat counted in seconds, as turns. */
static inline int32_t stats_turns(const Seat *seat, Stat stat) {
    return seat_stat(seat, stat) * TURNS_PER_SECOND;
}

static inline int32_t stats_full_stamina(const Seat *seat) {
    return capped_product(seat_stat(seat, STAT_MAX_STAMINA), UNIT);
}

#endif
