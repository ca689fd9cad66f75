/* What each action of an effect does, and which deed sets it off. */
#include "support/scenario.h"

#include "core/base/vocabulary.h"

#define WALKER "'speed': 1"
#define USED .play = "ability"

TEST(every_action_has_a_scenario) { ASSERT_COVERED(action_names, "'do': '*'"); }

SCENARIO(modify_adds_before_it_multiplies_for_each_stack,
         .boon = "{'do': 'modify', 'stat': 'attack', 'mul': 2}, {'stat': 'attack', 'add': 5}",
         .picture = "@", .play = "cheat give charm; cheat give charm",
         .watch = "@.stats.attack: 30 80");

SCENARIO(heal_gives_health, .ability = "{'do': 'heal', 'amount': 30}", .picture = "@",
         .setup = "cheat hp 10", USED, .watch = "@.hp: 40");

SCENARIO(heal_stops_at_max_health, .ability = "{'do': 'heal', 'amount': 30}", .picture = "@",
         .setup = "cheat hp 90", USED, .watch = "@.hp: 100");

SCENARIO(stamina_adds_to_the_turns_own_two, .ability = "{'do': 'stamina', 'amount': 15}",
         .picture = "@", .play = "dash e; ability", .watch = "@.stamina: 72 89");

SCENARIO(gold_goes_to_the_purse, .ability = "{'do': 'gold', 'amount': 7}", .picture = "@", USED,
         .watch = "@.gold: 57");

SCENARIO(xp_is_given, .ability = "{'do': 'xp', 'amount': 7}", .picture = "@", USED,
         .watch = "@.xp: 7");

SCENARIO(a_buff_lasts_its_seconds, .ability = "{'do': 'buff', 'buff': 'might'}", .picture = "@",
         .play = "ability; wait 18; wait", .watch = "@.stats.attack: 15 15 10");

SCENARIO(a_buff_is_renewed_and_not_stacked,
         .effects = "{'on': 'step', 'do': 'buff', 'buff': 'might'}", .picture = "@",
         .play = "move e; wait; move e",
         .watch = "@.stats.attack: 15 15 15; @.buffs.might.turns_left: 19 18 19");

#define GUARDED                                                                                    \
    .rows = {{"buffs.json", "guard", "'seconds': 60, 'hits': 2"}},                                 \
    .effects = "{'on': 'step', 'do': 'buff', 'buff': 'guard'}", .enemy = "'attack_every': 0.5"

SCENARIO(a_buff_with_hits_blocks_that_many_and_ends, GUARDED, .picture = "@.e", .play = "move e",
         .watch = "@.hp: 100 100 90; @.buffs.guard.turns_left: 119 - -");

SCENARIO(a_buffs_hits_are_renewed_and_not_stacked, GUARDED, .picture = "@..e",
         .play = "move e; move e; move n", .watch = "@.shield_hits: 2 1 1");

#define CRITICAL "{'on': 'blow', 'do': 'boost', 'mul': 2, 'tag': 'critical'}"

SCENARIO(boosts_that_give_a_tag_add_up, .effects = CRITICAL "," CRITICAL, .weapon = "",
         .rows = {{"tags.json", "critical", ""}}, .picture = "@e", .watch = "e.hp: 70");

/* The mite's death fires the weapon "echo". */
#define ECHO(figures, keys)                                                                        \
    .rows = {{"weapons.json", "echo", "'damage': 10, 'cooldown': 1, " figures}}, .weapon = "",     \
    .effects = "{'on': 'kill', 'do': 'fire', 'weapon': 'echo'" keys "}"
#define THERE(figures) ECHO(figures, ", 'there': true")

SCENARIO(a_weapon_is_fired_by_the_player, ECHO("'inner': 2, 'reach': 2", ""), .picture = "X.@mXx");
SCENARIO(a_weapon_can_be_fired_from_where_the_deed_happened, THERE("'inner': 2, 'reach': 2"),
         .picture = "x.@mxX");
SCENARIO(a_shot_from_there_takes_the_nearest_to_it, THERE("'aim': 'nearest', 'reach': 9"),
         .picture = "x.@m.X");
