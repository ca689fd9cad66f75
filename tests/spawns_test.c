/* Fodder and the stream that brings it, and elites that are sure to come. */
#include "support/scenario.h"

#include "core/base/geometry.h"

#define FLAT "{'per_wave': 0, 'per_wave_squared': 0, 'per_minute': 0}"

/* The map breeds mites, which are fodder, and dummies. Neither stream heeds the crowd. */
static Talk *breeding(const char *rules) {
    lab_write("{'spawns': {'rate': 0, 'opening': 0, 'native_share': 1, 'fastest': 1, 'slowest': 1},"
              " 'horde': {'nearest': 9, 'farthest': 9}, 'scaling': {'spawn_rate': " FLAT "},"
              " 'elites': {'chance': 0, 'chance_per_wave': 0}}");
    lab_rules(rules);
    lab_row("enemies.json", "mite", "'fodder': true");
    lab_row("maps.json", "yard", "'natives': [{'enemy': 'mite'}, {'enemy': 'dummy'}]");
    return talk_start("script --data data --seed 1");
}

/* On the field, or marked to appear. */
static int brought(Talk *talk, const char *id) {
    json_t *state = talk_state(talk);
    return path_count(path_get(state, "enemies"), "id", id) +
           path_count(path_get(state, "spawns"), "id", id);
}

static int elites(Talk *talk) {
    json_t *state = talk_state(talk);
    int count = 0;
    for (int i = 0; i < path_size(state, "enemies"); i++)
        count += path_find(state, "enemies.%d.elite", i) != NULL;
    return count;
}

SCENARIO(the_health_of_fodder_never_grows, .enemy = "'fodder': true", .picture = "f@e",
         .rows = {{"difficulties.json", "plain", "'health': 3"}}, .watch = "e.hp: 100; f.hp: 300");

TEST(each_stream_brings_its_own_kinds_at_its_own_rate) {
    Talk *talk = breeding("{'spawns': {'rate': 1}, 'horde': {'rate': 4}}");
    talk_do(talk, "wait 10");
    ck_assert_int_eq(brought(talk, "dummy"), 5);
    ck_assert_int_eq(brought(talk, "mite"), 20);
}

TEST(the_horde_comes_from_its_own_distance) {
    Talk *talk = breeding("{'horde': {'rate': 16}}");
    talk_do(talk, "wait");
    json_t *state = talk_state(talk);
    ck_assert_int_eq(path_size(state, "spawns"), 8);
    for (int i = 0; i < 8; i++) {
        const Pos mark = {path_int(state, "spawns.%d.x", i), path_int(state, "spawns.%d.y", i)};
        ck_assert_int_eq(pos_distance(mark, (Pos){LAB_X, LAB_Y}), 9);
    }
}

TEST(without_a_horde_fodder_comes_with_the_rest) {
    Talk *talk = breeding("{'spawns': {'rate': 2}}");
    talk_do(talk, "wait 12");
    ck_assert_int_gt(brought(talk, "mite"), 0);
    ck_assert_int_eq(brought(talk, "mite") + brought(talk, "dummy"), 12);
}

TEST(a_curve_can_grow_only_after_the_victory) {
    Talk *talk = breeding(
        "{'waves': {'count': 5}, 'horde': {'rate': 2}, 'scaling': {'horde': {'endless': 1}}}");
    talk_do(talk, "cheat wave 5; wait");
    ck_assert_int_eq(brought(talk, "mite"), 1);
    talk_do(talk, "cheat wave 7; wait");
    ck_assert_int_eq(brought(talk, "mite"), 4);
}

/* By wave 3 the first curve has come to 1 + 2 x 1, and the second to 2 x 2. */
static const struct {
    const char *curve;
    int mites;
} curves[] = {{"'per_wave': 1", 3}, {"'compound': 1", 4}};

