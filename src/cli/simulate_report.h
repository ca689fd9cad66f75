/* The totals of a batch of runs, and the page that shows them. */
#ifndef WAVEKEEP_CLI_SIMULATE_REPORT_H
#define WAVEKEEP_CLI_SIMULATE_REPORT_H

#include "cli/simulate_outcome.h"

enum { CHARTED_WAVES = 40 }; /* later deaths share the last bar */

typedef struct {
    int32_t runs, wins;
} Record;

/* It is large, and starts as all zeroes. */
typedef struct {
    Record all;
    int32_t past_first_boss, evolved, stopped;
    int64_t waves, gold, winning_turns, fight_turns, empty_turns;
    int32_t deaths[CHARTED_WAVES + 1];
    int32_t killers[HARM_COUNT + MAX_ROWS]; /* each Harm, then each enemy */
    Record early[KIND_COUNT][MAX_ROWS], last[KIND_COUNT][MAX_ROWS];
} Report;

void report_add(Report *report, const Outcome *outcome);

/* There must be at least one run in it. */
void report_print(const Report *report, const Content *content, Mode mode);

#endif
