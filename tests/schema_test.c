/* The JSON Schemas that the build makes, judged by Python's jsonschema. */
#include "store/content_source.h"
#include "support/talk.h"

#define SCHEMAS BUILD_FOLDER "/schema"

/* The system's Python comes first, since its packages provide the module. */
static const char *python(const char *arguments) {
    const Finished end = program_shell("", "PATH=/usr/bin:$PATH python3 %s", arguments);
    REQUIRE(end.status == 0, "%s", end.err);
    return end.out;
}

static const char *refusals(const char *files) {
    return python(
        test_format("'%s' '" SCHEMAS "' %s", test_source("tests/support/check_schema.py"), files));
}

TEST(the_games_data_and_the_example_mods_fit) {
    const char *files = "";
    static const char *const folders[] = {"data", "data/releases/0.1.0", "docs/examples/mod",
                                          "tests/tangle"};
    for (int i = 0; i < COUNT_OF(folders); i++)
        files = test_format("%s '%s'/*.json", files, test_source(folders[i]));
    test_data("boons.json",
              "[{'id': 'anything', 'remove': true}, {'id': 'leech', 'name': 'Égout'}]");
    ck_assert_str_eq(refusals(test_format("%s data/boons.json", files)), "");
}

static const struct {
    const char *file, *text, *keyword;
} bad_files[] = {
    {"weapons", "{}", "type"},
    {"weapons", "[{'damage': 1}]", "required"},
    {"weapons", "[{'id': 'pin', 'name': 'Pin', 'damage': 1}]", "required"},
    {"weapons", "[{'id': 'sword', 'dammage': 1}]", "additionalProperties"},
    {"weapons", "[{'id': 'sword', 'damage': 0}]", "minimum"},
    {"weapons", "[{'id': 'sword', 'damage': 1.5}]", "type"},
    {"weapons", "[{'id': 'sword', 'cooldown': 0.7}]", "multipleOf"},
    {"weapons", "[{'id': 'sword', 'form': 'blob'}]", "enum"},
    {"weapons", "[{'id': 'sword', 'name': 'A name that is far too long'}]", "maxLength"},
    {"weapons", "[{'id': 'sword', 'name': 'a\\u001b'}]", "pattern"},
    {"boons", "[{'id': 'leech', 'effects': [{'chance': 2}]}]", "maximum"},
    {"boons", "[{'id': 'leech', 'effects': [{'if': [{'below': 1}]}]}]", "required"},
    {"boons", "[{'id': 'leech', 'effects': [{}, {}, {}, {}, {}, {}, {}]}]", "maxItems"},
    {"characters", "[{'id': 'knight', 'weapon': null}]", "type"},
    {"rules", "{'waves': {'count': '6'}}", "type"},
    {"rules", "{'stats': {'luck': {}}}", "additionalProperties"},
};

TEST(what_the_game_refuses_the_schema_refuses) {
    for (int i = 0; i < COUNT_OF(bad_files); i++) {
        test_write(test_format("bad%d/%s.json", i, bad_files[i].file),
                   test_replace(bad_files[i].text, '\'', '"'));
        ck_assert_int_eq(program_run("", "validate bad%d", i).status, 1);
    }
    const char *said = refusals("bad*/*.json");
    for (int i = 0; i < COUNT_OF(bad_files); i++)
        ASSERT_CONTAINS(
            said, test_format("bad%d/%s.json: %s: ", i, bad_files[i].file, bad_files[i].keyword));
}

static void assert_described(json_t *schema, const char *path) {
    const char *key;
    json_t *inner;
    json_t *items = json_object_get(schema, "items");
    json_object_foreach(json_object_get(items ? items : schema, "properties"), key, inner) {
        const char *place = test_format("%s.%s", path, key);
        REQUIRE(json_string_length(json_object_get(inner, "description")) > 0,
                "no table under a <!-- keys: --> line of the docs describes %s", place);
        assert_described(inner, place);
    }
}

static json_t *schema_of(const char *file) {
    return path_parse(
        test_read(test_format(SCHEMAS "/%.*s.schema.json", (int)strcspn(file, "."), file)));
}

TEST(every_key_has_a_description) {
    for (int i = 0; i < DATA_FILE_COUNT; i++)
        assert_described(schema_of(data_files[i].name), data_files[i].name);
    assert_described(schema_of(RULES_FILE), RULES_FILE);
    ck_assert_str_eq(path_text(schema_of("weapons.json"), "items.properties.form.description"),
                     "The shape that an attack covers.");
}
