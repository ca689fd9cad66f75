#include "store/record.h"
#include "store/slips.h"
#include "text/parse.h"

#include <stdlib.h>
#include <string.h>

bool record_fail(Reader *reader, const char *format, ...) {
    Text cause = TEXT_OF(sizeof(Failure));
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&cause, format, arguments);
    va_end(arguments);
    fail(reader->failure, "%s: %s%s%s", reader->file, reader->place, reader->place[0] ? ": " : "",
         cause.data);
    return reader->findings && findings_fail(reader->findings, reader->failure);
}

/* Whether to read on, given how it has gone so far. */
static bool goes_on(const Reader *reader, bool fine) {
    return fine || (reader->findings && findings_want_more(reader->findings));
}

/* Goes one key or index deeper. Returns the length to cut reader->place back to. */
static size_t enter(Reader *reader, const char *key, int32_t index) {
    Text place = text_continue(reader->place, sizeof reader->place);
    const size_t length = place.length;
    if (key) {
        text_separate(&place, ".");
        text_put(&place, key);
    } else {
        text_add(&place, "[%d]", index);
    }
    return length;
}

/* Passes `fine` on. */
static bool leave(Reader *reader, size_t length, bool fine) {
    reader->place[length] = '\0';
    return fine;
}

static bool store_int(void *value, int32_t number) {
    memcpy(value, &number, sizeof number);
    return true;
}

static bool store_number(const Field *field, void *value, int32_t number) {
    field_set_int(field, value, number);
    return true;
}

static bool read_number(Reader *reader, const Field *field, const json_t *json, void *value) {
    const bool seconds = field->type == FIELD_SECONDS;
    const int32_t scale = field->type == FIELD_RATIO ? UNIT : seconds ? TURNS_PER_SECOND : 1;
    const double number = json_number_value(json) * scale;
    if (json_is_number(json) && number > field->min - 0.5 && number < field->max + 0.5) {
        const int32_t whole = (int32_t)(number + (number < 0 ? -0.5 : 0.5));
        if (field->type == FIELD_RATIO || whole == number)
            return store_number(field, value, whole);
    }
    Text advice = TEXT_OF(sizeof(Failure));
    if (json_is_string(json))
        text_put(&advice, ", without quotes");
    else if (reader->findings && field->type == FIELD_INT && json_is_real(json))
        slips_explain_fraction(&advice, reader, field, number);
    return record_fail(reader, "must be %s from %s to %s%s",
                       scale == 1 ? "a whole number"
                       : seconds  ? "seconds, in halves,"
                                  : "a number",
                       figure_decimal((int64_t)field->min * UNIT / scale).text,
                       figure_decimal((int64_t)field->max * UNIT / scale).text, advice.data);
}

/* These take no room and show nothing, but can steer the direction of text or break its line. */
static uint32_t first_invisible(const char *text) {
    for (; *text; text += utf8_read(text).bytes) {
        const uint32_t code = utf8_read(text).code;
        if (code == 0xad || code == 0x61c || (code >= 0x200b && code <= 0x200f) || code == 0x2028 ||
            code == 0x2029 || (code >= 0x2060 && code <= 0x206f) || code == 0xfeff)
            return code;
    }
    return 0;
}

static bool check_wording(Reader *reader, const Field *field, const char *text) {
    if (first_invisible(text))
        return record_fail(reader, "has the invisible control character U+%04X",
                           first_invisible(text));
    if (*text && utf8_read(text).width == 0)
        return record_fail(reader, "begins with an accent that has no letter");
    if (utf8_width(text) > field->columns)
        return record_fail(reader, "is longer than %d characters", field->columns);
    return strlen(text) < field->size ||
           record_fail(reader, "takes %zu bytes of UTF-8, and there is room for %u", strlen(text),
                       field->size - 1);
}

