/* Reads the command line and the content, and runs the program that was asked for. */
#include "cli/coop_script.h"
#include "cli/data.h"
#include "cli/lines.h"
#include "cli/list.h"
#include "cli/options.h"
#include "cli/replay.h"
#include "cli/scores.h"
#include "cli/script.h"
#include "play/version.h"
#include "store/board_folder.h"
#include "tui/cast.h"
#include "tui/coop/team.h"
#include "tui/replay.h"
#include "tui/signals.h"
#include "tui/start.h"
#include "tui/takeover.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static int close_session(Session *session, int status) {
    Text notice = TEXT_OF(sizeof session->notice);
    const bool saved = session_close(session, &notice);
    if (notice.length > 0)
        complain(status, notice.data);
    return saved ? status : EXIT_FAILURE;
}

/* `profile` is used when --profile names none, and may be NULL. If another copy of the game has it
 * open, a player at a terminal is asked whether to take it over. */
static Session *open_session(const Options *options, const Content *content, const char *profile,
                             bool in_terminal) {
    Failure failure;
    bool busy = false;
    const char *name = options->values[OPTION_PROFILE] ? options->values[OPTION_PROFILE] : profile;
    Session *session = session_open(content, name, &busy, &failure);
    if (busy && in_terminal && takeover_offer(content, name, &failure))
        session = session_open(content, name, NULL, &failure);
    if (!session) {
        complain(EXIT_FAILURE, failure.message);
        return NULL;
    }
    session->restricted = options->values[OPTION_RESTRICTED] != NULL;
    session->board = options->values[OPTION_BOARD];
    session->sets.mod = options->values[OPTION_DATA];
    if (in_terminal && options->notice) {
        Text notice = session_notice(session);
        notice_add(&notice, "%s", options->notice);
    }
    if (options->program != PROGRAM_JOIN)
        session_settle(session);
    return session;
}

static ScriptStyle script_style(const Options *options) {
    ScriptStyle style = {.json = options->values[OPTION_JSON] != NULL,
                         .strict = options->values[OPTION_STRICT] != NULL,
                         .observed = options->observed};
    if (options->values[OPTION_OBSERVE] && !style.observed)
        style.observed = WORD_BIT(style.json ? QUERY_STATE : QUERY_THREATS);
    return style;
}

