/* What each stat changes in play, and what it leaves alone. */
#include "support/scenario.h"

#include "core/base/vocabulary.h"

#define BITER .enemy = "'attack_every': 0.5", .picture = "@e"
#define TARGET .weapon = "", .picture = "@e"

/* The probe deals 1, and the pebble is a ranged weapon that deals 10. */
#define BOTH_KINDS .weapon = "'damage': 1", .setup = "cheat give pebble"

TEST(every_stat_has_a_scenario) { ASSERT_COVERED(stat_names, "'stat': '*'"); }

SCENARIO(a_rise_in_max_hp_heals_as_much, .boon = "{'stat': 'max_hp', 'add': 25}", .picture = "@",
         .setup = "cheat hp 40", .play = "cheat give charm; cheat hp 999", .watch = "@.hp: 65 125");

SCENARIO(a_fall_in_max_hp_takes_only_the_excess, .boon = "{'stat': 'max_hp', 'add': -30}",
         .picture = "@", .setup = "cheat hp 60", .play = "cheat give charm; cheat give charm",
         .watch = "@.hp: 60 40");

SCENARIO(a_stat_keeps_to_its_limits,
         .effects = "{'stat': 'attack', 'add': -99}, {'stat': 'melee_reach', 'add': 99}",
         .picture = "@", .watch = "@.stats.attack: 1; @.stats.melee_reach: 4");

SCENARIO(attack_scales_hits, .effects = "{'stat': 'attack', 'add': 3}", TARGET,
         .watch = "e.hp: 87");

SCENARIO(cooldown_scales_the_wait, .effects = "{'stat': 'cooldown', 'mul': 1.5}", TARGET,
         .watch = "e.hp: 90 80 80 70 60 60");

SCENARIO(speed_makes_some_steps_free, .effects = "{'stat': 'speed', 'mul': 1.5}", .picture = "@",
         .play = "move e; move e; move e; move e", .watch = "turn: 1 2 2 3");

SCENARIO(max_stamina_also_comes_back_faster, .effects = "{'stat': 'max_stamina', 'add': 100}",
         .picture = "@", .play = "dash e", .watch = "@.stamina: 174 178");

SCENARIO(stamina_regen_scales_recovery, .effects = "{'stat': 'stamina_regen', 'mul': 3}",
         .picture = "@", .play = "dash e", .watch = "@.stamina: 76 82");

SCENARIO(armour_leaves_at_least_one, .boon = "{'stat': 'armour', 'add': 7}", BITER,
         .play = "cheat give charm; wait; cheat give charm; wait", .watch = "@.hp: 100 97 97 96");

SCENARIO(damage_taken_comes_before_armour,
         .effects = "{'stat': 'damage_taken', 'mul': 2}, {'stat': 'armour', 'add': 3}", BITER,
         .watch = "@.hp: 83");

SCENARIO(healing_scales_a_potion, .effects = "{'stat': 'healing', 'mul': 2}", .picture = "@",
         .setup = "cheat hp 10", .play = "cheat give health_potion", .watch = "@.hp: 60");

SCENARIO(dash_cost_scales_each_cell, .effects = "{'stat': 'dash_cost', 'mul': 0.5}", .picture = "@",
         .play = "dash e", .watch = "@.stamina: 87");

SCENARIO(dash_range_adds_cells, .effects = "{'stat': 'dash_range', 'add': 2}", .picture = "@",
         .play = "dash e", .watch = "@.x: 5; @.stamina: 52");

SCENARIO(dash_damage_cuts_only_the_path, .effects = "{'stat': 'dash_damage', 'add': 10}",
         .play = "dash e",
         .picture = "x@XX.x/"
                    "..xx..");

SCENARIO(melee_damage_is_for_melee, .effects = "{'stat': 'melee_damage', 'mul': 3}", BOTH_KINDS,
         .picture = "@e", .watch = "e.hp: 87");