SCENARIO(a_mine_is_laid_there, THERE("'aim': 'mine', 'lasts': 9"), .picture = "@m",
         .watch = "traps.0.x: 1");
SCENARIO(a_trail_there_is_one_flame, THERE("'aim': 'trail', 'lasts': 9"), .picture = "@m",
         .watch = "traps: 1; traps.0.x: 1");

SCENARIO(a_blast_wounds_all_in_its_radius_even_past_a_wall,
         .ability = "{'do': 'blast', 'amount': 10, 'radius': 2}", USED,
         .picture = "xxXXXxx/"
                    "xXX#XXx/"
                    "xXX@XXx/"
                    "xXXXXXx/"
                    "xxXXXxx");

SCENARIO(a_blast_grows_with_attack, .ability = "{'do': 'blast', 'amount': 10}",
         .effects = "{'stat': 'attack', 'add': 20}", USED, .picture = "@3x");

SCENARIO(a_zap_wounds_only_the_nearest, .ability = "{'do': 'zap', 'amount': 10, 'radius': 4}", USED,
         .picture = "x..@.Xx");

SCENARIO(a_zap_keeps_to_its_radius, .ability = "{'do': 'zap', 'amount': 10, 'radius': 2}", USED,
         .picture = "@..x");

SCENARIO(stun_holds_for_that_many_turns, .ability = "{'do': 'stun', 'amount': 3, 'radius': 4}",
         USED, .enemy = WALKER, .friend = WALKER, .picture = "f....@...e",
         .watch = "e.x: 4 4 4 3; f.x: -4; e.hp: 100");

SCENARIO(chill_slows_for_that_many_turns, .ability = "{'do': 'chill', 'amount': 4, 'radius': 6}",
         USED, .enemy = WALKER, .friend = WALKER, .picture = "f......@.....e",
         .watch = "e.x: 6 5 5 4 3 2; f.x: -6 -5; e.hp: 100");

SCENARIO(ignite_burns_for_that_many_turns, .ability = "{'do': 'ignite', 'amount': 3, 'radius': 2}",
         USED, .picture = "@.ex", .watch = "e.hp: 97 94 91 91");

SCENARIO(push_clears_its_radius, .ability = "{'do': 'push', 'amount': 3, 'radius': 2}", USED,
         .picture = "f..@.e...", .after = "f..@....e", .watch = "e.hp: 100");

SCENARIO(reload_takes_turns_off_the_wait, .ability = "{'do': 'reload', 'amount': 3}",
         .weapon = "'cooldown': 3", .picture = "@e", .play = "wait; ability",
         .watch = "e.hp: 90 90 90 80");

SCENARIO(a_nuke_kills_the_common_and_wounds_a_boss, .ability = "{'do': 'nuke', 'amount': 30}", USED,
         .picture = "f..#@....Bb/"
                    "m..#.....bb",
         .watch = "enemies: 1; B.hp: 70; @.kills: 2");

SCENARIO(a_nuke_never_finishes_an_elite, .ability = "{'do': 'nuke', 'amount': 100}", USED,
         .elite = "'do': 'sap'", .picture = "@...e", .watch = "e.hp: 1");

SCENARIO(a_nuke_kills_what_splits_off, .ability = "{'do': 'nuke'}", USED,
         .enemy = "'tricks': [{'do': 'split', 'spawn': 'mite', 'count': 3}]", .picture = "@...e",
         .watch = "enemies: 0; @.kills: 4");

SCENARIO(boons_gives_that_many, .ability = "{'do': 'boons', 'amount': 4}", USED, .picture = "@",
         .watch = "events.gain: 4");

SCENARIO(damage_wounds_the_enemy_of_the_deed,
         .effects = "{'on': 'hurt', 'do': 'damage', 'amount': 7}", .enemy = "'attack_every': 0.5",
         .picture = "x@e", .watch = "e.hp: 93 86");

SCENARIO(afflict_gives_that_many_stacks, .status = "'damage': 2, 'most_stacks': 9",
         .ability = "{'do': 'afflict', 'status': 'hex', 'amount': 3, 'to': 'nearest'}", USED,
         .picture = "@ex", .watch = "e.hp: 94 88 88");

