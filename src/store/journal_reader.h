/* Reads a journal a line at a time; journal.h says what the lines are. */
#ifndef WAVEKEEP_STORE_JOURNAL_READER_H
#define WAVEKEEP_STORE_JOURNAL_READER_H

#include "core/command.h"
#include "store/setup_line.h"
#include "store/snapshot.h"

#include <stdio.h>

typedef enum { LINE_SNAPSHOT, LINE_COMMAND, LINE_HASH, LINE_END, LINE_BAD } LineKind;

typedef struct {
    ContentSets *sets;
    const Content *content; /* that commands name: the latest snapshot's */
    FILE *file;
    Path path;
    char *buffer;
    bool bare;          /* only a setup line may start a run: a snapshot is a bad line */
    int32_t line;       /* its number, or NONE if the reading began in mid-file */
    int64_t start, end; /* of the last line, in bytes */

    /* What the last line held. */
    bool torn; /* the file ends before its newline */
    Snapshot *snapshot;
    SetupLine setup_line; /* if the snapshot was made from one */
    bool impossible;      /* the line is bad because no player could start so */
    LoadResult loaded;    /* why a line is not a snapshot, if it is bad */
    Command command;
    uint64_t hash;
} JournalReader;

/* Close it even if this fails. */
bool journal_read_open(JournalReader *reader, ContentSets *sets, const char *path,
                       Failure *failure);

/* The same for a scoreboard's entry in memory. It is bare, so it brings no state and no content. */
bool journal_read_entry(JournalReader *reader, ContentSets *sets, const char *bytes, size_t size);

void journal_read_close(JournalReader *reader);

/* False unless a line starts there, or the file ends there with a whole line. */
bool journal_read_seek(JournalReader *reader, int64_t offset);

LineKind journal_read(JournalReader *reader, Failure *failure);

/* The file and line, for a message. */
Path journal_read_place(const JournalReader *reader);

#endif
