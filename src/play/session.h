/* One run in progress, with the profile and files that go with it. Every front end drives this.
 *
 * A front end applies commands, calls session_flush() before it shows their result, and calls
 * session_persist() once it has. So no turn that was seen can be lost, and the slow write of the
 * profile never delays a frame. */
#ifndef WAVEKEEP_PLAY_SESSION_H
#define WAVEKEEP_PLAY_SESSION_H

#include "play/choices.h"
#include "play/relay.h"
#include "store/journal.h"

#include <signal.h>

/* Which file suspends the run. */
typedef enum { SLOT_SOLO, SLOT_COOP, SLOT_NONE } Slot;

typedef struct Session {
    const Content *content;
    Relay relay;
    Choices choices;                /* for the next run */
    bool restricted;                /* no command may name a file */
    bool rehearsal;                 /* commands are only being tried, and write no file */
    volatile sig_atomic_t stopping; /* a signal has asked a long command to end early */
    const struct Session *original; /* of a rehearsal, which stops when that does */

    bool has_run;
    bool played;   /* a run in which nothing has been played is not kept */
    bool finished; /* it is over for this player, and has been banked */
    Slot slot;
    int32_t seat; /* the one that this profile plays */
    uint64_t run_id;
    Journal journal, recording;
    bool foreign[SLOT_NONE +
                 1]; /* the slot's file is a run of other data, which is never replaced */

    char notice[1024]; /* trouble with files that the player has yet to be told of */
    bool troubled;     /* some write has failed */

    Events events;
    World world;
    Account account;
} Session;

/* `profile` may be NULL. Returns NULL on failure. */
Session *session_open(const Content *content, const char *profile, Failure *failure);

/* Suspends the run first. False if any write of the session failed. */
bool session_close(Session *session, Text *notice);

/* Whether there is a played run that is not over, which starting another would lose. */
static inline bool session_unfinished(const Session *session) {
    return session->has_run && session->played && !session->finished;
}

static inline bool session_stopping(const Session *session) {
    return (session->original ? session->original : session)->stopping;
}

static inline Seat *session_seat(Session *session) {
    return &session->world.game.seats[session->seat];
}

/* Each of these replaces the current run, so suspend or abandon an unfinished one first. A foreign
 * run in the slot is moved aside. */
void session_start(Session *session, const RunSetup *setup, Slot slot);
void session_adopt(Session *session, const Snapshot *snapshot, Slot slot, int32_t seat);

/* Takes a guest's seat in a host's run, and counts what the profile has missed of it. */
void session_join(Session *session, const Snapshot *snapshot, int32_t seat);

/* Banks a co-op run that cannot go on, through no choice of this player's. */
void session_conclude(Session *session);

bool session_has_saved(const Session *session, Slot slot);

/* Loads a slot's run and plays its journal. One that turns out to be over is banked, and counts
 * as LOAD_MISSING. A foreign one is left where it is. */
LoadResult session_resume(Session *session, Slot slot, Failure *failure);

/* Events pile up in session->events until the front end clears them. */
Refusal session_apply(Session *session, const Command *command);

/* Ends the run for every seat. */
void session_abandon(Session *session);

/* Records from here on into a file of the player's choosing. */
bool session_record(Session *session, const char *path, Failure *failure);

void session_flush(Session *session);
void session_persist(Session *session);

/* Folds the journal into the snapshot, and writes the profile. */
void session_suspend(Session *session);

/* Suspends the run and lets go of it. */
void session_set_aside(Session *session);

/* Renames one of the profile's documents, and tells the player that `what` is kept so. */
bool session_move_aside(Session *session, const char *path, const char *what);

/* Passes `written` on, and makes a notice of a failure. */
bool session_check_write(Session *session, bool written, const Failure *failure);

/* What is added to it reaches the player. */
Text session_notice(Session *session);

/* Moves the pending notice into `text`. False if there is none. */
bool session_take_notice(Session *session, Text *text);

#endif