SCENARIO(boost_adds_before_it_multiplies_for_each_stack,
         .boon = "{'on': 'blow', 'do': 'boost', 'add': 1, 'mul': 2}", .weapon = "", .picture = "@e",
         .play = "cheat give charm; wait; cheat give charm; wait", .watch = "e.hp: 100 78 78 30");

SCENARIO(a_boost_that_weakens_leaves_one_point, .weapon = "", .picture = "@e",
         .effects = "{'on': 'blow', 'do': 'boost', 'add': -50}", .watch = "e.hp: 99");

#define XP_FOR_COUNT "{'on': 'wait', 'do': 'xp', 'per': {'of': 'count'}}"

SCENARIO(
    count_adds_up_until_it_is_reset,
    .effects =
        "{'on': 'step', 'do': 'count', 'amount': 3}, {'on': 'dash', 'do': 'reset'}," XP_FOR_COUNT,
    .picture = "@", .play = "move e; move e; wait; dash w; wait", .watch = "@.xp: 0 0 6 6 6");

SCENARIO(each_row_has_a_count_of_its_own, .effects = "{'on': 'wait', 'do': 'count'}",
         .boon = "{'on': 'step', 'do': 'count'}," XP_FOR_COUNT, .picture = "@",
         .setup = "cheat give charm", .play = "wait; wait; move e; wait", .watch = "@.xp: 0 0 0 1");

SCENARIO(a_weapon_keeps_its_count_when_it_evolves, .holds = "sword", .picture = "@",
         .rows = {{"weapons.json", "sword", "'effects': [{'on': 'wait', 'do': 'count'}]"},
                  {"weapons.json", "sunblade", "'effects': [" XP_FOR_COUNT "]"}},
         .setup = "wait 3; cheat give whetstone; cheat give sword; cheat give sword",
         .watch = "@.xp: 3");

SCENARIO(a_weapon_that_takes_a_slot_does_not_take_its_count, .picture = "@",
         .weapon = "'effects': [{'on': 'wait', 'do': 'count'}]", .rules = "'weapons': {'slots': 1}",
         .rows = {{"weapons.json", "stick", "'effects': [" XP_FOR_COUNT "]"}},
         .setup = "wait 3; cheat give stick", .watch = "@.weapons.0.id: stick; @.xp: 0");

SCENARIO(each_enemy_has_a_count_of_its_own, .weapon = "", .picture = "e@.e",
         .enemy = "'effects': [{'on': 'damage', 'do': 'count'},"
                  " {'on': 'turn', 'if': [{'is': 'count', 'at_least': 2}], 'do': 'vanish'}]",
         .watch = "e.count: 2 1 1", .after = ".@.e");

SCENARIO(pay_ignores_defences_and_never_kills,
         .effects = "{'stat': 'invulnerable', 'add': 1}, {'on': 'wait', 'do': 'pay', 'amount': 60}",
         .picture = "@", .watch = "@.hp: 40 1 1; reply.events.0.amount: 60 39 -; events.hurt: 0");

SCENARIO(fire_uses_a_weapon_that_is_not_held_at_that_level,
         .ability = "{'do': 'fire', 'weapon': 'pebble', 'amount': 3}", USED, .picture = "@....2x",
         .watch = "@.weapons: 1");

SCENARIO(offer_deals_cards_in_the_middle_of_a_wave, .ability = "{'do': 'offer'}", USED,
         .picture = "@", .watch = "@.offers.boon: 3 3; events.offer: 1 0; phase: wave wave");

SCENARIO(what_the_living_spawn_is_a_summon_and_pays_nothing, .weapon = "'cooldown': 1, 'reach': 3",
         .enemy = "'effects': [{'on': 'damage', 'do': 'spawn', 'enemy': 'mite', 'amount': 2}]",
         .picture = "@.e", .watch = "m.count: 2; m.summoned: true; @.kills: 0 0 2; @.xp: 0 0 0");

