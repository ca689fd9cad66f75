/* How enemies walk, strike and lose the trail. */
#include "support/scenario.h"

#include "core/base/vocabulary.h"

#define CHASER "'gait': 'chase', 'speed': 1"
#define DEAF "'senses': {'hearing': 1, 'trail_seconds': 60}"

TEST(every_gait_has_a_scenario) { ASSERT_COVERED(gait_names, "'gait': '*'"); }

SCENARIO(a_chaser_lines_up_and_stops_beside_you, .enemy = CHASER,
         .picture = "@..../"
                    "...../"
                    "....e",
         .watch = "e.x: 3 2 1 1; e.y: 1 0 0 0");

SCENARIO(speed_carries_its_fractions, .enemy = "'speed': 1.5", .friend = "'speed': 0.5",
         .picture = "f....@.......e", .watch = "e.x: 7 5 4 2 1; f.x: -5 -4 -4 -3 -3");

SCENARIO(a_chaser_follows_a_wall_to_its_end, .enemy = CHASER,
         .picture = "..../"
                    "..#./"
                    "..#./"
                    "@.#e/"
                    "..#./"
                    "..##",
         .watch = "e.x: 3 3 2 1 0; e.y: -1 -2 -3 -2 -1");

SCENARIO(a_chaser_jostles_past_a_body, .enemy = CHASER,
         .picture = "..x./"
                    "@.xe/"
                    "....",
         .watch = "e.x: 2 1; e.y: 1 0");

SCENARIO(a_boss_is_too_wide_for_a_door, .enemy = CHASER, .play = "wait 3",
         .picture = "..####/"
                    "@..Bb#/"
                    "..#bb#/"
                    "..####",
         .after = "..####/"
                  "@..Bb#/"
                  "..#bb#/"
                  "..####");

SCENARIO(a_zigzag_swerves_until_it_is_close, .enemy = "'gait': 'zigzag', 'speed': 1",
         .picture = "@.....e", .watch = "e.x: 5 4 3 2 1 1; e.y: -1 0 -1 0 0 0");

SCENARIO(a_flanker_heads_off_a_runner_and_chases_who_stands, .enemy = "'gait': 'flank', 'speed': 1",
         .picture = "@./"
                    "../"
                    "../"
                    "../"
                    ".e",
         .play = "move e; move e; wait", .watch = "e.x: 2 3 2; e.y: 3 2 1");

SCENARIO(a_skirmisher_comes_no_closer_than_it_likes,
         .enemy = "'gait': 'skirmish', 'speed': 1, 'keeps_away': 4", .picture = "@.....e",
         .watch = "e.x: 5 4 4 4");

SCENARIO(a_skirmisher_backs_off_every_other_turn,
         .enemy = "'gait': 'skirmish', 'speed': 1, 'keeps_away': 6", .picture = "@.e",
         .watch = "e.x: 3 3 4 4 5 5 5");

SCENARIO(a_skirmisher_closes_in_until_it_sees_you,
         .enemy = "'gait': 'skirmish', 'speed': 1, 'keeps_away': 4", .picture = "@..\"e",
         .watch = "e.x: 3 3 3");

SCENARIO(the_rooted_never_walk_but_do_strike,
         .enemy = "'gait': 'rooted', 'speed': 1, 'attack_every': 0.5", .picture = "@.e",
         .play = "wait; move e", .watch = "e.x: 2 2; @.hp: 100 90");

SCENARIO(a_wall_piece_neither_walks_nor_strikes,
         .enemy = "'gait': 'wall', 'speed': 1, 'attack_every': 0.5", .picture = "@.e",
         .play = "wait; move e", .watch = "e.x: 2 2; @.hp: 100 100");

SCENARIO(a_broken_wall_piece_is_no_kill, .weapon = "", .enemy = "'gait': 'wall', 'hp': 20, 'xp': 9",
         .picture = "@e", .watch = "e.hp: 10 -; @.xp: 0 0; @.kills: 0 0");

SCENARIO(weapons_prefer_the_living_to_a_wall_piece, .weapon = "'aim': 'nearest', 'reach': 5",
         .enemy = "'gait': 'wall'", .picture = "e@..X", .watch = "e.hp: 100");

SCENARIO(blows_come_at_their_rate_from_any_side, .enemy = "'attack_every': 1.5",
         .picture = "@./"
                    ".e",
         .watch = "@.hp: 90 90 90 80 80 80 70");

SCENARIO(a_step_away_avoids_a_blow, .enemy = "'attack_every': 0.5", .picture = "@e",
         .play = "move w; move e", .watch = "@.hp: 100 90");

SCENARIO(an_enemy_killed_first_does_not_strike, .weapon = "",
         .enemy = "'attack_every': 0.5, 'hp': 20", .picture = "@e", .watch = "@.hp: 90 90");

SCENARIO(a_boss_strikes_from_any_part_of_its_body, .enemy = "'attack_every': 0.5",
         .picture = "Bb./"
                    "bb./"
                    "..@",
         .watch = "@.hp: 90");

SCENARIO(an_enemy_hunts_the_nearer_player, .options = "--seats 2", .enemy = CHASER,
         .friend = CHASER, .play = "wait 3",
         .picture = "e......../"
                    ".....@..f",
         .after = "...e&..../"
                  ".....@f..");

SCENARIO(hearing_reaches_twelve_cells_past_a_wall, .picture = "e...........#@#..........f",
         .watch = "e.lost: true; f.lost: -");

SCENARIO(a_boss_always_knows_where_you_are, .rules = DEAF,
         .picture = "@#..Bb/"
                    ".#..bb",
         .watch = "B.hp: 100; B.lost: -");

/* The player leaves the cell where it was seen, and hides three cells to the south. */
#define HIDING                                                                                     \
    .enemy = CHASER,                                                                               \
    .picture = "@...e/"                                                                            \
               "\"\"\"\"\"/"                                                                       \
               "\"\"\"\"\"/"                                                                       \
               ".....",                                                                            \
    .setup = "dash s"

SCENARIO(a_lost_enemy_goes_to_where_it_last_saw_you, HIDING, .rules = DEAF,
         .watch = "e.x: 2 1 0; e.y: 0 0 0; e.lost: true true true");

SCENARIO(a_lost_enemy_picks_up_the_trail_in_time, HIDING,
         .rules = "'senses': {'hearing': 1, 'trail_seconds': 1.5}",
         .watch = "e.x: 2 1 0; e.y: 0 1 2");

TEST(a_lost_enemy_prowls_once_it_is_there) {
    Talk *talk = stage_start(&(Scenario){HIDING, .rules = DEAF});
    talk_do(talk, "wait 3");
    const char *arrived = talk_show(talk, "enemies.0");
    ck_assert_int_eq(talk_int(talk, "enemies.0.x"), LAB_X);
    talk_do(talk, "wait");
    ASSERT_STATE(talk, "enemies.0.lost", "true");
    ck_assert_str_ne(talk_show(talk, "enemies.0"), arrived);
}
