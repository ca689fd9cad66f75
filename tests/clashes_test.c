/* Harm that comes by the way: slams, crossfire, and the statuses of a killing blow. */
#include "support/scenario.h"

/* One hit of 10 on the nearest. A slam deals 5 for each cell that was left to fly. */
#define SHOVE(cells) "'aim': 'nearest', 'reach': 9, 'cooldown': 60, 'push': " #cells
#define SLAMS .rules = "'clashes': {'slam': 5}"

SCENARIO(a_push_into_a_wall_wounds_by_the_cells_left, SLAMS, .weapon = SHOVE(4), .picture = "@e.#",
         .watch = "e.x: 2; e.hp: 75; events.slam: 1");

SCENARIO(a_push_that_runs_its_course_is_no_slam, SLAMS, .weapon = SHOVE(1), .picture = "@e.#",
         .watch = "e.x: 2; e.hp: 90");

SCENARIO(without_the_rule_nothing_slams, .weapon = SHOVE(4), .picture = "@e.#",
         .watch = "e.hp: 90; events.slam: 0");

SCENARIO(a_slam_is_scaled_by_attack, SLAMS, .effects = "{'stat': 'attack', 'mul': 2}",
         .weapon = SHOVE(1), .picture = "@e#", .watch = "e.hp: 70");

SCENARIO(a_push_into_a_body_wounds_both, SLAMS, .weapon = SHOVE(3), .picture = "@e.f",
         .watch = "e.hp: 80; f.hp: 90; f.x: 3");

SCENARIO(a_pull_onto_the_player_wounds_nobody, SLAMS, .weapon = SHOVE(-3), .picture = "@.e",
         .watch = "e.x: 1; e.hp: 90; @.hp: 100");

SCENARIO(a_boss_takes_the_whole_push_where_it_stands, SLAMS, .weapon = SHOVE(3),
         .picture = "@Bb/"
                    ".bb",
         .watch = "B.x: 1; B.hp: 75");

SCENARIO(the_rooted_take_the_whole_push_where_they_stand, SLAMS, .weapon = SHOVE(3),
         .enemy = "'gait': 'rooted'", .picture = "@e", .watch = "e.x: 1; e.hp: 75");

SCENARIO(the_steadfast_take_pushes_and_statuses_as_a_boss_does, SLAMS,
         .weapon = SHOVE(3) ", 'status': 'hex'", .status = "'spares_bosses': true",
         .enemy = "'steadfast': true", .picture = "@e", .watch = "e.x: 1; e.hp: 75; e.statuses: -");

SCENARIO(the_slain_fly_and_wound_whom_they_land_on, SLAMS, .weapon = SHOVE(4), .picture = "@m.ef",
         .watch = "e.hp: 85; f.hp: 100; drops.0.x: 1");

SCENARIO(the_drowned_fly_no_farther, SLAMS, .weapon = SHOVE(4), .picture = "@e~x",
         .watch = "e.count: 0");

SCENARIO(the_immortal_are_not_slammed, SLAMS, .weapon = SHOVE(2), .friend = "'immortal': true",
         .picture = "@ef", .watch = "e.hp: 80; events.slam: 1");

SCENARIO(a_kill_by_a_slam_is_the_weapons, SLAMS, .picture = "@em",
         .weapon = SHOVE(1) ", 'effects': [{'on': 'kill', 'if': [{'is': 'own'}], 'do': 'xp'}]",
         .watch = "@.xp: 5; @.kills: 1");

/* Each attack is marked on the first turn, and lands for 10 on the second. */
#define ONCE(keys) "'tricks': [{" keys ", 'rest': 60}]"
#define CROSSFIRE .rules = "'clashes': {'crossfire': 2}", .play = "wait; wait"

SCENARIO(a_shot_hurts_those_in_its_line_by_the_ratio, CROSSFIRE, .enemy = ONCE("'do': 'shoot'"),
         .picture = "@2.ex/"
                    ".x...",
         .watch = "@.hp: 100 90; e.hp: 100 100");

SCENARIO(crossfire_grows_with_enemies_health_and_not_their_damage, CROSSFIRE,
         .rows = {{"difficulties.json", "plain", "'health': 2, 'damage': 3"}},
         .enemy = ONCE("'do': 'shoot'"), .picture = "@f.e", .watch = "@.hp: 100 70; f.hp: 200 160");

SCENARIO(without_the_rule_a_shot_spares_them, .enemy = ONCE("'do': 'shoot'"), .picture = "@x.e",
         .watch = "@.hp: 100 90");

SCENARIO(a_blast_spares_its_owner_but_not_its_kind, CROSSFIRE,
         .enemy = ONCE("'do': 'blast', 'inner': 0, 'radius': 2, 'range': 2"), .picture = "@.e.e",
         .watch = "enemies.0.hp: 100 100; enemies.1.hp: 100 80");

SCENARIO(a_boss_is_spared_what_it_throws, CROSSFIRE, .enemy = ONCE("'do': 'lob', 'radius': 2"),
         .picture = "2@Bb/"
                    "..bb",
         .watch = "B.hp: 100 100");

SCENARIO(crossfire_spares_the_walls_of_a_base, CROSSFIRE, .enemy = ONCE("'do': 'shoot'"),
         .friend = "'gait': 'wall'", .picture = "@2fe", .watch = "f.hp: 100 100");

SCENARIO(the_nearest_player_has_the_kill, .rules = "'clashes': {'crossfire': 2}",
         .enemy = ONCE("'do': 'shoot'"), .picture = "@m.e", .watch = "@.xp: 0 4; @.kills: 0 1");

/* A kill pays 100 XP for each stack of hex on the victim, on top of the 4 of a mite. */
#define HEXER                                                                                      \
    .status = "'most_stacks': 9", .weapon = "'status': 'hex', 'stacks': 2, 'cooldown': 60",        \
    .effects =                                                                                     \
        "{'on': 'kill', 'do': 'xp', 'amount': 100, 'per': {'of': 'stacks', 'status': 'hex'}}"
#define MARKS .rules = "'weapons': {'mark_the_slain': true}"

SCENARIO(a_killing_blow_leaves_its_statuses, HEXER, MARKS, .picture = "@m", .watch = "@.xp: 204");

SCENARIO(without_the_rule_the_slain_have_none, HEXER, .picture = "@m", .watch = "@.xp: 4");

SCENARIO(a_survivor_is_given_them_once, HEXER, MARKS, .friend = "'hp': 1, 'immortal': true",
         .picture = "f@e", .watch = "e.statuses.hex.stacks: 2; f.statuses.hex.stacks: 2");
