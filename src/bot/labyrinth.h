/* Finding the way out by the compass and what has been seen, and keeping clear of the hunter. */
#ifndef WAVEKEEP_BOT_LABYRINTH_H
#define WAVEKEEP_BOT_LABYRINTH_H

#include "core/command.h"

Command labyrinth_choose(const World *w);

/* How well the seat does in a few made-up mazes of the next level. `draft` is a copy of the run,
 * made with run_copy_as_seen() during a pick of boons. */
double labyrinth_rehearse(const World *draft);

#endif
