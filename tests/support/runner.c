/* Gathers the tests that enrolled before main() and gives each a home of its own. Every test is a
 * Check test case, so CK_RUN_SUITE picks a file and CK_RUN_CASE one test. */
#include "support/program.h"
#include "support/test.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { SECONDS_BEFORE_GIVING_UP = 120, OPEN_FOLDERS = 16 };

static SRunner *runner;
static char *homes;

static void enter_new_home(void) {
    char *home = mkdtemp(test_format("%s/XXXXXX", homes));
    REQUIRE(home && chdir(home) == 0, "cannot make a home in %s", homes);
    setenv("HOME", home, true);
}

static Suite *suite_for(const char *file) {
    static const char *last_file = "";
    static Suite *suite;
    if (strcmp(file, last_file) != 0) {
        const char *name = basename(file);
        const char *ending = strstr(name, "_test.c");
        suite = suite_create(test_format("%.*s", ending ? (int)(ending - name) : -1, name));
        runner = runner ? runner : srunner_create(NULL);
        srunner_add_suite(runner, suite);
        last_file = file;
    }
    return suite;
}

/* WAVEKEEP_SHARE=2/3 takes the second of every three tests, so that runners can work side by side.
 */
static bool is_in_share(int number) {
    const char *share = getenv("WAVEKEEP_SHARE");
    if (!share)
        return true;
    char *slash;
    const long mine = strtol(share, &slash, 10);
    const long shares = *slash == '/' ? strtol(slash + 1, NULL, 10) : 0;
    return shares > 0 && number % shares == mine - 1;
}

void test_enrol(const TTest *test, int rows) {
    static int enrolled;
    if (!is_in_share(enrolled++))
        return;
    TCase *single = tcase_create(test->name);
    tcase_add_checked_fixture(single, enter_new_home, NULL);
    tcase_set_timeout(single, SECONDS_BEFORE_GIVING_UP * test_soak());
    tcase_add_loop_test(single, test, 0, rows);
    suite_add_tcase(suite_for(test->file), single);
}

static void prepare_environment(void) {
    static const char *const personal[] = {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME",
                                           "NO_COLOR",      "COLORTERM",       "LINES",
                                           "COLUMNS"};
    for (size_t i = 0; i < sizeof personal / sizeof *personal; i++)
        unsetenv(personal[i]);
    setenv("PATH", test_format("%s/tests/frozen:%s", BUILD_FOLDER, getenv("PATH")), true);
    setenv("LC_ALL", "C", true);
    setenv("ASAN_OPTIONS", test_format("exitcode=%d", SANITIZER_STATUS), true);
    setenv("LSAN_OPTIONS",
           test_format("print_suppressions=0:suppressions='%s'", test_source("tests/leaks.supp")),
           true);
    setenv("UBSAN_OPTIONS", test_format("exitcode=%d:print_stacktrace=1", SANITIZER_STATUS), true);
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    return remove(path);
}

int main(void) {
    const char *temporary = getenv("TMPDIR");
    homes = mkdtemp(test_format("%s/wavekeep-tests-XXXXXX", temporary ? temporary : "/tmp"));
    if (!homes) {
        perror("cannot make a temporary folder");
        return EXIT_FAILURE;
    }
    prepare_environment();
    runner = runner ? runner : srunner_create(NULL);
    srunner_run_all(runner, CK_ENV);
    const int run = srunner_ntests_run(runner);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    nftw(homes, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    if (run == 0)
        fputs("No test matches CK_RUN_SUITE, CK_RUN_CASE and WAVEKEEP_SHARE.\n", stderr);
    return run > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
