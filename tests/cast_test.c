/* `replay FILE --cast OUT`. Reading a film checks that each line is an event, in order of time. */
#include "support/film.h"
#include "support/lab.h"

static Film *short_run(const char *variables) {
    lab_write(LAB_SHORT_GAME);
    return film_of("--character champion", "wait;wait;wait;wait;wait;retire", variables);
}

static int in_header(const Film *film, const char *key) {
    return (int)json_integer_value(json_object_get(film->header, key));
}

TEST(a_cast_holds_the_whole_run_with_a_marker_for_the_boss) {
    Film *film = short_run("TERM=dumb");
    ck_assert_int_eq(in_header(film, "version"), 2);
    ck_assert_int_eq(in_header(film, "width"), 80);
    ck_assert_int_eq(in_header(film, "height"), 24);
    film_seek(film, "Turn 0");
    film_seek(film, "the run is won");
    film_seek(film, "retired");
    ck_assert_str_eq(film->markers, "m Rat King;");
    ASSERT_CONTAINS(film->rest, "[?25h"); /* the cursor is given back */
}

TEST(a_casts_size_is_columns_by_lines_but_at_least_80_by_24) {
    const Film *film = short_run("COLUMNS=120 LINES=5");
    ck_assert_int_eq(in_header(film, "width"), 120);
    ck_assert_int_eq(in_header(film, "height"), 24);
}

TEST(without_animation_it_has_no_moments) {
    short_run("");
    ck_assert_int_eq(
        program_run("", "replay run.jsonl --data data --cast still.cast --no-animation").status, 0);
    ASSERT_CONTAINS(test_read("run.cast"), "the run is won");
    ASSERT_LACKS(test_read("still.cast"), "the run is won");
}

static const struct {
    const char *arguments;
    int status;
    const char *complaint;
} faults[] = {
    {"run.jsonl --cast ./run.jsonl", 2, "would write over the replay itself"},
    {"run.jsonl --cast run.cast --verify", 2, "--cast does not go with"},
    {"run.jsonl --cast nowhere/run.cast", 1, "cannot write nowhere/run.cast"},
    {"missing.jsonl --cast run.cast", 1, "missing.jsonl"},
    {"run.cast --cast run.jsonl", 1, "run.cast"},
};

TEST_EACH(a_mistake_is_named_and_harms_no_file, faults) {
    short_run("");
    const char *replay = test_read("run.jsonl");
    const char *cast = test_read("run.cast");
    const Finished done = program_run("", "replay --data data %s", faults[row].arguments);
    ck_assert_int_eq(done.status, faults[row].status);
    ASSERT_CONTAINS(done.err, faults[row].complaint);
    ck_assert(strcmp(test_read("run.jsonl"), replay) == 0 &&
              strcmp(test_read("run.cast"), cast) == 0);
}
