/* Structs to and from JSON, by their schema. What is read has been range-checked. */
#ifndef WAVEKEEP_STORE_RECORD_H
#define WAVEKEEP_STORE_RECORD_H

#include "core/state/schema.h"
#include "store/findings.h"
#include "text/suggest.h"

#include <jansson.h>

/* In a schema, in place of TEXT, which is ASCII: printable text in any script. */
#define ANY_TEXT .type = FIELD_TEXT, .max = LAST_CODE_POINT

/* The same for a name or a description, which must also fit so many columns and hide nothing. */
#define WORDING(most) ANY_TEXT, .columns = (most)

/* The memory of a list or a text that lies apart from its record. */
typedef struct Block {
    struct Block *next;
    max_align_t values[];
} Block;

void record_free_blocks(Block *first);

typedef struct {
    const Content *content; /* for ids; may be NULL if the schema has none */
    const char *file;
    Failure *failure;
    char place[160];      /* where in the file, as in enemies[3].hp */
    const json_t *object; /* whose key is being read */
    bool unknown_content; /* the failure was an id that this content lacks */
    Block **blocks;       /* where such lists are chained; may be NULL if the schema has none */

    /* Only for content; the rest leave these zeroed. */
    Findings *findings;    /* takes each failure, and reading goes on while it wants more */
    const Content *before; /* the same content with the rows that a mod has removed */
    uint32_t
        unread_kinds;    /* a bit for each table with a broken file, whose ids are not all known */
    bool read_later_key; /* it has met a key that release 0.1.0 lacked */
} Reader;

/* Keys left out take their fallbacks, unless they are required. */
bool record_read(Reader *reader, const Field *schema, const json_t *json, void *record);

/* Keys left out keep the values they have. Lists are replaced whole. */
bool record_amend(Reader *reader, const Field *schema, const json_t *json, void *record);

/* Fails with the file and place in front of the message. */
bool record_fail(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);

Hint record_hint_at_id(const Content *content, Kind kind, const char *typed);

/* The field that a key names, whatever its letter case and underscores; or NULL. */
const Field *record_field(const Field *schema, const char *key);

/* The value of a key, whatever its letter case and underscores; or NULL. */
json_t *record_member(const json_t *object, const char *name);

/* Leaves out what is not required and would be read back the same without it. */
json_t *record_write(const Content *content, const Field *schema, const void *record);

/* Also writes each value that a fallback would give, if a file may hold it. */
json_t *record_write_whole(const Content *content, const Field *schema, const void *record);

json_t *record_write_terrain(const Terrain *terrain);

#endif
