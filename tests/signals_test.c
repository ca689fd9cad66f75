/* Whatever the game is busy with, a signal ends it with the run saved and the profile free. The
 * commands here would go on for hours, and the blocked writes for ever. */
#include "support/lab.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* A wave that does not end, with a horde that makes each turn slow. */
#define ENDLESS_FIGHT "cheat god; cheat wave 100000"

static const struct {
    int number;
    const char *command;
} endings[] = {{SIGINT, "auto 10000000"}, {SIGTERM, "wait 10000000"}, {SIGHUP, "auto 10000000"}};

/* Waits until the process has used a third of a second, which is more than starting takes. */
static void wait_until_busy(pid_t process) {
    const char *ticks = test_format("awk '{print $14 + $15}' /proc/%d/stat", process);
    while (strtol(program_shell("", "%s", ticks).out, NULL, 10) < sysconf(_SC_CLK_TCK) / 3)
        poll(NULL, 0, 20);
}

static int saved_turn(void) { return talk_int(talk_start("script --profile default"), "turn"); }

static void end_by(Terminal *terminal, int number) {
    if (number == SIGINT)
        terminal_type(terminal, "\003");
    else
        terminal_signal(terminal, number);
    ck_assert_int_eq(terminal_end(terminal).status, SIGNAL_STATUS + number);
}

static Terminal *in_a_fight(void) {
    Terminal *terminal = terminal_start("play --seed 1 --exec '" ENDLESS_FIGHT "; wait 3'");
    terminal_wait(terminal, "Turn 3");
    return terminal;
}

TEST_EACH(a_long_command_in_the_console_is_cut_short, endings) {
    Terminal *terminal = in_a_fight();
    terminal_type(terminal, test_format(":%s\r", endings[row].command));
    wait_until_busy(terminal->process);
    end_by(terminal, endings[row].number);
    const int turn = saved_turn();
    ck_assert(turn > 3 && turn < 1000000);
}

TEST_EACH(a_long_exec_is_cut_short_and_leaves_the_suspended_run, endings) {
    program_run("", "script --profile default --exec '" ENDLESS_FIGHT "; wait 3'");
    Terminal *terminal =
        terminal_start("play --abandon --exec '" ENDLESS_FIGHT "; %s'", endings[row].command);
    wait_until_busy(terminal->process);
    end_by(terminal, endings[row].number);
    ck_assert_int_eq(saved_turn(), 3);
}

TEST(a_long_exec_of_a_script_ends_as_well) {
    program_run("", "script --profile default --exec '" ENDLESS_FIGHT "; wait 3'");
    Talk *talk = talk_start("script --profile default --exec 'auto 10000000'");
    wait_until_busy(talk->process);
    kill(talk->process, SIGTERM);
    ck_assert_int_eq(talk_end(talk).status, SIGNAL_STATUS + SIGTERM);
    ck_assert_int_eq(saved_turn(), 3);
}

/* No shell looks after this process, so the system lets it go on at once. */
TEST(control_z_cuts_one_command_short_and_not_the_next) {
    Terminal *terminal = in_a_fight();
    terminal_type(terminal, ":auto 10000000\r");
    wait_until_busy(terminal->process);
    terminal_type(terminal, "\032");
    terminal_wait_gone(terminal, "Turn 3 ");
    terminal_type_for(terminal, "abandon\r", "RUN OVER");
    terminal_type_for(terminal, ":new\rwait 9\r", "Turn 9");
}

/* Stopped output takes no more bytes, like a link whose buffers are full. */
TEST_EACH(a_terminal_that_has_stopped_reading_is_abandoned, endings) {
    Terminal *terminal = in_a_fight();
    const int line = open(ptsname(terminal->pty), O_RDWR | O_NOCTTY);
    terminal_type_for(terminal, ".", "Turn 4");
    ck_assert_int_eq(tcflow(line, TCOOFF), 0);
    terminal_type(terminal, ".");
    while (program_shell("", "test $(grep -rh '^\"wait\"' .local | wc -l) -gt 4").status != 0)
        poll(NULL, 0, 20);
    terminal_signal(terminal, endings[row].number);
    ck_assert_int_eq(program_wait(terminal->process, terminal->diagnosis),
                     SIGNAL_STATUS + endings[row].number);
    ck_assert(terminal_is_cooked(terminal));
    ck_assert_int_eq(saved_turn(), 5);
}

TEST(a_script_whose_output_is_full_ends_too) {
    signal(SIGHUP, SIG_DFL); /* in case the tests run under nohup */
    Talk *talk = talk_start("script --profile default --observe --exec '" ENDLESS_FIGHT "'");
    const int replies = fileno(talk->replies);
    for (int i = 0; i < 500; i++)
        talk_send(talk, "wait");
    for (int queued = 0; queued < fcntl(replies, F_GETPIPE_SZ) / 2; poll(NULL, 0, 20))
        ioctl(replies, FIONREAD, &queued);
    kill(talk->process, SIGHUP);
    ck_assert_int_eq(program_wait(talk->process, talk->diagnosis), 0);
    const int turn = saved_turn();
    ck_assert(turn > 0 && turn < 500);
}
