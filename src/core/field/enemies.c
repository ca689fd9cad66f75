#include "core/field/enemies.h"

#include "core/field/warnings.h"
#include "core/state/trigger.h"

enum { SPAWN_NUDGE = 2 }; /* how far a spawn may shift to find room */

bool enemy_body_in_zone(const Enemy *enemy, const Zone *zone) {
    const Box body = enemy_body(enemy);
    FOR_CELLS(cell, body)
        if (zone_covers(zone, cell))
            return true;
    return false;
}

static void take_kit(const World *w, Enemy *enemy) {
    const EnemyDef *def = enemy_def(w, enemy);
    const EnemyKit extra = enemy->elite == NONE
                               ? (EnemyKit){0, 0}
                               : content_elite(w->content, enemy->elite)->linked.kit;
    enemy->boss = def->boss;
    enemy->gait = def->gait;
    enemy->tricks = def->linked.kit.tricks | extra.tricks;
    enemy->traits = def->linked.kit.traits | extra.traits;
    if (enemy->damage == 0)
        enemy->traits &= ~(uint32_t)TRAIT_STRIKES;
}

void enemy_derive(const World *w, Enemy *enemy) {
    take_kit(w, enemy);
    enemy->statuses = 0;
    for (int32_t status = 0; status < MAX_STATUSES; status++)
        enemy->statuses |= (Statuses)(enemy->status_left[status] > 0) << status;
}

static inline void stamp_cell(World *w, const Enemy *enemy, Pos cell, bool there) {
    cells_put(&w->game.board.occupied, cell, there);
    cells_put(&w->game.board.wounded, cell, there && enemy->hp < enemy->max_hp);
    if (there)
        w->game.board.enemy_at[cell.y][cell.x] = (EnemyIndex)(enemy - w->game.enemies);
}

static void stamp_body(World *w, const Enemy *enemy, bool there) {
    const Box body = enemy_body(enemy);
    FOR_CELLS(cell, body)
        stamp_cell(w, enemy, cell, there);
}

static inline void stamp(World *w, const Enemy *enemy, bool there) {
    if (enemy->boss)
        stamp_body(w, enemy, there);
    else
        stamp_cell(w, enemy, enemy->pos, there);
}

static void count_living(World *w, const Enemy *enemy, int32_t change) {
    w->game.derived.living += enemy_is_wall(enemy) ? 0 : change;
    w->game.derived.bosses += enemy->boss ? change : 0;
    w->game.derived.fodder += enemy_is_fodder(enemy) ? change : 0;
}

static bool is_summon(const Enemy *enemy) { return enemy->summoned && !enemy_is_wall(enemy); }

void enemy_enter(World *w, const Enemy *enemy) {
    stamp(w, enemy, true);
    count_living(w, enemy, 1);
    w->game.derived.summons += is_summon(enemy);
}

static void scale_to_run(const World *w, Enemy *enemy) {
    const EnemyDef *def = enemy_def(w, enemy);
    enemy->damage = scaled(enemies_scaled_damage(w, def->damage),
                           enemy->elite == NONE ? UNIT : world_rules(w)->elites.damage);
    enemy->speed = scaled(def->speed, world_scaling(w)->speed);
    take_kit(w, enemy);
}

static int32_t full_health(const World *w, Spawn spawn) {
    const EnemyDef *def = content_enemy(w->content, spawn.def);
    if (def->fodder)
        return def->hp;
    const int32_t ratio = def->boss ? world_scaling(w)->boss_health : world_scaling(w)->health;
    return max32(
        1,
        scaled(def->hp, scaled(ratio, spawn.elite == NONE ? UNIT : world_rules(w)->elites.health)));
}

