/* The pages on modding: their examples work, and they leave out no key or word. */
#include "store/content_load.h"
#include "store/content_schema.h"
#include "support/talk.h"

static const char *page_on(const char *topic) {
    return test_read(test_source(test_format("docs/%s.md", topic)));
}
static const char *page(void) { return page_on("modding"); }

static const char *all_pages(void) {
    return test_format("%s%s%s%s%s", page(), page_on("effects"), page_on("rules"),
                       page_on("bosses-and-waves"), page_on("progress"));
}

static const char *example(void) { return test_source("docs/examples/mod"); }

static const char *const example_files[] = {"weapons.json", "enemies.json", "maps.json",
                                            "maps/belfry.txt"};

TEST_EACH(the_page_shows_the_example_as_it_is, example_files) {
    REQUIRE(strstr(page(), test_read(test_format("%s/%s", example(), example_files[row]))),
            "%s differs from the page", example_files[row]);
}

TEST(the_example_is_sound_and_its_weapon_kills_its_enemy_on_its_map) {
    ASSERT_CONTAINS(program_run("", "validate '%s'", example()).out, "sound");
    Talk *talk = talk_start("script --data '%s' --map belfry --seed 1", example());
    talk_do(talk, "cheat god; cheat calm; cheat give tuning_fork; cheat spawn bell_ringer 11 7");
    ASSERT_STATE(talk, "seats.0.x", "9");
    ck_assert_str_eq(path_text(talk_event(talk_do(talk, "wait"), "attack"), "id"), "tuning_fork");
    ck_assert_str_eq(path_text(talk_event(talk_do(talk, "wait 40"), "kill"), "id"), "bell_ringer");
    talk_do(talk, "cheat wave 1");
    while (!path_with(path_get(talk_state(talk), "enemies"), "id", "bell_ringer"))
        talk_do(talk, "wait");
}

/* Each block of JSON follows the name of its file, and each heading begins another mod. */
static int write_example(const char *text) {
    static const char opening[] = "`:\n\n```json\n";
    int files = 0;
    for (const char *block = text; (block = strstr(block, opening)); files++) {
        const char *name = block;
        while (name[-1] != '`')
            name--;
        const char *path = test_format("data/%.*s", (int)(block - name), name);
        block += strlen(opening);
        test_write(path, test_format("%.*s", (int)strcspn(block, "`"), block));
    }
    return files;
}

/* Writes the mod under one of the headings that begin so, and validates it on the live content. */
static void copy_example(const char *text, const char *heading, int number) {
    for (int i = 0; text && i <= number; i++)
        text = strstr(text + 1, heading);
    REQUIRE(text, "the page has too few examples");
    const char *next = strstr(text + 1, "\n#");
    ck_assert_int_gt(write_example(next ? test_format("%.*s", (int)(next - text), text) : text), 0);
    talk_use_live_program();
    const Finished end = program_run("", "validate data");
    ck_assert_str_eq(end.err, "");
    ASSERT_CONTAINS(end.out, "sound");
}

TEST_TIMES(each_example_of_an_effect_can_be_copied_as_it_is, 11) {
    copy_example(strstr(page_on("effects"), "\n## Examples"), "\n### ", row);
}

TEST_TIMES(each_example_of_a_boss_or_a_wave_can_be_copied_as_it_is, 5) {
    copy_example(page_on("bosses-and-waves"), "\n### Example", row);
}

static const char *const other_examples[][2] = {{"modding", "\n### Fixtures"},
                                                {"rules", "# Rules"},
                                                {"rules", "\n## The horde"},
                                                {"rules", "\n### Which cards"}};

TEST_EACH(every_other_example_can_be_copied_as_it_is, other_examples) {
    copy_example(test_format(" %s", page_on(other_examples[row][0])), other_examples[row][1], 0);
}

TEST(the_page_shows_what_validate_says) {
    const char *section = strstr(page(), "\n## Checking a mod");
    const char *shown = strstr(section, "wavekeep: ");
    write_example(test_format("%.*s", (int)(shown - section), section));
    talk_use_live_program();
    ck_assert_str_eq(program_shell("", "mv data mod; wavekeep validate mod").err,
                     test_format("%.*s", (int)strcspn(shown, "`"), shown));
}

TEST(the_example_boss_joins_its_slot_and_a_bot_wins_its_trophy) {
    copy_example(page_on("bosses-and-waves"), "\n### Example", 0);
    Talk *talk = talk_start("script --data data --seed 1 --difficulty easy");
    for (int seed = 2; strcmp(path_text(talk_event(talk_do(talk, "cheat wave 1"), "omen"), "id"),
                              "kiln_keeper") != 0;
         seed++)
        talk_do(talk, "abandon; new %d", seed);
    int phases = 0;
    int openings = 0;
    while (strcmp(talk_text(talk, "phase"), "shop") != 0) {
        json_t *reply = talk_do(talk, "cheat hp 100; auto 1");
        phases += talk_events(reply, "phase");
        openings += talk_events(reply, "expose");
    }
    ck_assert(phases == 1 && openings > 0);
    ASSERT_STATE(talk, "seats.0.boons.kiln_glove", "1");
}

