/* What the five named perks do, and how milestones are counted. */
#include "support/lab.h"

static Talk *with_perk(const char *id) { return lab_calm("{}", test_format("--perks %s", id)); }

TEST(milestones_count_their_own_events) {
    Talk *talk = lab_start("{}", "--profile me");
    talk_do(talk, "dash e; dash w; buy endurance");
    json_t *perks = path_get(talk_do(talk, "profile"), "profile.perks");
    ck_assert_int_eq(path_int(perks, "dash_master.progress"), 2);
    ck_assert_int_eq(path_int(perks, "snatcher.progress"), 50 - talk_int(talk, "seats.0.gold"));
    ck_assert_int_eq(path_int(perks, "shield_master.progress"), 0);
}

TEST(a_death_is_counted) {
    lab_row("perks.json", "ghost", "'name': 'Ghost', 'event': 'death', 'threshold': 5");
    Talk *talk = lab_start("{}", "--profile me");
    ck_assert_int_eq(path_int(talk_profile(talk), "perks.ghost.progress"), 0);
    ck_assert_int_eq(talk_events(talk_do(talk, "wait 1000"), "death"), 1);
    ck_assert_int_eq(path_int(talk_profile(talk), "perks.ghost.progress"), 1);
}

TEST(thick_skin_gives_150_health) {
    Talk *talk = with_perk("thick_skin");
    ASSERT_STATE(talk, "seats.0.stats.max_hp", "150");
    ASSERT_STATE(talk, "seats.0.hp", "150");
}

static int shield_turns(Talk *talk) {
    talk_do(talk, "cheat give shield");
    return talk_int(talk, "seats.0.buffs.shield.turns_left");
}

TEST(shield_master_adds_ten_seconds) {
    const int plain = shield_turns(lab_calm("{}", ""));
    ck_assert_int_eq(shield_turns(with_perk("shield_master")), plain + 20);
}

TEST(snatcher_brings_more_loot) {
    Talk *talk = with_perk("snatcher");
    lab_kill(talk, 1);
    talk_do(talk, "move n");
    ck_assert_int_eq(talk_int(talk, "seats.0.gold"), LAB_GOLD + 30);
}

TEST(dash_master_makes_dashes_cheaper) {
    Talk *talk = with_perk("dash_master");
    talk_do(talk, "dash e; dash w");
    ASSERT_STATE(talk, "seats.0.stamina", "59"); /* 7.5 a cell, and 2 back each turn */
}

TEST(a_freeze_stops_the_world_for_five_seconds_while_you_act) {
    Talk *talk = lab_start("{}", "--perks time_lord");
    lab_place(talk, "walker", 1, 0);
    const char *spawns = talk_show(talk, "spawns");
    talk_do(talk, "freeze; wait 7; move w; move w");
    ASSERT_STATE(talk, "turns_left", "60");
    ASSERT_STATE(talk, "spawns", spawns);
    ASSERT_STATE(talk, "seats.0.hp", "100");
    ck_assert_int_eq(talk_int(talk, "enemies.0.x"), LAB_X + 1);
    ck_assert_int_eq(talk_int(talk, "enemies.0.hp"), LAB_TOUGH - 80);
    talk_do(talk, "wait");
    ASSERT_STATE(talk, "turns_left", "59");
    ck_assert_int_eq(talk_int(talk, "enemies.0.x"), LAB_X);
}

TEST(a_freeze_is_ready_again_twenty_seconds_after_it_ends) {
    Talk *talk = with_perk("time_lord");
    ck_assert_int_eq(talk_events(talk_do(talk, "freeze; wait 9"), "thaw"), 1);
    talk_do(talk, "wait 39");
    ck_assert_str_eq(talk_refused(talk, "freeze"), "not_ready");
    talk_do(talk, "wait; freeze");
}
