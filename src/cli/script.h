/* Playing by commands: a line in, a reply out. */
#ifndef WAVEKEEP_CLI_SCRIPT_H
#define WAVEKEEP_CLI_SCRIPT_H

#include "play/interpret.h"
#include "view/words/report.h"

typedef struct {
    bool json, strict;
    WordSet observed; /* the queries that are answered with every reply */
} ScriptStyle;

/* Says what the run is, if it is a daily. */
void script_print_daily(const Session *session);

void script_print_reply(const Session *session, const Reply *reply, const ScriptStyle *style);

void script_print_report(const Session *session, Report *report, int32_t seat);

/* Replies are sent in batches, but always before waiting for more, and after what they report is
 * safe. False when nobody is reading any more. */
bool script_deliver(Session *session);

/* Until they are released, SIGHUP, SIGINT and SIGTERM stop the session, bring `input` to its end
 * and discard the output. */
void script_catch_signals(Session *session, int input);
void script_release_signals(void);

/* Says which line --strict stopped at, and returns the exit status. */
int script_stop_strictly(const char *name, int64_t line, const Reply *reply);

/* Plays the session's run from an open file until it ends or says `quit`. `name` is for messages.
 * Returns the exit status. */
int script_run(Session *session, int descriptor, const char *name, const ScriptStyle *style);

#endif