/* Otherwise it would change a row of the game's, and not add one. */
TEST(no_example_takes_an_id_that_the_game_has) {
    Failure failure;
    Content *live = content_load(NULL, test_source("data"), &failure);
    REQUIRE(live, "%s", failure.message);
    const char *text = all_pages();
    int rows = 0;
    for (char id[ID_SIZE], next; (text = strstr(text + 1, "{\"id\": "));)
        if (sscanf(text, "{\"id\": \"%23[^\"]\", \"name\"%c", id, &next) == 2) {
            for (Kind kind = 0; kind < KIND_COUNT; kind++)
                REQUIRE(content_find(live, kind, id) == NONE, "the game has a %s", id);
            rows++;
        }
    ck_assert_int_gt(rows, 10);
    content_free(live);
}

static void assert_named(const char *text, const char *word) {
    REQUIRE(strstr(text, test_format("`%s`", word)) || strstr(text, test_format("\"%s\":", word)),
            "the page does not explain %s", word);
}

/* The stats explain themselves, in rules.json. */
static void assert_explained(const char *text, const Field *schema) {
    for (const Field *field = schema; field->name; field++) {
        assert_named(text, field->name);
        for (int i = 0; field->words && field->words != stat_names && field->words[i]; i++)
            assert_named(text, field->words[i]);
        if (field->fields)
            assert_explained(text, field->fields);
    }
}

TEST(the_pages_name_every_key_and_word) {
    const char *pages = all_pages();
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        assert_explained(pages, row_schemas[kind]);
    assert_explained(pages, rules_schema);
}

static const struct {
    const char *file, *text, *complaint;
} faults[] = {
    {"weapons.json", "[\n{'id': 'pin',}]", "data/weapons.json:2:14: not valid JSON"},
    {"weapons.json", "[{'id': 'sword', 'dammage': 1}]", "sword: unknown key \"dammage\""},
    {"weapons.json", "[{'id': 'pin', 'name': 'Pin', 'damage': 1}]", "pin: \"cooldown\" is missing"},
    {"weapons.json", "[{'id': 'sword', 'form': 'blob'}]",
     "sword.form: \"blob\" is not one of: ring"},
    {"weapons.json", "[{'id': 'sword'}, {'id': 'Sword'}]", "used twice"},
    {"weapons.json", "[{'id': 'sword', 'inner': 9, 'reach': 2}]", "could hit nothing"},
    {"weapon.json", "[]", "data/weapon.json is not one of the data files"},
    {"enemies.json", "[{'id': 'rat', 'tricks': [{'do': 'blast', 'warn': 0.3}]}]",
     "data/enemies.json: rat.tricks[0].warn: must be seconds, in halves, from 0.5 to 3600"},
    {"enemies.json", "[{'id': 'rat', 'name': '\\u001b[2J'}]",
     "rat.name: must be printable, with no"},
    {"enemies.json",
     "[{'id': 'rat', 'name': 'r\303\242t \303\240 la cr\303\250me br\303\273l\303\251e'}]",
     "longer than 19 characters"},
    {"enemies.json", "[{'id': 'rat', 'hp': '9'}]", "without quotes"},
    {"enemies.json", "[{'id': 'rat', 'tricks': [{'do': 'lob', 'count': 99}]}]", "at most 24"},
    {"characters.json", "[{'id': 'knight', 'weapon': 'pin'}]", "there is no weapon \"pin\""},
    {"maps.json", "[{'id': 'moor', 'name': 'Moor'}]", "cannot read data/maps/moor.txt"},
    {"maps/keep.txt", "###\n#@x\n", "data/maps/keep.txt:2:3: 'x' is not one of the tiles"},
    {"maps/keep.txt", "@#.\n", "row 1, column 3 cannot be reached"},
    {"rules.json", "{'waves': {'count': 0}}", "waves.count: must be a whole number from 1 to"},
};

TEST_EACH(validate_names_the_file_the_place_and_the_cause, faults) {
    if (strstr(faults[row].file, ".txt"))
        test_write(test_format("data/%s", faults[row].file), faults[row].text);
    else
        test_data(faults[row].file, faults[row].text);
    const Finished end = program_run("", "validate data");
    ck_assert_int_eq(end.status, 1);
    ASSERT_CONTAINS(end.err, faults[row].complaint);
}

/* The fuzzer plays them together. */
TEST(the_tangle_can_be_read_on_top_of_the_live_content) {
    talk_use_live_program();
    ASSERT_CONTAINS(program_run("", "list tags --data '%s'", test_source("tests/tangle")).out,
                    "critical");
}
