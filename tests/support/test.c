#include "support/test.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_MESSAGE = 3500 }; /* Check gives up on a message of more than 4 KB */

/* Blocks are chained from here, so the leak checker reports the game's leaks and not the tests'. */
typedef struct Block {
    struct Block *previous;
    max_align_t bytes[];
} Block;
static Block *volatile last_block;

void *test_allocate(size_t size) {
    Block *block = calloc(1, sizeof *block + size);
    if (!block)
        abort();
    block->previous = last_block;
    last_block = block;
    return block->bytes;
}

int test_soak(void) {
    const char *chosen = getenv("WAVEKEEP_SOAK");
    const long factor = chosen ? strtol(chosen, NULL, 10) : 1;
    return factor > 1 ? (int)factor : 1;
}

char *test_format_list(const char *format, va_list arguments) {
    char *printed = NULL;
    const int length = vasprintf(&printed, format, arguments);
    if (length < 0)
        abort();
    char *text = memcpy(test_allocate(length + 1), printed, length + 1);
    free(printed);
    return text;
}

char *test_format(const char *format, ...) {
    TEST_FORMATTED(text, format);
    return text;
}

void test_fail(const char *file, int line, const char *format, ...) {
    TEST_FORMATTED(message, format);
    _ck_assert_failed(file, line, "Failed", "%.*s", LONGEST_MESSAGE, message);
    abort();
}

void test_compare(const char *file, int line, const char *text, const char *part, bool wanted) {
    if ((strstr(text, part) != NULL) != wanted)
        test_fail(file, line, "%s '%s' in:\n%s", wanted ? "no" : "unwanted", part, text);
    _mark_point(file, line);
}

static void make_parents(const char *path) {
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(test_format("%.*s", (int)(slash - path), path), S_IRWXU);
}

void test_write(const char *path, const char *text) {
    make_parents(path);
    FILE *file = fopen(path, "w");
    REQUIRE(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s: %s", path,
            strerror(errno));
}

char *test_read(const char *path) {
    struct stat facts;
    FILE *file = fopen(path, "r");
    REQUIRE(file && fstat(fileno(file), &facts) == 0, "cannot read %s: %s", path, strerror(errno));
    const size_t size = facts.st_size;
    char *text = test_allocate(size + 1);
    REQUIRE(fread(text, 1, size, file) == size, "cannot read all of %s", path);
    fclose(file);
    return text;
}

bool test_exists(const char *path) { return access(path, F_OK) == 0; }

char *test_source(const char *path) { return test_format("%s/%s", SOURCE_FOLDER, path); }

char *test_replace(const char *text, char from, char to) {
    char *copy = test_format("%s", text);
    for (char *mark = strchr(copy, from); mark; mark = strchr(mark + 1, from))
        *mark = to;
    return copy;
}

int test_count(const char *text, char wanted) {
    int count = 0;
    for (; *text; text++)
        count += *text == wanted;
    return count;
}

void test_data(const char *name, const char *json) {
    test_write(test_format("data/%s", name), test_replace(json, '\'', '"'));
}
