#include "support/path.h"

#include <stdlib.h>

static json_t *everything_parsed;

json_t *path_parse(const char *text) {
    json_error_t error;
    json_t *json = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    REQUIRE(json, "not JSON (%s): %s", error.text, text);
    everything_parsed = everything_parsed ? everything_parsed : json_array();
    json_array_append_new(everything_parsed, json);
    return json;
}

const char *path_dump(const json_t *json) {
    const size_t flags = JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY;
    const size_t size = json_dumpb(json, NULL, 0, flags);
    char *text = test_allocate(size + 1);
    json_dumpb(json, text, size, flags);
    return text;
}

static json_t *follow(json_t *json, const char *path) {
    char *rest = test_format("%s", path);
    for (const char *step = strsep(&rest, "."); json && step; step = strsep(&rest, "."))
        json = json_is_array(json) ? json_array_get(json, strtoul(step, NULL, 10))
                                   : json_object_get(json, step);
    return json;
}

static json_t *demand(json_t *root, const char *path, unsigned types) {
    json_t *json = follow(root, path);
    REQUIRE(json && types >> json_typeof(json) & 1U, "'%s' is %s in %s", path,
            json ? "of another type" : "missing", path_dump(root));
    return json;
}

json_t *path_find(json_t *root, const char *path, ...) {
    TEST_FORMATTED(steps, path);
    return follow(root, steps);
}

json_t *path_get(json_t *root, const char *path, ...) {
    TEST_FORMATTED(steps, path);
    return demand(root, steps, ~0U);
}

int path_int(json_t *root, const char *path, ...) {
    TEST_FORMATTED(steps, path);
    return (int)json_integer_value(demand(root, steps, 1U << JSON_INTEGER));
}

bool path_bool(json_t *root, const char *path, ...) {
    TEST_FORMATTED(steps, path);
    const json_t *json = demand(root, steps, 1U << JSON_TRUE | 1U << JSON_FALSE);
    return json_is_true(json);
}

const char *path_text(json_t *root, const char *path, ...) {
    TEST_FORMATTED(steps, path);
    return json_string_value(demand(root, steps, 1U << JSON_STRING));
}

int path_size(json_t *root, const char *path, ...) {
    TEST_FORMATTED(steps, path);
    const json_t *json = demand(root, steps, 1U << JSON_ARRAY | 1U << JSON_OBJECT);
    return (int)(json_array_size(json) + json_object_size(json));
}

Pos path_pos(json_t *thing) { return (Pos){path_int(thing, "x"), path_int(thing, "y")}; }

static bool matches(const json_t *object, const char *key, const char *value) {
    const char *text = json_string_value(json_object_get(object, key));
    return text && strcmp(text, value) == 0;
}

json_t *path_with(json_t *array, const char *key, const char *value) {
    for (size_t i = 0; i < json_array_size(array); i++)
        if (matches(json_array_get(array, i), key, value))
            return json_array_get(array, i);
    return NULL;
}

int path_count(json_t *array, const char *key, const char *value) {
    int count = 0;
    for (size_t i = 0; i < json_array_size(array); i++)
        count += matches(json_array_get(array, i), key, value);
    return count;
}