SCENARIO(what_a_death_spawns_pays_in_full, .weapon = "'damage': 100, 'reach': 3",
         .enemy = "'effects': [{'on': 'kill', 'do': 'spawn', 'enemy': 'mite', 'amount': 2}]",
         .picture = "@.e", .watch = "m.count: 2 0; @.xp: 0 8");

SCENARIO(mend_heals_an_enemy_up_to_its_full_health,
         .enemy = "'effects': [{'on': 'turn', 'do': 'mend', 'amount': 4}]",
         .weapon = "'cooldown': 60", .picture = "@e", .watch = "e.hp: 94 98 100 100");

SCENARIO(
    mend_stops_once_a_boss_is_enraged, .weapon = "'reach': 24", .picture = "@",
    .rows = {{"bosses.json", "rat_king",
              "'hp': 100, 'tricks': [], 'effects': [{'on': 'turn', 'do': 'mend', 'amount': 4}]"}},
    .rules = "'waves': {'count': 1, 'seconds': 0.5, 'break_seconds': 0.5},"
             "'bosses': {'enrage_after': 1}",
    .setup = "wait 2", .watch = "B.hp: 94 88 78 68");

SCENARIO(steal_takes_no_more_than_there_is,
         .enemy = "'effects': [{'on': 'turn', 'do': 'steal', 'amount': 30}]", .picture = "@..e",
         .watch = "@.gold: 20 0 0; reply.events.0.amount: 30 20 -");

SCENARIO(the_dead_steal_nothing, .weapon = "'damage': 100", .picture = "@e",
         .enemy = "'effects': [{'on': 'kill', 'do': 'steal'}]", .watch = "@.kills: 1; @.gold: 50");

SCENARIO(vanish_is_no_kill_and_leaves_nothing, .picture = "@m",
         .ability = "{'do': 'vanish', 'to': 'area'}", USED,
         .watch = "enemies: 0; events.vanish: 1; @.kills: 0; @.xp: 0; drops: 0");

SCENARIO(hazard_marks_the_ground_and_then_lands, .picture = "@",
         .rows = {{"hazards.json", "rock", "'damage': 7"}},
         .ability = "{'do': 'hazard', 'hazard': 'rock'}", USED,
         .watch = "warnings: 1 1 0; @.hp: 100 100 93");

SCENARIO(grant_gives_the_boon_that_it_names, .picture = "@", .boon = "{'stat': 'attack', 'add': 5}",
         .ability = "{'do': 'grant', 'boon': 'charm'}", USED, .watch = "@.stats.attack: 15");

/* Targets */

SCENARIO(boss_is_found_wherever_it_stands, .picture = "@x.....Bb/.......bb",
         .ability = "{'do': 'damage', 'amount': 10, 'to': 'boss'}", USED, .watch = "B.hp: 90");

TEST(every_target_has_a_scenario) { ASSERT_COVERED(target_names, "'to': '*'"); }

#define TWO_SEATS .options = "--seats 2", .picture = "@"
#define SNIPER .weapon = "'aim': 'nearest', 'inner': 3, 'reach': 3"
#define ON_KILL(keys) .effects = "{'on': 'kill', 'amount': 10, " keys "}"

SCENARIO(to_the_player_is_to_that_seat_alone, .ability = "{'do': 'xp', 'to': 'player'}", TWO_SEATS,
         .play = "ability; wait", .watch = "@.xp: 0 1; seats.1.xp: 0 0");
SCENARIO(to_the_team_is_to_every_seat, .ability = "{'do': 'xp', 'to': 'team'}", TWO_SEATS,
         .play = "ability; wait", .watch = "@.xp: 0 1; seats.1.xp: 0 1");
SCENARIO(to_the_team_leaves_out_the_dead, .ability = "{'do': 'xp', 'to': 'team'}", TWO_SEATS,
         .play = "@2 cheat hp 0; ability", .watch = "@.xp: 0 1; seats.1.xp: 0 0");
SCENARIO(the_usual_target_is_the_actions_own, SNIPER, ON_KILL("'do': 'blast', 'to': 'usual'"),
         .picture = "@.XmXx");
