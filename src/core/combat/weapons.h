/* Weapons fire by themselves whenever they are ready and have something to hit. */
#ifndef WAVEKEEP_CORE_WEAPONS_H
#define WAVEKEEP_CORE_WEAPONS_H

#include "core/combat/damage.h"

/* A weapon's figures in one seat's hands. */
int32_t weapon_damage(const World *w, const Seat *seat, const Weapon *weapon);
int32_t weapon_shots(const Seat *seat, const WeaponDef *def);

static inline int32_t weapon_reach(const Seat *seat, const WeaponDef *def) {
    return min32(MAX_REACH,
                 def->reach + seat_stat(seat, def->ranged ? STAT_RANGED_REACH : STAT_MELEE_REACH));
}

/* Thousandths of a turn from one attack to the next. */
int32_t weapon_period(const Seat *seat, const WeaponDef *def);

Blow weapon_blow(const World *w, const Seat *seat, const Weapon *weapon);

void weapons_fire(World *w, Seat *seat);

#endif
