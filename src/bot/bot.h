/* Bots turn what a seat can see into its next command. They keep no state between commands and
 * draw from none of the run's random streams, so the same position gives the same choice. */
#ifndef WAVEKEEP_BOT_BOT_H
#define WAVEKEEP_BOT_BOT_H

#include "core/command.h"

/* The best bot's choice for a seat that the run is waiting for. It is always accepted. */
Command bot_best_command(const World *w, int32_t seat);

#endif
