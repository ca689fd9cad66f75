#include "play/run_options.h"

#include <string.h>

DEFINE_WORDS(RunOption, RUN_OPTIONS, RUN_OPTION_COUNT, run_option_names)

static char *next_word(char *line, char **place) { return strtok_r(line, " \t\v\f", place); }

static bool reject_option(const char *typed, Failure *failure) {
    Text known = TEXT_OF(BLURB_SIZE);
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
        text_add(&known, " --%s", run_option_names[option]);
    return fail(failure, "'%.40s' is not an option of a run; choose from%s", typed, known.data);
}

/* Its value follows an = sign, or is the next word. */
static bool take_option(RunOptions *options, char *word, char **place, Failure *failure) {
    char *value = strchr(word, '=');
    if (value)
        *value++ = '\0';
    const int32_t option = strncmp(word, "--", 2) ? NONE : word_find(run_option_names, word + 2);
    if (option == NONE)
        return reject_option(word, failure);
    if (option == RUN_DAILY && value)
        return fail(failure, "--daily takes no value");
    if (options->values[option])
        return fail(failure, "the %s is given twice", run_option_names[option]);
    options->values[option] = option == RUN_DAILY ? "" : value ? value : next_word(NULL, place);
    return options->values[option] || fail(failure, "--%s needs a value", run_option_names[option]);
}

bool run_options_split(RunOptions *options, char *line, Failure *failure) {
    char *place = NULL;
    char *word = next_word(line, &place);
    uint64_t seed;
    *options = (RunOptions){{NULL}};
    if (word && strncmp(word, "--", 2) != 0) {
        const bool daily = word_matches("daily", word);
        if (!daily && !parse_uint64(word, &seed))
            return fail(failure, "'%.40s' is not a seed, which is a whole number", word);
        options->values[daily ? RUN_DAILY : RUN_SEED] = word;
        word = next_word(NULL, &place);
    }
    for (; word; word = next_word(NULL, &place))
        if (!take_option(options, word, &place, failure))
            return false;
    return true;
}

bool run_options_read_id(const Content *content, Kind kind, const char *typed, int32_t *row,
                         Failure *failure) {
    Mistake error;
    return !typed || parse_id(content, kind, typed, row, &error) ||
           fail(failure, "%s", error.failure.message);
}

static bool read_perks(const Content *content, const char *list, Choices *choices,
                       Failure *failure) {
    const int32_t slots = content->rules->start.perk_slots;
    choices->perk_count = 0;
    Text id = TEXT_OF((size_t)2 * ID_SIZE);
    while (parse_list_item(&list, &id)) {
        int32_t perk = NONE;
        if (!run_options_read_id(content, KIND_PERK, id.data, &perk, failure))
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

static bool read_number(const RunOptions *options, RunOption option, int32_t low, int32_t high,
                        int32_t *number, Failure *failure) {
    return parse_option_number(run_option_names[option], options->values[option], low, high, number,
                               failure);
}

static bool read_seed(const RunOptions *options, Choices *choices, Failure *failure) {
    const char *typed = options->values[RUN_SEED];
    choices->daily = options->values[RUN_DAILY] != NULL;
    for (RunOption option = 0; choices->daily && option < RUN_OPTION_COUNT; option++)
        if (options->values[option] && option != RUN_DAILY && option != RUN_SEATS)
            return fail(failure, "--daily is the same for everyone, so it does not go with --%s",
                        run_option_names[option]);
    choices->has_seed |= typed != NULL;
    return !typed || parse_uint64(typed, &choices->seed) ||
           fail(failure, "--seed must be a whole number below 2^64, not '%.40s'", typed);
}

static bool read_mode(const char *typed, Choices *choices, Failure *failure) {
    const int32_t mode = typed ? word_find(mode_names, typed) : (int32_t)choices->mode;
    if (mode == NONE)
        return fail(failure, "--mode is arena or labyrinth, not '%.40s'", typed);
    choices->mode = (Mode)mode;
    return mode == MODE_ARENA || choices->seat_count == 1 || choices->daily ||
           fail(failure, "the Labyrinth is for one player, so it does not go with --seats");
}

static bool read_ordeals(const RunOptions *options, const Content *content, Choices *choices,
                         Failure *failure) {
    const bool arena = choices->mode == MODE_ARENA;
    const int32_t asked = choices->difficulty;
    int32_t trial = arena && !options->values[RUN_DIFFICULTY] ? choices->trial : 0;
    choices->twist = arena ? choices->twist : NONE;
    if (!read_number(options, RUN_TRIAL, 0, content->counts[KIND_TRIAL], &trial, failure) ||
        !run_options_read_id(content, KIND_TWIST, options->values[RUN_TWIST], &choices->twist,
                             failure))
        return false;
    choices_set_trial(choices, content, trial);
    if (options->values[RUN_DIFFICULTY] && choices->difficulty != asked)
        return fail(failure, "trials are played on %s, so leave out --difficulty",
                    content_id(content, KIND_DIFFICULTY, choices->difficulty));
    return arena || (trial == 0 && choices->twist == NONE) ||
           fail(failure, "trials and twists are for the arena, not the Labyrinth");
}

bool run_options_apply(const RunOptions *options, const Content *content, Choices *choices,
                       Failure *failure) {
    const char *const *values = options->values;
    return read_seed(options, choices, failure) &&
           read_number(options, RUN_SEATS, 1, MAX_SEATS, &choices->seat_count, failure) &&
           read_mode(values[RUN_MODE], choices, failure) &&
           run_options_read_id(content, KIND_CHARACTER, values[RUN_CHARACTER], &choices->character,
                               failure) &&
           run_options_read_id(content, KIND_MAP, values[RUN_MAP], &choices->map, failure) &&
           run_options_read_id(content, KIND_DIFFICULTY, values[RUN_DIFFICULTY],
                               &choices->difficulty, failure) &&
           read_ordeals(options, content, choices, failure) &&
           (!values[RUN_PERKS] || read_perks(content, values[RUN_PERKS], choices, failure));
}
