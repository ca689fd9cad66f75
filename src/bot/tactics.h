/* The steps and dashes open to a seat in the arena, each judged at a glance: what would hit the
 * cell, what the weapons would reach from it, and how near it is to where the seat wants to be. */
#ifndef WAVEKEEP_BOT_TACTICS_H
#define WAVEKEEP_BOT_TACTICS_H

#include "core/command.h"

enum { MAX_TACTICS = 2 * DIR_COUNT + 1 };

typedef struct {
    Verb verb;
    Dir dir;
    Pos cell;        /* where the seat would stand */
    int32_t harm;    /* the health it expects to lose there this turn */
    int32_t score;   /* higher is better; a hundredth of its health is worth about 10 */
    int32_t promise; /* its score if it did no harm this turn */
} Tactic;

/* Standing still comes first. */
typedef struct {
    int32_t count;
    Tactic items[MAX_TACTICS];
} Tactics;

/* Without `every_dash`, dashes are listed only when no step is safe. */
void tactics_list(Tactics *tactics, const World *w, const Seat *seat, bool every_dash);

/* What losing so much health takes off a score. */
int32_t tactics_harm_cost(const Seat *seat, int32_t harm);

/* The place of the highest score, or of the first among equals. */
int32_t tactics_best(const Tactics *tactics);

/* The greedy bot: the best tactic at a glance. */
Tactic tactics_greedy(const World *w, const Seat *seat);

static inline Command tactic_command(const World *w, const Seat *seat, const Tactic *tactic) {
    return (Command){.seat = seat_index(w, seat), .verb = tactic->verb, .dir = tactic->dir};
}

#endif
