/* What a profile keeps from run to run and from one start of the program to the next. */
#include "support/lab.h"

#define FOLDER ".local/share/wavekeep/me"

/* One crowded wave, in a game that the champion wins by waiting. */
static const char short_game[] = "{'waves': {'count': 1, 'seconds': 30, 'break_seconds': 1},"
                                 " 'spawns': {'opening': 12}}";

static Talk *restart(Talk *talk, const char *options) {
    if (talk)
        ck_assert_int_eq(talk_end(talk).status, 0);
    return talk_start("script --data data --profile me %s", options);
}

static Talk *first_run(const char *options) {
    lab_write(short_game);
    return restart(NULL, options);
}

TEST(a_new_profile_earns_a_perk_gold_a_character_and_a_rank) {
    Talk *talk = first_run("--character champion --seed 1");
    ck_assert(!path_bool(talk_profile(talk), "perks.thick_skin.unlocked"));
    lab_wait_for(talk, "victory");
    const int earned = talk_int(talk, "seats.0.gold") - 50;

    talk = restart(talk, "");
    ck_assert(path_bool(talk_profile(talk), "perks.thick_skin.unlocked"));
    ck_assert_int_eq(path_int(talk_profile(talk), "gold"), 0);
    talk_do(talk, "retire");
    ck_assert_int_eq(path_int(talk_profile(talk), "gold"), earned);

    talk = restart(talk, "");
    talk_do(talk, "abandon; unlock hireling; equip thick_skin");
    ck_assert_int_eq(path_int(talk_profile(talk), "gold"), earned - 3);
    ck_assert_str_eq(talk_refused(talk, "rank hireling max_hp"), "locked");

    talk = restart(talk, "--character champion --seed 2");
    lab_wait_for(talk, "victory");
    talk_do(talk, "continue; timeout; timeout; abandon");
    const int banked = path_int(talk_profile(talk), "gold");
    talk_do(talk, "rank hireling max_hp; rank hireling max_hp");
    ck_assert_str_eq(talk_refused(talk, "rank hireling max_hp"), "max_tier");

    talk = restart(talk, "--character hireling");
    ck_assert_int_eq(path_int(talk_profile(talk), "gold"), banked - 2 - 3);
    ASSERT_STATE(talk, "seats.0.stats.max_hp", "160");
    talk = restart(talk, "--character tester");
    ASSERT_STATE(talk, "seats.0.stats.max_hp", "150");
    ck_assert_int_eq(path_size(talk_profile(talk), "history"), 2);
}

TEST(what_is_locked_cannot_be_chosen) {
    const Finished character = program_run("", "script --profile me --character archer");
    ck_assert_int_eq(character.status, 1);
    ASSERT_CONTAINS(character.err, "locked");
    ASSERT_CONTAINS(program_run("", "script --profile me --perks snatcher").err, "locked");
    Talk *talk = first_run("");
    talk_do(talk, "abandon");
    ck_assert_str_eq(talk_refused(talk, "unlock archer"), "not_enough_gold");
    ck_assert_str_eq(talk_refused(talk, "equip snatcher"), "locked");
}

TEST(no_more_is_banked_than_was_earned_or_is_left) {
    Talk *talk = first_run("");
    talk_do(talk, "wait; abandon");
    ck_assert_int_eq(path_int(talk_profile(talk), "gold"), 0);
    talk = restart(talk, "--character champion --seed 1");
    lab_wait_for(talk, "victory");
    const int earned = talk_int(talk, "seats.0.gold") - 50;
    static const char *const wares[] = {"endurance", "player_speed", "sword_damage"};
    for (int i = 0; i < 9 && talk_int(talk, "seats.0.gold") >= earned; i++)
        talk_ask(talk, "buy %s", wares[i % 3]);
    const int left = talk_int(talk, "seats.0.gold");
    ck_assert_int_lt(left, earned);
    talk_do(talk, "retire");
    ck_assert_int_eq(path_int(talk_profile(restart(talk, "")), "gold"), left);
}

TEST(death_banks_gold_and_enters_the_history) {
    Talk *talk = lab_start("{}", "--profile me");
    while (strcmp(path_text(talk_do(talk, "wait 10000"), "phase"), "shop") == 0)
        talk_do(talk, "timeout; timeout");
    ASSERT_STATE(talk, "phase", "'over'");
    const int earned = talk_int(talk, "seats.0.gold") - 50;
    const int kills = talk_int(talk, "seats.0.kills");
    ck_assert(earned > 0 && kills > 0);
    json_t *profile = talk_profile(restart(talk, ""));
    ck_assert_int_eq(path_int(profile, "gold"), earned);
    ck_assert_int_eq(path_int(profile, "runs"), 1);
    ck_assert_int_eq(path_int(profile, "bests.kills"), kills);
    ck_assert_int_eq(path_int(profile, "history.0.kills"), kills);
}

TEST(a_practice_run_changes_nothing_in_the_profile_but_its_history) {
    Talk *talk = first_run("");
    talk_do(talk, "wait; abandon");
    talk = restart(talk, "--character champion");
    json_t *before = talk_profile(talk);
    talk_do(talk, "cheat xp 1; dash e; buy endurance; cheat give shield; cheat give tortoise");
    talk = restart(talk, "");
    ASSERT_STATE(talk, "practice", "true");
    lab_wait_for(talk, "victory");
    talk_do(talk, "continue; timeout; timeout; abandon");
    json_t *after = talk_profile(restart(talk, ""));
    ck_assert(!path_find(after, "history.0.gold"));
    json_array_remove(path_get(after, "history"), 0);
    ck_assert(json_equal(after, before));
}

