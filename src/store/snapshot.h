/* A run at one moment, random streams included. It names its content by fingerprint, and one that
 * has to stand alone holds a copy of that content too. */
#ifndef WAVEKEEP_STORE_SNAPSHOT_H
#define WAVEKEEP_STORE_SNAPSHOT_H

#include "core/state/world.h"
#include "store/assists.h"
#include "store/chronicle.h"
#include "store/content_sets.h"
#include "store/document.h"

typedef struct {
    uint64_t id;           /* of the run; outside its hash */
    uint64_t rules;        /* the fingerprint of its content */
    int32_t journal_bytes; /* how much of the run's journal it includes; 0 if that is not known */
    int32_t seat;          /* the one that this profile plays */
    Assists assists;
    Chronicle chronicle;
    World world;

    bool stands_alone; /* for writing: the content goes in too */

    /* For reading. */
    ContentSets *sets;
    int32_t version;
    bool rules_missing; /* its content was not found, so the likeliest stands in for it */
} Snapshot;

extern const DocumentType snapshot_type;

/* Its assists and its chronicle start empty. */
void snapshot_take(Snapshot *snapshot, const World *w, uint64_t id);

/* Call one of these before reading into it: when its content is known, or is to be looked for. */
void snapshot_prepare(Snapshot *snapshot, const Content *content);
void snapshot_prepare_from(Snapshot *snapshot, ContentSets *sets);

/* Prepares it for a run that is to be started, and finds the content that `rules` names. */
void snapshot_prepare_empty(Snapshot *snapshot, ContentSets *sets, const char *rules);

/* Replaces the game and its content, and leaves w->sink as it is. */
void snapshot_restore(const Snapshot *snapshot, World *w);

#endif
