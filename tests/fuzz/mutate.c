#include "fuzz/fuzz.h"
#include "store/content_load.h"

static int32_t count_words(const char *const *words) {
    int32_t count = 0;
    while (words[count])
        count++;
    return count;
}

static json_t *any_number(const Field *field, Rng *rng) {
    const int32_t small = rng_below(rng, 70) - 3;
    const int32_t picks[] = {field->min, field->max, field->max - 1, small, small * 100, 1};
    const int32_t number = clamp32(picks[rng_below(rng, COUNT_OF(picks))], field->min, field->max);
    if (field->type == FIELD_INT)
        return json_integer(number);
    return json_real((double)number / (field->type == FIELD_RATIO ? UNIT : TURNS_PER_SECOND));
}

static const char *any_id(Kind kind, Rng *rng) {
    return content_id(&builtin_content, kind, rng_below(rng, builtin_content.counts[kind]));
}

/* Takes over `old`, which may be NULL. */
static json_t *changed_value(const Field *field, json_t *old, Rng *rng) {
    const Kind kind = (Kind)rng_below(rng, KIND_COUNT);
    if (field->type == FIELD_RECORD) {
        json_t *record = old ? old : json_object();
        fuzz_mutate(field->fields, record, rng);
        return record;
    }
    if (field->type > FIELD_ITEM || field->type == FIELD_TEXT || field->type == FIELD_BITS)
        return old;
    json_decref(old);
    switch (field->type) {
    case FIELD_BOOL:
        return json_boolean(rng_below(rng, 2));
    case FIELD_WORD:
        return json_string(field->words[rng_below(rng, count_words(field->words))]);
    case FIELD_ROW:
        return json_string(any_id(field->kind, rng));
    case FIELD_ITEM:
        return json_sprintf("%s:%s", kind_names[kind], any_id(kind, rng));
    default:
        return any_number(field, rng);
    }
}

static void change_key(const Field *field, json_t *object, const char *key, Rng *rng) {
    json_object_set_new(object, key,
                        changed_value(field, json_incref(json_object_get(object, key)), rng));
}

/* Changes a value, or adds a changed copy of one. */
static void change_list(const Field *field, json_t *list, Rng *rng) {
    const int32_t size = (int32_t)json_array_size(list);
    const size_t place = size ? (size_t)rng_below(rng, size) : 0;
    json_t *value = changed_value(field, json_deep_copy(json_array_get(list, place)), rng);
    if (size == 0 || rng_below(rng, 6) == 0)
        json_array_append_new(list, value);
    else
        json_array_set_new(list, place, value);
}

/* Most of the fields lie inside records, so a second draw favours those. */
static const Field *any_field(const Field *schema, Rng *rng) {
    int32_t count = 0;
    while (schema[count].name)
        count++;
    const Field *field = &schema[rng_below(rng, count)];
    for (int32_t i = 0; i < 2 && field->type != FIELD_RECORD; i++)
        field = &schema[rng_below(rng, count)];
    return field;
}

void fuzz_mutate(const Field *schema, json_t *object, Rng *rng) {
    const Field *field = any_field(schema, rng);
    if (field->shape == SHAPE_ONE) {
        change_key(field, object, field->name, rng);
        return;
    }
    const bool keyed = field->shape == SHAPE_KEYED;
    if (!json_object_get(object, field->name))
        json_object_set_new(object, field->name, keyed ? json_object() : json_array());
    json_t *values = json_object_get(object, field->name);
    if (keyed)
        change_key(field, values, field->keys[rng_below(rng, field->capacity)], rng);
    else
        change_list(field, values, rng);
}
