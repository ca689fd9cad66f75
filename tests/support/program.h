/* Runs the real wavekeep. Arguments go through the shell, so quotes and redirections work. */
#ifndef WAVEKEEP_TESTS_PROGRAM_H
#define WAVEKEEP_TESTS_PROGRAM_H

#include "support/test.h"

#include <sys/types.h>

enum {
    SANITIZER_STATUS = 99, /* a child that exits with this always fails the test */
    SIGNAL_STATUS = 128,   /* plus the signal that ended a child */
};

typedef struct {
    int status;
    const char *out;
    const char *err;
} Finished;

/* program_run("wait\n", "script --seed %d", 7) */
FORMAT_LIKE(2, 3) Finished program_run(const char *input, const char *arguments, ...);

/* Any shell command; the wavekeep under test is first on its PATH. */
FORMAT_LIKE(2, 3) Finished program_shell(const char *input, const char *command, ...);

/* What `wavekeep validate data` says as it refuses the folder, which it must. */
const char *program_refusal_of_data(void);

/* For a child that has just been forked: becomes the shell command. */
_Noreturn void program_become(const char *command);

/* A new empty file in the test's home, and a way to put a descriptor of a child on it. */
const char *program_scratch_file(void);
void program_redirect(int descriptor, const char *path, int flags);

/* Waits for the child's status. `diagnosis` names the file that holds its standard error. */
int program_wait(pid_t child, const char *diagnosis);

#endif
