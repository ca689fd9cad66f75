/* What the options mean, now that there is content to look their ids up in. */
#include "cli/options.h"

#include "net/address.h"
#include "play/run_options.h"

#include <string.h>

_Static_assert((int)OPTION_SEATS == RUN_SEATS && (int)OPTION_EXEC == RUN_OPTION_COUNT,
               "the first options are those of a run, in the same order");

bool options_launch(const Options *options, const Content *content, Launch *launch,
                    Failure *failure) {
    const char *const *values = options->values;
    RunOptions run;
    *launch = (Launch){choices_default(content), false, values[OPTION_ABANDON] != NULL,
                       values[OPTION_EXEC], values[OPTION_RECORD]};
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++) {
        run.values[option] = values[option];
        launch->chosen |= values[option] != NULL;
    }
    return run_options_apply(&run, content, &launch->choices, failure);
}

/* Leaves `found` as it is when nothing was typed. */
static bool read_word(const char *option, const char *const *names, const char *typed,
                      int32_t *found, Failure *failure) {
    Text known = TEXT_OF(BLURB_SIZE);
    text_add_names(&known, names);
    *found = typed ? word_find(names, typed) : *found;
    return *found != NONE ||
           fail(failure, "--%s must be one of %s, not '%.40s'", option, known.data, typed);
}

static bool read_bot(const char *const *values, const Content *content, Bot *bot,
                     Failure *failure) {
    int32_t strategy = BOT_PLANNER;
    int32_t picks = PICKS_BEST;
    int32_t tag = NONE;
    if (!read_word("bot", strategy_names, values[OPTION_BOT], &strategy, failure) ||
        !read_word("picks", picks_names, values[OPTION_PICKS], &picks, failure) ||
        !run_options_read_id(content, KIND_TAG, values[OPTION_ARCHETYPE], &tag, failure))
        return false;
    *bot = (Bot){(Strategy)strategy, (Picks)picks, tag == NONE ? 0 : (Tags)1 << tag};
    return true;
}

static bool read_seeds(const char *typed, Batch *batch, Failure *failure) {
    enum { MOST_RUNS = 10000000 };
    const char *dash = strchr(typed, '-');
    Text first = TEXT_OF(32);
    text_add(&first, "%.*s", (int)strcspn(typed, "-"), typed);
    return (parse_uint64(first.data, &batch->first_seed) &&
            parse_uint64(dash ? dash + 1 : typed, &batch->last_seed) &&
            batch->first_seed <= batch->last_seed &&
            batch->last_seed - batch->first_seed < MOST_RUNS) ||
           fail(failure, "--seeds must be a range like 1-100 of at most %d seeds, not '%.40s'",
                MOST_RUNS, typed);
}

bool options_batch(const Options *options, const Content *content, Batch *batch, Failure *failure) {
    const char *const *values = options->values;
    *batch = (Batch){.jobs = 1, .json = values[OPTION_JSON] != NULL};
    return read_bot(values, content, &batch->bot, failure) &&
           read_seeds(values[OPTION_SEEDS] ? values[OPTION_SEEDS] : "1-100", batch, failure) &&
           options_number(options, OPTION_JOBS, 1, MOST_JOBS, &batch->jobs, failure);
}

static bool read_key(const char *typed, uint64_t *key, Failure *failure) {
    return !typed || (parse_uint64(typed, key) && *key != 0) ||
           fail(failure, "--key must be a whole number above 0 and below 2^64, not '%.40s'", typed);
}

bool options_coop(const Options *options, const Content *content, const Launch *launch,
                  CoopPlan *plan, Failure *failure) {
    *plan = (CoopPlan){*launch,
                       host_default_plan(content),
                       {.address = options->operand, .code = options->values[OPTION_CODE]}};
    HostPlan *host = &plan->host;
    host->lan = options->values[OPTION_LAN] != NULL;
    host->abandon = launch->abandon;
    return options_number(options, OPTION_PORT, 0, HIGHEST_PORT, &host->port, failure) &&
           options_number(options, OPTION_PLAYERS, 2, MAX_SEATS, &host->players, failure) &&
           options_number(options, OPTION_DEADLINE, 0, LONGEST_DEADLINE_MS, &host->deadline_ms,
                          failure) &&
           read_key(options->values[OPTION_KEY], &plan->guest.key, failure);
}
