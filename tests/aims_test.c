/* Where each aim sends a weapon, and when each stance lets it fire. */
#include "support/scenario.h"

#include "core/combat/aims.h"

#define WALKER "'speed': 1"
#define FLEE "move e; move e; move e; move e"

TEST(every_aim_has_a_scenario) { ASSERT_COVERED(aim_names, "'aim': '*'"); }
TEST(every_stance_has_a_scenario) { ASSERT_COVERED(stance_names, "'stance': '*'"); }

SCENARIO(best_turns_to_hit_the_most, .weapon = "'aim': 'best', 'form': 'arc'",
         .picture = "X../"
                    "X@x/"
                    "X..");

SCENARIO(best_turns_to_a_diagonal_too, .weapon = "'aim': 'best', 'form': 'arc'",
         .picture = "x../"
                    ".@X/"
                    ".XX");

SCENARIO(best_counts_both_ends_of_a_staff, .weapon = "'aim': 'best', 'form': 'staff', 'reach': 3",
         .picture = "...x.../"
                    "...x.../"
                    "......./"
                    "XX.@.X.");

SCENARIO(best_prefers_who_is_beside_you, .weapon = "'aim': 'best', 'form': 'line', 'reach': 2",
         .picture = "x.@X");

SCENARIO(best_prefers_the_target_to_any_crowd, .weapon = "'aim': 'best', 'form': 'arc'",
         .play = "move e",
         .picture = "x../"
                    "x@X/"
                    "x..");

SCENARIO(best_finds_the_far_row_of_a_boss, .weapon = "'aim': 'best', 'form': 'line', 'reach': 3",
         .picture = "Bb../"
                    "bb.@",
         .watch = "B.hp: 90");

SCENARIO(ahead_is_the_way_you_last_moved, .weapon = "'aim': 'ahead', 'form': 'line'",
         .play = "move s; wait",
         .picture = ".@x/"
                    "x.x/"
                    "x2x");

SCENARIO(behind_is_the_opposite_way, .weapon = "'aim': 'behind', 'form': 'line', 'reach': 2",
         .play = "move s",
         .picture = ".X./"
                    "x@x/"
                    "x.x/"
                    ".x.");

SCENARIO(an_orbit_goes_clockwise_from_north, .weapon = "'aim': 'orbit', 'form': 'line'",
         .play = "wait 3",
         .picture = "xXX/"
                    "x@X/"
                    "xxx");

SCENARIO(an_orbit_comes_round_in_eight_turns, .weapon = "'aim': 'orbit', 'form': 'line'",
         .play = "wait 9",
         .picture = "X2X/"
                    "X@X/"
                    "XXX");

SCENARIO(nearest_shoots_one, .weapon = "'aim': 'nearest', 'reach': 5", .picture = "x..@.X.x");

SCENARIO(nearest_shoots_its_count_once_each, .weapon = "'aim': 'nearest', 'reach': 5, 'count': 2",
         .picture = "X..@.X.x");

SCENARIO(nearest_keeps_between_inner_and_reach,
         .weapon = "'aim': 'nearest', 'inner': 2, 'reach': 3, 'count': 9", .picture = "@xXXx");

SCENARIO(nearest_prefers_the_target, .weapon = "'aim': 'nearest', 'reach': 5",
         .play = "move e; move w; move w", .picture = "2@X");

SCENARIO(toughest_shoots_whoever_has_most_health_now, .weapon = "'aim': 'toughest', 'reach': 4",
         .friend = "'hp': 115", .picture = "e@...fx",
         .watch = "f.hp: 105 95 95 85; e.hp: 100 100 90 90");

SCENARIO(pierce_takes_the_line_that_hits_most, .weapon = "'aim': 'pierce', 'reach': 4",
         .picture = "x@.XXXx");

SCENARIO(pierce_goes_at_any_angle, .weapon = "'aim': 'pierce', 'reach': 4",
         .picture = "@...x/"
                    "..X../"
                    "....X");

