/* What a hit leaves behind: stun, chill, burn and knockback. Wards and haste are tricks. */
#include "support/scenario.h"

#define ONCE "'aim': 'nearest', 'reach': 9, 'cooldown': 60, "
#define WALKER "'speed': 1"
#define BITER "'attack_every': 0.5"
#define SLOW_SHOT "'tricks': [{'do': 'shoot', 'range': 3, 'warn': 1, 'rest': 60}]"

SCENARIO(a_stun_stops_walking_for_its_seconds, .weapon = ONCE "'stun': 1", .enemy = WALKER,
         .picture = "@...e", .watch = "e.x: 4 4 3 2");

SCENARIO(a_stun_stops_blows, .weapon = ONCE "'stun': 1.5", .enemy = BITER, .picture = "@e",
         .watch = "@.hp: 100 100 100 90 80");

SCENARIO(a_stun_breaks_off_a_marked_attack, .weapon = ONCE "'stun': 0.5, 'stance': 'moving'",
         .enemy = SLOW_SHOT, .picture = "@..e", .play = "wait; move e",
         .watch = "warnings: 3 0 0; @.hp: 100 100 100 100");

SCENARIO(a_plain_hit_breaks_off_nothing, .weapon = ONCE "'stance': 'moving'", .enemy = SLOW_SHOT,
         .picture = "@..e", .play = "wait; move e",
         .watch = "warnings: 3 3 0; @.hp: 100 100 90 90");

SCENARIO(a_shorter_stun_neither_adds_nor_replaces, .weapon = ONCE "'stun': 2",
         .ability = "{'do': 'stun', 'amount': 1, 'radius': 9}", .enemy = WALKER, .picture = "@...e",
         .play = "wait; ability", .watch = "e.x: 4 4 4 4 3");

SCENARIO(a_chill_halves_walking_for_its_seconds, .weapon = ONCE "'chill': 2", .enemy = WALKER,
         .picture = "@.......e", .watch = "e.x: 8 7 7 6 5 4");

SCENARIO(a_chill_halves_blows, .weapon = ONCE "'chill': 2", .enemy = BITER, .picture = "@e",
         .watch = "@.hp: 90 90 80 80 70 60");

SCENARIO(a_chill_doubles_the_rest_between_tricks, .weapon = ONCE "'chill': 9",
         .enemy = "'tricks': [{'do': 'lob', 'rest': 1}]", .picture = "@..e",
         .watch = "events.trick: 1 0 0 0 1");

SCENARIO(a_burn_takes_three_each_turn_from_the_first, .weapon = ONCE "'burn': 1.5", .picture = "@e",
         .watch = "e.hp: 87 84 81 81");

SCENARIO(burns_do_not_pile_up, .weapon = "'burn': 5", .picture = "@e", .watch = "e.hp: 87 74 61");

SCENARIO(a_burn_grows_with_attack, .weapon = ONCE "'burn': 1",
         .effects = "{'stat': 'attack', 'add': 10}", .picture = "@e", .watch = "e.hp: 74 68 68");

SCENARIO(a_death_by_fire_pays_whoever_lit_it, .weapon = ONCE "'burn': 5",
         .enemy = "'hp': 16, 'xp': 7", .picture = "@e",
         .watch = "e.hp: 3 -; @.xp: 0 7; @.kills: 0 1");

SCENARIO(a_boss_burns_but_is_not_stunned_chilled_or_pushed,
         .weapon = ONCE "'burn': 1, 'stun': 5, 'chill': 5, 'push': 3", .enemy = WALKER,
         .picture = "@...Bb/"
                    "....bb",
         .watch = "B.x: 3 2 1; B.hp: 87 84 84");

SCENARIO(a_push_drives_each_straight_away, .weapon = "'push': 2", .picture = "...e@f...",
         .after = ".e..@..f.");

SCENARIO(a_push_follows_a_diagonal, .weapon = "'push': 2",
         .picture = "@.../"
                    ".e../"
                    "..../"
                    "....",
         .after = "@.../"
                  "..../"
                  "..../"
                  "...e");

SCENARIO(a_push_stops_harmlessly_at_a_wall_or_a_body, .weapon = "'push': 5", .picture = "#.e@f..x",
         .after = "#e.@..fx", .watch = "e.hp: 90; f.hp: 90");

SCENARIO(a_pull_drags_its_cells, .weapon = ONCE "'push': -2", .picture = "@....e",
         .after = "@..e..");

SCENARIO(a_pull_ends_beside_you_and_no_blow_comes_at_once, .weapon = ONCE "'push': -9",
         .enemy = BITER, .picture = "@...e", .watch = "e.x: 1; @.hp: 100 90");

SCENARIO(a_push_breaks_off_a_marked_attack, .weapon = ONCE "'push': 1, 'stance': 'moving'",
         .enemy = SLOW_SHOT, .picture = "@..e", .play = "wait; move e",
         .watch = "warnings: 3 0 0; @.hp: 100 100 100 100");

SCENARIO(the_rooted_are_not_pushed, .weapon = "'push': 2", .enemy = "'gait': 'rooted'",
         .picture = "@e~", .watch = "e.x: 1; e.hp: 90");

SCENARIO(what_is_pushed_into_water_drowns_and_pays, .weapon = "'push': 2", .enemy = "'xp': 7",
         .picture = "~..f@e.~", .after = "~f..@..~", .watch = "@.xp: 7; @.kills: 1");

