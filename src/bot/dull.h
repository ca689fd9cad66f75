/* The strategies that must lose. Each is as careful as its one idea allows. */
#ifndef WAVEKEEP_BOT_DULL_H
#define WAVEKEEP_BOT_DULL_H

#include "bot/tactics.h"

/* Never moves. */
Tactic dull_idle(const World *w, const Seat *seat);

/* Makes for the nearest corner and keeps to its four cells, dodging among them. */
Tactic dull_corner(const World *w, const Seat *seat);

/* Runs clockwise round the middle of the map, by the best step or dash that goes that way. */
Tactic dull_circle(const World *w, const Seat *seat);

#endif
