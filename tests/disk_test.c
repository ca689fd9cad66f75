/* Disks that fill up or cannot be written, and files that are links or have a mode of their own. */
#include "support/faults.h"
#include "support/lab.h"
#include "support/saves.h"

#include <errno.h>
#include <sys/syscall.h>

#define SETTINGS ".config/wavekeep/settings.json"

static const char *const unwritable[] = {"ulimit -f 0", "HOME=/dev/null", "unset HOME"};

TEST_EACH(play_goes_on_when_nothing_can_be_written, unwritable) {
    program_run("perk thick_skin\n", SCRIPT);
    const char *profile = test_read(FOLDER "profile.json");
    const Finished end = program_shell(
        "wait 4\nperk time_lord\nwait 3\n",
        "(%s; wavekeep " SCRIPT " --json; echo status $?) 2>&1 | cat", unwritable[row]);
    ASSERT_CONTAINS(end.out, "saved: ");
    ASSERT_CONTAINS(end.out, "\"turn\":7");
    ASSERT_CONTAINS(end.out, "status 1");
    ck_assert_str_eq(test_read(FOLDER "profile.json"), profile);
}

TEST(the_terminal_tells_of_a_failed_write_and_plays_on) {
    Terminal *terminal =
        terminal_start_with(80, 24, "sh -c 'ulimit -f 0; exec \"$@\"' sh", "play --seed 1");
    terminal_wait(terminal, "Turn 0");
    terminal_type_for(terminal, ".", "not being saved");
    terminal_type_for(terminal, "\r.", "Turn 2");
}

TEST(saving_resumes_by_itself_and_the_replay_has_no_gap) {
    Talk *talk = talk_start(SCRIPT " --seed 1 --record replay");
    talk_do(talk, "wait 3");
    saves_fill_disk(talk->process);
    talk_do(talk, "auto 80; perk time_lord");
    ASSERT_CONTAINS(test_read(talk->diagnosis), "Progress is not being saved");
    saves_free_disk(talk->process);
    const char *hash = talk_text(talk, "hash");
    ASSERT_CONTAINS(talk_kill(talk).err, "Saving works again");

    talk = talk_start(SCRIPT);
    ck_assert_str_eq(talk_text(talk, "hash"), hash);
    ck_assert(path_bool(talk_profile(talk), "perks.time_lord.unlocked"));
    ck_assert_int_eq(path_int(saves_verify(FOLDER "journals/*"), "commands"), 83);
    ck_assert_int_eq(path_int(saves_verify("replay"), "commands"), 83);
}

/* With the history past the limit on a file's size, so that not a byte can be added to it. */
static Talk *win_on_a_full_disk(void) {
    saves_shell("mkdir -p " FOLDER "; yes '' | head -n %d >" FOLDER "history.jsonl",
                SAVES_FULL_DISK_BYTES);
    Talk *talk = lab_start(LAB_SHORT_GAME, "--profile default --character champion");
    talk_do(talk, "wait");
    saves_fill_disk(talk->process);
    lab_wait_for(talk, "victory");
    talk_do(talk, "retire");
    return talk;
}

TEST(a_win_on_a_full_disk_reaches_the_history_after_the_next_run_has_begun) {
    Talk *talk = win_on_a_full_disk();
    talk_do(talk, "new; wait");
    saves_free_disk(talk->process);
    ck_assert_int_eq(talk_end(talk).status, 0);
    talk = talk_start(SCRIPT);
    ASSERT_STATE(talk, "turn", "1");
    ck_assert_int_eq(path_size(talk_profile(talk), "history"), 1);
    ck_assert(path_bool(talk_profile(talk), "history.0.won"));
    ck_assert_str_eq(path_text(saves_verify(FOLDER "replays/*"), "phase"), "over");
}

