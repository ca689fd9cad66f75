/* Snapshots that a script keeps in memory by name, to search from. Letter case does not matter in a
 * name. */
#ifndef WAVEKEEP_PLAY_NAMED_SNAPSHOTS_H
#define WAVEKEEP_PLAY_NAMED_SNAPSHOTS_H

#include "store/snapshot.h"

enum { MOST_NAMED_SNAPSHOTS = 1000, LONGEST_SNAPSHOT_NAME = 64 };

/* All zero is empty. */
typedef struct {
    int32_t count;
    struct NamedSnapshot *items[MOST_NAMED_SNAPSHOTS];
} NamedSnapshots;

/* NULL if there is none of that name. */
Snapshot *named_snapshots_find(const NamedSnapshots *all, const char *name);

/* The one of that name, which is added, unfilled, if it is new. NULL when there is no room. */
Snapshot *named_snapshots_claim(NamedSnapshots *all, const char *name);

/* False if there is none of that name. */
bool named_snapshots_forget(NamedSnapshots *all, const char *name);

void named_snapshots_free(NamedSnapshots *all);

#endif
