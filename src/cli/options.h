/* The command line. Options are first read as text, since --data decides what their ids mean. */
#ifndef WAVEKEEP_CLI_OPTIONS_H
#define WAVEKEEP_CLI_OPTIONS_H

#include "cli/simulate/batch.h"
#include "net/plan.h"
#include "play/launch.h"
#include "store/mods.h"

enum { EXIT_USAGE = 2 };

// clang-format off
#define PROGRAMS(X) \
    X(PROGRAM_HOME, "") X(PROGRAM_PLAY, "play") X(PROGRAM_SCRIPT, "script") \
    X(PROGRAM_HOST, "host") X(PROGRAM_JOIN, "join") X(PROGRAM_REPLAY, "replay") \
    X(PROGRAM_SIMULATE, "simulate") X(PROGRAM_LIST, "list") X(PROGRAM_VALIDATE, "validate") \
    X(PROGRAM_SCORES, "scores")
// clang-format on

DECLARE_WORDS(Program, PROGRAMS, PROGRAM_COUNT, program_names)

/* Those before OPTION_EXEC describe a new run. */
typedef enum {
    OPTION_SEED,
    OPTION_DAILY,
    OPTION_MODE,
    OPTION_CHARACTER,
    OPTION_MAP,
    OPTION_DIFFICULTY,
    OPTION_TRIAL,
    OPTION_TWIST,
    OPTION_PERKS,
    OPTION_SEATS,
    OPTION_EXEC,
    OPTION_RECORD,
    OPTION_ABANDON,
    OPTION_JSON,
    OPTION_OBSERVE,
    OPTION_STRICT,
    OPTION_PORT,
    OPTION_LAN,
    OPTION_PLAYERS,
    OPTION_DEADLINE,
    OPTION_CODE,
    OPTION_KEY,
    OPTION_VERIFY,
    OPTION_SUMMARY,
    OPTION_CAST,
    OPTION_BOT,
    OPTION_PICKS,
    OPTION_ARCHETYPE,
    OPTION_SEEDS,
    OPTION_JOBS,
    OPTION_PROFILE,
    OPTION_DATA,
    OPTION_BOARD,
    OPTION_RESTRICTED,
    OPTION_NO_ANIMATION,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

typedef struct {
    Program program;
    const char *operand;              /* FILE, KIND, DIR or HOST:PORT; or NULL */
    const char *values[OPTION_COUNT]; /* NULL when not given, "" for a switch */
    WordSet observed;                 /* the queries that --observe=LIST names */

    int32_t folder_count;
    const char *folders[MAX_MODS]; /* each --data in turn, and then those to validate */
    const char *notice;            /* about them, for a player at a terminal; or NULL */
} Options;

/* With no command, a run of `piped` input is a script. */
bool options_read(Options *options, int argc, char **argv, bool piped, Failure *failure);

void options_print_help(void);

/* Leaves `number` as it is when the option was not given. */
bool options_number(const Options *options, Option option, int32_t low, int32_t high,
                    int32_t *number, Failure *failure);

bool options_launch(const Options *options, const Content *content, Launch *launch,
                    Failure *failure);
bool options_coop(const Options *options, const Content *content, const Launch *launch,
                  CoopPlan *plan, Failure *failure);
bool options_batch(const Options *options, const Content *content, Batch *batch, Failure *failure);

/* Prints "wavekeep: MESSAGE" on standard error, and returns `status`. */
int complain(int status, const char *message);

#endif
