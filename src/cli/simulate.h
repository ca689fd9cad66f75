/* `wavekeep simulate`: a bot plays a run for each seed, and the results are reported. */
#ifndef WAVEKEEP_CLI_SIMULATE_H
#define WAVEKEEP_CLI_SIMULATE_H

#include "core/run.h"

enum { MOST_JOBS = 256 };

typedef struct {
    const char *bot;   /* NULL for the best one */
    const char *picks; /* NULL for the bot's own */
    uint64_t first_seed, last_seed;
    int32_t jobs;
    bool json;
} Batch;

/* Returns the exit status. The setup's seed is not used. */
int simulate_run(const Content *content, const RunSetup *setup, const Batch *batch);

#endif
