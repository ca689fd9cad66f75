#include "core/combat/traps.h"

#include "core/combat/weapons.h"
#include "core/horde/enemies.h"

static bool lay_at(World *w, const Seat *seat, const Weapon *weapon, Pos cell) {
    Game *game = &w->game;
    if (game->trap_count == MAX_TRAPS || !terrain_walkable(&game->terrain, cell))
        return false;
    for (int32_t i = 0; i < game->trap_count; i++)
        if (pos_equal(game->traps[i].pos, cell) && game->traps[i].weapon == weapon->def)
            return false;
    game->traps[game->trap_count++] = (Trap){cell, weapon->def, weapon->level, seat_index(w, seat),
                                             content_weapon(w->content, weapon->def)->lasts};
    return true;
}

bool traps_lay(World *w, const Seat *seat, const Weapon *weapon) {
    if (content_weapon(w->content, weapon->def)->aim != AIM_TRAIL)
        return w->game.enemy_count > 0 && lay_at(w, seat, weapon, seat->came_from);
    const Ray path = ray_through(seat->came_from, seat->pos);
    bool laid = false;
    for (int32_t i = 0; i < pos_distance(seat->came_from, seat->pos); i++)
        laid |= lay_at(w, seat, weapon, ray_cell(path, i));
    return laid;
}

/* True when the trap is used up. */
static bool spring(World *w, const Trap *trap) {
    const WeaponDef *def = content_weapon(w->content, trap->weapon);
    Seat *seat = &w->game.seats[trap->owner];
    const int32_t underfoot = world_enemy_at(w, trap->pos);
    Enemy *victim = underfoot == NONE ? NULL : &w->game.enemies[underfoot];
    if (!victim && def->aim == AIM_TURRET)
        victim = enemies_nearest(w, trap->pos, weapon_reach(seat, def), NULL);
    if (!victim || !enemy_in_sight(w, victim, trap->pos, 0))
        return false;
    Blow blow = weapon_blow(w, seat, &(Weapon){trap->weapon, trap->level, 0});
    blow.from = trap->pos;
    if (def->aim == AIM_MINE) {
        const Zone burst = {def->form, trap->pos, trap->pos, 0, def->radius};
        emit_strike(w, (Strike){burst, def->entry.hue, false});
        damage_zone(w, seat, &burst, &blow);
        return true;
    }
    emit_strike(w, (Strike){zone_line(trap->pos, victim->pos), def->entry.hue, false});
    damage_strike(w, seat, victim, &blow);
    return false;
}

void traps_act(World *w) {
    Game *game = &w->game;
    int32_t kept = 0;
    for (int32_t i = 0; i < game->trap_count; i++) {
        Trap trap = game->traps[i];
        if (!spring(w, &trap) && !count_down(&trap.turns))
            game->traps[kept++] = trap;
    }
    game->trap_count = kept;
}
