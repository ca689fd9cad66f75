#include "core/state/world.h"

enum { TURNS_PER_MINUTE = 60 * TURNS_PER_SECOND };

bool world_has_room(const World *w, Pos cell, int32_t size) {
    const Box body = {cell, {cell.x + size - 1, cell.y + size - 1}};
    FOR_CELLS(part, body)
        if (!world_cell_free(w, part))
            return false;
    return true;
}

bool world_find_room(const World *w, Pos *cell, int32_t size, int32_t radius) {
    for (int32_t ring = 0; ring <= radius; ring++) {
        const Box box = box_around(*cell, ring);
        FOR_CELLS(place, box)
            if (pos_distance(place, *cell) == ring && world_has_room(w, place, size)) {
                *cell = place;
                return true;
            }
    }
    return false;
}

int32_t world_nearest_seat(const World *w, Pos cell) {
    int32_t nearest = NONE;
    int32_t least = LARGEST;
    for (int32_t i = 0; i < w->game.seat_count; i++) {
        const int32_t distance = pos_distance(w->game.seats[i].pos, cell);
        if (distance < least && seat_active(&w->game.seats[i])) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

int32_t world_seats_in_run(const World *w) {
    int32_t count = 0;
    for (int32_t i = 0; i < w->game.seat_count; i++)
        count += seat_in_run(&w->game.seats[i]);
    return count;
}

int32_t world_best_stat(const World *w, Stat stat) {
    int32_t best = 0;
    for (int32_t i = 0; i < w->game.seat_count; i++)
        if (seat_active(&w->game.seats[i]))
            best = max32(best, seat_stat(&w->game.seats[i], stat));
    return best;
}

int32_t world_scaling(const World *w, const Curve *curve) {
    const int32_t waves = w->game.wave - 1;
    const int32_t by_wave =
        capped_sum(growth(curve->per_wave, waves),
                   capped_product(curve->per_wave_squared, capped_product(waves, waves)));
    const int32_t by_time = growth(curve->per_minute, w->game.turn / TURNS_PER_MINUTE);
    const int32_t allies = w->game.seat_count > 1 ? max32(0, world_seats_in_run(w) - 1) : 0;
    return scaled(scaled(by_wave, by_time), growth(curve->per_ally, allies));
}
