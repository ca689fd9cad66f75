/* A reply as one JSON object. Its keys are a contract: add to them, but rename none. */
#ifndef WAVEKEEP_CLI_REPLY_JSON_H
#define WAVEKEEP_CLI_REPLY_JSON_H

#include "play/interpret.h"

json_t *reply_json(const Session *session, const Reply *reply, bool observe);

#endif
