/* The command line: what is asked, what is refused, and the exit status of each. */
#include "support/talk.h"
#include "support/terminal.h"

TEST(version_names_the_game) {
    const Finished end = program_run("", "--version");
    ck_assert_int_eq(end.status, 0);
    ck_assert_str_eq(end.out, "wavekeep " PACKAGE_VERSION "\n");
}

TEST(a_script_runs_in_a_terminal_too) {
    Terminal *terminal = terminal_start("script --seed 1");
    terminal_wait(terminal, "'help'");
    terminal_type(terminal, "quit\r");
    ck_assert_int_eq(terminal_end(terminal).status, 0);
}

TEST(the_seed_is_told) { ck_assert_str_eq(talk_text(talk_start("script --seed 7"), "seed"), "7"); }
