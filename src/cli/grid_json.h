/* An observation for learning agents, whose keys and sizes are the same in every reply. */
#ifndef WAVEKEEP_CLI_GRID_JSON_H
#define WAVEKEEP_CLI_GRID_JSON_H

#include "core/state/world.h"

/* The mask is over the actions of `content`. */
void grid_json(const Content *content, const World *w, const Seat *seat);

#endif
