/* What an enemy knows of the players: it sees along open lines, and hears through walls. */
#ifndef WAVEKEEP_CORE_SENSES_H
#define WAVEKEEP_CORE_SENSES_H

#include "core/state/world.h"

/* How many cells away a seat can be heard. */
static inline int32_t senses_noise(const Seat *seat) { return seat->derived.noise[seat->dashed]; }

/* For an enemy that has noticed nobody: it follows the trail, or prowls. */
void senses_search(World *w, Enemy *enemy);

/* Updates where the enemy is heading. Returns the nearest seat that it notices, or NULL. */
static inline Seat *senses_track(World *w, Enemy *enemy) {
    Seat *noticed = NULL;
    int32_t least = LARGEST;
    for (Seat *seat = w->game.seats; seat < w->game.seats + w->game.seat_count; seat++) {
        const int32_t distance = pos_distance(enemy->pos, seat->pos);
        if (distance < least && seat_active(seat) &&
            (distance <= senses_noise(seat) || enemy->boss ||
             terrain_in_sight(&w->game.terrain, enemy->pos, seat->pos, 0))) {
            noticed = seat;
            least = distance;
        }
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
