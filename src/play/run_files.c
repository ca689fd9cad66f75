#include "play/run_files.h"

#include "play/board/posting.h"
#include "text/parse.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define JOURNALS_FOLDER "journals"

static const char *const slot_names[SLOT_COUNT] = {"solo", "coop", "guest"};

Path run_slot_file(const Account *account, Slot slot) {
    return account_file(account, slot == SLOT_SOLO ? "run.json" : "coop.json");
}

Path run_journal_file(const Account *account, Slot slot, uint64_t id) {
    return path_of("%s/" JOURNALS_FOLDER "/%s-%" PRIu64 ".jsonl", account->folder.text,
                   slot_names[slot], id);
}

static bool is_journal(const Account *account, Slot slot, const char *name, uint64_t *id) {
    const char *dash = strchr(name, '-');
    Text digits = TEXT_OF(sizeof(Figure));
    if (dash)
        text_add(&digits, "%.*s", (int)strcspn(dash + 1, "."), dash + 1);
    return parse_uint64(digits.data, id) &&
           strcmp(name, files_name(run_journal_file(account, slot, *id).text)) == 0;
}

int32_t run_journals_list(const Account *account, Slot slot, uint64_t *ids, int32_t most) {
    DIR *folder = opendir(account_file(account, JOURNALS_FOLDER).text);
    int32_t count = 0;
    if (!folder)
        return 0;
    for (const struct dirent *entry; count < most && (entry = readdir(folder));)
        count += is_journal(account, slot, entry->d_name, &ids[count]);
    closedir(folder);
    return count;
}

static bool move(const char *from, const char *to, Failure *failure) {
    return files_make_parent(to, failure) &&
           (rename(from, to) == 0 || fail(failure, "cannot write %s: %s", to, strerror(errno)));
}

Path run_journal_fetch(const Account *account, Slot slot, uint64_t id) {
    const Path journal = run_journal_file(account, slot, id);
    const Path replay = account_replay_file(account, id);
    Failure ignored;
    const bool stuck = !files_exist(journal.text) && files_exist(replay.text) &&
                       !move(replay.text, journal.text, &ignored);
    return stuck ? replay : journal;
}

void run_files_add_snapshot(RunFiles *files) {
    journal_add_snapshot(&files->journal, files->world, files->id, files->seat, files->assists,
                         files->chronicle);
    files->snapshot_due = true;
}

bool run_files_flush(RunFiles *files, Writing writing, Failure *failure) {
    Journal *journal = &files->journal;
    return !journal->path || ((journal->file >= 0 || files_make_parent(journal->path, failure)) &&
                              journal_flush(journal, writing, failure));
}

/* Makes the journal the run's replay, or deletes it. If there is a replay already, it is an earlier
 * journal that reached MAX_JOURNAL_BYTES, and it stays. */
static bool put_journal_away(RunFiles *files, Failure *failure) {
    const Path replay = account_replay_file(files->account, files->id);
    const char *path = files->journal.path;
    if (!path || (files->keeps_replay && strcmp(path, replay.text) == 0))
        return true;
    if (files->keeps_replay && !files_exist(replay.text))
        return move(path, replay.text, failure);
    unlink(path);
    return true;
}

void run_files_restart_journal(RunFiles *files) {
    Failure ignored;
    put_journal_away(files, &ignored);
    journal_open(&files->journal, run_journal_file(files->account, files->slot, files->id).text, 0);
    run_files_add_snapshot(files);
}

static bool write_snapshot(const RunFiles *files, Failure *failure) {
    Snapshot snapshot;
    snapshot_take(&snapshot, files->world, files->id);
    snapshot.assists = files->assists;
    chronicle_copy(&snapshot.chronicle, files->chronicle);
    if (journal_backlog(&files->journal) == 0)
        snapshot.journal_bytes = capped(files->journal.written);
    return document_keep(&snapshot_type, files->world->content,
                         run_slot_file(files->account, files->slot).text, &snapshot,
                         files->disk_due ? WRITE_TO_DISK : WRITE_QUICKLY, failure);
}

/* Each step can be done again after a crash, so the journal, which would repeat them, goes last. */
static bool put_away(RunFiles *files, Failure *failure) {
    if (files->history_due &&
        !history_enter(account_history_file(files->account).text, &files->entry, failure))
        return false;
    files->history_due = false;
    if (files->posting_due && !posting_mark_due(files->account, files->id, failure))
        return false;
    if (files->owns_slot)
        document_discard(run_slot_file(files->account, files->slot).text);
    files->owns_slot = false;
    return put_journal_away(files, failure);
}

bool run_files_write(RunFiles *files, bool account_saved, Failure *failure) {
    const bool journal_wanted = !files->over || files->keeps_replay;
    bool fine = !journal_wanted ||
                run_files_flush(files, files->disk_due ? WRITE_TO_DISK : WRITE_QUICKLY, failure);
    if (files->content_due)
        files->content_due = !content_sets_store(files->sets, files->world->content, failure);
    fine = fine && !files->content_due;
    if (files->over)
        return fine && account_saved && put_away(files, failure);
    if (files->snapshot_due && files->owns_slot)
        fine = write_snapshot(files, failure) && fine;
    if (fine)
        files->snapshot_due = files->disk_due = false;
    return fine;
}
