/* Lures: which one a wave lays and where, and how it is taken. */
#include "support/scenario.h"

#include "core/base/geometry.h"

#define LURE(id, keys, rest)                                                                       \
    {                                                                                              \
        "drops.json", id,                                                                          \
            "'glyph': '?', 'effects': [{'do': 'xp', 'amount': 9}], 'lure': {" keys "}" rest        \
    }
#define SHRINE(keys) .rows = {LURE("shrine", "'weight': 1" keys, "")}
#define ALWAYS "'lures': {'chance': 1, 'nearest': 7, 'farthest': 8}"
#define TWO_EAST .setup = "cheat spawn shrine 22 10"

/* Laying */

static int distance_of_lure(Talk *talk) {
    return pos_distance(path_pos(path_get(talk_state(talk), "drops.0")), (Pos){LAB_X, LAB_Y});
}

TEST(a_wave_lays_one_lure_as_far_off_as_the_rules_say) {
    Talk *talk = stage_start(&(Scenario){SHRINE(""), .rules = ALWAYS, .picture = "@"});
    int distances = 0;
    for (int wave = 2; wave < 20; wave++) {
        ck_assert_int_eq(path_size(talk_state(talk), "drops"), 1);
        distances |= 1 << distance_of_lure(talk);
        talk_do(talk, "cheat wave %d", wave);
    }
    ck_assert_int_eq(distances, 1 << 7 | 1 << 8);
}

TEST(a_lure_lies_nearer_on_a_map_that_is_too_small) {
    Talk *talk = stage_start(
        &(Scenario){SHRINE(""), .rules = "'lures': {'chance': 1, 'nearest': 24, 'farthest': 24}",
                    .picture = "@"});
    ck_assert_int_ge(distance_of_lure(talk), 12);
}

TEST(a_lure_lies_on_plain_floor_where_nothing_else_does) {
    Talk *talk = stage_start(&(Scenario){.rows = {LURE("shrine", "'weight': 1", ", 'stays': true")},
                                         .rules = "'lures': {'chance': 1}",
                                         .picture = "^^^/"
                                                    ".@./"
                                                    "^^^"});
    lab_initials(talk, "lure", 9);
    json_t *drops = path_get(talk_state(talk), "drops");
    ck_assert_uint_eq(json_array_size(drops), 2);
    ck_assert_int_eq(path_int(drops, "0.y") + path_int(drops, "1.y"), 2 * LAB_Y);
    ck_assert_int_eq(path_int(drops, "0.x") + path_int(drops, "1.x"), 2 * LAB_X);
}

TEST(lures_come_by_chance_by_weight_and_by_the_seed) {
    enum { WAVES = 200 };
    Talk *talk = stage_start(
        &(Scenario){.rows = {LURE("shrine", "'weight': 3", ""), LURE("altar", "'weight': 1", "")},
                    .rules = "'lures': {'chance': 0.8, 'nearest': 7}",
                    .picture = "@"});
    const char *lures = lab_initials(talk, "lure", WAVES);
    ck_assert_int_le(abs32(test_count(lures, 's') - 120), 20);
    ck_assert_int_le(abs32(test_count(lures, 'a') - 40), 15);
    ck_assert_int_le(abs32(test_count(lures, '.') - 40), 15);
    ck_assert_str_eq(lab_initials(talk, "lure", WAVES), lures);
    talk_do(talk, "abandon; new 2");
    ck_assert_str_ne(lab_initials(talk, "lure", WAVES), lures);
}

TEST(none_comes_before_its_wave) {
    Talk *talk =
        stage_start(&(Scenario){SHRINE(", 'from_wave': 3"), .rules = ALWAYS, .picture = "@"});
    ck_assert_str_eq(lab_initials(talk, "lure", 4), "..ss");
}

TEST(a_kind_of_wave_lays_its_own_whatever_the_chance_and_the_wave) {
    Talk *talk = stage_start(
        &(Scenario){.rows = {LURE("shrine", "'weight': 1, 'from_wave': 99", ""),
                             {"waves.json", "pilgrimage", "'every': 2, 'lure': 'shrine'"}},
                    .picture = "@"});
    ck_assert_str_eq(lab_initials(talk, "lure", 4), "s.s.");
}

SCENARIO(the_labyrinth_has_none, SHRINE(""), .rules = ALWAYS, .options = "--mode labyrinth",
         .play = "cheat wave 2", .picture = "@", .watch = "events.lure: 0");

