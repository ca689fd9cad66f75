/* `wavekeep list` and `wavekeep validate`: the content, on standard output. */
#ifndef WAVEKEEP_CLI_LIST_H
#define WAVEKEEP_CLI_LIST_H

#include "core/state/content.h"

/* Returns the exit status. */
int list_run(const Content *content, const char *name, bool json);

/* One line: how many there are of each kind. */
void list_print_counts(const Content *content);

#endif