SCENARIO(to_an_area_widens_an_action_for_one, SNIPER, ON_KILL("'do': 'damage', 'to': 'area'"),
         .picture = "@.XmXx");
SCENARIO(to_the_nearest_narrows_an_action_for_many, SNIPER,
         ON_KILL("'do': 'blast', 'to': 'nearest', 'radius': 3"), .picture = "@x.mXx");
SCENARIO(around_player_moves_the_area, SNIPER, ON_KILL("'do': 'blast', 'around_player': true"),
         .picture = "X@.xmx");
SCENARIO(to_the_enemy_spares_its_neighbours, SNIPER,
         .effects = "{'on': 'turn', 'do': 'blast', 'to': 'enemy'},"
                    "{'on': 'damage', 'do': 'blast', 'to': 'enemy', 'amount': 10}",
         .picture = "@xx2x");
SCENARIO(a_push_to_the_enemy_is_away_from_the_player, .weapon = "",
         .effects = "{'on': 'damage', 'do': 'push', 'to': 'enemy', 'amount': 2}",
         .picture = "@e...", .after = "@..e.");

/* Counters and chance */

SCENARIO(every_counts_only_the_deeds_that_meet_the_conditions,
         .effects = "{'on': 'turn', 'if': [{'is': 'moving'}], 'every': 2, 'do': 'xp'}",
         .picture = "@", .play = "move e; wait; wait; move e; move e; move e",
         .watch = "@.xp: 0 0 0 1 1 2");

SCENARIO(every_counts_blows_and_not_their_damage, .weapon = "", .picture = "@e",
         .effects = "{'on': 'blow', 'every': 3, 'do': 'boost', 'mul': 2}",
         .watch = "e.hp: 90 80 60 50 40 20");

SCENARIO(an_enemys_every_counts_turns, .picture = "@..e",
         .enemy = "'effects': [{'on': 'turn', 'every': 3, 'do': 'steal'}]",
         .watch = "@.gold: 50 50 49 49 49 48");

TEST(luck_goes_on_from_where_it_was_saved) {
    Talk *talk = stage_start(&(Scenario){.effects = "{'on': 'wait', 'chance': 0.5, 'do': 'xp'}",
                                         .picture = "@",
                                         .setup = "cheat calm; wait 50"});
    const int first = talk_int(talk, "seats.0.xp");
    talk_do(talk, "save run.json; wait 200");
    const int unbroken = talk_int(talk, "seats.0.xp");
    ck_assert(unbroken - first > 75 && unbroken - first < 125);
    talk_do(talk, "load run.json; wait 200");
    ck_assert_int_eq(talk_int(talk, "seats.0.xp"), unbroken);
}

SCENARIO(each_stack_adds_its_amount, .boon = "{'on': 'wait', 'do': 'xp', 'amount': 5}",
         .picture = "@", .play = "cheat give charm; wait; cheat give charm; wait",
         .watch = "@.xp: 0 5 5 15");

SCENARIO(every_counts_the_deeds, .effects = "{'on': 'wait', 'every': 3, 'do': 'xp'}",
         .picture = "@", .watch = "@.xp: 0 0 1 1 1 2");

SCENARIO(an_effect_happens_where_its_deed_did, .weapon = "'aim': 'nearest', 'reach': 3",
         .effects = "{'on': 'kill', 'do': 'blast', 'amount': 10}", .picture = "x...@..mXx");

SCENARIO(a_triggered_effect_sets_off_no_other, .weapon = "",
         .effects = "{'on': 'kill', 'do': 'blast'}", .picture = "@mmm", .after = "@..m");

/* Each deed below pays 100 XP, on top of the 4 of a mite. */
#define ON(deed) "{" deed ", 'do': 'xp', 'amount': 100}"
#define BITER .enemy = "'attack_every': 1", .picture = "@e"
#define SHORT_GAME                                                                                 \
    .rules = "'waves': {'count': 1, 'seconds': 0.5, 'break_seconds': 0.5}",                        \
    .weapon = "'reach': 24, 'damage': 999", .picture = "@"