TEST(guards_stand_evenly_round_it_and_wait_before_they_act) {
    Talk *talk = stage_start(&(Scenario){SHRINE(", 'guard': 'enemy', 'guards': 4"),
                                         .enemy = "'speed': 1", .rules = ALWAYS, .picture = "@"});
    talk_do(talk, "wait 2");
    json_t *state = talk_state(talk);
    ck_assert_int_eq(path_size(state, "enemies"), 4);
    for (int i = 0; i < 4; i++) {
        json_t *guard = path_get(state, "enemies.%d", i);
        ck_assert(pos_equal(path_pos(guard),
                            pos_step(path_pos(path_get(state, "drops.0")), (Dir)(2 * i))));
        ck_assert_ptr_null(path_find(guard, "summoned"));
    }
}

#define ONE_TURN_WAVES .rules = ALWAYS ", 'waves': {'seconds': 0.5}", .picture = "@"

SCENARIO(a_lure_is_gone_when_the_wave_ends, SHRINE(""), ONE_TURN_WAVES, .play = "cheat xp 0; wait",
         .watch = "drops: 1 0; @.xp: 0 0");

SCENARIO(a_lure_that_stays_outlasts_the_wave,
         .rows = {LURE("shrine", "'weight': 1", ", 'stays': true")}, ONE_TURN_WAVES,
         .watch = "phase: break; drops: 1");

/* Taking */

SCENARIO(a_step_onto_it_takes_it, SHRINE(""), TWO_EAST, .play = "move e; move e", .picture = "@",
         .watch = "@.xp: 0 9; drops: 1 0; events.pickup: 0 1");

SCENARIO(no_magnet_draws_it, SHRINE(""), .effects = "{'stat': 'magnet', 'add': 5}",
         .setup = "cheat spawn shrine 22 10; cheat spawn gold 23 10", .play = "move e",
         .picture = "@", .watch = "drops: 1; drops.0.id: shrine");

SCENARIO(a_dash_over_it_leaves_it, SHRINE(""), TWO_EAST, .play = "dash e", .picture = "@",
         .watch = "@.x: 3; drops: 1");

SCENARIO(a_dash_that_ends_on_it_takes_it, SHRINE(""), .setup = "cheat spawn shrine 23 10",
         .play = "dash e", .picture = "@", .watch = "@.xp: 9");

#define GROUND(radius) SHRINE(", 'hold': 1.5, 'radius': " radius), TWO_EAST, .picture = "@"

SCENARIO(ground_is_won_by_its_seconds_within_its_radius, GROUND("1"), .play = "wait; move e",
         .watch = "@.xp: 0 0 0 9 9; drops: 1 1 1 0");

SCENARIO(ground_is_not_won_by_a_step_onto_it, GROUND("0"), .play = "move e; move e",
         .watch = "@.xp: 0 0 0 9");

SCENARIO(the_time_held_is_kept_while_nobody_is_there, GROUND("1"),
         .play = "move e; wait; move w; wait; move e", .watch = "@.xp: 0 0 0 0 9");

/* The second seat starts to the north-west of the first. */
SCENARIO(a_team_holds_it_no_faster_and_the_nearest_takes_it, SHRINE(", 'hold': 1.5, 'radius': 5"),
         .setup = "cheat spawn shrine 17 9", .options = "--seats 2", .picture = "@",
         .watch = "seats.1.xp: 0 0 9; @.xp: 0 0 0");

SCENARIO(a_teammate_just_off_its_corner_is_no_hindrance, SHRINE(", 'hold': 0.5, 'radius': 2"),
         .setup = "@2 move e; @1 wait; cheat spawn shrine 22 8", .options = "--seats 2",
         .picture = "@", .watch = "seats.1.xp: 9");

SCENARIO(the_dead_hold_nothing, SHRINE(", 'hold': 0.5, 'radius': 0"), .options = "--seats 2",
         .setup = "@2 cheat hp 0; cheat spawn shrine 19 9", .picture = "@", .watch = "drops: 1");

TEST(a_save_keeps_the_time_held) {
    Talk *talk = stage_start(&(Scenario){GROUND("2")});
    talk_do(talk, "wait 2");
    talk = lab_reload(talk);
    talk_do(talk, "wait");
    ASSERT_STATE(talk, "seats.0.xp", "9");
}
