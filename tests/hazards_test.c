/* Hazards: where they are marked, when they land, and what they leave. */
#include "support/scenario.h"

#include "core/combat/ground.h"
#include "core/command.h"
#include "support/deck.h"

#define ROCK(keys) .rows = {{"hazards.json", "rock", "'damage': 7" keys}}
#define CALL(keys) "{'do': 'hazard', 'hazard': 'rock'" keys "}"
#define CALLED(keys) .ability = CALL(keys), .play = "ability"
#define ON(deed) CALL(", 'on': '" deed "'")
#define SHORT_WAVES "'waves': {'seconds': 2, 'break_seconds': 2}"

/* Figures */

SCENARIO(a_hazard_is_one_cell_under_the_player_unless_it_says_more, ROCK(""), CALLED(""),
         .picture = ".@.", .marked = ".2.", .watch = "events.hazard: 1");

SCENARIO(a_hazard_has_a_form_between_two_distances,
         ROCK(", 'form': 'cross', 'inner': 2, 'radius': 2"), CALLED(""),
         .picture = "...../"
                    "...../"
                    "..@../"
                    "...../"
                    ".....",
         .marked = "..2../"
                   "...../"
                   "2...2/"
                   "...../"
                   "..2..");

SCENARIO(a_hazard_under_the_player_points_the_way_they_face, ROCK(", 'form': 'line', 'radius': 2"),
         .ability = CALL(""), .play = "move w; ability", .picture = "...@", .marked = "222.");

SCENARIO(a_hazard_elsewhere_points_at_the_player,
         ROCK(", 'at': 'there', 'form': 'line', 'radius': 2"),
         .enemy = "'effects': [" ON("turn") "]", .picture = "@...e", .marked = "..222");

SCENARIO(there_is_the_players_cell_for_an_effect_that_goes_round_them, ROCK(", 'at': 'there'"),
         .enemy = "'effects': [" CALL(", 'on': 'turn', 'around_player': true") "]",
         .picture = "@.e", .marked = "2..");

SCENARIO(the_outset_is_where_the_wave_began, ROCK(", 'at': 'outset'"), .ability = CALL(""),
         .play = "move e; cheat wave 2; move e; move e; ability", .picture = "@...",
         .marked = ".2..");

SCENARIO(in_a_boss_fight_the_outset_is_where_that_began, ROCK(", 'at': 'outset'"),
         .ability = CALL(""),
         .rules = "'waves': {'seconds': 0.5, 'break_seconds': 0.5, 'boss_every': 1}",
         .play = "move e; move e; move e; ability", .picture = "@...", .marked = "..2.");

SCENARIO(each_amount_past_the_first_moves_it_a_step,
         ROCK(", 'form': 'staff', 'inner': 4, 'radius': 5, 'step': -1"), CALLED(", 'amount': 3"),
         .picture = ".....@.....", .marked = "..22...22..");

SCENARIO(a_hazard_shrinks_no_further_than_one_cell, ROCK(", 'radius': 1, 'step': -24"),
         CALLED(", 'amount': 1000000"), .picture = ".@.", .marked = ".2.");

SCENARIO(one_that_spins_points_so_many_eighths_from_north,
         ROCK(", 'form': 'line', 'radius': 2, 'spins': true"), CALLED(", 'amount': 11"),
         .picture = "@../"
                    ".../"
                    "...",
         .marked = "2../"
                   ".2./"
                   "..2");

TEST(nearby_ones_are_so_many_within_their_spread) {
    Talk *talk = stage_start(&(Scenario){ROCK(", 'at': 'nearby', 'count': 3, 'spread': 6"),
                                         .effects = ON("wait"), .picture = "@"});
    int most = 0;
    int farthest = 0;
    for (int round = 0; round < 20; round++) {
        talk_do(talk, "cheat calm; wait");
        json_t *marks = path_get(talk_state(talk), "warnings");
        most = max32(most, (int)json_array_size(marks));
        for (size_t i = 0; i < json_array_size(marks); i++) {
            const Pos cell = {path_int(marks, "%zu.x", i), path_int(marks, "%zu.y", i)};
            farthest = max32(farthest, pos_distance(cell, (Pos){LAB_X, LAB_Y}));
        }
    }
    ck_assert_int_eq(most, 3);
    ck_assert_int_eq(farthest, 6);
}

/* Landing */

SCENARIO(a_hazard_lands_after_its_warning_and_while_it_lingers, ROCK(", 'warn': 1.5, 'linger': 1"),
         CALLED(""), .picture = "@", .watch = "@.hp: 100 100 100 93 86 79 79");

SCENARIO(a_step_dodges_it, ROCK(""), .ability = CALL(""), .play = "ability; move e; wait",
         .picture = "@.", .watch = "warnings: 1 1 0; @.hp: 100 100 100");

SCENARIO(a_hazards_damage_grows_as_an_enemys_does, ROCK(""), CALLED(""),
         .options = "--difficulty harsh", .picture = "@", .watch = "@.hp: 100 100 79");

