/* `host` and `join` with piped input: a script for one seat of a game that does not wait for it.
 * A line is read only when the last has been answered. */
#ifndef WAVEKEEP_CLI_COOP_SCRIPT_H
#define WAVEKEEP_CLI_COOP_SCRIPT_H

#include "cli/script.h"
#include "net/plan.h"

/* Returns the exit status. */
int coop_script_run(Session *session, const CoopPlan *plan, const ScriptStyle *style);

#endif
