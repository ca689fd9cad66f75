/* A run is played, resumed and replayed with the content that it began with. */
#include "core/state/schema.h"
#include "store/content_bundle.h"
#include "store/content_load.h"
#include "support/lab.h"
#include "support/saves.h"

/* The hash that these commands come to when nothing interrupts them. */
static const char *hash_after(const char *options, const char *commands) {
    Talk *twin = talk_start("script %s", options);
    talk_do(twin, "%s", commands);
    return talk_text(twin, "hash");
}

static void write_mod(void) {
    test_data("enemies.json", "[{'id': 'rat', 'hp': 9}, {'id': 'imp', 'name': 'imp', 'glyph': 'i',"
                              " 'hp': 7, 'damage': 2, 'weight': 40}]");
    test_data("perks.json",
              "[{'id': 'patient', 'name': 'Patient', 'event': 'kill', 'threshold': 150}]");
    test_data("characters.json", "[{'id': 'page', 'name': 'Page', 'weapon': 'sword'}]");
}

static const struct {
    const char *began, *resumed;
} changes[] = {{"", "--data data"}, {"--data data", ""}};

TEST_EACH(a_killed_run_goes_on_with_its_own_content, changes) {
    const char *options = test_format("--seed 1 --difficulty easy %s", changes[row].began);
    write_mod();
    Talk *talk = talk_start(SCRIPT " %s", options);
    talk_do(talk, "auto 140; auto 20");
    talk_kill(talk);
    talk = talk_start(SCRIPT " %s", changes[row].resumed);
    talk_do(talk, "auto 100");
    ck_assert_str_eq(talk_text(talk, "hash"), hash_after(options, "auto 260"));
    ck_assert_str_eq(talk_end(talk).err, "");
}

TEST(the_next_run_is_played_with_todays_content) {
    write_mod();
    program_run("wait\n", SCRIPT " --data data");
    Talk *talk = talk_start(SCRIPT);
    talk_do(talk, "cheat spawn imp 2 2; abandon; new 5; wait 30");
    ck_assert_str_eq(talk_text(talk, "hash"), hash_after("--seed 5", "wait 30"));
    ck_assert_str_eq(talk_refused(talk, "cheat spawn imp 2 2"), "unknown_id");
}

TEST(a_resumed_run_advances_the_perks_that_only_its_own_content_has) {
    write_mod();
    program_run("wait\n", SCRIPT " --data data --seed 1 --difficulty easy");
    ASSERT_CONTAINS(program_run("auto 300\nwait\n", SCRIPT).out, "Turn 2");
    ck_assert(path_bool(talk_profile(talk_start(SCRIPT " --data data")), "perks.patient.unlocked"));
}

TEST(trying_again_after_a_run_of_other_content_starts_with_what_there_is) {
    lab_write("{}");
    program_run("cheat hp 1\ncheat spawn biter 21 10\n", SCRIPT " --data data");
    Terminal *terminal = terminal_start("play");
    terminal_wait(terminal, "Tester");
    terminal_type_for(terminal, "." LET_GO ".", "YOU DIED");
    terminal_click_for(terminal, "Try again", "Start the run");
    terminal_type_for(terminal, "\r", "Knight");
}

TEST(a_profile_stores_each_set_of_content_once) {
    write_mod();
    for (int i = 0; i < 4; i++)
        program_run("wait\nabandon\n", SCRIPT " %s", changes[i % 2].began);
    ck_assert_int_eq(saves_shell("ls " FOLDER "rules | wc -l"), 2);
    ck_assert_int_eq(saves_shell("cat " FOLDER "replays/* | grep -c '\"content\"' || true"), 0);
    saves_shell("rm -r data; for replay in " FOLDER "replays/*; do"
                " wavekeep replay $replay --verify >out || exit; done");
}

