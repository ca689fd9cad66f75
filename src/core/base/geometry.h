/* Cells and directions. North is up, y grows downward, and a diagonal step is one cell long. */
#ifndef WAVEKEEP_CORE_GEOMETRY_H
#define WAVEKEEP_CORE_GEOMETRY_H

#include "core/base/vocabulary.h"

typedef struct {
    int32_t x, y;
} Pos;

/* Written with ^ and | so that it compiles to one branch, where && would make two. */
static inline bool pos_equal(Pos a, Pos b) { return ((a.x ^ b.x) | (a.y ^ b.y)) == 0; }
static inline Pos pos_minus(Pos a, Pos b) { return (Pos){a.x - b.x, a.y - b.y}; }

static inline int32_t pos_distance(Pos a, Pos b) {
    return max32(abs32(a.x - b.x), abs32(a.y - b.y));
}

/* Whether their distance is at most `radius`, with less work than finding it. */
static inline bool pos_within(Pos a, Pos b, int32_t radius) {
    const uint32_t across = (uint32_t)(a.x - b.x + radius);
    const uint32_t down = (uint32_t)(a.y - b.y + radius);
    return (across > down ? across : down) <= 2 * (uint32_t)radius;
}

static inline Pos pos_ahead(Pos from, Dir dir, int32_t cells) {
    static const Pos steps[DIR_COUNT] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                         {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return (Pos){from.x + steps[dir].x * cells, from.y + steps[dir].y * cells};
}

static inline Pos pos_step(Pos from, Dir dir) { return pos_ahead(from, dir, 1); }

/* Clockwise by eighths of a circle; negative turns anticlockwise. */
static inline Dir dir_turned(Dir dir, int32_t eighths) {
    return (Dir)(((uint32_t)dir + (uint32_t)eighths) % DIR_COUNT);
}

static inline Dir dir_opposite(Dir dir) { return dir_turned(dir, DIR_COUNT / 2); }

/* The step that closes both axes at once, so that chasers end up in line with their prey. */
static inline Dir dir_toward(Pos from, Pos to) {
    static const Dir by_sign[3][3] = {
        {DIR_NW, DIR_N, DIR_NE}, {DIR_W, DIR_N, DIR_E}, {DIR_SW, DIR_S, DIR_SE}};
    return by_sign[sign32(to.y - from.y) + 1][sign32(to.x - from.x) + 1];
}

/* The compass point nearest the true bearing. */
static inline Dir dir_bearing(Pos from, Pos to) {
    const Pos gap = pos_minus(to, from);
    if (abs32(gap.x) > 2 * abs32(gap.y))
        to.y = from.y;
    else if (abs32(gap.y) > 2 * abs32(gap.x))
        to.x = from.x;
    return dir_toward(from, to);
}

/* A straight line at any angle, in fixed point. */
typedef struct {
    Pos origin;
    Pos stride; /* from one cell to the next, times RAY_SCALE */
} Ray;

enum { RAY_SCALE = 65536 };

static inline Ray ray_through(Pos origin, Pos toward) {
    const int32_t length = max32(1, pos_distance(origin, toward));
    const Pos gap = pos_minus(toward, origin);
    return (Ray){origin, {gap.x * RAY_SCALE / length, gap.y * RAY_SCALE / length}};
}

/* How far a ray has gone along one axis after so many cells, with halves rounded away from the
 * origin. The bias keeps the sum positive, so that dividing is a shift. */
static inline int32_t ray_offset(int32_t stride, int32_t cells) {
    enum { BIAS = 1024 };
    const int32_t fine = stride * cells + BIAS * RAY_SCALE + RAY_SCALE / 2 - (stride < 0);
    return (int32_t)((uint32_t)fine / RAY_SCALE) - BIAS;
}

static inline Pos ray_cell(Ray ray, int32_t cells) {
    return (Pos){ray.origin.x + ray_offset(ray.stride.x, cells),
                 ray.origin.y + ray_offset(ray.stride.y, cells)};
}

/* The cells of a ray one after another, for a stretch of it that has no negative coordinate. */
typedef struct {
    Pos fine, stride;
} RayWalk;

static inline RayWalk ray_walk_from(Ray ray, int32_t cells) {
    const Pos s = ray.stride;
    return (RayWalk){{ray.origin.x * RAY_SCALE + s.x * cells + RAY_SCALE / 2 - (s.x < 0),
                      ray.origin.y * RAY_SCALE + s.y * cells + RAY_SCALE / 2 - (s.y < 0)},
                     s};
}

static inline Pos ray_walk_next(RayWalk *walk) {
    const Pos fine = walk->fine;
    walk->fine = (Pos){fine.x + walk->stride.x, fine.y + walk->stride.y};
    return (Pos){(int32_t)((uint32_t)fine.x / RAY_SCALE), (int32_t)((uint32_t)fine.y / RAY_SCALE)};
}

/* A rectangle of cells, both corners included. */
typedef struct {
    Pos low, high;
} Box;

static inline Box box_around(Pos centre, int32_t radius) {
    return (Box){{centre.x - radius, centre.y - radius}, {centre.x + radius, centre.y + radius}};
}

/* The cells that are in both. If there are none, `low.y` is greater than `high.y`. */
static inline Box box_overlap(Box a, Box b) {
    const Box both = {{max32(a.low.x, b.low.x), max32(a.low.y, b.low.y)},
                      {min32(a.high.x, b.high.x), min32(a.high.y, b.high.y)}};
    return both.low.x <= both.high.x ? both : (Box){{0, 1}, {0, 0}};
}

/* Runs the next statement with a Pos named `cell` at each cell of a box, row by row. */
#define FOR_CELLS(cell, box)                                                                       \
    for (Pos cell = (box).low; (cell).y <= (box).high.y;                                           \
         (cell) = (cell).x < (box).high.x ? (Pos){(cell).x + 1, (cell).y}                          \
                                          : (Pos){(box).low.x, (cell).y + 1})

#endif
