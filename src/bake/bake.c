/* A build tool: loads data/ and prints it as C, so that a fault in the data fails the build and
 * the game starts without parsing or printing any of it. The bytes suit any machine with the same
 * byte order, whatever the size of its pointers, and the C that it prints checks as much. */
#include "bake/json_schema.h"
#include "store/content_bundle.h"
#include "store/content_load.h"
#include "store/content_schema.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define AS_TYPE_NAME(KIND, Type, name) [KIND] = #Type,

static void print_bytes(const void *bytes, size_t size) {
    enum { PER_LINE = 40 };
    for (size_t i = 0; i < size; i++)
        printf("%s%d,", i % PER_LINE ? "" : "\n", ((const unsigned char *)bytes)[i]);
}

/* It is too long for a string literal. */
static void print_text(const char *linkage, const char *name, const char *text) {
    printf("%sconst char %s[] = {", linkage, name);
    print_bytes(text, strlen(text) + 1);
    printf("\n};\n\n");
}

static void print_layout_check(const char *quantity, size_t here) {
    printf("_Static_assert(%s == %zu, \"bake ran on a machine with another layout\");\n", quantity,
           here);
}

#define CHECK_LAYOUT(quantity) print_layout_check(#quantity, quantity);
#define CHECK_ROW_LAYOUT(KIND, Type, name) CHECK_LAYOUT(sizeof(Type))

static void print_layout_checks(void) {
    CHECK_LAYOUT(__BYTE_ORDER__)
    CHECK_LAYOUT(sizeof(Rules))
    CHECK_LAYOUT(sizeof(Effect))
    CHECK_LAYOUT(sizeof(Attack))
    CHECK_LAYOUT(sizeof(Trick))
    CONTENT_TABLES(CHECK_ROW_LAYOUT)
}

/* C has no empty array, so an empty table gets one blank row. */
static void print_rows(const char *name, const char *type, const void *rows, int32_t count,
                       size_t row_size) {
    printf("static const union {\n    unsigned char bytes[%d * sizeof(%s)];\n    %s rows[%d];\n} "
           "%s = {{",
           max32(1, count), type, type, max32(1, count), name);
    print_bytes(count ? rows : "", count ? (size_t)count * row_size : 1);
    printf("\n}};\n\n");
}

static void move_to_pool(FILE *pool, const Field *field, char *record) {
    const char *values = field_value(field, record, 0);
    const size_t size = field->type == FIELD_TEXT
                            ? strlen(values) + 1
                            : field->size * (size_t)field_count(field, record);
    while (ftell(pool) % POOL_ALIGNMENT != 0 && !ferror(pool))
        fputc(0, pool);
    Apart *apart = (void *)(record + field->offset);
    memset(apart, 0, sizeof *apart);
    apart->place = (uint32_t)ftell(pool);
    fwrite(values, 1, size, pool);
}

/* Leaves the record with no address in it. */
static void pool_record(FILE *pool, const Field *schema, char *record) {
    for (const Field *field = schema; field->name; field++) {
        if (field->apart)
            move_to_pool(pool, field, record);
        else if (field->type == FIELD_RECORD)
            for (int32_t i = 0; i < field_count(field, record); i++)
                pool_record(pool, field->fields, record + field_offset(field, i));
    }
}

static bool print_table(FILE *pool, const Content *content, Kind kind) {
    static const char *const types[KIND_COUNT] = {CONTENT_TABLES(AS_TYPE_NAME)};
    const size_t row_size = content_row_size(kind);
    const size_t size = row_size * (size_t)content->counts[kind];
    char *rows = malloc(size + 1);
    if (!rows)
        return false;
    memcpy(rows, content->rows[kind], size);
    for (size_t at = 0; at < size; at += row_size)
        pool_record(pool, row_schemas[kind], rows + at);
    print_rows(kind_names[kind], types[kind], rows, content->counts[kind], row_size);
    free(rows);
    return true;
}

/* Every table, and then the pool of all that lies apart from their rows. The pool begins with a
 * zero, which is the empty text that a zeroed Apart names. */
static bool print_tables(const Content *content) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *pool = open_memstream(&bytes, &size);
    if (!pool)
        return false;
    bool fine = fputc(0, pool) != EOF;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        fine = fine && print_table(pool, content, kind);
    fine = !ferror(pool) && fine;
    fine = fclose(pool) == 0 && fine;
    printf("_Alignas(POOL_ALIGNMENT) const unsigned char baked_pool[] = {");
    print_bytes(bytes, size);
    printf("\n};\n\n");
    free(bytes);
    return fine;
}

static bool print_content(const char *name, const Content *content, const char *text) {
    print_layout_checks();
    print_rows("rules", "Rules", content->rules, 1, sizeof(Rules));
    if (!print_tables(content))
        return false;
    print_text("static ", "stored_text", text);
    printf("const Content %s = {\n    rules.rows,\n    {", name);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        printf("%s.rows, ", kind_names[kind]);
    printf("},\n    {");
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        printf("%d, ", content->counts[kind]);
    printf("},\n    UINT64_C(%" PRIu64 "),\n    UINT64_C(%" PRIu64 "),\n    stored_text,\n};\n",
           content->fingerprint, content->format1_fingerprint);
    return true;
}

static bool print_as_c(const char *job, const char *name, const Content *content,
                       Failure *failure) {
    char *text = content_to_stored_text(content);
    if (!text)
        return fail(failure, "out of memory");
    printf("/* Made from data/ by bake. */\n#include \"store/content_load.h\"\n\n");
    bool fine = true;
    if (strcmp(job, "text") == 0)
        print_text("", name, text);
    else
        fine = print_content(name, content, text);
    free(text);
    return fine || fail(failure, "out of memory");
}

int main(int argc, char **argv) {
    Failure failure = {
        "usage: bake content|text NAME DATA_FOLDER, or bake schema FILE DATA_FOLDER PAGE..."};
    utf8_start();
    Content *content = argc >= 4 ? content_load(NULL, argv[3], &failure) : NULL;
    const bool done = content && (strcmp(argv[1], "schema") == 0
                                      ? json_schema_print(content, argv[2], argv + 4, &failure)
                                      : print_as_c(argv[1], argv[2], content, &failure));
    content_free(content);
    if (!done)
        fprintf(stderr, "%s\n", failure.message);
    return done && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