SCENARIO(pierce_stops_at_a_wall, .weapon = "'aim': 'pierce', 'reach': 6", .picture = "@.X#xx");

SCENARIO(a_chain_leaps_beyond_reach_up_to_its_count,
         .weapon = "'aim': 'chain', 'reach': 2, 'radius': 2, 'count': 3", .picture = "@.X.X.X.x");

SCENARIO(a_chain_ends_at_a_gap_and_never_turns_back,
         .weapon = "'aim': 'chain', 'reach': 2, 'radius': 2, 'count': 9", .picture = "@.X.X..x");

SCENARIO(a_chain_starts_within_reach, .weapon = "'aim': 'chain', 'reach': 2, 'radius': 5",
         .picture = "@..x");

SCENARIO(a_lob_goes_over_a_wall_to_the_thickest_crowd, .weapon = "'aim': 'lob', 'reach': 5",
         .picture = "x@#.XXXx");

SCENARIO(a_lob_splashes_beyond_its_reach, .weapon = "'aim': 'lob', 'reach': 4",
         .picture = "@...XXx");

SCENARIO(a_lob_bursts_in_its_form,
         .weapon = "'aim': 'lob', 'reach': 3, 'form': 'cross', 'radius': 2",
         .picture = "....x../"
                    "@..XXXx/"
                    "....x..");

SCENARIO(a_trail_burns_a_pursuer, .weapon = "'aim': 'trail', 'lasts': 1.5", .enemy = WALKER,
         .picture = "e.@", .play = FLEE, .watch = "e.hp: 100 100 90 80");

SCENARIO(a_trail_goes_out_on_time, .weapon = "'aim': 'trail', 'lasts': 1", .enemy = WALKER,
         .picture = "e.@", .play = FLEE, .watch = "e.hp: 100 100 100 100");

SCENARIO(a_dash_lays_a_trail_on_every_cell_crossed, .weapon = "'aim': 'trail', 'lasts': 1.5",
         .picture = "x@33.x", .play = "dash e; wait 5");

SCENARIO(a_mine_bursts_once_when_trodden_on, .weapon = "'aim': 'mine', 'lasts': 9, 'cooldown': 60",
         .enemy = WALKER,
         .picture = "xX./"
                    "e.@/"
                    "..X/"
                    "..x",
         .play = FLEE, .watch = "e.hp: 100 100 90 90");

SCENARIO(a_mine_does_not_outlast_its_time, .weapon = "'aim': 'mine', 'lasts': 1, 'cooldown': 60",
         .enemy = WALKER, .picture = "e.@", .play = FLEE, .watch = "e.hp: 100 100 100 100");

SCENARIO(a_turret_shoots_the_nearest_each_turn_that_it_lasts,
         .weapon = "'aim': 'turret', 'reach': 3, 'lasts': 1.5, 'cooldown': 60", .picture = "x..@.e",
         .watch = "e.hp: 90 80 70 70");

SCENARIO(a_turret_stays_where_it_was_planted,
         .weapon = "'aim': 'turret', 'reach': 2, 'lasts': 1, 'cooldown': 60", .picture = "x...@.2",
         .play = "dash w; wait 3");

SCENARIO(a_turret_needs_sight_and_reach, .weapon = "'aim': 'turret', 'reach': 2",
         .picture = "x..@#x");

SCENARIO(one_cell_holds_one_turret, .weapon = "'aim': 'turret', 'lasts': 9", .picture = "@e",
         .watch = "e.hp: 90 80 70");

/* Walking into an enemy is standing still. */
#define FOUR_WAYS .picture = "@e", .play = "wait; move e; move s; dash n"

SCENARIO(any_stance_fires_every_turn, .weapon = "'stance': 'any', 'reach': 3", FOUR_WAYS,
         .watch = "e.hp: 90 80 70 60");

SCENARIO(still_fires_only_when_you_stay, .weapon = "'stance': 'still', 'reach': 3", FOUR_WAYS,
         .watch = "e.hp: 90 80 80 80");

