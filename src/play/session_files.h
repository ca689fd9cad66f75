/* A session's writing to its files, for session.c, which knows when. A write that fails becomes a
 * notice, and play goes on. */
#ifndef WAVEKEEP_PLAY_SESSION_FILES_H
#define WAVEKEEP_PLAY_SESSION_FILES_H

#include "play/session.h"

static inline bool session_keeps_files(const Session *session) {
    return account_is_saved(&session->account);
}

Path session_slot_file(const Session *session, Slot slot);

/* Starts the run's journal and snapshot from the state as it is now. */
void session_open_files(Session *session);
void session_write_snapshot(Session *session, Writing writing);
void session_note_hash(Session *session);
bool session_save_account(Session *session);

/* Of a run that is over. Its replay stays, unless it was for practice. */
void session_discard_files(Session *session);

#endif
