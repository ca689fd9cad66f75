/* Harm that nobody aims: embers, vents, and enemies that are on fire. */
#ifndef WAVEKEEP_CORE_GROUND_H
#define WAVEKEEP_CORE_GROUND_H

#include "core/state/world.h"

void ground_burn_enemies(World *w);

/* Burns players who stand on embers, and warns of vents that are about to erupt. */
void ground_act(World *w);

#endif
