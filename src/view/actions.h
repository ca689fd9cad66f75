/* Every command that plays a run, numbered, for agents that choose by number. The numbers depend on
 * the content alone. */
#ifndef WAVEKEEP_VIEW_ACTIONS_H
#define WAVEKEEP_VIEW_ACTIONS_H

#include "core/command.h"

int32_t actions_count(const Content *content);

/* The action with this number, for the first seat. */
Command actions_get(const Content *content, int32_t number);

/* Writes actions_count() characters: '1' for each action that the seat could take now, and '0' for
 * the rest. `content` gives the numbers, and may be newer than the run's own. */
void actions_mask(char *mask, const Content *content, const World *w, int32_t seat);

#endif
