/* Reads JSON by dotted paths such as "state.seats.0.hp". A path is a printf format. All but
 * path_find() fail the test when the value is missing or of another type. */
#ifndef WAVEKEEP_TESTS_PATH_H
#define WAVEKEEP_TESTS_PATH_H

#include "core/base/geometry.h"
#include "support/test.h"

#include <jansson.h>

json_t *path_parse(const char *text);

/* Compact JSON text, with sorted keys. */
const char *path_dump(const json_t *json);

FORMAT_LIKE(2, 3) json_t *path_find(json_t *root, const char *path, ...);
FORMAT_LIKE(2, 3) json_t *path_get(json_t *root, const char *path, ...);
FORMAT_LIKE(2, 3) int path_int(json_t *root, const char *path, ...);
FORMAT_LIKE(2, 3) bool path_bool(json_t *root, const char *path, ...);
FORMAT_LIKE(2, 3) const char *path_text(json_t *root, const char *path, ...);

/* The length of an array, or the number of an object's keys. */
FORMAT_LIKE(2, 3) int path_size(json_t *root, const char *path, ...);

/* The cell of an object that has an `x` and a `y`. */
Pos path_pos(json_t *thing);

/* Among an array's objects, the first whose `key` is the string `value` (or NULL), and how many. */
json_t *path_with(json_t *array, const char *key, const char *value);
int path_count(json_t *array, const char *key, const char *value);

#endif
