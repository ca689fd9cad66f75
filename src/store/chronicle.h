/* The record of a run, for the story that is told at its end: what each seat dealt and took, its
 * health from start to finish, and its last turns. No rule reads it, so it lies beside a run's
 * state and outside its hash. Every snapshot carries it, and commands that are played on top of one
 * add to it, so it is whole wherever the run goes on. Its size does not grow with a run's length.
 */
#ifndef WAVEKEEP_STORE_CHRONICLE_H
#define WAVEKEEP_STORE_CHRONICLE_H

#include "core/command.h"
#include "core/state/schema.h"

enum {
    MAX_SHARES = 160, /* when full, a new source counts only toward the total */
    MAX_STRETCHES = 128,
    MAX_LAST_TURNS = 16,
};

/* One source's part in a ledger. */
typedef struct {
    Item by;
    uint64_t amount;
    uint64_t count; /* kills that it made, or hits that it landed on the seat */
} Share;

/* Health that was really lost: a blow of 50 on a rat with 5 counts as 5. */
typedef struct {
    uint64_t amount, count;
    int32_t share_count;
    Share shares[MAX_SHARES];
} Ledger;

/* What a seat did in one turn, and what came of it. */
typedef struct {
    int32_t turn;
    Verb verb;
    Dir dir;
    uint64_t dealt;
    int32_t kills, healed, paid, taken, hits;
    int32_t hardest; /* of those hits */
    Cause cause;     /* of that one */
    int32_t hp, max_hp;
} PastTurn;

typedef struct {
    int32_t wave, turn, hp, max_hp;
} CloseCall;

typedef struct {
    CloseCall closest; /* the least share of health in a turn that it lived through, or all 0 */

    /* The run is cut into stretches of equal length, which doubles when they run out. */
    int32_t stretch_turns;
    int32_t stretch_count, wave_count; /* the same number, but a file gives each list its own */
    int32_t health[MAX_STRETCHES];     /* the lowest in each, in percent; 0 only for the dead */
    int32_t waves[MAX_STRETCHES];      /* the wave at the end of each */

    int32_t turn_count;
    PastTurn turns[MAX_LAST_TURNS]; /* the latest is last */

    Ledger dealt; /* all crossfire is one share, under the first enemy that fired it */
    Ledger taken; /* health paid as a price is in it, and is no hit */
} SeatRecord;

typedef struct {
    int32_t from_turn; /* 0, unless the run was begun by a release that kept no record */
    int32_t seat_count;
    SeatRecord seats[MAX_SEATS];
} Chronicle;

extern const Field chronicle_schema[];

/* An empty record, from the game's present turn on. */
void chronicle_start(Chronicle *chronicle, const Game *game);

void chronicle_copy(Chronicle *copy, const Chronicle *chronicle);

/* For one that was read from a file: starts it if there was none. NULL, or what is wrong. */
const char *chronicle_restore(Chronicle *chronicle, const Game *game);

/* As command_apply(), and it notes what happens. The world's own sink misses nothing. */
Refusal chronicle_apply(Chronicle *chronicle, World *w, const Command *command);

#endif