static bool read_text(Reader *reader, const Field *field, const char *text, char *value) {
    const bool ascii = field->max != LAST_CODE_POINT;
    for (const char *letter = text; ascii && *letter; letter++)
        if (*letter < ' ' || *letter > '~')
            return record_fail(reader, "must be printable ASCII, which every terminal can show");
    if (!utf8_is_printable(text))
        return record_fail(reader, "must be printable, with no control character");
    if (field->columns && !check_wording(reader, field, text))
        return false;
    if (strlen(text) >= field->size)
        return record_fail(reader, "is longer than %u character%s", field->size - 1,
                           plural((int64_t)field->size - 1));
    strncpy(value, text, field->size);
    return true;
}

static bool read_word(Reader *reader, const char *const *words, const char *text, void *value) {
    const int32_t word = word_find(words, text);
    if (word != NONE)
        return store_int(value, word);
    const Suggestion suggestion = suggest_among(text, words);
    Text advice = TEXT_OF(sizeof(Failure));
    slips_explain_word(&advice, reader, words, text);
    if (advice.length > 0 || suggestion.nearest)
        return record_fail(reader, "unknown word \"%.40s\"%s", text,
                           advice.length > 0 ? advice.data : suggest_hint(&suggestion).text);
    Text choices = TEXT_OF(sizeof(Failure));
    text_add_names(&choices, words);
    return record_fail(reader, "\"%.40s\" is not one of: %s", text, choices.data);
}

Hint record_hint_at_id(const Content *content, Kind kind, const char *typed) {
    Suggestion suggestion = suggest_for(typed);
    for (int32_t row = 0; row < content->counts[kind]; row++)
        suggest_offer(&suggestion, content_id(content, kind, row));
    return suggest_hint(&suggestion);
}

static bool read_row(Reader *reader, Kind kind, const char *id, void *value) {
    const int32_t row = content_find(reader->content, kind, id);
    reader->unknown_content = row == NONE;
    if (row != NONE)
        return store_int(value, row);
    if (reader->unread_kinds >> kind & 1U) /* it may well be in the file that is broken */
        return false;
    if (reader->before && content_find(reader->before, kind, id) != NONE)
        return record_fail(reader, "it names the %s \"%s\", which has been removed",
                           kind_names[kind], id);
    return record_fail(reader, "there is no %s \"%.40s\"%s", kind_names[kind], id,
                       record_hint_at_id(reader->content, kind, id).text);
}

static bool read_item(Reader *reader, const char *text, Item *item) {
    const char *colon = strchr(text, ':');
    if (!colon)
        return record_fail(reader, "must be written kind:id");
    Text kind = TEXT_OF(ID_SIZE);
    text_add(&kind, "%.*s", (int)(colon - text), text);
    return read_word(reader, kind_names, kind.data, &item->kind) &&
           read_row(reader, item->kind, colon + 1, &item->index);
}

static bool read_terrain(Reader *reader, const json_t *rows, Terrain *terrain) {
    const size_t width = json_string_length(json_array_get(rows, 0));
    if (!json_is_array(rows) || json_array_size(rows) > MAX_HEIGHT || width > MAX_WIDTH)
        return record_fail(reader, "must be at most %d rows of %d tiles", MAX_HEIGHT, MAX_WIDTH);
    terrain_fill(terrain, (int32_t)width, (int32_t)json_array_size(rows), TILE_WALL);
    for (int32_t y = 0; y < terrain->height; y++) {
        const char *row = json_string_value(json_array_get(rows, (size_t)y));
        if (!row || strlen(row) != width || strspn(row, TILE_LETTERS) != width)
            return record_fail(reader, "row %d is not %zu of %s", y, width, TILE_LETTERS);
        for (int32_t x = 0; x < terrain->width; x++)
            terrain_set(terrain, (Pos){x, y}, (Tile)strcspn(TILE_LETTERS, (char[]){row[x], '\0'}));
    }
    return true;
}

static bool read_string(Reader *reader, const Field *field, const json_t *json, void *value) {
    const char *text = json_string_value(json);
    if (!text)
        return json_is_null(json) && field->min == NONE
                   ? store_int(value, NONE)
                   : record_fail(reader, "must be text in double quotes");
    switch (field->type) {
    case FIELD_BITS:
        return parse_uint64(text, value) || record_fail(reader, "must be a 64-bit decimal number");
    case FIELD_WORD:
        return read_word(reader, field->words, text, value);
    case FIELD_ROW:
        return read_row(reader, field->kind, text, value);
    case FIELD_ITEM:
        return read_item(reader, text, value);
    default:
        return read_text(reader, field, text, value);
    }
}

