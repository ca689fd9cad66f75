#include "store/journal_reader.h"

#include "store/json_file.h"
#include "text/parse.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool allocate(JournalReader *reader, ContentSets *sets, const char *name) {
    *reader = (JournalReader){.sets = sets, .content = sets->current, .path = path_of("%s", name)};
    reader->buffer = malloc(MAX_FILE_BYTES); /* untouched pages cost nothing */
    reader->snapshot = malloc(sizeof *reader->snapshot);
    return reader->buffer && reader->snapshot;
}

bool journal_read_open(JournalReader *reader, ContentSets *sets, const char *path,
                       Failure *failure) {
    reader->file = allocate(reader, sets, path) ? fopen(path, "re") : NULL;
    return reader->file || fail(failure, "cannot read %s: %s", path, strerror(errno));
}

bool journal_read_entry(JournalReader *reader, ContentSets *sets, const char *bytes, size_t size) {
    reader->file = allocate(reader, sets, "the entry") ? fmemopen((void *)bytes, size, "r") : NULL;
    reader->bare = true;
    return reader->file != NULL;
}

void journal_read_close(JournalReader *reader) {
    if (reader->file)
        fclose(reader->file);
    free(reader->buffer);
    free(reader->snapshot);
    *reader = (JournalReader){0};
}

bool journal_read_seek(JournalReader *reader, int64_t offset) {
    reader->line = offset == 0 ? 0 : NONE;
    reader->start = reader->end = offset;
    return fseeko(reader->file, offset - (offset > 0), SEEK_SET) == 0 &&
           (offset == 0 || fgetc(reader->file) == '\n');
}

Path journal_read_place(const JournalReader *reader) {
    return reader->line == NONE ? reader->path : path_of("%s:%d", reader->path.text, reader->line);
}

static LineKind read_command(JournalReader *reader, const char *text, Failure *failure) {
    Words words;
    Mistake error;
    if (parse_words(&words, text, &error) &&
        parse_command(reader->content, &words, &reader->command, &error))
        return LINE_COMMAND;
    fail(failure, "%s: %s", journal_read_place(reader).text, error.failure.message);
    return LINE_BAD;
}

static LineKind read_snapshot(JournalReader *reader, json_t *json, Failure *failure) {
    const Path place = journal_read_place(reader);
    snapshot_prepare_from(reader->snapshot, reader->sets);
    reader->loaded =
        document_from_json(&snapshot_type, NULL, json, place.text, reader->snapshot, failure);
    if (reader->loaded != LOAD_DONE)
        return LINE_BAD;
    reader->content = reader->snapshot->world.content;
    return LINE_SNAPSHOT;
}

static LineKind read_setup_line(JournalReader *reader, json_t *json, Failure *failure) {
    const Path place = journal_read_place(reader);
    World *w = &reader->snapshot->world;
    snapshot_prepare_empty(reader->snapshot, reader->sets,
                           json_string_value(json_object_get(json, "rules")));
    reader->loaded = document_from_json(&setup_line_type, w->content, json, place.text,
                                        &reader->setup_line, failure);
    if (reader->loaded != LOAD_DONE)
        return LINE_BAD;
    reader->impossible = !setup_is_possible(w->content, &reader->setup_line.setup);
    if (reader->impossible) {
        reader->loaded = LOAD_DAMAGED;
        fail(failure, "%s: no player can start a run so", place.text);
        return LINE_BAD;
    }
    reader->setup_line.setup.mode = MODE_ARENA;
    run_start(w, &reader->setup_line.setup);
    chronicle_start(&reader->snapshot->chronicle, &w->game);
    reader->content = w->content;
    return LINE_SNAPSHOT;
}

static LineKind read_run(JournalReader *reader, json_t *json, Failure *failure) {
    const char *format = json_string_value(json_object_get(json, "format"));
    return reader->bare || (format && strcmp(format, setup_line_type.format) == 0)
               ? read_setup_line(reader, json, failure)
               : read_snapshot(reader, json, failure);
}

static LineKind understand(JournalReader *reader, json_t *json, Failure *failure) {
    const char *hash = json_string_value(json_object_get(json, "hash"));
    if (json_is_string(json))
        return read_command(reader, json_string_value(json), failure);
    return hash && parse_uint64(hash, &reader->hash) ? LINE_HASH : read_run(reader, json, failure);
}

static LineKind read_line(JournalReader *reader, const char *text, Failure *failure) {
    json_error_t error;
    if (!json_text_is_small(text, strlen(text), reader->path.text, failure))
        return LINE_BAD;
    json_t *json = json_loads(text, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &error);
    const LineKind kind = json ? understand(reader, json, failure) : LINE_BAD;
    if (!json)
        fail(failure, "%s: not a line of JSON of under %d MB: %s", journal_read_place(reader).text,
             MAX_FILE_BYTES >> 20, error.text);
    json_decref(json);
    return kind;
}

/* As fgets(), but it counts the zero bytes that a power cut can leave. Returns the length. */
static size_t get_line(JournalReader *reader) {
    size_t length = 0;
    for (int byte = 0; byte != '\n' && length + 1 < MAX_FILE_BYTES; length++) {
        byte = getc_unlocked(reader->file);
        if (byte == EOF)
            break;
        reader->buffer[length] = (char)byte;
    }
    reader->buffer[length] = '\0';
    return length;
}

LineKind journal_read(JournalReader *reader, Failure *failure) {
    reader->loaded = LOAD_DAMAGED;
    for (size_t length; (length = get_line(reader)) > 0;) {
        const char *text = files_skip_mark(reader->buffer);
        reader->torn = feof(reader->file);
        reader->line = reader->line == NONE ? NONE : capped_sum(reader->line, 1);
        reader->start = reader->end;
        reader->end += (int64_t)length;
        if (text + strspn(text, " \t\r\n") != reader->buffer + length)
            return read_line(reader, text, failure);
    }
    if (!ferror(reader->file))
        return LINE_END;
    fail(failure, "cannot read %s: %s", reader->path.text, strerror(errno));
    return LINE_BAD;
}
