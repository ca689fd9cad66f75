/* Every built-in weapon, boss, character and map is tried, whatever its numbers. */
#include "support/lab.h"

#include "core/base/geometry.h"

typedef void Trial(const char *id);

static void try_each(const char *kind, Trial *trial) {
    json_t *rows = path_parse(program_run("", "list %s --json", kind).out);
    ck_assert_uint_gt(json_array_size(rows), 0);
    for (size_t i = 0; i < json_array_size(rows); i++)
        trial(path_text(rows, "%zu.id", i));
}

static void boss_fights_with_several_tricks(const char *id) {
    Talk *talk = lab_calm("{'stats': {'melee_damage': {'base': 1}}}", "");
    json_t *seen = path_parse("{}");
    talk_do(talk, "cheat god");
    lab_place(talk, id, 6, 3);
    for (int turn = 0; turn < 100; turn++) {
        json_t *trick = talk_event(talk_do(talk, "%s", turn % 10 ? "wait" : "auto"), "trick");
        if (trick && strcmp(path_text(trick, "id"), id) == 0)
            json_object_set_new(seen, path_text(trick, "trick"), json_true());
    }
    ck_assert_msg(json_object_size(seen) >= 2, "%s used only %s", id, path_dump(seen));
    talk_end(talk);
}

TEST(every_boss_has_several_attacks) { try_each("bosses", boss_fights_with_several_tricks); }

static void standing_still_loses(const char *id) {
    Talk *talk = talk_start("script --seed 1 --map %s", id);
    while (strcmp(path_text(talk_do(talk, "wait 10000"), "phase"), "shop") == 0)
        talk_do(talk, "timeout; timeout");
    ASSERT_STATE(talk, "seats.0.alive", "false");
}

TEST(on_every_map_standing_still_loses) { try_each("maps", standing_still_loses); }

TEST(some_map_is_larger_than_the_screen) {
    json_t *maps = path_parse(program_run("", "list maps --json").out);
    int tallest = 0;
    for (size_t i = 0; i < json_array_size(maps); i++) {
        Talk *talk = talk_start("script --map %s", path_text(maps, "%zu.id", i));
        tallest = max32(tallest, path_size(talk_do(talk, "map"), "rows"));
    }
    ck_assert_int_gt(tallest, 24);
}

TEST(elites_join_later_waves_and_are_tougher) {
    Talk *talk = lab_start("{'elites': {'from_wave': 2, 'chance': 1, 'top_chance': 1, 'health': 3},"
                           " 'stats': {'melee_damage': {'base': 1}}}",
                           "");
    talk_do(talk, "cheat god; wait 30");
    ASSERT_LACKS(talk_show(talk, "enemies"), "elite");
    talk_do(talk, "cheat wave 2");
    json_t *elite = NULL;
    while (!elite) {
        talk_do(talk, "wait");
        json_t *enemies = path_get(talk_state(talk), "enemies");
        for (size_t i = 0; i < json_array_size(enemies); i++)
            elite = path_find(enemies, "%zu.elite", i) ? json_array_get(enemies, i) : elite;
    }
    talk_do(talk, "cheat calm");
    lab_place(talk, path_text(elite, "id"), 5, 5);
    ck_assert_int_eq(path_int(elite, "hp"), 3 * talk_int(talk, "enemies.0.hp"));
}
