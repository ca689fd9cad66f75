/* The state as scripts see it. These keys are a contract: add to them, but rename none. */
#ifndef WAVEKEEP_CLI_STATE_JSON_H
#define WAVEKEEP_CLI_STATE_JSON_H

#include "core/state/world.h"

/* Holds only what the players know. Damage and intents are as `viewer` would be told them. */
void state_json(const World *w, const Seat *viewer);

/* Adds the choice of waves and the coming boss, where there are any. */
void state_json_put_ahead(const World *w);

#endif
