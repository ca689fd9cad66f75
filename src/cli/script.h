/* Playing by commands: a line in, a reply out. */
#ifndef WAVEKEEP_CLI_SCRIPT_H
#define WAVEKEEP_CLI_SCRIPT_H

#include "play/interpret.h"

typedef struct {
    bool json, observe, strict;
} ScriptStyle;

void script_print_reply(const Session *session, const Reply *reply, const ScriptStyle *style);

/* Plays the session's run from an open file until it ends or says `quit`. `name` is for messages.
 * Returns the exit status. */
int script_run(Session *session, int descriptor, const char *name, const ScriptStyle *style);

#endif
