#include "play/session.h"

#include "store/history.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Text notice_of(Session *session) {
    return text_continue(session->notice, sizeof session->notice);
}

/* Play goes on after a failed write. One notice is enough until the player has seen it. */
bool session_check_write(Session *session, bool written, const Failure *failure) {
    Text notice = notice_of(session);
    if (!written && !session->troubled)
        text_add(&notice, "%sProgress is not being saved: %s.", notice.length ? " " : "",
                 failure->message);
    session->troubled |= !written;
    return written;
}

static bool keeps_files(const Session *session) { return account_is_saved(&session->account); }

static Path slot_file(const Session *session, Slot slot) {
    return account_file(&session->account, slot == SLOT_SOLO ? "run.json" : "coop.json");
}

Session *session_open(const Content *content, const char *profile, Failure *failure) {
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        fail(failure, "out of memory");
        return NULL;
    }
    session->content = session->world.content = content;
    session->world.events = &session->events;
    session->choices = choices_default(content);
    Text notice = notice_of(session);
    if (account_open(&session->account, content, profile, &notice, failure)) {
        session->troubled = profile && !keeps_files(session);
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

bool session_take_notice(Session *session, Text *text) {
    const bool any = session->notice[0] != '\0';
    text_put(text, session->notice);
    session->notice[0] = '\0';
    return any;
}

static void write_snapshot(Session *session, Writing writing) {
    Failure failure;
    Snapshot snapshot;
    if (!keeps_files(session) || session->slot == SLOT_NONE)
        return;
    session_flush(session);
    snapshot_take(&snapshot, &session->world, session->run_id);
    snapshot.journal_bytes = capped(journal_bytes(&session->journal));
    session_check_write(session,
                        document_keep(&snapshot_type, session->content,
                                      slot_file(session, session->slot).text, &snapshot, writing,
                                      &failure),
                        &failure);
}

/* Starts the run's files from the state as it is now. */
static void open_files(Session *session) {
    Failure failure;
    session->played = true;
    if (!keeps_files(session))
        return;
    const Path path = account_replay_file(&session->account, session->run_id);
    session_check_write(session, journal_open(&session->journal, path.text, 0, &failure), &failure);
    journal_add_snapshot(&session->journal, &session->world, session->run_id);
    write_snapshot(session, WRITE_QUICKLY);
}

static void take_over(Session *session, uint64_t id, Slot slot, int32_t seat) {
    journal_close(&session->journal);
    session->has_run = true;
    session->played = session->finished = false;
    session->run_id = id;
    session->slot = slot;
    session->seat = seat;
    journal_add_snapshot(&session->recording, &session->world, 0);
}

static void note_hash(Session *session) {
    if (session->has_run) {
        journal_add_hash(&session->journal, &session->world);
        journal_add_hash(&session->recording, &session->world);
    }
}

void session_start(Session *session, const RunSetup *setup, Slot slot) {
    note_hash(session);
    run_start(&session->world, setup);
    take_over(session, choices_random_bits(), slot, 0);
}

void session_adopt(Session *session, const Snapshot *snapshot, Slot slot, int32_t seat) {
    note_hash(session);
    snapshot_restore(snapshot, &session->world);
    take_over(session, snapshot->id, slot, seat);
}

/* History first, then the profile, and only then the run: a crash between any two is made good by
 * the next session_resume(), and each step knows if it has been done. */
static bool enter_in_records(Session *session) {
    Account *account = &session->account;
    Failure failure;
    PastRun run;
    history_describe(&run, &session->world, session_seat(session), session->run_id);
    if (keeps_files(session) && !profile_credit(&account->profile, session->run_id)->banked)
        session_check_write(
            session, history_append(account_file(account, "history.jsonl").text, &run, &failure),
            &failure);
    account_bank(account, &session->world, session_seat(session), session->run_id);
    return session_check_write(session, account_save(account, &failure), &failure);
}

static void finish(Session *session) {
    Failure failure;
    const bool counts = !session->world.game.practice;
    session->finished = true;
    if (!session->played)
        return;
    note_hash(session);
    session_flush(session);
    journal_close(&session->journal);
    const bool saved =
        counts
            ? enter_in_records(session)
            : !session->account.behind ||
                  session_check_write(session, account_save(&session->account, &failure), &failure);
    if (!saved || !keeps_files(session))
        return;
    if (session->slot != SLOT_NONE)
        document_discard(slot_file(session, session->slot).text);
    if (!counts)
        unlink(account_replay_file(&session->account, session->run_id).text);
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
        open_files(session);
    const Phase phase = session->world.game.phase;
    journal_add_command(&session->journal, session->content, command);
    journal_add_command(&session->recording, session->content, command);
    command_apply(&session->world, command);
    credit(session);
    if (!session->finished && is_over(session))
        finish(session);
    else if (phase != session->world.game.phase)
        note_hash(session);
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
    session->finished = profile_credit(&session->account.profile, session->run_id)->banked;
    if (!session->finished)
        open_files(session);
    credit(session);
    if (is_over(session))
        session_conclude(session);
}

bool session_may_share(const Command *command, int32_t seat, Mistake *error) {
    if (command->seat != seat)
        return mistake(error, "wrong_seat", "You can command only your own seat, @%d.", seat + 1);
    const bool hosts_own = command->verb == VERB_AWAY || command->verb == VERB_BACK;
    return (!hosts_own && !verb_is_cheat(command->verb)) ||
           mistake(error, "not_in_coop", "No player may use '%s' in co-op.",
                   verb_names[command->verb]);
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
    Text notice = notice_of(session);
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
        open_files(session);
}

LoadResult session_resume(Session *session, Slot slot, Failure *failure) {
    if (!keeps_files(session))
        return LOAD_MISSING;
    Snapshot snapshot;
    Text notice = notice_of(session);
    snapshot_prepare(&snapshot, session->content);
    const LoadResult result =
        document_recover(&snapshot_type, session->content, slot_file(session, slot).text, &snapshot,
                         failure, &notice);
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
        write_snapshot(session, WRITE_QUICKLY);
    events_clear(&session->events);
    session->has_run = !session->finished;
    return session->has_run ? LOAD_DONE : LOAD_MISSING;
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
    Failure failure;
    if (session->account.changed || session->account.advanced)
        session_check_write(session, account_save(&session->account, &failure), &failure);
}

void session_suspend(Session *session) {
    note_hash(session);
    session_flush(session);
    if (session_unfinished(session))
        write_snapshot(session, WRITE_TO_DISK);
    session->account.changed |= session->account.behind;
    session_persist(session);
}

void session_set_aside(Session *session) {
    session_suspend(session);
    journal_close(&session->journal);
    session->has_run = false;
}
