/* A visit to the shop, one command at a time. */
#ifndef WAVEKEEP_BOT_DRAFT_H
#define WAVEKEEP_BOT_DRAFT_H

#include "bot/bot.h"

Command draft_choose(Bot bot, const World *w, const Seat *seat);

#endif
