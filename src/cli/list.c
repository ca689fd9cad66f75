#include "cli/list.h"

#include "cli/options.h"
#include "store/content_schema.h"
#include "store/document.h"
#include "store/map_file.h"
#include "view/actions.h"
#include "view/catalogue.h"
#include "view/words/describe.h"

#include <stdlib.h>

enum { WIDTH = 76, LAYOUT = DOCUMENT_PRECISION | JSON_ENCODE_ANY };

static void print_wrapped(const char *rest) {
    while (*rest) {
        const int32_t length = text_line_length(rest, WIDTH);
        if (length > 0)
            printf("    %.*s\n", length, rest);
        rest = text_after_line(rest, length);
    }
}

static void print_entry(const Content *content, Item item) {
    const Entry *entry = content_entry(content, item);
    Text text = TEXT_OF(DESCRIPTION_SIZE);
    describe_item(&text, content, item);
    printf("%s: %s", entry->id, entry->name);
    if (item.kind == KIND_BOON)
        printf(" (%s)", rarity_names[content_boon(content, item.index)->rarity]);
    Text tags = TEXT_OF(DESCRIPTION_SIZE);
    describe_archetypes(&tags, content, entry);
    puts(tags.data);
    print_wrapped(text.data);
}

/* record_write() leaves out a key that has its default, and the default "stat" is max_hp. But
 * `validate` refuses a modifier that names no stat, so this puts the key back. */
static void name_every_stat(json_t *json) {
    const char *key;
    size_t index;
    json_t *inner;
    if ((json_object_get(json, "add") || json_object_get(json, "mul")) &&
        !json_object_get(json, "do") && !json_object_get(json, "stat"))
        json_object_set_new(json, "stat", json_string(stat_names[0]));
    json_object_foreach(json, key, inner)
        name_every_stat(inner);
    json_array_foreach(json, index, inner)
        name_every_stat(inner);
}

/* As a data file would hold it, so that it can be copied into a mod. */
static json_t *row_of(const Content *content, Item item) {
    json_t *row = record_write(content, row_schemas[item.kind], content_entry(content, item));
    name_every_stat(row);
    return row;
}

/* This and print_file() free what they are given. */
static void print_line_of_json(json_t *json) {
    json_dumpf(json, stdout, JSON_COMPACT | LAYOUT);
    putchar('\n');
    json_decref(json);
}

/* What fits on its line stays there, and the rest has a member a line. */
static void lay_out(json_t *json, int indent, bool may_stay) {
    enum { LINE = 92 };
    if ((may_stay && json_dumpb(json, NULL, 0, LAYOUT) + (size_t)indent <= LINE) ||
        !(json_object_size(json) || json_array_size(json))) {
        json_dumpf(json, stdout, LAYOUT);
        return;
    }
    const char *key;
    size_t index = 0;
    json_t *inner;
    putchar(json_is_object(json) ? '{' : '[');
    json_object_foreach(json, key, inner) {
        printf("%s\n%*s\"%s\": ", index++ ? "," : "", indent + 2, "", key);
        lay_out(inner, indent + 2, true);
    }
    json_array_foreach(json, index, inner) {
        printf("%s\n%*s", index ? "," : "", indent + 2, "");
        lay_out(inner, indent + 2, true);
    }
    printf("\n%*s%c", indent, "", json_is_object(json) ? '}' : ']');
}

static void print_file(json_t *file, bool one_line) {
    if (one_line) {
        print_line_of_json(file);
        return;
    }
    lay_out(file, 0, false);
    putchar('\n');
    json_decref(file);
}

static void print_chapter(const Content *content, const Chapter *chapter, bool json) {
    json_t *rows = json ? json_array() : NULL;
    for (int32_t i = 0; i < chapter_size(content, chapter); i++)
        if (json)
            json_array_append_new(rows, row_of(content, chapter_item(content, chapter, i)));
        else
            print_entry(content, chapter_item(content, chapter, i));
    if (json)
        print_line_of_json(rows);
}

