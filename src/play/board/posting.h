/* Puts a profile's finished runs on a scoreboard. A run that is due has an empty file in the
 * profile's `unposted` folder until it has been dealt with, so neither a crash nor a board that
 * cannot be written to loses it. Its entry is made from its replay, and judged like any other. */
#ifndef WAVEKEEP_PLAY_POSTING_H
#define WAVEKEEP_PLAY_POSTING_H

#include "play/account.h"

enum { MOST_PLAYER_ENTRIES = 100 };

bool posting_mark_due(const Account *account, uint64_t run, Failure *failure);

/* Says in `news` what became of the last. False if the board cannot be written to. */
bool posting_send(const Account *account, const char *board_path, Text *news, Failure *failure);

#endif
