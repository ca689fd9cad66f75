/* The planner plays each promising tactic out for a few turns, in a copy of what it can see. */
#ifndef WAVEKEEP_BOT_PLANNER_H
#define WAVEKEEP_BOT_PLANNER_H

#include "bot/tactics.h"

Tactic planner_choose(const World *w, const Seat *seat);

#endif
