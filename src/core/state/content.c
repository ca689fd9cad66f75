#include "core/state/content.h"

const Effects no_effects;

int32_t content_find(const Content *content, Kind kind, const char *typed) {
    for (int32_t i = 0; i < content->counts[kind]; i++)
        if (word_matches(content_id(content, kind, i), typed))
            return i;
    return NONE;
}

int32_t content_find_same(const Content *content, const Content *other, Item item) {
    return content_find(content, item.kind, content_entry(other, item)->id);
}
