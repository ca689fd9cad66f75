#include "core/base/terrain.h"

#include <string.h>

void terrain_fill(Terrain *terrain, int32_t width, int32_t height, Tile tile) {
    *terrain = (Terrain){.width = width, .height = height};
    for (int32_t y = 0; y < height; y++)
        memset(terrain->tiles[y], (int)tile, (size_t)width);
}

static bool is_opaque(Tile tile) { return tile == TILE_WALL || tile == TILE_BRUSH; }

/* Whether cells `first` to `last` of the line from `from` to `to` let sight through. They lie
 * between two cells of the map, so they are on it too. */
static bool stretch_is_clear(const Terrain *terrain, Pos from, Pos to, int32_t first,
                             int32_t last) {
    const Ray ray = ray_through(from, to);
    for (int32_t i = first; i <= last; i++) {
        const Pos cell = ray_cell(ray, i);
        if (is_opaque((Tile)terrain->tiles[cell.y][cell.x]))
            return false;
    }
    return true;
}

/* Lines round differently from each end; trying both makes plain sight mutual. */
bool terrain_in_sight(const Terrain *terrain, Pos from, Pos to, int32_t overlook) {
    const int32_t between = pos_distance(from, to) - 1;
    return between <= overlook || stretch_is_clear(terrain, from, to, 1, between - overlook) ||
           stretch_is_clear(terrain, to, from, 1 + overlook, between);
}

int32_t terrain_clear_run(const Terrain *terrain, Ray ray, int32_t reach, bool on_foot) {
    for (int32_t i = 1; i <= reach; i++) {
        const Tile tile = terrain_at(terrain, ray_cell(ray, i));
        if (on_foot ? tile < TILE_FLOOR : tile == TILE_WALL)
            return i - 1;
    }
    return reach;
}

void paths_to(Paths *paths, const Terrain *terrain, Pos goal) {
    Pos queue[MAX_WIDTH * MAX_HEIGHT];
    int32_t queued = 0;
    memset(paths->steps, NONE, (size_t)terrain->height * sizeof paths->steps[0]);
    paths->steps[goal.y][goal.x] = 0;
    queue[queued++] = goal;
    for (int32_t next = 0; next < queued; next++)
        for (Dir dir = DIR_N; dir < DIR_COUNT; dir += 2) {
            const Pos cell = pos_step(queue[next], dir);
            if (terrain_at(terrain, cell) < TILE_UNKNOWN || paths_steps(paths, cell) != NONE)
                continue;
            paths->steps[cell.y][cell.x] = (int16_t)(paths_steps(paths, queue[next]) + 1);
            queue[queued++] = cell;
        }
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
