/* How fast an enemy's time runs and how hard it hits, as things stand. */
#ifndef WAVEKEEP_CORE_PACE_H
#define WAVEKEEP_CORE_PACE_H

#include "core/field/statuses.h"

/* Its pace from a frenzy and a boss's rage alone. */
int32_t pace_in_fury(const World *w, const Enemy *enemy);

/* Above x1 when it is frenzied or enraged, and as its statuses have it. */
static inline int32_t pace_of(const World *w, const Enemy *enemy) {
    int32_t pace = (enemy->traits & TRAIT_FRENZIED) || enemy->boss ? pace_in_fury(w, enemy) : UNIT;
    if (enemy->statuses)
        FOR_STATUSES(status, enemy->statuses & world_rules(w)->linked.pacing) {
            const int32_t ratio = content_status(w->content, status)->pace;
            pace = pace == UNIT ? ratio : scaled(pace, ratio);
        }
    return pace;
}

/* What it deals with a plain blow, before the player's armour. */
int32_t pace_damage(const World *w, const Enemy *enemy);

/* Adds a turn's energy at `pace`, and returns the whole steps that it buys. */
static inline int32_t pace_take_steps(Enemy *enemy, int32_t pace) {
    enum { MOST_STEPS = 4 };
    const uint32_t energy =
        (uint32_t)(enemy->energy + (pace == UNIT ? enemy->speed : scaled(enemy->speed, pace)));
    enemy->energy = (int32_t)(energy % UNIT);
    return min32((int32_t)(energy / UNIT), MOST_STEPS);
}

#endif
