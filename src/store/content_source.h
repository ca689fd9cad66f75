/* Where the files of a data folder come from: the folder itself, or a bundle, which is one JSON
 * object with a key for each of those files. Saves carry their content as a bundle. */
#ifndef WAVEKEEP_STORE_CONTENT_SOURCE_H
#define WAVEKEEP_STORE_CONTENT_SOURCE_H

#include "core/state/content.h"
#include "store/files.h"

#define RULES_FILE "rules.json"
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

typedef struct {
    const char *name;     /* the folder; for a bundle, what messages call it */
    const json_t *bundle; /* or NULL */
} ContentSource;

/* Fails if a folder cannot be read, holds no data, or holds a JSON file of another name. */
bool source_check(const ContentSource *source, Failure *failure);

bool source_has(const ContentSource *source, const char *file);

/* The caller frees what these return. NULL on failure. */
json_t *source_json(const ContentSource *source, const char *file, Failure *failure);
char *source_text(const ContentSource *source, const char *file, Failure *failure);

#endif
