/* Structs to and from JSON, by their schema. What is read has been range-checked. */
#ifndef WAVEKEEP_STORE_RECORD_H
#define WAVEKEEP_STORE_RECORD_H

#include "core/state/schema.h"
#include "text/text.h"

#include <jansson.h>

/* In a schema, in place of TEXT, which is ASCII: printable text in any script. */
#define ANY_TEXT .type = FIELD_TEXT, .max = LAST_CODE_POINT

/* The memory of a list that lies apart from its record. */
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
    bool unknown_content; /* the failure was an id that this content lacks */
    Block **blocks;       /* where such lists are chained; may be NULL if the schema has none */
} Reader;

/* Keys left out take their fallbacks, unless they are required. */
bool record_read(Reader *reader, const Field *schema, const json_t *json, void *record);

/* Keys left out keep the values they have. Lists are replaced whole. */
bool record_amend(Reader *reader, const Field *schema, const json_t *json, void *record);

/* Fails with the file and place in front of the message. */
bool record_fail(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);

/* Leaves out what is not required and would be read back the same without it. */
json_t *record_write(const Content *content, const Field *schema, const void *record);

json_t *record_write_terrain(const Terrain *terrain);

#endif
