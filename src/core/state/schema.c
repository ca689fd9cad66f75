#include "core/state/schema.h"

#include <string.h>

_Static_assert(sizeof(Phase) == sizeof(int32_t), "words are read and written as int32_t");

static int32_t int_at(const void *place) {
    int32_t value;
    memcpy(&value, place, sizeof value);
    return value;
}

int32_t field_get_int(const Field *field, const void *value) {
    if (field->size == sizeof(int32_t))
        return int_at(value);
    return field->size == sizeof(uint16_t) ? *(const uint16_t *)value : *(const uint8_t *)value;
}

void field_set_int(const Field *field, void *value, int32_t number) {
    if (field->size == sizeof(int32_t))
        memcpy(value, &number, sizeof number);
    else if (field->size == sizeof(uint16_t))
        *(uint16_t *)value = (uint16_t)number;
    else
        *(uint8_t *)value = (uint8_t)number;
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

static uint64_t fold_text(uint64_t hash, const char *text) {
    for (const unsigned char *letter = (const unsigned char *)text; *letter; letter++)
        hash = fold(hash, *letter);
    return fold(hash, 0);
}

static bool record_is_blank(const Field *schema, const char *record);

bool field_is_blank(const Field *field, const void *value) {
    switch (field->type) {
    case FIELD_BOOL:
        return *(const bool *)value == field->fallback;
    case FIELD_BITS:
        return *(const uint64_t *)value == 0;
    case FIELD_TEXT:
        return *(const char *)value == '\0';
    case FIELD_RECORD:
        return record_is_blank(field->fields, value);
    case FIELD_ITEM:
        return false;
    case FIELD_DERIVED:
        return true;
    default:
        return field_get_int(field, value) == field->fallback;
    }
}

static bool record_is_blank(const Field *schema, const char *record) {
    for (const Field *field = schema; field->name; field++)
        for (int32_t i = 0; i < field_count(field, record); i++)
            if (field->shape == SHAPE_LIST || !field_is_blank(field, field_value(field, record, i)))
                return false;
    return true;
}

static uint64_t fold_record(uint64_t hash, const Field *schema, const char *record, bool looks);

static uint64_t fold_value(uint64_t hash, const Field *field, const void *value, bool looks) {
    switch (field->type) {
    case FIELD_BOOL:
        return fold(hash, *(const bool *)value);
    case FIELD_BITS:
        return fold(hash, *(const uint64_t *)value);
    case FIELD_TEXT:
        return fold_text(hash, value);
    case FIELD_ITEM:
        return fold(fold(hash, ((const Item *)value)->kind),
                    (uint32_t)((const Item *)value)->index);
    case FIELD_TERRAIN:
        return fold_terrain(hash, value);
    case FIELD_RECORD:
        return fold_record(hash, field->fields, value, looks);
    case FIELD_DERIVED:
        return hash;
    default:
        return fold(hash, (uint32_t)field_get_int(field, value));
    }
}

static bool is_zeroed(const char *bytes, size_t size) {
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

/* Since blank values leave no trace, each of the others goes in with its name and place. */
static uint64_t fold_later(uint64_t hash, const Field *field, const char *record, bool looks) {
    if (field->type == FIELD_INT && field->shape == SHAPE_ARRAY && field->fallback == 0 &&
        is_zeroed(record + field->offset, field->size * (size_t)field->capacity))
        return hash;
    for (int32_t i = 0; i < field_count(field, record); i++) {
        const char *value = field_value(field, record, i);
        if (i < field->later_from)
            hash = fold_value(hash, field, value, looks);
        else if (field->shape == SHAPE_LIST || !field_is_blank(field, value))
            hash = fold_value(fold(fold_text(hash, field->name), (uint32_t)i), field, value, looks);
    }
    return hash;
}

static uint64_t fold_field(uint64_t hash, const Field *field, const char *record, bool looks) {
    const int32_t count = field_count(field, record);
    if (field->shape == SHAPE_LIST)
        hash = fold(hash, (uint32_t)count);
    for (int32_t i = 0; i < count; i++)
        hash = fold_value(hash, field, field_value(field, record, i), looks);
    return hash;
}

static uint64_t fold_record(uint64_t hash, const Field *schema, const char *record, bool looks) {
    for (const Field *field = schema; field->name; field++) {
        if (field->look && !looks)
            continue;
        if (field->later)
            hash = fold_later(hash, field, record, looks);
        else if (field->type == FIELD_INT && field->shape == SHAPE_ONE) /* most are */
            hash = fold(hash, (uint32_t)field_get_int(field, record + field->offset));
        else
            hash = fold_field(hash, field, record, looks);
    }
    return hash + 1;
}

uint64_t schema_hash(const Field *schema, const void *record, uint64_t hash) {
    return fold_record(hash, schema, record, false);
}

uint64_t schema_hash_with_looks(const Field *schema, const void *record, uint64_t hash) {
    return fold_record(hash, schema, record, true);
}
