#include "play/retrace.h"

#include "core/run.h"

#include <stdlib.h>

Retrace *retrace_open(ContentSets *sets, const char *path, Failure *failure) {
    Retrace *retrace = calloc(1, sizeof *retrace);
    fail(failure, "out of memory");
    if (retrace && journal_read_open(&retrace->reader, sets, path, failure))
        return retrace;
    retrace_close(retrace);
    return NULL;
}

Retrace *retrace_open_entry(ContentSets *sets, const char *bytes, size_t size) {
    Retrace *retrace = calloc(1, sizeof *retrace);
    if (retrace && journal_read_entry(&retrace->reader, sets, bytes, size))
        return retrace;
    retrace_close(retrace);
    return NULL;
}

void retrace_close(Retrace *retrace) {
    if (retrace)
        journal_read_close(&retrace->reader);
    free(retrace);
}

static void vouch(Retrace *retrace) {
    run_copy(&retrace->vouched, &retrace->world);
    chronicle_copy(&retrace->vouched_chronicle, &retrace->chronicle);
    retrace->unvouched = 0;
    retrace->good_bytes = retrace->vouched_bytes = retrace->reader.end;
}

/* Returns whether that moved the run on. */
static bool take_snapshot(Retrace *retrace, const Snapshot *snapshot) {
    const bool same = retrace->begun && !retrace->adrift &&
                      retrace->world.content == snapshot->world.content &&
                      run_hash(&retrace->world) == run_hash(&snapshot->world);
    snapshot_restore(snapshot, &retrace->world);
    if (!same) /* otherwise ours is complete, and an old snapshot may have none */
        chronicle_copy(&retrace->chronicle, &snapshot->chronicle);
    retrace->begun = true;
    retrace->adrift = retrace->sealed = false;
    retrace->id = snapshot->id;
    retrace->seat = snapshot->seat;
    retrace->rules_missing = snapshot->rules_missing;
    retrace->any_rules_missing |= snapshot->rules_missing;
    assists_add(&retrace->assists, snapshot->assists);
    vouch(retrace);
    return !same;
}

bool retrace_start_at(Retrace *retrace, const Snapshot *snapshot) {
    if (snapshot->journal_bytes == 0 ||
        !journal_read_seek(&retrace->reader, snapshot->journal_bytes))
        return false;
    retrace->reader.content = snapshot->world.content;
    take_snapshot(retrace, snapshot);
    return true;
}

static RetraceStep drift(Retrace *retrace, bool take_back) {
    retrace->adrift = true;
    retrace->sealed = false;
    retrace->undone = take_back ? retrace->unvouched : 0;
    if (retrace->undone > 0) {
        run_copy(&retrace->world, &retrace->vouched);
        chronicle_copy(&retrace->chronicle, &retrace->vouched_chronicle);
        retrace->good_bytes = retrace->vouched_bytes;
    }
    retrace->unvouched = 0;
    return RETRACE_FAULT;
}

static RetraceStep differ(Retrace *retrace, const char *how) {
    fail(&retrace->fault, "%s: play differs from the recording after turn %d: %s",
         journal_read_place(&retrace->reader).text, retrace->vouched.game.turn, how);
    retrace->torn = false;
    return drift(retrace, true);
}

/* Commands that no hash follows are trusted, but not under content that is only a stand-in. */
static RetraceStep stop_at(Retrace *retrace, LineKind kind, const Failure *fault) {
    if (kind == LINE_END)
        return retrace->rules_missing && retrace->unvouched > 0
                   ? differ(retrace, "no hash vouches for the rest")
                   : RETRACE_END;
    retrace->fault = *fault;
    retrace->unfamiliar |= retrace->reader.loaded != LOAD_DAMAGED;
    retrace->torn = retrace->reader.torn;
    return drift(retrace, retrace->rules_missing);
}

static RetraceStep play_command(Retrace *retrace) {
    if (chronicle_apply(&retrace->chronicle, &retrace->world, &retrace->reader.command) != ACCEPTED)
        return differ(retrace, "a command is refused");
    retrace->sealed = false;
    retrace->unvouched++;
    retrace->good_bytes = retrace->reader.end;
    return RETRACE_COMMAND;
}

static bool check_hash(Retrace *retrace) {
    retrace->sealed = retrace->reader.hash == run_hash(&retrace->world);
    if (retrace->sealed) {
        retrace->hashes++;
        vouch(retrace);
    }
    return retrace->sealed;
}

static RetraceStep refuse_start(Retrace *retrace) {
    fail(&retrace->fault, "%s is not a replay: it does not start with a run",
         retrace->reader.path.text);
    return drift(retrace, false);
}

RetraceStep retrace_step(Retrace *retrace) {
    for (;;) {
        Failure fault;
        const LineKind kind = journal_read(&retrace->reader, &fault);
        if (kind == LINE_SNAPSHOT) {
            if (take_snapshot(retrace, retrace->reader.snapshot))
                return RETRACE_JUMP;
        } else if (retrace->adrift) {
            if (kind == LINE_END || ferror(retrace->reader.file))
                return RETRACE_END;
        } else if (!retrace->begun && kind != LINE_BAD) {
            return refuse_start(retrace);
        } else if (kind == LINE_END || kind == LINE_BAD) {
            return stop_at(retrace, kind, &fault);
        } else if (kind == LINE_COMMAND) {
            return play_command(retrace);
        } else if (!check_hash(retrace)) {
            return differ(retrace, "the state has another hash");
        }
    }
}
