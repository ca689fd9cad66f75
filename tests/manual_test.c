/* The manual page and the Bash completion agree with --help. */
#include "support/program.h"

static const char *sorted_lines(const char *command) {
    const Finished done = program_shell("", "{ %s; } | sort -u", command);
    ck_assert_int_eq(done.status, 0);
    return done.out;
}

static const char *manual(void) { return test_source("man/wavekeep.6"); }

static const char *options_in_help(void) {
    const char *options = sorted_lines("wavekeep --help | sed -n 's/^  \\(--[a-z-]*\\).*/\\1/p'");
    ASSERT_CONTAINS(options, "--seed\n");
    return options;
}

static const char *commands_in_help(void) {
    const char *commands =
        sorted_lines("wavekeep --help | sed -n 's/^  wavekeep \\([a-z][a-z]*\\).*/\\1/p'");
    ASSERT_CONTAINS(commands, "script\n");
    return commands;
}

TEST(the_manual_has_exactly_the_options_and_commands_of_the_help) {
    ck_assert_str_eq(
        sorted_lines(test_format("sed -n 's/^.It Fl \\(-[a-z-]*\\).*/-\\1/p' '%s'", manual())),
        options_in_help());
    ck_assert_str_eq(sorted_lines(test_format("sed -n 's/^.It Cm //p' '%s'", manual())),
                     commands_in_help());
}

/* What Tab offers after `wavekeep BEFORE WORD`, or after `wavekeep WORD` if BEFORE is that. */
static const char *completions(const char *before, const char *word) {
    return sorted_lines(test_format(
        "bash -c '. \"$0\"; COMP_CWORD=%d; _wavekeep wavekeep \"$1\" \"$2\"; "
        "printf \"%%s\\n\" \"${COMPREPLY[@]}\"' '%s' '%s' '%s'",
        strcmp(before, "wavekeep") == 0 ? 1 : 2, test_source("man/wavekeep.bash"), word, before));
}

TEST(bash_completes_commands_options_and_ids) {
    ck_assert_str_eq(completions("wavekeep", ""), commands_in_help());
    ck_assert_str_eq(completions("play", "--"), options_in_help());
    ck_assert_str_eq(completions("--difficulty", ""), "advanced\neasy\nhard\n");
    ck_assert_str_eq(completions("--character", "kni"), "knight\n");
    ck_assert_str_eq(completions("--perks", "time"), "time_lord\n");
    ck_assert_str_eq(completions("--bot", "p"), "planner\n");
    ck_assert_str_eq(completions("--picks", "r"), "random\n");
    ck_assert_str_eq(completions("list", "bo"), "boons\nbosses\n");
}
