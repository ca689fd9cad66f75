/* A session's writing. Everything that is due is written by one routine, which keeps what fails for
 * its next call and tells the player when saving stops and when it works again. */
#include "play/board/posting.h"
#include "play/session_parts.h"

#include <stdlib.h>
#include <string.h>

enum { FLUSH_BYTES = 64 << 10 }; /* a long command writes as it goes */

Text session_notice(Session *session) {
    return text_continue(session->notice, sizeof session->notice);
}

bool session_take_notice(Session *session, Text *text) {
    const bool any = session->notice[0] || session->news[0];
    text_put(text, session->notice);
    if (session->news[0])
        notice_add(text, "%s", session->news);
    session->notice[0] = session->news[0] = '\0';
    return any;
}

static void report_failure(Session *session, const Failure *failure) {
    Text notice = session_notice(session);
    if (!session->unsaved)
        notice_add(&notice, "Progress is not being saved: %s. The game keeps trying.",
                   failure->message);
    session->unsaved = true;
    session->trouble = *failure;
}

static void report_success(Session *session) {
    Text notice = session_notice(session);
    if (session->unsaved)
        notice_add(&notice, "Saving works again%s.", session->lost ? "" : ", and nothing was lost");
    session->unsaved = false;
}

void session_report_loss(Session *session, const char *what, const Failure *failure) {
    Text notice = session_notice(session);
    notice_add(&notice, "%s: %s.", what, failure->message);
    session->lost = true;
}

bool session_move_aside(Session *session, const char *path, const char *what) {
    Failure failure;
    Path aside;
    Text notice = session_notice(session);
    const bool moved = document_move_aside(path, &aside, &failure);
    if (moved)
        notice_add(&notice, "%s is kept as %s in the profile's folder.", what,
                   files_name(aside.text));
    else
        notice_add(&notice, "%s stays where it is: %s.", what, failure.message);
    return moved;
}

RunFiles *session_new_files(Session *session, const World *w, Slot slot, uint64_t id,
                            int32_t seat) {
    if (!account_can_be_saved(&session->account))
        return NULL;
    RunFiles *files = calloc(1, sizeof *files);
    if (!files)
        abort(); /* what was played before is on the disk */
    files->account = &session->account;
    files->sets = &session->sets;
    files->slot = slot;
    files->id = id;
    files->seat = seat;
    files->world = w;
    files->keeps_replay = true;
    files->content_due = !content_sets_has_stored(&session->sets, w->content);
    return files;
}

static void start_journal(RunFiles *files) {
    const Path path = account_is_saved(files->account)
                          ? run_journal_fetch(files->account, files->slot, files->id)
                          : run_journal_file(files->account, files->slot, files->id);
    journal_open(&files->journal, path.text, files_size(path.text));
}

void session_take_files(Session *session, RunFiles *files) {
    session->played = true;
    session->files = files;
    if (!files)
        return;
    files->world = &session->world;
    files->chronicle = &session->chronicle;
    assists_add(&files->assists, session->assists);
    files->owns_slot = files->slot != SLOT_GUEST && !session->foreign[files->slot];
    for (RunFiles *other = session->earlier; other; other = other->next)
        other->owns_slot &= other->slot != files->slot;
}

void session_open_files(Session *session) {
    RunFiles *files = session_unshelve(session, session->slot, session->run_id);
    if (!files)
        files = session_new_files(session, &session->world, session->slot, session->run_id,
                                  session->seat);
    session_take_files(session, files);
    if (!files)
        return;
    if (!files->journal.path) {
        start_journal(files);
        files->content_due |= !session->prepared;
    }
    run_files_add_snapshot(files);
    if (!session->prepared)
        session_persist(session);
}

/* A failure is left for the first command to meet again, and to report. */
void session_prepare(Session *session) {
    Failure ignored;
    if (session->has_run && !session->played && !session->prepared && session->slot == SLOT_SOLO &&
        account_is_saved(&session->account))
        session->prepared = content_sets_store(&session->sets, session->world.content, &ignored);
}

void session_shelve(Session *session, RunFiles *files) {
    if (!files)
        return;
    if (files == session->files)
        session->files = NULL;
    run_copy(&files->last, files->world);
    files->world = &files->last;
    chronicle_copy(&files->last_chronicle, files->chronicle);
    files->chronicle = &files->last_chronicle;
    files->next = NULL;
    RunFiles **end = &session->earlier;
    while (*end)
        end = &(*end)->next;
    *end = files;
}

RunFiles *session_unshelve(Session *session, Slot slot, uint64_t id) {
    for (RunFiles **link = &session->earlier; *link; link = &(*link)->next) {
        RunFiles *files = *link;
        if (files->slot == slot && !files->over && (id == 0 || files->id == id)) {
            *link = files->next;
            return files;
        }
    }
    return NULL;
}

