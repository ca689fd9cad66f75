/* A preview costs a whole turn of the rules. So moves are previewed from the most promising down,
 * until none that is left could be the best even if it did no harm and struck well. */
#include "bot/steady.h"

#include "core/field/stride.h"
#include "core/seat/vitals.h"
#include "view/preview.h"

/* In thousandths of the seat's health, as a tactic's score is. */
enum {
    BLOCK_COST = 100,
    DEATH_COST = 100000,
    KILL_WORTH = 20,
    HIT_WORTH = 20,
    MOST_FOR_BLOWS = 60
};

/* Harm that is certain counts this many times more than harm that is guessed at a glance. */
enum { CERTAINTY = 2 };

enum { MOVES_TO_A_SLIP = 10 };

static Tactic take_most_promising(Tactics *tactics) {
    int32_t best = 0;
    for (int32_t i = 1; i < tactics->count; i++)
        if (tactics->items[i].promise > tactics->items[best].promise)
            best = i;
    const Tactic taken = tactics->items[best];
    tactics->items[best] = tactics->items[--tactics->count];
    return taken;
}

/* The world stands still for a free step, so its preview would show no harm anywhere. */
static bool is_free_step(const Seat *seat, const Tactic *tactic) {
    return !pos_equal(tactic->cell, seat->pos) && tactic->verb == VERB_MOVE &&
           stride_step_turns(seat) == 0;
}

static int32_t blows_worth(const Seat *seat, const Outlook *outlook) {
    const int64_t hit = max32(1, seat->derived.weapons[0].damage);
    return clamp32((int64_t)KILL_WORTH * outlook->kills + (int64_t)HIT_WORTH * outlook->dealt / hit,
                   0, MOST_FOR_BLOWS);
}

void steady_read_threats(const World *w, const Seat *seat, Tactic *tactic) {
    if (is_free_step(seat, tactic)) {
        tactic->score = (tactic->score + tactic->promise) / 2;
        tactic->harm = 0;
        return;
    }
    const Command command = tactic_command(w, seat, tactic);
    const Outlook outlook = preview(w, &command);
    const int32_t blocks = vitals_invulnerable(seat) ? 0 : outlook.blocked;
    tactic->harm = capped_sum(outlook.taken, blocks);
    tactic->score = tactic->promise + blows_worth(seat, &outlook) -
                    CERTAINTY * tactics_harm_cost(seat, outlook.taken) - BLOCK_COST * blocks -
                    DEATH_COST * outlook.fatal;
}

Tactic steady_choose(const World *w, const Seat *seat) {
    Tactics tactics;
    tactics_list(&tactics, w, seat, true);
    Tactic best = take_most_promising(&tactics);
    steady_read_threats(w, seat, &best);
    while (tactics.count > 0) {
        Tactic next = take_most_promising(&tactics);
        if (next.promise + MOST_FOR_BLOWS <= best.score)
            break;
        steady_read_threats(w, seat, &next);
        if (next.score > best.score)
            best = next;
    }
    return best;
}

void steady_slip(const World *w, const Seat *seat, Command *command) {
    const int32_t cell = seat->pos.y * MAX_WIDTH + seat->pos.x;
    Rng rng = rng_stream(rng_stream((uint64_t)seat->tally[DEED_DAMAGE], w->game.turn), cell);
    if (rng_below(&rng, MOVES_TO_A_SLIP) > 0)
        return;
    Lottery lottery = lottery_open(&rng);
    Command step = {.seat = command->seat, .verb = VERB_MOVE};
    for (step.dir = DIR_N; step.dir < DIR_COUNT; step.dir++)
        lottery_enter(&lottery, (int32_t)step.dir, command_check(w, &step) == ACCEPTED);
    if (lottery.winner == NONE)
        return;
    step.dir = (Dir)lottery.winner;
    *command = step;
}
