/* The Labyrinth, played by a walker that knows only what `map` and the compass tell it. */
#include "support/lab.h"

#include "core/base/terrain.h"

typedef struct {
    Pos at, exit;
    int width, height;
    char rows[MAX_HEIGHT][MAX_WIDTH + 1];
} Sight;

static Talk *in_maze(int seed, const char *options) {
    return talk_start("script --mode labyrinth --seed %d %s", seed, options);
}

static Sight look_around(Talk *talk) {
    json_t *state = talk_state(talk);
    json_t *map = talk_do(talk, "map");
    Sight sight = {.at = {path_int(state, "seats.0.x"), path_int(state, "seats.0.y")},
                   .height = path_size(map, "rows")};
    sight.exit = (Pos){sight.at.x + path_int(state, "compass.dx"),
                       sight.at.y + path_int(state, "compass.dy")};
    for (int y = 0; y < sight.height; y++)
        snprintf(sight.rows[y], sizeof sight.rows[y], "%s", path_text(map, "rows.%d", y));
    sight.width = (int)strlen(sight.rows[0]);
    return sight;
}

static bool may_be_open(const Sight *sight, Pos cell) {
    return cell.x > 0 && cell.y > 0 && cell.x < sight->width - 1 && cell.y < sight->height - 1 &&
           sight->rows[cell.y][cell.x] != '#';
}

/* How far apart a walker's directions are. */
typedef enum { WITH_DIAGONALS = 1, ARROWS_ONLY = 2 } Keys;

/* The first step of a shortest way to the exit through whatever is not known to be wall. */
static Dir hopeful_step(const Sight *sight, Keys keys) {
    int distance[MAX_HEIGHT][MAX_WIDTH] = {{0}}; /* plus one */
    Pos queue[MAX_HEIGHT * MAX_WIDTH] = {sight->exit};
    distance[sight->exit.y][sight->exit.x] = 1;
    for (int head = 0, tail = 1; head < tail; head++)
        for (Dir dir = DIR_N; dir < DIR_COUNT; dir += keys) {
            const Pos cell = pos_step(queue[head], dir);
            if (may_be_open(sight, cell) && !distance[cell.y][cell.x]) {
                distance[cell.y][cell.x] = distance[queue[head].y][queue[head].x] + 1;
                queue[tail++] = cell;
            }
        }
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir += keys) {
        const Pos cell = pos_step(sight->at, dir);
        if (distance[cell.y][cell.x] == distance[sight->at.y][sight->at.x] - 1)
            return dir;
    }
    test_fail(__FILE__, __LINE__, "no way leads to the exit");
}

/* Walks, with no hunter about and no dash, for as long as the clock allows. */
static bool walk_out(Talk *talk, Keys keys) {
    talk_do(talk, "cheat calm");
    for (int turns = talk_int(talk, "turns_left"); turns > 0; turns--) {
        const Sight sight = look_around(talk);
        if (talk_event(talk_do(talk, "move %s", dir_names[hopeful_step(&sight, keys)]), "exit"))
            return true;
    }
    return false;
}

static int levels_finished_of_50(int seed, Keys keys) {
    Talk *talk = in_maze(seed, "");
    int finished = 0;
    for (int level = 1; level <= 50; level++) {
        talk_do(talk, "cheat wave %d", level);
        ASSERT_STATE(talk, "turns_left", "60");
        finished += walk_out(talk, keys);
    }
    return finished;
}

TEST_TIMES(every_maze_to_level_50_can_be_finished_in_time, 3 * test_soak()) {
    ck_assert_int_eq(levels_finished_of_50(row + 1, ARROWS_ONLY), 50);
}

/* Mazes are vetted for the arrow keys. Diagonals lead to other guesses, and a few are unlucky. */
TEST(a_walker_with_other_habits_nearly_always_finishes) {
    ck_assert_int_ge(levels_finished_of_50(1, WITH_DIAGONALS), 46);
}

/* Of thirty walkers who pay the hunter no heed. */
static int caught_on(int level, const char *options) {
    int caught = 0;
    for (int seed = 1; seed <= 30; seed++) {
        Talk *talk = in_maze(seed, options);
        json_t *reply = talk_do(talk, "cheat wave %d", level);
        while (!talk_event(reply, "exit") && !talk_event(reply, "death")) {
            const Sight sight = look_around(talk);
            reply = talk_do(talk, "move %s", dir_names[hopeful_step(&sight, WITH_DIAGONALS)]);
        }
        caught += talk_event(reply, "hurt") != NULL;
        talk_end(talk);
    }
    return caught;
}

