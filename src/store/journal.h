/* A run's commands, a line of JSON each: a snapshot to start from, then command strings, with a
 * state hash now and then. One file serves as both the crash journal and the replay. */
#ifndef WAVEKEEP_STORE_JOURNAL_H
#define WAVEKEEP_STORE_JOURNAL_H

#include "core/command.h"
#include "store/snapshot.h"

#include <stdio.h>

typedef struct {
    FILE *file; /* NULL when closed, and then writing does nothing */
    char *path;
} Journal;

/* Opens it for writing after its first `keep` bytes, and drops the rest. */
bool journal_open(Journal *journal, const char *path, int64_t keep, Failure *failure);

void journal_add_snapshot(Journal *journal, const World *w, uint64_t id);
void journal_add_command(Journal *journal, const Content *content, const Command *command);
void journal_add_hash(Journal *journal, const World *w);

/* Hands what was added to the system. A journal that fails is closed. */
bool journal_flush(Journal *journal, Failure *failure);

/* Its length so far; 0 when closed. */
int64_t journal_bytes(const Journal *journal);
void journal_close(Journal *journal);

typedef enum { LINE_SNAPSHOT, LINE_COMMAND, LINE_HASH, LINE_END, LINE_BAD } LineKind;

typedef struct {
    const Content *content;
    FILE *file;
    const char *path;
    char *buffer;
    int32_t line;
    int64_t bytes; /* up to the end of the last good line */
    /* What the last line held. */
    bool torn; /* the file ends before its newline */
    Snapshot *snapshot;
    Command command;
    uint64_t hash;
} JournalReader;

/* Reads from `offset` bytes in. Close it even if this fails. */
bool journal_read_open(JournalReader *reader, const Content *content, const char *path,
                       int64_t offset, Failure *failure);
LineKind journal_read(JournalReader *reader, Failure *failure);
void journal_read_rewind(JournalReader *reader);
void journal_read_close(JournalReader *reader);

#endif