TEST(a_damaged_set_is_mended_by_the_next_run_that_uses_it) {
    write_mod();
    program_run("wait\nabandon\n", SCRIPT " --data data");
    saves_shell("sed -i 's/\"hp\":7/\"hp\":8/' " FOLDER "rules/*");
    ASSERT_CONTAINS(program_run("", "replay --verify " FOLDER "replays/*").err, "other rules");
    program_run("wait\n", SCRIPT " --data data");
    saves_verify(FOLDER "replays/*");
}

TEST(the_built_in_set_is_stored_whole_again_if_it_goes_missing) {
    Talk *talk = talk_start(SCRIPT);
    talk_do(talk, "wait; abandon; new");
    saves_shell("mv " FOLDER "rules first");
    talk_do(talk, "wait; abandon; new");
    saves_shell("test -s first/*.json && diff -r first " FOLDER "rules");
}

TEST(saves_and_recordings_stand_alone) {
    write_mod();
    const char *hash = hash_after("--seed 1 --data data", "auto 60");
    program_run("auto 30\nsave saved\nauto 30\n", "script --seed 1 --data data --record replay");
    saves_shell("rm -r data");
    ck_assert_str_eq(path_text(saves_verify("replay"), "hash"), hash);
    Talk *talk = talk_start("script --record again");
    talk_do(talk, "load saved; auto 30; cheat spawn imp 2 2; new 3; wait; load saved; wait");
    talk_end(talk);
    ck_assert_int_eq(path_int(saves_verify("again"), "commands"), 33);
}

static const char *fingerprint_with(const char *file, const char *json) {
    saves_shell("rm -rf data");
    test_data(file, json);
    program_run("save saved\n", "script --data data");
    return path_text(path_parse(test_read("saved")), "rules");
}

static const struct {
    const char *file, *json;
    bool plays_otherwise;
} edits[] = {
    {"enemies.json", "[{'id': 'rat', 'text': 'Squeaks.', 'name': 'mouse', 'colour': 'red'}]",
     false},
    {"characters.json", "[{'id': 'knight', 'ability_name': 'Hold'}]", false},
    {"rules.json", "{'stats': {'armour': {'text': 'Takes the edge off.'}}}", false},
    {"enemies.json", "[{'id': 'rat', 'hp': 77}]", true},
    {"rules.json", "{'stats': {'armour': {'base': 1}}}", true},
};

TEST_EACH(only_what_affects_play_changes_the_fingerprint, edits) {
    const char *plain = fingerprint_with("rules.json", "{}");
    const char *edited = fingerprint_with(edits[row].file, edits[row].json);
    ck_assert_int_eq(strcmp(plain, edited) != 0, edits[row].plays_otherwise);
}

static const char *const folders[] = {"data", "docs/examples/mod"};

TEST_EACH(content_comes_back_the_same_from_a_bundle, folders) {
    Failure failure;
    Content *content =
        content_load(row ? &builtin_content : NULL, test_source(folders[row]), &failure);
    REQUIRE(content, "%s", failure.message);
    json_t *bundle = content_to_bundle(content);
    Content *again = content_read(NULL, &(ContentSource){"the bundle", bundle}, &failure);
    REQUIRE(again, "%s", failure.message);
    ck_assert_uint_eq(again->format1_fingerprint, content->format1_fingerprint);
    json_decref(bundle);
    content_free(again);
    content_free(content);
}

TEST(content_that_no_save_could_carry_is_refused) {
    static const char *const files[] = {"ranks.json", "training.json", "upgrades.json"};
    const char *effects = "'effects': [{'stat': 'armour', 'add': 1}";
    for (int i = 1; i < MAX_EFFECTS; i++)
        effects = test_format(
            "%s, {'on': 'elite_kill', 'do': 'blast', 'every': 2, 'amount': 2, 'radius': 2}",
            effects);
    const char *tier = test_format("{'price': 1, 'kills': 1, %s]}", effects);
    const char *keys[] = {test_format("'price': 1, 'cap': 1, %s]", effects),
                          test_format("'category': 'x', 'tiers': [%s, %s, %s]", tier, tier, tier)};
    for (int i = 0; i < COUNT_OF(files); i++) {
        test_data("row", keys[i / 2]);
        saves_shell("seq %d | sed \"s/.*/,{\\\"id\\\": \\\"x%d_&\\\", \\\"name\\\": \\\"X\\\", "
                    "$(cat data/row)}/;"
                    " 1s/,/[/; \\$s/$/]/\" >data/%s",
                    MAX_ROWS, i, files[i]);
    }
    ASSERT_CONTAINS(program_run("", "validate data").err,
                    "more than the 3 MB that a save can carry");
}

