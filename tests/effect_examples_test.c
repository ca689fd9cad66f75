/* Ten things that the effect language must be able to say, each as a mod with no C. */
#include "support/scenario.h"

#define SEAT "seats.0."

/* The damage of one turn to a dummy that is put beside the player, and then taken away. */
static int damage_of_a_turn(Talk *talk) {
    lab_place(talk, "dummy", 1, 0);
    const int damage = lab_damage_in(talk, 1);
    talk_do(talk, "cheat calm");
    return damage;
}

TEST(a_weapon_grows_for_good_with_its_own_kills) {
    Talk *talk = stage_start(
        &(Scenario){.weapon = "'effects': ["
                              " {'on': 'kill', 'if': [{'is': 'own'}], 'do': 'count'},"
                              " {'on': 'blow', 'if': [{'is': 'own'}], 'do': 'boost', 'add': 2,"
                              "  'per': {'of': 'count'}}]",
                    .picture = "@",
                    .setup = "cheat calm"});
    ck_assert_int_eq(damage_of_a_turn(talk), 10);
    lab_kill(talk, 3);
    ck_assert_int_eq(damage_of_a_turn(talk), 16);

    lab_place(talk, "mite", 5, 0);
    ck_assert_int_eq(talk_events(talk_do(talk, "cheat give nuke"), "kill"), 1);
    ck_assert_int_eq(damage_of_a_turn(talk), 16);

    talk = lab_reload(talk);
    ck_assert_int_eq(damage_of_a_turn(talk), 16);
    talk_do(talk, "cheat wave 5; cheat calm; cheat give probe");
    ck_assert_int_eq(damage_of_a_turn(talk), 15 + 6);
}

/* The second effect pays 1 XP for each, which is how the test counts them. */
TEST(a_critical_hit) {
    enum { BLOWS = 400 };
    Talk *talk = stage_start(&(Scenario){
        .effects = "{'on': 'blow', 'chance': 0.25, 'do': 'boost', 'mul': 3, 'tag': 'critical'},"
                   "{'on': 'damage', 'if': [{'is': 'tagged', 'tag': 'critical'}], 'do': 'xp'}",
        .rows = {{"tags.json", "critical", ""}},
        .weapon = "",
        .picture = "@",
        .setup = "cheat calm"});
    lab_place(talk, "dummy", 1, 0);
    const int damage = lab_damage_in(talk, BLOWS);
    const int criticals = talk_int(talk, SEAT "xp");
    ck_assert_int_eq(damage, 10 * (BLOWS - criticals) + 30 * criticals);
    ck_assert(criticals > BLOWS / 5 && criticals < BLOWS * 3 / 10);
}

SCENARIO(
    paying_health_for_power,
    .weapon =
        "'effects': ["
        " {'on': 'blow', 'if': [{'is': 'health', 'at_least': 50}], 'do': 'boost', 'mul': 3},"
        " {'on': 'blow', 'if': [{'is': 'health', 'at_least': 50}], 'do': 'pay', 'amount': 30}]",
    .picture = "@e", .watch = "@.hp: 70 40 40; e.hp: 70 40 30");

SCENARIO(interest_on_held_gold,
         .effects = "{'on': 'wave', 'do': 'gold', 'per': {'of': 'gold', 'each': 10, 'most': 25}}",
         .rules = "'waves': {'seconds': 0.5, 'break_seconds': 0.5}", .picture = "@",
         .play = "wait; cheat gold 199; wait 2; cheat gold 1000; wait 2",
         .watch = "@.gold: 55 199 218 1000 1025");

SCENARIO(below_half_health_a_stat_changes,
         .effects = "{'stat': 'attack', 'mul': 2, 'if': [{'is': 'health', 'below': 50}]}",
         .weapon = "", .picture = "@e",
         .play = "cheat hp 50; wait; cheat hp 49; wait; cheat give health_potion; wait",
         .watch = "e.hp: 100 90 90 70 70 60");

SCENARIO(
    below_half_health_a_hit_sets_something_off,
    .effects = "{'on': 'hurt', 'if': [{'is': 'health', 'below': 50}], 'do': 'blast', 'amount': 25}",
    .enemy = "'attack_every': 0.5", .picture = "@e", .setup = "cheat hp 70",
    .watch = "@.hp: 60 50 40; e.hp: 100 100 75");

/* Each turn brings a blow of 1, another stack, and 2 for each stack. The first dies with four. */
SCENARIO(a_stacking_poison_spreads_on_death,
         .status = "'damage': 2, 'seconds': 5, 'most_stacks': 9, 'effects': ["
                   " {'on': 'kill', 'do': 'afflict', 'status': 'hex', 'to': 'area'}]",
         .weapon = "'damage': 1, 'status': 'hex'", .enemy = "'hp': 20", .picture = "@efx",
         .watch = "e.hp: 17 12 5 -; f.hp: 100 100 100 92 84");

