#include "core/horde/senses.h"

#include "core/horde/enemies.h"

enum { PROWL_RADIUS = 3 };

int32_t senses_noise(const World *w, const Seat *seat) {
    const Rules *rules = world_rules(w);
    const int32_t hearing =
        w->game.mode == MODE_ARENA ? rules->senses.hearing : rules->maze.hearing;
    const int32_t noise = scaled(hearing, seat_stat(seat, STAT_NOISE));
    return seat->dashed ? scaled(noise, rules->senses.dash_noise) : noise;
}

static Seat *nearest_noticed(World *w, const Enemy *enemy) {
    Seat *nearest = NULL;
    int32_t least = LARGEST;
    for (int32_t i = 0; i < w->game.seat_count; i++) {
        Seat *seat = &w->game.seats[i];
        const int32_t distance = pos_distance(enemy->pos, seat->pos);
        if (distance >= least || !seat_active(seat))
            continue;
        if (enemy->boss || distance <= senses_noise(w, seat) ||
            terrain_in_sight(&w->game.terrain, enemy->pos, seat->pos, 0)) {
            nearest = seat;
            least = distance;
        }
    }
    return nearest;
}

static void prowl(World *w, Enemy *enemy) {
    const Dir dir = (Dir)rng_below(&w->game.streams[STREAM_HORDE], DIR_COUNT);
    const Ray ray = ray_through(enemy->pos, pos_step(enemy->pos, dir));
    enemy->goal = ray_cell(ray, terrain_clear_run(&w->game.terrain, ray, PROWL_RADIUS, true));
}

Seat *senses_track(World *w, Enemy *enemy) {
    Seat *noticed = nearest_noticed(w, enemy);
    if (noticed) {
        enemy->goal = noticed->pos;
        enemy->lost = 0;
        return noticed;
    }
    enemy->lost = capped_sum(enemy->lost, 1);
    const int32_t nearest = world_nearest_seat(w, enemy->pos);
    if (nearest != NONE && enemy->lost % world_rules(w)->senses.trail_turns == 0)
        enemy->goal = w->game.seats[nearest].pos;
    else if (pos_equal(enemy->pos, enemy->goal))
        prowl(w, enemy);
    return NULL;
}
