/* The schema says what the field tables say: keys, types, ranges and defaults. It takes its
 * descriptions from the manual's tables, so that the two cannot differ. A table there follows a
 * line such as <!-- keys: tricks trick -->, which names the files or the keys whose objects it
 * describes, and each of its rows has keys in its first cell and their meaning in its last. */
#include "bake/json_schema.h"

#include "store/content_schema.h"
#include "store/content_source.h"
#include "store/document.h"

#include <stdlib.h>
#include <string.h>

#define MARK "<!-- keys:"
#define EVERY_ROW "row"

enum { LONGEST_MEANING = 1024 };

/* Copies Markdown without its emphasis, and a link without its address. */
static void put_plainly(Text *text, const char *from, const char *end) {
    for (const char *at = from; at < end; at++)
        if (at[0] == ']' && at[1] == '(')
            at += strcspn(at, ")");
        else if (*at == '`' || !strchr("*[", *at))
            text_add(text, "%c", *at);
}

/* `line` is a row of a table. A row for several keys names them all, to keep its sense. */
static void take_row(json_t *table, const char *line) {
    const char *keys_end = strchr(line + 1, '|');
    const char *end = strrchr(line, '|');
    if (!keys_end || end == keys_end)
        return;
    const char *start = end - 1;
    while (*start != '|')
        start--;
    Text meaning = TEXT_OF(LONGEST_MEANING);
    if (memchr(line, ',', (size_t)(keys_end - line))) {
        put_plainly(&meaning, line + 2, keys_end - 1);
        text_put(&meaning, ": ");
    }
    put_plainly(&meaning, start + 2, end - 1);
    char key[ID_SIZE];
    for (const char *at = line;
         (at = strchr(at, '`')) && at < keys_end && sscanf(at, "`%23[^`]", key) == 1;
         at += strlen(key) + 2)
        if (!json_object_get(table, key))
            json_object_set_new(table, key, json_string(meaning.data));
}

/* Gives the table to each scope that its mark names. */
static void share_table(json_t *meanings, char *scopes, json_t *table) {
    char *rest;
    for (const char *scope = strtok_r(scopes, " ->", &rest); scope;
         scope = strtok_r(NULL, " ->", &rest)) {
        if (!json_object_get(meanings, scope))
            json_object_set_new(meanings, scope, json_object());
        json_object_update(json_object_get(meanings, scope), table);
    }
}

static void take_page(json_t *meanings, char *page) {
    char *rest;
    char *line = strtok_r(page, "\n", &rest);
    while (line) {
        char *scopes = strncmp(line, MARK, strlen(MARK)) == 0 ? line + strlen(MARK) : NULL;
        json_t *table = json_object();
        while ((line = strtok_r(NULL, "\n", &rest)) && line[0] == '|')
            take_row(table, line);
        if (scopes)
            share_table(meanings, scopes, table);
        json_decref(table);
    }
}

typedef struct {
    const Content *content;
    const json_t *meanings; /* by scope, and then by key */
    bool with_defaults;     /* a key left out of rules.json keeps the game's value instead */
} Writer;

static json_t *of_record(const Writer *writer, const Field *schema, const char *scope);

static json_t *required_keys(const Field *schema) {
    json_t *keys = json_array();
    for (const Field *field = schema; field->name; field++)
        if (field->required)
            json_array_append_new(keys, json_string(field->name));
    return keys;
}

static json_t *ids_of(const Content *content, Kind kind) {
    json_t *ids = json_array();
    for (int32_t row = 0; row < content->counts[kind]; row++)
        json_array_append_new(ids, json_string(content_id(content, kind, row)));
    return ids;
}

static json_t *of_id(const Content *content, Kind kind, bool or_null) {
    return json_pack("{s:o, s:o, s:o}", "type",
                     or_null ? json_pack("[s, s]", "string", "null") : json_string("string"),
                     "pattern", json_sprintf("^[A-Za-z0-9_]{1,%d}$", ID_SIZE - 1), "examples",
                     ids_of(content, kind));
}

static json_t *figure_of(const Field *field, int32_t number) {
    const int32_t scale = field->type == FIELD_RATIO     ? UNIT
                          : field->type == FIELD_SECONDS ? TURNS_PER_SECOND
                                                         : 1;
    return number % scale ? json_real((double)number / scale) : json_integer(number / scale);
}

static json_t *of_number(const Writer *writer, const Field *field) {
    json_t *json =
        json_pack("{s:s, s:o, s:o}", "type", field->type == FIELD_INT ? "integer" : "number",
                  "minimum", figure_of(field, field->min), "maximum", figure_of(field, field->max));
    if (field->type == FIELD_SECONDS)
        json_object_set_new(json, "multipleOf", figure_of(field, 1));
    if (writer->with_defaults && !field->required && field->fallback >= field->min)
        json_object_set_new(json, "default", figure_of(field, field->fallback));
    return json;
}

static json_t *of_word(const Field *field) {
    json_t *words = json_array();
    for (const char *const *word = field->words; *word; word++)
        json_array_append_new(words, json_string(*word));
    if (field->min == NONE)
        json_array_append_new(words, json_null());
    return json_pack("{s:o}", "enum", words);
}

