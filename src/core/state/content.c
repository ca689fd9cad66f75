#include "core/state/content.h"

#define AS_ROW_SIZE(KIND, Type, name) [KIND] = sizeof(Type),

size_t content_row_size(Kind kind) {
    static const size_t sizes[KIND_COUNT] = {CONTENT_TABLES(AS_ROW_SIZE)};
    return sizes[kind];
}

const Entry *content_entry(const Content *content, Item item) {
    const char *rows = content->rows[item.kind];
    return (const void *)(rows + content_row_size(item.kind) * (size_t)item.index);
}

int32_t content_find(const Content *content, Kind kind, const char *typed) {
    for (int32_t i = 0; i < content->counts[kind]; i++)
        if (word_matches(content_id(content, kind, i), typed))
            return i;
    return NONE;
}

int32_t content_find_same(const Content *content, const Content *other, Item item) {
    return content_find(content, item.kind, content_entry(other, item)->id);
}
