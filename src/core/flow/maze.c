#include "core/flow/maze.h"

#include "core/field/enemies.h"
#include "core/field/fog.h"
#include "core/flow/carve.h"
#include "core/horde/hunter.h"
#include "core/player/shop.h"
#include "core/seat/drops.h"
#include "core/seat/stats.h"
#include "core/seat/vitals.h"
#include "core/state/trigger.h"

enum { FIRST_MAZE_STREAM = 100 }; /* clear of the run's other streams */

enum { MOST_HUNTERS = 16 };

static void hide_tortoise(World *w, Rng *rng) {
    const Pos room = carve_random_room(&w->game.terrain, rng);
    if (rng_chance(rng, world_rules(w)->maze.tortoise_chance) && !pos_equal(room, w->game.exit) &&
        !fog_notices(w, room))
        drops_place(w, (Drop){room, world_rules(w)->drops.tortoise, 1, 0});
}

void maze_start(World *w, int32_t level) {
    Game *game = &w->game;
    Seat *seat = &game->seats[0];
    Maze maze;
    game->wave = min32(level, MAX_WAVE);
    world_rescale(w);
    Rng rng = rng_stream(game->seed, FIRST_MAZE_STREAM + game->wave);
    carve_maze(&maze, world_rules(w), game->wave, &rng);
    enemies_clear(w);
    game->phase = PHASE_MAZE;
    game->terrain = maze.terrain;
    game->exit = maze.exit;
    game->drop_count = game->frozen = 0;
    game->turns_left = world_rules(w)->maze.turns + stats_turns(seat, STAT_EXTRA_TIME);
    game->head_start = stats_turns(seat, STAT_HEAD_START);
    seat->pos = seat->came_from = maze.start;
    seat->energy = max32(seat->energy, UNIT);
    terrain_fill(&game->known, maze.terrain.width, maze.terrain.height, TILE_UNKNOWN);
    emit_news(w, EVENT_MAZE, game->wave);
    fog_look(w);
    hide_tortoise(w, &rng);
    const int32_t hunters =
        min32(MOST_HUNTERS, 1 + (game->wave - 1) / world_rules(w)->maze.hunter_every);
    const int32_t ambush_from = world_rules(w)->maze.ambush_from;
    for (int32_t i = 0; i < hunters && !game->calm; i++)
        hunter_place(w, &rng, i == 0 && ambush_from > 0 && game->wave >= ambush_from);
}

static void pay_for_level(World *w, Seat *seat) {
    const Rules *rules = world_rules(w);
    Game *game = &w->game;
    const int32_t score = capped_sum(
        capped_product(rules->maze.score, game->wave),
        capped_product(rules->maze.score_per_second, game->turns_left / TURNS_PER_SECOND));
    const int32_t gold =
        min32(rules->maze.top_gold,
              rules->maze.gold + capped_product(rules->maze.gold_per_level, game->wave));
    game->score = capped_sum(game->score, score);
    emit_for_seat(w, EVENT_EXIT, seat, NO_ITEM, score);
    vitals_earn_gold(w, seat,
                     scaled(gold, scaled(world_difficulty(w)->gold, seat_stat(seat, STAT_LOOT))));
    deed_report(w, seat, DEED_MAZE, 1);
}

void maze_settle(World *w) {
    Seat *seat = &w->game.seats[0];
    if (!seat_active(seat) || !pos_equal(seat->pos, w->game.exit))
        return;
    pay_for_level(w, seat);
    if (w->game.wave % world_rules(w)->maze.draft_every != 0) {
        maze_start(w, w->game.wave + 1);
        return;
    }
    enemies_clear(w);
    shop_open(w);
}

void maze_time_up(World *w) { vitals_kill(w, &w->game.seats[0], cause_plain(HARM_CLOCK)); }
