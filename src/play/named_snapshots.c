#include "play/named_snapshots.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

typedef struct NamedSnapshot {
    char name[LONGEST_SNAPSHOT_NAME + 1];
    Snapshot snapshot;
} NamedSnapshot;

/* A search mostly returns to its latest snapshots, so those are tried first. */
static int32_t place_of(const NamedSnapshots *all, const char *name) {
    for (int32_t i = all->count - 1; i >= 0; i--)
        if (strcasecmp(all->items[i]->name, name) == 0)
            return i;
    return NONE;
}

Snapshot *named_snapshots_find(const NamedSnapshots *all, const char *name) {
    const int32_t place = place_of(all, name);
    return place == NONE ? NULL : &all->items[place]->snapshot;
}

Snapshot *named_snapshots_claim(NamedSnapshots *all, const char *name) {
    Snapshot *known = named_snapshots_find(all, name);
    if (known || all->count == MOST_NAMED_SNAPSHOTS)
        return known;
    NamedSnapshot *added = calloc(1, sizeof *added);
    if (!added)
        return NULL;
    snprintf(added->name, sizeof added->name, "%s", name);
    all->items[all->count++] = added;
    return &added->snapshot;
}

bool named_snapshots_forget(NamedSnapshots *all, const char *name) {
    const int32_t place = place_of(all, name);
    if (place == NONE)
        return false;
    free(all->items[place]);
    all->items[place] = all->items[--all->count];
    return true;
}

void named_snapshots_free(NamedSnapshots *all) {
    while (all->count > 0)
        free(all->items[--all->count]);
}