TEST(from_the_level_of_the_ambush_the_hunter_cannot_be_ignored) {
    test_data("rules.json", "{'maze': {'ambush_from': 2}}");
    ck_assert_int_eq(caught_on(1, "--data data"), caught_on(1, ""));
    const int ambushed = caught_on(2, "--data data");
    ck_assert_int_gt(ambushed, 15);
    ck_assert_int_gt(ambushed, caught_on(2, "") + 5);
}

TEST(levels_pay_and_every_third_ends_in_a_draft_of_boons) {
    Talk *talk = in_maze(1, "--difficulty easy");
    for (int level = 1; level <= 3; level++) {
        const int gold = talk_int(talk, "seats.0.gold");
        const int score = talk_int(talk, "score");
        ck_assert_int_eq(talk_int(talk, "wave"), level);
        ck_assert(walk_out(talk, ARROWS_ONLY));
        ck_assert_str_eq(talk_text(talk, "phase"), level < 3 ? "maze" : "shop");
        ck_assert_int_eq(talk_int(talk, "seats.0.gold"), gold + 5 + level);
        ck_assert_int_eq(talk_int(talk, "score"), score + 100 * level + 10 * 30); /* no clock ran */
    }
    ASSERT_STATE(talk, "seats.0.offers.weapon", "[]");
    ck_assert_int_eq(path_size(talk_state(talk), "seats.0.offers.boon"), 3);
    talk_do(talk, "pick %s; leave", talk_text(talk, "seats.0.offers.boon.0.id"));
    ASSERT_STATE(talk, "wave", "4");
}

TEST(the_state_holds_only_what_the_player_knows) {
    Talk *talk = in_maze(1, "");
    ASSERT_STATE(talk, "seats.0.weapons", "[]");
    const char *rows = path_dump(path_get(talk_do(talk, "map"), "rows"));
    ASSERT_CONTAINS(rows, "?????");
    ASSERT_STATE(talk, "enemies", "[]");
    ck_assert_str_eq(talk_refused(talk, "buy sword_damage"), "not_offered");
    talk_do(talk, "cheat gold 999; buy player_speed");
}

TEST(running_out_of_time_ends_the_run) {
    test_data("enemies.json", "[{'id': 'hunter', 'speed': 0}]");
    json_t *reply = talk_do(in_maze(1, "--data data"), "wait 1000");
    ck_assert_str_eq(path_text(reply, "phase"), "over");
    ck_assert_int_eq(path_int(reply, "turn"), 60);
}

TEST(the_hunter_catches_whoever_stands_still) {
    test_data("rules.json", "{'maze': {'seconds': 600}}");
    json_t *reply = talk_do(in_maze(1, "--data data"), "wait 1000");
    ck_assert_str_eq(path_text(talk_event(reply, "death"), "id"), "hunter");
}

TEST(slow_time_and_a_freeze_work_on_the_maze_clock) {
    Talk *talk = in_maze(1, "--perks time_lord");
    talk_do(talk, "cheat give slow_time; cheat wave 2; freeze; wait 9");
    ASSERT_STATE(talk, "turns_left", "70");
}

TEST(an_escape_is_a_deed) {
    lab_row("characters.json", "knight", "'effects': [{'on': 'maze', 'do': 'xp', 'amount': 7}]");
    Talk *talk = in_maze(1, "--data data");
    ck_assert(walk_out(talk, ARROWS_ONLY));
    ASSERT_STATE(talk, "seats.0.xp", "7");
}

/* Lets the player see the whole maze, and the hunter hear all of it. */
static Talk *in_plain_view(int seed, const char *rules) {
    test_data("rules.json",
              "{'stats': {'overlook': {'base': 24}}, 'maze': {'hearing': 24, 'width': 21}}");
    lab_rules(rules);
    return in_maze(seed, "--data data");
}

static int count_tiles(const Sight *sight, char tile) {
    int count = 0;
    for (int y = 0; y < sight->height; y++)
        for (int x = 0; x < sight->width; x++)
            count += sight->rows[y][x] == tile;
    return count;
}

