/* A recorded run, to watch or to verify. Opening it plays the whole file once and keeps only the
 * commands that play as they were recorded, so nothing that is shown afterwards can be a different
 * game. Going back means playing those commands from the start. */
#ifndef WAVEKEEP_PLAY_REPLAY_H
#define WAVEKEEP_PLAY_REPLAY_H

#include "play/retrace.h"
#include "view/event_log.h"

/* A place where the replay goes on from a snapshot. */
typedef struct {
    int64_t place;  /* the number of commands before it */
    int64_t offset; /* of the snapshot's line */
    const Content *content;
    bool after_gap; /* play that could not be shown lies before it */
} ReplayJump;

typedef struct {
    int64_t commands;   /* played so far: the place in the replay */
    int64_t jumps;      /* taken so far */
    int64_t wave_start; /* the place at which this wave began */
    int64_t turn_start; /* of the turn that the latest command belongs to */
    bool mid_turn;      /* that turn waits for more commands */
    bool skipped;       /* that turn is the first after a gap */
} ReplayProgress;

typedef struct {
    ContentSets sets;
    Retrace *whole;     /* at the end of the file */
    Failure fault;      /* the first one; empty if there is none */
    int32_t resumes_at; /* the turn at which it picks up after that fault, or NONE */

    int64_t length, jump_count;
    World start;
    Command *commands;
    ReplayJump *jumps;

    ReplayProgress progress;
    Events events; /* they pile up until the caller clears them */
    World world;
} Replay;

/* At the start of the run; NULL if the file does not begin with one. `content` and `mod` are as in
 * ContentSets. A replay in a profile's folder finds its content there. */
Replay *replay_open(const Content *content, const char *mod, const char *path, Failure *failure);

/* The same for a scoreboard's entry that has been judged. The bytes may be freed at once. */
Replay *replay_open_entry(const char *bytes, size_t size);

void replay_close(Replay *replay);

/* Plays a turn, which may take several commands, or one command of the shop. */
void replay_play_turn(Replay *replay);

/* These go either way, and stop at the end. */
void replay_seek(Replay *replay, int64_t commands);
void replay_seek_wave(Replay *replay, int32_t wave);
void replay_seek_turn(Replay *replay, int32_t turn);
void replay_next_wave(Replay *replay);

/* To the start of this wave or, from there, of the one before. */
void replay_previous_wave(Replay *replay);

/* True if the content of the whole file was found, and all of it plays as recorded. */
bool replay_verify(const Replay *replay, Failure *failure);

#endif
