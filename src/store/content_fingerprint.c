#include "store/content_fingerprint.h"

#include "core/base/rng.h"
#include "store/content_schema.h"

/* A hash of the rules, the first `kinds` tables and the maps' layouts. */
static uint64_t fingerprint(const Content *content, int32_t kinds,
                            uint64_t (*fold)(const Field *, const void *, uint64_t)) {
    static const Field layout_schema[] = {
        {AT(MapDef, terrain), TERRAIN},
        {AT(MapDef, start), RECORD(pos_schema)},
        {LIST(MapDef, hideouts, hideout_count), RECORD(pos_schema)},
        END_OF_FIELDS,
    };
    uint64_t hash = fold(rules_schema, content->rules, 0);
    for (Kind kind = 0; (int32_t)kind < kinds; kind++)
        for (int32_t i = 0; i < content->counts[kind]; i++)
            hash = fold(row_schemas[kind], content_entry(content, (Item){kind, i}), hash);
    for (int32_t i = 0; i < content->counts[KIND_MAP]; i++)
        hash = fold(layout_schema, content_map(content, i), hash);
    return rng_mix(hash);
}

void content_set_fingerprints(Content *content) {
    content->fingerprint = fingerprint(content, KIND_COUNT, schema_hash);
    content->format1_fingerprint = fingerprint(content, FORMAT1_KINDS, schema_hash_with_looks);
}
