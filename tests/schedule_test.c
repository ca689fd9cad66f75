/* What a run draws from data: each boss from its slot's pool, and each wave's kind. */
#include "support/scenario.h"

#define QUICK "'waves': {'count': 99, 'boss_every': 1, 'seconds': 0.5, 'break_seconds': 0.5}"
#define BOSS "'hp': 9, 'glyph': 'b', 'figure': ['[oo]', '[__]']"

/* The frozen content has eight bosses, and the lab's colossus is the ninth. */
enum { SLOTS = 9, SEEDS = 40 };

static const char *boss_of(Talk *talk, int seed, int fight) {
    talk_do(talk, "abandon; new %d; cheat wave %d", seed, fight);
    return path_text(talk_event(talk_do(talk, "wait 2"), "boss"), "id");
}

static Talk *with_boss(const char *keys) {
    return stage_start(&(Scenario){.rows = {{"bosses.json", "rival", test_format(BOSS "%s", keys)}},
                                   .rules = QUICK,
                                   .picture = "@"});
}

TEST(bosses_that_share_a_slot_are_drawn_by_the_seed) {
    Talk *talk = with_boss(", 'slot': 2");
    int rivals = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        const char *boss = boss_of(talk, seed, 2);
        ASSERT_CONTAINS("rival old_tusk", boss);
        rivals += strcmp(boss, "rival") == 0;
        ck_assert_str_eq(boss_of(talk, seed, 2), boss);
        ck_assert_str_eq(boss_of(talk, seed, 1), "rat_king");
    }
    ck_assert(rivals > SEEDS / 4 && rivals < SEEDS * 3 / 4);
}

TEST(a_boss_without_a_slot_takes_the_next_and_then_they_go_round) {
    Talk *talk = with_boss("");
    ck_assert_str_eq(boss_of(talk, 1, SLOTS + 1), "rival");
    ck_assert_str_eq(boss_of(talk, 1, SLOTS + 2), "rat_king");
}

TEST(a_boss_of_slot_0_is_never_drawn) {
    ck_assert_str_eq(boss_of(with_boss(", 'slot': 0"), 1, SLOTS + 1), "rat_king");
}

TEST(a_later_phase_of_a_boss_is_never_drawn) {
    Talk *talk = stage_start(&(Scenario){
        .rows = {{"bosses.json", "rival", BOSS},
                 {"bosses.json", "colossus", "'next_phase': {'below': 0.5, 'becomes': 'rival'}"}},
        .rules = QUICK,
        .picture = "@"});
    ck_assert_str_eq(boss_of(talk, 1, SLOTS + 1), "rat_king");
}

/* Kinds of wave */

#define SWARM(keys)                                                                                \
    { "waves.json", "swarm", keys }

TEST(a_kind_comes_every_so_many_waves_between_its_first_and_last) {
    Talk *talk = stage_start(
        &(Scenario){.rows = {SWARM("'from_wave': 2, 'to_wave': 8, 'every': 3")}, .picture = "@"});
    ck_assert_str_eq(lab_initials(talk, "wave", 12), ".s..s..s....");
}

TEST(kinds_that_could_both_come_are_drawn_by_weight_and_by_the_seed) {
    enum { WAVES = 200 };
    Talk *talk = stage_start(&(Scenario){.rows = {SWARM("'weight': 3"),
                                                  {"waves.json", "lull", ""},
                                                  {"waves.json", "never", "'weight': 0"}},
                                         .picture = "@"});
    const char *kinds = lab_initials(talk, "wave", WAVES);
    const int swarms = test_count(kinds, 's');
    ck_assert_uint_eq(strspn(kinds, "sl"), WAVES);
    ck_assert(swarms > WAVES * 65 / 100 && swarms < WAVES * 85 / 100);
    ck_assert_str_eq(lab_initials(talk, "wave", WAVES), kinds);
    talk_do(talk, "abandon; new 2");
    ck_assert_str_ne(lab_initials(talk, "wave", WAVES), kinds);
}

SCENARIO(a_kind_opens_with_its_own_enemies, .picture = "@", .play = "cheat wave 2; wait 2",
         .rows = {SWARM("'from_wave': 2, 'opening': 5, 'enemies': [{'enemy': 'mite'}]")},
         .watch = "spawns: 5 0; m.count: 0 5");

SCENARIO(
    an_enemy_of_a_kind_waits_for_its_own_wave, .picture = "@",
    .play = "cheat wave 2; wait 2; cheat wave 3; wait 2",
    .rows = {SWARM("'from_wave': 2, 'opening': 5, 'enemies': [{'enemy': 'mite', 'from_wave': 3}]")},
    .watch = "m.count: 0 0 0 5");

TEST(a_kind_has_its_share_of_the_spawns_and_the_map_the_rest) {
    Talk *talk = stage_start(
        &(Scenario){.rows = {SWARM("'opening': 10, 'share': 0.25, 'enemies': [{'enemy': 'mite'}]")},
                    .rules = "'spawns': {'native_share': 1}",
                    .picture = "@"});
    int mites = 0;
    int natives = 0;
    for (int wave = 0; wave < 30; wave++) {
        talk_do(talk, "cheat wave 1");
        json_t *spawns = path_get(talk_state(talk), "spawns");
        mites += path_count(spawns, "id", "mite");
        natives += path_count(spawns, "id", "enemy");
    }
    ck_assert(natives > 2 * mites && natives < 4 * mites);
}

TEST(a_kind_scales_the_spawn_rate) {
    Talk *talk = stage_start(
        &(Scenario){.rows = {SWARM("'from_wave': 2, 'spawn_rate': 3")},
                    .rules = "'spawns': {'rate': 1, 'native_share': 1, 'fastest': 1, 'slowest': 1},"
                             "'scaling': {'spawn_rate': {'per_wave': 0, 'per_minute': 0}}",
                    .picture = "@"});
    ck_assert_int_eq(talk_events(talk_do(talk, "wait 12"), "spawn"), 5);
    ck_assert_int_eq(talk_events(talk_do(talk, "cheat wave 2; wait 12"), "spawn"), 15);
}

#define SHORT_WAVES .rules = "'waves': {'seconds': 0.5, 'break_seconds': 0.5}", .picture = "@"

SCENARIO(a_kinds_effects_hold_until_the_next_wave, SHORT_WAVES,
         .rows = {SWARM("'from_wave': 2, 'to_wave': 2, 'effects': [{'stat': 'attack', 'add': 5},"
                        " {'do': 'gold', 'amount': 7}, {'on': 'wait', 'do': 'xp'}]")},
         .watch = "wave: 1 2 2 3 3; @.stats.attack: 10 15 15 10 10; @.gold: 50 57 57 57 57;"
                  "@.xp: 0 0 1 2 2");

SCENARIO(a_kinds_count_begins_again_with_each_wave, SHORT_WAVES,
         .rows = {SWARM("'effects': [{'on': 'wait', 'do': 'count'},"
                        " {'on': 'wait', 'do': 'xp', 'per': {'of': 'count'}}]")},
         .watch = "@.xp: 1 3 4 6");

SCENARIO(the_first_waves_gift_is_given_once, .picture = "@",
         .rows = {SWARM("'effects': [{'do': 'gold', 'amount': 7}]")}, .watch = "@.gold: 57");

TEST(a_waves_kind_is_kept_in_a_save) {
    Talk *talk = lab_reload(stage_start(
        &(Scenario){.rows = {SWARM("'effects': [{'stat': 'attack', 'add': 5}]")}, .picture = "@"}));
    ASSERT_STATE(talk, "seats.0.stats.attack", "15");
}
