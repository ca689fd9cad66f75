/* Where the files of a data folder come from: the folder itself, or a bundle, which is one JSON
 * object with a key for each of those files. Saves carry their content as a bundle. */
#ifndef WAVEKEEP_STORE_CONTENT_SOURCE_H
#define WAVEKEEP_STORE_CONTENT_SOURCE_H

#include "core/state/content.h"
#include "store/files.h"
#include "store/findings.h"

#define RULES_FILE "rules.json"
#define REMOVE_KEY "remove"           /* of a row in a mod */
#define ENEMY_ORDER_KEY "enemy_order" /* only in a bundle: every enemy's id, bosses among them */

/* A file that is a list of rows. */
typedef struct {
    const char *name;
    Kind kind;
    bool bosses;
} DataFile;

enum { DATA_FILE_COUNT = KIND_COUNT + 1 };
extern const DataFile data_files[DATA_FILE_COUNT];

/* The file that a row belongs in, and the one that holds a map's layout. */
const char *content_file_of(const Content *content, Item item);
Path layout_file_of(const MapDef *map);

int32_t content_rows_in(const Content *content, const DataFile *file);

typedef struct {
    const char *name;     /* the folder; for a bundle, what messages call it */
    const json_t *bundle; /* or NULL */
} ContentSource;

/* It is a fault if a folder holds a JSON file of another name. False if it cannot be read, or holds
 * no data. */
bool source_check(const ContentSource *source, Findings *findings);

/* It is a flaw if a folder holds what looks like a layout or a data file, and that is not read. */
void source_find_unread(const ContentSource *source, const Content *content, Findings *findings);

bool source_has(const ContentSource *source, const char *file);

/* A folder's files share an allowance of values. No content that a save could carry needs more. */
enum { MOST_FOLDER_VALUES = 400000 };

/* The caller frees what these return. NULL on failure. The first takes from `allowance`. */
json_t *source_json(const ContentSource *source, const char *file, int32_t *allowance,
                    Failure *failure);
char *source_text(const ContentSource *source, const char *file, Failure *failure);

#endif
