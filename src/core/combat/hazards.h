/* Marked attacks that the arena makes, and what they do to the floor. An effect calls for one. It
 * is marked and lands as an enemy's attack does. Its embers or brush stay until the wave or the
 * boss fight is over, and what it raises stays as any summon does. */
#ifndef WAVEKEEP_CORE_HAZARDS_H
#define WAVEKEEP_CORE_HAZARDS_H

#include "core/state/world.h"

/* `there` is where the deed happened, and `amount` the effect's. */
void hazards_mark(World *w, const Seat *seat, int32_t hazard, Pos there, int32_t amount);

/* Call when one has landed. */
void hazards_leave(World *w, const Warning *warning);

/* Whether a warning that covers this cell will set it alight. */
bool hazards_leave_embers(const World *w, const Warning *warning, Pos cell);

/* Call when a wave or a boss fight begins. */
void hazards_begin(World *w);

/* Calls off those that are marked, and puts the floor back as the map has it. */
void hazards_end(World *w);

#endif
