/* Several seats in one script. */
#include "support/scenario.h"

static const char *waiting(json_t *reply) { return path_dump(path_get(reply, "waiting")); }

TEST(a_turn_resolves_when_every_seat_has_acted) {
    Talk *talk = lab_calm("{}", "--seats 3");
    lab_place(talk, "mite", 0, 2);
    json_t *reply = talk_do(talk, "@2 wait");
    ck_assert_str_eq(waiting(reply), "[1,3]");
    ck_assert_str_eq(talk_refused(talk, "@2 wait"), "already_acted");
    reply = talk_do(talk, "move s");
    ck_assert_str_eq(waiting(reply), "[3]");
    ck_assert_int_eq(path_int(reply, "turn"), 0);
    ck_assert_int_eq(path_size(reply, "events"), 0);
    reply = talk_do(talk, "@3 wait");
    ck_assert_str_eq(waiting(reply), "[1,2,3]");
    ck_assert_int_eq(path_int(reply, "turn"), 1);
    ck_assert_int_eq(path_int(talk_event(reply, "kill"), "seat"), 1);
}

TEST(a_bare_wait_or_auto_drives_every_seat) {
    Talk *talk = lab_calm("{}", "--seats 4");
    ck_assert_int_eq(path_int(talk_do(talk, "@3 wait; wait 5"), "turn"), 5);
    ck_assert_int_eq(path_int(talk_do(talk, "auto 8"), "turn"), 7);
}

TEST(a_seat_must_exist) {
    Talk *talk = lab_calm("{}", "--seats 2");
    ck_assert_str_eq(talk_refused(talk, "@3 wait"), "no_such_seat");
    ck_assert_str_eq(talk_refused(talk, "@0 wait"), "no_such_seat");
    ck_assert_str_eq(talk_refused(talk, "@2"), "bad_arguments");
}

TEST(purses_are_separate_and_buying_is_not_acting) {
    Talk *talk = lab_calm("{}", "--seats 2");
    ck_assert_str_eq(waiting(talk_do(talk, "buy endurance")), "[1,2]");
    ASSERT_STATE(talk, "seats.1.gold", "50");
    ASSERT_STATE(talk, "seats.1.upgrades", "{}");
}

TEST(the_next_wave_starts_when_all_have_left_the_shop) {
    Talk *talk = lab_calm("{}", "--seats 2");
    ck_assert_str_eq(waiting(talk_do(talk, "cheat shop; pick stick; leave")), "[2]");
    ASSERT_STATE(talk, "phase", "'shop'");
    talk_do(talk, "@2 pick stick; @2 leave");
    ASSERT_STATE(talk, "phase", "'wave'");
}

TEST(the_dead_are_not_waited_for_and_rise_when_the_wave_ends) {
    Talk *talk = lab_start("{}", "--seats 2 --character champion");
    ck_assert_str_eq(waiting(talk_do(talk, "@2 cheat hp 0")), "[1]");
    ck_assert_str_eq(talk_refused(talk, "@2 wait"), "dead");
    ck_assert_int_eq(talk_events(lab_wait_for(talk, "break"), "revive"), 1);
    ASSERT_STATE(talk, "seats.1.alive", "true");
    talk_do(talk, "@1 cheat hp 0; @2 cheat hp 0");
    ASSERT_STATE(talk, "phase", "'over'");
}

TEST(more_players_bring_more_enemies) {
    json_t *alone = talk_state(lab_start("{}", ""));
    json_t *four = talk_state(lab_start("{}", "--seats 4"));
    ck_assert_int_gt(path_size(four, "spawns"), path_size(alone, "spawns"));
}

#define TWO .options = "--seats 2"

/* Seat 2 begins to the north-west of seat 1, and both step to the cell north of seat 1. */
SCENARIO(seat_1_wins_a_cell_on_even_turns, TWO, .play = "move n; @2 move e",
         .picture = "../"
                    ".@",
         .after = "&@/"
                  "..");

SCENARIO(seat_2_wins_a_cell_on_odd_turns, TWO, .play = "wait; move n; @2 move e",
         .picture = "../"
                    ".@",
         .after = ".&/"
                  ".@");

SCENARIO(xp_goes_to_the_killer_and_a_bosss_gold_to_all, TWO, .weapon = "'damage': 999",
         .enemy = "'xp': 30, 'gold': 7",
         .picture = "@Bb/"
                    ".bb",
         .watch = "@.xp: 30; seats.1.xp: 0; @.gold: 57; seats.1.gold: 57");

SCENARIO(a_kill_by_embers_goes_to_whoever_is_nearest, TWO, .enemy = "'speed': 1, 'hp': 3, 'xp': 4",
         .picture = "e^..../"
                    ".^...@",
         .play = "wait 3", .watch = "e.count: 0; @.xp: 0; seats.1.xp: 4");

SCENARIO(enemies_are_tougher_for_each_ally_still_in_the_run, .options = "--seats 3",
         .rules = "'scaling': {'health': {'per_ally': 0.5}}", .picture = "@..e",
         .play = "@3 abandon; cheat spawn friend 1 1", .watch = "e.hp: 200; f.hp: - 150");

SCENARIO(the_dead_rise_at_half_health, TWO, .picture = "@", .play = "@2 cheat hp 0; wait 59; wait",
         .watch = "seats.1.hp: 0 0 50");

SCENARIO(a_seat_that_has_left_is_neither_awaited_nor_hurt, TWO, .enemy = "'attack_every': 0.5",
         .picture = "@e", .play = "abandon; @2 wait; @2 abandon",
         .watch = "@.presence: left left; turn: 0 1; @.hp: 100 100; phase: wave wave over");

SCENARIO(the_tortoise_shows_to_whoever_is_nearest, TWO, .picture = "T...@",
         .watch = "drops.0.id: tortoise");

SCENARIO(only_a_host_may_mark_a_seat_away, TWO, .picture = "@", .play = "away",
         .watch = "reply.error: unknown_command; @.presence: -");

TEST(the_shop_picks_for_a_seat_that_lies_dead) {
    Talk *talk = lab_calm("{}", "--seats 2");
    talk_do(talk, "cheat shop; @2 cheat hp 0; pick stick; leave");
    ASSERT_STATE(talk, "phase", "'wave'");
    ASSERT_STATE(talk, "seats.1.offers.weapon", "[]");
    ck_assert_int_gt(path_size(talk_state(talk), "seats.1.boons"), 0);
}
