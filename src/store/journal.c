#include "store/journal.h"

#include "core/run.h"
#include "text/parse.h"

#include <errno.h>
#include <event2/buffer.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void journal_open(Journal *journal, const char *path, int64_t keep) {
    journal_close(journal);
    *journal =
        (Journal){.path = strdup(path), .file = NONE, .written = keep, .backlog = evbuffer_new()};
    if (!journal->path || !journal->backlog)
        abort(); /* what was played before is on the disk */
}

void journal_close(Journal *journal) {
    if (!journal->path)
        return;
    if (journal->file >= 0)
        close(journal->file);
    evbuffer_free(journal->backlog);
    free(journal->path);
    *journal = (Journal){0};
}

static int add_bytes(const char *bytes, size_t length, void *backlog) {
    return evbuffer_add(backlog, bytes, length);
}

void journal_add_hash(Journal *journal, const World *w) {
    evbuffer_add_printf(journal->backlog, "{\"hash\":\"%" PRIu64 "\"}\n", run_hash(w));
}

static void add_line(Journal *journal, json_t *json, const World *after) {
    json_dump_callback(json, add_bytes, journal->backlog,
                       JSON_COMPACT | JSON_ENCODE_ANY | DOCUMENT_PRECISION);
    evbuffer_add(journal->backlog, "\n", 1);
    journal_add_hash(journal, after);
    json_decref(json);
}

void journal_add_snapshot(Journal *journal, const World *w, uint64_t id, int32_t seat,
                          Assists assists, const Chronicle *chronicle) {
    if (!journal->path)
        return;
    Snapshot snapshot;
    snapshot_take(&snapshot, w, id);
    snapshot.seat = seat;
    snapshot.assists = assists;
    chronicle_copy(&snapshot.chronicle, chronicle);
    snapshot.stands_alone = journal->stands_alone && journal->carried != w->content;
    journal->carried = w->content;
    add_line(journal, document_to_json(&snapshot_type, w->content, &snapshot), w);
}

void journal_add_command(Journal *journal, const Command *command, const World *after) {
    if (!journal->path)
        return;
    Text text = TEXT_OF(COMMAND_SIZE);
    format_command(&text, after->content, command, command->seat > 0);
    add_line(journal, json_string(text.data), after);
}

/* A line that a crash left torn is closed, so that it cannot spoil the next. */
static bool cut_to_length(Journal *journal, int file) {
    char last = '\n';
    if (ftruncate(file, journal->written) != 0 || pread(file, &last, 1, journal->written - 1) != 1)
        return false;
    return last == '\n' || evbuffer_prepend(journal->backlog, "\n", 1) == 0;
}

static bool open_file(Journal *journal) {
    const bool fresh = journal->written == 0;
    const int file =
        open(journal->path, (fresh ? O_WRONLY | O_TRUNC : O_RDWR) | O_CREAT | O_APPEND | O_CLOEXEC,
             NEW_FILE_MODE);
    if (file >= 0 && (fresh || cut_to_length(journal, file)))
        journal->file = file;
    else if (file >= 0)
        close(file);
    return journal->file >= 0;
}

static bool write_backlog(Journal *journal) {
    while (journal_backlog(journal) > 0) {
        const int count = evbuffer_write(journal->backlog, journal->file);
        if (count < 0 && errno != EINTR)
            return false;
        journal->written += max32(count, 0);
    }
    return true;
}

bool journal_flush(Journal *journal, Writing writing, Failure *failure) {
    return !journal->path ||
           ((journal->file >= 0 || open_file(journal)) && write_backlog(journal) &&
            (writing == WRITE_QUICKLY || fsync(journal->file) == 0)) ||
           fail(failure, "cannot write %s: %s", journal->path, strerror(errno));
}

int64_t journal_backlog(const Journal *journal) {
    return journal->path ? (int64_t)evbuffer_get_length(journal->backlog) : 0;
}
