/* The cells that each form covers. Walking into a dummy turns the player without moving. */
#include "support/scenario.h"

#include "core/base/vocabulary.h"

#define AHEAD "'aim': 'ahead', "

TEST(every_form_has_a_scenario) { ASSERT_COVERED(form_names, "'form': '*'"); }

SCENARIO(a_ring_of_one_is_square, .weapon = AHEAD "'form': 'ring'",
         .picture = "xxxxx/"
                    "xXXXx/"
                    "xX@Xx/"
                    "xXXXx/"
                    "xxxxx");

SCENARIO(a_wider_ring_loses_its_corners, .weapon = AHEAD "'form': 'ring', 'reach': 3",
         .picture = "xxXXXXXxx/"
                    "xXXXXXXXx/"
                    "xXXXXXXXx/"
                    "xXXX@XXXx/"
                    "xXXXXXXXx/"
                    "xXXXXXXXx/"
                    "xxXXXXXxx");

SCENARIO(a_ring_spares_what_is_inside_it, .weapon = AHEAD "'form': 'ring', 'inner': 2, 'reach': 2",
         .picture = "xxXXXxx/"
                    "xXxxxXx/"
                    "xXx@xXx/"
                    "xXxxxXx/"
                    "xxXXXxx");

SCENARIO(a_line_runs_one_way, .weapon = AHEAD "'form': 'line', 'reach': 3",
         .picture = "xxxxxxx/"
                    "xx@XXXx/"
                    "xxxxxxx");

SCENARIO(a_line_is_as_long_on_a_diagonal, .weapon = AHEAD "'form': 'line', 'reach': 2",
         .play = "move ne",
         .picture = "xxxxx/"
                    "xxxXx/"
                    "xxXxx/"
                    "x@xxx/"
                    "xxxxx");

SCENARIO(a_staff_runs_both_ways, .weapon = AHEAD "'form': 'staff', 'reach': 3",
         .picture = "xxxxxxxxx/"
                    "xXXX@XXXx/"
                    "xxxxxxxxx");

SCENARIO(an_arc_is_a_quarter_circle, .weapon = AHEAD "'form': 'arc', 'reach': 3",
         .picture = "xxxxXx/"
                    "xxxXXx/"
                    "xxXXXx/"
                    "x@XXXx/"
                    "xxXXXx/"
                    "xxxXXx/"
                    "xxxxXx");

SCENARIO(an_arc_on_a_diagonal_fills_a_corner, .weapon = AHEAD "'form': 'arc', 'reach': 2",
         .play = "move ne",
         .picture = "xxxxx/"
                    "xXXXx/"
                    "xXXXx/"
                    "x@XXx/"
                    "xxxxx");

SCENARIO(a_cone_is_narrower, .weapon = AHEAD "'form': 'cone', 'reach': 4",
         .picture = "xxxxxxx/"
                    "xxxxxXx/"
                    "xxxXXXx/"
                    "x@XXXXx/"
                    "xxxXXXx/"
                    "xxxxxXx/"
                    "xxxxxxx");

SCENARIO(a_cone_on_a_diagonal_leaves_out_the_straight_lines,
         .weapon = AHEAD "'form': 'cone', 'reach': 4", .play = "move ne",
         .picture = "xxXXXx/"
                    "xXXXXx/"
                    "xXXXXx/"
                    "xXXXxx/"
                    "@xxxxx");

SCENARIO(a_bar_is_the_far_edge_of_an_arc, .weapon = AHEAD "'form': 'bar', 'reach': 2",
         .picture = "xxxxx/"
                    "xxxXx/"
                    "xxxXx/"
                    "x@xXx/"
                    "xxxXx/"
                    "xxxXx/"
                    "xxxxx");

SCENARIO(a_bar_on_a_diagonal_lies_across_it, .weapon = AHEAD "'form': 'bar', 'reach': 3",
         .play = "move ne",
         .picture = "xxxxx/"
                    "xXxxx/"
                    "xxXxx/"
                    "xxxXx/"
                    "@xxxx");

SCENARIO(a_cross_is_the_four_straight_lines, .weapon = AHEAD "'form': 'cross', 'reach': 2",
         .picture = "xxxXxxx/"
                    "xxxXxxx/"
                    "xXX@XXx/"
                    "xxxXxxx/"
                    "xxxXxxx");

SCENARIO(a_saltire_is_the_four_diagonals, .weapon = AHEAD "'form': 'saltire', 'reach': 2",
         .picture = "xxxxxxx/"
                    "xXxxxXx/"
                    "xxXxXxx/"
                    "xxx@xxx/"
                    "xxXxXxx/"
                    "xXxxxXx/"
                    "xxxxxxx");

SCENARIO(a_star_is_all_eight, .weapon = AHEAD "'form': 'star', 'reach': 2",
         .picture = "xXxXxXx/"
                    "xxXXXxx/"
                    "xXX@XXx/"
                    "xxXXXxx/"
                    "xXxXxXx");

SCENARIO(a_knight_is_the_cells_beside_the_diagonals, .weapon = AHEAD "'form': 'knight', 'reach': 3",
         .picture = "xXxxxXx/"
                    "XxXxXxX/"
                    "xXxxxXx/"
                    "xxx@xxx/"
                    "xXxxxXx/"
                    "XxXxXxX/"
                    "xXxxxXx");

SCENARIO(checks_are_every_other_cell, .weapon = AHEAD "'form': 'checks', 'reach': 2",
         .picture = "xxxxxxx/"
                    "xXxXxXx/"
                    "xxXxXxx/"
                    "xXx@xXx/"
                    "xxXxXxx/"
                    "xXxXxXx/"
                    "xxxxxxx");

SCENARIO(a_boss_is_hit_once_by_any_part_of_its_body, .weapon = AHEAD "'form': 'line', 'reach': 3",
         .picture = "..Bb/"
                    "@.bb",
         .watch = "B.hp: 90");

SCENARIO(a_boss_beside_the_form_is_missed, .weapon = AHEAD "'form': 'line', 'reach': 3",
         .picture = "..Bb/"
                    "..bb/"
                    "@.X.",
         .watch = "B.hp: 100");
