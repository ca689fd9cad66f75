/* Each trick: the cells that it marks, the turn that it lands on, and what it does then. */
#include "support/scenario.h"

#include "core/base/vocabulary.h"

#define TRICK(keys) "'tricks': [{" keys "}]"
#define ONCE(keys) TRICK(keys ", 'rest': 60")
#define ONE_HIT(damage) "'aim': 'nearest', 'reach': 9, 'cooldown': 60, 'damage': " #damage
#define BITER "'attack_every': 0.5, "

TEST(every_trick_has_a_scenario) { ASSERT_COVERED(trick_names, "'do': '*'"); }

SCENARIO(a_shot_marks_a_line_as_long_as_its_range,
         .enemy = ONCE("'do': 'shoot', 'range': 5, 'warn': 1"), .picture = "...@..e",
         .marked = ".22222.");

SCENARIO(a_shot_lands_after_its_warning_and_then_rests,
         .enemy = TRICK("'do': 'shoot', 'warn': 1, 'power': 2, 'rest': 2"), .picture = "@..e",
         .watch = "@.hp: 100 100 80 80 80 80 80 80 60");

SCENARIO(a_shot_stops_at_a_wall_and_spares_other_enemies, .enemy = ONCE("'do': 'shoot'"),
         .picture = ".#.@x.e", .marked = "..1111.");

SCENARIO(a_wall_between_holds_a_shot_back, .enemy = ONCE("'do': 'shoot'"), .picture = "@#.e",
         .marked = "....");

SCENARIO(a_trick_is_used_only_from_min_range_to_range,
         .enemy = TRICK("'do': 'lob', 'min_range': 3, 'range': 4, 'rest': 0"), .picture = "@.....e",
         .play = "move e; move e; move e; move e", .watch = "events.trick: 0 1 1 0");

SCENARIO(a_volley_spreads_three_cells_apart, .enemy = ONCE("'do': 'shoot', 'range': 3, 'count': 3"),
         .picture = "..../"
                    "..../"
                    "..../"
                    "@..e/"
                    "..../"
                    "..../"
                    "....",
         .marked = "1.../"
                   ".1../"
                   "..1./"
                   "111./"
                   "..1./"
                   ".1../"
                   "1...");

SCENARIO(a_shot_leads_a_runner, .enemy = ONCE("'do': 'shoot', 'range': 3, 'lead': 2"),
         .play = "move s",
         .picture = "@..e/"
                    "..../"
                    "..../"
                    "....",
         .marked = "..../"
                   "..1./"
                   ".1../"
                   "1...");

SCENARIO(a_shooter_stands_still_while_it_aims,
         .enemy = "'speed': 1, " ONCE("'do': 'shoot', 'warn': 1"), .picture = "@....e",
         .watch = "e.x: 5 5 5 4");

SCENARIO(a_shot_dies_with_its_owner, .weapon = "'reach': 3, 'damage': 50",
         .enemy = ONCE("'do': 'shoot', 'range': 3"), .picture = "@..e",
         .watch = "warnings: 3 0; @.hp: 100 100 100");

SCENARIO(a_charge_that_misses_runs_its_whole_line, .enemy = ONCE("'do': 'charge', 'range': 5"),
         .play = "wait; move s", .watch = "@.hp: 100 100",
         .picture = "...@..e/"
                    ".......",
         .after = ".e...../"
                  "...@...");

SCENARIO(a_charge_that_hits_stops_short, .enemy = ONCE("'do': 'charge', 'range': 5, 'power': 2"),
         .picture = "@...e", .watch = "@.hp: 100 80; e.x: 4 1");

SCENARIO(a_charge_ends_at_water, .enemy = ONCE("'do': 'charge', 'range': 9"), .picture = ".~.@..e",
         .marked = "..1111.");

SCENARIO(no_charge_starts_across_water, .enemy = ONCE("'do': 'charge'"), .picture = "@~.e",
         .marked = "....");

SCENARIO(a_hook_wounds_and_drags_you_in, .enemy = ONCE("'do': 'hook'"), .picture = "@...e",
         .watch = "@.hp: 100 90; @.x: 0 3");

SCENARIO(a_hook_drags_as_far_as_there_is_room, .enemy = ONCE("'do': 'hook'"), .picture = "@..xe",
         .watch = "@.x: 0 2");

