/* What released versions stored still opens, whole. Each folder of saves/ was written by the
 * release that brought in its format, and its expected.json is what that release said of it. These
 * tests run the program as it ships, whose content may have changed since. */
#include "support/saves.h"
#include "support/team.h"
#include "support/terminal.h"

static const int formats[] = {1, 2};

/* Returns what is expected of them. */
static json_t *install(int format) {
    const char *saves = test_source(test_format("saves/%d", format));
    saves_shell(
        "mkdir -p .local/share && cp -r '%s'/* . && chmod -R u+w . && mv profiles " PROFILES,
        saves);
    talk_use_live_program();
    return path_parse(test_read("expected.json"));
}

static void assert_same(json_t *found, json_t *expected, const char *key) {
    ck_assert_str_eq(path_dump(path_get(found, "%s", key)),
                     path_dump(path_get(expected, "%s", key)));
}

static void assert_profile(json_t *profile, json_t *expected) {
    const char *key;
    size_t i;
    json_t *value;
    assert_same(profile, expected, "gold");
    assert_same(profile, expected, "runs");
    json_object_foreach(path_get(expected, "bests"), key, value)
        assert_same(profile, expected, test_format("bests.%s", key));
    json_object_foreach(path_get(expected, "totals"), key, value)
        assert_same(profile, expected, test_format("totals.%s", key));
    json_array_foreach(path_get(expected, "unlocked"), i, value)
        ck_assert(path_bool(profile, "perks.%s.unlocked", json_string_value(value)));
    json_array_foreach(path_get(expected, "active"), i, value)
        ck_assert(path_bool(profile, "perks.%s.active", json_string_value(value)));
    json_array_foreach(path_get(expected, "history"), i, value)
        ck_assert_str_eq(path_text(profile, "history.%zu.ending", i), json_string_value(value));
}

TEST_EACH(a_profile_opens_whole_and_its_killed_run_goes_on_whatever_the_data, formats) {
    json_t *expected = path_get(install(formats[row]), "default");
    Talk *talk = talk_start(SCRIPT " --data mods/mod");
    assert_same(talk_state(talk), expected, "hash");
    assert_profile(talk_profile(talk), expected);
    talk_do(talk, "auto 100; abandon");
    ck_assert_str_eq(talk_end(talk).err, "");
    ck_assert_int_eq(saves_shell("for replay in " FOLDER
                                 "replays/*; do wavekeep replay $replay --verify"
                                 " --json; done | grep -c '\"phase\":\"over\"'"),
                     path_int(expected, "runs") + 1);
}

static const struct {
    const char *name, *options;
} mods[] = {{"plain", ""}, {"modded", "--data mods/mod"}, {"tweaked", "--data mods/tweak"}};

TEST_EACH(a_save_and_a_recording_of_format_1_open_when_given_their_mod, mods) {
    json_t *expected = path_get(install(1), "%s_files", mods[row].name);
    assert_same(saves_verify("files/%s.jsonl %s", mods[row].name, mods[row].options), expected,
                "hash");
    Talk *talk = talk_start("script %s", mods[row].options);
    talk_do(talk, "load files/%s.json", mods[row].name);
    assert_same(talk_state(talk), expected, "turn");
    talk_do(talk, "auto 20");
}

TEST_TIMES(a_modded_run_of_format_1_waits_for_its_mod_and_then_keeps_it, 2) {
    const char *name = mods[row + 1].name;
    json_t *expected = path_get(install(1), "%s", name);
    const char *file = test_format(PROFILES "%s/run.json", name);
    const char *run = test_read(file);
    ASSERT_CONTAINS(program_run("wait\n", "script --profile %s", name).err, "give the --data");
    ASSERT_CONTAINS(
        program_run("wait\n", "script --profile %s %s", name, mods[2 - row].options).err,
        "give the --data");
    ck_assert_str_eq(test_read(file), run);
    ck_assert_int_eq(program_run("", "script --profile %s %s", name, mods[row + 1].options).status,
                     0);
    assert_same(talk_state(talk_start("script --profile %s", name)), expected, "hash");
}

TEST(a_run_whose_mod_is_lost_goes_on_once_it_names_no_rules) {
    install(1);
    saves_shell("sed -i '/\"rules\"/d' " PROFILES "tweaked/run.json");
    ck_assert_int_ge(talk_int(talk_start("script --profile tweaked"), "turn"), 100);
}

static void dismiss(Terminal *terminal, const char *notice) {
    terminal_wait(terminal, "%s", notice);
    terminal_type(terminal, "\r");
    terminal_wait_gone(terminal, notice);
}

TEST(a_replay_without_its_mod_shows_no_other_game) {
    install(1);
    json_t *verdict = path_parse(program_run("", "replay files/tweaked.jsonl --verify --json").out);
    ck_assert_str_eq(path_text(verdict, "error"), "other_rules");
    Terminal *terminal = terminal_start("replay files/tweaked.jsonl");
    dismiss(terminal, "It stops where");
    terminal_wait(terminal, "The rest cannot be shown");
    terminal_wait(terminal, "Turn 0");
}

/* That release ended this run when its only living seat dropped. Now the run would wait. */
TEST(the_viewer_says_where_a_mended_fault_changes_a_replay) {
    install(1);
    Terminal *terminal = terminal_start("replay files/dropped.jsonl --data mods/frail");
    dismiss(terminal, "differs from");
    terminal_wait(terminal, "The rest cannot be shown");
}

TEST_EACH(a_saved_coop_run_goes_on_with_its_code_and_its_keys, formats) {
    json_t *expected = path_get(install(formats[row]), "host");
    Team team = team_host("--data mods/mod", "--profile host --deadline 0");
    ck_assert_int_eq(team_seat(team_join(&team, "--profile guest")), 2);
    assert_same(talk_state(team.players[1]), expected, "hash");
    team_all(&team, "wait 60");
    team_assert_in_step(&team);
    team_all(&team, "abandon");
    ck_assert_int_ge(path_int(saves_verify(PROFILES "guest/replays/*"), "commands"), 2 * 20);
}

TEST(a_bare_snapshot_of_format_1_still_opens) {
    test_write(FOLDER "profile.json", test_read(test_source("saves/1/profile.json")));
    test_write(FOLDER "run.json", test_read(test_source("saves/1/run.json")));
    Talk *talk = talk_start(SCRIPT);
    ASSERT_STATE(talk, "turn", "20");
    ck_assert(path_bool(talk_profile(talk), "perks.time_lord.active"));
    talk_do(talk, "freeze; wait 3");
    ck_assert_str_eq(talk_end(talk).err, "");
}