TEST_EACH(the_horde_grows_by_its_own_curve, curves) {
    Talk *talk = breeding(
        test_format("{'horde': {'rate': 2}, 'scaling': {'horde': {%s}}}", curves[row].curve));
    talk_do(talk, "cheat wave 3; wait");
    ck_assert_int_eq(brought(talk, "mite"), curves[row].mites);
}

/* A stream with four times its usual crowd brings a quarter of its four packs a turn. */
TEST_TIMES(each_stream_is_slowed_only_by_its_own_crowd, 2) {
    Talk *talk = breeding("{'spawns': {'rate': 8, 'crowd': 1, 'slowest': 0.1},"
                          " 'horde': {'rate': 8, 'crowd': 1}}");
    const char *const ids[] = {"mite", "dummy"};
    for (int i = 0; i < 4; i++)
        lab_place(talk, ids[row], i, 2);
    talk = lab_reload(talk);
    talk_do(talk, "wait");
    ck_assert_int_eq(brought(talk, ids[row]), 4 + 1);
    ck_assert_int_eq(brought(talk, ids[!row]), 4);
}

TEST_TIMES(the_horde_pays_its_share_of_xp_while_a_boss_lives, 2) {
    Talk *talk = lab_start("{'spawns': {'rate': 0, 'opening': 0}, 'bosses': {'horde_xp': 0.25},"
                           " 'waves': {'seconds': 2, 'break_seconds': 1, 'boss_every': 1}}",
                           "");
    if (row)
        lab_wait_for(talk, "boss");
    lab_kill(talk, 1);
    ck_assert_int_eq(talk_int(talk, "seats.0.xp"), row ? 1 : 4);
}

/* The boss enrages after its 6th and 12th turns. Each step brings a dummy every other turn. */
TEST(the_horde_goes_on_in_a_boss_fight_and_rage_brings_the_rest) {
    Talk *talk =
        breeding("{'spawns': {'rate': 2}, 'horde': {'rate': 4, 'with_boss': 0.5},"
                 " 'waves': {'seconds': 1, 'break_seconds': 1, 'boss_every': 1},"
                 " 'bosses': {'enrage_after': 3, 'enrage_every': 3, 'enrage_spawns': 0.5}}");
    lab_place(talk, "dummy", 5, 5); /* so that the break is not hurried */
    talk_do(talk, "cheat god");
    lab_wait_for(talk, "boss");
    talk_do(talk, "wait 6");
    ck_assert_int_eq(brought(talk, "mite"), 6);
    ck_assert_int_eq(brought(talk, "dummy"), 1);
    talk_do(talk, "wait 6");
    ck_assert_int_eq(brought(talk, "dummy"), 1 + 3);
    talk_do(talk, "wait 6");
    ck_assert_int_eq(brought(talk, "dummy"), 1 + 3 + 6);
}

TEST(fodder_is_never_an_elite) {
    Talk *talk = breeding("{'spawns': {'rate': 2}, 'horde': {'rate': 2},"
                          " 'elites': {'from_wave': 1, 'chance': 1, 'top_chance': 1}}");
    talk_do(talk, "wait 7");
    ck_assert_int_eq(path_size(talk_state(talk), "enemies"), 10);
    ck_assert_int_eq(elites(talk), 5);
}

/* A dummy is marked on each turn, and appears two turns later. */
TEST(an_elite_is_sure_to_come_every_so_many_seconds) {
    Talk *talk = breeding("{'spawns': {'rate': 2}, 'horde': {'rate': 0.01},"
                          " 'elites': {'from_wave': 2, 'every': 3}}");
    talk_do(talk, "wait 9");
    ck_assert_int_eq(elites(talk), 0);
    talk_do(talk, "cheat wave 2; wait 3");
    ck_assert_int_eq(elites(talk), 1);
    talk = lab_reload(talk);
    talk_do(talk, "wait 5");
    ck_assert_int_eq(elites(talk), 1);
    talk_do(talk, "wait");
    ck_assert_int_eq(elites(talk), 2);
}
