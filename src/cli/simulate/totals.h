/* The totals of a batch of runs, and the page that shows them. */
#ifndef WAVEKEEP_CLI_SIMULATE_TOTALS_H
#define WAVEKEEP_CLI_SIMULATE_TOTALS_H

#include "cli/simulate/outcome.h"

enum { CHARTED_WAVES = 40 }; /* later deaths share the last bar */

enum { FIRST_HAZARD_KILLER = HARM_COUNT + MAX_ROWS };

typedef struct {
    int32_t runs, wins;
} WinRate;

/* It is large, and starts as all zeroes. */
typedef struct {
    WinRate all;
    int32_t past_first_boss, evolved, stopped;
    int64_t waves, gold, winning_turns, fight_turns, empty_turns;
    int32_t deaths[CHARTED_WAVES + 1];
    int32_t killers[FIRST_HAZARD_KILLER + MAX_ROWS]; /* each Harm, each enemy, each hazard */
    WinRate early[KIND_COUNT][MAX_ROWS], last[KIND_COUNT][MAX_ROWS];
} Totals;

void totals_add(Totals *totals, const Outcome *outcome);

/* There must be at least one run in it. */
void totals_print(const Totals *totals, const Content *content, Mode mode);

#endif
