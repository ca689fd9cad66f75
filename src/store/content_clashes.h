/* A mod that was written for an older release may add a row whose id the game has since given to a
 * row of its own. The mod's row would then be read as a change to the game's. To keep both, the
 * game's row gives up the id: its "imp" becomes "game_imp". Rows name one another by number, so
 * whatever named the game's row still does. */
#ifndef WAVEKEEP_STORE_CONTENT_CLASHES_H
#define WAVEKEEP_STORE_CONTENT_CLASHES_H

#include "store/content_load.h"

/* Whether a mod's row reads as a new one, and not as a change to `known`, which has its id. It must
 * have every required key, and not be a copy of `known` that `wavekeep list` printed. */
bool clashes_row_is_new(const json_t *row, Kind kind, const Entry *known);

/* One file of a mod, and the content that it is about to be read on top of. */
typedef struct {
    const Content *content;
    char *const *rows; /* that content's tables, to be changed */
    const char *folder;
    const DataFile *file;
    const json_t *table; /* NULL if the mod lacks the file */
} ModTable;

/* Renames each of the game's rows that clashes with one of the table's, with a note of it in
 * `reading`, whose `written_for` and `shipped` must be set. */
void clashes_resolve(const ModTable *mod, Reading *reading);

#endif
