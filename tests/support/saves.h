/* What the suites about a player's files share. */
#ifndef WAVEKEEP_TESTS_SAVES_H
#define WAVEKEEP_TESTS_SAVES_H

#include "support/talk.h"

#define PROFILES ".local/share/wavekeep/"
#define FOLDER PROFILES "default/"
#define SCRIPT "script --profile default"

/* Runs a shell command, which must succeed. Returns the number that it prints, or 0. */
FORMAT_LIKE(1, 2) int saves_shell(const char *command, ...);

/* Copies in the profile "default" as release 0.1.0 stored it. */
void saves_copy_first_profile(void);
/* The reply to `profile` of a script that then ends. */
json_t *saves_profile(const char *name);

/* The verdict on a replay, which must verify. The shell expands the arguments. */
FORMAT_LIKE(1, 2) json_t *saves_verify(const char *arguments, ...);

/* From now on a process can make no file longer than SAVES_FULL_DISK_BYTES; or again any. */
enum { SAVES_FULL_DISK_BYTES = 1000 };
void saves_fill_disk(pid_t process);
void saves_free_disk(pid_t process);

#endif
