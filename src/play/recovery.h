/* Works out from a profile's files where a run had got to, however the game was ended.
 *
 * The slot's snapshot says how much of the journal it includes, and the rest is played on top of
 * it. If the two do not fit together, or either is lost, the journal is played from its start, and
 * whichever has come further is taken. */
#ifndef WAVEKEEP_PLAY_RECOVERY_H
#define WAVEKEEP_PLAY_RECOVERY_H

#include "play/run_files.h"

typedef struct {
    Snapshot run;
    Path journal;
    int64_t journal_keep; /* the bytes of it that are to stay */
    bool needs_hash;      /* they end with a command that no hash follows */
    bool needs_snapshot;  /* they do not end with this state, or name its content the old way */
    bool moved_on;        /* from what the slot's file holds */
} Recovery;

/* The run in a slot's file. LOAD_FOREIGN if its content cannot be found. */
LoadResult recover_slot(Recovery *recovery, const Account *account, ContentSets *sets, Slot slot,
                        Text *notice, Failure *failure);

/* A run of which there is only a journal. One that holds no run is moved aside as damaged. */
bool recover_journal(Recovery *recovery, const Account *account, ContentSets *sets, Slot slot,
                     uint64_t id, Text *notice);

#endif
