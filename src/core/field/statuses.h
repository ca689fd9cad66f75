/* Statuses on enemies. What each does is in its row of data; here they are put on, asked about and
 * run down. One that deals damage runs down as it does so, one that parries as it stops hits, and
 * any other on the enemy's own turn. */
#ifndef WAVEKEEP_CORE_STATUSES_H
#define WAVEKEEP_CORE_STATUSES_H

#include "core/field/enemies.h"

/* Runs the next statement with an int32_t named `status` for each one in a set. */
#define FOR_STATUSES(status, set)                                                                  \
    for (int32_t rest = (int32_t)(set), status;                                                    \
         rest && ((status) = statuses_first((Statuses)rest), true); rest &= rest - 1)

/* The lowest-numbered status in a set, which must not be empty. */
static inline int32_t statuses_first(Statuses set) { return __builtin_ctz(set); }

static inline bool enemy_has_status(const Enemy *enemy, int32_t status) {
    return enemy->statuses >> status & 1U;
}

static inline int32_t enemy_stacks(const Enemy *enemy, int32_t status) {
    return enemy_has_status(enemy, status) ? 1 + enemy->status_stacks[status] : 0;
}

static inline Statuses enemy_held_by(const World *w, const Enemy *enemy) {
    return enemy->statuses & world_rules(w)->linked.holding;
}

/* Nothing can take its health for now. */
static inline bool enemy_is_untouchable(const World *w, const Enemy *enemy) {
    return enemy_is_immortal(enemy) || (enemy->statuses & world_rules(w)->linked.shielding);
}

/* A status as it is given to an enemy. */
typedef struct {
    int32_t status;
    int32_t length; /* turns, or hits; it never shortens what is left */
    int32_t stacks;
    int32_t seat; /* who is credited with what it does */
    Item by;
} Dose;

/* False if it has no length, or the enemy is spared it. */
bool status_give(World *w, Enemy *enemy, const Dose *dose);

static inline void status_end(Enemy *enemy, int32_t status) {
    enemy->statuses &= ~(1U << status);
    enemy->status_left[status] = 0;
    enemy->status_stacks[status] = 0;
}

/* Takes a turn or a hit off one that the enemy has. */
static inline void status_run_down(Enemy *enemy, int32_t status) {
    if (--enemy->status_left[status] <= 0)
        status_end(enemy, status);
}

#endif
