#include "core/state/schema.h"

#include <string.h>

_Static_assert(sizeof(Phase) == sizeof(int32_t), "words are read and written as int32_t");

static int32_t int_at(const void *place) {
    int32_t value;
    memcpy(&value, place, sizeof value);
    return value;
}

int32_t field_count(const Field *field, const void *record) {
    if (field->shape == SHAPE_LIST)
        return int_at((const char *)record + field->count_offset);
    return field->shape == SHAPE_ONE ? 1 : field->capacity;
}

static uint64_t fold(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
    return hash ^ (hash >> 29U);
}

static uint64_t fold_terrain(uint64_t hash, const Terrain *terrain) {
    for (int32_t y = 0; y < terrain->height; y++) {
        uint64_t row = (uint64_t)terrain->width;
        for (int32_t x = 0; x < terrain->width; x++)
            row = row * (TILE_COUNT + 1) + terrain->tiles[y][x];
        hash = fold(hash, row);
    }
    return hash;
}

static uint64_t fold_value(uint64_t hash, const Field *field, const void *value) {
    switch (field->type) {
    case FIELD_BOOL:
        return fold(hash, *(const bool *)value);
    case FIELD_BITS:
        return fold(hash, *(const uint64_t *)value);
    case FIELD_TEXT:
        for (const unsigned char *letter = value; *letter; letter++)
            hash = fold(hash, *letter);
        return fold(hash, 0);
    case FIELD_ITEM:
        return fold(fold(hash, ((const Item *)value)->kind),
                    (uint32_t)((const Item *)value)->index);
    case FIELD_TERRAIN:
        return fold_terrain(hash, value);
    case FIELD_RECORD:
        return schema_hash(field->fields, value, hash);
    case FIELD_DERIVED:
        return hash;
    default:
        return fold(hash, (uint32_t)int_at(value));
    }
}

uint64_t schema_hash(const Field *schema, const void *record, uint64_t hash) {
    for (const Field *field = schema; field->name; field++) {
        if (field->type == FIELD_INT && field->shape == SHAPE_ONE) { /* most are */
            hash = fold(hash, (uint32_t)int_at((const char *)record + field->offset));
            continue;
        }
        const int32_t count = field_count(field, record);
        if (field->shape == SHAPE_LIST)
            hash = fold(hash, (uint32_t)count);
        for (int32_t i = 0; i < count; i++)
            hash = fold_value(hash, field, (const char *)record + field_offset(field, i));
    }
    return hash + 1;
}
