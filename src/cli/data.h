/* --data and `wavekeep validate`: reading the folders, and telling their author what was found. */
#ifndef WAVEKEEP_CLI_DATA_H
#define WAVEKEEP_CLI_DATA_H

#include "cli/options.h"

/* Prints all that it finds on standard error. False if a folder has a fault, or under `validate` a
 * flaw. It may leave a `notice` in the options. */
bool data_read(Mods *mods, Options *options);

#endif
