/* Makes a system call fail for real, as it does on some network file systems. */
#ifndef WAVEKEEP_TESTS_FAULTS_H
#define WAVEKEEP_TESTS_FAULTS_H

#include "support/program.h"

/* Runs a shell command with only its three standard descriptors open, in which `call` fails with
 * `error` on descriptors from `first` on. */
Finished faults_run(long call, int first, int error, const char *command);

#endif
