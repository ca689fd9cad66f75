#include "core/horde/senses.h"

#include "core/field/enemies.h"

enum { PROWL_RADIUS = 3 };

static void prowl(World *w, Enemy *enemy) {
    const Dir dir = (Dir)rng_below(&w->game.streams[STREAM_HORDE], DIR_COUNT);
    const Ray ray = ray_through(enemy->pos, pos_step(enemy->pos, dir));
    enemy->goal = ray_cell(ray, terrain_clear_run(&w->game.terrain, ray, PROWL_RADIUS, true));
}

void senses_search(World *w, Enemy *enemy) {
    enemy->lost = capped_sum(enemy->lost, 1);
    const int32_t nearest = world_nearest_seat(w, enemy->pos);
    if (nearest != NONE && enemy->lost % world_rules(w)->senses.trail_turns == 0)
        enemy->goal = w->game.seats[nearest].pos;
    else if (pos_equal(enemy->pos, enemy->goal))
        prowl(w, enemy);
}
