/* `wavekeep replay FILE --verify`. */
#ifndef WAVEKEEP_CLI_REPLAY_H
#define WAVEKEEP_CLI_REPLAY_H

#include "core/state/content.h"

/* Prints the verdict, and returns the exit status. */
int replay_report(const Content *content, const char *mod, const char *path, bool json);

#endif
