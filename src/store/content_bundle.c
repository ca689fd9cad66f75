#include "store/content_bundle.h"

#include "store/content_schema.h"
#include "store/content_source.h"
#include "store/document.h"
#include "store/map_file.h"

#include <stdlib.h>
#include <string.h>

static json_t *table_of(const Content *content, const DataFile *file) {
    json_t *table = json_array();
    for (Item item = {file->kind, 0}; item.index < content->counts[file->kind]; item.index++)
        if (content_file_of(content, item) == file->name)
            json_array_append_new(
                table, record_write(content, row_schemas[item.kind], content_entry(content, item)));
    return table;
}

static json_t *enemy_order(const Content *content) {
    json_t *order = json_array();
    for (int32_t i = 0; i < content->counts[KIND_ENEMY]; i++)
        json_array_append_new(order, json_string(content_id(content, KIND_ENEMY, i)));
    return order;
}

/* It takes `part` over. */
typedef void PartTaker(void *taker, const char *key, json_t *part);

static void each_part(const Content *content, PartTaker *take, void *taker) {
    take(taker, RULES_FILE, record_write(content, rules_schema, content->rules));
    for (int32_t i = 0; i < DATA_FILE_COUNT; i++)
        take(taker, data_files[i].name, table_of(content, &data_files[i]));
    take(taker, ENEMY_ORDER_KEY, enemy_order(content));
    for (int32_t i = 0; i < content->counts[KIND_MAP]; i++) {
        const MapDef *map = content_map(content, i);
        take(taker, layout_file_of(map).text, json_string(map_file_format(map).text));
    }
}

static void keep_part(void *bundle, const char *key, json_t *part) {
    json_object_set_new(bundle, key, part);
}

json_t *content_to_bundle(const Content *content) {
    json_t *bundle = json_object();
    each_part(content, keep_part, bundle);
    return bundle;
}

/* From a list of rows, or of ids. */
static void remove_id(json_t *list, const char *id) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i);
        if (strcmp(json_string_value(json_is_object(entry) ? json_object_get(entry, "id") : entry),
                   id) == 0) {
            json_array_remove(list, i);
            return;
        }
    }
}

void content_bundle_remove(json_t *bundle, const Content *content, Item item) {
    const char *id = content_entry(content, item)->id;
    remove_id(json_object_get(bundle, content_file_of(content, item)), id);
    if (item.kind == KIND_ENEMY)
        remove_id(json_object_get(bundle, ENEMY_ORDER_KEY), id);
}

/* Keys are made of ids and file names, which need no escaping. The rules come first. */
static void print_part(void *stream, const char *key, json_t *part) {
    fprintf(stream, "%s\n\"%s\":", strcmp(key, RULES_FILE) == 0 ? "{" : ",", key);
    json_dumpf(part, stream, JSON_COMPACT | JSON_ENCODE_ANY | DOCUMENT_PRECISION);
    json_decref(part);
}

/* Only one table is held as JSON at a time, since that takes many times the room of its text. */
char *content_to_stored_text(const Content *content) {
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return NULL;
    fprintf(stream, "{\"format\":\"%s\",\"version\":%d,\"content\":", STORED_SET_FORMAT,
            STORED_SET_VERSION);
    each_part(content, print_part, stream);
    fputs("\n}}", stream);
    const bool whole = !ferror(stream);
    if (fclose(stream) == 0 && whole)
        return text;
    free(text);
    return NULL;
}

static bool is_baked_row(const Content *content, const Content *base, Item item) {
    return base && base->stored_text && item.index < base->counts[item.kind] &&
           memcmp((const char *)content_entry(content, item),
                  (const char *)content_entry(base, item), content_row_size(item.kind)) == 0;
}

/* A row with all the effects that it could have. */
static size_t most_bytes_of(Kind kind) {
    const size_t lists = kind == KIND_UPGRADE ? MAX_TIERS : kind == KIND_CHARACTER ? 2 : 1;
    return content_row_size(kind) + lists * MAX_EFFECTS * sizeof(Effect);
}

/* A cheap upper bound, so that most content need not be printed to be measured. In a file, a row
 * takes under eight times its size in memory, and under four times its compact text. */
static bool is_plainly_small(const Content *content, const Content *base) {
    size_t bytes =
        8 * sizeof(Rules) + (base && base->stored_text ? 4 * strlen(base->stored_text) : 0);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (Item item = {kind, 0}; item.index < content->counts[kind]; item.index++)
            bytes += is_baked_row(content, base, item) ? 0 : 8 * most_bytes_of(kind);
    return bytes <= MAX_BUNDLE_BYTES;
}

bool content_fits_bundle(const Content *content, const Content *base) {
    if (is_plainly_small(content, base))
        return true;
    json_t *bundle = content_to_bundle(content);
    char *text = document_text(bundle);
    const bool fits = text && strlen(text) <= MAX_BUNDLE_BYTES;
    free(text);
    json_decref(bundle);
    return fits;
}
