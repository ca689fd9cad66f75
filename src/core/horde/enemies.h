/* The pool of enemies and the grid of who stands where. A dead enemy keeps its place in the array,
 * with no health, until enemies_bury(), so pointers stay good for a whole step of the turn. */
#ifndef WAVEKEEP_CORE_ENEMIES_H
#define WAVEKEEP_CORE_ENEMIES_H

#include "core/state/world.h"

static inline const EnemyDef *enemy_def(const World *w, const Enemy *enemy) {
    return content_enemy(w->content, enemy->def);
}

_Static_assert(BOSS_SIZE == 2, "a boss's nearest cell is its first or the next, on each axis");

static inline int32_t enemy_def_size(const EnemyDef *def) { return def->boss ? BOSS_SIZE : 1; }

static inline int32_t enemy_size(const Enemy *enemy) { return enemy->boss ? BOSS_SIZE : 1; }

static inline Box enemy_body(const Enemy *enemy) {
    const int32_t extra = enemy_size(enemy) - 1;
    return (Box){enemy->pos, {enemy->pos.x + extra, enemy->pos.y + extra}};
}

/* A piece of a base: it is in the way and can be broken, but is not alive. */
static inline bool enemy_is_wall(const Enemy *enemy) { return enemy->gait == GAIT_WALL; }

static inline bool enemy_is_giant(const Enemy *enemy) {
    return enemy->elite != NONE || enemy->boss;
}

static inline int32_t enemy_reward(const World *w, const Enemy *enemy) {
    return enemy->elite == NONE ? UNIT : world_rules(w)->elites.reward;
}

static inline Pos enemy_nearest_cell(const Enemy *enemy, Pos to) {
    if (!enemy->boss)
        return enemy->pos;
    return (Pos){enemy->pos.x + (to.x > enemy->pos.x), enemy->pos.y + (to.y > enemy->pos.y)};
}

static inline int32_t enemy_distance(const Enemy *enemy, Pos to) {
    return pos_distance(enemy_nearest_cell(enemy, to), to);
}

static inline bool enemy_in_sight(const World *w, const Enemy *enemy, Pos from, int32_t overlook) {
    return terrain_in_sight(&w->game.terrain, from, enemy_nearest_cell(enemy, from), overlook);
}

bool enemy_body_in_zone(const Enemy *enemy, const Zone *zone);

static inline bool enemy_in_zone(const Enemy *enemy, const Zone *zone) {
    if (enemy->hp == 0)
        return false;
    return enemy->boss ? enemy_body_in_zone(enemy, zone) : zone_covers(zone, enemy->pos);
}

/* Its kind's tricks, then an elite's extra one. */
static inline int32_t enemy_trick_count(const World *w, const Enemy *enemy) {
    return enemy_def(w, enemy)->trick_count + (enemy->elite != NONE);
}

static inline const Trick *enemy_trick_at(const World *w, const Enemy *enemy, int32_t number) {
    const EnemyDef *def = enemy_def(w, enemy);
    return number < def->trick_count ? &def->tricks[number]
                                     : &content_elite(w->content, enemy->elite)->trick;
}

static inline const Trick *enemy_trick(const World *w, const Enemy *enemy, TrickKind kind) {
    if (!(enemy->tricks >> kind & 1U))
        return NULL;
    int32_t number = 0;
    while (enemy_trick_at(w, enemy, number)->kind != kind)
        number++;
    return enemy_trick_at(w, enemy, number);
}

/* Fills in the fields that follow from its kind and its elite trick. */
void enemy_derive(const World *w, Enemy *enemy);

/* Damage as it has grown by this point of the run. */
int32_t enemies_scaled_damage(const World *w, int32_t damage);

/* A new enemy, scaled to the run, on or near a cell. NULL when there is no room. */
Enemy *enemy_spawn(World *w, int32_t def, int32_t elite, Pos near);

bool enemy_body_fits(const World *w, const Enemy *enemy, Pos at);

/* Whether its whole body would fit there, counting the cells it stands on as free. */
static inline bool enemy_fits(const World *w, const Enemy *enemy, Pos at) {
    return enemy->boss ? enemy_body_fits(w, enemy, at) : world_cell_free(w, at);
}

/* Writes to the cells under it in the grid of who stands where. */
static inline void enemy_stamp(World *w, const Enemy *enemy, int32_t value) {
    const Pos at = enemy->pos;
    uint8_t(*const rows)[MAX_WIDTH] = &w->game.derived.enemy_at[at.y];
    if (enemy->boss)
        rows[0][at.x + 1] = rows[1][at.x] = rows[1][at.x + 1] = (uint8_t)value;
    rows[0][at.x] = (uint8_t)value;
}

static inline void enemy_occupy(World *w, const Enemy *enemy) {
    enemy_stamp(w, enemy, (int32_t)(enemy - w->game.enemies) + 1);
}

static inline void enemy_move(World *w, Enemy *enemy, Pos to) {
    enemy_stamp(w, enemy, 0);
    enemy->pos = to;
    enemy_occupy(w, enemy);
}

/* Takes it off the field, unpaid. */
void enemy_remove(World *w, Enemy *enemy);
void enemies_bury(World *w);

/* Removes every enemy, spawn mark, warning and trap. */
void enemies_clear(World *w);

/* The index of the living enemy with this uid, or NONE. */
int32_t enemies_find(const World *w, int32_t uid);

/* Lists, in order, the enemies within `radius` of a cell, and returns how many. It is a quick first
 * sieve: the dead are listed too, and so may be a boss one cell farther off. */
int32_t enemies_around(World *w, Pos centre, int32_t radius, Enemy *found[MAX_ENEMIES]);

/* The nearest living enemy within `radius`, passing over those marked in `skip` (may be NULL). */
Enemy *enemies_nearest(World *w, Pos to, int32_t radius, const bool *skip);

int32_t enemies_alive(const World *w);

/* The first living boss, or NULL. */
const Enemy *enemies_boss(const World *w);

#endif
