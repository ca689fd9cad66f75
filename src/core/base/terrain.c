#include "core/base/terrain.h"

#include <string.h>

void terrain_fill(Terrain *terrain, int32_t width, int32_t height, Tile tile) {
    const uint64_t row = width > 0 ? cells_span(0, width - 1) : 0;
    *terrain = (Terrain){.width = width, .height = height};
    for (int32_t y = 0; y < height; y++) {
        memset(terrain->tiles[y], (int)tile, (size_t)width);
        terrain->walkable.rows[y + 1] = tile_is_walkable(tile) ? row : 0;
        terrain->opaque.rows[y + 1] = tile_is_opaque(tile) ? row : 0;
    }
}

void terrain_copy(Terrain *copy, const Terrain *terrain) {
    const size_t height = (size_t)terrain->height;
    copy->width = terrain->width;
    copy->height = terrain->height;
    memcpy(&copy->walkable, &terrain->walkable, (height + 2) * sizeof(uint64_t));
    memcpy(&copy->opaque, &terrain->opaque, (height + 2) * sizeof(uint64_t));
    memcpy(copy->tiles, terrain->tiles, height * sizeof terrain->tiles[0]);
}

/* Whether nothing at all blocks sight in the rectangle that has these two cells as corners. */
static bool box_is_clear(const Terrain *terrain, Pos a, Pos b) {
    uint64_t any = 0;
    for (int32_t y = min32(a.y, b.y), last = max32(a.y, b.y); y <= last; y++)
        any |= terrain->opaque.rows[y + 1];
    return !(any & cells_span(min32(a.x, b.x), max32(a.x, b.x)));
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

/* A search outward from the goal. A cell is the number y * MAX_WIDTH + x. */
typedef struct {
    const uint8_t *tiles;
    int16_t *steps;
    uint16_t *next;
} Search;
_Static_assert(MAX_WIDTH *MAX_HEIGHT <= INT16_MAX, "a cell's number and its steps fit 16 bits");

static inline void reach(Search *search, int32_t cell, int32_t steps) {
    if (search->steps[cell] == NONE && search->tiles[cell] != TILE_WALL &&
        search->tiles[cell] != TILE_WATER) {
        search->steps[cell] = (int16_t)steps;
        *search->next++ = (uint16_t)cell;
    }
}

static void search_until(Paths *paths, const Terrain *terrain, Pos goal, int32_t last) {
    uint16_t queue[MAX_WIDTH * MAX_HEIGHT];
    Search search = {(const uint8_t *)terrain->tiles, (int16_t *)paths->steps, queue + 1};
    memset(paths->steps, NONE, (size_t)terrain->height * sizeof paths->steps[0]);
    queue[0] = (uint16_t)(goal.y * MAX_WIDTH + goal.x);
    search.steps[queue[0]] = 0;
    for (const uint16_t *at = queue; at < search.next && *at != last; at++) {
        const int32_t cell = *at;
        const int32_t steps = search.steps[cell] + 1;
        if (cell >= MAX_WIDTH)
            reach(&search, cell - MAX_WIDTH, steps);
        if (cell % MAX_WIDTH + 1 < terrain->width)
            reach(&search, cell + 1, steps);
        if (cell / MAX_WIDTH + 1 < terrain->height)
            reach(&search, cell + MAX_WIDTH, steps);
        if (cell % MAX_WIDTH > 0)
            reach(&search, cell - 1, steps);
    }
}

void paths_to(Paths *paths, const Terrain *terrain, Pos goal) {
    search_until(paths, terrain, goal, NONE);
}

void paths_from_to(Paths *paths, const Terrain *terrain, Pos start, Pos goal) {
    search_until(paths, terrain, goal, start.y * MAX_WIDTH + start.x);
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
