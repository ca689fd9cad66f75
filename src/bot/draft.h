/* Which of its offers a seat takes, one command at a time. */
#ifndef WAVEKEEP_BOT_DRAFT_H
#define WAVEKEEP_BOT_DRAFT_H

#include "bot/bot.h"

/* False when there is nothing more that it wants. */
bool draft_choose(Bot bot, const World *w, const Seat *seat, Command *choice);

#endif
