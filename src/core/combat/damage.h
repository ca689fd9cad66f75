/* What happens to an enemy that a player hits, down to who is paid for it. */
#ifndef WAVEKEEP_CORE_DAMAGE_H
#define WAVEKEEP_CORE_DAMAGE_H

#include "core/state/world.h"

typedef struct {
    Item source;
    Tags tags;
    int32_t damage;
    int32_t far_bonus, drain;
    Riders riders;
    Pos from; /* pushes go away from here */
    bool ranged;
    bool overhead; /* needs no line of sight, and clears the walls of a base */
} Blow;

#define NO_RIDERS ((Riders){.status = NONE})

/* One blow on one enemy, with every bonus, defence and rider. */
void damage_strike(World *w, Seat *seat, Enemy *enemy, const Blow *blow);

/* Strikes each enemy in a zone that can be seen from blow->from. */
void damage_zone(World *w, Seat *seat, const Zone *zone, const Blow *blow);

/* Takes health with no bonus, parry or guard. An untouchable enemy still loses none. */
void damage_deal(World *w, Seat *seat, Enemy *enemy, int32_t amount, Item source, Tags tags);

bool damage_would_kill(const World *w, const Enemy *enemy, int32_t amount);

/* Kills ordinary enemies, and takes `percent` of their full health from elites and bosses. */
void damage_nuke(World *w, Seat *seat, Item source, int32_t percent);

#endif
