/* Weapons fire by themselves whenever they are ready and have something to hit. A weapon's aim is
 * how it chooses where; this is also the one place that says what it will cover. */
#ifndef WAVEKEEP_CORE_AIMS_H
#define WAVEKEEP_CORE_AIMS_H

#include "core/state/world.h"

typedef enum {
    AIM_SWINGS = 1 << 0, /* it covers its form, from the player */
    AIM_COUNTS = 1 << 1, /* it hits so many single enemies, and extra shots add to them */
    AIM_LAYS = 1 << 2,   /* it leaves a trap on the ground */
    AIM_SEEKS = 1 << 3,  /* it finds whatever is in reach, whichever way the player faces */
    AIM_NEEDS_MOVE = 1 << 4,
    AIM_WAITS = 1 << 5, /* its trap does nothing until an enemy is on it */
} AimFlag;

bool aim_has(Aim aim, AimFlag flag);

/* Each of a seat's weapons that is ready. */
void aims_fire_weapons(World *w, Seat *seat);

/* One attack of any weapon, whether or not the seat carries it. It is made from a cell of the map,
 * or with NULL by the seat. */
void aims_fire_once(World *w, Seat *seat, int32_t weapon, int32_t level, const Pos *from);

void aims_spring_traps(World *w);

/* How many enemies one attack is aimed at. */
int32_t aims_shots(const Seat *seat, const Attack *attack);

/* Where, and on which turns, a carried weapon can hit from the seat's own cell. */
typedef struct {
    int32_t nearest, farthest; /* both 0 if it only leaves traps */
    bool standing, moving;
    bool sure; /* it is ready, and will hit an enemy beside the seat whatever the seat does */
} Cover;
Cover aims_cover(const World *w, const Seat *seat, int32_t slot);

/* Whether some attack of a carried weapon would cover a cell, walls aside. */
bool aims_could_cover(const World *w, const Seat *seat, int32_t slot, Pos cell);

/* One typical attack of a player at 0,0 who faces east, with its target at most `room` away. */
Zone aims_example(const Attack *attack, int32_t reach, int32_t room);

#endif
