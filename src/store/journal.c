#include "store/journal.h"

#include "core/run.h"
#include "store/files.h"
#include "view/parse.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_LINE = 1 << 20 };

bool journal_open(Journal *journal, const char *path, int64_t keep, Failure *failure) {
    journal_close(journal);
    journal->file = fopen(path, keep > 0 ? "r+e" : "we");
    journal->path = strdup(path);
    if (journal->file && journal->path &&
        (keep == 0 || (ftruncate(fileno(journal->file), keep) == 0 &&
                       fseeko(journal->file, keep, SEEK_SET) == 0)))
        return true;
    fail(failure, "cannot write %s: %s", path, strerror(errno));
    journal_close(journal);
    return false;
}

static void add(Journal *journal, json_t *json) {
    json_dumpf(json, journal->file, JSON_COMPACT | JSON_ENCODE_ANY);
    fputc('\n', journal->file);
    json_decref(json);
}

void journal_add_snapshot(Journal *journal, const World *w, uint64_t id) {
    if (!journal->file)
        return;
    Snapshot snapshot;
    snapshot_take(&snapshot, w, id);
    add(journal, document_to_json(&snapshot_type, w->content, &snapshot));
}

void journal_add_command(Journal *journal, const Content *content, const Command *command) {
    if (!journal->file)
        return;
    Text text = TEXT_OF(COMMAND_SIZE);
    format_command(&text, content, command, command->seat > 0);
    add(journal, json_string(text.data));
}

void journal_add_hash(Journal *journal, const World *w) {
    if (journal->file)
        add(journal, json_pack("{s:o}", "hash", json_sprintf("%" PRIu64, run_hash(w))));
}

bool journal_flush(Journal *journal, Failure *failure) {
    if (!journal->file || (fflush(journal->file) == 0 && !ferror(journal->file)))
        return true;
    fail(failure, "cannot write %s: %s", journal->path, strerror(errno));
    journal_close(journal);
    return false;
}

int64_t journal_bytes(const Journal *journal) { return journal->file ? ftello(journal->file) : 0; }

void journal_close(Journal *journal) {
    if (journal->file)
        fclose(journal->file);
    free(journal->path);
    *journal = (Journal){NULL, NULL};
}

bool journal_read_open(JournalReader *reader, const Content *content, const char *path,
                       int64_t offset, Failure *failure) {
    *reader = (JournalReader){.content = content, .path = path, .bytes = offset};
    reader->buffer = malloc(LONGEST_LINE);
    reader->snapshot = malloc(sizeof *reader->snapshot);
    reader->file = fopen(path, "re");
    if (!reader->buffer || !reader->snapshot || !reader->file)
        return fail(failure, "cannot read %s: %s", path, strerror(errno));
    return offset == 0 ||
           (fseeko(reader->file, offset - 1, SEEK_SET) == 0 && fgetc(reader->file) == '\n') ||
           fail(failure, "%s is shorter than its run says", path);
}

static LineKind understand(JournalReader *reader, json_t *json, const char *place,
                           Failure *failure) {
    const char *hash = json_string_value(json_object_get(json, "hash"));
    if (json_is_string(json)) {
        Words words;
        Mistake error;
        if (parse_words(&words, json_string_value(json), &error) &&
            parse_command(reader->content, &words, &reader->command, &error))
            return LINE_COMMAND;
        fail(failure, "%s: %s", place, error.failure.message);
        return LINE_BAD;
    }
    if (hash && parse_seed(hash, &reader->hash))
        return LINE_HASH;
    snapshot_prepare(reader->snapshot, reader->content);
    return document_from_json(&snapshot_type, reader->content, json, place, reader->snapshot,
                              failure) == LOAD_DONE
               ? LINE_SNAPSHOT
               : LINE_BAD;
}

static LineKind read_line(JournalReader *reader, const char *text, Failure *failure) {
    char place[sizeof failure->message];
    snprintf(place, sizeof place, "%s:%d", reader->path, reader->line);
    json_error_t error;
    json_t *json = json_loads(text, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &error);
    const LineKind kind = json ? understand(reader, json, place, failure) : LINE_BAD;
    if (!json)
        fail(failure, "%s: not a line of JSON of under 1 MB: %s", place, error.text);
    json_decref(json);
    return kind;
}

LineKind journal_read(JournalReader *reader, Failure *failure) {
    while (fgets(reader->buffer, LONGEST_LINE, reader->file)) {
        const char *text = files_skip_mark(reader->buffer);
        const size_t length = strlen(reader->buffer);
        reader->torn = feof(reader->file);
        reader->line = capped_sum(reader->line, 1);
        const bool blank = length > 0 && text[strspn(text, " \t\r\n")] == '\0';
        const LineKind kind = blank ? LINE_END : read_line(reader, text, failure);
        reader->bytes += kind == LINE_BAD ? 0 : (int64_t)length;
        if (!blank)
            return kind;
    }
    if (!ferror(reader->file))
        return LINE_END;
    fail(failure, "cannot read %s: %s", reader->path, strerror(errno));
    return LINE_BAD;
}

void journal_read_rewind(JournalReader *reader) {
    rewind(reader->file);
    reader->bytes = reader->line = 0;
}

void journal_read_close(JournalReader *reader) {
    if (reader->file)
        fclose(reader->file);
    free(reader->buffer);
    free(reader->snapshot);
    *reader = (JournalReader){0};
}
