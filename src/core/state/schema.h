/* A schema lists a struct's fields once. Loading, saving, range checks and hashing all walk it. */
#ifndef WAVEKEEP_CORE_SCHEMA_H
#define WAVEKEEP_CORE_SCHEMA_H

#include "core/state/content.h"

typedef enum {
    FIELD_INT,
    FIELD_RATIO,   /* thousandths, written as a decimal */
    FIELD_SECONDS, /* turns, written as seconds */
    FIELD_BOOL,
    FIELD_BITS,    /* uint64_t, written as a decimal string */
    FIELD_TEXT,    /* printable ASCII, or UTF-8 if `max` allows it; see store/record.h */
    FIELD_WORD,    /* an enum, written by name */
    FIELD_ROW,     /* an index into one table of content, written as its id */
    FIELD_ITEM,    /* an Item, written "kind:id" */
    FIELD_TERRAIN, /* written as rows of TILE_LETTERS */
    FIELD_RECORD,
    FIELD_DERIVED, /* rebuilt from the rest, so neither stored nor hashed */
} FieldType;

typedef enum {
    SHAPE_ONE,
    SHAPE_ARRAY, /* `capacity` values; one marked LATER may leave out those at the end */
    SHAPE_LIST,  /* up to `capacity` values, with an int32_t count elsewhere in the struct */
    SHAPE_KEYED, /* one value for each of `keys` */
} FieldShape;

/* A schema is an array of these, ended by END_OF_FIELDS. */
typedef struct Field {
    const char *name;
    const char *const *words;
    const char *const *keys;
    const struct Field *fields;
    FieldType type;
    FieldShape shape;
    Kind kind;
    uint32_t offset, count_offset;
    uint32_t size;    /* of one value */
    int32_t min, max; /* a word or row may be NONE when `min` is */
    int32_t fallback; /* taken when the key is left out */
    int32_t capacity;
    uint16_t later_from; /* the first of a keyed field's values that counts as later */
    uint16_t columns;    /* the widest that a text may be, or 0 */
    bool required;
    bool look;  /* it changes how the game looks or reads, and never how it plays */
    bool later; /* see LATER */
    bool apart; /* a list or a text, of which the struct holds only an Apart */
} Field;

/* A row is {WHERE, WHAT}, as in {AT(Enemy, hp), INT(1, LARGEST), REQUIRED}. */
// clang-format off
#define MEMBER(Type, member) (((Type *)NULL)->member)
#define NAMED(key, Type, member) \
    .name = (key), .offset = offsetof(Type, member), .size = sizeof MEMBER(Type, member)
#define AT(Type, member) NAMED(#member, Type, member)
#define EACH(key, Type, member) \
    .name = (key), .offset = offsetof(Type, member), .size = sizeof MEMBER(Type, member)[0], \
    .capacity = COUNT_OF(MEMBER(Type, member))
#define ARRAY(Type, member) EACH(#member, Type, member), .shape = SHAPE_ARRAY
#define ARRAY_FROM(Type, member, first) \
    NAMED(#member, Type, member[first]), .shape = SHAPE_ARRAY, \
    .capacity = COUNT_OF(MEMBER(Type, member)) - (first)
#define KEYED(Type, member, names) EACH(#member, Type, member), .shape = SHAPE_KEYED, .keys = (names)
#define NAMED_LIST(key, Type, member, count) \
    EACH(key, Type, member), .shape = SHAPE_LIST, .count_offset = offsetof(Type, count)
#define APART(key, Type, member, bytes) \
    .name = (key), .offset = offsetof(Type, member), .size = (bytes), .apart = true
#define LIST_APART(key, Type, member, Value, count, most) \
    APART(key, Type, member, sizeof(Value)), \
    .capacity = (most), .shape = SHAPE_LIST, .count_offset = offsetof(Type, count)
#define LIST(Type, member, count) NAMED_LIST(#member, Type, member, count)

#define INT(low, high) .type = FIELD_INT, .min = (low), .max = (high)
#define RATIO(low, high) .type = FIELD_RATIO, .min = (low), .max = (high)
#define SECONDS(low, high) .type = FIELD_SECONDS, .min = (low), .max = (high)
#define AMOUNT INT(0, LARGEST)
#define FLAG .type = FIELD_BOOL
#define BITS .type = FIELD_BITS
#define TEXT .type = FIELD_TEXT
#define WORD(names) .type = FIELD_WORD, .words = (names)
#define ROW(table) .type = FIELD_ROW, .kind = (table), .required = true
#define ROW_OR_NONE(table) .type = FIELD_ROW, .kind = (table), .min = NONE, .fallback = NONE
#define ITEM .type = FIELD_ITEM, .required = true
#define TERRAIN .type = FIELD_TERRAIN
#define RECORD(schema) .type = FIELD_RECORD, .fields = (schema)
#define DERIVED .type = FIELD_DERIVED
#define REQUIRED .required = true
#define LOOK .look = true
#define OR_ELSE(value) .fallback = (value)

/* Replays hold hashes, so a run's hash must never change from one release to the next. A field
 * that is added to a released table is marked LATER, and a keyed one that gains keys says how many
 * it had. Such a value enters the hash only when it differs from its fallback. */
#define LATER .later = true
#define LATER_FROM(count) .later = true, .later_from = (count)
#define END_OF_FIELDS {.name = NULL}
// clang-format on

extern const Field game_schema[];
extern const Field pos_schema[];
extern const Field cause_schema[];
extern const Field weapon_schema[];
extern const Field holding_schema[];

/* How many values `field` holds in this record. */
int32_t field_count(const Field *field, const void *record);

/* Where value `index` is in the record. For a field that is `apart`, use field_value(). */
static inline size_t field_offset(const Field *field, int32_t index) {
    return field->offset + field->size * (size_t)index;
}

static inline const char *field_value(const Field *field, const void *record, int32_t index) {
    const char *first = (const char *)record + field->offset;
    if (field->apart)
        first = apart_values((const void *)first);
    return first + field->size * (size_t)index;
}

/* A number, word or row is 32 bits, but a FIELD_INT that is never negative may be narrower. */
int32_t field_get_int(const Field *field, const void *value);
void field_set_int(const Field *field, void *value, int32_t number);

/* Whether it is what a file that lacks the key would give. */
bool field_is_blank(const Field *field, const void *value);

/* Folds a record's live values into `hash`, alike on every compiler and machine. The first leaves
 * out the fields that are only LOOK. */
uint64_t schema_hash(const Field *schema, const void *record, uint64_t hash);
uint64_t schema_hash_with_looks(const Field *schema, const void *record, uint64_t hash);

#endif