TEST(a_script_without_a_profile_writes_nothing) {
    Talk *talk = lab_start(short_game, "--character champion");
    lab_wait_for(talk, "victory");
    talk_do(talk, "retire; perk time_lord; equip time_lord; unlock hireling; new; wait");
    ck_assert_int_eq(talk_end(talk).status, 0);
    ck_assert(!test_exists(".local") && !test_exists(".config"));
}

TEST_TIMES(a_suspended_run_continues_on_the_same_turn_with_its_upgrades, 2) {
    Talk *talk = first_run("--seed 5");
    talk_do(talk, "buy endurance; move e; wait 2");
    const char *hash = talk_text(talk, "hash");
    if (row)
        talk_do(talk, "quit");
    talk = restart(talk, "");
    ck_assert_str_eq(talk_text(talk, "hash"), hash);
    ASSERT_STATE(talk, "seats.0.upgrades.endurance.turns_left", "17");
    ck_assert_int_ge(path_int(path_parse(test_read(FOLDER "/run.json")), "version"), 1);
}

TEST(a_suspended_run_is_never_replaced_unasked) {
    Talk *talk = first_run("--seed 5");
    talk_do(talk, "wait 2; save copy.json");
    ck_assert_str_eq(talk_refused(talk, "new"), "run_in_progress");
    ck_assert_str_eq(talk_refused(talk, "load copy.json"), "run_in_progress");
    talk_end(talk);
    const Finished end = program_run("", "script --data data --profile me --seed 6");
    ck_assert_int_eq(end.status, 1);
    ASSERT_CONTAINS(end.err, "--abandon");
    talk = restart(NULL, "--exec wait");
    ASSERT_STATE(talk, "turn", "3");
    talk = restart(talk, "--seed 6 --abandon");
    ASSERT_STATE(talk, "seed", "'6'");
    ck_assert_int_eq(path_int(talk_profile(talk), "runs"), 1);
}

TEST(a_run_in_which_nothing_was_played_is_not_kept) {
    Talk *talk = first_run("--seed 5");
    talk_do(talk, "look; shop");
    talk = restart(talk, "--seed 6");
    ASSERT_STATE(talk, "seed", "'6'");
    ck_assert_int_eq(path_int(talk_profile(talk), "runs"), 0);
}

TEST(profiles_live_under_xdg_data_home) {
    program_shell("wait\n", "XDG_DATA_HOME=\"$HOME/elsewhere\" wavekeep --profile me");
    ck_assert(test_exists("elsewhere/wavekeep/me/run.json") && !test_exists(".local"));
    program_shell("wait\n", "XDG_DATA_HOME=relative wavekeep --profile me");
    ck_assert(test_exists(FOLDER "/run.json"));
}

TEST(a_perk_is_one_entry_of_data) {
    test_data("perks.json", "[{'id': 'stroller', 'name': 'Stroller', 'text': 'Take 3 steps.',"
                            "  'event': 'step', 'threshold': 3,"
                            "  'effects': [{'stat': 'attack', 'add': 7}]}]");
    Talk *talk = first_run("--seed 1");
    talk_do(talk, "move e; move w; state");
    ASSERT_CONTAINS(test_read(FOLDER "/profile.json"), "stroller");
    talk = restart(talk, "");
    ck_assert_int_eq(path_int(talk_profile(talk), "perks.stroller.progress"), 2);
    ck_assert_str_eq(path_text(talk_event(talk_do(talk, "move e"), "unlock"), "id"), "stroller");
    ck_assert_int_eq(talk_events(talk_do(talk, "move w"), "unlock"), 0);
    ck_assert_int_eq(path_int(talk_profile(talk), "perks.stroller.progress"), 3);
    ck_assert_int_eq(path_int(talk_profile(talk), "totals.step"), 4);
    talk_do(talk, "abandon; equip stroller; new");
    ASSERT_STATE(talk, "seats.0.stats.attack", "17");
}

TEST(the_perk_command_unlocks_and_resets_one_perk) {
    Talk *talk = first_run("");
    talk_do(talk, "perk timeLord");
    json_t *perks = path_get(talk_profile(talk), "perks");
    ck_assert(path_bool(perks, "time_lord.unlocked") && !path_bool(perks, "time_lord.active"));
    ck_assert(!path_bool(perks, "snatcher.unlocked"));
    ASSERT_STATE(talk, "practice", "false");
    talk_do(talk, "abandon; equip time_lord; new; perk time_lord reset; freeze");
    ck_assert_str_eq(path_dump(path_get(talk_profile(talk), "perks.time_lord")),
                     "{\"active\":false,\"progress\":0,\"threshold\":1,\"unlocked\":false}");
    talk_do(talk, "abandon; new");
    ASSERT_STATE(talk, "seats.0.perks", "[]");
}

TEST(at_most_two_perks_are_active) {
    Talk *talk = first_run("");
    talk_do(talk, "perk time_lord; perk snatcher; perk thick_skin; abandon");
    talk_do(talk, "equip time_lord; equip snatcher");
    ck_assert_str_eq(talk_refused(talk, "equip thick_skin"), "too_many_perks");
    talk_do(talk, "unequip snatcher; equip thick_skin; new");
    ASSERT_STATE(talk, "seats.0.perks", "['thick_skin','time_lord']");
}

TEST(the_tortoise_shows_from_three_cells_and_unlocks_time_lord) {
    lab_write("{'spawns': {'rate': 0, 'opening': 0}}");
    Talk *talk = restart(NULL, "");
    for (int x = LAB_X; x > 1; x--) {
        ck_assert_int_eq(path_size(talk_state(talk), "drops"), x - 1 <= 3);
        ck_assert_int_eq(talk_events(talk_do(talk, "move w"), "unlock"), x == 2);
    }
    ck_assert(path_bool(talk_profile(talk), "perks.time_lord.unlocked"));
}
