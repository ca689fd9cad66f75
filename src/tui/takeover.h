/* A profile that another copy of the game holds, as one does whose SSH link has died. */
#ifndef WAVEKEEP_TUI_TAKEOVER_H
#define WAVEKEEP_TUI_TAKEOVER_H

#include "core/state/content.h"
#include "text/text.h"

/* Asks the player, and on a yes stops the other copy. On a no, `failure` is left as it was. */
bool takeover_offer(const Content *content, const char *profile, Failure *failure);

#endif