TEST(an_entry_that_the_history_would_not_take_is_made_at_a_later_start) {
    saves_shell("mkdir -p " FOLDER "history.jsonl");
    const Finished end = program_run("wait 4\nabandon\nnew\nwait 2\n", SCRIPT);
    ck_assert_int_eq(end.status, 1);
    saves_shell("rmdir " FOLDER "history.jsonl");
    Talk *talk = talk_start(SCRIPT);
    ASSERT_STATE(talk, "turn", "2");
    ck_assert_int_eq(path_int(talk_profile(talk), "history.0.turns"), 4);
    ck_assert_int_eq(path_int(talk_profile(talk), "runs"), 1);
}

TEST(a_new_profile_is_made_once_its_folder_can_be) {
    test_write(".local", "in the way");
    Talk *talk = talk_start(SCRIPT);
    talk_do(talk, "wait 4");
    saves_shell("rm .local");
    talk_do(talk, "wait");
    ASSERT_CONTAINS(talk_kill(talk).err, "Saving works again");
    ASSERT_STATE(talk_start(SCRIPT), "turn", "5");
}

TEST(a_script_says_that_its_run_is_suspended_only_if_it_is) {
    ASSERT_CONTAINS(program_run("wait\n", SCRIPT).out, "The run is suspended.");
    const Finished end = program_shell("wait\n", "(ulimit -f 1; wavekeep " SCRIPT ") 2>&1 | cat");
    ASSERT_LACKS(end.out, "suspended");
    ASSERT_CONTAINS(end.out, "The latest progress was not saved");
}

TEST(the_terminal_asks_before_it_quits_with_progress_unsaved) {
    Terminal *terminal = terminal_start("play --seed 1");
    terminal_wait(terminal, "Turn 0");
    terminal_type_for(terminal, ".", "Turn 1");
    saves_fill_disk(terminal->process);
    terminal_type_for(terminal, ".", "not being saved");
    terminal_type(terminal, "\r");
    terminal_wait_gone(terminal, "not being saved");
    terminal_type_for(terminal, ESC, "PAUSED");
    terminal_click_for(terminal, "Save and quit", "Quit, and lose it");
    saves_free_disk(terminal->process);
    terminal_type_for(terminal, "\r", "Saving works again");
    terminal_hang_up(terminal);
    ASSERT_STATE(talk_start(SCRIPT), "turn", "2");
}

/* The script's own file is descriptor 3, so the draft of the save is 4. */
TEST(a_write_that_fails_only_on_closing_replaces_nothing) {
    test_write("orders", "save kept\n");
    test_write("kept", "the earlier save");
    const Finished end = faults_run(SYS_close, 4, EDQUOT, "exec wavekeep script orders");
    ASSERT_CONTAINS(end.out, "Refused: cannot write kept: Disk quota exceeded");
    ck_assert_str_eq(test_read("kept"), "the earlier save");
}

TEST(a_save_follows_the_umask_and_a_profile_stays_private) {
    program_shell("wait\nsave shared\n", "umask 027; wavekeep " SCRIPT);
    ck_assert_int_eq(saves_shell("stat -c %%a shared"), 640);
    ck_assert_int_eq(saves_shell("stat -c %%a " FOLDER "profile.json"), 600);
    program_shell("save shared\n", "chmod 604 shared; wavekeep script");
    ck_assert_int_eq(saves_shell("stat -c %%a shared"), 604);
}

static const char *const targets[] = {
    "echo '{\"format\": \"wavekeep-settings\", \"version\": 1}' >dotfiles/game.json",
    "true",
    "echo spoilt >dotfiles/game.json",
};

TEST_EACH(settings_are_written_through_a_symbolic_link, targets) {
    saves_shell("mkdir -p dotfiles .config/wavekeep; ln -s ../../dotfiles/game.json " SETTINGS
                "; %s",
                targets[row]);
    Terminal *terminal = terminal_start("play --seed 1");
    terminal_wait(terminal, "Turn 0");
    terminal_type_for(terminal, "\rw.", "Turn 1");
    terminal_hang_up(terminal);
    saves_shell("test -L " SETTINGS);
    ASSERT_CONTAINS(test_read("dotfiles/game.json"), "\"show_reach\": true");
}
