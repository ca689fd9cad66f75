/* One run's files in a profile, and what has yet to reach them. Changes are only noted here as
 * due; run_files_write() does all that is due, and whatever fails stays due for the next call.
 *
 * While a run is played it has a journal in `journals`, a snapshot in its slot's file, and its
 * content in `rules`. When it is over it gets a line in the history, its journal moves to `replays`
 * and its snapshot goes. */
#ifndef WAVEKEEP_PLAY_RUN_FILES_H
#define WAVEKEEP_PLAY_RUN_FILES_H

#include "play/account.h"
#include "store/journal.h"

/* A profile can have one suspended solo run and one that it hosts. A guest keeps only a journal,
 * since the host suspends the run. */
typedef enum { SLOT_SOLO, SLOT_COOP, SLOT_GUEST, SLOT_COUNT } Slot;

enum { MAX_JOURNAL_BYTES = 8 << 20 };

typedef struct RunFiles {
    const Account *account;
    const ContentSets *sets;
    Slot slot;
    uint64_t id;
    int32_t seat;
    Assists assists;
    const World *world; /* the session's, or `last` once the session has let go of the run */
    const Chronicle *chronicle; /* likewise */
    Journal journal;
    bool owns_slot; /* the slot's file is this run's to write and to remove */

    bool content_due, snapshot_due, history_due, posting_due;
    bool disk_due; /* the next write waits for the disk */
    bool over;     /* the files are to be put away */
    bool keeps_replay;
    PastRun entry; /* for the history */

    Chronicle last_chronicle;
    World last;
    struct RunFiles *next; /* for the owner's list */
} RunFiles;

Path run_slot_file(const Account *account, Slot slot);
Path run_journal_file(const Account *account, Slot slot, uint64_t id);

/* The ids of up to `most` runs that have a journal in this slot. Returns how many. */
int32_t run_journals_list(const Account *account, Slot slot, uint64_t *ids, int32_t most);

/* A run that goes on after it was put away, or that release 0.1.0 suspended, has its journal among
 * the replays. This moves it back, and returns where the journal is. */
Path run_journal_fetch(const Account *account, Slot slot, uint64_t id);

/* Adds the present state to the journal, and makes the slot's file due. */
void run_files_add_snapshot(RunFiles *files);

/* Writes only what the journal has waiting. */
bool run_files_flush(RunFiles *files, Writing writing, Failure *failure);

/* Starts a new journal in place of one that has reached its limit. The first such is the replay. */
void run_files_restart_journal(RunFiles *files);

/* Save the account first: a run is put away only once its gold is safe. */
bool run_files_write(RunFiles *files, bool account_saved, Failure *failure);

#endif
