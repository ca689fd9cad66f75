/* The grid of wins, feats, and the goals that the end of a run names. */
#include "support/lab.h"
#include "support/saves.h"

#define LAB_PROFILE "script --data data --profile default"

static void add_feat(const char *keys) {
    lab_row("feats.json", "deed", "'name': 'Deed', 'text': 'Do it.', 'gold': 1000, %s", keys);
}

static json_t *ask(const char *query) {
    Talk *talk = talk_start(LAB_PROFILE);
    json_t *answer = path_get(talk_ask(talk, "%s", query), "%s", query);
    talk_end(talk);
    return answer;
}

static int progress(void) { return path_int(ask("feats"), "deed.progress"); }

static void play(const char *options, const char *commands) {
    const Finished end =
        program_run(test_replace(commands, ';', '\n'), LAB_PROFILE " --strict %s", options);
    ck_assert_msg(end.status == 0, "%s", end.err);
}

TEST(a_cell_keeps_its_hardest_difficulty_and_its_highest_trial) {
    lab_write_trials();
    lab_win("--difficulty hard");
    lab_win("--trial 1");
    lab_win("--difficulty easy");
    lab_win("--difficulty easy --map keep");
    play("--map marsh", "wait;abandon");
    ck_assert_str_eq(path_dump(ask("wins")),
                     test_replace("{'champion':{'keep':{'difficulty':'easy','trial':0},"
                                  "'yard':{'difficulty':'hard','trial':1}}}",
                                  '\'', '"'));
    ASSERT_CONTAINS(program_run("wins\n", LAB_PROFILE).out,
                    "champion: keep on easy, yard on hard and trial 1.");
}

TEST(a_win_counts_at_once_though_the_run_goes_on_and_is_then_cheated) {
    lab_write_trials();
    Talk *talk = talk_start(LAB_PROFILE " --character champion");
    talk_do(talk, "wait 100; continue; cheat xp 1");
    talk_kill(talk);
    ck_assert_str_eq(path_text(ask("wins"), "champion.yard.difficulty"), "plain");
}

TEST(the_first_releases_history_fills_the_grid_and_its_feat_is_paid_after_the_next_run) {
    lab_write_trials();
    add_feat("'event': 'victory', 'threshold': 1, 'over': 'cells', 'map': 'keep'");
    saves_copy_first_profile();
    const int gold = path_int(path_parse(test_read(FOLDER "profile.json")), "gold");
    ck_assert_str_eq(path_dump(ask("wins")),
                     "{\"knight\":{\"keep\":{\"difficulty\":\"easy\",\"trial\":0}}}");
    saves_shell("rm " FOLDER "history.jsonl");
    ck_assert_int_eq(progress(), 1);
    ck_assert_int_eq(path_int(ask("profile"), "gold"), gold);
    play("", "abandon");
    json_t *profile = ask("profile");
    ck_assert_int_eq(path_int(profile, "gold"), gold + 1000 + path_int(profile, "history.0.gold"));
}

TEST(a_feat_adds_up_over_runs_and_pays_once) {
    lab_write_trials();
    add_feat("'event': 'dash', 'threshold': 3");
    play("", "dash e;dash w;abandon");
    Talk *talk = talk_start(LAB_PROFILE);
    ck_assert_str_eq(path_dump(talk_event(talk_do(talk, "dash e"), "feat")),
                     "{\"amount\":1000,\"id\":\"deed\",\"type\":\"feat\"}");
    ck_assert_int_eq(talk_events(talk_do(talk, "dash w"), "feat"), 0);
    talk_end(talk);
    talk = talk_start(LAB_PROFILE);
    ck_assert_str_eq(path_dump(path_get(talk_do(talk, "abandon"), "ending.feats")), "[\"deed\"]");
    ck_assert_int_eq(path_size(talk_do(talk, "new; dash e; abandon"), "ending.feats"), 0);
    ck_assert_int_eq(path_int(talk_profile(talk), "gold"), 1000);
}

TEST(a_feat_of_one_run_keeps_the_best) {
    lab_write_trials();
    add_feat("'event': 'dash', 'threshold': 3, 'over': 'one_run'");
    play("", "dash e;dash w;abandon;new;dash e;abandon");
    ck_assert_int_eq(progress(), 2);
    ASSERT_CONTAINS(program_run("dash e\ndash w\ndash e\n", LAB_PROFILE).out,
                    "Feat done: Deed! You bank 1000 gold.");
}

static const struct {
    const char *keys, *unsuited, *suited;
} conditions[] = {
    {"'character': 'champion'", "", "--character champion"},
    {"'map': 'keep'", "--map keep --mode labyrinth", "--map keep"},
    {"'difficulty': 'advanced'", "--difficulty easy", "--difficulty hard"},
    {"'trial': 1", "--difficulty hard", "--trial 1"},
    {"'seats': 2", "", "--seats 2"},
    {"'daily': true", "", "--daily"},
    {"'limits': [{'event': 'upgrade', 'at_most': 1}]", "--exec 'buy endurance; buy endurance'",
     "--exec 'buy endurance'"},
};

