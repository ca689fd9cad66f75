/* Quick guards on the built-in content. scripts/balance measures the whole table. */
#include "bot/bot.h"
#include "core/horde/enemies.h"
#include "core/horde/tricks.h"
#include "core/run.h"
#include "store/content_load.h"
#include "support/test.h"

enum { LONGEST_RUN = 6000 };

static World *start(uint64_t seed, int32_t map) {
    World *w = test_allocate(sizeof *w);
    RunSetup setup = run_default_setup(&builtin_content, seed);
    setup.map = map;
    w->content = &builtin_content;
    run_start(w, &setup);
    return w;
}

/* Plays until the run ends or `wave` begins. Fails on a refused command or a stalemate. */
static const Game *play(World *w, Strategy strategy, int32_t wave) {
    Command given;
    while (w->game.phase < PHASE_VICTORY && w->game.wave < wave) {
        REQUIRE(bot_step((Bot){strategy, PICKS_BEST}, w, &given), "refused on turn %d",
                w->game.turn);
        REQUIRE(w->game.turn < LONGEST_RUN, "stuck in wave %d", w->game.wave);
    }
    return &w->game;
}

static const Strategy dull[] = {BOT_IDLE, BOT_CORNER, BOT_CIRCLE};

TEST_EACH(a_dull_strategy_loses_on_every_map, dull) {
    for (int32_t map = 0; map < builtin_content.counts[KIND_MAP]; map++)
        for (uint64_t seed = 1; seed <= 10; seed++)
            REQUIRE(!play(start(seed, map), dull[row], MAX_WAVE)->won, "%s won on %s with seed %d",
                    strategy_names[dull[row]], content_id(&builtin_content, KIND_MAP, map),
                    (int)seed);
}

TEST(greedy_usually_beats_the_first_boss) {
    int32_t beaten = 0;
    for (uint64_t seed = 1; seed <= 20; seed++)
        beaten += play(start(seed, 0), BOT_GREEDY, 4)->wave == 4;
    ck_assert_int_ge(beaten, 16);
}

TEST(every_boss_can_be_reached_and_killed_on_every_map) {
    for (int32_t map = 0; map < builtin_content.counts[KIND_MAP]; map++) {
        World *w = start(1, map);
        command_apply(w, &(Command){.verb = VERB_CHEAT_GOD});
        ck_assert(play(w, BOT_GREEDY, MAX_WAVE)->won);
    }
}

TEST(the_planner_learns_nothing_from_the_random_streams) {
    World *w = start(1, 0);
    World *reseeded = test_allocate(sizeof *reseeded);
    Command given;
    Command other;
    while (w->game.wave < 5) {
        run_copy_as_seen(reseeded, w, 12345);
        ck_assert(bot_step((Bot){BOT_PLANNER, PICKS_BEST}, w, &given));
        other = bot_best_command(reseeded, 0);
        REQUIRE(given.verb == other.verb && given.dir == other.dir &&
                    item_equal(given.item, other.item),
                "the choice differs on turn %d", w->game.turn);
    }
}

/* Whether a seat can be on an unmarked cell when the warnings land, by `steps` in a straight line.
 */
static bool can_escape(const Game *game, int32_t steps) {
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++)
        for (int32_t cells = 0; cells <= steps; cells++) {
            const Pos cell = pos_ahead(game->seats[0].pos, dir, cells);
            bool marked = game->derived.enemy_at[cell.y][cell.x] != 0;
            for (int32_t i = 0; i < game->warning_count; i++)
                marked |= zone_covers(&game->warnings[i].zone, cell);
            if (!marked)
                return true;
        }
    return false;
}

/* Returns how many of the enemy's tricks gave a warning from that cell. */
static int32_t try_each_trick(World *w, int32_t def, Pos cell) {
    int32_t warned = 0;
    for (int32_t trick = 0; trick < content_enemy(w->content, def)->trick_count; trick++) {
        enemies_clear(w);
        Enemy *enemy = enemy_spawn(w, def, NONE, cell);
        enemy->next_trick = trick;
        tricks_use(w, enemy, &w->game.seats[0]);
        if (w->game.warning_count == 0)
            continue;
        warned++;
        REQUIRE(can_escape(&w->game, w->game.warnings[0].turns),
                "no way out of trick %d of %s at %d,%d", trick,
                content_id(w->content, KIND_ENEMY, def), cell.x, cell.y);
    }
    return warned;
}

TEST(on_open_ground_every_warned_attack_can_be_walked_out_of) {
    World *w = start(1, 0);
    const Pos middle = {MAX_WIDTH / 2, MAX_HEIGHT / 2};
    const Box around = box_around(middle, 7);
    int32_t warned = 0;
    terrain_fill(&w->game.terrain, MAX_WIDTH, MAX_HEIGHT, TILE_FLOOR);
    w->game.seats[0].pos = w->game.seats[0].came_from = middle;
    for (int32_t def = 0; def < builtin_content.counts[KIND_ENEMY]; def++)
        FOR_CELLS(cell, around)
            warned += try_each_trick(w, def, cell);
    ck_assert_int_gt(warned, 1000);
}
