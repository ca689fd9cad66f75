#include "store/json_file.h"

#include <stdlib.h>
#include <string.h>

/* More than the game writes in a file of MAX_FILE_BYTES. */
enum { MOST_VALUES = 600000 };

/* Of a string that has been opened: its closing quote, or its last byte if it has none. */
static const char *end_of_string(const char *at, const char *end) {
    while (at + 1 < end && *++at != '"')
        at += *at == '\\' && at + 1 < end;
    return at;
}

/* A list or an object costs as much memory as two more values. */
static bool count_values(const char *text, size_t length, const char *name, int32_t entries,
                         int32_t *allowance, Failure *failure) {
    enum { DEEPEST = 32 };
    int32_t members[DEEPEST + 1] = {0};
    int32_t depth = 0;
    for (const char *at = text; at < text + length; at++) {
        if (*at == '"') {
            at = end_of_string(at, text + length);
        } else if (*at == '[' || *at == '{') {
            if (depth == DEEPEST)
                return fail(failure, "%s: its brackets pass a depth of %d", name, DEEPEST);
            members[++depth] = 1;
            *allowance -= 2;
        } else if (*at == ']' || *at == '}') {
            depth -= depth > 0;
        } else if (*at == ',') {
            if (++members[depth] > entries)
                return fail(failure, "%s: a list or an object can have at most %d entries", name,
                            entries);
            *allowance -= 1;
        }
    }
    return *allowance >= 0 || fail(failure, "%s: it has more values than a save can carry", name);
}

bool json_text_is_small(const char *text, size_t length, const char *name, Failure *failure) {
    return count_values(text, length, name, MAX_FILE_BYTES, &(int32_t){MOST_VALUES}, failure);
}

static json_t *parse(const char *text, const char *path, Failure *failure) {
    json_error_t error;
    json_t *json = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    if (!json && json_error_code(&error) == json_error_invalid_utf8)
        fail(failure, "%s:%d:%d: this is not UTF-8 text; save the file as UTF-8", path, error.line,
             error.column);
    else if (!json)
        fail(failure, "%s:%d:%d: not valid JSON: %s", path, error.line, error.column, error.text);
    return json;
}

json_t *json_file_read_within(const char *path, int32_t entries, int32_t *allowance,
                              Failure *failure) {
    char *text = files_read(path, failure);
    int32_t left = *allowance;
    json_t *json = text && count_values(text, strlen(text), path, entries, &left, failure)
                       ? parse(text, path, failure)
                       : NULL;
    *allowance = json ? left : *allowance;
    free(text);
    return json;
}

json_t *json_file_read(const char *path, Failure *failure) {
    return json_file_read_within(path, MAX_FILE_BYTES, &(int32_t){MOST_VALUES}, failure);
}