SCENARIO(a_blocked_hook_drags_nobody, .enemy = ONCE("'do': 'hook'"),
         .setup = "buy shield_durability", .picture = "@...e",
         .watch = "@.shield_hits: 3 2; @.x: 0 0");

#define LEAPER ONCE("'do': 'leap', 'radius': 1, 'warn': 1")

SCENARIO(a_leap_marks_the_cells_round_you, .enemy = LEAPER,
         .picture = "...#./"
                    ".@.#e/"
                    "...#.",
         .marked = "222../"
                   "222../"
                   "222..");

SCENARIO(a_leap_lands_on_its_mark, .enemy = LEAPER, .picture = "@.#e",
         .play = "wait; move w; move w", .watch = "e.x: 3 3 0; @.hp: 100 100 100");

SCENARIO(a_leap_that_hits_lands_beside_you, .enemy = LEAPER, .watch = "@.hp: 100 100 90",
         .picture = "###./"
                    "#@.e/"
                    "###.",
         .after = "###./"
                  "#@e./"
                  "###.");

SCENARIO(a_lob_marks_its_form_over_a_wall,
         .enemy = ONCE("'do': 'lob', 'form': 'cross', 'radius': 2"),
         .picture = "......./"
                    "......./"
                    "..@..#e/"
                    "......./"
                    ".......",
         .marked = "..1..../"
                   "..1..../"
                   "11111../"
                   "..1..../"
                   "..1....");

SCENARIO(several_lobs_fall_three_cells_apart, .enemy = ONCE("'do': 'lob', 'count': 3"),
         .picture = "...e.../"
                    "......./"
                    "...@...",
         .marked = "......./"
                   "......./"
                   "1..1..1");

SCENARIO(a_lob_leads_a_runner_as_far_as_a_wall, .enemy = ONCE("'do': 'lob', 'lead': 4"),
         .picture = "e.@...#.", .play = "move e", .marked = ".....1..");

SCENARIO(a_lob_lingers_for_its_seconds, .enemy = ONCE("'do': 'lob', 'linger': 1"),
         .picture = "@..e", .watch = "@.hp: 100 90 80 70 70");

SCENARIO(a_lob_lands_though_its_thrower_dies, .weapon = "'reach': 3, 'damage': 50",
         .enemy = ONCE("'do': 'lob', 'warn': 1"), .picture = "@..e",
         .watch = "e.hp: 50 -; @.hp: 100 100 90");

SCENARIO(a_thrower_walks_on_at_once, .enemy = "'speed': 1, " ONCE("'do': 'lob', 'warn': 2"),
         .picture = "@....e", .watch = "e.x: 5 4 3");

SCENARIO(a_blast_marks_its_form_round_its_owner,
         .enemy = ONCE("'do': 'blast', 'inner': 2, 'radius': 2"),
         .picture = "...../"
                    "...../"
                    "@.e../"
                    "...../"
                    ".....",
         .marked = ".111./"
                   "1...1/"
                   "1...1/"
                   "1...1/"
                   ".111.");

SCENARIO(a_blast_with_a_direction_points_at_you,
         .enemy = ONCE("'do': 'blast', 'form': 'arc', 'inner': 1, 'radius': 2"),
         .picture = "..../"
                    "..../"
                    "@.e./"
                    "..../"
                    "....",
         .marked = "1.../"
                   "11../"
                   "11../"
                   "11../"
                   "1...");

SCENARIO(a_blast_leaves_its_owner_whole, .enemy = ONCE("'do': 'blast', 'radius': 2, 'power': 1.5"),
         .picture = "@.ex", .watch = "@.hp: 100 85; e.hp: 100 100");

SCENARIO(exploding_kills_its_owner_and_pays_nobody,
         .enemy = "'xp': 9, " ONCE("'do': 'explode', 'radius': 2, 'warn': 1"), .picture = "@.ex",
         .watch = "@.hp: 100 100 90; e.hp: 100 100 -; @.xp: 0 0 0; @.kills: 0 0 0");

SCENARIO(a_summoner_calls_its_count_after_each_rest,
         .enemy = TRICK("'do': 'summon', 'spawn': 'mite', 'count': 2, 'rest': 1"),
         .picture = "@....e", .watch = "m.count: 2 2 4 4 6; m.summoned: true");

SCENARIO(summoning_stops_at_the_cap, .enemy = TRICK("'do': 'summon', 'spawn': 'mite', 'rest': 0.5"),
         .rules = "'spawns': {'summon_cap': 2}", .picture = "@....e", .watch = "m.count: 1 2 2 2");

