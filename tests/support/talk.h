/* A conversation with a live wavekeep that answers each line with a line of JSON. */
#ifndef WAVEKEEP_TESTS_TALK_H
#define WAVEKEEP_TESTS_TALK_H

#include "support/path.h"
#include "support/program.h"

#include <stdio.h>

typedef struct {
    pid_t process;
    FILE *commands;
    FILE *replies;
    const char *diagnosis; /* the file that takes its standard error */
} Talk;

/* Starts `wavekeep ARGUMENTS --json`: talk_start("script --seed 1"). */
FORMAT_LIKE(1, 2) Talk *talk_start(const char *arguments, ...);

/* For the rest of this test, `wavekeep` is the program built on data/, not on the frozen content.
 */
void talk_use_live_program(void);

/* The rows that `wavekeep list KIND --json` gives. The second turns to the live program first. */
json_t *talk_rows(const char *kind);
json_t *talk_live_rows(const char *kind);
/* The ids of those rows, ended by NULL. */
const char *const *talk_ids(const char *kind);

/* The two halves of an exchange, for a reply that waits on somebody else. */
FORMAT_LIKE(2, 3) void talk_send(Talk *talk, const char *command, ...);
json_t *talk_receive(Talk *talk);

/* One command and its reply, whether accepted or not. */
FORMAT_LIKE(2, 3) json_t *talk_ask(Talk *talk, const char *command, ...);

/* Commands separated by ';', which must all be accepted. Returns the last reply. */
FORMAT_LIKE(2, 3) json_t *talk_do(Talk *talk, const char *commands, ...);

/* A command that must be refused. Returns the error code. */
FORMAT_LIKE(2, 3) const char *talk_refused(Talk *talk, const char *command, ...);

/* Asks for the state. The paths start inside it: talk_int(talk, "seats.0.hp"). */
json_t *talk_state(Talk *talk);
FORMAT_LIKE(2, 3) int talk_int(Talk *talk, const char *path, ...);
FORMAT_LIKE(2, 3) const char *talk_text(Talk *talk, const char *path, ...);

/* ASSERT_STATE(talk, "seats.0.hp", "100"): the value as compact JSON, with apostrophes for double
 * quotes and keys in order. "" means that there is no such value. */
#define ASSERT_STATE(talk, path, json) ck_assert_str_eq(talk_show(talk, path), json)
const char *talk_show(Talk *talk, const char *path);

/* The first seat's weapons with their levels, as "stick 2, anvil 1". */
const char *talk_weapons(Talk *talk);

/* Asks for the profile. */
json_t *talk_profile(Talk *talk);

/* How many events of this type a reply holds, and the first of them (or NULL). */
int talk_events(json_t *reply, const char *type);
json_t *talk_event(json_t *reply, const char *type);

/* Ends the input and waits for the exit. `out` is whatever had not been received. */
Finished talk_end(Talk *talk);

/* The same after a SIGKILL, which must be what ends it. */
Finished talk_kill(Talk *talk);

#endif