TEST(a_pet_follows_its_owner_and_kills_for_them) {
    Talk *talk =
        stage_start(&(Scenario){.weapon = "'aim': 'pet', 'radius': 3, 'lasts': 60, 'cooldown': 60",
                                .picture = "@.........m"});
    talk_do(talk, "wait 5; move e; move e; move e; move e; move e; move e");
    ASSERT_STATE(talk, SEAT "kills", "0");
    json_t *kill = talk_event(talk_do(talk, "move e; wait"), "kill");
    ck_assert_str_eq(path_text(kill, "by"), "probe");
    ASSERT_STATE(talk, SEAT "xp", "4");
}

#define THIEF                                                                                      \
    .status = "'flees': true, 'seconds': 60", .picture = "@e",                                     \
    .enemy = "'speed': 1, 'attack_every': 0.5, 'effects': ["                                       \
             " {'on': 'hurt', 'do': 'steal', 'amount': 30},"                                       \
             " {'on': 'hurt', 'do': 'afflict', 'status': 'hex'},"                                  \
             " {'on': 'turn', 'if': [{'is': 'distance', 'at_least': 5}], 'do': 'vanish'}]"

SCENARIO(an_enemy_steals_and_flees, THIEF,
         .watch = "@.gold: 20 20 20 20 20; e.x: 1 2 3 4 -; drops: 0 0 0 0 0");

TEST(a_thief_that_is_killed_drops_what_it_took) {
    Talk *talk = lab_reload(stage_start(
        &(Scenario){THIEF, .weapon = "'inner': 3, 'reach': 3, 'damage': 100", .setup = "wait 2"}));
    talk_do(talk, "wait 2");
    ASSERT_STATE(talk, "drops", "[{'amount':30,'id':'gold','x':23,'y':10}]");
    ASSERT_STATE(talk, SEAT "gold", "20");
    talk_do(talk, "move e; move e; move e");
    ASSERT_STATE(talk, SEAT "gold", "50");
}

/* The weapon kills one a turn, and the fight goes on until both halves are dead. */
SCENARIO(a_boss_splits_in_two,
         .rows = {{"bosses.json", "rat_king",
                   "'effects': [{'on': 'kill', 'do': 'spawn', 'enemy': 'half', 'amount': 2}]"},
                  {"bosses.json", "half",
                   "'slot': 0, 'hp': 50, 'speed': 0, 'glyph': 'h', 'figure': ['[oo]', '[__]']"}},
         .rules = "'waves': {'count': 1, 'seconds': 0.5, 'break_seconds': 0.5}",
         .weapon = "'aim': 'nearest', 'reach': 24, 'damage': 999", .picture = "@", .setup = "wait",
         .watch = "B.id: rat_king half half -; B.count: 1 2 1 0; phase: boss boss boss victory");

static const StageRow run_rules[] = {
    {"difficulties.json", "plain",
     "'effects': [{'stat': 'max_hp', 'mul': 0.5}, {'on': 'kill', 'do': 'gold', 'amount': 7}]"},
    {"maps.json", "yard",
     "'effects': [{'stat': 'max_hp', 'mul': 0.5}, {'on': 'kill', 'do': 'gold', 'amount': 7}]"},
};

TEST_EACH(a_rule_holds_for_a_whole_run, run_rules) {
    Talk *talk = stage_start(&(Scenario){.rows = {run_rules[row]}, .weapon = "", .picture = "@m"});
    talk_do(talk, "wait");
    ASSERT_STATE(talk, SEAT "hp", "50");
    ASSERT_STATE(talk, SEAT "gold", "57");
    talk_do(talk, "cheat wave 12");
    talk = lab_reload(talk);
    lab_kill(talk, 2);
    ASSERT_STATE(talk, SEAT "stats.max_hp", "50");
    ASSERT_STATE(talk, SEAT "gold", "71");
}

SCENARIO(a_runs_rule_can_give_every_seat_something_at_the_start, .options = "--seats 2",
         .rows = {{"difficulties.json", "plain", "'effects': [{'do': 'gold', 'amount': 7}]"}},
         .picture = "@", .watch = "@.gold: 57 57; seats.1.gold: 57 57");

SCENARIO(another_difficultys_rule_does_not_hold, .picture = "@",
         .rows = {{"difficulties.json", "harsh", "'effects': [{'stat': 'max_hp', 'mul': 0.5}]"}},
         .watch = "@.stats.max_hp: 100");
