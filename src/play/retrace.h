/* Plays a journal again and checks it against its hashes, for a replay or for recovery after a
 * crash. The world is never left in a state that the recording contradicts: at a difference it goes
 * back to the last state that a hash vouched for, and stays there until the next snapshot. */
#ifndef WAVEKEEP_PLAY_RETRACE_H
#define WAVEKEEP_PLAY_RETRACE_H

#include "store/journal_reader.h"

typedef enum {
    RETRACE_JUMP,    /* to a snapshot that does not simply repeat the present state */
    RETRACE_COMMAND, /* the reader's command was played */
    RETRACE_FAULT,   /* and `undone` commands have been taken back */
    RETRACE_END,
} RetraceStep;

typedef struct {
    JournalReader reader;
    World world, vouched;
    Chronicle chronicle, vouched_chronicle; /* of each of the two */
    bool begun;                             /* the world holds a run */
    bool adrift;                            /* play has parted from the recording */
    bool sealed;                            /* a hash vouches for the present state */
    uint64_t id;                            /* these three are of the latest snapshot */
    int32_t seat;
    bool rules_missing;
    bool any_rules_missing;
    Assists assists; /* of all the snapshots so far */
    bool unfamiliar; /* some snapshot is from a newer version, or names content that is not here */
    int64_t hashes;  /* that have matched */
    int64_t unvouched; /* commands played since the last of them */
    int64_t undone;
    int64_t good_bytes, vouched_bytes; /* of the file, up to each of the two worlds */
    Failure fault;                     /* the one that set it adrift */
    bool torn;                         /* that fault is only a last line cut short */
} Retrace;

/* NULL if the file cannot be read. */
Retrace *retrace_open(ContentSets *sets, const char *path, Failure *failure);
Retrace *retrace_open_entry(ContentSets *sets, const char *bytes, size_t size);
void retrace_close(Retrace *retrace);

/* Starts from a snapshot that is kept apart from the journal. False if the journal has no such
 * place as the snapshot names. */
bool retrace_start_at(Retrace *retrace, const Snapshot *snapshot);

RetraceStep retrace_step(Retrace *retrace);

#endif
