/* The weapons that a seat carries: taking, raising and evolving them. */
#ifndef WAVEKEEP_CORE_ARSENAL_H
#define WAVEKEEP_CORE_ARSENAL_H

#include "core/state/world.h"

/* The slot, from 0, that holds this weapon or what it evolved into; or NONE. */
int32_t arsenal_slot(const World *w, const Seat *seat, int32_t weapon);

/* Whether taking this weapon means giving up another. */
bool arsenal_must_replace(const World *w, const Seat *seat, int32_t weapon);

/* Whether the seat holds this weapon below the top level. */
bool arsenal_can_raise(const World *w, const Seat *seat, int32_t weapon);

/* Raises a held weapon, or adds a new one; with full slots, in place of slot `replace`. */
void arsenal_take(World *w, Seat *seat, int32_t weapon, int32_t replace);

/* Evolves each top-level weapon whose boon the seat has. */
void arsenal_evolve(World *w, Seat *seat);

/* What a weapon can evolve into, or NONE. Of several, it is the one that the weapon prefers. */
static inline int32_t arsenal_evolution(const Content *content, int32_t weapon) {
    return content_weapon(content, weapon)->linked.evolution;
}

/* Runs the next statement with an int32_t named `next` for each evolution of a weapon. */
#define FOR_EVOLUTIONS(next, content, weapon)                                                      \
    for (int32_t next = arsenal_evolution(content, weapon); (next) != NONE;                        \
         (next) = content_weapon(content, next)->linked.alternative)

/* The evolution of a weapon whose boon the seat holds, or NONE. */
int32_t arsenal_evolution_in_reach(const World *w, const Seat *seat, int32_t weapon);

#endif
