/* The sets of content that runs are played with. A run names its set by fingerprint, and it is
 * looked for in this order: among those in memory, in a profile's `rules` folder, and by reading
 * the first release's content, alone and under the --data folder. */
#ifndef WAVEKEEP_STORE_CONTENT_SETS_H
#define WAVEKEEP_STORE_CONTENT_SETS_H

#include "core/state/content.h"
#include "store/files.h"

#define RULES_FOLDER "rules"

/* The owner fills in the first three and zeroes the rest. A set lasts until content_sets_free(). */
typedef struct {
    const Content *current; /* what new runs are played with */
    const char *mod;        /* the last --data folder, as 0.1.0 read no other; or NULL */
    Path folder;            /* where a profile stores its sets; may be empty */

    const Content *first_release; /* with the mod, once that has been tried */
    struct LoadedSet *loaded;
} ContentSets;

void content_sets_free(ContentSets *sets);

/* NULL if it is nowhere to be found. */
const Content *content_sets_find(ContentSets *sets, uint64_t fingerprint);

/* What release 0.1.0 would play with, given the same --data. */
const Content *content_sets_first_release(ContentSets *sets);

/* Reads a bundle. `name` is only for messages. NULL on failure. */
const Content *content_sets_add(ContentSets *sets, const json_t *bundle, const char *name,
                                Failure *failure);

bool content_sets_has_stored(const ContentSets *sets, const Content *content);

/* Writes a set into the folder, unless the same is there. So a damaged copy is mended. */
bool content_sets_store(const ContentSets *sets, const Content *content, Failure *failure);

#endif