SCENARIO(moving_fires_only_when_you_move, .weapon = "'stance': 'moving', 'reach': 3", FOUR_WAYS,
         .watch = "e.hp: 100 100 90 80");

/* A pet appears behind its owner, and takes two steps a turn. */
#define PET "'aim': 'pet', 'radius': 6, 'lasts': 30"

SCENARIO(a_pet_runs_to_its_quarry_and_bites, .weapon = PET, .picture = "@....e",
         .watch = "e.hp: 100 100 90 80");

SCENARIO(a_pet_keeps_within_its_radius_of_its_owner, .weapon = PET, .picture = "@......x",
         .play = "wait 9");

SCENARIO(count_is_how_many_pets_there_can_be, .weapon = PET ", 'count': 2, 'reach': 6",
         .picture = "@.e", .watch = "e.hp: 90 70 50 30");

SCENARIO(each_seat_has_its_own_pets, .weapon = PET ", 'reach': 6", .options = "--seats 2",
         .picture = "@..e", .watch = "e.hp: 80 60");

SCENARIO(a_pet_that_is_left_far_behind_comes_straight_back,
         .weapon = "'aim': 'pet', 'lasts': 30, 'cooldown': 60",
         .effects = "{'stat': 'dash_range', 'add': 5}, {'stat': 'max_stamina', 'mul': 2}",
         .picture = "@................e", .setup = "wait; dash e; dash e",
         .watch = "@.x: 16; e.hp: 100 100 90 80");

SCENARIO(a_pet_leaves_when_its_time_is_up,
         .weapon = "'aim': 'pet', 'reach': 6, 'lasts': 1, 'cooldown': 60", .picture = "@.e",
         .watch = "e.hp: 90 80 80");

SCENARIO(a_turret_that_sees_passes_over_an_enemy_behind_a_wall, .holds = "sentry",
         .rules = "'weapons': {'turrets_see': true}", .picture = "f..@#e",
         .watch = "f.hp: 91 82; e.hp: 100 100");

SCENARIO(without_turrets_see_an_enemy_behind_a_wall_stops_a_turret, .holds = "sentry",
         .picture = "f..@#e", .watch = "f.hp: 100 100; e.hp: 100 100");

/* What a card draws of a line that reaches 4 and bursts by 1, with room for 3: the row from three
 * cells behind the player to four ahead. */
static const char *const examples[AIM_COUNT] = {
    [AIM_BEST] = "....****",   [AIM_AHEAD] = "....****",   [AIM_BEHIND] = "***.....",
    [AIM_ORBIT] = "....****",  [AIM_NEAREST] = ".....*..", [AIM_TOUGHEST] = ".....*..",
    [AIM_PIERCE] = "....**..", [AIM_CHAIN] = ".....*..",   [AIM_LOB] = ".....**.",
    [AIM_TRAIL] = "***.....",  [AIM_MINE] = "**......",    [AIM_TURRET] = "*.......",
    [AIM_PET] = "*......."};

TEST_EACH(each_aim_has_an_example_for_its_card, examples) {
    const Attack attack = {.aim = (Aim)row, .form = FORM_LINE, .inner = 1, .radius = 1};
    const Zone zone = aims_example(&attack, 4, 3);
    char drawn[] = "........";
    for (int32_t x = -3; x <= 4; x++)
        drawn[x + 3] = zone_covers(&zone, (Pos){x, 0}) ? '*' : '.';
    ck_assert_str_eq(drawn, examples[row]);
}

TEST(extra_shots_count_only_for_an_aim_at_single_enemies) {
    Seat *seat = test_allocate(sizeof *seat);
    seat->derived.stats[STAT_EXTRA_SHOTS] = 3;
    ck_assert_int_eq(aims_shots(seat, &(Attack){.aim = AIM_CHAIN, .count = 2}), 5);
    ck_assert_int_eq(aims_shots(seat, &(Attack){.aim = AIM_PET, .count = 2}), 2);
}
