#include "core/field/fog.h"

static void reveal_with_walls(const Terrain *terrain, Terrain *known, Pos cell) {
    const Box around = box_around(cell, terrain_walkable(terrain, cell) ? 1 : 0);
    FOR_CELLS(near, around)
        if (terrain_holds(terrain, near) &&
            (pos_equal(near, cell) || !terrain_walkable(terrain, near)))
            terrain_set(known, near, terrain_at(terrain, near));
}

void fog_reveal(const Terrain *terrain, Terrain *known, Pos from, int32_t sight, int32_t overlook) {
    const Box view = box_overlap(box_around(from, sight), terrain_bounds(known));
    FOR_CELLS(cell, view)
        if (terrain_at(known, cell) == TILE_UNKNOWN &&
            terrain_in_sight(terrain, from, cell, overlook))
            reveal_with_walls(terrain, known, cell);
}

static int32_t sight(const World *w) {
    return min32(MAX_REACH,
                 world_rules(w)->maze.sight + seat_stat(&w->game.seats[0], STAT_OVERLOOK));
}

void fog_look(World *w) {
    const Seat *seat = &w->game.seats[0];
    fog_reveal(&w->game.terrain, &w->game.known, seat->pos, sight(w),
               seat_stat(seat, STAT_OVERLOOK));
}

bool fog_sees(const World *w, Pos cell) {
    const Seat *seat = &w->game.seats[0];
    return pos_distance(seat->pos, cell) <= sight(w) &&
           terrain_in_sight(&w->game.terrain, seat->pos, cell, seat_stat(seat, STAT_OVERLOOK));
}

/* A faster hunter is heard from farther off, so that none can strike out of silence. */
bool fog_notices(const World *w, Pos cell) {
    const int32_t stride = w->game.enemy_count > 0 ? w->game.enemies[0].speed / UNIT : 0;
    return pos_distance(w->game.seats[0].pos, cell) <= world_rules(w)->maze.footsteps + stride ||
           fog_sees(w, cell);
}
