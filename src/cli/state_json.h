/* The state as scripts see it. These keys are a contract: add to them, but rename none. */
#ifndef WAVEKEEP_CLI_STATE_JSON_H
#define WAVEKEEP_CLI_STATE_JSON_H

#include "core/state/world.h"

#include <jansson.h>

/* Holds only what the players know. */
json_t *state_json(const World *w);

/* Adds the choice of waves and the coming boss, where there are any. */
void state_json_put_ahead(json_t *json, const World *w);

#endif
