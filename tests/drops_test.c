/* What kills pay, and what each drop does. */
#include "support/scenario.h"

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
    ck_assert_int_eq(talk_int(talk, "enemies.0.hp"), LAB_TOUGH - LAB_TOUGH / 5);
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

/* Every drop, with a figure of the seat once it has been picked up on 10 health. */
static const struct {
    const char *id, *figure;
    int value;
} pickups[] = {
    {"gold", "gold", LAB_GOLD + 1},
    {"nuke", "kills", 1},
    {"double_points", "buffs.double_points.turns_left", 29},
    {"shield", "buffs.shield.turns_left", 9},
    {"xp_gem", "xp", 40},
    {"health_potion", "hp", 35},
    {"might_potion", "stats.attack", 15},
    {"haste_potion", "stats.speed", 1500},
    {"tortoise", "hp", 10},
};

TEST_EACH(each_drop_has_its_effect_and_is_then_gone, pickups) {
    Talk *talk = lab_calm("{}", "");
    ck_assert_str_eq(talk_ids("drops")[row], pickups[row].id);
    talk_do(talk, "cheat hp 10; cheat spawn dummy 1 1");
    collect(talk, pickups[row].id);
    ck_assert_int_eq(talk_int(talk, "seats.0.%s", pickups[row].figure), pickups[row].value);
    ASSERT_STATE(talk, "drops", "[]");
}

TEST(no_drop_is_missing_from_the_table) {
    ck_assert_ptr_null(talk_ids("drops")[sizeof pickups / sizeof *pickups]);
}

SCENARIO(a_dash_picks_up_what_lies_on_its_path, .weapon = "'reach': 4", .picture = "@mmmm",
         .play = "wait; dash e", .watch = "drops: 4 1; @.gold: 50 110");

SCENARIO(a_kill_may_leave_nothing, .weapon = "'damage': 100",
         .enemy = "'gold': 9, 'gold_chance': 0", .picture = "@e", .watch = "@.kills: 1; drops: 0");

SCENARIO(a_boss_pays_at_once, .weapon = "'damage': 100", .enemy = "'gold': 33",
         .picture = "@Bb/"
                    ".bb",
         .watch = "@.gold: 83; drops: 0");

SCENARIO(gold_from_a_break_is_swept_up_when_it_ends, .weapon = "",
         .rules = "'waves': {'seconds': 0.5, 'break_seconds': 1}",
         .enemy = "'hp': 20, 'gold': 9, 'gold_chance': 1", .picture = "e@.x",
         .watch = "phase: break break wave; @.gold: 50 50 59");

TEST(special_items_are_drawn_by_their_weights) {
    for (const char *const *id = talk_ids("drops"); *id; id++)
        lab_row("drops.json", *id, "'weight': %d", strcmp(*id, "xp_gem") == 0);
    Talk *talk = stage_start(&(Scenario){
        .weapon = "'damage': 100", .enemy = "'item_chance': 1", .picture = "eee/e@e/eee"});
    talk_do(talk, "wait");
    ck_assert_int_eq(path_count(path_get(talk_state(talk), "drops"), "id", "xp_gem"), 8);
}

TEST(gold_that_finds_the_floor_full_goes_straight_to_the_killer) {
    Talk *talk = lab_calm("{}", "");
    for (int gems = 0; path_bool(talk_ask(talk, "cheat spawn xp_gem 1 1"), "ok"); gems++)
        REQUIRE(gems < 10000, "the floor never fills");
    lab_kill(talk, 1);
    ck_assert_int_eq(talk_int(talk, "seats.0.gold"), LAB_GOLD + 20);
}

/* The elite dies on the first turn, four cells off. */
#define CHEST(rules_of_drops)                                                                      \
    .rows = {{"drops.json", "chest", "'glyph': 'C', 'effects': [{'do': 'xp', 'amount': 100}]"}},   \
    .rules = "'limits': {'drops': 1}, 'drops': {" rules_of_drops "}", .elite = "'do': 'sap'",      \
    .weapon = "'reach': 4, 'damage': 999"
#define KEPT CHEST("'chest': 'chest', 'keep_items': true"), .picture = "@...e"

SCENARIO(an_elite_leaves_a_chest_and_no_other_enemy_does, CHEST("'chest': 'chest'"),
         .picture = "f@...e", .watch = "@.kills: 2; drops.0.id: chest; drops.0.x: 4");

SCENARIO(without_the_rule_an_elite_leaves_none, CHEST(""), .picture = "@...e",
         .watch = "@.kills: 1; drops: 0");

SCENARIO(on_a_full_floor_a_chest_takes_the_place_of_gold, KEPT, .setup = "cheat spawn gold 2 2",
         .watch = "drops.0.id: chest; @.gold: 51");

SCENARIO(on_a_floor_full_of_items_a_chest_opens_at_once, KEPT, .setup = "cheat spawn nuke 2 2",
         .watch = "drops.0.id: nuke; @.xp: 100");

SCENARIO(what_stays_outlasts_the_wave, .rows = {{"drops.json", "nuke", "'stays': true"}},
         .rules = "'waves': {'seconds': 1}", .picture = "@",
         .setup = "cheat spawn shield 2 2; cheat spawn nuke 3 3",
         .watch = "drops: 2 1 1; drops.0.id: shield nuke nuke");

/* A keg, one cell east of the player, that deals 10 to all beside it. */
#define KEG_AT(place)                                                                              \
    .rows = {{"drops.json", "keg",                                                                 \
              "'glyph': 'K', 'fixture': true, 'effects': [{'do': 'blast', 'amount': 10}]"},        \
             {"maps.json", "yard", "'fixtures': [{'drop': 'keg', " place "}]"}}
#define KEG KEG_AT("'x': 21, 'y': 10")
#define BRIEF_WAVES "'waves': {'seconds': 1, 'break_seconds': 0.5, 'boss_every': "

SCENARIO(a_fixture_goes_off_underfoot, KEG, .picture = "x@.Xx", .play = "wait; move e",
         .watch = "drops: 1 0");

SCENARIO(a_magnet_leaves_a_fixture_alone, KEG, .effects = "{'stat': 'magnet', 'add': 5}",
         .picture = "@.x", .play = "move n", .watch = "drops: 1");

SCENARIO(a_dash_sets_a_fixture_off_where_it_lies, KEG, .play = "dash e",
         .picture = "@...x/"
                    "X....");

SCENARIO(a_fixture_comes_back_with_the_next_wave, KEG, .rules = BRIEF_WAVES "3}", .picture = "@",
         .play = "move e; move e", .watch = "drops: 0 0 1; phase: wave break wave");

SCENARIO(a_fixture_comes_back_for_a_boss, KEG, .rules = BRIEF_WAVES "1}", .picture = "@",
         .play = "move e; move e", .watch = "drops: 0 0 1; phase: wave break boss");

SCENARIO(an_unused_fixture_stays_and_is_not_laid_twice, KEG, .rules = BRIEF_WAVES "3}",
         .picture = "@", .watch = "drops: 1 1 1; wave: 1 1 2");

SCENARIO(a_fixture_in_a_wall_is_left_out, KEG, .picture = "@#", .watch = "drops: 0");
SCENARIO(a_fixture_off_the_map_is_left_out, KEG_AT("'x': 63, 'y': 47"), .picture = "@",
         .watch = "drops: 0");
