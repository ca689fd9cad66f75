/* Steps, speed as energy, dashes and stamina. */
#include "support/scenario.h"

static const struct {
    const char *name;
    int east, south;
} dirs[] = {{"n", 0, -1}, {"ne", 1, -1}, {"e", 1, 0},  {"se", 1, 1},
            {"s", 0, 1},  {"sw", -1, 1}, {"w", -1, 0}, {"nw", -1, -1}};

static void assert_at(Talk *talk, int east, int south) {
    ck_assert_int_eq(talk_int(talk, "seats.0.x"), LAB_X + east);
    ck_assert_int_eq(talk_int(talk, "seats.0.y"), LAB_Y + south);
}

static Talk *at_speed(int thousandths) {
    return lab_calm(test_format("{'stats': {'speed': {'base': %d}}}", thousandths), "");
}

TEST_EACH(a_step_is_one_cell_and_one_turn, dirs) {
    Talk *talk = lab_calm("{}", "");
    ck_assert_int_eq(path_int(talk_do(talk, "move %s", dirs[row].name), "turn"), 1);
    assert_at(talk, dirs[row].east, dirs[row].south);
}

TEST(a_wall_refuses_a_step_and_costs_nothing) {
    Talk *talk = lab_calm("{}", "");
    talk_do(talk, "move n");
    const char *before = talk_text(talk, "hash");
    ck_assert_str_eq(talk_refused(talk, "move n"), "blocked");
    ck_assert_str_eq(talk_refused(talk, "dash n"), "blocked");
    ck_assert_str_eq(talk_text(talk, "hash"), before);
}

TEST(walking_into_an_enemy_holds_ground_and_targets_it) {
    Talk *talk = lab_calm("{}", "");
    talk_do(talk, "cheat give pebble");
    lab_place(talk, "dummy", 1, 0);
    lab_place(talk, "dummy", -1, 0);
    talk_do(talk, "move w");
    assert_at(talk, 0, 0);
    ASSERT_STATE(talk, "turn", "1");
    ck_assert_int_eq(talk_int(talk, "enemies.0.hp"), LAB_TOUGH - 10);
    ck_assert_int_eq(talk_int(talk, "enemies.1.hp"), LAB_TOUGH - 20);
}

static const struct {
    int speed, steps, turns;
} paces[] = {{1500, 3, 2}, {800, 4, 5},  {1150, 23, 20}, {600, 3, 5},
             {4000, 4, 1}, {9000, 4, 1}, {100, 3, 5}};

TEST_EACH(speed_is_exact_within_its_limits, paces) {
    Talk *talk = at_speed(paces[row].speed);
    for (int round = 1; round <= 2; round++) {
        for (int step = 0; step < paces[row].steps; step++)
            talk_do(talk, "move %s", step % 2 ? "e" : "w");
        ck_assert_int_eq(talk_int(talk, "turn"), round * paces[row].turns);
        ASSERT_STATE(talk, "seats.0.energy", "1000");
    }
}

TEST(other_actions_take_one_turn_and_leave_energy_alone) {
    Talk *talk = lab_calm("{'stats': {'speed': {'base': 1500}}}", "--perks time_lord");
    lab_place(talk, "dummy", 1, 1);
    talk_do(talk, "move e; move s; wait; dash e; ability; freeze");
    ASSERT_STATE(talk, "turn", "6");
    ASSERT_STATE(talk, "seats.0.energy", "1500");
}

TEST(carried_weight_slows) {
    Talk *talk = lab_calm("{}", "");
    talk_do(talk, "cheat give anvil");
    ASSERT_STATE(talk, "seats.0.stats.speed", "900");
}

TEST(a_dash_passes_through_enemies_and_costs_stamina_by_the_cell) {
    Talk *talk = lab_calm("{}", "");
    lab_place(talk, "dummy", 1, 0);
    talk_do(talk, "dash e");
    assert_at(talk, 3, 0);
    ASSERT_STATE(talk, "seats.0.stamina", "72");
    talk_do(talk, "dash n");
    assert_at(talk, 3, -1);
    ASSERT_STATE(talk, "seats.0.stamina", "64");
}

TEST(a_dash_goes_as_far_as_stamina_allows) {
    Talk *talk = lab_calm("{}", "");
    talk_do(talk, "dash e; dash e; dash e; dash e");
    assert_at(talk, 10, 0);
    ASSERT_STATE(talk, "seats.0.stamina", "8");
    ck_assert_str_eq(talk_refused(talk, "dash e"), "not_enough_stamina");
    talk_do(talk, "wait 100");
    ASSERT_STATE(talk, "seats.0.stamina", "100");
}

static int turns_of_warning_on(json_t *state, int x, int y) {
    for (int i = 0; i < path_size(state, "warnings"); i++)
        if (path_int(state, "warnings.%d.x", i) == x && path_int(state, "warnings.%d.y", i) == y)
            return path_int(state, "warnings.%d.turns", i);
    return 0;
}

TEST_TIMES(a_shot_is_marked_first_and_hits_only_those_who_stay, 2) {
    Talk *talk = lab_calm("{}", "");
    lab_place(talk, "marksman", 5, 0);
    talk_do(talk, "wait");
    ck_assert_int_eq(turns_of_warning_on(talk_state(talk), LAB_X, LAB_Y), 1);
    ASSERT_STATE(talk, "seats.0.hp", "100");
    ck_assert_int_eq(talk_events(talk_do(talk, "%s", row ? "move s" : "wait"), "hurt"), !row);
}

TEST(no_warning_appears_and_lands_within_a_heavy_step) {
    Talk *talk = at_speed(600);
    int hits = 0;
    lab_place(talk, "marksman", 5, 0);
    for (int step = 0; step < 60; step++) {
        json_t *before = talk_state(talk);
        if (!talk_events(talk_do(talk, "move %s", step % 2 ? "e" : "w"), "hurt"))
            continue;
        ck_assert_int_gt(turns_of_warning_on(before, talk_int(talk, "seats.0.x"), LAB_Y), 0);
        hits++;
    }
    ck_assert_int_gt(hits, 10);
}

TEST(an_enemy_moves_or_attacks_but_never_both) {
    Talk *talk = lab_calm("{}", "");
    lab_place(talk, "walker", 3, 0);
    ck_assert_int_eq(talk_events(talk_do(talk, "wait 2"), "hurt"), 0);
    ck_assert_int_eq(talk_int(talk, "enemies.0.x"), LAB_X + 1);
    ck_assert_int_eq(talk_events(talk_do(talk, "wait"), "hurt"), 1);
}

/* With a speed of 0.9, the first step is heavy unless there is energy in hand. */
#define SLOW .effects = "{'stat': 'speed', 'mul': 0.9}", .picture = "@", .play = "move e; move e"

SCENARIO(a_slow_first_step_is_heavy, SLOW, .watch = "turn: 2 3");
SCENARIO(energy_at_the_start_puts_the_first_heavy_step_off, SLOW,
         .rules = "'start': {'energy': 1.15}", .watch = "turn: 1 3");
