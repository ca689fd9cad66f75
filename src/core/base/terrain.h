/* The ground: what can be walked on and seen through. Outside the map is wall. A row of the map
 * fits 64 bits, so these questions are also kept as rows of bits. */
#ifndef WAVEKEEP_CORE_TERRAIN_H
#define WAVEKEEP_CORE_TERRAIN_H

#include "core/base/geometry.h"

enum { MAX_WIDTH = 64, MAX_HEIGHT = 48 };

/* A cell of the map as one number, for a queue or a Lottery; and back again. */
static inline int32_t cell_number(Pos cell) { return cell.y * MAX_WIDTH + cell.x; }
static inline Pos numbered_cell(int32_t number) {
    return (Pos){number % MAX_WIDTH, number / MAX_WIDTH};
}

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

/* A set of cells. There is an empty row above the map and below it, so that the neighbours of any
 * cell on the map can be read with no test. */
typedef struct {
    Bits64 rows[MAX_HEIGHT + 2];
} Cells;
_Static_assert(MAX_WIDTH <= 64, "a row of cells is one 64-bit word");

static inline bool cells_have(const Cells *cells, Pos cell) {
    return cells->rows[cell.y + 1] >> cell.x & 1U;
}

static inline void cells_put(Cells *cells, Pos cell, bool in) {
    uint64_t *row = &cells->rows[cell.y + 1];
    *row = (*row & ~((uint64_t)1 << cell.x)) | (uint64_t)in << cell.x;
}

static inline void cells_flip(Cells *cells, Pos cell) {
    cells->rows[cell.y + 1] ^= (uint64_t)1 << cell.x;
}

/* The bits of columns `first` to `last`, which are on the map. */
static inline uint64_t cells_span(int32_t first, int32_t last) {
    return UINT64_MAX << first & UINT64_MAX >> (63 - last);
}

typedef struct {
    int32_t width, height;
    Cells walkable, open, opaque; /* kept in step by terrain_set() */
    uint8_t tiles[MAX_HEIGHT][MAX_WIDTH];
} Terrain;

static inline bool tile_is_walkable(Tile tile) {
    return tile != TILE_WALL && tile != TILE_WATER && tile != TILE_UNKNOWN;
}

/* It is walkable, or may turn out to be. */
static inline bool tile_is_open(Tile tile) {
    return tile_is_walkable(tile) || tile == TILE_UNKNOWN;
}

static inline bool tile_is_opaque(Tile tile) { return tile == TILE_WALL || tile == TILE_BRUSH; }

/* Whether the cell is on the map. */
static inline bool terrain_holds(const Terrain *terrain, Pos cell) {
    return (uint32_t)cell.x < (uint32_t)terrain->width &&
           (uint32_t)cell.y < (uint32_t)terrain->height;
}

static inline Box terrain_bounds(const Terrain *terrain) {
    return (Box){{0, 0}, {terrain->width - 1, terrain->height - 1}};
}

/* The cell itself, or the nearest one that is on the map. */
static inline Pos terrain_nearest(const Terrain *terrain, Pos cell) {
    return (Pos){clamp32(cell.x, 0, terrain->width - 1), clamp32(cell.y, 0, terrain->height - 1)};
}

static inline Tile terrain_at(const Terrain *terrain, Pos cell) {
    return terrain_holds(terrain, cell) ? (Tile)terrain->tiles[cell.y][cell.x] : TILE_WALL;
}

static inline void terrain_set(Terrain *terrain, Pos cell, Tile tile) {
    terrain->tiles[cell.y][cell.x] = (uint8_t)tile;
    cells_put(&terrain->walkable, cell, tile_is_walkable(tile));
    cells_put(&terrain->open, cell, tile_is_open(tile));
    cells_put(&terrain->opaque, cell, tile_is_opaque(tile));
}

static inline bool terrain_walkable(const Terrain *terrain, Pos cell) {
    return terrain_holds(terrain, cell) && cells_have(&terrain->walkable, cell);
}

void terrain_fill(Terrain *terrain, int32_t width, int32_t height, Tile tile);

/* Copies only the rows that are in use. */
void terrain_copy(Terrain *copy, const Terrain *terrain);

/* Whether `to` can be seen from `from`. Both are on the map. Sight goes on for `overlook` cells
 * past the first thing that blocks it. */
bool terrain_trace_sight(const Terrain *terrain, Pos from, Pos to, int32_t overlook);

/* The same. Most lines are too short to be blocked, and those need no call. */
static inline bool terrain_in_sight(const Terrain *terrain, Pos from, Pos to, int32_t overlook) {
    return pos_within(from, to, overlook + 1) || terrain_trace_sight(terrain, from, to, overlook);
}

/* How many of the first `reach` cells of a ray come before a wall, or for `on_foot` before
 * anything that cannot be walked on. */
int32_t terrain_clear_run(const Terrain *terrain, Ray ray, int32_t reach, bool on_foot);

/* Steps from every cell to one goal, in four directions. Unknown tiles count as open. */
typedef struct {
    int16_t steps[MAX_HEIGHT][MAX_WIDTH]; /* NONE where the goal cannot be reached */
} Paths;

void paths_to(Paths *paths, const Terrain *terrain, Pos goal);

/* The same, but it stops once it has the way from `start`. */
void paths_from_to(Paths *paths, const Terrain *terrain, Pos start, Pos goal);

static inline int32_t paths_steps(const Paths *paths, Pos cell) {
    return paths->steps[cell.y][cell.x];
}

/* The step from `from` that leads nearer the goal; false when there is none. */
bool paths_next(const Paths *paths, const Terrain *terrain, Pos from, Dir *dir);

#endif
