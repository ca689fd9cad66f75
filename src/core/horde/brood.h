/* Enemies that another brings onto the field. */
#ifndef WAVEKEEP_CORE_BROOD_H
#define WAVEKEEP_CORE_BROOD_H

#include "core/field/enemies.h"

/* Without a cap, a boss that lived long enough would wall itself in for good. */
static inline bool brood_may_summon(const World *w) {
    return w->game.derived.summons < world_rules(w)->spawns.summon_cap;
}

/* Returns how many found room. Each is seen for a turn before it can strike. */
static inline int32_t brood_spawn(World *w, int32_t def, int32_t count, Pos near, bool summoned) {
    int32_t made = 0;
    while (made < count && enemy_spawn(w, (Spawn){def, NONE, summoned, 1}, near))
        made++;
    return made;
}

#endif
