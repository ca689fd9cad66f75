#include "cli/list.h"

#include "cli/options.h"
#include "store/content_schema.h"
#include "view/actions.h"
#include "view/catalogue.h"
#include "view/words/describe.h"

#include <stdlib.h>

static void print_entry(const Content *content, Item item) {
    enum { WIDTH = 76 };
    const Entry *entry = content_entry(content, item);
    Text text = TEXT_OF(DESCRIPTION_SIZE);
    describe_item(&text, content, item);
    printf("%s: %s", entry->id, entry->name);
    if (item.kind == KIND_BOON)
        printf(" (%s)", rarity_names[content_boon(content, item.index)->rarity]);
    Text tags = TEXT_OF(DESCRIPTION_SIZE);
    describe_archetypes(&tags, content, entry);
    puts(tags.data);
    for (const char *rest = text.data; *rest;) {
        const int32_t length = text_line_length(rest, WIDTH);
        if (length > 0)
            printf("    %.*s\n", length, rest);
        rest += length + (rest[length] != '\0');
    }
}

/* The rows as a data file would hold them, so that one can be copied into a mod. */
static void print_json(const Content *content, const Chapter *chapter) {
    json_t *list = json_array();
    for (int32_t i = 0; i < chapter_size(content, chapter); i++)
        json_array_append_new(
            list, record_write(content, row_schemas[chapter->kind],
                               content_entry(content, chapter_item(content, chapter, i))));
    json_dumpf(list, stdout, JSON_COMPACT | JSON_REAL_PRECISION(10));
    putchar('\n');
    json_decref(list);
}

/* In the order of a grid's mask. */
static void print_actions(const Content *content, bool json) {
    for (int32_t i = 0; i < actions_count(content); i++) {
        const Command action = actions_get(content, i);
        Text text = TEXT_OF(COMMAND_SIZE);
        format_command(&text, content, &action, false);
        if (json)
            printf("%c\"%s\"", i == 0 ? '[' : ',', text.data);
        else
            printf("%d: %s\n", i, text.data);
    }
    fputs(json ? "]\n" : "", stdout);
}

static int reject(const char *name) {
    Failure failure;
    Text message = TEXT_IN(failure.message);
    text_add(&message, "cannot list '%.40s'; choose from:", name);
    for (int32_t i = 0; i < CHAPTER_COUNT; i++)
        text_add(&message, " %s", chapters[i].name);
    text_put(&message, " actions");
    return complain(EXIT_USAGE, failure.message);
}

int list_run(const Content *content, const char *name, bool json) {
    if (word_matches("actions", name)) {
        print_actions(content, json);
        return EXIT_SUCCESS;
    }
    for (const Chapter *chapter = chapters; chapter < chapters + CHAPTER_COUNT; chapter++) {
        if (!word_matches(chapter->name, name))
            continue;
        if (json)
            print_json(content, chapter);
        for (int32_t i = 0; !json && i < chapter_size(content, chapter); i++)
            print_entry(content, chapter_item(content, chapter, i));
        return EXIT_SUCCESS;
    }
    return reject(name);
}

void list_print_counts(const Content *content) {
    for (int32_t i = 0; i < CHAPTER_COUNT; i++)
        printf("%d %s%s", chapter_size(content, &chapters[i]), chapters[i].name,
               i + 1 < CHAPTER_COUNT ? ", " : ".\n");
}
