/* The reward for a dodge. A marked attack that `opens` leaves its maker exposed if it was aimed at
 * a player and hits nobody. An enemy that enters a phase with such an attack is braced until it is
 * first exposed. No blow can kill it before it has entered that phase, so it cannot be beaten
 * without a dodge. "Exposed" and "braced" are statuses that the rules name, and their rows say what
 * they do. */
#ifndef WAVEKEEP_CORE_OPENINGS_H
#define WAVEKEEP_CORE_OPENINGS_H

#include "core/field/enemies.h"

/* Call when a marked attack, with all the shots of its volley, has hit nobody. */
void openings_expose(World *w, Enemy *enemy, int32_t turns);

/* Call when an enemy has changed phase. */
void openings_brace(World *w, Enemy *enemy);

/* The health that it keeps through any one hit: 0, unless it is to brace in a later phase. */
int32_t openings_floor(const World *w, const Enemy *enemy);

#endif
