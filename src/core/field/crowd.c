#include "core/field/crowd.h"

static Box area_on_map(const World *w, Pos centre, int32_t radius) {
    return box_overlap(box_around(centre, radius), terrain_bounds(&w->game.terrain));
}

static void search_board(Crowd *crowd, World *w, Pos centre, int32_t radius) {
    const Box area = area_on_map(w, centre, radius);
    const uint64_t columns = cells_span(area.low.x, area.high.x);
    EnemySet found = {{0}};
    uint32_t words = 0; /* a bit for each of its words that is not empty */
    _Static_assert(COUNT_OF(found.words) <= 32, "`words` has a bit for each");
    for (int32_t y = area.low.y; y <= area.high.y; y++)
        for (uint64_t row = w->game.board.occupied.rows[y + 1] & columns; row; row &= row - 1) {
            const EnemyIndex index = w->game.board.enemy_at[y][__builtin_ctzll(row)];
            enemy_set_add(&found, index);
            words |= 1U << index / 64;
        }
    Enemy **next = crowd->members;
    for (; words; words &= words - 1) {
        const ptrdiff_t word = __builtin_ctz(words);
        for (uint64_t bits = found.words[word]; bits; bits &= bits - 1)
            *next++ = &w->game.enemies[64 * word + __builtin_ctzll(bits)];
    }
    crowd->count = (int32_t)(next - crowd->members);
}

/* Going through a short list is quicker than going through the rows of a wide area. */
void crowd_around(Crowd *crowd, World *w, Pos centre, int32_t radius) {
    enum { SHORT_LIST = 6 };
    if (w->game.enemy_count > SHORT_LIST + 2 * radius) {
        search_board(crowd, w, centre, radius);
        return;
    }
    Enemy **next = crowd->members;
    for (Enemy *enemy = w->game.enemies, *end = enemy + w->game.enemy_count; enemy < end; enemy++)
        if (pos_within(enemy_nearest_cell(enemy, centre), centre, radius) && enemy->hp > 0)
            *next++ = enemy;
    crowd->count = (int32_t)(next - crowd->members);
}

void crowd_in_zone(Crowd *crowd, World *w, const Zone *zone) {
    int32_t kept = 0;
    crowd_around(crowd, w, zone->origin, zone->reach);
    for (int32_t i = 0; i < crowd->count; i++)
        if (enemy_in_zone(crowd->members[i], zone))
            crowd->members[kept++] = crowd->members[i];
    crowd->count = kept;
}

int32_t crowd_size(const World *w, Pos centre, int32_t radius) {
    const Box area = area_on_map(w, centre, radius);
    int32_t count = 0;
    for (int32_t y = area.low.y; y <= area.high.y; y++)
        for (uint64_t row =
                 w->game.board.occupied.rows[y + 1] & cells_span(area.low.x, area.high.x);
             row; row &= row - 1)
            count++;
    return count;
}

/* A search for the nearest enemy. Of two that are as near, the earlier in the list wins. */
typedef struct {
    Pos to;
    const EnemySet *skip;
    bool in_sight;
    int32_t index, distance; /* the best so far; at first MAX_ENEMIES and the radius */
    uint64_t columns;        /* those within that distance */
} Nearest;

static inline void narrow(Nearest *best, const World *w, int32_t index, int32_t distance) {
    const Box area = area_on_map(w, best->to, distance);
    best->index = index;
    best->distance = distance;
    best->columns = cells_span(area.low.x, area.high.x);
}

static inline void search_row(Nearest *best, const World *w, int32_t y) {
    if (y < 0 || y >= w->game.terrain.height)
        return;
    for (uint64_t row = w->game.board.occupied.rows[y + 1] & best->columns; row;
         row &= (row - 1) & best->columns) {
        const Pos cell = {__builtin_ctzll(row), y};
        const int32_t index = w->game.board.enemy_at[y][cell.x];
        const int32_t distance = pos_distance(cell, best->to);
        if (distance > best->distance || (distance == best->distance && index >= best->index))
            continue;
        const Enemy *enemy = &w->game.enemies[index];
        if (enemy_is_wall(enemy) || (best->skip && enemy_set_has(best->skip, index)) ||
            (best->in_sight && !enemy_in_sight(w, enemy, best->to, 0)))
            continue;
        narrow(best, w, index, distance);
    }
}

/* The rows are taken from the middle outward, so that each find narrows the search. */
Enemy *crowd_nearest(World *w, Pos to, int32_t radius, const EnemySet *skip, bool in_sight) {
    Nearest best = {.to = to, .skip = skip, .in_sight = in_sight};
    narrow(&best, w, MAX_ENEMIES, min32(radius, MAX_WIDTH));
    search_row(&best, w, to.y);
    for (int32_t gap = 1; gap <= best.distance; gap++) {
        search_row(&best, w, to.y - gap);
        search_row(&best, w, to.y + gap);
    }
    return best.index == MAX_ENEMIES ? NULL : &w->game.enemies[best.index];
}
