/* The command line: what is asked, what is refused, and the exit status of each. */
#include "play/version.h"
#include "support/talk.h"
#include "support/terminal.h"

#include <time.h>

TEST(version_and_help_answer) {
    const char *changes = test_read(test_source("ChangeLog"));
    ck_assert_str_eq(program_run("", "--version").out, test_format("wavekeep %s\n", game_version));
    ASSERT_CONTAINS(test_format("\n%s", changes), test_format("\n%s\n", game_version));
    const Finished end = program_run("", "script --help");
    ck_assert_int_eq(end.status, 0);
    ASSERT_CONTAINS(end.out, "--seed");
    ck_assert_str_eq(end.err, "");
}

static const struct {
    const char *arguments;
    int status;
    const char *mentions;
} failures[] = {
    {"dance", 2, "dance"},
    {"--sede 1", 2, "--sede"},
    {"script --seed", 2, "--seed"},
    {"script --seed -1", 2, "-1"},
    {"script --seed 18446744073709551616", 2, "--seed"},
    {"script a b", 2, "'b'"},
    {"script --seats 5", 2, "--seats"},
    {"script --mode race", 2, "labyrinth"},
    {"script --mode labyrinth --seats 2", 2, "one player"},
    {"script --character pony", 2, "knight"},
    {"script --map moon", 2, "keep"},
    {"script --difficulty fiendish", 2, "easy"},
    {"script --perks thick_skin,snatcher,time_lord", 2, "at most 2"},
    {"script --perks snatcher,snatcher", 2, "twice"},
    {"script --daily --seed 1", 2, "--daily"},
    {"script --port 1", 2, "--port"},
    {"script --profile ../up", 2, "profile"},
    {"list", 2, "KIND"},
    {"list ponies", 2, "weapons"},
    {"simulate --seeds 9-1", 2, "--seeds"},
    {"simulate --bot genius", 2, "genius"},
    {"script missing.txt", 1, "missing.txt"},
    {"script --data missing", 1, "missing"},
    {"script --exec 'wait; dance'", 1, "dance"},
    {"validate missing", 1, "missing"},
    {"list weapons >/dev/full", 1, "cannot write"},
};

TEST_EACH(a_failure_names_its_cause_on_standard_error, failures) {
    const Finished end = program_run("", "%s", failures[row].arguments);
    ck_assert_msg(end.status == failures[row].status, "status %d: %s", end.status, end.err);
    ASSERT_CONTAINS(end.err, failures[row].mentions);
    ck_assert_str_eq(end.out, "");
    ck_assert(!test_exists(".local"));
}

static const struct {
    const char *kind;
    size_t least;
} lists[] = {{"characters", 6}, {"weapons", 8}, {"enemies", 10}, {"bosses", 3}, {"maps", 3},
             {"upgrades", 6},   {"boons", 20},  {"training", 4}, {"perks", 12}, {"drops", 6}};

TEST_EACH(list_gives_ids_and_names, lists) {
    json_t *rows = talk_rows(lists[row].kind);
    const char *plain = program_run("", "list %s", lists[row].kind).out;
    ck_assert_uint_ge(json_array_size(rows), lists[row].least);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        ASSERT_CONTAINS(plain, path_text(rows, "%zu.id", i));
        ck_assert_str_ne(path_text(rows, "%zu.name", i), "");
    }
}

TEST(validate_accepts_the_data_and_places_a_fault) {
    ck_assert_int_eq(program_run("", "validate '%s'", test_source("data")).status, 0);
    test_data("enemies.json", "[{'id': 'rat', 'hp': 0}]");
    const Finished end = program_run("", "validate data");
    ck_assert_int_eq(end.status, 1);
    ASSERT_CONTAINS(end.err, "enemies.json");
    ASSERT_CONTAINS(end.err, "rat.hp");
}

TEST(run_options_set_up_the_run) {
    Talk *talk = talk_start("script --seed 7 --character Archer --difficulty EASY --map keep "
                            "--perks timeLord,snatcher --exec 'cheat gold 77; wait 2'");
    ASSERT_STATE(talk, "seed", "'7'");
    ASSERT_STATE(talk, "difficulty", "'easy'");
    ASSERT_STATE(talk, "turn", "2");
    ASSERT_STATE(talk, "seats.0.character", "'archer'");
    ASSERT_STATE(talk, "seats.0.perks", "['time_lord','snatcher']");
    ASSERT_STATE(talk, "seats.0.gold", "77");
}

static const char *utc_date(void) {
    enum { SIZE = 16 };
    char *date = test_allocate(SIZE);
    const time_t now = time(NULL);
    strftime(date, SIZE, "%Y%m%d", gmtime(&now));
    return date;
}

/* At any hour, one of these two zones has another date than UTC. */
TEST_TIMES(the_daily_run_is_the_same_for_everyone, 2) {
    program_run("perk thick_skin\nabandon\nequip thick_skin\n", "script --profile keen");
    const char *before = utc_date();
    const Finished end = program_shell("state\n", "TZ=%s wavekeep --daily --profile keen --json",
                                       row ? "EAST-14" : "WEST+12");
    json_t *state = path_get(path_parse(end.out), "state");
    const char *seed = path_text(state, "seed");
    ck_assert(strcmp(seed, before) == 0 || strcmp(seed, utc_date()) == 0);
    Talk *plain = talk_start("script --seed %s --character knight --map keep", seed);
    ck_assert(json_equal(path_get(state, "seats"), path_get(talk_state(plain), "seats")));
    ck_assert_str_eq(path_text(state, "difficulty"), "advanced");
}

TEST(a_script_runs_in_a_dumb_terminal_too) {
    Terminal *terminal = terminal_start_with(80, 24, "TERM=dumb", "script --seed 1");
    terminal_wait(terminal, "'help'");
    terminal_type(terminal, "quit\r");
    ck_assert_int_eq(terminal_end(terminal).status, 0);
}
