/* One run in progress, with the profile and files that go with it. Every front end drives this.
 *
 * A front end applies commands, calls session_flush() before it shows their result, and calls
 * session_persist() once it has. So no turn that was seen can be lost, and the slow writes never
 * delay a frame. A write that fails becomes a notice, play goes on, and each later call tries it
 * again. */
#ifndef WAVEKEEP_PLAY_SESSION_H
#define WAVEKEEP_PLAY_SESSION_H

#include "play/choices.h"
#include "play/named_snapshots.h"
#include "play/relay.h"
#include "play/run_files.h"
#include "view/event_log.h"

#include <signal.h>

/* A write that is not the session's own, such as co-op's list of seats. */
typedef struct {
    bool (*write)(void *context, Failure *failure);
    void *context;
} ExtraWrite;

enum { MOST_PLAYED = 10000 };

/* The commands that the bot chose for the latest `auto`. The last MOST_PLAYED are kept. */
typedef struct {
    int32_t count;
    Command ring[MOST_PLAYED];
} Played;

typedef struct Session {
    const Content *content; /* for new runs; the world has that of the run in progress */
    ContentSets sets;
    Relay relay;
    Choices choices;                /* for the next run */
    bool restricted;                /* no command may name a file or unlock a perk */
    bool scripted;                  /* it is played by a script, which can drive several seats */
    const char *board;              /* the scoreboard's folder, or NULL */
    bool posted;                    /* no run has become due there since the last try */
    bool rehearsal;                 /* commands are only being tried, and write no file */
    volatile sig_atomic_t stopping; /* a signal has asked a long command to end early */
    const struct Session *original; /* of a rehearsal, which stops when that does */

    bool has_run;
    bool prepared; /* see session_prepare() */
    bool played;   /* a run in which nothing has been played is not kept */
    bool finished; /* it is over for this player, and has been banked */
    Slot slot;
    int32_t seat; /* the one that this profile plays */
    uint64_t run_id;
    Assists assists;

    RunFiles *files;   /* of this run, or NULL */
    RunFiles *earlier; /* of runs that it has let go of, while writes to them are due */
    Journal recording;
    ExtraWrite extra;
    bool foreign[SLOT_COUNT]; /* the slot's file is a run whose content is missing */
    bool guests_settled;      /* see session_settle() */

    char notice[1024]; /* what the player has yet to be told about files */
    char news[128];    /* and about the scoreboard, which needs no answer */
    bool unsaved;      /* some write has failed, and has not been made good */
    Failure trouble;   /* the latest such */
    bool lost;         /* some write has been given up */

    Chronicle chronicle;
    Events events;
    World world;
    Account account;
    NamedSnapshots snapshots;
    Played auto_played;
} Session;

/* `profile` may be NULL. Returns NULL on failure; `busy`, which may be NULL too, then says whether
 * the cause is that another copy of the game has the profile. */
Session *session_open(const Content *content, const char *profile, bool *busy, Failure *failure);

/* Suspends the run first. False if anything is left unsaved. */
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

/* The run as it stands, with its assists and its chronicle. */
void session_snapshot(const Session *session, Snapshot *snapshot, uint64_t id);

/* Events pile up in session->events until the front end clears them. */
Refusal session_apply(Session *session, const Command *command);

/* The best bot's next command for a seat, which is added to `auto_played`. */
Command session_ask_bot(Session *session, int32_t seat);

/* Call it before applying a command that the bot chose. */
void session_note_auto(Session *session);

/* Ends the run for every seat. */
void session_abandon(Session *session);

/* Banks a co-op run that cannot go on, through no choice of this player's. */
void session_conclude(Session *session);

/* Suspends the run and lets go of it. */
void session_set_aside(Session *session);

/* session_resume.c: runs that began in another sitting, or on another machine. */

bool session_has_saved(const Session *session, Slot slot);

/* Takes up a slot's run where it was left. One that turns out to be over is banked, and counts as
 * LOAD_MISSING. A foreign one is left where it is. */
LoadResult session_resume(Session *session, Slot slot, Failure *failure);

/* Takes a guest's seat in a host's run, and counts what the profile has missed of it. */
void session_join(Session *session, const Snapshot *snapshot, int32_t seat);

/* Banks each co-op run that this profile was cut off from, as far as its own copy goes. A guest who
 * rejoins after that banks only what it gains on top. It costs nothing when there is none. */
void session_settle(Session *session);

/* session_files.c: the writing. */

/* Records from here on into a file of the player's choosing. */
bool session_record(Session *session, const char *path, Failure *failure);

/* The same, but a failure is only a notice, as that of any other write is. */
void session_record_afresh(Session *session, const char *path);

void session_flush(Session *session);
void session_persist(Session *session);

/* For a front end that has shown a frame, and has time to spare. It stores the content of a solo
 * run that is yet to be played, so that the first command need write only its journal before a
 * frame. */
void session_prepare(Session *session);

/* Forces the run and the profile to the disk. False if they are not there, or there is no profile.
 */
bool session_suspend(Session *session);

/* Tries it now, and then with the session's own writes until it succeeds or is replaced. */
void session_write_extra(Session *session, ExtraWrite extra);

/* Tells the player of a write that will not be tried again. The exit status is then 1. */
void session_report_loss(Session *session, const char *what, const Failure *failure);

/* Renames one of the profile's documents, and tells the player that `what` is kept so. */
bool session_move_aside(Session *session, const char *path, const char *what);

/* What is added to it reaches the player. */
Text session_notice(Session *session);

/* Moves the pending notice and news into `text`. False if there is none. */
bool session_take_notice(Session *session, Text *text);

#endif
