/* A reply as one JSON object. Its keys are a contract: add to them, but rename none. */
#ifndef WAVEKEEP_CLI_REPLY_JSON_H
#define WAVEKEEP_CLI_REPLY_JSON_H

#include "play/interpret.h"

/* Begins a line and writes the reply, with the answers to the `observed` queries. The caller may
 * add keys before it calls stream_line_end(). */
void reply_json(const Session *session, const Reply *reply, WordSet observed);

#endif