SCENARIO(a_wound_names_it, ROCK(", 'warn': 0.5"), .setup = "cheat hp 7", CALLED(""), .picture = "@",
         .watch = "phase: wave over; reply.events.0.id: tester rock");

#define CROSSFIRE .rules = "'clashes': {'crossfire': 1}", .picture = "@eBb/..bb"

SCENARIO(a_hazard_spares_enemies, ROCK(", 'radius': 3"), CALLED(""), CROSSFIRE,
         .watch = "e.hp: 100 100 100; @.hp: 100 100 93");

SCENARIO(with_crossfire_it_wounds_all_but_a_boss, ROCK(", 'radius': 3, 'crossfire': true"),
         CALLED(""), CROSSFIRE, .watch = "e.hp: 100 100 93; B.hp: 100 100 100");

/* However it is called for, every player has a step in which to leave it. */

#define SUDDEN ROCK(", 'warn': 0.5")

SCENARIO(one_from_a_players_deed_is_seen_for_a_turn, SUDDEN, .effects = ON("step"),
         .play = "move e; wait", .picture = "@.", .watch = "@.hp: 100 93");

SCENARIO(one_from_an_enemys_deed_is_seen_for_a_turn, SUDDEN, .enemy = "'effects': [" ON("turn") "]",
         .picture = "@.e", .watch = "@.hp: 100 93");

SCENARIO(one_from_between_turns_is_seen_for_a_turn, SUDDEN, .boon = CALL(""),
         .play = "cheat give charm; wait", .picture = "@", .watch = "@.hp: 100 93");

SCENARIO(a_hazard_waits_for_a_teammate_who_has_already_chosen, SUDDEN,
         .boon = CALL(", 'to': 'team'"), .options = "--seats 2",
         .play = "@2 wait; @1 cheat give charm; @1 wait; wait", .picture = "@",
         .watch = "seats.1.hp: 100 100 100 93");

/* The second step is heavy, and the next wave starts in the middle of it. */
SCENARIO(a_hazard_waits_out_a_heavy_step,
         .rows = {{"hazards.json", "rock", "'damage': 7, 'warn': 0.5"},
                  {"waves.json", "quake",
                   "'from_wave': 2, 'to_wave': 2, 'effects': [" CALL("") "]"}},
         .effects = "{'stat': 'speed', 'mul': 0.25}",
         .rules = "'stats': {'speed': {'min': 100}}, 'waves': {'seconds': 1, 'break_seconds': 0.5}",
         .play = "move e; wait", .picture = "@.", .watch = "turn: 4; warnings: 1; @.hp: 100");

SCENARIO(a_team_is_hit_once_by_what_each_of_them_calls_for, ROCK(", 'at': 'outset', 'radius': 3"),
         .effects = ON("wait"), .options = "--seats 2", .picture = "@",
         .watch = "events.hazard: 1 0; @.hp: 100 100 93; seats.1.hp: 100 100 93");

SCENARIO(a_wider_one_on_the_same_spot_is_another, ROCK(", 'radius': 2, 'step': -1"),
         .ability = CALL("") "," CALL(", 'amount': 2"), .play = "ability", .picture = "@",
         .watch = "events.hazard: 2");

SCENARIO(the_clock_brings_none_while_time_is_stopped, ROCK(""),
         .effects = "{'stat': 'freeze_time', 'add': 1}," ON("turn"), .play = "freeze",
         .picture = "@", .watch = "events.hazard: 0 0 1");

SCENARIO(there_are_none_in_the_labyrinth, ROCK(""), .effects = ON("wait"),
         .options = "--mode labyrinth", .picture = "@", .watch = "events.hazard: 0; warnings: 0");

/* What they leave */

#define FIRE(keys) ROCK(", 'warn': 0.5, 'leaves': 'embers'" keys)

SCENARIO(embers_burn_at_once_and_until_the_wave_ends, FIRE(""), CALLED(""), .rules = SHORT_WAVES,
         .picture = "@", .watch = "@.hp: 100 88 83 78 78; phase: wave wave wave break");

SCENARIO(the_maps_own_embers_stay, FIRE(""), .rules = SHORT_WAVES, .setup = "wait 4",
         .play = "move e", .picture = "@^", .watch = "phase: break; @.hp: 95");

SCENARIO(a_waves_end_calls_off_what_is_marked, ROCK(", 'warn': 9"), CALLED(""),
         .rules = SHORT_WAVES, .picture = "@", .watch = "warnings: 1 1 1 0");

SCENARIO(a_waves_end_calls_off_no_enemys_attack, ROCK(""),
         .enemy = "'tricks': [{'do': 'lob', 'warn': 9}]", .rules = SHORT_WAVES, .picture = "@.e",
         .watch = "warnings: 1 1 1 1 1");

SCENARIO(what_a_break_leaves_is_gone_for_the_next_wave, FIRE(""), .effects = ON("wave"),
         .rules = "'waves': {'seconds': 1, 'break_seconds': 0.5}", .picture = "@",
         .watch = "wave: 1 1 2 2; @.hp: 100 100 88 88");

