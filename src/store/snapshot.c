#include "store/snapshot.h"

#include "core/run.h"

static const Field snapshot_schema[] = {
    {AT(Snapshot, id), BITS},
    {AT(Snapshot, rules), BITS},
    {AT(Snapshot, journal_bytes), AMOUNT},
    {NAMED("game", Snapshot, world.game), RECORD(game_schema), REQUIRED},
    END_OF_FIELDS,
};

static const char *check(void *record) { return run_restore(&((Snapshot *)record)->world); }

const DocumentType snapshot_type = {
    .format = "wavekeep-run", .version = 1, .schema = snapshot_schema, .check = check};

void snapshot_take(Snapshot *snapshot, const World *w, uint64_t id) {
    snapshot->id = id;
    snapshot->rules = w->content->fingerprint;
    snapshot->journal_bytes = 0;
    run_copy(&snapshot->world, w);
}

void snapshot_prepare(Snapshot *snapshot, const Content *content) {
    snapshot->world.content = content;
    snapshot->world.events = NULL;
}

void snapshot_restore(const Snapshot *snapshot, World *w) {
    Events *events = w->events;
    run_copy(w, &snapshot->world);
    w->events = events;
}
