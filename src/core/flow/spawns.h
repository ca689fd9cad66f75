/* Where and how fast enemies arrive. Each turn earns credit, and each pack is bought with it. */
#ifndef WAVEKEEP_CORE_SPAWNS_H
#define WAVEKEEP_CORE_SPAWNS_H

#include "core/state/world.h"

/* Places a wave's first packs, as close as the rules allow. */
void spawns_open_wave(World *w);

/* Turns the arrivals that are due into enemies, and places new ones. */
void spawns_tick(World *w);

/* A place for a body of `size`, from `nearest` to `farthest` cells from the players. */
bool spawns_find_place(World *w, int32_t size, int32_t nearest, int32_t farthest, Pos *place);

#endif
