/* Writes a line of JSON to standard output, value by value. A bot may ask for a hundred thousand
 * replies a second, and building each as a Jansson tree costs several times what its turn does.
 *
 * Inside an object, a value's `key` is a name or an id, which needs no escaping. Inside an array,
 * and for the line's own object, it is NULL. */
#ifndef WAVEKEEP_CLI_JSON_STREAM_H
#define WAVEKEEP_CLI_JSON_STREAM_H

#include "core/base/geometry.h"

#include <jansson.h>

void stream_object(const char *key);
void stream_object_end(void);
void stream_array(const char *key);
void stream_array_end(void);

void stream_int(const char *key, int64_t value);
void stream_flag(const char *key, bool value);

/* `value` is UTF-8. */
void stream_text(const char *key, const char *value);
void stream_chars(const char *key, const char *value, size_t length);

/* An array of `count` strings, which lie end to end in `cells`. None is wider than a map. */
void stream_rows(const char *key, const char *cells, size_t width, size_t count);

/* For the rarer parts of a reply, which are built with Jansson. It frees the tree. */
void stream_tree(const char *key, json_t *tree);

/* Closes the line's own object, and hands the line to stdout. */
void stream_line_end(void);

static inline void stream_pos(Pos pos) {
    stream_int("x", pos.x);
    stream_int("y", pos.y);
}

/* These two leave the key out when there is nothing to tell. */
static inline void stream_int_if_any(const char *key, int64_t value) {
    if (value != 0)
        stream_int(key, value);
}

static inline void stream_flag_if_set(const char *key, bool value) {
    if (value)
        stream_flag(key, true);
}

#endif
