#include "core/base/terrain.h"

#include <string.h>

void terrain_fill(Terrain *terrain, int32_t width, int32_t height, Tile tile) {
    const uint64_t row = width > 0 ? cells_span(0, width - 1) : 0;
    *terrain = (Terrain){.width = width, .height = height};
    for (int32_t y = 0; y < height; y++) {
        memset(terrain->tiles[y], (int)tile, (size_t)width);
        terrain->walkable.rows[y + 1] = tile_is_walkable(tile) ? row : 0;
        terrain->open.rows[y + 1] = tile_is_open(tile) ? row : 0;
        terrain->opaque.rows[y + 1] = tile_is_opaque(tile) ? row : 0;
    }
}

void terrain_copy(Terrain *copy, const Terrain *terrain) {
    const size_t height = (size_t)terrain->height;
    copy->width = terrain->width;
    copy->height = terrain->height;
    memcpy(&copy->walkable, &terrain->walkable, (height + 2) * sizeof(uint64_t));
    memcpy(&copy->open, &terrain->open, (height + 2) * sizeof(uint64_t));
    memcpy(&copy->opaque, &terrain->opaque, (height + 2) * sizeof(uint64_t));
    memcpy(copy->tiles, terrain->tiles, height * sizeof terrain->tiles[0]);
}

/* Whether nothing at all blocks sight in the rectangle that has these two cells as corners. */
static bool box_is_clear(const Terrain *terrain, Pos a, Pos b) {
    const uint64_t columns = cells_span(min32(a.x, b.x), max32(a.x, b.x));
    const uint64_t *last = &terrain->opaque.rows[max32(a.y, b.y) + 1];
    for (const uint64_t *row = &terrain->opaque.rows[min32(a.y, b.y) + 1]; row <= last; row++)
        if (*row & columns)
            return false;
    return true;
}

/* Whether cells `first` to `last` of a ray let sight through. They lie between two cells of the
 * map, so they are on it too. */
static bool stretch_is_clear(const Terrain *terrain, Ray ray, int32_t first, int32_t last) {
    RayWalk walk = ray_walk_from(ray, first);
    for (int32_t left = last - first; left >= 0; left--)
        if (cells_have(&terrain->opaque, ray_walk_next(&walk)))
            return false;
    return true;
}

/* Lines round differently from each end; trying both makes plain sight mutual. */
bool terrain_trace_sight(const Terrain *terrain, Pos from, Pos to, int32_t overlook) {
    if (box_is_clear(terrain, from, to))
        return true;
    const int32_t between = pos_distance(from, to) - 1;
    const Ray out = ray_through(from, to);
    const Ray back = {to, {-out.stride.x, -out.stride.y}};
    return stretch_is_clear(terrain, out, 1, between - overlook) ||
           stretch_is_clear(terrain, back, 1 + overlook, between);
}

int32_t terrain_clear_run(const Terrain *terrain, Ray ray, int32_t reach, bool on_foot) {
    for (int32_t i = 1; i <= reach; i++) {
        const Tile tile = terrain_at(terrain, ray_cell(ray, i));
        if (on_foot ? !tile_is_walkable(tile) : tile == TILE_WALL)
            return i - 1;
    }
    return reach;
}

_Static_assert(MAX_WIDTH *MAX_HEIGHT <= INT16_MAX, "a cell's number and its steps fit 16 bits");

/* A search outward from the goal. The queue holds each cell's cell_number(). */
typedef struct {
    Cells waiting; /* open, and not yet reached */
    uint16_t queue[MAX_WIDTH * MAX_HEIGHT];
} Search;

/* Queues a cell, which is `bit` of `row`, if it is waiting. Returns the new end of the queue. */
static inline uint16_t *enqueue(uint64_t *row, uint64_t bit, uint16_t *end, uint32_t cell) {
    if (*row & bit) {
        *row ^= bit;
        *end++ = (uint16_t)cell;
    }
    return end;
}

static void search_until(Paths *paths, const Terrain *terrain, Pos goal, int32_t last) {
    Search search;
    int16_t *steps = (int16_t *)paths->steps;
    memset(paths->steps, NONE, (size_t)terrain->height * sizeof paths->steps[0]);
    memcpy(&search.waiting, &terrain->open, (size_t)(terrain->height + 2) * sizeof(uint64_t));
    cells_put(&search.waiting, goal, false);
    search.queue[0] = (uint16_t)cell_number(goal);
    const uint16_t *at = search.queue;
    uint16_t *end = search.queue + 1;
    for (int16_t depth = 0; at < end; depth++)
        for (const uint16_t *deeper = end; at < deeper; at++) {
            const uint32_t cell = *at;
            const uint64_t bit = (uint64_t)1 << cell % MAX_WIDTH;
            uint64_t *row = &search.waiting.rows[cell / MAX_WIDTH + 1];
            steps[cell] = depth;
            if ((int32_t)cell == last)
                return;
            end = enqueue(row - 1, bit, end, cell - MAX_WIDTH);
            end = enqueue(row, bit << 1U, end, cell + 1);
            end = enqueue(row + 1, bit, end, cell + MAX_WIDTH);
            end = enqueue(row, bit >> 1U, end, cell - 1);
        }
}

void paths_to(Paths *paths, const Terrain *terrain, Pos goal) {
    search_until(paths, terrain, goal, NONE);
}

void paths_from_to(Paths *paths, const Terrain *terrain, Pos start, Pos goal) {
    search_until(paths, terrain, goal, cell_number(start));
}

bool paths_next(const Paths *paths, const Terrain *terrain, Pos from, Dir *dir) {
    const int32_t steps = paths_steps(paths, from);
    for (Dir next = DIR_N; steps > 0 && next < DIR_COUNT; next += 2) {
        const Pos cell = pos_step(from, next);
        if (terrain_holds(terrain, cell) && paths_steps(paths, cell) == steps - 1) {
            *dir = next;
            return true;
        }
    }
    return false;
}