SCENARIO(brush_blocks_a_shot, ROCK(", 'warn': 0.5, 'inner': 1, 'radius': 1, 'leaves': 'brush'"),
         CALLED(""), .weapon = "'aim': 'nearest', 'reach': 4", .picture = "@..e",
         .watch = "e.hp: 90 80 80");

SCENARIO(only_floor_is_changed, FIRE(", 'inner': 1, 'radius': 1"), .ability = CALL(""),
         .play = "ability; wait; move e; move s", .picture = "@~/\".",
         .watch = "reply.error: - - blocked -; @.hp: 100 100 100 100");

SCENARIO(one_that_wipes_mends_the_floor_as_it_is_marked,
         .rows = {{"hazards.json", "rock", "'damage': 7, 'warn': 0.5, 'leaves': 'embers'"},
                  {"hazards.json", "rain", "'damage': 1, 'warn': 9, 'wipes': true"}},
         .boon = "{'do': 'hazard', 'hazard': 'rain'}", .ability = CALL(""),
         .play = "ability; wait; cheat give charm; wait", .picture = "@",
         .watch = "@.hp: 100 88 88 88");

#define RAISING ROCK(", 'warn': 0.5, 'form': 'staff', 'radius': 2, 'raises': 'friend'"), CALLED("")

SCENARIO(a_hazard_raises_a_summon_on_each_free_cell, RAISING, .picture = "#.@x.", .after = "#f@xf",
         .watch = "f.count: 0 2; f.summoned: - true");

SCENARIO(what_is_raised_is_seen_before_it_strikes, RAISING, .friend = "'attack_every': 0.5",
         .picture = "##@.#", .watch = "@.hp: 100 93 83");

SCENARIO(raising_stops_at_the_cap_on_summons, RAISING, .rules = "'spawns': {'summon_cap': 3}",
         .picture = "@", .watch = "f.count: 0 3");

SCENARIO(walls_are_raised_past_the_cap_on_summons, RAISING, .friend = "'gait': 'wall'",
         .rules = "'spawns': {'summon_cap': 3}", .picture = "@", .watch = "f.count: 0 4");

TEST(a_save_keeps_the_marks_the_scars_and_the_outset) {
    Talk *talk = stage_start(&(Scenario){ROCK(", 'at': 'outset', 'leaves': 'embers'"),
                                         .effects = ON("step"), .picture = "@."});
    talk_do(talk, "move e; wait 2; move e");
    talk = lab_reload(talk);
    talk_do(talk, "move w; move w");
    ASSERT_STATE(talk, "seats.0.hp", "88");
    talk_do(talk, "move s");
    ASSERT_STATE(talk, "warnings", "[{'by':'rock','damage':7,'turns':2,'x':20,'y':10}]");
}

/* It would enter the hash, and old replays would no longer verify. */
TEST(content_without_hazards_keeps_no_outset) {
    talk_do(stage_start(&(Scenario){.picture = "@"}), "save run.json");
    ck_assert_ptr_null(path_find(path_parse(test_read("run.json")), "game.outset"));
}

/* A save holds its own layout, which need not be the map's. */
TEST(a_boss_fights_end_takes_the_scars_away_and_moves_no_wall) {
    deck_write("'waves': {'boss_every': 1}, 'start': {'character': 'champion'}");
    lab_row("hazards.json", "rock", "'name': 'rock', 'damage': 7");
    World *w = deck_world();
    const Command wait = {.verb = VERB_WAIT};
    while (w->game.phase != PHASE_BOSS)
        command_apply(w, &wait);
    terrain_set(&w->game.terrain, (Pos){2, 2}, TILE_BRUSH);
    terrain_set(&w->game.terrain, (Pos){3, 2}, TILE_WALL);
    command_apply(w, &wait);
    ck_assert_int_eq(w->game.phase, PHASE_SHOP);
    ck_assert_int_eq(terrain_at(&w->game.terrain, (Pos){2, 2}), TILE_FLOOR);
    ck_assert_int_eq(terrain_at(&w->game.terrain, (Pos){3, 2}), TILE_WALL);
}

/* Bots ask this in place of playing the turn. */
TEST(the_peril_of_a_cell_counts_the_embers_that_will_be_left) {
    deck_write("'waves': {'seconds': 9}");
    lab_row("hazards.json", "rock", "'name': 'rock', 'damage': 7, 'leaves': 'embers'");
    lab_row("characters.json", "tester", "'ability': [" CALL("") "]");
    World *w = deck_world();
    const Seat *seat = &w->game.seats[0];
    command_apply(w, &(Command){.verb = VERB_ABILITY});
    ck_assert_int_eq(ground_peril(w, seat, seat->pos, 1).soon, 0);
    ck_assert_int_eq(ground_peril(w, seat, seat->pos, 2).soon, 7 + 5);
    lab_row("hazards.json", "rock", "'leaves': 'brush'");
    w = deck_world();
    command_apply(w, &(Command){.verb = VERB_ABILITY});
    ck_assert_int_eq(ground_peril(w, &w->game.seats[0], w->game.seats[0].pos, 2).soon, 7);
}
