/* Commands for bots that learn or search: `new` with options, snapshots in memory, and what `auto`
 * played. */
#include "support/lab.h"
#include "support/team.h"

static const char *const setups[] = {
    "--character archer --map=crypt --difficulty HARD",
    "--mode labyrinth",
    "--seats 2 --perks thick_skin,time_lord",
};

TEST_EACH(new_starts_the_run_that_the_command_line_would, setups) {
    Talk *talk = talk_start("script --seed 1");
    talk_do(talk, "wait 3; new 7 %s", setups[row]);
    ck_assert_str_eq(talk_text(talk, "hash"),
                     talk_text(talk_start("script --seed 7 %s", setups[row]), "hash"));
}

TEST(the_options_of_new_are_for_one_run_and_lie_on_those_of_the_script) {
    Talk *talk = talk_start("script --character archer --map marsh");
    talk_do(talk, "new --map crypt --seed 9");
    ck_assert_str_eq(talk_text(talk, "seats.0.character"), "archer");
    ck_assert_str_eq(talk_text(talk, "map"), "crypt");
    ck_assert_str_eq(talk_text(talk, "seed"), "9");
    talk_do(talk, "new");
    ck_assert_str_eq(talk_text(talk, "map"), "marsh");
}

TEST(an_option_of_new_drops_what_it_rules_out) {
    lab_write_trials();
    Talk *talk = talk_start("script --data data --trial 2 --twist stout");
    talk_do(talk, "new --difficulty easy");
    ASSERT_STATE(talk, "trial", "");
    ASSERT_STATE(talk, "twist", "'stout'");
    talk_do(talk, "new --mode labyrinth");
    ASSERT_STATE(talk, "twist", "");
}

static const struct {
    const char *words, *cause;
} faults[] = {
    {"seven", "'seven' is not a seed"},
    {"1 2", "'2' is not an option of a run"},
    {"--json", "'--json' is not an option of a run"},
    {"--map", "--map needs a value"},
    {"--map moon", "There is no map 'moon'"},
    {"1 --seed 2", "The seed is given twice"},
    {"daily --map crypt", "does not go with --map"},
    {"--seats 5", "from 1 to 4"},
    {"--seats 2 --mode labyrinth", "for one player"},
};

TEST_EACH(a_faulty_new_names_its_cause_and_changes_nothing, faults) {
    Talk *talk = talk_start("script --seed 1");
    const char *before = talk_text(talk, "hash");
    json_t *reply = talk_ask(talk, "new %s", faults[row].words);
    ck_assert_str_eq(path_text(reply, "error"), "bad_arguments");
    ASSERT_CONTAINS(path_text(reply, "message"), faults[row].cause);
    ck_assert_str_eq(talk_text(talk, "hash"), before);
}

TEST(new_gives_a_profile_nothing_that_it_has_not_unlocked) {
    Talk *talk = talk_start("script --profile default");
    ck_assert_str_eq(talk_refused(talk, "new --character archer"), "locked");
    ck_assert_str_eq(talk_refused(talk, "new --perks thick_skin"), "locked");
}

TEST(the_console_cannot_start_several_seats) {
    Terminal *terminal = lab_calm_screen("", "");
    terminal_type_for(terminal, ":new --seats 2\r", "Only a script can play several seats.");
}

TEST(a_restored_snapshot_has_the_same_future_and_is_practice) {
    Talk *talk = talk_start("script --seed 1");
    talk_do(talk, "wait 10; snapshot Root");
    ASSERT_STATE(talk, "practice", "false");
    talk_do(talk, "wait 20");
    const char *future = talk_show(talk, "enemies");
    talk_do(talk, "snapshot later; new 2 --map crypt --seats 2; restore ROOT");
    ASSERT_STATE(talk, "practice", "true");
    talk_do(talk, "wait 20");
    ASSERT_STATE(talk, "enemies", future);
    const char *hash = talk_text(talk, "hash");
    talk_do(talk, "abandon; restore later");
    ck_assert_str_eq(talk_text(talk, "hash"), hash);
}