/* Two need more than a scenario: see on_training below, and the maze suite. */
TEST(every_deed_has_a_scenario) {
    for (const char *const *deed = deed_names; *deed; deed++)
        if (!strstr(" training maze ", test_format(" %s ", *deed)))
            ASSERT_COVERED(((const char *[]){*deed, NULL}), "'on': '*'");
}

SCENARIO(on_gain, .boon = ON("'on': 'gain'"), .picture = "@",
         .play = "cheat give charm; wait; cheat give charm", .watch = "@.xp: 100 100 200");
SCENARIO(on_slam, .effects = ON("'on': 'slam'"), .rules = "'clashes': {'slam': 1}",
         .weapon = "'push': 1", .picture = "@ef", .watch = "@.xp: 200");
SCENARIO(on_fixture, .effects = ON("'on': 'fixture'") ", {'on': 'pickup', 'do': 'xp'}",
         .rows = {{"drops.json", "gong", "'glyph': 'G', 'fixture': true"}}, .picture = "@",
         .play = "cheat give gong; cheat give shield", .watch = "@.xp: 100 101");
SCENARIO(on_kill, .effects = ON("'on': 'kill'"), .weapon = "", .picture = "m@m",
         .watch = "@.xp: 208 208");
SCENARIO(on_elite_kill, .effects = ON("'on': 'elite_kill'"), .weapon = "'reach': 4, 'damage': 150",
         .elite = "'do': 'sap'", .picture = "m@...e", .watch = "@.xp: 4 104");
SCENARIO(on_boss_kill, .effects = ON("'on': 'boss_kill'"), .weapon = "'damage': 50",
         .enemy = "'xp': 30",
         .picture = "m@Bb/"
                    "..bb",
         .watch = "@.xp: 4 134");
SCENARIO(on_damage_counts_the_health_taken, .effects = ON("'on': 'damage', 'every': 25"),
         .weapon = "", .picture = "@e", .watch = "@.xp: 0 0 100 100 200");
SCENARIO(on_hurt, .effects = ON("'on': 'hurt'"), BITER,
         .play = "wait 2; buy shield_durability; wait", .watch = "@.xp: 100 100 100");
SCENARIO(on_block, .effects = ON("'on': 'block'"), BITER,
         .play = "wait 2; buy shield_durability; wait", .watch = "@.xp: 0 0 100");
SCENARIO(on_heal, .effects = ON("'on': 'heal'"), .picture = "@",
         .play = "cheat give health_potion; cheat hp 9; cheat give health_potion",
         .watch = "@.xp: 0 0 100");
SCENARIO(on_step, .effects = ON("'on': 'step'"), .picture = "@.e",
         .play = "move e; move e; wait; dash w", .watch = "@.xp: 100 100 100 100");
SCENARIO(on_wait, .effects = ON("'on': 'wait'"), .picture = "@.e",
         .play = "move e; move e; wait; dash w", .watch = "@.xp: 0 100 200 200");
SCENARIO(on_dash, .effects = ON("'on': 'dash'"), .picture = "@", .play = "move e; dash w",
         .watch = "@.xp: 0 100");
SCENARIO(on_ability, .effects = ON("'on': 'ability'"), .ability = "{'do': 'heal'}", .picture = "@",
         .play = "wait; ability", .watch = "@.xp: 0 100");
SCENARIO(on_pickup, .effects = ON("'on': 'pickup'"), .picture = "@",
         .play = "cheat give gold; cheat give nuke", .watch = "@.xp: 0 100");
SCENARIO(on_shield, .effects = ON("'on': 'shield'"), .picture = "@",
         .play = "cheat give nuke; cheat give shield", .watch = "@.xp: 0 100");
SCENARIO(on_tortoise, .effects = ON("'on': 'tortoise'"), .picture = "@.T", .play = "move e; move e",
         .watch = "@.xp: 0 100");
SCENARIO(on_gold_earned, .effects = ON("'on': 'gold_earned'"), .picture = "@",
         .play = "buy endurance; cheat give gold", .watch = "@.xp: 0 100");
SCENARIO(on_gold_spent_counts_the_price, .effects = ON("'on': 'gold_spent', 'every': 20"),
         .picture = "@", .play = "buy endurance; buy endurance",
         .watch = "@.gold: 35 23; @.xp: 0 100");
