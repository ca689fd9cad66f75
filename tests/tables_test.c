/* The two promises of the core's tables that let old files outlive a change, and that no script can
 * show: a hash is kept when a field is added or reworded, and a row is found again by its id. */
#include "core/state/schema.h"
#include "store/content_load.h"
#include "support/test.h"

typedef struct {
    int32_t count;
} Part;

typedef struct {
    int32_t old, added;
    int32_t several[3];
    Part part;
    char wording[8];
} Sample;

static const Field part_schema[] = {{AT(Part, count), INT(0, 9)}, END_OF_FIELDS};
static const Field released[] = {{AT(Sample, old), INT(0, 9)}, END_OF_FIELDS};
static const Field extended[] = {
    {AT(Sample, old), INT(0, 9)},
    {AT(Sample, added), INT(0, 9), OR_ELSE(5), LATER},
    {ARRAY(Sample, several), INT(0, 9), LATER},
    {AT(Sample, part), RECORD(part_schema), LATER},
    {AT(Sample, wording), TEXT, LOOK},
    END_OF_FIELDS,
};

TEST(a_later_field_changes_the_hash_only_once_it_is_used) {
    const uint64_t hash = schema_hash(released, &(Sample){.old = 1}, 0);
    ck_assert_uint_eq(schema_hash(extended, &(Sample){.old = 1, .added = 5}, 0), hash);
    ck_assert_uint_ne(schema_hash(extended, &(Sample){.old = 1, .added = 0}, 0), hash);
    ck_assert_uint_ne(schema_hash(extended, &(Sample){.old = 1, .added = 5, .part = {1}}, 0), hash);
    ck_assert_uint_ne(
        schema_hash(extended, &(Sample){.old = 1, .added = 5, .several = {0, 0, 1}}, 0), hash);
}

TEST(wording_counts_only_in_the_hash_with_looks) {
    const Sample one = {.wording = "one"};
    const Sample two = {.wording = "two"};
    ck_assert_uint_eq(schema_hash(extended, &one, 0), schema_hash(extended, &two, 0));
    ck_assert_uint_ne(schema_hash_with_looks(extended, &one, 0),
                      schema_hash_with_looks(extended, &two, 0));
}

TEST(a_row_is_found_in_other_content_by_its_id) {
    Failure failure;
    test_data("perks.json", "[{'id': 'new', 'name': 'New', 'event': 'kill', 'threshold': 1}]");
    Content *mod = content_load(&builtin_content, "data", &failure);
    const Item shared = {KIND_PERK, content_find(mod, KIND_PERK, "time_lord")};
    const Item added = {KIND_PERK, content_find(mod, KIND_PERK, "new")};
    const int32_t found = content_find_same(&builtin_content, mod, shared);
    ck_assert_str_eq(content_id(&builtin_content, KIND_PERK, found), "time_lord");
    ck_assert_int_eq(content_find_same(&builtin_content, mod, added), NONE);
    content_free(mod);
}
