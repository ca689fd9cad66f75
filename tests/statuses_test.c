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
