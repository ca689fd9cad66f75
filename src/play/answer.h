/* A reply in plain sentences, for scripts and for the console. */
#ifndef WAVEKEEP_PLAY_ANSWER_H
#define WAVEKEEP_PLAY_ANSWER_H

#include "play/interpret.h"

enum { ANSWER_SIZE = 128 * 1024 };

/* What happened, and then how things stand. */
void answer_reply(Text *text, const Session *session, const Reply *reply);

/* Whether the events that a reply tells of include the banking of the run. */
bool answer_ends_run(const Session *session);

void answer_query(Text *text, const Session *session, Query query, int32_t seat);

#endif
