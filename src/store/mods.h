/* The --data folders, each read on top of those before it.
 *
 * A mod that release 0.1.0 would accept may have been written for it, and must go on working. So
 * the game's newer rows give up any id that it uses. If it still does not fit today's content, it
 * can be played on that release's. */
#ifndef WAVEKEEP_STORE_MODS_H
#define WAVEKEEP_STORE_MODS_H

#include "store/content_load.h"
#include "store/content_sets.h"

enum { MAX_MODS = 32 };

/* It starts zeroed. */
typedef struct {
    int32_t count;
    Content *layers[MAX_MODS];
    ContentSets first_release;
} Mods;

/* The game's own content, with all that has been added. */
const Content *mods_content(const Mods *mods);

/* False if the folder has a fault. The caller clears `findings`, which must start empty. */
bool mods_add(Mods *mods, const char *folder, Findings *findings);

/* In place of the first mod. False if the folder is no mod that release 0.1.0 would accept. */
bool mods_add_to_first_release(Mods *mods, const char *folder);

void mods_free(Mods *mods);

#endif