SCENARIO(a_healer_mends_a_share_up_to_full_health, .weapon = ONE_HIT(50),
         .enemy = TRICK("'do': 'heal', 'radius': 2, 'power': 0.2"), .picture = "@f.e",
         .watch = "f.hp: 70 70 90 90 100");

SCENARIO(a_healer_mends_neither_itself_nor_the_distant, .weapon = "'reach': 4, 'cooldown': 60",
         .enemy = TRICK("'do': 'heal', 'radius': 2"), .picture = "@f..e",
         .watch = "f.hp: 90 90; e.hp: 90 90");

SCENARIO(with_no_radius_it_mends_only_itself, .weapon = "'reach': 4, 'cooldown': 60",
         .enemy = ONCE("'do': 'heal', 'power': 0.04"), .picture = "@fe",
         .watch = "f.hp: 90; e.hp: 94");

SCENARIO(a_ward_wastes_its_count_of_hits, .weapon = "", .enemy = ONCE("'do': 'ward', 'count': 2"),
         .picture = "@e", .watch = "e.hp: 90 90 90 80; events.parry: 0 1 1 0");

SCENARIO(a_ward_with_a_radius_covers_others, .weapon = "'reach': 4",
         .enemy = ONCE("'do': 'ward', 'radius': 1"), .picture = "@2.Xe", .watch = "e.hp: 90 80");

SCENARIO(a_ward_keeps_off_what_rides_on_a_hit, .weapon = "'push': 1, 'stance': 'moving'",
         .enemy = ONCE("'do': 'ward'"), .picture = "@.e", .play = "wait; move e",
         .watch = "e.x: 2 2; events.parry: 0 1");

SCENARIO(a_rally_hastens_by_half_for_its_seconds,
         .enemy = ONCE("'do': 'rally', 'radius': 1, 'linger': 2"), .friend = "'speed': 1",
         .picture = "..........e/"
                    "@.........f",
         .watch = "f.x: 9 7 6 4 3 2");

SCENARIO(what_splits_off_waits_a_turn_to_strike, .weapon = ONE_HIT(100),
         .enemy = TRICK("'do': 'split', 'spawn': 'friend', 'count': 2"),
         .friend = "'attack_every': 0.5", .picture = "@e",
         .watch = "f.count: 2 2; f.summoned: -; @.hp: 100 80");

#define BURSTER                                                                                    \
    .weapon = ONE_HIT(100), .enemy = TRICK("'do': 'burst', 'radius': 1, 'warn': 1, 'power': 3")

SCENARIO(a_burst_marks_the_cells_round_a_death, BURSTER,
         .picture = "..../"
                    "@.e./"
                    "....",
         .marked = ".222/"
                   ".222/"
                   ".222");

SCENARIO(a_burst_lands_after_its_whole_warning, BURSTER, .picture = "@e",
         .watch = "@.hp: 100 100 70 70");

SCENARIO(a_frenzy_begins_at_half_health, .weapon = "'reach': 9, 'damage': 25",
         .enemy = "'speed': 1, " TRICK("'do': 'frenzy', 'power': 2"), .picture = "@........e",
         .watch = "e.hp: 75 50 25; e.x: 8 6 4");

#define GUARDED .enemy = TRICK("'do': 'guard', 'power': 0.4"), .picture = "@e"

SCENARIO(a_guard_turns_ranged_hits, GUARDED, .weapon = "'ranged': true", .watch = "e.hp: 96 92");
SCENARIO(a_guard_does_nothing_against_melee, GUARDED, .weapon = "", .watch = "e.hp: 90");
SCENARIO(a_stun_lowers_a_guard, GUARDED, .weapon = "'ranged': true, 'stun': 1",
         .watch = "e.hp: 96 86");

#define FORT                                                                                       \
    .spawned = true, .enemy = "'gait': 'rooted', " TRICK("'do': 'base', 'spawn': 'friend'"),       \
    .friend = "'gait': 'wall', 'hp': 20"
#define SITE                                                                                       \
    ".....#./"                                                                                     \
    "@....e./"                                                                                     \
    ".....~."

SCENARIO(a_base_fills_the_free_cells_round_its_owner, FORT, .picture = SITE,
         .after = "....f#f/"
                  "@...fef/"
                  "....f~f");

SCENARIO(a_base_takes_the_shots_until_it_is_breached, FORT, .picture = SITE,
         .weapon = "'aim': 'nearest', 'reach': 9", .watch = "f.count: 6 5 5; e.hp: 100 100 90");

