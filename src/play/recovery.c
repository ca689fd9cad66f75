#include "play/recovery.h"

#include "core/run.h"
#include "play/retrace.h"

#include <unistd.h>

static void play_to_end(Retrace *retrace) {
    while (retrace_step(retrace) != RETRACE_END)
        continue;
}

/* NULL if the journal cannot be played from there; `from` may be NULL for its start. */
static Retrace *retrace_from(const Recovery *recovery, ContentSets *sets, const Snapshot *from) {
    Failure ignored;
    Retrace *retrace = retrace_open(sets, recovery->journal.text, &ignored);
    if (retrace && from && !retrace_start_at(retrace, from)) {
        retrace_close(retrace);
        return NULL;
    }
    if (retrace)
        play_to_end(retrace);
    return retrace;
}

static bool is_whole(const Retrace *retrace) { return !retrace->adrift || retrace->torn; }

static bool holds_run(const Retrace *retrace, uint64_t id) {
    return retrace && retrace->begun && retrace->id == id && !retrace->rules_missing;
}

static bool is_beyond_use(const Retrace *retrace) {
    return retrace && !retrace->begun && !retrace->unfamiliar;
}

static void say_where(const Recovery *recovery, Text *notice) {
    notice_add(notice, "The run goes on from turn %d.", recovery->run.world.game.turn);
}

/* What follows a fault is cut off only once there is a copy of it. Otherwise the journal goes on
 * after it, from a snapshot. */
static void take_up(Recovery *recovery, const Retrace *retrace, Text *notice) {
    const char *path = recovery->journal.text;
    run_copy(&recovery->run.world, &retrace->world);
    chronicle_copy(&recovery->run.chronicle, &retrace->chronicle);
    recovery->run.seat = retrace->seat;
    assists_add(&recovery->run.assists, retrace->assists);
    const bool cut = is_whole(retrace) || files_copy_aside(path, &retrace->fault, notice);
    recovery->journal_keep = cut ? retrace->good_bytes : files_size(path);
    recovery->needs_hash = cut && retrace->good_bytes > retrace->vouched_bytes;
    recovery->needs_snapshot = !cut;
    if (!cut)
        notice_add(notice, "%s.", retrace->fault.message);
    if (!is_whole(retrace))
        say_where(recovery, notice);
}

/* For a journal that does not fit the snapshot. Play goes on from the snapshot, and the journal
 * keeps its lines for the replay. */
static void stay_at_snapshot(Recovery *recovery, const Retrace *whole, Text *notice) {
    const char *path = recovery->journal.text;
    const bool damaged = is_beyond_use(whole) && files_size(path) > 0 &&
                         files_move_aside(path, &whole->fault, notice);
    recovery->journal_keep = files_size(path);
    recovery->needs_hash = false;
    recovery->needs_snapshot = true;
    if (!damaged && recovery->run.journal_bytes > 0)
        notice_add(notice, "%s %s.", path, whole ? "does not fit its run" : "is missing");
    if (damaged || recovery->run.journal_bytes > 0)
        say_where(recovery, notice);
}

static void catch_up(Recovery *recovery, ContentSets *sets, Text *notice) {
    const Snapshot *run = &recovery->run;
    Retrace *tail = retrace_from(recovery, sets, run);
    const bool fits = holds_run(tail, run->id);
    Retrace *whole = fits && is_whole(tail) ? NULL : retrace_from(recovery, sets, NULL);
    const bool rebuilt =
        holds_run(whole, run->id) &&
        whole->world.game.turn >= (fits ? tail->world.game.turn : run->world.game.turn);
    if (rebuilt || fits)
        take_up(recovery, rebuilt ? whole : tail, notice);
    else
        stay_at_snapshot(recovery, whole, notice);
    recovery->moved_on = recovery->journal_keep != run->journal_bytes;
    retrace_close(tail);
    retrace_close(whole);
}

/* Under a stand-in for its content, a journal would play as a different game. A bare snapshot of
 * format 1 has no journal, and goes on under the stand-in as it did in that release. */
static bool needs_other_content(const Snapshot *run) {
    return run->rules_missing && (run->version > 1 || run->journal_bytes > 0);
}

LoadResult recover_slot(Recovery *recovery, const Account *account, ContentSets *sets, Slot slot,
                        Text *notice, Failure *failure) {
    const Path path = run_slot_file(account, slot);
    Snapshot *run = &recovery->run;
    snapshot_prepare_from(run, sets);
    const LoadResult result =
        document_recover(&snapshot_type, NULL, path.text, run, failure, notice);
    if (result != LOAD_DONE)
        return result;
    if (needs_other_content(run)) {
        fail(failure, "%s was made under other rules: give the --data that it was played with",
             path.text);
        return LOAD_FOREIGN;
    }
    recovery->journal = run_journal_fetch(account, slot, run->id);
    catch_up(recovery, sets, notice);
    recovery->needs_snapshot |= run->version == 1;
    return LOAD_DONE;
}

bool recover_journal(Recovery *recovery, const Account *account, ContentSets *sets, Slot slot,
                     uint64_t id, Text *notice) {
    recovery->journal = run_journal_file(account, slot, id);
    recovery->run.id = id;
    recovery->run.journal_bytes = 0;
    recovery->run.assists = (Assists){0};
    recovery->moved_on = true;
    Retrace *whole = retrace_from(recovery, sets, NULL);
    const bool found = holds_run(whole, id);
    if (found)
        take_up(recovery, whole, notice);
    else if (files_size(recovery->journal.text) == 0) /* killed as it was being made */
        unlink(recovery->journal.text);
    else if (is_beyond_use(whole))
        files_move_aside(recovery->journal.text, &whole->fault, notice);
    retrace_close(whole);
    return found;
}
