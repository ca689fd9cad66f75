/* Effects that set one another off, and the depth and the budget that stop them. */
#include "support/scenario.h"

#define CHAINS(depth, budget) .rules = "'chains': {'depth': " #depth ", 'budget': " #budget "}"

/* Leech heals 3 for every fourth kill, and Powder Keg makes the second and the fourth. */
#define LEECH_AND_KEG                                                                              \
    .weapon = "", .picture = "mm@mm",                                                              \
    .setup = "cheat give leech; cheat give powder_keg; cheat hp 10"

SCENARIO(leech_hears_of_powder_kegs_kills, LEECH_AND_KEG, .rules = LAB_CHAINS,
         .watch = "@.kills: 4; @.hp: 13");

SCENARIO(without_chains_leech_misses_powder_kegs_kills, LEECH_AND_KEG,
         .watch = "@.kills: 4; @.hp: 10");

#define FUSE .weapon = "", .effects = "{'on': 'kill', 'do': 'blast'}, {'on': 'kill', 'do': 'gold'}"

SCENARIO(a_chain_stops_at_its_depth, FUSE, CHAINS(3, 60), .picture = "@mmmmmm", .after = "@....mm");

/* The first link is free. */
SCENARIO(a_chain_stops_when_the_budget_is_spent, FUSE, CHAINS(16, 2), .picture = "@mmmmmm",
         .after = "@....mm");

SCENARIO(the_last_kill_of_a_chain_still_pays, FUSE, CHAINS(2, 1), .picture = "@mmmmmm",
         .watch = "@.kills: 3; @.gold: 53");

/* Each of these would go on for ever. */
#define ECHO "{'on': 'damage', 'do': 'damage'}"

SCENARIO(damage_that_deals_damage_stops, .effects = ECHO, CHAINS(3, 60), .weapon = "",
         .picture = "@e", .watch = "e.hp: 87 74");

SCENARIO(a_chain_that_forks_has_a_new_budget_each_turn, .effects = ECHO "," ECHO, CHAINS(16, 20),
         .weapon = "", .picture = "@e", .play = "wait; wait 2", .watch = "e.hp: 68 4");

SCENARIO(healing_that_heals_stops, .effects = "{'on': 'heal', 'do': 'heal'}", CHAINS(3, 60),
         .picture = "@", .setup = "cheat hp 10", .play = "cheat give health_potion",
         .watch = "@.hp: 38");

SCENARIO(a_weapon_that_fires_itself_stops, CHAINS(3, 60), .picture = "@4",
         .weapon = "'effects': [{'on': 'attack', 'do': 'fire', 'weapon': 'probe'}]");

SCENARIO(a_status_that_gives_itself_stops, CHAINS(3, 60), .picture = "@e",
         .effects = "{'on': 'afflict', 'do': 'afflict', 'status': 'hex'}",
         .weapon = "'status': 'hex'", .status = "'damage': 1, 'most_stacks': 99",
         .watch = "e.hp: 86");

#define BREEDER .enemy = "'effects': [{'on': 'arrive', 'do': 'spawn', 'enemy': 'enemy'}]"

SCENARIO(an_enemy_that_brings_itself_stops, BREEDER, CHAINS(3, 60), .picture = "@....e",
         .watch = "e.count: 4 4");

SCENARIO(without_chains_an_enemy_brings_itself_once, BREEDER, .picture = "@....e",
         .watch = "e.count: 2 2");

SCENARIO(without_chains_an_enemy_still_hears_of_a_kill_by_an_effect, .weapon = "",
         .effects = "{'on': 'kill', 'do': 'blast', 'amount': 100}", .picture = "@me",
         .enemy = "'effects': [{'on': 'kill', 'do': 'spawn', 'enemy': 'friend'}]",
         .watch = "f.count: 1");

#define LAST_WORD                                                                                  \
    .effects = "{'on': 'death', 'do': 'blast', 'amount': 30}", .enemy = "'attack_every': 0.5",     \
    .picture = "@e", .setup = "cheat hp 10"

SCENARIO(on_death_fires_with_chains, LAST_WORD, .rules = LAB_CHAINS,
         .watch = "e.hp: 70; phase: over");

SCENARIO(without_chains_the_dead_do_nothing, LAST_WORD, .watch = "e.hp: 100; phase: over");

SCENARIO(healing_on_death_raises_nobody, .effects = "{'on': 'death', 'do': 'heal', 'amount': 30}",
         .rules = LAB_CHAINS, .picture = "@", .play = "cheat hp 0",
         .watch = "@.hp: 0; phase: over");
