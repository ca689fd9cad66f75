/* `wavekeep replay FILE`, with --verify, --summary or --json. */
#ifndef WAVEKEEP_CLI_REPLAY_H
#define WAVEKEEP_CLI_REPLAY_H

#include "core/state/content.h"

/* Prints the verdict, or the summary of a sound replay, and returns the exit status. */
int replay_report(const Content *content, const char *mod, const char *path, bool json,
                  bool summary);

#endif