TEST_EACH(a_feat_counts_only_the_runs_that_it_asks_for, conditions) {
    lab_write_trials();
    lab_win("--difficulty advanced");
    add_feat(test_format("'event': 'wait', 'threshold': 9, %s", conditions[row].keys));
    play(test_format("--abandon %s", conditions[row].unsuited), "wait");
    ck_assert_int_eq(progress(), 0);
    play(test_format("--abandon %s", conditions[row].suited), "wait");
    play(test_format("--abandon %s", conditions[row].suited), "wait");
    ck_assert_int_eq(progress(), 2);
}

static const struct {
    const char *keys;
    int count;
} spans[] = {
    {"'over': 'cells'", 3},
    {"'over': 'maps'", 3},
    {"'over': 'characters'", 1},
    {"'over': 'cells', 'difficulty': 'advanced'", 2},
    {"'over': 'maps', 'trial': 1", 1},
    {"'over': 'all_runs'", 4},
};

TEST_EACH(a_feat_counts_wins_by_cell_map_or_character, spans) {
    lab_write_trials();
    add_feat(test_format("'event': 'victory', 'threshold': 9, %s", spans[row].keys));
    lab_win("--difficulty hard");
    lab_win("--difficulty hard");
    lab_win("--trial 1 --map keep");
    lab_win("--difficulty easy --map marsh");
    ck_assert_int_eq(progress(), spans[row].count);
}

TEST(only_wins_fill_the_grid_so_no_other_deed_is_counted_by_it) {
    lab_write_trials();
    add_feat("'event': 'kill', 'threshold': 2, 'over': 'maps'");
    ASSERT_CONTAINS(program_run("", "validate data").err, "victory");
}

/* The first time the profile has all that the journal holds, and the second time none of it. */
TEST_TIMES(recovery_counts_and_pays_nothing_twice, 2) {
    lab_write_trials();
    add_feat("'event': 'dash', 'threshold': 9, 'map': 'yard'");
    lab_row("feats.json", "quick", "'name': 'Quick', 'event': 'dash', 'threshold': 2, 'gold': 70");
    Talk *talk = talk_start(LAB_PROFILE);
    talk_do(talk, "dash e; dash w; dash e; state");
    talk_kill(talk);
    saves_shell("rm -f " FOLDER "run.json* %s", row ? FOLDER "profile.json*" : "");
    for (int start = 0; start < 2; start++) {
        ck_assert_int_eq(progress(), 3);
        ck_assert_int_eq(path_int(ask("profile"), "gold"), 70);
    }
}

TEST(a_practice_run_earns_no_feat_and_no_win) {
    lab_write_trials();
    add_feat("'event': 'wave', 'threshold': 1");
    play("--character champion", "save copy.json;cheat xp 1;wait 100;retire");
    play("", "load copy.json;wait 100;retire");
    ck_assert_int_eq(progress(), 0);
    ck_assert_str_eq(path_dump(ask("wins")), "{}");
    ck_assert_int_eq(path_int(ask("profile"), "gold"), 0);
}

TEST(the_end_of_a_run_names_the_three_goals_with_the_largest_share_done) {
    lab_write_trials();
    add_feat("'event': 'dash', 'threshold': 4");
    lab_row("feats.json", "far", "'name': 'Far', 'event': 'dash', 'threshold': 500");
    lab_row("feats.json", "past", "'name': 'Past', 'event': 'dash', 'threshold': 1, 'gold': 1");
    Talk *talk = talk_start(LAB_PROFILE);
    ck_assert_ptr_null(json_object_get(talk_do(talk, "dash e; dash w"), "ending"));
    ck_assert_str_eq(
        path_dump(path_get(talk_do(talk, "abandon"), "ending.goals")),
        test_replace("[{'id':'deed','kind':'feat','progress':2,'threshold':4},"
                     "{'id':'hireling','kind':'character','progress':1,'threshold':3},"
                     "{'id':'dash_master','kind':'perk','progress':2,'threshold':100}]",
                     '\'', '"'));
}

TEST(the_end_of_a_won_run_splits_its_gold_and_leads_on_to_the_next_trial) {
    lab_write_trials();
    lab_rules("{'bounty': {'victory': 200}}");
    Talk *talk = talk_start("script --data data --character champion --seed 1");
    talk_do(talk, "wait 100");
    const int purse = talk_int(talk, "seats.0.gold") - 50;
    json_t *end = talk_do(talk, "retire");
    ck_assert_int_eq(path_int(end, "ending.purse"), purse);
    ck_assert_int_eq(path_int(end, "ending.bounty"), 200);
    ck_assert_int_eq(path_int(talk_event(end, "bank"), "amount"), purse + 200);
    lab_row("characters.json", "champion", "'price': 0");
    const char *told =
        program_run("wait 100\nretire\n", "--data data --character champion --seed 1 --profile p")
            .out;
    ASSERT_CONTAINS(told, test_format("%d from your purse and 200 bounty", purse));
    ASSERT_CONTAINS(told, "Nearest goals\n  Trial 1, First: ");
}

TEST(a_script_with_no_profile_is_not_told_that_it_banks) {
    lab_write(LAB_SHORT_GAME);
    lab_row("feats.json", "deed", "'name': 'Deed', 'event': 'victory', 'gold': 75");
    const char *told = program_run("wait 100\nretire\n", "--data data --character champion").out;
    ASSERT_CONTAINS(told, "With no --profile, nothing is banked");
    ASSERT_LACKS(told, "You bank");
    ASSERT_LACKS(told, "Deed");
}
