#include "play/session.h"

#include "play/entropy.h"
#include "play/session_files.h"
#include "store/history.h"

#include <stdlib.h>

Session *session_open(const Content *content, const char *profile, Failure *failure) {
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        fail(failure, "out of memory");
        return NULL;
    }
    session->content = session->world.content = content;
    session->world.events = &session->events;
    session->choices = choices_default(content);
    Text notice = session_notice(session);
    if (account_open(&session->account, content, profile, &notice, failure)) {
        session->troubled = profile && !session_keeps_files(session);
        return session;
    }
    account_close(&session->account);
    free(session);
    return NULL;
}

bool session_close(Session *session, Text *notice) {
    session_suspend(session);
    session_take_notice(session, notice);
    const bool fine = !session->troubled;
    journal_close(&session->journal);
    journal_close(&session->recording);
    account_close(&session->account);
    free(session);
    return fine;
}

static void take_over(Session *session, uint64_t id, Slot slot, int32_t seat) {
    journal_close(&session->journal);
    session->has_run = true;
    session->played = session->finished = false;
    session->run_id = id;
    session->slot = slot;
    if (session->foreign[slot])
        session->foreign[slot] = !session_move_aside(session, session_slot_file(session, slot).text,
                                                     "The run that needs other data");
    session->seat = seat;
    journal_add_snapshot(&session->recording, &session->world, 0);
}

void session_start(Session *session, const RunSetup *setup, Slot slot) {
    session_note_hash(session);
    run_start(&session->world, setup);
    take_over(session, entropy_bits(), slot, 0);
}

void session_adopt(Session *session, const Snapshot *snapshot, Slot slot, int32_t seat) {
    session_note_hash(session);
    snapshot_restore(snapshot, &session->world);
    take_over(session, snapshot->id, slot, seat);
}

static void enter_in_records(Session *session) {
    Account *account = &session->account;
    Failure failure;
    PastRun run;
    history_describe(&run, &session->world, session_seat(session), session->run_id);
    if (session_keeps_files(session) && !profile_credit(&account->profile, session->run_id)->banked)
        session_check_write(
            session, history_append(account_history_file(account).text, &run, &failure), &failure);
    account_bank(account, &session->world, session_seat(session), session->run_id);
}

/* History first, then the profile, and only then the run: a crash between any two is made good by
 * the next session_resume(), and each step knows if it has been done. */
static void finish(Session *session) {
    session->finished = true;
    if (!session->played)
        return;
    session_note_hash(session);
    session_flush(session);
    journal_close(&session->journal);
    if (!session->world.game.practice)
        enter_in_records(session);
    if (!(session->account.changed || session->account.behind) || session_save_account(session))
        session_discard_files(session);
}

static bool is_over(Session *session) {
    return session->world.game.phase == PHASE_OVER ||
           (session->slot != SLOT_SOLO && !seat_in_run(session_seat(session)));
}

static void credit(Session *session) {
    if (session->played && !session->finished)
        account_credit(&session->account, &session->world, session_seat(session), session->run_id);
}

Refusal session_apply(Session *session, const Command *command) {
    const Refusal refusal = command_check(&session->world, command);
    if (refusal)
        return refusal;
    if (!session->played && !session->finished && command->verb != VERB_ABANDON)
        session_open_files(session);
    const Phase phase = session->world.game.phase;
    journal_add_command(&session->journal, session->content, command);
    journal_add_command(&session->recording, session->content, command);
    command_apply(&session->world, command);
    credit(session);
    if (!session->finished && is_over(session))
        finish(session);
    else if (phase != session->world.game.phase)
        session_note_hash(session);
    return ACCEPTED;
}

void session_conclude(Session *session) {
    if (session->has_run && !session->finished)
        finish(session);
}

void session_join(Session *session, const Snapshot *snapshot, int32_t seat) {
    session_adopt(session, snapshot, SLOT_NONE, seat);
    if (session->world.game.turn == 0)
        return;
    const bool banked = profile_credit(&session->account.profile, session->run_id)->banked;
    if (!banked)
        session_open_files(session);
    credit(session);
    if (banked || is_over(session))
        finish(session);
}

void session_abandon(Session *session) {
    for (int32_t i = 0; session->has_run && i < session->world.game.seat_count; i++)
        session_apply(session, &(Command){.seat = i, .verb = VERB_ABANDON});
}

/* Plays the journal's lines, up to one that a crash left torn. False if one is damaged. */
static bool play_journal(Session *session, JournalReader *reader, int64_t *good, Failure *failure) {
    for (;;) {
        *good = reader->bytes;
        const LineKind kind = journal_read(reader, failure);
        if (kind == LINE_END || kind == LINE_BAD || reader->torn)
            return kind == LINE_END || reader->torn;
        if (kind == LINE_SNAPSHOT)
            snapshot_restore(reader->snapshot, &session->world);
        else if (kind == LINE_COMMAND)
            command_apply(&session->world, &reader->command);
        credit(session);
    }
}

/* Plays what was journalled after the snapshot, and writes on from there. */
static void catch_up(Session *session, int64_t offset) {
    const Path path = account_replay_file(&session->account, session->run_id);
    Text notice = session_notice(session);
    Failure failure;
    JournalReader reader = {0};
    int64_t good = 0;
    const bool sound =
        offset == 0 || (journal_read_open(&reader, session->content, path.text, offset, &failure) &&
                        play_journal(session, &reader, &good, &failure));
    journal_read_close(&reader);
    if (!sound && files_copy_aside(path.text, &failure, &notice))
        text_add(&notice, " The run goes on from turn %d.", session->world.game.turn);
    if (good > 0)
        session_check_write(session, journal_open(&session->journal, path.text, good, &failure),
                            &failure);
    else
        session_open_files(session);
}

LoadResult session_resume(Session *session, Slot slot, Failure *failure) {
    if (!session_keeps_files(session))
        return LOAD_MISSING;
    Snapshot snapshot;
    Text notice = session_notice(session);
    snapshot_prepare(&snapshot, session->content);
    const LoadResult result =
        document_recover(&snapshot_type, session->content, session_slot_file(session, slot).text,
                         &snapshot, failure, &notice);
    session->foreign[slot] = result == LOAD_FOREIGN;
    if (result != LOAD_DONE)
        return result;
    session_adopt(session, &snapshot, slot, 0);
    session->played = true;
    credit(session);
    catch_up(session, snapshot.journal_bytes);
    const bool banked = !session->world.game.practice &&
                        profile_credit(&session->account.profile, session->run_id)->banked;
    if (banked || is_over(session))
        finish(session);
    else if (snapshot.rules != session->content->fingerprint) /* the replay goes on from here */
        journal_add_snapshot(&session->journal, &session->world, session->run_id);
    if (!session->finished && journal_bytes(&session->journal) != snapshot.journal_bytes)
        session_write_snapshot(session, WRITE_QUICKLY);
    events_clear(&session->events);
    session->has_run = !session->finished;
    return session->has_run ? LOAD_DONE : LOAD_MISSING;
}

void session_set_aside(Session *session) {
    session_suspend(session);
    journal_close(&session->journal);
    session->has_run = false;
}