Enemy *enemy_spawn(World *w, Spawn spawn, Pos near) {
    Game *game = &w->game;
    const int32_t size = enemy_def_size(content_enemy(w->content, spawn.def));
    if (!enemies_have_room(w) || game->last_uid == LARGEST ||
        !world_find_room(w, &near, size, SPAWN_NUDGE))
        return NULL;
    const int32_t prey = world_nearest_seat(w, near);
    const int32_t health = full_health(w, spawn);
    Enemy *enemy = &game->enemies[game->enemy_count++];
    *enemy = (Enemy){.uid = ++game->last_uid,
                     .def = spawn.def,
                     .elite = spawn.elite,
                     .summoned = spawn.summoned,
                     .busy = spawn.busy,
                     .hp = health,
                     .max_hp = health,
                     .pos = near,
                     .goal = prey == NONE ? near : game->seats[prey].pos};
    scale_to_run(w, enemy);
    enemy_enter(w, enemy);
    Trigger arrival = TRIGGER_OF_ENEMY(&game->seats[max32(0, prey)], DEED_ARRIVE, enemy, 1);
    arrival.event = emit_for_enemy(w, EVENT_SPAWN, enemy, 0);
    trigger_report(w, &arrival);
    return enemy;
}

void enemy_become(World *w, Enemy *enemy, int32_t def) {
    enemy_interrupt(w, enemy);
    enemy->def = def;
    enemy->next_trick = 0;
    scale_to_run(w, enemy);
}

bool enemy_body_fits(const World *w, const Enemy *enemy, Pos at) {
    const Box body = {at, {at.x + BOSS_SIZE - 1, at.y + BOSS_SIZE - 1}};
    FOR_CELLS(cell, body)
        if (!world_cell_free(w, cell) && world_enemy_at(w, cell) != enemy - w->game.enemies)
            return false;
    return true;
}

void enemy_move_body(World *w, Enemy *enemy, Pos to) {
    stamp(w, enemy, false);
    enemy->pos = to;
    stamp(w, enemy, true);
}

void enemy_wound(World *w, Enemy *enemy, int32_t amount) {
    const bool whole = enemy->hp == enemy->max_hp;
    enemy->hp -= amount;
    if (whole)
        stamp(w, enemy, true);
}

void enemy_heal(World *w, Enemy *enemy, int32_t amount) {
    enemy->hp = min32(enemy->max_hp, enemy->hp + amount);
    stamp(w, enemy, true);
}

void enemy_interrupt(World *w, Enemy *enemy) {
    if (enemy->busy && warnings_call_off(w, enemy->uid))
        enemy->busy = 0;
}

void enemy_remove(World *w, Enemy *enemy) {
    enemy->hp = 0;
    stamp(w, enemy, false);
    count_living(w, enemy, -1);
    if (enemy->busy)
        warnings_call_off(w, enemy->uid);
    w->game.derived.unburied++;
    w->game.derived.unsettled = true;
}

void enemies_bury(World *w) {
    Game *game = &w->game;
    for (Enemy *enemy = game->enemies + game->enemy_count; game->derived.unburied > 0;) {
        if ((--enemy)->hp > 0)
            continue;
        game->derived.unburied--;
        game->derived.summons -= is_summon(enemy);
        if (enemy == &game->enemies[--game->enemy_count])
            continue;
        *enemy = game->enemies[game->enemy_count];
        stamp(w, enemy, true);
    }
}

void enemies_clear_board(World *w) {
    Game *game = &w->game;
    game->board.occupied = game->board.wounded = (Cells){{0}};
    game->derived.living = game->derived.bosses = game->derived.fodder = 0;
    game->derived.summons = game->derived.unburied = 0;
}

void enemies_clear(World *w) {
    Game *game = &w->game;
    game->enemy_count = game->arrival_count = game->warning_count = game->trap_count = 0;
    enemies_clear_board(w);
}

int32_t enemies_find(const World *w, int32_t uid) {
    for (int32_t i = 0; i < w->game.enemy_count; i++)
        if (w->game.enemies[i].uid == uid && w->game.enemies[i].hp > 0)
            return i;
    return NONE;
}

const Enemy *enemies_boss(const World *w) {
    for (int32_t i = 0; w->game.derived.bosses > 0 && i < w->game.enemy_count; i++)
        if (w->game.enemies[i].hp > 0 && w->game.enemies[i].boss)
            return &w->game.enemies[i];
    return NULL;
}
