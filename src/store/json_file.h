/* Reads JSON within limits. Parsed JSON can take eighty times the room of its text, so its values
 * are counted first, and a file with too many is refused unparsed. */
#ifndef WAVEKEEP_STORE_JSON_FILE_H
#define WAVEKEEP_STORE_JSON_FILE_H

#include "store/files.h"

#include <jansson.h>

/* The caller frees the result. NULL on failure. */
json_t *json_file_read(const char *path, Failure *failure);

/* The same with tighter limits: no list or object may have more than `entries`, and the file's
 * values are taken off `allowance`, which several files can share. */
json_t *json_file_read_within(const char *path, int32_t entries, int32_t *allowance,
                              Failure *failure);

/* Whether a text is within the limits of json_file_read(). `name` is only for messages. */
bool json_text_is_small(const char *text, size_t length, const char *name, Failure *failure);

#endif
