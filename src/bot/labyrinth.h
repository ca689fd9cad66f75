/* Finding the way out by the compass and what has been seen, and keeping clear of the hunter. */
#ifndef WAVEKEEP_BOT_LABYRINTH_H
#define WAVEKEEP_BOT_LABYRINTH_H

#include "core/command.h"

Command labyrinth_choose(const World *w);

#endif
