/* One copy of the game at a time has a profile, and a player at a terminal can take it over. */
#include "support/faults.h"
#include "support/saves.h"
#include "support/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/syscall.h>

TEST(a_profile_opens_in_one_copy_of_the_game_at_a_time) {
    Talk *first = talk_start(SCRIPT);
    talk_do(first, "wait");
    const Finished second = program_run("wait\n", SCRIPT);
    ck_assert_int_eq(second.status, 1);
    ASSERT_CONTAINS(second.err, "another copy");
    talk_kill(first);
    ASSERT_STATE(talk_start(SCRIPT), "turn", "1");
}

/* The last digit of a descriptor's flags, in octal, is its access mode. */
TEST(the_lock_is_on_a_file_open_for_writing_as_nfs_requires) {
    Talk *talk = talk_start(SCRIPT);
    talk_do(talk, "wait");
    const int flags =
        saves_shell("cd /proc/%d; for fd in $(ls fd); do case $(readlink fd/$fd) in */lock)"
                    " sed -n 's/^flags:.*\\(.\\)$/\\1/p' fdinfo/$fd;; esac; done",
                    talk->process);
    ck_assert_int_eq(flags, O_RDWR);
}

TEST(a_profile_that_cannot_be_locked_is_not_written) {
    program_run("perk thick_skin\n", SCRIPT);
    const char *profile = test_read(FOLDER "profile.json");
    test_write("orders", "perk time_lord\nwait\n");
    const Finished end = faults_run(SYS_flock, 0, ENOLCK, "exec wavekeep " SCRIPT " orders");
    ck_assert_int_eq(end.status, 1);
    ASSERT_CONTAINS(end.err, "cannot lock");
    ck_assert_str_eq(test_read(FOLDER "profile.json"), profile);
    ck_assert(!test_exists(FOLDER "run.json"));
}

static Terminal *hold_on_turn_3(void) {
    Terminal *holder = terminal_start("play --seed 1");
    terminal_wait(holder, "Turn 0");
    terminal_type_for(holder, "...", "Turn 3");
    return holder;
}

static Terminal *take_over(void) {
    Terminal *terminal = terminal_start("play");
    terminal_wait(terminal, "open in another copy");
    terminal_click_on(terminal, "Take it over");
    return terminal;
}

static const int conditions[] = {0, SIGSTOP};

TEST_EACH(the_terminal_takes_a_profile_over_on_the_same_turn, conditions) {
    Terminal *holder = hold_on_turn_3();
    terminal_signal(holder, conditions[row]);
    Terminal *terminal = take_over();
    terminal_wait(terminal, "Turn 3");
    terminal_type_for(terminal, ".", "Turn 4");
    ck_assert_int_eq(terminal_end(holder).status, SIGNAL_STATUS + SIGTERM);
}

TEST(a_holder_that_will_not_end_is_killed) {
    signal(SIGTERM, SIG_IGN);
    Talk *holder = talk_start(SCRIPT);
    talk_do(holder, "wait 3");
    terminal_wait(take_over(), "Turn 3");
    ck_assert_int_eq(program_wait(holder->process, holder->diagnosis), SIGNAL_STATUS + SIGKILL);
}

TEST(declining_leaves_the_holder_playing) {
    Terminal *holder = hold_on_turn_3();
    Terminal *terminal = terminal_start("play");
    terminal_wait(terminal, "Leave it");
    terminal_type(terminal, "\r");
    ck_assert_int_eq(terminal_end(terminal).status, 1);
    terminal_type_for(holder, ".", "Turn 4");
}

TEST(a_holder_that_the_system_does_not_name_is_left_alone) {
    test_write(FOLDER "lock", "");
    ck_assert_int_eq(flock(open(FOLDER "lock", O_RDWR | O_CLOEXEC), LOCK_EX), 0);
    const Finished end = terminal_end(take_over());
    ck_assert_int_eq(end.status, 1);
    ASSERT_CONTAINS(end.err, "cannot be stopped from here");
}
