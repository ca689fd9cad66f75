/* A run at one moment, random streams included. It names content by id and holds its own map, so
 * it outlives a change of rules. */
#ifndef WAVEKEEP_STORE_SNAPSHOT_H
#define WAVEKEEP_STORE_SNAPSHOT_H

#include "core/state/world.h"
#include "store/document.h"

typedef struct {
    uint64_t id;           /* of the run; outside its hash */
    uint64_t rules;        /* the fingerprint of the content that it was made under */
    int32_t journal_bytes; /* how much of the run's journal it already includes */
    World world;
} Snapshot;

extern const DocumentType snapshot_type;

void snapshot_take(Snapshot *snapshot, const World *w, uint64_t id);

/* Call before reading into it. */
void snapshot_prepare(Snapshot *snapshot, const Content *content);

/* Replaces w->game, and leaves w->events as it is. */
void snapshot_restore(const Snapshot *snapshot, World *w);

#endif
