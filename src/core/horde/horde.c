#include "core/horde/horde.h"

#include "core/horde/gait.h"
#include "core/horde/hunter.h"
#include "core/horde/pace.h"
#include "core/horde/senses.h"
#include "core/horde/tricks.h"
#include "core/seat/vitals.h"
#include "core/state/trigger.h"

static bool flees(const World *w, const Enemy *enemy) {
    return enemy->statuses & world_rules(w)->linked.fleeing;
}

int32_t horde_blow(const World *w, const Enemy *enemy, const Seat *seat) {
    const bool strikes = (enemy->traits & TRAIT_STRIKES) && !enemy_held_by(w, enemy) &&
                         !enemy->busy && !flees(w, enemy) && !w->game.frozen &&
                         !w->game.head_start && enemy->attack_wait <= pace_of(w, enemy);
    return strikes ? vitals_damage_taken(seat, pace_damage(w, enemy)) : 0;
}

static Seat *seat_beside(World *w, const Enemy *enemy) {
    for (int32_t i = 0; i < w->game.seat_count; i++) {
        Seat *seat = &w->game.seats[(w->game.turn + i) % w->game.seat_count];
        if (seat_active(seat) && enemy_distance(enemy, seat->pos) == 1)
            return seat;
    }
    return NULL;
}

/* True when it stands beside a player, whether or not its next blow is ready. */
static bool fight(World *w, Enemy *enemy, const Seat *prey) {
    if (!pos_within(enemy->pos, prey->pos, BOSS_SIZE) || !(enemy->traits & TRAIT_STRIKES))
        return false;
    Seat *seat = seat_beside(w, enemy);
    if (seat && enemy->attack_wait == 0) {
        enemy->attack_wait = enemy_def(w, enemy)->attack_every * UNIT;
        const Cause cause = cause_enemy(enemy->def);
        tricks_on_blow(w, enemy, seat, vitals_hurt(w, seat, pace_damage(w, enemy), cause, enemy));
    }
    return seat != NULL;
}

/* Takes a turn off the enemy's timed statuses, and returns the statuses it had before. */
static Statuses run_statuses_down(const World *w, Enemy *enemy) {
    const Statuses had = enemy->statuses;
    FOR_STATUSES(status, had & world_rules(w)->linked.timed)
        status_run_down(enemy, status);
    return had;
}

static inline int32_t steps_for(Enemy *enemy, int32_t pace) {
    return enemy_is_fixed(enemy) ? 0 : pace_take_steps(enemy, pace);
}

static inline void walk(World *w, Enemy *enemy, const Seat *prey, int32_t pace) {
    const int32_t steps = steps_for(enemy, pace);
    if (steps > 0)
        gait_walk(w, enemy, prey, steps);
}

static void run_away(World *w, Enemy *enemy, int32_t pace) {
    const int32_t seat = world_nearest_seat(w, enemy->pos);
    if (seat != NONE)
        gait_flee(w, enemy, w->game.seats[seat].pos, steps_for(enemy, pace));
}

/* Runs its timers. False if it has no more to do this turn than that, or than to flee. */
static inline bool is_free_to_act(World *w, Enemy *enemy, int32_t pace) {
    const Statuses had = enemy->statuses ? run_statuses_down(w, enemy) : 0;
    if (enemy->attack_wait)
        enemy->attack_wait = max32(0, enemy->attack_wait - pace);
    if (enemy->busy > 0 || (had && (had & world_rules(w)->linked.holding))) {
        count_down(&enemy->busy);
        return false;
    }
    if (enemy->trick_wait)
        enemy->trick_wait = max32(0, enemy->trick_wait - pace);
    if (!had || !(had & world_rules(w)->linked.fleeing))
        return true;
    run_away(w, enemy, pace);
    return false;
}

static void enemy_act(World *w, Enemy *enemy) {
    const int32_t pace = pace_of(w, enemy);
    if (!is_free_to_act(w, enemy, pace))
        return;
    const Seat *prey = senses_track(w, enemy);
    if (enemy_hunts(enemy))
        hunter_act(w, enemy, pace);
    else if (!prey || !(tricks_use(w, enemy, prey) || fight(w, enemy, prey)))
        walk(w, enemy, prey, pace);
}

/* They come after everyone has acted, so that none can change a blow that was shown a turn ago. */
static void run_turn_effects(World *w, int32_t count) {
    for (Enemy *enemy = w->game.enemies; enemy < w->game.enemies + count; enemy++) {
        if (enemy->hp == 0 ||
            !((enemy->traits & TRAIT_TICKS) || (enemy->statuses & world_rules(w)->linked.ticking)))
            continue;
        Seat *seat = &w->game.seats[world_seat_to_credit(w, enemy->pos)];
        Trigger turn = TRIGGER_OF_ENEMY(seat, DEED_TURN, enemy, 1);
        turn.enemy_only = true;
        trigger_report(w, &turn);
    }
}

void horde_act(World *w) {
    if (w->game.head_start)
        return;
    const int32_t count = w->game.enemy_count; /* what is summoned now acts next turn */
    for (Enemy *enemy = w->game.enemies; enemy < w->game.enemies + count; enemy++)
        if (enemy->hp > 0 && !enemy_is_wall(enemy))
            enemy_act(w, enemy);
    if (word_in(world_rules(w)->linked.enemy_deeds, DEED_TURN))
        run_turn_effects(w, count);
}
