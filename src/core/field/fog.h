/* What the player has seen of a maze, and sees now. */
#ifndef WAVEKEEP_CORE_FOG_H
#define WAVEKEEP_CORE_FOG_H

#include "core/state/world.h"

/* Copies what can be seen from a cell into `known`. */
void fog_reveal(const Terrain *terrain, Terrain *known, Pos from, int32_t sight, int32_t overlook);

/* Adds what the player can see to what is known. */
void fog_look(World *w);

/* Whether a cell is in the player's sight now. */
bool fog_sees(const World *w, Pos cell);

/* Whether something moving there is seen, or near enough for its footsteps to be heard. */
bool fog_notices(const World *w, Pos cell);

#endif
