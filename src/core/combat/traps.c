/* Flames, mines, turrets and pets: weapons that leave something on the ground, which acts each turn
 * until its time is up. Enemies can neither harm these nor are stopped by them. */
#include "core/combat/aim_parts.h"

enum { PET_STEPS = 2, PET_LOST_AT = 12 }; /* a pet that is left so far behind comes straight back */

static bool is_own(const Wielded *held, const Trap *trap) {
    return trap->weapon == held->weapon && trap->owner == seat_index(held->w, held->seat);
}

static bool is_free_for(const Wielded *held, Pos cell) {
    const Game *game = &held->w->game;
    for (const Trap *trap = game->traps; trap < game->traps + game->trap_count; trap++)
        if (pos_equal(trap->pos, cell) && trap->weapon == held->weapon)
            return false;
    return terrain_walkable(&game->terrain, cell);
}

static bool lay_at(const Wielded *held, Pos cell) {
    Game *game = &held->w->game;
    if (game->trap_count >= world_rules(held->w)->limits.traps || !is_free_for(held, cell))
        return false;
    game->traps[game->trap_count++] = (Trap){cell, held->weapon, held->level,
                                             seat_index(held->w, held->seat), held->attack->lasts};
    return true;
}

bool lay_trail(const Wielded *held) {
    if (held->thrown)
        return lay_at(held, held->from);
    const Ray path = ray_through(held->behind, held->from);
    bool laid = false;
    for (int32_t i = 0; i < pos_distance(held->behind, held->from); i++)
        laid |= lay_at(held, ray_cell(path, i));
    return laid;
}

bool lay_behind(const Wielded *held) {
    return held->w->game.enemy_count > 0 && lay_at(held, held->behind);
}

bool call_pet(const Wielded *held) {
    const Game *game = &held->w->game;
    int32_t pets = 0;
    for (const Trap *trap = game->traps; trap < game->traps + game->trap_count; trap++)
        pets += is_own(held, trap);
    for (Dir dir = DIR_N; pets < held->attack->count && dir < DIR_COUNT; dir++)
        if (lay_at(held, pos_step(held->from, dir_turned(dir_opposite(held->seat->facing), dir))))
            return true;
    return false;
}

static Enemy *underfoot(const Wielded *held, const Trap *trap) {
    const int32_t index = world_enemy_at(held->w, trap->pos);
    return index == NONE ? NULL : &held->w->game.enemies[index];
}

static void hit(const Wielded *held, const Trap *trap, Enemy *victim) {
    const Blow blow = wielded_blow(held, trap->pos);
    wielded_hit_one(held, victim, zone_line(trap->pos, victim->pos), &blow);
}

bool spring_flame(const Wielded *held, Trap *trap) {
    hit(held, trap, underfoot(held, trap));
    return false;
}

bool spring_mine(const Wielded *held, Trap *trap) {
    const Blow blow = wielded_blow(held, trap->pos);
    const Zone burst = {held->attack->form, trap->pos, trap->pos, 0, held->attack->radius};
    wielded_hit_all(held, &burst, &blow);
    return true;
}

bool spring_turret(const Wielded *held, Trap *trap) {
    World *w = held->w;
    Enemy *victim = underfoot(held, trap);
    if (!victim)
        victim = crowd_nearest(w, trap->pos, held->figures.reach, NULL,
                               world_rules(w)->weapons.turrets_see);
    if (victim && enemy_in_sight(w, victim, trap->pos, 0))
        hit(held, trap, victim);
    return false;
}

static void move_pet(const Wielded *held, Trap *pet, Pos to) {
    const Item weapon = {KIND_WEAPON, held->weapon};
    if (world_reports(held->w, EVENT_MOVE))
        emit_move(held->w, &EVENT_OF_SEAT(held->w, EVENT_MOVE, held->seat, weapon, 0), pet->pos,
                  to);
    pet->pos = to;
}

static void step_pet(const Wielded *held, Trap *pet, Pos goal) {
    static const int32_t turns[] = {0, 1, -1, 2, -2};
    for (int32_t i = 0; i < COUNT_OF(turns); i++) {
        const Pos cell = pos_step(pet->pos, dir_turned(dir_toward(pet->pos, goal), turns[i]));
        if (world_cell_free(held->w, cell) && is_free_for(held, cell)) {
            move_pet(held, pet, cell);
            return;
        }
    }
}

/* It goes for the enemy nearest its owner within the weapon's radius, or else follows them. */
bool spring_pet(const Wielded *held, Trap *trap) {
    World *w = held->w;
    const Pos owner = held->seat->pos;
    const Enemy *quarry = crowd_nearest(w, owner, held->attack->radius, NULL, true);
    if (!pos_within(trap->pos, owner, max32(PET_LOST_AT, held->attack->radius)))
        move_pet(held, trap, held->seat->came_from);
    for (int32_t i = 0; i < PET_STEPS; i++) {
        const Pos goal = quarry ? enemy_nearest_cell(quarry, trap->pos) : owner;
        if (!pos_within(trap->pos, goal, quarry ? held->figures.reach : 1))
            step_pet(held, trap, goal);
    }
    Enemy *victim = crowd_nearest(w, trap->pos, held->figures.reach, NULL, true);
    if (victim)
        hit(held, trap, victim);
    return false;
}
