/* What the files of a session share: session.c has the course of a run, session_resume.c takes up
 * runs from files, and session_files.c writes. */
#ifndef WAVEKEEP_PLAY_SESSION_PARTS_H
#define WAVEKEEP_PLAY_SESSION_PARTS_H

#include "play/session.h"

/* Whether a run is over for the profile that plays this seat. */
bool session_is_over(const World *w, Slot slot, int32_t seat);

/* Counts the deeds of the run so far into the profile. */
void session_credit(Session *session);

/* A practice run keeps its replay if some of it was played before its first cheat. */
bool session_was_ever_real(const Session *session, const World *w, uint64_t id);

/* Banks a run and makes its files due to be put away. `files` may be NULL. */
void session_bank(Session *session, World *w, const Seat *seat, uint64_t id, RunFiles *files,
                  bool for_good);

/* The same for the session's own run. */
void session_finish(Session *session);

/* Files for a run, with a closed journal; NULL if the profile keeps none. */
RunFiles *session_new_files(Session *session, const World *w, Slot slot, uint64_t id, int32_t seat);

/* Each marks the session's run as played. The first gives it these files, which may be NULL. The
 * second starts its files, or goes on with those that it had, from a snapshot. */
void session_take_files(Session *session, RunFiles *files);
void session_open_files(Session *session);

/* Keeps a run's files, with a copy of its state, until all that is due has been written. */
void session_shelve(Session *session, RunFiles *files);

/* Takes back an unfinished run's files from there, or returns NULL. An `id` of 0 means any. */
RunFiles *session_unshelve(Session *session, Slot slot, uint64_t id);

void session_free_files(Session *session);

void session_record_snapshot(Session *session);

/* Each adds to the run's journal and to the recording. */
void session_note_command(Session *session, const Command *command);
void session_note_snapshot(Session *session);

#endif
