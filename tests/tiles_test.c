/* What each tile of a map does to walking, sight and health. */
#include "support/scenario.h"

#include "core/base/terrain.h"

#define BOW "'aim': 'nearest', 'reach': 9, 'count': 9"

/* The unseen and the exit are in no map; the maze suite has them. */
TEST(every_tile_has_a_scenario) {
    for (const char *letter = TILE_LETTERS; *letter; letter++)
        if (!strchr("?>", *letter))
            ASSERT_COVERED(((const char *[]){test_format("%c", *letter), NULL}), "*");
}

SCENARIO(a_wall_stops_steps_and_dashes, .picture = "@.#.", .play = "dash e; move e; dash e",
         .watch = "@.x: 1 1 1; reply.error: - blocked blocked");

SCENARIO(a_wall_stops_shots_and_swings, .weapon = "'reach': 3", .picture = "X..@#x");

SCENARIO(water_stops_steps_and_dashes, .picture = "@.~.", .play = "dash e; move e; dash e",
         .watch = "@.x: 1 1 1; reply.error: - blocked blocked");

SCENARIO(water_is_shot_across_both_ways, .weapon = BOW, .enemy = "'tricks': [{'do': 'shoot'}]",
         .picture = "@~~e", .watch = "e.hp: 90 80; @.hp: 100 90");

SCENARIO(enemies_walk_round_water, .enemy = "'speed': 1",
         .picture = "..../"
                    "@.~e/"
                    "..~~",
         .watch = "e.x: 2 1; e.y: -1 0");

SCENARIO(brush_hides_what_is_behind_it_from_both_sides, .weapon = BOW,
         .enemy = "'tricks': [{'do': 'shoot'}]", .picture = "@\"e",
         .watch = "e.hp: 100 100; @.hp: 100 100");

SCENARIO(brush_is_walked_into_and_seen_out_of, .weapon = BOW, .picture = "@\".e",
         .play = "wait; move e", .watch = "@.x: 0 1; e.hp: 100 90");

SCENARIO(embers_burn_whoever_ends_a_turn_there, .picture = "@^.", .play = "move e; wait; move e",
         .watch = "@.hp: 95 90 90");

SCENARIO(a_dash_clears_embers, .picture = "@^^.", .play = "dash e", .watch = "@.x: 3; @.hp: 100");

SCENARIO(embers_hurt_more_on_a_harder_difficulty, .options = "--difficulty harsh", .picture = "@^",
         .play = "move e", .watch = "@.hp: 85");

SCENARIO(embers_set_an_enemy_alight_for_a_second, .enemy = "'speed': 1", .picture = "@...^e",
         .watch = "e.hp: 100 97 94 94");

SCENARIO(a_vent_marks_its_neighbours_every_seven_seconds, .setup = "wait 12",
         .watch = "warnings: 0 9",
         .picture = "...../"
                    "@.o../"
                    ".....",
         .marked = ".222./"
                   ".222./"
                   ".222.");

SCENARIO(a_vent_erupts_a_second_later_and_spares_enemies, .picture = "@ox",
         .play = "wait 15; wait; wait 13; wait", .watch = "@.hp: 100 88 88 76");

SCENARIO(a_vent_far_from_everyone_keeps_quiet, .picture = "o........@.......o", .play = "wait 14",
         .watch = "warnings: 9; warnings.0.x: 7");

SCENARIO(the_tortoise_is_seen_from_three_cells_and_found_by_a_step, .picture = "@....T",
         .play = "move e; move e; dash e",
         .watch = "drops.0.id: - tortoise -; events.pickup: 0 0 1");
