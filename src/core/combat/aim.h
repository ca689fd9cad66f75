/* How each kind of weapon chooses where to strike. */
#ifndef WAVEKEEP_CORE_AIM_H
#define WAVEKEEP_CORE_AIM_H

#include "core/state/world.h"

/* One attack. False, with nothing changed, when there is nothing to hit. */
bool aim_and_fire(World *w, Seat *seat, const Weapon *weapon);

/* The cells that a weapon swung from `from` covers when it points along `dir`. */
Zone aim_swing_zone(const Seat *seat, const WeaponDef *def, Pos from, Dir dir);

/* Whether some aim of this weapon would cover a cell, walls aside. */
bool aim_could_cover(const Seat *seat, const WeaponDef *def, Pos cell);

#endif
