/* A run as lines of JSON: a snapshot to start from, then commands, and more snapshots now and then.
 * The state's hash follows each, so that a reader knows at once if it has come to a different game.
 * One file serves as both the crash journal and the replay; journal_reader.h reads it.
 *
 * Lines wait in memory until a flush has written them, so a full disk delays them and loses none.
 */
#ifndef WAVEKEEP_STORE_JOURNAL_H
#define WAVEKEEP_STORE_JOURNAL_H

#include "core/command.h"
#include "store/snapshot.h"

/* All zeros when closed, and then adding to it does nothing. */
typedef struct {
    char *path;
    int file;        /* or NONE, until a flush has opened it */
    int64_t written; /* bytes in the file */
    struct evbuffer *backlog;
    bool stands_alone;      /* it holds the content of its runs */
    const Content *carried; /* the content that it last held */
} Journal;

/* It will be written after its first `keep` bytes, and the rest dropped. No file is touched yet. */
void journal_open(Journal *journal, const char *path, int64_t keep);
void journal_close(Journal *journal);

void journal_add_snapshot(Journal *journal, const World *w, uint64_t id, int32_t seat,
                          Assists assists, const Chronicle *chronicle);

/* `after` is the world that the command has been applied to. */
void journal_add_command(Journal *journal, const Command *command, const World *after);

/* Only for an open journal whose last command lost its own. */
void journal_add_hash(Journal *journal, const World *w);

/* Hands the backlog to the system, and with WRITE_TO_DISK waits for the disk. */
bool journal_flush(Journal *journal, Writing writing, Failure *failure);

/* Bytes that wait for a flush; and those with all that went before. */
int64_t journal_backlog(const Journal *journal);
static inline int64_t journal_length(const Journal *journal) {
    return journal->written + journal_backlog(journal);
}

#endif