/* 10 by 9 rooms are joined by 89 doors with no loop, and have 161 doors in all. */
TEST_TIMES(loops_run_from_none_to_every_door, 2) {
    const Sight sight = look_around(in_plain_view(
        1, test_format("{'maze': {'loops': %d, 'fewest_loops': 0, 'least_steps': 10}}", row)));
    ck_assert_int_eq(count_tiles(&sight, '?'), 0);
    ck_assert_int_eq(count_tiles(&sight, '>'), 1);
    ck_assert_int_eq(sight.rows[sight.exit.y][sight.exit.x], '>');
    ck_assert_int_eq(count_tiles(&sight, '.') + 1, 90 + (row ? 161 : 89));
}

/* With the whole maze known, the hopeful way is the shortest. */
static int steps_between(Sight sight, Pos from, Pos to) {
    int steps = 0;
    sight.exit = to;
    for (sight.at = from; !pos_equal(sight.at, to); steps++)
        sight.at = pos_step(sight.at, hopeful_step(&sight, ARROWS_ONLY));
    return steps;
}

static int steps_from_hunter(Talk *talk) {
    const Sight sight = look_around(talk);
    const Pos hunter = {talk_int(talk, "enemies.0.x"), talk_int(talk, "enemies.0.y")};
    return steps_between(sight, hunter, sight.at);
}

TEST_TIMES(the_exit_and_the_hunter_start_a_fair_walk_away, 5) {
    Talk *talk = in_plain_view(row, "{}");
    const Sight sight = look_around(talk);
    ck_assert_int_ge(steps_between(sight, sight.at, sight.exit), 24);
    ck_assert_int_le(steps_between(sight, sight.at, sight.exit), 28);
    ck_assert_int_ge(steps_from_hunter(talk), 10);
}

/* Its speed is 0.7, and 0.06 more for each level after the first. */
static const struct { int level, steps_in_5_turns; } hunts[] = {{1, 3}, {6, 5}, {13, 7}};

TEST_EACH(the_hunter_takes_the_shortest_way_at_its_levels_speed, hunts) {
    Talk *talk = in_plain_view(1, "{}");
    talk_do(talk, "cheat wave %d", hunts[row].level);
    const int before = steps_from_hunter(talk);
    talk_do(talk, "wait 5");
    ck_assert_int_eq(before - steps_from_hunter(talk), hunts[row].steps_in_5_turns);
}

TEST(the_hunter_marks_your_cell_on_the_turn_before_it_catches_you) {
    Talk *talk = in_plain_view(1, "{}");
    const char *own_cell =
        test_format("'x':%d,'y':%d}", talk_int(talk, "seats.0.x"), talk_int(talk, "seats.0.y"));
    for (bool caught = false; !caught;) {
        const bool marked = strstr(talk_show(talk, "warnings"), own_cell);
        caught = talk_event(talk_do(talk, "wait"), "death");
        ck_assert_int_eq(marked, caught);
    }
}

TEST(another_hunter_comes_every_fifteen_levels) {
    Talk *talk = in_plain_view(1, "{}");
    ck_assert_int_eq(talk_events(talk_do(talk, "cheat wave 15"), "spawn"), 1);
    ck_assert_int_eq(talk_events(talk_do(talk, "cheat wave 16"), "spawn"), 2);
}

TEST_TIMES(the_tortoise_hides_in_a_maze_by_its_chance, 2) {
    test_data("rules.json",
              test_format(
                  "{'maze': {'tortoise_chance': %d}, 'stats': {'magnet': {'base': 64, 'max': 64}}}",
                  row));
    Talk *talk = in_maze(1, "--data data");
    const Sight sight = look_around(talk);
    json_t *reply = talk_do(talk, "move %s", dir_names[hopeful_step(&sight, ARROWS_ONLY)]);
    ck_assert_int_eq(talk_events(reply, "pickup"), row);
}

TEST(nothing_wounds_a_hunter) {
    Talk *talk = in_plain_view(1, "{}");
    ck_assert_int_eq(talk_events(talk_do(talk, "cheat give nuke"), "hit"), 0);
    ASSERT_STATE(talk, "enemies.0.id", "'hunter'");
}
