/* A build tool: loads data/ and prints it as C, so that a fault in the data fails the build and
 * the game starts without parsing or printing any of it. The bytes suit any machine with the same
 * byte order, whatever the size of its pointers, and the C that it prints checks as much. */
#include "bake/schema.h"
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

/* The padding after a narrower pointer brings it to this size too. */
enum { POINTER_ROOM = 8 };
_Static_assert(offsetof(Effects, items) + POINTER_ROOM == sizeof(Effects), "`items` comes last");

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
    CONTENT_TABLES(CHECK_ROW_LAYOUT)
}

static void print_rules(const Rules *rules) {
    printf("static const union {\n    unsigned char bytes[sizeof(Rules)];\n    Rules rows[1];\n} "
           "rules = {{");
    print_bytes(rules, sizeof *rules);
    printf("\n}};\n\n");
}

/* Where each Effects lies in a kind of row, in order. */
typedef struct {
    int32_t count;
    size_t offsets[1 + MAX_TIERS];
} Lists;

static Lists lists_of(Kind kind) {
    Lists lists = {1, {offsetof(Entry, effects)}};
    if (kind == KIND_CHARACTER)
        lists.offsets[lists.count++] = offsetof(CharacterDef, ability);
    if (kind == KIND_WAVE)
        lists.offsets[lists.count++] = offsetof(WaveDef, reward);
    for (size_t i = 0; kind == KIND_UPGRADE && i < MAX_TIERS; i++)
        lists.offsets[lists.count++] =
            offsetof(UpgradeDef, tiers) + i * sizeof(Tier) + offsetof(Tier, effects);
    return lists;
}

static const Effects *list_at(const Content *content, Item item, size_t offset) {
    return (const void *)((const char *)content_entry(content, item) + offset);
}

/* The effects of all a table's rows, end to end. The zeros after them keep it from being empty. */
static void print_effects(const Content *content, Kind kind) {
    const Lists lists = lists_of(kind);
    int32_t total = 1;
    for (Item item = {kind, 0}; item.index < content->counts[kind]; item.index++)
        for (int32_t i = 0; i < lists.count; i++)
            total += list_at(content, item, lists.offsets[i])->count;
    printf("static const union {\n    unsigned char bytes[%d * sizeof(Effect)];\n    Effect "
           "rows[%d];\n} %s_effects = {{",
           total, total, kind_names[kind]);
    for (Item item = {kind, 0}; item.index < content->counts[kind]; item.index++)
        for (int32_t i = 0; i < lists.count; i++) {
            const Effects *effects = list_at(content, item, lists.offsets[i]);
            print_bytes(effects->items, (size_t)effects->count * sizeof(Effect));
        }
    printf("0}};\n\n");
}

/* Bytes cannot hold an address, so a row is printed as runs of bytes with its pointers between. */
static void print_row_type(Kind kind) {
    const Lists lists = lists_of(kind);
    size_t done = 0;
    printf("struct {");
    for (int32_t i = 0; i < lists.count; i++) {
        const size_t pointer = lists.offsets[i] + offsetof(Effects, items);
        printf(" unsigned char before%d[%zu]; union { const Effect *items; Bits64 room; } list%d;",
               i, pointer - done, i);
        done = pointer + POINTER_ROOM;
    }
    if (done < content_row_size(kind))
        printf(" unsigned char rest[%zu];", content_row_size(kind) - done);
    printf(" }");
}

/* `first` is the place of its first effect among the table's. Returns the next row's. */
static int32_t print_row(const Content *content, Item item, int32_t first) {
    const Lists lists = lists_of(item.kind);
    const char *row = (const char *)content_entry(content, item);
    size_t done = 0;
    printf("{");
    for (int32_t i = 0; i < lists.count; i++) {
        const size_t pointer = lists.offsets[i] + offsetof(Effects, items);
        printf("{");
        print_bytes(row + done, pointer - done);
        printf("}, {%s_effects.rows + %d}, ", kind_names[item.kind], first);
        first += list_at(content, item, lists.offsets[i])->count;
        done = pointer + POINTER_ROOM;
    }
    if (done < content_row_size(item.kind)) {
        printf("{");
        print_bytes(row + done, content_row_size(item.kind) - done);
        printf("}");
    }
    printf("},\n");
    return first;
}

static void print_rows(const Content *content, Kind kind) {
    static const char *const types[KIND_COUNT] = {CONTENT_TABLES(AS_TYPE_NAME)};
    const int32_t count = content->counts[kind];
    if (count == 0) {
        printf("static const struct { %s rows[1]; } %s;\n\n", types[kind], kind_names[kind]);
        return;
    }
    print_effects(content, kind);
    printf("static const union {\n    ");
    print_row_type(kind);
    printf(" parts[%d];\n    %s rows[%d];\n} %s = {{", count, types[kind], count, kind_names[kind]);
    for (int32_t i = 0, first = 0; i < count; i++)
        first = print_row(content, (Item){kind, i}, first);
    printf("}};\n_Static_assert(sizeof %s.parts == sizeof %s.rows, \"the parts have no "
           "padding\");\n\n",
           kind_names[kind], kind_names[kind]);
}

static void print_content(const char *name, const Content *content, const char *text) {
    print_layout_checks();
    print_rules(content->rules);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        print_rows(content, kind);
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

static bool print_as_c(const char *job, const char *name, const Content *content,
                       Failure *failure) {
    char *text = content_to_stored_text(content);
    if (!text)
        return fail(failure, "out of memory");
    printf("/* Made from data/ by bake. */\n#include \"store/content_load.h\"\n\n");
    if (strcmp(job, "text") == 0)
        print_text("", name, text);
    else
        print_content(name, content, text);
    free(text);
    return true;
}

int main(int argc, char **argv) {
    Failure failure = {
        "usage: bake content|text NAME DATA_FOLDER, or bake schema FILE DATA_FOLDER PAGE..."};
    utf8_start();
    Content *content = argc >= 4 ? content_load(NULL, argv[3], &failure) : NULL;
    const bool done = content && (strcmp(argv[1], "schema") == 0
                                      ? schema_print(content, argv[2], argv + 4, &failure)
                                      : print_as_c(argv[1], argv[2], content, &failure));
    content_free(content);
    if (!done)
        fprintf(stderr, "%s\n", failure.message);
    return done && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