SCENARIO(what_is_pulled_into_water_drowns, .weapon = ONCE "'push': -1", .picture = "@.~e",
         .after = "@.~.");

SCENARIO(an_elite_does_not_drown, .ability = "{'do': 'push', 'amount': 3, 'radius': 4}",
         .elite = "'do': 'sap'", .picture = "@...e.~", .play = "ability",
         .watch = "e.x: 5; e.hp: 300");

/* Statuses that a mod adds. This weapon hexes once. */
#define HEXER .weapon = "'reach': 6, 'cooldown': 60, 'status': 'hex'"
#define HEXED_FIRST                                                                                \
    .ability = "{'do': 'afflict', 'status': 'hex', 'to': 'area', 'radius': 6}", .play = "ability"

SCENARIO(a_status_with_damage_wounds_for_its_seconds, HEXER,
         .status = "'damage': 4, 'seconds': 1.5", .picture = "@e", .watch = "e.hp: 86 82 78 78");

SCENARIO(the_damage_of_a_status_grows_with_attack_and_with_its_stat, HEXED_FIRST,
         .status = "'damage': 4, 'damage_stat': 'melee_damage'", .picture = "@e",
         .effects = "{'stat': 'attack', 'mul': 2}, {'stat': 'melee_damage', 'mul': 3}",
         .watch = "e.hp: 76");

SCENARIO(stacks_stop_at_the_most, .weapon = "'damage': 1, 'status': 'hex', 'stacks': 2",
         .status = "'damage': 1, 'most_stacks': 5", .picture = "@e", .watch = "e.hp: 97 92 86 80");

SCENARIO(stacks_are_lost_when_it_ends, .weapon = "'damage': 1, 'status': 'hex', 'cooldown': 1.5",
         .status = "'damage': 5, 'most_stacks': 5", .picture = "@e", .watch = "e.hp: 94 89 89 83");

SCENARIO(pace_changes_its_speed, HEXER, .status = "'pace': 2", .enemy = "'speed': 1",
         .picture = "@.....e", .watch = "e.x: 4 2 1");

SCENARIO(damage_taken_scales_blows_while_it_lasts, HEXED_FIRST, .status = "'damage_taken': 3",
         .weapon = "", .picture = "@e", .watch = "e.hp: 70 40 30");

SCENARIO(one_that_holds_stops_steps_and_blows, HEXER, .status = "'holds': true",
         .enemy = "'speed': 1", .friend = "'attack_every': 0.5", .picture = "f@...e",
         .watch = "e.x: 4 4 3; @.hp: 100 100 90");

SCENARIO(one_that_parries_lasts_for_hits, HEXED_FIRST, .status = "'parries': true",
         .weapon = "'cooldown': 1", .picture = "@e",
         .watch = "e.hp: 100 100 100 100 90; events.parry: 1 0 1 0 0");

SCENARIO(one_that_flees_runs_and_does_not_strike, HEXER, .status = "'flees': true",
         .enemy = "'speed': 1, 'attack_every': 0.5", .picture = "@e",
         .watch = "e.x: 2 3 2 1; @.hp: 100 100 100 100 90");

#define BULLY .effects = "{'stat': 'ailing_damage', 'mul': 2}", .weapon = "", .picture = "@e"

SCENARIO(an_ailment_counts_for_ailing_damage, HEXED_FIRST, .status = "'ailment': true", BULLY,
         .watch = "e.hp: 80 60 50");

SCENARIO(any_other_status_does_not_count_for_ailing_damage, HEXED_FIRST, .status = "", BULLY,
         .watch = "e.hp: 90");

#define BESIDE_A_BOSS .picture = "e@Bb/..bb"

SCENARIO(a_boss_takes_a_status, HEXED_FIRST, .status = "'damage': 4", BESIDE_A_BOSS,
         .watch = "B.hp: 96; e.hp: 96");

SCENARIO(a_status_can_spare_bosses, HEXED_FIRST, .status = "'damage': 4, 'spares_bosses': true",
         BESIDE_A_BOSS, .watch = "B.hp: 100; e.hp: 96");

SCENARIO(the_effects_of_a_status_count_for_each_stack_while_it_lasts,
         .weapon = "'cooldown': 60, 'status': 'hex', 'stacks': 3", .picture = "@e",
         .status = "'seconds': 1.5, 'most_stacks': 9, 'effects': [{'on': 'turn', 'do': 'xp'}]",
         .watch = "@.xp: 3 6 6");

SCENARIO(what_it_does_is_credited_to_whoever_gave_it, .options = "--seats 2", .picture = "@....m",
         .ability = "{'do': 'afflict', 'status': 'hex', 'to': 'area', 'radius': 9}",
         .status = "'damage': 1, 'effects': [{'on': 'kill', 'do': 'gold', 'amount': 5}]",
         .play = "@2 ability; wait",
         .watch = "seats.1.kills: 0 1; seats.1.gold: 50 55; @.gold: 50 50");

TEST(a_status_keeps_its_stacks_and_its_time_in_a_save) {
    Talk *talk = lab_reload(
        stage_start(&(Scenario){.weapon = "'cooldown': 60, 'status': 'hex', 'stacks': 3",
                                .picture = "@e",
                                .setup = "wait",
                                .status = "'damage': 2, 'seconds': 2, 'most_stacks': 9"}));
    ck_assert_int_eq(lab_damage_in(talk, 9), 3 * 2 * 3);
}
