/* A build tool: loads data/ and prints it as C, so that a fault in the data fails the build and
 * the game starts without parsing or printing any of it. The bytes suit only the machine that ran
 * it. */
#include "store/content_bundle.h"
#include "store/content_load.h"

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

static void print_table(const char *name, const char *type, const void *rows, size_t row_size,
                        int32_t count) {
    const size_t size = row_size * (size_t)max32(1, count);
    printf("static const union {\n    unsigned char bytes[%zu];\n    %s rows[%d];\n} %s = {{", size,
           type, max32(1, count), name);
    print_bytes(rows, size);
    printf("\n}};\n\n");
}

static void print_content(const char *name, const Content *content, const char *text) {
    static const char *const types[KIND_COUNT] = {CONTENT_TABLES(AS_TYPE_NAME)};
    print_table("rules", "Rules", content->rules, sizeof(Rules), 1);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        print_table(kind_names[kind], types[kind], content->rows[kind], content_row_size(kind),
                    content->counts[kind]);
    print_text("static ", "stored_text", text);
    printf("const Content %s = {\n    rules.rows,\n    {", name);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        printf("%s.rows, ", kind_names[kind]);
    printf("},\n    {");
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        printf("%d, ", content->counts[kind]);
    printf("},\n    UINT64_C(%" PRIu64 "),\n    UINT64_C(%" PRIu64 "),\n    stored_text,\n};\n",
           content->fingerprint, content->format1_fingerprint);
}

int main(int argc, char **argv) {
    Failure failure = {"usage: bake content|text NAME DATA_FOLDER"};
    Content *content = argc == 4 ? content_load(NULL, argv[3], &failure) : NULL;
    char *text = content ? content_to_stored_text(content) : NULL;
    if (!text) {
        fprintf(stderr, "%s\n", content ? "out of memory" : failure.message);
        content_free(content);
        return EXIT_FAILURE;
    }
    printf("/* Made from data/ by bake. */\n#include \"store/content_load.h\"\n\n");
    if (strcmp(argv[1], "text") == 0)
        print_text("", argv[2], text);
    else
        print_content(argv[2], content, text);
    free(text);
    content_free(content);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
