/* What an enemy knows of the players: it sees along open lines, and hears through walls. */
#ifndef WAVEKEEP_CORE_SENSES_H
#define WAVEKEEP_CORE_SENSES_H

#include "core/state/world.h"

/* How many cells away a seat can be heard. */
static inline int32_t senses_noise(const Seat *seat) { return seat->derived.noise[seat->dashed]; }

/* For an enemy that has noticed nobody: it follows the trail, or prowls. */
void senses_search(World *w, Enemy *enemy);

static inline bool senses_notice(const World *w, const Enemy *enemy, const Seat *seat) {
    return seat_active(seat) &&
           (pos_within(enemy->pos, seat->pos, senses_noise(seat)) || enemy->boss ||
            terrain_in_sight(&w->game.terrain, enemy->pos, seat->pos, 0));
}

/* Updates where the enemy is heading. Returns the nearest seat that it notices, or NULL. */
static inline Seat *senses_track(World *w, Enemy *enemy) {
    Seat *noticed = senses_notice(w, enemy, w->game.seats) ? w->game.seats : NULL;
    for (int32_t i = 1; i < w->game.seat_count; i++) {
        Seat *seat = &w->game.seats[i];
        if ((!noticed ||
             pos_distance(enemy->pos, seat->pos) < pos_distance(enemy->pos, noticed->pos)) &&
            senses_notice(w, enemy, seat))
            noticed = seat;
    }
    if (noticed) {
        enemy->goal = noticed->pos;
        enemy->lost = 0;
    } else {
        senses_search(w, enemy);
    }
    return noticed;
}

#endif
