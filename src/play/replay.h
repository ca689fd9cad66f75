/* A recorded run, played again from its file and checked against the hashes in it. Nothing is held
 * but the present state, so going back means playing from the start. */
#ifndef WAVEKEEP_PLAY_REPLAY_H
#define WAVEKEEP_PLAY_REPLAY_H

#include "store/files.h"
#include "store/journal.h"

typedef struct {
    int64_t commands;   /* played so far: the place in the replay */
    int64_t wave_start; /* the place at which this wave began */
    int64_t turn_start; /* of the turn that the latest command belongs to */
    bool mid_turn;      /* that turn waits for more commands */
    int64_t hashes;     /* that have matched */
    bool sealed;        /* a hash vouches for the present state */
    bool adrift;        /* play has parted from the recording, and waits for its next snapshot */
    bool ended;
    bool other_rules;
    Failure fault; /* the first one; empty if there has been none */
} ReplayProgress;

typedef struct {
    Path path;
    JournalReader reader;
    ReplayProgress progress;
    Events events; /* they pile up until the caller clears them */
    World world;
} Replay;

/* At the start of the run. NULL if the file does not begin with one. */
Replay *replay_open(const Content *content, const char *path, Failure *failure);
void replay_close(Replay *replay);

/* Plays a turn, which may take several commands, or one command of the shop. */
void replay_play_turn(Replay *replay);

/* These go either way, and stop at the end. */
void replay_seek(Replay *replay, int64_t commands);
void replay_seek_wave(Replay *replay, int32_t wave);
void replay_next_wave(Replay *replay);

/* To the start of this wave or, from there, of the one before. */
void replay_previous_wave(Replay *replay);

/* Plays to the end. True if the whole file was made under these rules, and plays as recorded. */
bool replay_verify(Replay *replay, Failure *failure);

#endif
