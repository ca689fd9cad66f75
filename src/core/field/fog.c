#include "core/field/fog.h"

static void reveal_with_walls(const Terrain *terrain, Terrain *known, Pos cell) {
    const Box around = box_around(cell, terrain_walkable(terrain, cell) ? 1 : 0);
    FOR_CELLS(near, around)
        if (terrain_holds(terrain, near) &&
            (pos_equal(near, cell) || !terrain_walkable(terrain, near)))
            terrain_set(known, near, terrain_at(terrain, near));
}

static uint64_t widened(uint64_t row) { return row | row << 1U | row >> 1U; }

/* A line of sight never turns back, on either axis. These are the cells of row `y` that such a line
 * can pass through or end on, given those that it can pass through in the row before. */
static uint64_t spread_outward(const Terrain *terrain, Pos from, int32_t y, uint64_t before) {
    const uint64_t east = UINT64_MAX << from.x;
    const uint64_t west = UINT64_MAX >> (63 - from.x);
    const uint64_t clear = ~terrain->opaque.rows[y + 1] | (uint64_t)(y == from.y) << from.x;
    uint64_t lit = y == from.y ? before : before | (before & east) << 1U | (before & west) >> 1U;
    for (uint64_t last = 0; lit != last;) {
        last = lit;
        lit |= (lit & clear & east) << 1U | (lit & clear & west) >> 1U;
    }
    return lit;
}

/* Every cell that is in sight is among these, and in a maze few others are. */
static void find_candidates(Cells *cells, const Terrain *terrain, Pos from, Box view) {
    for (int32_t step = -1; step <= 1; step += 2) {
        uint64_t passing = (uint64_t)1 << from.x;
        for (int32_t y = from.y; passing && y >= view.low.y && y <= view.high.y; y += step) {
            cells->rows[y + 1] =
                spread_outward(terrain, from, y, passing) & cells_span(view.low.x, view.high.x);
            passing = cells->rows[y + 1] &
                      (~terrain->opaque.rows[y + 1] | (uint64_t)(y == from.y) << from.x);
        }
    }
}

static void widen(Cells *cells, Box view) {
    uint64_t above = 0;
    for (int32_t y = view.low.y; y <= view.high.y; y++) {
        const uint64_t row = cells->rows[y + 1];
        cells->rows[y + 1] =
            widened(above | row | cells->rows[y + 2]) & cells_span(view.low.x, view.high.x);
        above = row;
    }
}

void fog_reveal(const Terrain *terrain, Terrain *known, Pos from, int32_t sight, int32_t overlook) {
    const Box view = box_overlap(box_around(from, sight), terrain_bounds(known));
    Cells candidates = {{0}};
    find_candidates(&candidates, terrain, from, view);
    for (int32_t i = 0; i < overlook; i++)
        widen(&candidates, view);
    for (int32_t y = view.low.y; y <= view.high.y; y++)
        for (uint64_t row = candidates.rows[y + 1] &
                            ~(known->walkable.rows[y + 1] | known->opaque.rows[y + 1]);
             row; row &= row - 1) {
            const Pos cell = {__builtin_ctzll(row), y};
            if (terrain_at(known, cell) == TILE_UNKNOWN &&
                terrain_in_sight(terrain, from, cell, overlook))
                reveal_with_walls(terrain, known, cell);
        }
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