static bool read_value(Reader *reader, const Field *field, const json_t *json, void *value,
                       bool amend) {
    switch (field->type) {
    case FIELD_INT:
    case FIELD_RATIO:
    case FIELD_SECONDS:
        return read_number(reader, field, json, value);
    case FIELD_BOOL:
        *(bool *)value = json_is_true(json);
        return json_is_boolean(json) || record_fail(reader, "must be true or false");
    case FIELD_TERRAIN:
        return read_terrain(reader, json, value);
    case FIELD_RECORD:
        return (amend ? record_amend : record_read)(reader, field->fields, json, value);
    default:
        return read_string(reader, field, json, value);
    }
}

static void fall_back(const Field *field, char *record) {
    if (field->shape == SHAPE_LIST)
        store_int(record + field->count_offset, 0);
    if (field->apart) {
        memset(record + field->offset, 0, sizeof(Apart));
        return;
    }
    for (int32_t i = 0; i < field_count(field, record); i++) {
        char *value = record + field_offset(field, i);
        memset(value, 0, field->size);
        if (field->type == FIELD_RECORD)
            for (const Field *inner = field->fields; inner->name; inner++)
                fall_back(inner, value);
        else if (field->type == FIELD_BOOL)
            *(bool *)value = field->fallback;
        else if (field->fallback)
            store_int(value, field->fallback);
    }
}

void record_free_blocks(Block *first) {
    while (first) {
        Block *next = first->next;
        free(first);
        first = next;
    }
}

/* Where so many of a field's values are to go. NULL if there is no memory. */
static char *room_for(Reader *reader, const Field *field, size_t count, char *record) {
    if (!field->apart)
        return record + field->offset;
    Block *block = calloc(1, sizeof *block + count * field->size);
    if (!block)
        return NULL;
    block->next = *reader->blocks;
    *reader->blocks = block;
    memcpy(record + field->offset, &(Apart){.address = block->values}, sizeof(Apart));
    return (char *)block->values;
}

static bool read_one(Reader *reader, const Field *field, const json_t *json, char *record,
                     bool amend) {
    char *value = room_for(reader, field, 1, record);
    return value ? read_value(reader, field, json, value, amend)
                 : record_fail(reader, "out of memory");
}

static bool read_array(Reader *reader, const Field *field, const json_t *json, char *record) {
    const bool list = field->shape == SHAPE_LIST;
    const bool whole = !list && !field->later;
    const size_t size = json_array_size(json);
    if (!json_is_array(json) || size > (size_t)field->capacity ||
        (whole && size < (size_t)field->capacity))
        return record_fail(reader, "must be a list of %s %d", whole ? "exactly" : "at most",
                           field->capacity);
    char *values = room_for(reader, field, size, record);
    if (!values)
        return record_fail(reader, "out of memory");
    if (list)
        store_int(record + field->count_offset, (int32_t)size);
    bool fine = true;
    for (int32_t i = 0; i < (int32_t)size && goes_on(reader, fine); i++) {
        const size_t outer = enter(reader, NULL, i);
        fine &= leave(reader, outer,
                      read_value(reader, field, json_array_get(json, (size_t)i),
                                 values + field->size * (size_t)i, false));
    }
    return fine;
}

static bool read_at_key(Reader *reader, const Field *field, const char *key, const json_t *json,
                        char *record, bool amend) {
    int32_t index = 0;
    if (!read_word(reader, field->keys, key, &index))
        return false;
    const size_t outer = enter(reader, key, 0);
    return leave(reader, outer,
                 read_value(reader, field, json, record + field_offset(field, index), amend));
}

