/* When a bot in the arena spends its gold, its ability and its time freeze. */
#ifndef WAVEKEEP_BOT_SPENDING_H
#define WAVEKEEP_BOT_SPENDING_H

#include "core/command.h"

/* Replaces `command`, and returns true, if something is better done first. `harm` is what the
 * command would cost. With `keep_shield` a shield is bought ahead of any hit, and not only of a
 * grave one. */
bool spending_instead(const World *w, const Seat *seat, int32_t harm, bool keep_shield,
                      Command *command);

#endif
