/* Who is near a cell. Unless the list of enemies is short, the board's rows of bits are searched
 * instead, so the cost follows the size of the area and not that of the horde. Either way, enemies
 * come in the order of the list. */
#ifndef WAVEKEEP_CORE_CROWD_H
#define WAVEKEEP_CORE_CROWD_H

#include "core/field/enemies.h"

typedef struct {
    int32_t count;
    Enemy *members[MAX_ENEMIES]; /* filled as far as is needed, and never zeroed */
} Crowd;

/* A bit for each place in the list of enemies. */
typedef struct {
    uint64_t words[(MAX_ENEMIES + 63) / 64];
} EnemySet;

static inline void enemy_set_add(EnemySet *set, ptrdiff_t index) {
    set->words[(size_t)index / 64] |= (uint64_t)1 << (size_t)index % 64;
}

static inline bool enemy_set_has(const EnemySet *set, ptrdiff_t index) {
    return set->words[(size_t)index / 64] >> (size_t)index % 64 & 1U;
}

/* The living enemies with a cell within `radius` of the centre. */
void crowd_around(Crowd *crowd, World *w, Pos centre, int32_t radius);

/* Those of which a zone covers some cell. */
void crowd_in_zone(Crowd *crowd, World *w, const Zone *zone);

/* How many cells within `radius` have an enemy on them. */
int32_t crowd_size(const World *w, Pos centre, int32_t radius);

/* The nearest enemy within `radius` of a cell of the map, or NULL. It passes over the walls of
 * bases, those in `skip`, which may be NULL, and with `in_sight` those that cannot be seen from
 * there. */
Enemy *crowd_nearest(World *w, Pos to, int32_t radius, const EnemySet *skip, bool in_sight);

#endif
