/* What each measure reads, and how conditions and scales use a reading. */
#include "support/deck.h"
#include "support/scenario.h"

#include "core/base/vocabulary.h"

/* Pays the reading as XP. */
#define READ(deed, gauge) "{'on': '" deed "', 'do': 'xp', 'per': {" gauge "}}"
#define HOLY                                                                                       \
    { "tags.json", "holy", "" }

TEST(every_measure_has_a_scenario) { ASSERT_COVERED(measure_names, "'of': '*'"); }

SCENARIO(one_is_one, .effects = READ("wait", "'of': 'one'"), .picture = "@", .watch = "@.xp: 1 2");

#define AT_99_OF_200(gauge)                                                                        \
    .effects = "{'stat': 'max_hp', 'add': 100}," READ("wait", gauge), .picture = "@",              \
    .setup = "cheat hp 99"

SCENARIO(health_is_a_share_rounded_down, AT_99_OF_200("'of': 'health'"), .watch = "@.xp: 49");
SCENARIO(wounds_are_the_points_missing, AT_99_OF_200("'of': 'wounds'"), .watch = "@.xp: 101");

SCENARIO(stamina_is_a_share, .picture = "@", .play = "dash e",
         .effects = "{'stat': 'max_stamina', 'mul': 2}," READ("dash", "'of': 'stamina'"),
         .watch = "@.xp: 85");

SCENARIO(gold_is_what_is_held, .effects = READ("wait", "'of': 'gold'"), .picture = "@",
         .watch = "@.xp: 50");

SCENARIO(xp_is_what_is_held, .effects = READ("wait", "'of': 'xp'"), .picture = "@",
         .setup = "cheat xp 3", .watch = "@.xp: 6 12");

/* The two mites are worth 8. */
SCENARIO(kills_are_the_runs, .effects = READ("wait", "'of': 'kills'"), .weapon = "",
         .picture = "m@m", .watch = "@.xp: 8 10 12");

SCENARIO(wave_is_its_number, .effects = READ("wait", "'of': 'wave'"), .picture = "@",
         .setup = "cheat wave 7", .watch = "@.xp: 7");

SCENARIO(level_is_that_of_the_effects_row,
         .weapon = "'effects': [" READ("wait", "'of': 'level'") "]", .picture = "@",
         .play = "wait; cheat give probe; wait", .watch = "@.xp: 1 1 3");

SCENARIO(count_is_the_rows_own, .picture = "@",
         .effects = "{'on': 'wait', 'do': 'count'}," READ("wait", "'of': 'count'"),
         .watch = "@.xp: 1 3 6");

SCENARIO(moving_is_of_this_turn, .effects = READ("turn", "'of': 'moving'"), .picture = "@",
         .play = "wait; move e; wait; dash w", .watch = "@.xp: 0 1 1 2");

SCENARIO(dashing_is_of_this_turn, .effects = READ("turn", "'of': 'dashing'"), .picture = "@",
         .play = "move e; dash e; wait", .watch = "@.xp: 0 1 1");

SCENARIO(stood_is_the_turns_before_this_one_and_ends_with_a_step, .picture = "@",
         .effects = READ("turn", "'of': 'stood'"), .play = "wait; wait; wait; move e; wait; wait",
         .watch = "@.xp: 0 1 3 3 3 4");

SCENARIO(kin_counts_each_weapon_and_boon_once,
         .effects = READ("wait", "'of': 'kin', 'tag': 'holy'"),
         .rows = {HOLY, {"boons.json", "leech", "'tags': ['holy']"}}, .weapon = "'tags': ['holy']",
         .setup = "cheat give leech; cheat give leech; cheat give stick; cheat give halo",
         .picture = "@", .watch = "@.xp: 2");

SCENARIO(traps_are_the_players_own, .effects = READ("wait", "'of': 'traps'"),
         .options = "--seats 2", .weapon = "'aim': 'trail', 'lasts': 9", .picture = "@",
         .setup = "@1 move s; @2 move n; @1 move s; @2 wait; @1 wait", .play = "@2 wait",
         .watch = "traps: 3; @.xp: 2; seats.1.xp: 2");

SCENARIO(shielded_is_whether_a_hit_would_be_blocked, .effects = READ("wait", "'of': 'shielded'"),
         .picture = "@", .play = "wait; cheat gold 999; buy shield_durability; wait",
         .watch = "@.xp: 0 0 0 1");

