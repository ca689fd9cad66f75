#include "store/record.h"

#include <inttypes.h>

json_t *record_write_terrain(const Terrain *terrain) {
    json_t *rows = json_array();
    char row[MAX_WIDTH];
    for (int32_t y = 0; y < terrain->height; y++) {
        for (int32_t x = 0; x < terrain->width; x++)
            row[x] = TILE_LETTERS[terrain_at(terrain, (Pos){x, y})];
        json_array_append_new(rows, json_stringn_nocheck(row, (size_t)terrain->width));
    }
    return rows;
}

static json_t *write_fraction(int32_t number, int32_t scale) {
    return number % scale ? json_real((double)number / scale) : json_integer(number / scale);
}

static json_t *write_number(const Content *content, const Field *field, int32_t number) {
    switch (field->type) {
    case FIELD_RATIO:
        return write_fraction(number, UNIT);
    case FIELD_SECONDS:
        return write_fraction(number, TURNS_PER_SECOND);
    case FIELD_WORD:
        return number == NONE ? json_null() : json_string(field->words[number]);
    case FIELD_ROW:
        return number == NONE ? json_null() : json_string(content_id(content, field->kind, number));
    default:
        return json_integer(number);
    }
}

static json_t *write_item(const Content *content, const Item *item) {
    return json_sprintf("%s:%s", kind_names[item->kind], content_entry(content, *item)->id);
}

/* NULL when `sparse` and the value is one that reading would supply anyway. */
static json_t *write_value(const Content *content, const Field *field, const void *value,
                           bool sparse) {
    int32_t number;
    switch (field->type) {
    case FIELD_DERIVED:
        return NULL;
    case FIELD_BOOL:
        return sparse && *(const bool *)value == field->fallback
                   ? NULL
                   : json_boolean(*(const bool *)value);
    case FIELD_BITS:
        return json_sprintf("%" PRIu64, *(const uint64_t *)value);
    case FIELD_TEXT:
        return sparse && !*(const char *)value ? NULL : json_string(value);
    case FIELD_ITEM:
        return write_item(content, value);
    case FIELD_TERRAIN:
        return record_write_terrain(value);
    case FIELD_RECORD:
        return record_write(content, field->fields, value);
    default:
        number = field_get_int(field, value);
        return sparse && number == field->fallback ? NULL : write_number(content, field, number);
    }
}

static void put(json_t *object, const char *key, json_t *value, bool sparse) {
    const bool hollow = (json_is_object(value) && json_object_size(value) == 0) ||
                        (json_is_array(value) && json_array_size(value) == 0);
    if (value && !(sparse && hollow))
        json_object_set_new_nocheck(object, key, value);
    else
        json_decref(value);
}

/* A LATER field leaves out the blank values at its end. */
static int32_t count_to_write(const Field *field, const char *record) {
    int32_t count = field_count(field, record);
    while (field->later && field->shape != SHAPE_LIST && count > field->later_from &&
           field_is_blank(field, field_value(field, record, count - 1)))
        count--;
    return count;
}

static json_t *write_field(const Content *content, const Field *field, const char *record) {
    const bool sparse = !field->required;
    const int32_t count = count_to_write(field, record);
    if (field->shape == SHAPE_ONE)
        return count ? write_value(content, field, field_value(field, record, 0), sparse) : NULL;
    json_t *json = field->shape == SHAPE_KEYED ? json_object() : json_array();
    for (int32_t i = 0; i < count; i++) {
        const char *value = field_value(field, record, i);
        if (field->shape == SHAPE_KEYED)
            put(json, field->keys[i], write_value(content, field, value, sparse), sparse);
        else
            json_array_append_new(json, write_value(content, field, value, false));
    }
    return json;
}

json_t *record_write(const Content *content, const Field *schema, const void *record) {
    json_t *json = json_object();
    for (const Field *field = schema; field->name; field++)
        put(json, field->name, write_field(content, field, record), !field->required);
    return json;
}

/* A number outside its range is a fallback that stands for "not set". */
static json_t *write_whole_value(const Content *content, const Field *field, const void *value) {
    if (field->type == FIELD_RECORD)
        return record_write_whole(content, field->fields, value);
    const bool number =
        field->type == FIELD_INT || field->type == FIELD_RATIO || field->type == FIELD_SECONDS;
    return write_value(content, field, value, number && field->fallback < field->min);
}

json_t *record_write_whole(const Content *content, const Field *schema, const void *record) {
    json_t *json = json_object();
    for (const Field *field = schema; field->name; field++) {
        json_t *value = field->shape == SHAPE_ONE
                            ? write_whole_value(content, field, field_value(field, record, 0))
                            : write_field(content, field, record);
        put(json, field->name, value, false);
    }
    return json;
}
