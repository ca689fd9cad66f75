/* The game's own files: a JSON object that names its format and version, and holds one record. */
#ifndef WAVEKEEP_STORE_DOCUMENT_H
#define WAVEKEEP_STORE_DOCUMENT_H

#include "store/files.h"
#include "store/record.h"

/* Enough digits for any ratio, and too few to show its binary rounding. */
#define DOCUMENT_PRECISION JSON_REAL_PRECISION(9)

typedef struct {
    const char *format;
    int32_t version;
    const Field *schema;
    const char *(*check)(void *record); /* returns NULL, or what is wrong; may itself be NULL */

    /* For keys that the schema does not describe; either may be NULL. The first is called before
     * the rest is read: it removes its keys, and may give the reader other content. */
    bool (*take_extras)(Reader *reader, json_t *json, int32_t version, void *record);
    void (*add_extras)(json_t *json, const void *record);
} DocumentType;

typedef enum {
    LOAD_DONE,
    LOAD_MISSING,
    LOAD_DAMAGED,
    LOAD_REFUSED, /* sound for all we know, but newer or unreadable */
    LOAD_FOREIGN, /* sound too, but it names content that is not loaded */
    LOAD_BUSY,    /* another copy of the game is using it */
} LoadResult;

json_t *document_to_json(const DocumentType *type, const Content *content, const void *record);

/* Takes the format and version out of `json`. `file` is only for messages. */
LoadResult document_from_json(const DocumentType *type, const Content *content, json_t *json,
                              const char *file, void *record, Failure *failure);

LoadResult document_load(const DocumentType *type, const Content *content, const char *path,
                         void *record, Failure *failure);

/* As it is laid out in a file. The caller frees it. */
char *document_text(const json_t *json);

/* To a file of the player's choosing. */
bool document_save(const DocumentType *type, const Content *content, const char *path,
                   const void *record, Failure *failure);

/* Files in the player's folder keep their last good copy beside them. That copy is used when one
 * is missing or damaged, and `notice` says so. What is damaged is kept aside, so the result is
 * never LOAD_DAMAGED. */
LoadResult document_recover(const DocumentType *type, const Content *content, const char *path,
                            void *record, Failure *failure, Text *notice);

/* A quick write leaves an earlier copy as it is, to fall back on after a power cut. */
bool document_keep(const DocumentType *type, const Content *content, const char *path,
                   const void *record, Writing writing, Failure *failure);

/* Makes way for another document, and loses nothing. */
bool document_move_aside(const char *path, Path *aside, Failure *failure);
void document_discard(const char *path);

#endif
