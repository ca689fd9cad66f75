/* Each job is a process that plays every Nth seed and sends the outcomes down a pipe. They are
 * read back in the order of the seeds, so the output is the same for any number of jobs. */
#include "cli/simulate/batch.h"

#include "cli/options.h"
#include "cli/simulate/totals.h"
#include "view/words/describe.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    const Content *content;
    const RunSetup *setup;
    const Batch *batch;
    int32_t runs, jobs, started;
    FILE *pipes[MOST_JOBS];
    Totals totals;
} Simulation;

/* A worker ends when its seeds do, or when nobody is reading any more. */
static _Noreturn void work(const Simulation *simulation, int out) {
    RunSetup setup = *simulation->setup;
    Outcome outcome;
    for (int32_t job = 0; job < simulation->started; job++)
        close(fileno(simulation->pipes[job]));
    for (int32_t run = simulation->started; run < simulation->runs; run += simulation->jobs) {
        setup.seed = simulation->batch->first_seed + (uint64_t)run;
        outcome_play(&outcome, simulation->content, setup, simulation->batch->bot);
        if (write(out, &outcome, sizeof outcome) != sizeof outcome)
            break;
    }
    _exit(EXIT_SUCCESS);
}

static bool start_worker(Simulation *simulation) {
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    const pid_t worker = fork();
    if (worker == 0) {
        close(ends[0]);
        work(simulation, ends[1]);
    }
    close(ends[1]);
    FILE *in = worker > 0 ? fdopen(ends[0], "r") : NULL;
    if (in)
        simulation->pipes[simulation->started++] = in;
    else
        close(ends[0]);
    return in != NULL;
}

static void end_workers(Simulation *simulation) {
    for (int32_t job = 0; job < simulation->started; job++)
        fclose(simulation->pipes[job]);
    while (wait(NULL) > 0)
        continue;
}

/* The bar wipes itself away when it is full. */
static void show_progress(int32_t done, int32_t runs) {
    static const char bar[] = "########################################";
    const int32_t width = COUNT_OF(bar) - 1;
    if (done < runs)
        fprintf(stderr, "\r[%-*.*s] %d/%d", width, width * done / runs, bar, done, runs);
    else
        fprintf(stderr, "\r%*s\r", width + (int32_t)sizeof "[] 10000000/10000000", "");
}

static bool gather(Simulation *simulation, Failure *failure) {
    const bool json = simulation->batch->json;
    const bool watched = isatty(STDERR_FILENO) && !(json && isatty(STDOUT_FILENO));
    while (simulation->started < simulation->jobs)
        if (!start_worker(simulation))
            return fail(failure, "cannot start %d jobs: %s", simulation->jobs, strerror(errno));
    for (int32_t run = 0; run < simulation->runs && !ferror(stdout); run++) {
        Outcome outcome;
        if (fread(&outcome, sizeof outcome, 1, simulation->pipes[run % simulation->jobs]) != 1)
            return fail(failure, "the job playing seed %" PRIu64 " ended without a result",
                        simulation->batch->first_seed + (uint64_t)run);
        totals_add(&simulation->totals, &outcome);
        if (json)
            outcome_print_json(&outcome, simulation->content);
        if (watched)
            show_progress(run + 1, simulation->runs);
    }
    return true;
}

static void print_totals(const Simulation *simulation) {
    const Content *content = simulation->content;
    const RunSetup *setup = simulation->setup;
    Text ordeals = TEXT_OF(BLURB_SIZE);
    describe_ordeals(&ordeals, content, setup->trial, setup->twist);
    printf("%s with %s picks: %s, %s%s, %d seat%s, seeds %" PRIu64 "-%" PRIu64 "\n\n",
           strategy_names[simulation->batch->bot.strategy],
           picks_names[simulation->batch->bot.picks],
           setup->mode == MODE_ARENA ? content_id(content, KIND_MAP, setup->map)
                                     : mode_names[setup->mode],
           content_id(content, KIND_DIFFICULTY, setup->difficulty), ordeals.data, setup->seat_count,
           plural(setup->seat_count), simulation->batch->first_seed, simulation->batch->last_seed);
    totals_print(&simulation->totals, content, setup->mode);
}

int batch_run(const Content *content, const RunSetup *setup, const Batch *batch) {
    const int32_t runs = (int32_t)(batch->last_seed - batch->first_seed) + 1;
    Simulation simulation = {.content = content,
                             .setup = setup,
                             .batch = batch,
                             .runs = runs,
                             .jobs = min32(batch->jobs, runs)};
    Failure failure;

    const bool gathered = gather(&simulation, &failure);
    const int output_error = errno; /* for the caller, if standard output has failed */
    end_workers(&simulation);
    errno = output_error;
    if (gathered && !batch->json)
        print_totals(&simulation);
    return gathered ? EXIT_SUCCESS : complain(EXIT_FAILURE, failure.message);
}
