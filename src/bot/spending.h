/* When a bot in the arena spends its gold, its ability and its time freeze. */
#ifndef WAVEKEEP_BOT_SPENDING_H
#define WAVEKEEP_BOT_SPENDING_H

#include "core/command.h"

/* Replaces `command` if something is better done first. `harm` is what the command would cost. */
void spending_instead(const World *w, const Seat *seat, int32_t harm, Command *command);

#endif