SCENARIO(a_lob_comes_down_inside_a_base, FORT, .picture = SITE,
         .weapon = "'aim': 'lob', 'reach': 9, 'radius': 0", .watch = "e.hp: 90");

SCENARIO(a_base_falls_with_its_owner, FORT, .picture = SITE,
         .weapon = "'aim': 'lob', 'reach': 9, 'radius': 0, 'damage': 100",
         .watch = "enemies: 0; @.kills: 1");

SCENARIO(a_drain_heals_by_its_power_times_the_wound, .weapon = ONE_HIT(50),
         .enemy = BITER TRICK("'do': 'drain', 'power': 2"), .picture = "@e",
         .watch = "e.hp: 70 90 100; @.hp: 90 80 70");

/* Two stamina come back each turn. */
SCENARIO(a_sap_takes_stamina_with_each_blow, .enemy = BITER TRICK("'do': 'sap', 'count': 25"),
         .picture = "@e", .watch = "@.stamina: 77 54");

SCENARIO(a_blocked_blow_neither_drains_nor_saps, .weapon = ONE_HIT(50),
         .enemy = BITER "'tricks': [{'do': 'drain'}, {'do': 'sap', 'count': 25}]",
         .setup = "buy shield_durability", .picture = "@e",
         .watch = "e.hp: 50; @.stamina: 100; @.shield_hits: 2");

SCENARIO(tricks_are_used_in_turn,
         .enemy = "'tricks': [{'do': 'lob'}, {'do': 'guard'}, {'do': 'lob', 'power': 2}]",
         .picture = "@..e", .watch = "@.hp: 100 90 90 70 70 60");

SCENARIO(a_trick_out_of_range_gives_way_to_the_next,
         .enemy = "'tricks': [{'do': 'lob', 'range': 2}, {'do': 'lob', 'power': 2}]",
         .picture = "@..e", .watch = "@.hp: 100 80 80 60");

SCENARIO(an_elite_is_stronger_and_has_a_trick_more, .elite = "'do': 'lob', 'warn': 0.5, 'power': 2",
         .enemy = TRICK("'do': 'lob'"), .picture = "@...e",
         .watch = "e.hp: 300; @.hp: 100 87 87 61");

SCENARIO(an_elite_pays_five_times_over, .elite = "'do': 'sap'", .weapon = ONE_HIT(300),
         .enemy = "'xp': 3, 'gold': 2, 'gold_chance': 0.2", .picture = "@..e",
         .play = "wait; dash e", .watch = "@.xp: 15; @.gold: 50 60");

SCENARIO(a_boss_that_makes_no_headway_for_two_seconds_leaps, .enemy = "'speed': 1",
         .picture = "...~~~~/"
                    "@..~Bb~/"
                    "...~bb~/"
                    "...~.~~",
         .watch = "warnings: 0 0 0 0 9 9 0; @.hp: 100 100 100 100 100 100 90");

/* The boss fight begins after two turns, and the rage grows after each two more. */
#define RAGE                                                                                       \
    .rules = "'waves': {'seconds': 0.5, 'break_seconds': 0.5, 'boss_every': 1}, 'bosses': "        \
             "{'enrage_after': 1, 'enrage_every': 1, 'enrage_step': 0.5}"

SCENARIO(an_enraged_boss_hits_harder_at_each_step, RAGE, .enemy = "'attack_every': 0.5",
         .picture = "@Bb/"
                    ".bb",
         .watch = "@.hp: 90 80 70 60 45 30 10");

SCENARIO(an_enraged_boss_strikes_sooner, RAGE, .enemy = "'attack_every': 2, 'damage': 2",
         .picture = "@Bb/"
                    ".bb",
         .watch = "events.hurt: 1 0 0 0 1 0 0 1 0 1");

SCENARIO(rage_stops_the_healing, RAGE, .weapon = "'aim': 'nearest'",
         .friend = TRICK("'do': 'heal', 'rest': 0.5"),
         .picture = "f@..Bb/"
                    "....bb",
         .watch = "f.hp: 100 100 100 100 90 80");

SCENARIO(rage_brings_skirmishers_in, RAGE,
         .friend = "'gait': 'skirmish', 'speed': 1, 'keeps_away': 3",
         .picture = "f..@..Bb/"
                    "......bb",
         .watch = "f.x: -3 -3 -3 -3 -2 -1");
