#include "play/session_files.h"

#include <string.h>
#include <unistd.h>

Text session_notice(Session *session) {
    return text_continue(session->notice, sizeof session->notice);
}

/* One notice is enough until the player has seen it. */
bool session_check_write(Session *session, bool written, const Failure *failure) {
    Text notice = session_notice(session);
    if (!written && !session->troubled)
        text_add(&notice, "%sProgress is not being saved: %s.", notice.length ? " " : "",
                 failure->message);
    session->troubled |= !written;
    return written;
}

bool session_take_notice(Session *session, Text *text) {
    const bool any = session->notice[0] != '\0';
    text_put(text, session->notice);
    session->notice[0] = '\0';
    return any;
}

Path session_slot_file(const Session *session, Slot slot) {
    return account_file(&session->account, slot == SLOT_SOLO ? "run.json" : "coop.json");
}

bool session_has_saved(const Session *session, Slot slot) {
    return session_keeps_files(session) && files_exist(session_slot_file(session, slot).text);
}

bool session_move_aside(Session *session, const char *path, const char *what) {
    Failure failure;
    Path aside;
    if (!session_check_write(session, document_move_aside(path, &aside, &failure), &failure))
        return false;
    Text notice = session_notice(session);
    text_separate(&notice, " ");
    text_add(&notice, "%s is kept as %s in the profile's folder.", what,
             strrchr(aside.text, '/') + 1);
    return true;
}

static bool owns_slot_file(const Session *session) {
    return session_keeps_files(session) && session->slot != SLOT_NONE &&
           !session->foreign[session->slot];
}

void session_write_snapshot(Session *session, Writing writing) {
    Failure failure;
    Snapshot snapshot;
    if (!owns_slot_file(session))
        return;
    session_flush(session);
    snapshot_take(&snapshot, &session->world, session->run_id);
    snapshot.journal_bytes = capped(journal_bytes(&session->journal));
    session_check_write(session,
                        document_keep(&snapshot_type, session->content,
                                      session_slot_file(session, session->slot).text, &snapshot,
                                      writing, &failure),
                        &failure);
}

void session_open_files(Session *session) {
    Failure failure;
    session->played = true;
    if (!session_keeps_files(session))
        return;
    const Path path = account_replay_file(&session->account, session->run_id);
    session_check_write(session, journal_open(&session->journal, path.text, 0, &failure), &failure);
    journal_add_snapshot(&session->journal, &session->world, session->run_id);
    session_write_snapshot(session, WRITE_QUICKLY);
}

void session_note_hash(Session *session) {
    if (session->has_run) {
        journal_add_hash(&session->journal, &session->world);
        journal_add_hash(&session->recording, &session->world);
    }
}

bool session_save_account(Session *session) {
    Failure failure;
    return session_check_write(session, account_save(&session->account, &failure), &failure);
}

void session_discard_files(Session *session) {
    if (owns_slot_file(session))
        document_discard(session_slot_file(session, session->slot).text);
    if (session_keeps_files(session) && session->world.game.practice)
        unlink(account_replay_file(&session->account, session->run_id).text);
}

bool session_record(Session *session, const char *path, Failure *failure) {
    if (!journal_open(&session->recording, path, 0, failure))
        return false;
    if (session->has_run)
        journal_add_snapshot(&session->recording, &session->world, 0);
    return journal_flush(&session->recording, failure);
}

void session_flush(Session *session) {
    Failure failure;
    session_check_write(session, journal_flush(&session->journal, &failure), &failure);
    session_check_write(session, journal_flush(&session->recording, &failure), &failure);
}

void session_persist(Session *session) {
    if (session->account.changed || session->account.advanced)
        session_save_account(session);
}

void session_suspend(Session *session) {
    session_note_hash(session);
    session_flush(session);
    if (session_unfinished(session))
        session_write_snapshot(session, WRITE_TO_DISK);
    session->account.changed |= session->account.behind;
    session_persist(session);
}
