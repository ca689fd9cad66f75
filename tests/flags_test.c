/* Flags that give any row the ways of the maze's hunter, of gold and of the tortoise. */
#include "support/scenario.h"

SCENARIO(one_that_hunts_kills_by_a_touch, .enemy = "'speed': 1, 'hunts': true", .picture = "@..e",
         .watch = "@.hp: 100 100 0");

/* The way out of the pocket leads away from the player. */
#define IN_A_POCKET                                                                                \
    .play = "wait 20", .picture = "..####/"                                                        \
                                  "@.#e../"                                                        \
                                  "..####"

SCENARIO(one_that_hunts_finds_its_way_round, .enemy = "'speed': 1, 'hunts': true", IN_A_POCKET,
         .watch = "phase: over");

SCENARIO(one_that_does_not_hunt_stays_in_the_pocket, .enemy = "'speed': 1, 'attack_every': 0.5",
         IN_A_POCKET, .watch = "@.hp: 100");

SCENARIO(one_that_hunts_can_be_killed, .enemy = "'hunts': true", .weapon = "'damage': 60",
         .picture = "@e", .watch = "e.hp: 40 -");

SCENARIO(nothing_wounds_the_immortal, .enemy = "'immortal': true", .weapon = "'burn': 2",
         .picture = "f@e", .play = "wait; cheat give nuke", .watch = "e.hp: 100 100; f.hp: 87 -");

SCENARIO(the_immortal_strike_as_others_do, .picture = "@e",
         .enemy = "'immortal': true, 'attack_every': 0.5", .watch = "@.hp: 90");

#define COIN(keys)                                                                                 \
    .rows = {{"drops.json", "coin", "'glyph': 'c', 'effects': [{'do': 'gold'}]" keys}},            \
    .rules = "'waves': {'seconds': 1.5}", .picture = "@"
#define FAR_OFF .setup = "cheat spawn coin 25 10"
#define UNDERFOOT                                                                                  \
    .effects = "{'on': 'pickup', 'do': 'xp'}", .setup = "cheat spawn coin 21 10", .play = "move e"

SCENARIO(a_plain_drop_is_lost_when_the_wave_ends, COIN(""), FAR_OFF,
         .watch = "drops: 1 1 0; @.gold: 50 50 50");

SCENARIO(money_is_swept_up, COIN(", 'money': true"), FAR_OFF,
         .watch = "drops: 1 1 0; @.gold: 50 50 51");

SCENARIO(a_plain_drop_is_a_pickup, COIN(""), UNDERFOOT, .watch = "@.gold: 51; @.xp: 1");

SCENARIO(money_is_no_pickup, COIN(", 'money': true"), UNDERFOOT, .watch = "@.gold: 51; @.xp: 0");

SCENARIO(the_shy_are_seen_from_close_by_and_outlast_the_wave, COIN(", 'shy': true"), FAR_OFF,
         .play = "move e; move e; move e", .watch = "drops: 0 1 1; phase: wave wave break");