SCENARIO(ranged_damage_is_for_ranged, .effects = "{'stat': 'ranged_damage', 'mul': 3}", BOTH_KINDS,
         .picture = "@e", .watch = "e.hp: 69");

SCENARIO(melee_reach_is_for_melee,
         .effects = "{'stat': 'melee_reach', 'add': 2}, {'stat': 'ranged_reach', 'add': 5}",
         .weapon = "", .picture = "@XXXx");

SCENARIO(ranged_reach_is_for_ranged,
         .effects = "{'stat': 'melee_reach', 'add': 4}, {'stat': 'ranged_reach', 'add': 1}",
         .weapon = "'ranged': true", .picture = "@XXx");

SCENARIO(ranged_rate_is_for_ranged, .effects = "{'stat': 'ranged_rate', 'mul': 2}", BOTH_KINDS,
         .picture = "@e", .watch = "e.hp: 79 58");

SCENARIO(extra_shots_find_more_targets, .effects = "{'stat': 'extra_shots', 'add': 2}",
         .weapon = "'aim': 'nearest', 'reach': 5", .picture = "@XXXx");

SCENARIO(extra_shots_lengthen_a_chain, .effects = "{'stat': 'extra_shots', 'add': 1}",
         .weapon = "'aim': 'chain', 'count': 2", .picture = "@XXXx");

SCENARIO(still_and_moving_damage_take_turns,
         .effects = "{'stat': 'still_damage', 'mul': 2}, {'stat': 'moving_damage', 'mul': 3}",
         TARGET, .play = "wait; move s; wait", .watch = "e.hp: 80 50 30");

SCENARIO(wounded_damage_begins_under_half_health, .effects = "{'stat': 'wounded_damage', 'mul': 2}",
         TARGET, .play = "cheat hp 50; wait; cheat hp 49; wait", .watch = "e.hp: 100 90 90 70");

SCENARIO(opening_damage_is_for_the_unhurt, .effects = "{'stat': 'opening_damage', 'mul': 2}",
         TARGET, .watch = "e.hp: 80 70");

SCENARIO(giant_damage_is_for_bosses, .effects = "{'stat': 'giant_damage', 'mul': 2}", .weapon = "",
         .picture = "X@Bb/"
                    "..bb",
         .watch = "B.hp: 80");

SCENARIO(giant_damage_is_for_elites, .effects = "{'stat': 'giant_damage', 'mul': 2}",
         .weapon = "'reach': 3", .elite = "'do': 'sap'", .picture = "X@..e", .watch = "e.hp: 280");

#define CRUEL .effects = "{'stat': 'ailing_damage', 'mul': 2}", .picture = "@e"

SCENARIO(ailing_damage_is_for_the_stunned, CRUEL, .weapon = "'stun': 1", .watch = "e.hp: 90 70");
SCENARIO(ailing_damage_is_for_the_chilled, CRUEL, .weapon = "'chill': 1", .watch = "e.hp: 90 70");
SCENARIO(ailing_damage_is_for_the_burning, CRUEL, .weapon = "'burn': 1", .watch = "e.hp: 87 64");

SCENARIO(burn_lights_and_burn_damage_scales_it,
         .effects = "{'stat': 'burn', 'add': 1}, {'stat': 'burn_damage', 'mul': 2}",
         .weapon = "'cooldown': 60", .picture = "@e", .watch = "e.hp: 84 78 78");

SCENARIO(execute_finishes_all_but_a_boss, .effects = "{'stat': 'execute', 'add': 60}",
         .weapon = "'damage': 20",
         .picture = "f@Bb/"
                    "..bb",
         .watch = "f.hp: 80 -; B.hp: 80 60");

#define BRAWLER .effects = "{'stat': 'push', 'add': 2}", .picture = "@e"

SCENARIO(push_adds_to_melee, BRAWLER, .weapon = "'push': 1", .watch = "e.x: 4");
SCENARIO(push_is_not_for_ranged, BRAWLER, .weapon = "'ranged': true", .watch = "e.x: 1");