static int run_script(const Options *options, const Content *content, const Launch *launch) {
    Failure failure;
    const bool from_file = options->operand && strcmp(options->operand, "-") != 0;
    const char *name = from_file ? options->operand : "standard input";
    const int input = from_file ? open(name, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (input < 0) {
        fail(&failure, "cannot read %s: %s", name, strerror(errno));
        return complain(EXIT_FAILURE, failure.message);
    }
    Session *session = open_session(options, content, NULL, false);
    if (!session)
        return EXIT_FAILURE;
    const ScriptStyle style = script_style(options);
    session->scripted = true;
    return close_session(session, launch_run(session, launch, &failure) == LAUNCH_DONE
                                      ? script_run(session, input, name, &style)
                                      : complain(EXIT_FAILURE, failure.message));
}

static int run_in_terminal(const Options *options, const Content *content, AppBegin *begin,
                           const void *argument) {
    Failure failure;
    const bool watching = options->program == PROGRAM_REPLAY; /* which needs no profile */
    Session *session = open_session(options, content, watching ? NULL : "default", true);
    if (!session)
        return EXIT_FAILURE;
    const bool shown =
        app_run(session, !options->values[OPTION_NO_ANIMATION], begin, argument, &failure);
    return close_session(session, shown ? EXIT_SUCCESS : complain(EXIT_FAILURE, failure.message));
}

static int run_home(const Options *options, const Content *content, const Launch *launch) {
    return run_in_terminal(options, content, start_at_home, launch);
}

static int run_play(const Options *options, const Content *content, const Launch *launch) {
    return run_in_terminal(options, content, start_in_run, launch);
}

static int run_coop(const Options *options, const Content *content, const Launch *launch) {
    CoopPlan plan;
    Failure failure;
    if (!options_coop(options, content, launch, &plan, &failure))
        return complain(EXIT_USAGE, failure.message);
    if (isatty(STDIN_FILENO) && !options->values[OPTION_JSON])
        return run_in_terminal(options, content, team_start, &plan);
    Session *session = open_session(options, content, NULL, false);
    if (!session)
        return EXIT_FAILURE;
    const ScriptStyle style = script_style(options);
    return close_session(session, coop_script_run(session, &plan, &style));
}

static int run_simulation(const Options *options, const Content *content, const Launch *launch) {
    Failure failure;
    Mistake error;
    Batch batch;
    RunSetup setup;
    if (!options_batch(options, content, &batch, &failure))
        return complain(EXIT_USAGE, failure.message);
    Session *session = open_session(options, content, NULL, false);
    if (!session)
        return EXIT_FAILURE;
    const bool allowed = choices_to_setup(&launch->choices, &session->account, &setup, &error);
    close_session(session, EXIT_SUCCESS);
    return allowed ? batch_run(content, &setup, &batch)
                   : complain(EXIT_FAILURE, error.failure.message);
}

static bool is_same_file(const char *one, const char *other) {
    struct stat a;
    struct stat b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

/* A faulty replay is cast as far as the viewer could show it, with a warning. */
static int run_cast(const Options *options, const Content *content) {
    Failure failure;
    const char *path = options->values[OPTION_CAST];
    if (is_same_file(options->operand, path))
        return complain(EXIT_USAGE, "--cast would write over the replay itself; name another file");
    Replay *replay = replay_open(content, options->values[OPTION_DATA], options->operand, &failure);
    const bool written =
        replay && cast_write(replay, path, !options->values[OPTION_NO_ANIMATION], &failure);
    if (written && replay->fault.message[0])
        fprintf(stderr, "wavekeep: only part of the replay could be cast: %s\n",
                replay->fault.message);
    replay_close(replay);
    return written ? EXIT_SUCCESS : complain(EXIT_FAILURE, failure.message);
}

static int run_replay(const Options *options, const Content *content, const Launch *launch) {
    if (options->values[OPTION_CAST])
        return run_cast(options, content);
    const bool json = options->values[OPTION_JSON] != NULL;
    const bool summary = options->values[OPTION_SUMMARY] != NULL;
    if (options->values[OPTION_VERIFY] || json || summary)
        return replay_report(content, options->values[OPTION_DATA], options->operand, json,
                             summary);
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return complain(EXIT_FAILURE, "a replay is watched in a terminal; --verify needs none");
    return run_in_terminal(options, content, replay_watch, options->operand);
}

static int run_list(const Options *options, const Content *content, const Launch *launch) {
    return list_run(content, options->operand, options->values[OPTION_JSON] != NULL);
}

static int run_validate(const Options *options, const Content *content, const Launch *launch) {
    fputs("The data is sound: ", stdout);
    list_print_counts(content);
    return EXIT_SUCCESS;
}

static int run_scores(const Options *options, const Content *content, const Launch *launch) {
    const char *profile = options->values[OPTION_PROFILE];
    return scores_run(options->values[OPTION_BOARD], profile ? profile : "default",
                      options->values[OPTION_JSON] != NULL);
}

/* A mistyped folder is better found now than at the end of a good run. */
static bool board_is_there(const char *path, Failure *failure) {
    DIR *folder = path ? board_folder_open(path, failure) : NULL;
    return !path || (folder && closedir(folder) == 0);
}

static int run_program(const Options *options, const Content *content) {
    static int (*const programs[PROGRAM_COUNT])(const Options *, const Content *,
                                                const Launch *) = {
        [PROGRAM_HOME] = run_home,         [PROGRAM_PLAY] = run_play,
        [PROGRAM_SCRIPT] = run_script,     [PROGRAM_HOST] = run_coop,
        [PROGRAM_JOIN] = run_coop,         [PROGRAM_SIMULATE] = run_simulation,
        [PROGRAM_REPLAY] = run_replay,     [PROGRAM_LIST] = run_list,
        [PROGRAM_VALIDATE] = run_validate, [PROGRAM_SCORES] = run_scores,
    };
    Failure failure;
    Launch launch;
    if (!options_launch(options, content, &launch, &failure))
        return complain(EXIT_USAGE, failure.message);
    if (!board_is_there(options->values[OPTION_BOARD], &failure))
        return complain(EXIT_FAILURE, failure.message);
    return programs[options->program](options, content, &launch);
}

static int run_with_content(Options *options) {
    Mods mods = {0};
    const int status =
        data_read(&mods, options) ? run_program(options, mods_content(&mods)) : EXIT_FAILURE;
    mods_free(&mods);
    return status;
}

/* A reader that has gone away is a quiet end; any other lost output is a failure. */
static int check_output(int status) {
    if (ferror(stdout)) /* errno has moved on, so fail once more to learn why */
        putchar('\n');
    if ((fflush(stdout) == 0 && !ferror(stdout)) || errno == EPIPE)
        return status;
    Failure failure;
    fail(&failure, "cannot write to standard output: %s", strerror(errno));
    return complain(EXIT_FAILURE, failure.message);
}

/* Worlds and canvases are sized for the worst case. A block with a mapping of its own costs only
 * the pages that are used, but unless told, glibc stops mapping blocks of a size it has freed. */
static void map_large_blocks(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 256 << 10);
#endif
}

int main(int argc, char **argv) {
    Options options;
    Failure failure;
    int status = EXIT_SUCCESS;
    map_large_blocks();
    utf8_start();
    lines_make_blocking();
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    if (!options_read(&options, argc, argv, !isatty(STDIN_FILENO), &failure)) {
        fprintf(stderr, "wavekeep: %s; see 'wavekeep --help'\n", failure.message);
        return EXIT_USAGE;
    }
    if (options.values[OPTION_HELP])
        options_print_help();
    else if (options.values[OPTION_VERSION])
        printf("wavekeep %s\n", game_version);
    else
        status = run_with_content(&options);
    signals_pass_on();
    return check_output(status);
}