static bool read_keyed(Reader *reader, const Field *field, const json_t *json, char *record,
                       bool amend) {
    if (!json_is_object(json))
        return record_fail(reader, "must be an object in { }");
    bool fine = true;
    const char *key;
    json_t *member;
    json_object_foreach((json_t *)json, key, member)
        if (goes_on(reader, fine))
            fine &= read_at_key(reader, field, key, member, record, amend);
    return fine;
}

static bool read_field(Reader *reader, const Field *field, const json_t *json, char *record,
                       bool amend) {
    const size_t outer = enter(reader, field->name, 0);
    reader->read_later_key |= field->later;
    if (field->shape == SHAPE_ONE)
        return leave(reader, outer, read_one(reader, field, json, record, amend));
    if (field->shape == SHAPE_KEYED)
        return leave(reader, outer, read_keyed(reader, field, json, record, amend));
    return leave(reader, outer, read_array(reader, field, json, record));
}

const Field *record_field(const Field *schema, const char *key) {
    for (const Field *field = schema; field->name; field++)
        if (field->type != FIELD_DERIVED && word_matches(field->name, key))
            return field;
    return NULL;
}

/* Returns the field that the key is a misspelling of, or NULL. */
static const Field *refuse_key(Reader *reader, const Field *schema, const char *key) {
    const Mixup *mixup = slips_find_mixup(schema, key);
    if (mixup && mixup->remark) {
        record_fail(reader, "unknown key \"%.40s\"; %s", key, mixup->remark);
        return NULL;
    }
    Suggestion suggestion = suggest_for(key);
    Text known = TEXT_OF(sizeof(Failure));
    for (const Field *field = schema; field->name; field++)
        if (field->type != FIELD_DERIVED) {
            suggest_offer(&suggestion, field->name);
            text_add(&known, "%s%s", known.length ? ", " : "", field->name);
        }
    if (mixup)
        suggestion.nearest = mixup->meant;
    if (suggestion.nearest) {
        record_fail(reader, "unknown key \"%.40s\"%s", key, suggest_hint(&suggestion).text);
        return record_field(schema, suggestion.nearest);
    }
    record_fail(reader, "unknown key \"%.40s\"; the keys here are: %s", key, known.data);
    return NULL;
}

/* No schema has more than 64 fields. */
static uint64_t bit_of(const Field *schema, const Field *field) {
    return field ? UINT64_C(1) << (field - schema) : 0;
}

static bool has_required(Reader *reader, const Field *schema, uint64_t given) {
    bool fine = true;
    for (const Field *field = schema; field->name && goes_on(reader, fine); field++)
        if (field->required && !(given & bit_of(schema, field)))
            fine = record_fail(reader, "\"%s\" is missing", field->name);
    return fine;
}

static bool read_fields(Reader *reader, const Field *schema, const json_t *json, char *record,
                        bool amend) {
    if (!json_is_object(json))
        return record_fail(reader, "must be an object in { }");
    uint64_t seen = 0;
    uint64_t misspelt = 0;
    bool fine = true;
    const char *key;
    json_t *member;
    json_object_foreach((json_t *)json, key, member) {
        const Field *field = record_field(schema, key);
        if (!field) {
            misspelt |= bit_of(schema, refuse_key(reader, schema, key));
            fine = false;
        } else if (seen & bit_of(schema, field)) {
            fine = record_fail(reader, "\"%s\" is given twice", field->name);
        } else {
            reader->object = json;
            fine &= read_field(reader, field, member, record, amend);
        }
        if (!goes_on(reader, fine))
            return false;
        seen |= bit_of(schema, field);
    }
    return (amend || has_required(reader, schema, seen | misspelt)) && fine;
}

json_t *record_member(const json_t *object, const char *name) {
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)object, key, value)
        if (word_matches(name, key))
            return value;
    return NULL;
}

bool record_amend(Reader *reader, const Field *schema, const json_t *json, void *record) {
    return read_fields(reader, schema, json, record, true);
}

bool record_read(Reader *reader, const Field *schema, const json_t *json, void *record) {
    for (const Field *field = schema; field->name; field++)
        fall_back(field, record);
    return read_fields(reader, schema, json, record, false);
}
