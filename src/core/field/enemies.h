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
static inline bool enemy_is_wall(const Enemy *enemy) { return enemy->traits & TRAIT_WALL; }
static inline bool enemy_is_fixed(const Enemy *enemy) { return enemy->traits & TRAIT_FIXED; }
static inline bool enemy_is_fodder(const Enemy *enemy) { return enemy->traits & TRAIT_FODDER; }
static inline bool enemy_is_steadfast(const Enemy *enemy) {
    return enemy->traits & TRAIT_STEADFAST;
}
static inline bool enemy_hunts(const Enemy *enemy) { return enemy->traits & TRAIT_HUNTER; }
static inline bool enemy_is_immortal(const Enemy *enemy) { return enemy->traits & TRAIT_IMMORTAL; }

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

/* Each function with `body` in its name is the slower half of the inline one that follows it, for a
 * boss, which stands on several cells. */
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
    return number < def->trick_count ? enemy_def_trick(def, number)
                                     : &content_elite(w->content, enemy->elite)->trick;
}

static inline const Trick *enemy_trick(const World *w, const Enemy *enemy, TrickKind kind) {
    if (!word_in(enemy->tricks, kind))
        return NULL;
    int32_t number = 0;
    while (enemy_trick_at(w, enemy, number)->kind != kind)
        number++;
    return enemy_trick_at(w, enemy, number);
}

/* Fills in the fields that follow from its kind, its elite trick and its statuses. */
void enemy_derive(const World *w, Enemy *enemy);

/* Damage as it has grown by this point of the run. */
static inline int32_t enemies_scaled_damage(const World *w, int32_t damage) {
    return damage > 0 ? max32(1, scaled(damage, world_scaling(w)->damage)) : 0;
}

static inline bool enemies_have_room(const World *w) {
    return w->game.enemy_count < world_rules(w)->limits.enemies;
}

/* What is to be spawned. */
typedef struct {
    int32_t def, elite;
    bool summoned;
    int32_t busy; /* turns before it first acts */
} Spawn;

/* A new enemy, scaled to the run, on or near a cell. NULL when there is no room. */
Enemy *enemy_spawn(World *w, Spawn spawn, Pos near);

/* Makes it another kind of the same size, with the health that it has. */
void enemy_become(World *w, Enemy *enemy, int32_t def);

bool enemy_body_fits(const World *w, const Enemy *enemy, Pos at);

/* Whether its whole body would fit there, counting the cells it stands on as free. */
static inline bool enemy_fits(const World *w, const Enemy *enemy, Pos at) {
    return enemy->boss ? enemy_body_fits(w, enemy, at) : world_cell_free(w, at);
}

/* Enters a living enemy on the board and in the counts of the living. */
void enemy_enter(World *w, const Enemy *enemy);

void enemy_move_body(World *w, Enemy *enemy, Pos to);

static inline void enemy_move(World *w, Enemy *enemy, Pos to) {
    const Pos from = enemy->pos;
    if (world_reports(w, EVENT_MOVE))
        emit_move(w, &EVENT_OF_ENEMY(EVENT_MOVE, enemy, 0), from, to);
    if (enemy->boss) {
        enemy_move_body(w, enemy, to);
        return;
    }
    cells_flip(&w->game.board.occupied, from);
    cells_flip(&w->game.board.occupied, to);
    w->game.board.enemy_at[to.y][to.x] = (EnemyIndex)(enemy - w->game.enemies);
    if (enemy->hp < enemy->max_hp) {
        cells_flip(&w->game.board.wounded, from);
        cells_flip(&w->game.board.wounded, to);
    }
    enemy->pos = to;
}

/* Takes less than all its health; or gives some back, up to its most. */
void enemy_wound(World *w, Enemy *enemy, int32_t amount);
void enemy_heal(World *w, Enemy *enemy, int32_t amount);

/* Breaks off the attack that it is winding up. */
void enemy_interrupt(World *w, Enemy *enemy);

/* Takes it off the field, with no reward to anyone. */
void enemy_remove(World *w, Enemy *enemy);

/* Drops the dead from the list, which moves others: every pointer and index goes stale. */
void enemies_bury(World *w);

/* Removes every enemy, arrival, warning and trap. */
void enemies_clear(World *w);

/* Empties the board and the counts, for enemy_enter() to fill. */
void enemies_clear_board(World *w);

/* The index of the living enemy with this uid, or NONE. */
int32_t enemies_find(const World *w, int32_t uid);

static inline int32_t enemies_alive(const World *w) { return w->game.derived.living; }

/* The first living boss, or NULL. */
const Enemy *enemies_boss(const World *w);

#endif
