/* What kills pay, and what each drop does. */
#include "support/lab.h"

/* Walks onto a drop, which takes a turn. */
static json_t *collect(Talk *talk, const char *id) {
    lab_place(talk, id, 1, 0);
    json_t *reply = talk_do(talk, "move e");
    ck_assert_str_eq(path_text(talk_event(reply, "pickup"), "id"), id);
    return reply;
}

TEST(a_kill_gives_xp_and_its_gold_is_swept_up_when_the_wave_ends) {
    Talk *talk = lab_start("{'spawns': {'rate': 0, 'opening': 0}}", "");
    lab_kill(talk, 2);
    lab_place(talk, "xp_gem", 5, 5);
    talk_do(talk, "wait 58");
    ASSERT_STATE(talk, "seats.0.xp", "8");
    ASSERT_STATE(talk, "seats.0.gold", "50");
    ck_assert_int_eq(path_size(talk_state(talk), "drops"), 3);
    talk_do(talk, "wait");
    ASSERT_STATE(talk, "seats.0.gold", "90");
    ASSERT_STATE(talk, "drops", "[]");
}

TEST(a_nuke_kills_the_ordinary_as_your_kills_and_wounds_a_boss) {
    Talk *talk = lab_calm("{}", "");
    lab_place(talk, "colossus", 6, 3);
    lab_place(talk, "dummy", -9, 0);
    lab_place(talk, "mite", 0, -6);
    ck_assert_int_eq(talk_events(collect(talk, "nuke"), "kill"), 2);
    ASSERT_STATE(talk, "seats.0.kills", "2");
    ASSERT_STATE(talk, "seats.0.xp", "4");
    ASSERT_STATE(talk, "enemies.0.id", "'colossus'");
    ck_assert_int_lt(talk_int(talk, "enemies.0.hp"), LAB_TOUGH);
}

TEST(double_points_doubles_xp_for_a_while) {
    Talk *talk = lab_calm("{}", "");
    collect(talk, "double_points");
    lab_kill(talk, 1);
    ASSERT_STATE(talk, "seats.0.xp", "8");
    talk_do(talk, "wait %d", talk_int(talk, "seats.0.buffs.double_points.turns_left"));
    lab_kill(talk, 1);
    ASSERT_STATE(talk, "seats.0.xp", "12");
}

TEST(a_shield_stops_all_damage_for_a_while) {
    Talk *talk = lab_calm("{}", "");
    collect(talk, "shield");
    lab_place(talk, "biter", 1, 0);
    talk_do(talk, "wait %d", talk_int(talk, "seats.0.buffs.shield.turns_left"));
    ASSERT_STATE(talk, "seats.0.hp", "100");
    talk_do(talk, "wait");
    ASSERT_STATE(talk, "seats.0.hp", "90");
}

static const struct {
    const char *id, *raises;
} boosts[] = {{"xp_gem", "xp"},
              {"health_potion", "hp"},
              {"might_potion", "stats.attack"},
              {"haste_potion", "stats.speed"},
              {"gold", "gold"}};

TEST_EACH(a_gem_or_potion_raises_its_figure, boosts) {
    Talk *talk = lab_calm("{}", "");
    talk_do(talk, "cheat hp 10");
    const int before = talk_int(talk, "seats.0.%s", boosts[row].raises);
    collect(talk, boosts[row].id);
    ck_assert_int_gt(talk_int(talk, "seats.0.%s", boosts[row].raises), before);
}

TEST(every_listed_drop_can_be_collected) {
    json_t *drops = path_parse(program_run("", "list drops --json").out);
    Talk *talk = lab_calm("{}", "");
    ck_assert_uint_ge(json_array_size(drops), 6);
    for (size_t i = 0; i < json_array_size(drops); i++) {
        collect(talk, path_text(drops, "%zu.id", i));
        talk_do(talk, "move w");
    }
}