#define FROSTY .effects = "{'stat': 'chill', 'add': 1}", .enemy = "'speed': 1", .picture = "@...e"

SCENARIO(chill_adds_to_ranged, FROSTY, .weapon = "'ranged': true, 'reach': 4, 'cooldown': 60",
         .watch = "e.x: 4 3 2");
SCENARIO(chill_is_not_for_melee, FROSTY, .weapon = "'reach': 4, 'cooldown': 60",
         .watch = "e.x: 3 2 1");

SCENARIO(burden_scales_the_drag_of_weight, .effects = "{'stat': 'burden', 'mul': 0.5}",
         .weapon = "'weight': 10", .picture = "@", .watch = "@.stats.speed: 900");

SCENARIO(xp_gain_scales_a_kill, .effects = "{'stat': 'xp_gain', 'mul': 1.5}", .weapon = "",
         .picture = "@m", .watch = "@.xp: 6");

SCENARIO(loot_scales_gold_and_the_chance_of_items, .effects = "{'stat': 'loot', 'mul': 10}",
         .weapon = "'damage': 100", .enemy = "'item_chance': 0.1", .picture = "e@m",
         .play = "wait; move e", .watch = "drops: 2 1; @.gold: 50 250");

SCENARIO(prices_scale_upgrades, .effects = "{'stat': 'prices', 'mul': 0.5}", .picture = "@",
         .play = "buy sword_damage", .watch = "@.gold: 40");

SCENARIO(a_magnet_draws_what_is_near_as_you_move, .effects = "{'stat': 'magnet', 'add': 2}",
         .weapon = "'reach': 4", .picture = "@.mmm", .play = "wait; wait; move e; move e",
         .watch = "@.gold: 50 50 90 110");

SCENARIO(noise_scales_how_far_you_are_heard, .effects = "{'stat': 'noise', 'mul': 0.25}",
         .picture = "e..#@#.f", .watch = "e.lost: true; f.lost: -");

SCENARIO(overlook_reaches_that_far_past_a_wall, .effects = "{'stat': 'overlook', 'add': 2}",
         .weapon = "'reach': 6", .picture = "@.#XXx");

SCENARIO(extra_time_lengthens_upgrades_and_potions, .effects = "{'stat': 'extra_time', 'add': 3}",
         .picture = "@", .setup = "buy endurance; cheat give shield",
         .play = "cheat give might_potion",
         .watch = "@.upgrades.endurance.turns_left: 26; @.buffs.might.turns_left: 26; "
                  "@.buffs.shield.turns_left: 10");

SCENARIO(head_start_holds_enemies, .effects = "{'stat': 'head_start', 'add': 1}", BITER,
         .watch = "@.hp: 100 100 90");

SCENARIO(shield_time_lengthens_a_shield, .effects = "{'stat': 'shield_time', 'add': 3}",
         .picture = "@", .play = "cheat give shield", .watch = "@.buffs.shield.turns_left: 16");

SCENARIO(freeze_time_is_how_long_a_freeze_lasts, .effects = "{'stat': 'freeze_time', 'add': 1}",
         BITER, .play = "freeze", .watch = "@.hp: 100 100 90");

SCENARIO(each_life_is_one_rise_at_half_health, .effects = "{'stat': 'lives', 'add': 2}",
         .enemy = "'attack_every': 0.5, 'damage': 500", .picture = "@e",
         .watch = "@.hp: 50 50 0; phase: wave wave over");

SCENARIO(the_sure_footed_stand_on_embers, .effects = "{'stat': 'sure_footed', 'add': 1}",
         .picture = "@^", .play = "move e", .watch = "@.x: 1; @.hp: 100 100");

SCENARIO(the_invulnerable_block_every_hit_and_keep_their_shield,
         .effects = "{'stat': 'invulnerable', 'add': 1}", BITER, .setup = "buy shield_durability",
         .watch = "@.hp: 100; events.block: 1; @.shield_hits: 3");
