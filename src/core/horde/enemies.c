#include "core/horde/enemies.h"

#include "core/combat/warnings.h"

#include <string.h>

enum { SPAWN_NUDGE = 2 }; /* how far a spawn may shift to find room */

bool enemy_body_in_zone(const Enemy *enemy, const Zone *zone) {
    const Box body = enemy_body(enemy);
    FOR_CELLS(cell, body)
        if (zone_covers(zone, cell))
            return true;
    return false;
}

void enemy_derive(const World *w, Enemy *enemy) {
    enemy->boss = enemy_def(w, enemy)->boss;
    enemy->gait = enemy_def(w, enemy)->gait;
    enemy->tricks = 0;
    for (int32_t i = 0; i < enemy_trick_count(w, enemy); i++)
        enemy->tricks |= 1U << enemy_trick_at(w, enemy, i)->kind;
}

int32_t enemies_scaled_damage(const World *w, int32_t damage) {
    const int32_t ratio =
        scaled(world_scaling(w, &world_rules(w)->scaling.damage), world_difficulty(w)->damage);
    return damage > 0 ? max32(1, scaled(damage, ratio)) : 0;
}

static void scale_to_run(const World *w, Enemy *enemy) {
    const Rules *rules = world_rules(w);
    const EnemyDef *def = enemy_def(w, enemy);
    const bool elite = enemy->elite != NONE;
    const Curve *curve = def->boss ? &rules->scaling.boss_health : &rules->scaling.health;
    const int32_t health = scaled(world_scaling(w, curve), world_difficulty(w)->health);
    enemy->max_hp = max32(1, scaled(def->hp, scaled(health, elite ? rules->elites.health : UNIT)));
    enemy->hp = enemy->max_hp;
    enemy->damage =
        scaled(enemies_scaled_damage(w, def->damage), elite ? rules->elites.damage : UNIT);
    enemy->speed = scaled(def->speed,
                          min32(world_scaling(w, &rules->scaling.speed), rules->scaling.top_speed));
}

Enemy *enemy_spawn(World *w, int32_t def, int32_t elite, Pos near) {
    Game *game = &w->game;
    const int32_t size = enemy_def_size(content_enemy(w->content, def));
    if (game->enemy_count == MAX_ENEMIES || game->last_uid == LARGEST ||
        !world_find_room(w, &near, size, SPAWN_NUDGE))
        return NULL;
    const int32_t prey = world_nearest_seat(w, near);
    Enemy *enemy = &game->enemies[game->enemy_count++];
    *enemy = (Enemy){.uid = ++game->last_uid,
                     .def = def,
                     .elite = elite,
                     .pos = near,
                     .goal = prey == NONE ? near : game->seats[prey].pos};
    enemy_derive(w, enemy);
    scale_to_run(w, enemy);
    enemy_occupy(w, enemy);
    emit_for_enemy(w, EVENT_SPAWN, enemy, 0);
    return enemy;
}

bool enemy_body_fits(const World *w, const Enemy *enemy, Pos at) {
    const Box body = {at, {at.x + BOSS_SIZE - 1, at.y + BOSS_SIZE - 1}};
    FOR_CELLS(cell, body)
        if (!world_cell_free(w, cell) && world_enemy_at(w, cell) != enemy - w->game.enemies)
            return false;
    return true;
}

void enemy_remove(World *w, Enemy *enemy) {
    enemy->hp = 0;
    enemy_stamp(w, enemy, 0);
    if (enemy->busy)
        warnings_call_off(w, enemy->uid);
    w->game.derived.unsettled = true;
}

void enemies_bury(World *w) {
    Game *game = &w->game;
    for (int32_t i = game->enemy_count - 1; i >= 0; i--) {
        if (game->enemies[i].hp > 0)
            continue;
        game->enemies[i] = game->enemies[--game->enemy_count];
        if (i < game->enemy_count)
            enemy_occupy(w, &game->enemies[i]);
    }
}

void enemies_clear(World *w) {
    Game *game = &w->game;
    game->enemy_count = game->mark_count = game->warning_count = game->trap_count = 0;
    memset(game->derived.enemy_at, 0, sizeof game->derived.enemy_at);
}

int32_t enemies_find(const World *w, int32_t uid) {
    for (int32_t i = 0; i < w->game.enemy_count; i++)
        if (w->game.enemies[i].uid == uid && w->game.enemies[i].hp > 0)
            return i;
    return NONE;
}

/* Who is near cannot be predicted, so the loop does not branch on it. */
int32_t enemies_around(World *w, Pos centre, int32_t radius, Enemy *found[MAX_ENEMIES]) {
    const Enemy *end = w->game.enemies + w->game.enemy_count;
    ptrdiff_t count = 0;
    for (Enemy *enemy = w->game.enemies; enemy < end; enemy++) {
        found[count] = enemy;
        count += pos_within(enemy->pos, centre, radius + enemy->boss);
    }
    return (int32_t)count;
}

Enemy *enemies_nearest(World *w, Pos to, int32_t radius, const bool *skip) {
    Enemy *near[MAX_ENEMIES];
    const int32_t count = enemies_around(w, to, radius, near);
    Enemy *nearest = NULL;
    for (int32_t i = 0; i < count; i++) {
        Enemy *enemy = near[i];
        const int32_t distance = enemy_distance(enemy, to);
        if (distance <= radius && enemy->hp > 0 && !(skip && skip[enemy - w->game.enemies]) &&
            !enemy_is_wall(enemy)) {
            nearest = enemy;
            radius = distance - 1;
        }
    }
    return nearest;
}

int32_t enemies_alive(const World *w) {
    int32_t count = 0;
    for (int32_t i = 0; i < w->game.enemy_count; i++)
        count += (w->game.enemies[i].hp > 0) & !enemy_is_wall(&w->game.enemies[i]);
    return count;
}

const Enemy *enemies_boss(const World *w) {
    for (int32_t i = 0; i < w->game.enemy_count; i++)
        if (w->game.enemies[i].hp > 0 && w->game.enemies[i].boss)
            return &w->game.enemies[i];
    return NULL;
}
