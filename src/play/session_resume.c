/* Runs that come into a session from elsewhere: from the profile's files, or from a co-op host. */
#include "play/recovery.h"
#include "play/session_parts.h"

enum { MOST_JOURNALS = 64 }; /* any more wait for the next time */

bool session_has_saved(const Session *session, Slot slot) {
    uint64_t id;
    return account_is_saved(&session->account) &&
           (files_exist(run_slot_file(&session->account, slot).text) ||
            run_journals_list(&session->account, slot, &id, 1) > 0);
}

static RunFiles *files_of(Session *session, const Recovery *recovery, Slot slot) {
    const Snapshot *run = &recovery->run;
    RunFiles *files = session_new_files(session, &run->world, slot, run->id, run->seat);
    journal_open(&files->journal, recovery->journal.text, recovery->journal_keep);
    files->assists = run->assists;
    files->chronicle = &run->chronicle;
    files->snapshot_due = recovery->moved_on;
    if (recovery->needs_hash)
        journal_add_hash(&files->journal, &run->world);
    if (recovery->needs_snapshot)
        run_files_add_snapshot(files);
    return files;
}

static bool has_ended(const Session *session, const Snapshot *run, Slot slot) {
    return session_is_over(&run->world, slot, run->seat) ||
           (!run->world.game.practice && account_has_banked(&session->account, run->id));
}

/* Banks a run without disturbing the session's own. Returns the gold that this added. */
static int32_t put_away(Session *session, Recovery *recovery, RunFiles *files, bool for_good) {
    Account *account = &session->account;
    World *w = &recovery->run.world;
    const Seat *seat = &w->game.seats[recovery->run.seat];
    const int32_t before = account->profile.gold;
    if (!account_has_banked(account, files->id))
        account_credit(account, w, seat, files->id);
    session_bank(session, w, seat, files->id, files, for_good);
    session_shelve(session, files);
    session_persist(session);
    return account->profile.gold - before;
}

static bool is_in_hand(const Session *session, uint64_t id) {
    for (const RunFiles *files = session->earlier; files; files = files->next)
        if (files->id == id)
            return true;
    return session->has_run && session->run_id == id;
}

/* False if it is over, and has been put away instead. */
static bool take_up(Session *session, Recovery *recovery, Slot slot, bool in_slot) {
    RunFiles *files = files_of(session, recovery, slot);
    if (has_ended(session, &recovery->run, slot)) {
        files->owns_slot = in_slot;
        put_away(session, recovery, files, true);
        return false;
    }
    session_adopt(session, &recovery->run, slot, 0);
    session_take_files(session, files);
    session_credit(session);
    session_persist(session);
    return true;
}

/* Journals that no slot's file names. Those of runs that are over are put away, and another takes
 * the slot if that is free. Returns whether one did. */
static bool take_up_journals(Session *session, Recovery *recovery, Slot slot, bool slot_free) {
    uint64_t ids[MOST_JOURNALS];
    const int32_t count = run_journals_list(&session->account, slot, ids, MOST_JOURNALS);
    bool taken = false;
    for (int32_t i = 0; i < count; i++) {
        Text notice = session_notice(session);
        if (is_in_hand(session, ids[i]) ||
            !recover_journal(recovery, &session->account, &session->sets, slot, ids[i], &notice))
            continue;
        if (((slot_free && !taken) || has_ended(session, &recovery->run, slot)) &&
            take_up(session, recovery, slot, false)) {
            notice = session_notice(session);
            notice_add(&notice, "The run is rebuilt from its journal, on turn %d.",
                       session->world.game.turn);
            taken = true;
        }
    }
    return taken;
}

/* A run that could not be written when the session let go of it is still in memory. */
static bool take_up_unwritten(Session *session, Slot slot) {
    RunFiles *files = session_unshelve(session, slot, 0);
    Snapshot run;
    if (!files)
        return false;
    snapshot_take(&run, files->world, files->id);
    run.assists = files->assists;
    chronicle_copy(&run.chronicle, files->chronicle);
    session_adopt(session, &run, slot, 0);
    session_take_files(session, files);
    return true;
}

static LoadResult take_up_files(Session *session, Slot slot, Failure *failure) {
    Recovery recovery;
    Text notice = session_notice(session);
    const LoadResult result =
        recover_slot(&recovery, &session->account, &session->sets, slot, &notice, failure);
    session->foreign[slot] = result == LOAD_FOREIGN;
    if (result != LOAD_DONE && result != LOAD_MISSING)
        return result;
    const bool resumed = result == LOAD_DONE && !is_in_hand(session, recovery.run.id) &&
                         take_up(session, &recovery, slot, true);
    return take_up_journals(session, &recovery, slot, !resumed) || resumed ? LOAD_DONE
                                                                           : LOAD_MISSING;
}

LoadResult session_resume(Session *session, Slot slot, Failure *failure) {
    if (take_up_unwritten(session, slot))
        return LOAD_DONE;
    return account_is_saved(&session->account) ? take_up_files(session, slot, failure)
                                               : LOAD_MISSING;
}

static void settle_guest(Session *session, Recovery *recovery) {
    Snapshot *run = &recovery->run;
    const bool over = has_ended(session, run, SLOT_GUEST);
    RunFiles *files = files_of(session, recovery, SLOT_GUEST);
    command_apply(&run->world, &(Command){.seat = run->seat, .verb = VERB_GONE});
    const int32_t gold = put_away(session, recovery, files, over);
    Text notice = session_notice(session);
    if (gold > 0) {
        notice_add(&notice, "You bank %d gold from the co-op run that you were cut off from.",
                   gold);
    }
}

void session_settle(Session *session) {
    uint64_t ids[MOST_JOURNALS];
    if (session->guests_settled || !account_is_saved(&session->account))
        return;
    session_persist(session);
    session->guests_settled = !session->earlier;
    for (int32_t i = run_journals_list(&session->account, SLOT_GUEST, ids, MOST_JOURNALS);
         i-- > 0;) {
        Recovery recovery;
        Text notice = session_notice(session);
        if (!is_in_hand(session, ids[i]) &&
            recover_journal(&recovery, &session->account, &session->sets, SLOT_GUEST, ids[i],
                            &notice))
            settle_guest(session, &recovery);
    }
}

void session_join(Session *session, const Snapshot *snapshot, int32_t seat) {
    session_adopt(session, snapshot, SLOT_GUEST, seat);
    const bool banked = account_has_banked(&session->account, session->run_id);
    if (!banked && session->world.game.turn > 0)
        session_open_files(session);
    session_credit(session);
    if (banked || session_is_over(&session->world, SLOT_GUEST, seat))
        session_finish(session);
}