SCENARIO(on_upgrade, .effects = ON("'on': 'upgrade'"), .picture = "@",
         .play = "buy endurance; buy endurance", .watch = "@.xp: 100 200");
SCENARIO(on_boon, .effects = ON("'on': 'boon'"), .picture = "@",
         .play = "cheat give sword; cheat give dash", .watch = "@.xp: 0 100");
SCENARIO(on_evolution, .effects = ON("'on': 'evolution'"), .holds = "sword", .picture = "@",
         .play = "cheat give whetstone; cheat give sword; cheat give sword",
         .watch = "@.xp: 0 0 100");
SCENARIO(on_wave, .effects = ON("'on': 'wave'"), .picture = "@", .play = "wait 59; wait",
         .watch = "@.xp: 0 100");

SCENARIO(on_death, .effects = ON("'on': 'death'"), .rules = LAB_CHAINS, .picture = "@",
         .play = "cheat hp 1; cheat hp 0", .watch = "@.xp: 0 100");
SCENARIO(on_turn_comes_once_however_many_enemies_act, .effects = ON("'on': 'turn'"),
         .enemy = "'effects': [{'on': 'turn', 'do': 'mend'}]", .picture = "e@.e",
         .play = "wait; move n; buy endurance", .watch = "@.xp: 100 200 200");
SCENARIO(on_attack_comes_once_a_swing, .effects = ON("'on': 'attack'"), .weapon = "'cooldown': 1",
         .picture = "e@f", .watch = "@.xp: 100 100 200");
SCENARIO(on_blow_comes_once_a_victim, .effects = ON("'on': 'blow'"), .weapon = "'cooldown': 1",
         .picture = "e@f", .watch = "@.xp: 200 200 400");
SCENARIO(on_arrive, .effects = ON("'on': 'arrive'"), .picture = "@",
         .play = "cheat spawn dummy 5 5; wait", .watch = "@.xp: 100 100");
SCENARIO(on_phase, .effects = ON("'on': 'phase'"), .weapon = "", .picture = "@e",
         .enemy = "'next_phase': {'below': 0.85, 'becomes': 'friend'}", .watch = "@.xp: 0 100 100");
SCENARIO(on_afflict, .effects = ON("'on': 'afflict'"), .weapon = "'cooldown': 1, 'chill': 1",
         .picture = "e@Bb/"
                    "..bb",
         .watch = "@.xp: 100 100 200");

/* The Rat King is worth 30. */
SCENARIO(on_victory, .effects = ON("'on': 'victory'"), SHORT_GAME,
         .watch = "phase: break boss victory; @.xp: 0 0 130");
SCENARIO(on_endless, .effects = ON("'on': 'endless'"), SHORT_GAME, .play = "wait 3; continue",
         .watch = "@.xp: 30 130");

TEST(on_training) {
    Talk *talk = stage_start(&(Scenario){.effects = ON("'on': 'training'"), .picture = "@"});
    talk_do(talk, "cheat shop; pick probe");
    json_t *offer = path_get(talk_state(talk), "seats.0.offers.training.0");
    talk_do(talk, "cheat xp %d; buy %s", path_int(offer, "price"), path_text(offer, "id"));
    ASSERT_STATE(talk, "seats.0.xp", "100");
}

/* An elite's kind is drawn at random, so every kind is given the effect. */
TEST(an_elite_has_the_effects_of_its_row) {
    lab_write("{}");
    json_t *kinds = path_parse(test_read(test_source("data/releases/0.1.0/elites.json")));
    for (size_t i = 0; i < json_array_size(kinds); i++)
        lab_row("elites.json", path_text(kinds, "%zu.id", i),
                "'effects': [" ON("'on': 'damage'") "]");
    Talk *talk = stage_start(
        &(Scenario){.elite = "'do': 'sap'", .weapon = "'reach': 4", .picture = "f@...e"});
    talk_do(talk, "wait 2");
    ASSERT_STATE(talk, "seats.0.xp", "200");
}
