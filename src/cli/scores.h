/* `wavekeep scores`: a scoreboard's tables, as text or as one line of JSON. */
#ifndef WAVEKEEP_CLI_SCORES_H
#define WAVEKEEP_CLI_SCORES_H

#include <stdbool.h>

/* `profile` is whose rows to mark. Returns the exit status. */
int scores_run(const char *path, const char *profile, bool json);

#endif