static json_t *rows_of(const Content *content, const DataFile *file) {
    json_t *rows = json_array();
    for (Item item = {file->kind, 0}; item.index < content->counts[file->kind]; item.index++)
        if (content_file_of(content, item) == file->name) {
            json_t *row = row_of(content, item);
            if (!file->bosses)
                json_object_del(row, "figure"); /* which is blank */
            json_array_append_new(rows, row);
        }
    return rows;
}

static json_t *rules_of(const Content *content) {
    return record_write_whole(content, rules_schema, content->rules);
}

/* A line for each figure, such as "waves.count: 24". */
static void print_figures(json_t *json, const char *path) {
    const char *key;
    json_t *inner;
    json_object_foreach(json, key, inner)
        print_figures(inner, path_of("%s%s%s", path, path[0] ? "." : "", key).text);
    if (json_is_object(json))
        return;
    printf("%s: ", path);
    json_dumpf(json, stdout, LAYOUT);
    putchar('\n');
}

static void print_rules(const Content *content) {
    json_t *rules = rules_of(content);
    json_object_del(rules, "stats");
    print_figures(rules, "");
    json_decref(rules);
}

static void print_stats(const Content *content) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const StatDef *def = &content->rules->stats[stat];
        printf("%s: %s (%s%s; base %d, from %d to %d)\n", stat_names[stat], def->name,
               unit_names[def->unit], def->unit == UNIT_RATIO ? " in thousandths" : "", def->base,
               def->min, def->max);
        print_wrapped(def->text);
    }
}

static json_t *stats_of(const Content *content) {
    json_t *rules = rules_of(content);
    json_t *stats = json_incref(json_object_get(rules, "stats"));
    json_decref(rules);
    return stats;
}

/* False if no file of a data folder has that name. */
static bool list_file(const Content *content, const char *name, bool json) {
    if (word_matches(RULES_FILE, name)) {
        print_file(rules_of(content), json);
        return true;
    }
    for (const DataFile *file = data_files; file < data_files + DATA_FILE_COUNT; file++)
        if (word_matches(file->name, name)) {
            print_file(rows_of(content, file), json);
            return true;
        }
    for (int32_t row = 0; row < content->counts[KIND_MAP]; row++)
        if (word_matches(layout_file_of(content_map(content, row)).text, name)) {
            const MapText layout = map_file_format(content_map(content, row));
            if (json)
                print_line_of_json(json_string(layout.text));
            else
                fputs(layout.text, stdout);
            return true;
        }
    return false;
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

static bool list_kind(const Content *content, const char *name, bool json) {
    if (word_matches("actions", name)) {
        print_actions(content, json);
        return true;
    }
    for (const Chapter *chapter = chapters; chapter < chapters + CHAPTER_COUNT; chapter++)
        if (word_matches(chapter->name, name)) {
            print_chapter(content, chapter, json);
            return true;
        }
    const bool stats = word_matches("stats", name);
    if (!stats && !word_matches("rules", name))
        return false;
    if (json)
        print_line_of_json(stats ? stats_of(content) : rules_of(content));
    else
        (stats ? print_stats : print_rules)(content);
    return true;
}

static int reject(const char *name) {
    Failure failure;
    Text message = TEXT_IN(failure.message);
    text_add(&message,
             "cannot list '%.40s'; name a mod's file, such as boons.json or maps/keep.txt, or "
             "choose from:",
             name);
    for (int32_t i = 0; i < CHAPTER_COUNT; i++)
        text_add(&message, " %s", chapters[i].name);
    text_put(&message, " stats rules actions");
    return complain(EXIT_USAGE, failure.message);
}

int list_run(const Content *content, const char *name, bool json) {
    return list_kind(content, name, json) || list_file(content, name, json) ? EXIT_SUCCESS
                                                                            : reject(name);
}

void list_print_counts(const Content *content) {
    for (int32_t i = 0; i < CHAPTER_COUNT; i++)
        printf("%d %s%s", chapter_size(content, &chapters[i]), chapters[i].name,
               i + 1 < CHAPTER_COUNT ? ", " : ".\n");
}