SCENARIO(crowd_counts_those_in_its_radius, .effects = READ("wait", "'of': 'crowd', 'radius': 2"),
         .picture = "xx.@xxx", .watch = "@.xp: 3");

SCENARIO(amount_is_the_deeds, .effects = READ("damage", "'of': 'amount'"), .weapon = "'damage': 70",
         .picture = "@e", .watch = "@.xp: 70 100");

SCENARIO(own_is_what_the_effects_row_did, .picture = "@e", .setup = "cheat give stick",
         .weapon = "'effects': [" READ("damage", "'of': 'own'") "]", .watch = "e.hp: 80; @.xp: 1");

#define XP_IF(condition) "'effects': [{'on': 'wait', 'do': 'xp', 'if': [{" condition "}]}]"

SCENARIO(a_row_that_asks_for_its_own_deeds_hears_no_others, .weapon = XP_IF("'is': 'own'"),
         .picture = "@", .watch = "@.xp: 0");
SCENARIO(a_row_can_ask_for_the_deeds_of_others, .weapon = XP_IF("'is': 'own', 'not': true"),
         .picture = "@", .watch = "@.xp: 1");

SCENARIO(tagged_is_of_the_source, .effects = READ("damage", "'of': 'tagged', 'tag': 'holy'"),
         .rows = {{"tags.json", "plain", ""}, HOLY, {"weapons.json", "stick", "'tags': ['plain']"}},
         .weapon = "'tags': ['holy']", .setup = "cheat give stick", .picture = "@e",
         .watch = "e.hp: 80; @.xp: 1");

SCENARIO(an_attacker_lends_its_tags_to_a_hurt,
         .effects = READ("hurt", "'of': 'tagged', 'tag': 'holy'"), .rows = {HOLY},
         .enemy = "'attack_every': 0.5, 'tags': ['holy']", .friend = "'attack_every': 0.5",
         .picture = "f@e", .watch = "@.hp: 80; @.xp: 1");

SCENARIO(a_status_lends_its_tags_to_its_giving_and_its_damage,
         .effects = READ("afflict",
                         "'of': 'tagged', 'tag': 'holy'") "," READ("damage",
                                                                   "'of': 'tagged', 'tag': 'holy'"),
         .rows = {HOLY}, .status = "'damage': 1, 'tags': ['holy']",
         .weapon = "'status': 'hex', 'chill': 1, 'cooldown': 60", .picture = "@e",
         .watch = "@.xp: 2 3 3");

SCENARIO(enemy_health_is_a_share, .effects = READ("damage", "'of': 'enemy_health'"), .weapon = "",
         .enemy = "'hp': 40", .picture = "@e", .watch = "@.xp: 75 125");

SCENARIO(distance_is_from_the_player, .effects = READ("blow", "'of': 'distance'"),
         .weapon = "'reach': 5", .picture = "@...e", .watch = "@.xp: 4");

SCENARIO(stacks_are_of_one_status, .effects = READ("blow", "'of': 'stacks', 'status': 'hex'"),
         .status = "'most_stacks': 9", .weapon = "'status': 'hex', 'stacks': 2, 'chill': 1",
         .picture = "@e", .watch = "@.xp: 0 2 6");

SCENARIO(boss_is_a_switch, .effects = READ("blow", "'of': 'boss'"), .weapon = "",
         .picture = "e@Bb/"
                    "f.bb",
         .watch = "@.xp: 1");

SCENARIO(elite_is_a_switch, .effects = READ("blow", "'of': 'elite'"), .weapon = "'reach': 4",
         .elite = "'do': 'sap'", .picture = "ff@...e", .watch = "@.xp: 1");

SCENARIO(enemy_tagged_is_of_the_victim,
         .effects = READ("blow", "'of': 'enemy_tagged', 'tag': 'holy'"), .rows = {HOLY},
         .enemy = "'tags': ['holy']", .weapon = "'reach': 2", .picture = "ff@e",
         .watch = "@.xp: 1");

SCENARIO(a_deed_without_an_enemy_reads_nothing_of_one, .picture = "@..e",
         .effects = "{'on': 'wait', 'if': [{'is': 'enemy_health', 'not': true}], 'do': 'xp'}",
         .watch = "@.xp: 1");