static json_t *of_text(const Field *field) {
    return json_pack("{s:s, s:i, s:s}", "type", "string", "maxLength",
                     field->columns ? field->columns : (int)field->size - 1, "pattern",
                     field->columns ? "^[^\\u0000-\\u001f\\u007f-\\u009f]*$" : "^[ -~]*$");
}

/* `scope` is that of the record that has the field. */
static json_t *of_value(const Writer *writer, const Field *field, const char *scope) {
    const Path within = path_of("%s.%s", scope, field->name);
    switch (field->type) {
    case FIELD_BOOL:
        return json_pack("{s:s}", "type", "boolean");
    case FIELD_TEXT:
        return of_text(field);
    case FIELD_WORD:
        return of_word(field);
    case FIELD_ROW:
        return of_id(writer->content, field->kind, field->min == NONE);
    case FIELD_RECORD:
        return of_record(writer, field->fields,
                         json_object_get(writer->meanings, within.text) ? within.text
                                                                        : field->name);
    default:
        return of_number(writer, field);
    }
}

static json_t *closed_object(json_t *properties) {
    return json_pack("{s:s, s:b, s:o}", "type", "object", "additionalProperties", false,
                     "properties", properties);
}

static json_t *of_keyed(const Writer *writer, const Field *field, const char *scope) {
    json_t *properties = json_object();
    for (int32_t i = 0; field->keys[i]; i++) {
        json_t *value = of_value(writer, field, scope);
        const char *text = field->keys == stat_names ? writer->content->rules->stats[i].text : "";
        json_object_set_new(value, "description", json_string(text[0] ? text : field->keys[i]));
        json_object_set_new(properties, field->keys[i], value);
    }
    return closed_object(properties);
}

/* A list is replaced whole, so its entries must have their required keys. */
static json_t *of_field(const Writer *writer, const Field *field, const char *scope) {
    if (field->shape == SHAPE_KEYED)
        return of_keyed(writer, field, scope);
    json_t *value = of_value(writer, field, scope);
    if (field->shape == SHAPE_ONE)
        return value;
    if (field->type == FIELD_RECORD)
        json_object_set_new(value, "required", required_keys(field->fields));
    return json_pack("{s:s, s:i, s:i, s:o}", "type", "array", "minItems",
                     field->shape == SHAPE_LIST ? 0 : field->capacity, "maxItems", field->capacity,
                     "items", value);
}

static json_t *described(const Writer *writer, json_t *json, const char *scope, const char *key) {
    json_t *own = json_object_get(json_object_get(writer->meanings, scope), key);
    json_t *common = strstr(scope, ".json")
                         ? json_object_get(json_object_get(writer->meanings, EVERY_ROW), key)
                         : NULL;
    if (own || common)
        json_object_set(json, "description", own ? own : common);
    return json;
}

static json_t *of_record(const Writer *writer, const Field *schema, const char *scope) {
    json_t *properties = json_object();
    for (const Field *field = schema; field->name; field++)
        json_object_set_new(properties, field->name,
                            described(writer, of_field(writer, field, scope), scope, field->name));
    return closed_object(properties);
}

/* A row that changes one of the game's, or removes one, needs only its id. */
static json_t *of_table(const Writer *writer, const DataFile *file) {
    json_t *row = of_record(writer, row_schemas[file->kind], file->name);
    json_t *properties = json_object_get(row, "properties");
    json_object_set_new(
        properties, "id",
        described(writer, of_id(writer->content, file->kind, false), file->name, "id"));
    json_object_set_new(
        properties, REMOVE_KEY,
        described(writer, json_pack("{s:s}", "type", "boolean"), file->name, REMOVE_KEY));
    json_object_set_new(row, "required", json_pack("[s]", "id"));
    json_object_set_new(row, "if",
                        json_pack("{s:[{s:{s:{s:o}}}, {s:[s]}]}", "anyOf", "properties", "id",
                                  "enum", ids_of(writer->content, file->kind), "required",
                                  REMOVE_KEY));
    json_object_set_new(row, "else",
                        json_pack("{s:o}", "required", required_keys(row_schemas[file->kind])));
    return json_pack("{s:s, s:i, s:o}", "type", "array", "maxItems", MAX_ROWS, "items", row);
}

static json_t *of_file(const Content *content, const json_t *meanings, const char *name) {
    for (const DataFile *file = data_files; file < data_files + DATA_FILE_COUNT; file++)
        if (strcmp(file->name, name) == 0)
            return of_table(&(Writer){content, meanings, true}, file);
    return of_record(&(Writer){content, meanings, false}, rules_schema, "rules");
}

bool json_schema_print(const Content *content, const char *file, char *const *pages,
                       Failure *failure) {
    json_t *meanings = json_object();
    bool read = true;
    for (; read && *pages; pages++) {
        char *page = files_read(*pages, failure);
        read = page != NULL;
        if (read)
            take_page(meanings, page);
        free(page);
    }
    json_t *schema = json_pack("{s:s, s:o}", "$schema", "http://json-schema.org/draft-07/schema#",
                               "title", json_sprintf("%s of a mod for Wavekeep", file));
    json_t *body = of_file(content, meanings, file);
    json_object_update(schema, body);
    json_dumpf(schema, stdout, JSON_COMPACT | DOCUMENT_PRECISION);
    putchar('\n');
    json_decref(body);
    json_decref(schema);
    json_decref(meanings);
    return read;
}
