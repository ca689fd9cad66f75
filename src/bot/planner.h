/* The planner plays each promising option out for a few turns, in a copy of what it can see. */
#ifndef WAVEKEEP_BOT_PLANNER_H
#define WAVEKEEP_BOT_PLANNER_H

#include "bot/options.h"

Option planner_choose(const World *w, const Seat *seat);

#endif