/* Conditions, tried with 0, 1, 2 and 3 gold. */
#define WHEN(conditions)                                                                           \
    .effects = "{'stat': 'attack', 'add': 1, 'if': [" conditions "]}", .picture = "@",             \
    .play = "cheat gold 0; cheat gold 1; cheat gold 2; cheat gold 3"
#define ATTACK "@.stats.attack: "

SCENARIO(with_no_bound_a_reading_must_be_above_nothing, WHEN("{'is': 'gold'}"),
         .watch = ATTACK "10 11 11 11");
SCENARIO(at_least_includes_its_figure, WHEN("{'is': 'gold', 'at_least': 2}"),
         .watch = ATTACK "10 10 11 11");
SCENARIO(below_leaves_its_figure_out, WHEN("{'is': 'gold', 'below': 2}"),
         .watch = ATTACK "11 11 10 10");
SCENARIO(both_bounds_make_a_range, WHEN("{'is': 'gold', 'at_least': 1, 'below': 3}"),
         .watch = ATTACK "10 11 11 10");
SCENARIO(not_turns_it_round, WHEN("{'is': 'gold', 'at_least': 1, 'below': 3, 'not': true}"),
         .watch = ATTACK "11 10 10 11");
SCENARIO(every_condition_must_hold, WHEN("{'is': 'gold'}, {'is': 'gold', 'below': 2}"),
         .watch = ATTACK "10 11 10 10");

/* Scales */
#define GROWS(keys)                                                                                \
    .effects = "{'stat': 'attack', " keys ", 'per': {'of': 'gold', 'each': 10, 'most': 3}}",       \
    .picture = "@", .play = "cheat gold 9; cheat gold 10; cheat gold 29; cheat gold 99"

SCENARIO(a_scale_rounds_down_and_stops_at_its_most, GROWS("'add': 2"),
         .watch = ATTACK "10 12 14 16");
SCENARIO(a_scaled_ratio_adds_up_and_does_not_compound, GROWS("'mul': 1.5"),
         .watch = ATTACK "10 15 20 25");
SCENARIO(a_scaled_ratio_can_shrink, GROWS("'mul': 0.8"), .watch = ATTACK "10 8 6 4");

SCENARIO(a_step_changes_a_stat_in_time_for_that_turns_blow, .weapon = "'reach': 3",
         .effects = "{'stat': 'attack', 'mul': 2, 'if': [{'is': 'moving'}]}", .picture = "@..e",
         .play = "wait; move e; wait", .watch = "e.hp: 90 70 60");

SCENARIO(max_health_that_grows_with_kills_heals_once, .weapon = "", .picture = "m@m",
         .effects = "{'stat': 'max_hp', 'add': 5, 'per': {'of': 'kills'}}", .setup = "cheat hp 50",
         .watch = "@.stats.max_hp: 110 110; @.hp: 60 60");

SCENARIO(
    a_stat_that_shifts_keeps_what_other_rows_give_it, .picture = "@..e",
    .effects = "{'stat': 'attack', 'add': 10}",
    .weapon = "'reach': 3, 'effects': [{'stat': 'attack', 'mul': 2, 'if': [{'is': 'moving'}]}]",
    .play = "wait; move e; wait", .watch = "e.hp: 80 40 20");

SCENARIO(speed_follows_a_burden_that_shifts, .weapon = "'weight': 10", .picture = "@",
         .effects = "{'stat': 'burden', 'mul': 0.5, 'if': [{'is': 'health', 'below': 60}]}",
         .play = "wait; cheat hp 50", .watch = "@.stats.speed: 800 900");

/* Only speed would suffer otherwise, so no scenario can tell. */
TEST(only_a_modifier_with_a_condition_or_a_scale_is_read_again_each_step) {
    deck_write("");
    lab_row("characters.json", "tester", DECK_USEFUL);
    ck_assert_int_eq(deck_world()->game.seats[0].derived.shifters.count, 0);
    lab_row("weapons.json", "stick",
            "'effects': [{'stat': 'armour', 'add': 1, 'per': {'of': 'xp'}}]");
    ck_assert_int_eq(deck_world()->game.seats[0].derived.shifters.count, 1);
}