typedef struct {
    int32_t first, added, keyed[3];
} Sample;

TEST(a_field_added_later_changes_a_hash_only_when_it_is_set) {
    static const char *const keys[] = {"a", "b", "c", NULL};
    static const Field released[] = {{AT(Sample, first), AMOUNT},
                                     {.name = "keyed",
                                      .offset = offsetof(Sample, keyed),
                                      .size = sizeof(int32_t),
                                      .capacity = 2,
                                      .shape = SHAPE_KEYED,
                                      .keys = keys,
                                      AMOUNT},
                                     END_OF_FIELDS};
    static const Field today[] = {{AT(Sample, first), AMOUNT},
                                  {AT(Sample, added), AMOUNT, OR_ELSE(7), LATER},
                                  {KEYED(Sample, keyed, keys), AMOUNT, LATER_FROM(2)},
                                  END_OF_FIELDS};
    const uint64_t old = schema_hash(released, &(Sample){1, 0, {0, 2}}, 0);
    ck_assert_uint_eq(schema_hash(today, &(Sample){1, 7, {0, 2, 0}}, 0), old);
    ck_assert_uint_ne(schema_hash(today, &(Sample){1, 0, {0, 2, 0}}, 0), old);
    ck_assert_uint_ne(schema_hash(today, &(Sample){1, 7, {0, 2, 1}}, 0), old);
}

/* Leaves a run on turn 3 that has lost its content, and so cannot be opened without --data. Returns
 * its file. */
static const char *suspend_a_foreign_run(void) {
    lab_write("{}");
    program_run("wait 3\n", SCRIPT " --data data");
    saves_shell("rm -r " FOLDER "rules");
    return test_read(FOLDER "run.json");
}

TEST(abandoning_a_run_of_other_data_sets_it_aside_whole) {
    const char *run = suspend_a_foreign_run();
    const Finished unasked = program_run("wait\n", SCRIPT);
    ck_assert_int_eq(unasked.status, 1);
    ASSERT_CONTAINS(unasked.err, "--abandon");
    ck_assert_int_eq(program_run("", SCRIPT " --abandon --exec dance").status, 1);
    ck_assert_str_eq(test_read(FOLDER "run.json"), run);

    const Finished end = program_run("wait\nabandon\n", SCRIPT " --abandon");
    ck_assert_int_eq(end.status, 0);
    ASSERT_CONTAINS(end.err, "run.json.aside-1");
    ck_assert_int_eq(rename(FOLDER "run.json.aside-1", FOLDER "run.json"), 0);
    ASSERT_STATE(talk_start(SCRIPT " --data data"), "turn", "3");
}

TEST(the_terminal_asks_before_it_sets_a_run_of_other_data_aside) {
    const char *run = suspend_a_foreign_run();
    Terminal *terminal = terminal_start("play");
    terminal_click_for(terminal, "Set it aside", "run.json.aside-1");
    terminal_type_for(terminal, "\r.", "Turn 1");
    ck_assert_str_eq(test_read(FOLDER "run.json.aside-1"), run);
}

TEST(the_home_screen_opens_past_a_run_of_other_data) {
    const char *run = suspend_a_foreign_run();
    Terminal *terminal = terminal_start("%s", "");
    terminal_wait(terminal, "--data");
    terminal_type(terminal, "\rq");
    ck_assert_int_eq(terminal_end(terminal).status, 0);
    ck_assert_str_eq(test_read(FOLDER "run.json"), run);
}
