/* Choosing a trial or a twist, what opens a trial, and all that carries one. */
#include "support/lab.h"
#include "support/saves.h"
#include "support/team.h"

#define LAB_PROFILE "script --data data --profile default"

static Finished try_trial(int trial) { return program_run("", LAB_PROFILE " --trial %d", trial); }

TEST(a_script_without_a_profile_plays_any_trial_with_all_the_rules_below_it) {
    lab_write_trials();
    Talk *talk = talk_start("script --data data --trial 3 --seats 2");
    ASSERT_STATE(talk, "trial", "3");
    ASSERT_STATE(talk, "difficulty", "'advanced'");
    ASSERT_STATE(talk, "seats.1.stats.max_hp", "93");
    talk_do(talk, "abandon; @2 abandon; new");
    ASSERT_STATE(talk, "trial", "3");
    ASSERT_STATE(talk_start("script --data data"), "trial", "");
}

TEST(a_twist_is_chosen_by_its_id) {
    lab_write_trials();
    Talk *talk = talk_start("script --data data --twist Stout");
    ASSERT_STATE(talk, "twist", "'stout'");
    ASSERT_STATE(talk, "seats.0.stats.max_hp", "125");
    ASSERT_CONTAINS(program_run("state\n", "--data data --twist stout --trial 2").out,
                    "advanced, trial 2, Stout,");
}

static const struct {
    const char *options, *complaint;
} misuses[] = {
    {"--trial 4", "from 0 to 3"},
    {"--trial one", "from 0 to 3"},
    {"--trial 1 --difficulty hard", "played on advanced"},
    {"--trial 1 --mode labyrinth", "arena"},
    {"--twist stout --mode labyrinth", "arena"},
    {"--trial 1 --daily", "--daily"},
    {"--twist none", "'none'"},
};

TEST_EACH(a_trial_that_makes_no_sense_is_wrong_usage, misuses) {
    lab_write_trials();
    const Finished end = program_run("", "script --data data %s", misuses[row].options);
    ck_assert_int_eq(end.status, 2);
    ASSERT_CONTAINS(end.err, misuses[row].complaint);
}

TEST(the_trials_are_listed_by_number) {
    lab_write_trials();
    ASSERT_CONTAINS(program_run("", "list trials --data data").out,
                    "second: Second\n    Trial 2. The second rule.");
    ASSERT_CONTAINS(program_run("", "list twists --data data").out, "stout: Stout");
}

TEST(a_simulation_plays_the_trial) {
    lab_write_trials();
    lab_row("trials.json", "third",
            "'effects': [{'stat': 'invulnerable', 'add': -1},"
            " {'on': 'turn', 'do': 'gold', 'amount': 500}]");
    const char *options = "simulate --data data --character champion --bot idle --seeds 1";
    const int before =
        path_int(path_parse(program_run("", "%s --trial 2 --json", options).out), "gold");
    const int after =
        path_int(path_parse(program_run("", "%s --trial 3 --json", options).out), "gold");
    ck_assert_int_ge(after, before + 500);
    ASSERT_CONTAINS(program_run("", "%s --trial 3", options).out, "advanced, trial 3,");
}

TEST(a_win_on_advanced_or_hard_opens_the_first_and_one_on_easy_does_not) {
    lab_write_trials();
    lab_win("--difficulty easy");
    ck_assert_int_eq(try_trial(1).status, 1);
    ASSERT_CONTAINS(try_trial(1).err, "a win on Advanced or harder");
    lab_win("--difficulty hard");
    ck_assert_int_eq(try_trial(1).status, 0);
    ASSERT_CONTAINS(try_trial(2).err, "win trial 1");
}

TEST(only_winning_the_highest_open_trial_opens_the_next) {
    lab_write_trials();
    lab_win("--difficulty advanced");
    program_run("wait\nabandon\n", LAB_PROFILE " --trial 1");
    program_run("cheat xp 1\nwait 100\nretire\n", LAB_PROFILE " --character champion --trial 1");
    ck_assert_int_eq(try_trial(2).status, 1);
    lab_win("--trial 1");
    lab_win("--trial 1");
    ck_assert_int_eq(try_trial(2).status, 0);
    ck_assert_int_eq(try_trial(3).status, 1);
    lab_win("--trial 2");
    lab_win("--trial 3");
    json_t *profile = talk_profile(talk_start(LAB_PROFILE));
    ck_assert_str_eq(path_dump(path_get(profile, "trials")), "{\"open\":3,\"won\":3}");
    ck_assert_int_eq(path_int(profile, "history.0.trial"), 3);
}

TEST(a_save_a_journal_and_a_replay_carry_the_trial_and_the_twist) {
    lab_write_trials();
    lab_win("--difficulty advanced");
    Talk *talk = talk_start(LAB_PROFILE " --trial 1 --twist stout --record run.jsonl");
    talk_do(talk, "wait; save copy.json");
    const char *hash = talk_text(talk, "hash");
    talk_kill(talk);
    saves_shell("rm -f " FOLDER "run.json*");
    talk = talk_start(LAB_PROFILE);
    ck_assert_str_eq(talk_text(talk, "hash"), hash);
    ASSERT_STATE(talk, "trial", "1");
    talk_do(talk, "abandon");
    ck_assert_str_eq(path_text(talk_profile(talk), "history.0.twist"), "stout");
    talk = talk_start("script --exec 'load copy.json'");
    ASSERT_STATE(talk, "trial", "1");
    ASSERT_STATE(talk, "twist", "'stout'");
    ck_assert_str_eq(path_text(saves_verify("run.jsonl"), "hash"), hash);
}

TEST(a_host_needs_the_trial_open_and_a_guest_who_wins_it_opens_the_next) {
    lab_write_trials();
    const Finished locked =
        program_run("", "host --port 0 --data data --profile default --trial 1");
    ck_assert_int_eq(locked.status, 1);
    ASSERT_CONTAINS(locked.err, "Trial 1 is locked");
    Team team = team_host("--data data --character champion", "--trial 2 --deadline 0");
    Talk *guest = team_join(&team, "--profile default");
    team_seat(guest);
    ASSERT_STATE(guest, "trial", "2");
    team_all(&team, "wait 100");
    team_assert_in_step(&team);
    ck_assert_int_eq(path_int(talk_profile(guest), "trials.open"), 3);
}
