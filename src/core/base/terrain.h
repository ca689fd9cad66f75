/* The ground: what can be walked on and seen through. Outside the map is wall. */
#ifndef WAVEKEEP_CORE_TERRAIN_H
#define WAVEKEEP_CORE_TERRAIN_H

#include "core/base/geometry.h"

enum { MAX_WIDTH = 64, MAX_HEIGHT = 48 };

/* Tiles that block walking come first. */
typedef enum {
    TILE_WALL,
    TILE_WATER,   /* seen and shot across; drowns what is pushed in */
    TILE_UNKNOWN, /* not yet seen, in a maze */
    TILE_FLOOR,
    TILE_BRUSH,  /* blocks sight */
    TILE_EMBERS, /* burns whoever ends a turn on it */
    TILE_VENT,   /* erupts now and then, after a warning */
    TILE_EXIT,
    TILE_COUNT
} Tile;

/* How each tile is written in maps, saves and replies, in the order above. */
#define TILE_LETTERS "#~?.\"^o>"

typedef struct {
    int32_t width, height;
    uint8_t tiles[MAX_HEIGHT][MAX_WIDTH];
} Terrain;

static inline bool terrain_holds(const Terrain *terrain, Pos cell) {
    return (uint32_t)cell.x < (uint32_t)terrain->width &&
           (uint32_t)cell.y < (uint32_t)terrain->height;
}

static inline Box terrain_bounds(const Terrain *terrain) {
    return (Box){{0, 0}, {terrain->width - 1, terrain->height - 1}};
}

static inline Tile terrain_at(const Terrain *terrain, Pos cell) {
    return terrain_holds(terrain, cell) ? (Tile)terrain->tiles[cell.y][cell.x] : TILE_WALL;
}

static inline void terrain_set(Terrain *terrain, Pos cell, Tile tile) {
    terrain->tiles[cell.y][cell.x] = (uint8_t)tile;
}

static inline bool terrain_walkable(const Terrain *terrain, Pos cell) {
    return terrain_at(terrain, cell) >= TILE_FLOOR;
}

void terrain_fill(Terrain *terrain, int32_t width, int32_t height, Tile tile);

/* Both cells are on the map. Sight goes on for `overlook` cells past the first thing that blocks
 * it. */
bool terrain_in_sight(const Terrain *terrain, Pos from, Pos to, int32_t overlook);

/* How many of the first `reach` cells of a ray come before a wall, or for `on_foot` before
 * anything that cannot be walked on. */
int32_t terrain_clear_run(const Terrain *terrain, Ray ray, int32_t reach, bool on_foot);

/* Steps from every cell to one goal, in four directions. Unknown tiles count as open. */
typedef struct {
    int16_t steps[MAX_HEIGHT][MAX_WIDTH]; /* NONE where the goal cannot be reached */
} Paths;

void paths_to(Paths *paths, const Terrain *terrain, Pos goal);

static inline int32_t paths_steps(const Paths *paths, Pos cell) {
    return paths->steps[cell.y][cell.x];
}

/* The step from `from` that leads nearer the goal; false when there is none. */
bool paths_next(const Paths *paths, const Terrain *terrain, Pos from, Dir *dir);

#endif
