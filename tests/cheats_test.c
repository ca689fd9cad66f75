/* What the cheats refuse, and what using one costs. The other suites rely on what they do. */
#include "support/scenario.h"

SCENARIO(a_cheat_makes_a_practice_run, .picture = "@", .play = "wait; cheat xp 1",
         .watch = "practice: false true");

static const struct {
    const char *options, *command, *error;
} refusals[] = {
    {"", "cheat gold 1000000001", "bad_arguments"},
    {"", "cheat wave 0", "out_of_range"},
    {"", "cheat wave 1000001", "out_of_range"},
    {"", "cheat spawn rat 0 0", "blocked"},
    {"", "cheat spawn rat 20 10", "occupied"},
    {"", "cheat spawn rat_king 19 9", "occupied"},
    {"--mode labyrinth", "cheat give sword", "wrong_phase"},
};

TEST_EACH(a_refused_cheat_leaves_the_run_real, refusals) {
    Talk *talk = lab_start("{}", refusals[row].options);
    ck_assert_str_eq(talk_refused(talk, "%s", refusals[row].command), refusals[row].error);
    ASSERT_STATE(talk, "practice", "false");
}

TEST(a_seat_holds_128_things_and_then_only_more_of_those) {
    for (int i = 0; i <= 128; i++)
        lab_row("boons.json", test_format("charm%d", i), "'name': 'Charm', 'rarity': 'common'");
    Talk *talk = lab_calm("{}", "");
    for (int i = 0; i < 128; i++)
        talk_do(talk, "cheat give charm%d", i);
    ck_assert_str_eq(talk_refused(talk, "cheat give charm128"), "no_room");
    ck_assert_str_eq(talk_refused(talk, "buy endurance"), "no_room");
    talk_do(talk, "cheat give charm0");
    ASSERT_STATE(talk, "seats.0.boons.charm0", "2");
}