TEST(a_restored_run_banks_nothing) {
    Talk *talk = lab_start(LAB_SHORT_GAME, "--character champion");
    talk_do(talk, "snapshot start; restore start; auto 100; retire");
    ck_assert_int_eq(path_int(talk_profile(talk), "gold"), 0);
    talk_do(talk, "new 1; auto 100; retire");
    ck_assert_int_gt(path_int(talk_profile(talk), "gold"), 0);
}

TEST(a_recording_follows_a_restore_and_owns_up_to_it) {
    Talk *talk = talk_start("script --seed 1 --record run.jsonl");
    talk_do(talk, "wait 3; snapshot a; move n; wait 4; restore a; move s");
    const char *hash = talk_text(talk, "hash");
    talk_end(talk);
    json_t *verdict = path_parse(program_run("", "replay run.jsonl --json --summary").out);
    ck_assert_str_eq(path_text(verdict, "hash"), hash);
    ASSERT_CONTAINS(path_text(verdict, "summary.text"), "a loaded save");
}

TEST(snapshots_have_limits_and_can_be_forgotten) {
    const Finished end = program_shell(
        "", "{ seq -f 'snapshot s%%g' 1001; printf 'snapshot s1\\nforget s2\\nrestore s2\\n"
            "snapshot %%065d\\nsnapshot s1001\\nrestore s1000\\n' 0; } | wavekeep script --json | "
            "tail -n 8 | cut -d, -f1,2 | cut -d: -f3 | tr -d '\"' | xargs");
    ck_assert_str_eq(end.out, "wave too_many_snapshots wave wave no_such_snapshot bad_arguments "
                              "wave wave\n");
}

TEST(no_run_that_counts_can_go_back) {
    Talk *talk = talk_start("script --profile default");
    ck_assert_str_eq(talk_refused(talk, "snapshot a"), "not_with_profile");
    ck_assert_str_eq(talk_refused(talk, "restore a"), "not_with_profile");
    Team team = team_host("", "");
    team_join(&team, "");
    ck_assert_str_eq(talk_refused(team.players[1], "snapshot a"), "not_in_coop");
    ck_assert_str_eq(talk_refused(team.players[0], "restore a"), "not_in_coop");
}

TEST_TIMES(what_auto_played_plays_the_same_run_again, 2) {
    Talk *talk = talk_start("script --seed 1 --seats %d", row + 1);
    json_t *played = path_get(talk_do(talk, "auto 3; new 1; auto 40"), "played");
    const char *hash = talk_text(talk, "hash");
    ck_assert_uint_eq(json_array_size(played), 40);
    ck_assert_ptr_null(path_find(talk_do(talk, "new 1"), "played"));
    for (int i = 0; i < 40; i++)
        talk_do(talk, "%s", path_text(played, "%d", i));
    ck_assert_str_eq(talk_text(talk, "hash"), hash);
}

TEST(played_keeps_the_latest_commands_and_counts_the_rest) {
    json_t *reply = talk_do(lab_calm("{}", ""), "auto 10003");
    ck_assert_int_eq(path_size(reply, "played"), 10000);
    ck_assert_int_eq(path_int(reply, "played_dropped"), 3);
}

TEST(a_team_is_told_what_auto_played_and_sees_its_own_grid) {
    Team team = team_host("--observe=grid", "");
    Talk *guest = team_join(&team, "");
    talk_send(guest, "auto 5");
    ASSERT_CONTAINS(path_text(talk_do(team.players[0], "auto 5"), "played.4"), "@1 ");
    json_t *reply = talk_receive(guest);
    ck_assert_int_eq(path_size(reply, "played"), 5);
    ck_assert_int_eq(path_int(reply, "grid.figures.x"), talk_int(guest, "seats.1.x"));
    ck_assert_int_eq(path_int(reply, "grid.figures.y"), talk_int(guest, "seats.1.y"));
}
