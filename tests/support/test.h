/* A file is a suite, named after it: tests/shop_test.c is "shop". Each test runs in a process of
 * its own, inside a new empty folder that is also its HOME. What the helpers return lasts until the
 * test ends, so tests free nothing. */
#ifndef WAVEKEEP_TESTS_TEST_H
#define WAVEKEEP_TESTS_TEST_H

#include <check.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#undef fail /* an old name of Check's, and a function of the game's */

#define FORMAT_LIKE(text, rest) __attribute__((format(printf, text, rest)))

/* Defines a test that runs `rows` times, with `row` counting from 0. */
#define TEST_TIMES(name, rows)                                                                     \
    static void name(int row);                                                                     \
    __attribute__((constructor)) static void enrol_##name(void) {                                  \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        test_enrol(&test, rows);                                                                   \
    }                                                                                              \
    static void name(int row)

#define TEST(name) TEST_TIMES(name, 1)
#define TEST_EACH(name, table) TEST_TIMES(name, (int)(sizeof(table) / sizeof((table)[0])))

/* Unlike ck_assert(), this writes nothing when it passes, so it suits an inner loop. */
#define REQUIRE(condition, ...) ((condition) ? (void)0 : test_fail(__FILE__, __LINE__, __VA_ARGS__))

#define ASSERT_CONTAINS(text, part) test_compare(__FILE__, __LINE__, text, part, true)
#define ASSERT_LACKS(text, part) test_compare(__FILE__, __LINE__, text, part, false)

/* The factor by which seeded tests lengthen: 1, or WAVEKEEP_SOAK when that is set. */
int test_soak(void);

/* printf into a new string. */
FORMAT_LIKE(1, 2) char *test_format(const char *format, ...);

/* A copy with every `from` changed. */
char *test_replace(const char *text, char from, char to);
/* How often a character comes in a text. */
int test_count(const char *text, char wanted);

/* Zeroed memory. */
void *test_allocate(size_t size);

/* Paths are relative to the test's HOME. Writing makes any missing folders. */
void test_write(const char *path, const char *text);
char *test_read(const char *path);
bool test_exists(const char *path);

/* The absolute path of a file of the source tree, such as "saves/1/run.json". */
char *test_source(const char *path);

/* Writes the file `name` of the folder that `--data data` reads. Apostrophes become double quotes:
 * test_data("rules.json", "{'waves': {'count': 3}}"). */
void test_data(const char *name, const char *json);

void test_enrol(const TTest *test, int rows);
FORMAT_LIKE(3, 4) _Noreturn void test_fail(const char *file, int line, const char *format, ...);
void test_compare(const char *file, int line, const char *text, const char *part, bool wanted);

/* Inside a function whose last named parameter is `format`: declares `name` as the printed text. */
#define TEST_FORMATTED(name, format)                                                               \
    va_list name##_arguments;                                                                      \
    va_start(name##_arguments, format);                                                            \
    char *name = test_format_list(format, name##_arguments);                                       \
    va_end(name##_arguments)
FORMAT_LIKE(1, 0) char *test_format_list(const char *format, va_list arguments);

#endif
