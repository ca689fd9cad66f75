#include "bot/planner.h"

#include "bot/steady.h"
#include "core/field/enemies.h"
#include "core/run.h"
#include "core/seat/holdings.h"
#include "core/turn.h"

/* Seven tactics of seven turns each keep within a budget of fifty. */
enum { BREADTH = 7, DEPTH = 7 };

/* What things are worth, in thousandths of the seat's health. */
enum {
    DEATH_COST = 3000,
    SHIELD_HIT_WORTH = 50,
    FULL_STAMINA_WORTH = 100,
    KILL_WORTH = 3,
    LIFE_WORTH = 15, /* more for one that is no fodder */
    BODY_WORTH = 25, /* all the health of an ordinary enemy */
    ELITE_WORTH = 90,
    BOSS_WORTH = 1500,
    ITEM_WORTH = 80,
    GLANCE_DISCOUNT = 2, /* a tactic's score at a glance counts this many times less */
};

static int64_t share(int32_t part, int32_t whole, int32_t worth) {
    return (int64_t)worth * part / max32(1, whole);
}

/* What is left of the enemies that are no fodder. Those that came after the uid `last` are left
 * out, since each trial meets its own. */
static int64_t menace(const World *w, int32_t last) {
    int64_t cost = 0;
    for (const Enemy *enemy = w->game.enemies; enemy < w->game.enemies + w->game.enemy_count;
         enemy++) {
        if (enemy->uid > last || enemy_is_fodder(enemy))
            continue;
        const int32_t body = enemy->boss            ? BOSS_WORTH
                             : enemy->elite == NONE ? BODY_WORTH
                                                    : ELITE_WORTH;
        cost += LIFE_WORTH + share(enemy->hp, enemy->max_hp, body);
    }
    return cost;
}

/* A curve on which a point of health is worth twice as much near death as at full health. */
static int64_t health_worth(const Seat *seat) {
    const int64_t left = share(seat->hp, seat_stat(seat, STAT_MAX_HP), UNIT);
    return 2 * left - left * left / (2 * (int64_t)UNIT) -
           (int64_t)DEATH_COST * (seat->lives_used + (seat->hp == 0));
}

static int64_t standing(const World *w, const Seat *seat, int32_t last) {
    return health_worth(seat) + (int64_t)SHIELD_HIT_WORTH * seat_shield_hits(seat) +
           share(seat->stamina / UNIT, seat_stat(seat, STAT_MAX_STAMINA), FULL_STAMINA_WORTH) +
           (int64_t)KILL_WORTH * seat->kills + (int64_t)ITEM_WORTH * seat->tally[DEED_PICKUP] -
           menace(w, last);
}

static void take(World *w, const Seat *seat, Tactic tactic) {
    const Command command = tactic_command(w, seat, &tactic);
    command_apply(w, &command);
}

/* Every seat plays greedily until `turn`, or until the fight is over. */
static void play_until(World *w, int32_t turn) {
    while (w->game.turn < turn && phase_has_turns(w->game.phase)) {
        const Seat *seat = w->game.seats;
        while (!turn_waits_for(w, seat))
            seat++;
        take(w, seat, tactics_greedy(w, seat));
    }
}

/* The mean standing over the turns played, so that a gain is better soon and a loss better late. */
static int64_t play_out(const World *seen, int32_t seat, const Tactic *tactic) {
    World trial;
    int64_t total = 0;
    run_copy(&trial, seen);
    take(&trial, &trial.game.seats[seat], *tactic);
    for (int32_t turns = 1; turns <= DEPTH; turns++) {
        play_until(&trial, seen->game.turn + turns);
        total += standing(&trial, &trial.game.seats[seat], seen->game.last_uid);
    }
    return total / DEPTH + tactic->score / GLANCE_DISCOUNT;
}

static Tactic take_best(Tactics *tactics) {
    const int32_t place = tactics_best(tactics);
    const Tactic best = tactics->items[place];
    tactics->items[place] = tactics->items[--tactics->count];
    return best;
}

Tactic planner_choose(const World *w, const Seat *seat) {
    if (w->game.enemy_count == 0 && w->game.warning_count == 0)
        return tactics_greedy(w, seat);
    World seen;
    Tactics tactics;
    run_copy_as_seen(&seen, w, (uint64_t)w->game.turn);
    tactics_list(&tactics, w, seat, true);
    Tactic best = tactics.items[0];
    int64_t best_worth = INT64_MIN;
    for (int32_t tried = 0; tried < BREADTH && tactics.count > 0; tried++) {
        const Tactic tactic = take_best(&tactics);
        const int64_t worth = play_out(&seen, seat_index(w, seat), &tactic);
        if (worth > best_worth) {
            best = tactic;
            best_worth = worth;
        }
    }
    steady_read_threats(w, seat, &best); /* so that no shield is bought for a guess */
    return best;
}
