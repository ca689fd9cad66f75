/* The options that describe a run, as the command line and the command `new` give them. */
#ifndef WAVEKEEP_PLAY_RUN_OPTIONS_H
#define WAVEKEEP_PLAY_RUN_OPTIONS_H

#include "play/choices.h"

// clang-format off
#define RUN_OPTIONS(X) \
    X(RUN_SEED, "seed") X(RUN_DAILY, "daily") X(RUN_MODE, "mode") X(RUN_CHARACTER, "character") \
    X(RUN_MAP, "map") X(RUN_DIFFICULTY, "difficulty") X(RUN_TRIAL, "trial") X(RUN_TWIST, "twist") \
    X(RUN_PERKS, "perks") X(RUN_SEATS, "seats")
// clang-format on

DECLARE_WORDS(RunOption, RUN_OPTIONS, RUN_OPTION_COUNT, run_option_names)

/* As typed: NULL when not given, and "" for a switch. */
typedef struct {
    const char *values[RUN_OPTION_COUNT];
} RunOptions;

/* Cuts `line`, which holds [SEED|daily] [--NAME VALUE]..., into options that point into it. */
bool run_options_split(RunOptions *options, char *line, Failure *failure);

/* Changes `choices` where an option is given. An earlier choice that an option rules out, such as a
 * trial in the Labyrinth, is dropped; two options that clash are a failure. */
bool run_options_apply(const RunOptions *options, const Content *content, Choices *choices,
                       Failure *failure);

/* Leaves `row` as it is when nothing was typed. */
bool run_options_read_id(const Content *content, Kind kind, const char *typed, int32_t *row,
                         Failure *failure);

#endif
