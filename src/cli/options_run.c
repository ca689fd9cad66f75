/* What the options mean, now that there is content to look their ids up in. */
#include "cli/options.h"

#include "net/address.h"

#include <string.h>

static bool read_id(const Content *content, Kind kind, const char *typed, int32_t *row,
                    Failure *failure) {
    Mistake error;
    return !typed || parse_id(content, kind, typed, row, &error) ||
           fail(failure, "%s", error.failure.message);
}

static bool read_perks(const Content *content, const char *list, Choices *choices,
                       Failure *failure) {
    const int32_t slots = content->rules->start.perk_slots;
    choices->perk_count = 0;
    for (list += strspn(list, ", "); *list; list += strspn(list, ", ")) {
        const size_t length = strcspn(list, ", ");
        Text id = TEXT_OF((size_t)2 * ID_SIZE);
        int32_t perk = NONE;
        text_add(&id, "%.*s", (int)length, list);
        list += length;
        if (!read_id(content, KIND_PERK, id.data, &perk, failure))
            return false;
        for (int32_t i = 0; i < choices->perk_count; i++)
            if (choices->perks[i] == perk)
                return fail(failure, "--perks names %s twice", id.data);
        if (choices->perk_count == slots)
            return fail(failure, "--perks takes at most %d perks", slots);
        choices->perks[choices->perk_count++] = perk;
    }
    return true;
}

static bool read_mode(const char *typed, Choices *choices, Failure *failure) {
    const int32_t mode = typed ? word_find(mode_names, typed) : MODE_ARENA;
    if (mode == NONE)
        return fail(failure, "--mode is arena or labyrinth, not '%.40s'", typed);
    choices->mode = (Mode)mode;
    return mode == MODE_ARENA || choices->seat_count == 1 ||
           fail(failure, "the Labyrinth is for one player, so it does not go with --seats");
}

static bool read_ordeals(const Options *options, const Content *content, Choices *choices,
                         Failure *failure) {
    const int32_t asked = choices->difficulty;
    int32_t trial = 0;
    if (!options_number(options, OPTION_TRIAL, 0, content->counts[KIND_TRIAL], &trial, failure) ||
        !read_id(content, KIND_TWIST, options->values[OPTION_TWIST], &choices->twist, failure))
        return false;
    choices_set_trial(choices, content, trial);
    if (options->values[OPTION_DIFFICULTY] && choices->difficulty != asked)
        return fail(failure, "trials are played on %s, so leave out --difficulty",
                    content_id(content, KIND_DIFFICULTY, choices->difficulty));
    return choices->mode == MODE_ARENA || (trial == 0 && choices->twist == NONE) ||
           fail(failure, "trials and twists are for the arena, not the Labyrinth");
}

bool options_launch(const Options *options, const Content *content, Launch *launch,
                    Failure *failure) {
    const char *const *values = options->values;
    *launch = (Launch){choices_default(content), false, values[OPTION_ABANDON] != NULL,
                       values[OPTION_EXEC], values[OPTION_RECORD]};
    Choices *choices = &launch->choices;
    for (Option option = 0; option < OPTION_EXEC; option++)
        launch->chosen |= values[option] != NULL;
    choices->daily = values[OPTION_DAILY] != NULL;
    choices->has_seed = values[OPTION_SEED] != NULL;
    if (choices->has_seed && !parse_seed(values[OPTION_SEED], &choices->seed))
        return fail(failure, "--seed must be a whole number below 2^64, not '%.40s'",
                    values[OPTION_SEED]);
    return options_number(options, OPTION_SEATS, 1, MAX_SEATS, &choices->seat_count, failure) &&
           read_mode(values[OPTION_MODE], choices, failure) &&
           read_id(content, KIND_CHARACTER, values[OPTION_CHARACTER], &choices->character,
                   failure) &&
           read_id(content, KIND_MAP, values[OPTION_MAP], &choices->map, failure) &&
           read_id(content, KIND_DIFFICULTY, values[OPTION_DIFFICULTY], &choices->difficulty,
                   failure) &&
           read_ordeals(options, content, choices, failure) &&
           (!values[OPTION_PERKS] || read_perks(content, values[OPTION_PERKS], choices, failure));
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
        !read_id(content, KIND_TAG, values[OPTION_ARCHETYPE], &tag, failure))
        return false;
    *bot = (Bot){(Strategy)strategy, (Picks)picks, tag == NONE ? 0 : (Tags)1 << tag};
    return true;
}

static bool read_seeds(const char *typed, Batch *batch, Failure *failure) {
    enum { MOST_RUNS = 10000000 };
    const char *dash = strchr(typed, '-');
    Text first = TEXT_OF(32);
    text_add(&first, "%.*s", (int)strcspn(typed, "-"), typed);
    return (parse_seed(first.data, &batch->first_seed) &&
            parse_seed(dash ? dash + 1 : typed, &batch->last_seed) &&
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
    return !typed || (parse_seed(typed, key) && *key != 0) ||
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
