/* `wavekeep simulate`: a bot plays a run for each seed, and the results are reported. */
#ifndef WAVEKEEP_CLI_SIMULATE_BATCH_H
#define WAVEKEEP_CLI_SIMULATE_BATCH_H

#include "bot/bot.h"
#include "core/run.h"

enum { MOST_JOBS = 256 };

typedef struct {
    Bot bot;
    uint64_t first_seed, last_seed;
    int32_t jobs;
    bool json;
} Batch;

/* Returns the exit status. The setup's seed is not used. */
int batch_run(const Content *content, const RunSetup *setup, const Batch *batch);

#endif
