#include "store/content_bundle.h"

#include "store/content_schema.h"
#include "store/content_source.h"
#include "store/document.h"
#include "store/map_file.h"

#include <stdlib.h>
#include <string.h>

static void add_row(json_t *bundle, const Content *content, Item item) {
    const Entry *entry = content_entry(content, item);
    json_array_append_new(json_object_get(bundle, content_file_of(content, item)),
                          record_write(content, row_schemas[item.kind], entry));
    if (item.kind == KIND_ENEMY)
        json_array_append_new(json_object_get(bundle, ENEMY_ORDER_KEY), json_string(entry->id));
    if (item.kind == KIND_MAP) {
        const MapDef *map = content_map(content, item.index);
        json_object_set_new(bundle, layout_file_of(map).text,
                            json_string(map_file_format(map).text));
    }
}

json_t *content_to_bundle(const Content *content) {
    json_t *bundle = json_object();
    json_object_set_new(bundle, RULES_FILE, record_write(content, rules_schema, content->rules));
    for (int32_t i = 0; i < DATA_FILE_COUNT; i++)
        json_object_set_new(bundle, data_files[i].name, json_array());
    json_object_set_new(bundle, ENEMY_ORDER_KEY, json_array());
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (Item item = {kind, 0}; item.index < content->counts[kind]; item.index++)
            add_row(bundle, content, item);
    return bundle;
}

/* Written out, no row takes eight times its size in memory, so most content needs no trial. */
static bool is_plainly_small(const Content *content) {
    size_t bytes = sizeof(Rules);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        bytes += content_row_size(kind) * (size_t)content->counts[kind];
    return 8 * bytes <= MAX_BUNDLE_BYTES;
}

bool content_fits_bundle(const Content *content) {
    if (is_plainly_small(content))
        return true;
    json_t *bundle = content_to_bundle(content);
    char *text = document_text(bundle);
    const bool fits = text && strlen(text) <= MAX_BUNDLE_BYTES;
    free(text);
    json_decref(bundle);
    return fits;
}