static void free_files(RunFiles *files) {
    if (files)
        journal_close(&files->journal);
    free(files);
}

void session_free_files(Session *session) {
    for (RunFiles *files; (files = session->earlier);) {
        session->earlier = files->next;
        free_files(files);
    }
    free_files(session->files);
    journal_close(&session->recording);
}

void session_record_snapshot(Session *session) {
    journal_add_snapshot(&session->recording, &session->world, 0, 0, session->assists,
                         &session->chronicle);
}

void session_record_afresh(Session *session, const char *path) {
    journal_open(&session->recording, path, 0);
    session->recording.stands_alone = true;
    if (session->has_run)
        session_record_snapshot(session);
}

bool session_record(Session *session, const char *path, Failure *failure) {
    session_record_afresh(session, path);
    const bool opened = journal_flush(&session->recording, WRITE_QUICKLY, failure);
    if (!opened)
        journal_close(&session->recording);
    return opened;
}

static void give_up_recording(Session *session) {
    session_report_loss(session, "The recording ends here", &session->trouble);
    journal_close(&session->recording);
}

/* The slot's file is brought up to date first, so that a crash in between loses nothing. */
static void restart_journal(Session *session) {
    session->files->snapshot_due = true;
    session_persist(session);
    session->files->keeps_replay = session_was_ever_real(session, &session->world, session->run_id);
    run_files_restart_journal(session->files);
    session->files->keeps_replay = true;
    session_persist(session);
}

void session_note_command(Session *session, const Command *command) {
    Journal *journal = session->files ? &session->files->journal : &(Journal){0};
    journal_add_command(journal, command, &session->world);
    journal_add_command(&session->recording, command, &session->world);
    if (journal_backlog(journal) > FLUSH_BYTES ||
        journal_backlog(&session->recording) > FLUSH_BYTES)
        session_flush(session);
    if (session->files && journal_length(journal) > MAX_JOURNAL_BYTES)
        restart_journal(session);
    if (journal_backlog(&session->recording) > MAX_JOURNAL_BYTES)
        give_up_recording(session);
}

void session_note_snapshot(Session *session) {
    if (session->files)
        run_files_add_snapshot(session->files);
    session_record_snapshot(session);
}

void session_flush(Session *session) {
    Failure failure;
    const bool open = session->files && account_is_saved(&session->account);
    if (open && !run_files_flush(session->files, WRITE_QUICKLY, &failure))
        report_failure(session, &failure);
    if (!journal_flush(&session->recording, WRITE_QUICKLY, &failure))
        report_failure(session, &failure);
}

static bool write_earlier(Session *session, bool account_saved, Failure *failure) {
    for (RunFiles **link = &session->earlier; *link;) {
        RunFiles *files = *link;
        if (run_files_write(files, account_saved, failure)) {
            session->posted &= !files->posting_due;
            *link = files->next;
            free_files(files);
        } else {
            link = &files->next;
        }
    }
    return !session->earlier;
}

/* Failing to post does not count as failing to save. It is tried again only after the next run, or
 * at the next start. */
static void post_runs(Session *session) {
    if (!session->board || session->posted)
        return;
    Failure failure;
    Text news = text_continue(session->news, sizeof session->news);
    Text notice = session_notice(session);
    session->posted = true;
    if (!posting_send(&session->account, session->board, &news, &failure))
        notice_add(&notice, "A run is not on the scoreboard yet: %s. It will be tried again.",
                   failure.message);
}

/* One write that fails does not hold up the others. */
static bool write_profile_files(Session *session, Failure *failure) {
    if (!account_claim(&session->account, failure))
        return false;
    const bool account_saved = account_save(&session->account, failure);
    bool fine = write_earlier(session, account_saved, failure) && account_saved;
    if (session->files)
        fine = run_files_write(session->files, account_saved, failure) && fine;
    post_runs(session);
    if (session->extra.write && session->extra.write(session->extra.context, failure))
        session->extra.write = NULL;
    return fine && !session->extra.write;
}

void session_persist(Session *session) {
    Failure failure;
    const bool recorded = journal_flush(&session->recording, WRITE_QUICKLY, &failure);
    const bool has_profile = session->account.name && !session->rehearsal;
    if ((!has_profile || write_profile_files(session, &failure)) && recorded)
        report_success(session);
    else
        report_failure(session, &failure);
}

void session_write_extra(Session *session, ExtraWrite extra) {
    session->extra = extra;
    session_persist(session);
}

bool session_suspend(Session *session) {
    if (session->files)
        session->files->snapshot_due = session->files->disk_due = true;
    session->account.changed |= session->account.behind;
    session_persist(session);
    return account_is_saved(&session->account) && !session->unsaved;
}
