/* Shorthand for building output with Jansson. Keys and text must be valid UTF-8, as all that has
 * been through a Text is. */
#ifndef WAVEKEEP_CLI_JSON_OUT_H
#define WAVEKEEP_CLI_JSON_OUT_H

#include <jansson.h>
#include <stdbool.h>

/* Prints it as one line, and frees it. */
static inline void json_out_print(json_t *json) {
    json_dumpf(json, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(json);
}

/* Returns `value`, which the object now owns. */
static inline json_t *put(json_t *object, const char *key, json_t *value) {
    json_object_set_new_nocheck(object, key, value);
    return value;
}

static inline void put_int(json_t *object, const char *key, json_int_t value) {
    put(object, key, json_integer(value));
}

static inline void put_flag(json_t *object, const char *key, bool value) {
    put(object, key, json_boolean(value));
}

static inline void put_text(json_t *object, const char *key, const char *value) {
    put(object, key, json_string_nocheck(value));
}

static inline json_t *append_object(json_t *array) {
    json_t *object = json_object();
    json_array_append_new(array, object);
    return object;
}

#endif
