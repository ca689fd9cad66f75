#include "store/content_load.h"

#include "core/base/rng.h"
#include "store/content_bundle.h"
#include "store/content_link.h"
#include "store/content_schema.h"
#include "store/content_source.h"
#include "store/map_file.h"
#include "store/record.h"

#include <stdlib.h>
#include <string.h>

enum { FORMAT1_KINDS = KIND_DIFFICULTY + 1 };

/* The Content comes first, so that content_free() can find the rest. */
typedef struct {
    Content content;
    Rules rules;
    char *rows[KIND_COUNT];
    Block *blocks;
} Loaded;

typedef struct {
    Loaded *loaded;
    const Content *base;
    const ContentSource *source;
    Failure *failure;
    json_t *tables[DATA_FILE_COUNT];
} Loader;

static int32_t inherited(const Loader *loader, Kind kind) {
    return loader->base ? loader->base->counts[kind] : 0;
}

static void *row_at(const Loader *loader, Kind kind, int32_t index) {
    return loader->loaded->rows[kind] + content_row_size(kind) * (size_t)index;
}

static bool open_tables(Loader *loader) {
    const ContentSource *source = loader->source;
    const int32_t most = source->bundle ? 2 * MAX_ROWS : MAX_ROWS; /* a mod's and its base's */
    for (int32_t i = 0; i < DATA_FILE_COUNT; i++) {
        const char *name = data_files[i].name;
        if (!source_has(source, name))
            continue;
        loader->tables[i] = source_json(source, name, loader->failure);
        if (!loader->tables[i])
            return false;
        if (!json_is_array(loader->tables[i]) || json_array_size(loader->tables[i]) > (size_t)most)
            return fail(loader->failure, "%s/%s: must be a list in [ ] of at most %d entries",
                        source->name, name, most);
    }
    return true;
}

static bool inherit_rows(const Loader *loader, Kind kind) {
    Loaded *loaded = loader->loaded;
    size_t room = (size_t)inherited(loader, kind) + 1;
    for (int32_t i = 0; i < DATA_FILE_COUNT; i++)
        room += data_files[i].kind == kind ? json_array_size(loader->tables[i]) : 0;
    loaded->content.rows[kind] = loaded->rows[kind] = calloc(room, content_row_size(kind));
    if (!loaded->rows[kind])
        return fail(loader->failure, "out of memory");
    loaded->content.counts[kind] = inherited(loader, kind);
    if (loader->base)
        memcpy(loaded->rows[kind], loader->base->rows[kind],
               content_row_size(kind) * (size_t)inherited(loader, kind));
    return true;
}

static json_t *member_of(const json_t *row, const char *name) {
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)row, key, value)
        if (word_matches(name, key))
            return value;
    return NULL;
}

static const char *id_of(const json_t *row) { return json_string_value(member_of(row, "id")); }

/* Ids are typed in commands and name map files, so they are plain words. */
static bool is_plain_word(const char *id) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    const size_t length = strspn(id, letters);
    return length < ID_SIZE && id[length] == '\0' && strspn(id, "_") < length;
}

/* Every id is known before any row is read, so rows may name each other in any order. */
static bool declare_rows(const Loader *loader, int32_t file) {
    Content *content = &loader->loaded->content;
    const Kind kind = data_files[file].kind;
    const json_t *table = loader->tables[file];
    bool seen[4 * MAX_ROWS] = {false};
    for (size_t i = 0; i < json_array_size(table); i++) {
        const char *id = id_of(json_array_get(table, i));
        if (!id || !is_plain_word(id))
            return fail(loader->failure,
                        "%s/%s: entry %zu needs an \"id\" of 1 to %d letters, "
                        "digits and _",
                        loader->source->name, data_files[file].name, i + 1, ID_SIZE - 1);
        int32_t row = content_find(content, kind, id);
        if (row == NONE) {
            row = content->counts[kind]++;
            memcpy(((Entry *)row_at(loader, kind, row))->id, id, strlen(id));
            if (kind == KIND_ENEMY)
                ((EnemyDef *)row_at(loader, kind, row))->boss = data_files[file].bosses;
        }
        if (seen[row] ||
            strcmp(content_file_of(content, (Item){kind, row}), data_files[file].name) != 0)
            return fail(loader->failure, "%s/%s: the id \"%s\" is used twice", loader->source->name,
                        data_files[file].name, id);
        seen[row] = true;
    }
    return true;
}

/* Random draws go by a row's place, and under a mod enemies and bosses do not lie file by file. */
static bool order_enemies(const Loader *loader) {
    const json_t *order = json_object_get(loader->source->bundle, ENEMY_ORDER_KEY);
    for (int32_t i = 0; i < (int32_t)json_array_size(order); i++) {
        const char *id = json_string_value(json_array_get(order, (size_t)i));
        const int32_t row = id ? content_find(&loader->loaded->content, KIND_ENEMY, id) : NONE;
        if (row < i)
            return fail(loader->failure, "%s: " ENEMY_ORDER_KEY " must name each enemy once",
                        loader->source->name);
        EnemyDef *rows = row_at(loader, KIND_ENEMY, 0);
        const EnemyDef displaced = rows[i];
        rows[i] = rows[row];
        rows[row] = displaced;
    }
    return true;
}

#define AS_MEMBER(KIND, Type, name) Type name;
typedef union {
    Entry entry;
    CONTENT_TABLES(AS_MEMBER)
} AnyRow;

/* It is read into a copy, so that its id stays known and it can name itself before its "id". */
static bool read_row(const Loader *loader, Item item, const json_t *json, const char *path) {
    const Content *content = &loader->loaded->content;
    const Kind kind = item.kind;
    const int32_t index = item.index;
    Entry *entry = row_at(loader, kind, index);
    Reader reader = {content, path, loader->failure, "", false, &loader->loaded->blocks};
    AnyRow row;
    memcpy(&row, entry, content_row_size(kind));
    memcpy(reader.place, entry->id, ID_SIZE);
    if (!(index < inherited(loader, kind) ? record_amend : record_read)(&reader, row_schemas[kind],
                                                                        json, &row))
        return false;
    memcpy(row.entry.id, entry->id, ID_SIZE); /* an id keeps its first spelling */
    memcpy(entry, &row, content_row_size(kind));
    return true;
}

static int32_t row_named_by(const Loader *loader, int32_t file, size_t place) {
    return content_find(&loader->loaded->content, data_files[file].kind,
                        id_of(json_array_get(loader->tables[file], place)));
}

/* The phase that follows a boss of the base, if it is no boss in its own right and the mod has no
 * row for it; or else NONE. */
static int32_t untouched_phase_after(const Loader *loader, int32_t file, int32_t boss) {
    const int32_t next = content_enemy(loader->base, boss)->next_phase.becomes;
    if (next == NONE || content_enemy(loader->base, next)->linked.slot > 0)
        return NONE;
    for (size_t i = 0; i < json_array_size(loader->tables[file]); i++)
        if (row_named_by(loader, file, i) == next)
            return NONE;
    return next;
}

/* A mod that changes a boss means the whole fight, and may be older than the boss's phases. If it
 * gives the boss other phases, the old ones must not become bosses in their own right. */
static bool amend_later_phases(const Loader *loader, int32_t file, size_t place, const char *path) {
    const json_t *json = json_array_get(loader->tables[file], place);
    int32_t row = row_named_by(loader, file, place);
    if (!data_files[file].bosses || row >= inherited(loader, KIND_ENEMY))
        return true;
    while ((row = untouched_phase_after(loader, file, row)) != NONE) {
        if (!member_of(json, "next_phase") &&
            !read_row(loader, (Item){KIND_ENEMY, row}, json, path))
            return false;
        ((EnemyDef *)row_at(loader, KIND_ENEMY, row))->slot = 0;
    }
    return true;
}

static bool read_rows(const Loader *loader, int32_t file) {
    const Path path = path_of("%s/%s", loader->source->name, data_files[file].name);
    for (size_t i = 0; i < json_array_size(loader->tables[file]); i++) {
        const Item item = {data_files[file].kind, row_named_by(loader, file, i)};
        if (!read_row(loader, item, json_array_get(loader->tables[file], i), path.text) ||
            !amend_later_phases(loader, file, i, path.text))
            return false;
    }
    return true;
}

static bool read_rules(const Loader *loader) {
    const Path path = path_of("%s/%s", loader->source->name, RULES_FILE);
    if (loader->base) {
        loader->loaded->rules = *loader->base->rules;
        if (!source_has(loader->source, RULES_FILE))
            return true;
    }
    json_t *json = source_json(loader->source, RULES_FILE, loader->failure);
    Reader reader = {&loader->loaded->content, path.text, loader->failure, "", false, NULL};
    const bool read = json && (loader->base ? record_amend : record_read)(
                                  &reader, rules_schema, json, &loader->loaded->rules);
    json_decref(json);
    return read;
}

static bool read_layout(const Loader *loader, int32_t row) {
    MapDef *map = row_at(loader, KIND_MAP, row);
    const Path name = layout_file_of(map);
    const Path path = path_of("%s/%s", loader->source->name, name.text);
    if (row < inherited(loader, KIND_MAP) && !source_has(loader->source, name.text))
        return true;
    char *text = source_text(loader->source, name.text, loader->failure);
    const bool read = text && map_file_parse(map, text, path.text, loader->failure);
    free(text);
    return read;
}

/* Of the rules and the first so many tables. */
static uint64_t fingerprint(const Content *content, int32_t kinds,
                            uint64_t (*fold)(const Field *, const void *, uint64_t)) {
    static const Field layout_schema[] = {
        {AT(MapDef, terrain), TERRAIN},
        {AT(MapDef, start), RECORD(pos_schema)},
        {LIST(MapDef, hideouts, hideout_count), RECORD(pos_schema)},
        END_OF_FIELDS,
    };
    uint64_t hash = fold(rules_schema, content->rules, 0);
    for (Kind kind = 0; (int32_t)kind < kinds; kind++)
        for (int32_t i = 0; i < content->counts[kind]; i++)
            hash = fold(row_schemas[kind], content_entry(content, (Item){kind, i}), hash);
    for (int32_t i = 0; i < content->counts[KIND_MAP]; i++)
        hash = fold(layout_schema, content_map(content, i), hash);
    return rng_mix(hash);
}

static bool load(Loader *loader) {
    const Content *content = &loader->loaded->content;
    bool fine = source_check(loader->source, loader->failure) && open_tables(loader);
    for (Kind kind = 0; fine && kind < KIND_COUNT; kind++)
        fine = inherit_rows(loader, kind);
    for (int32_t file = 0; fine && file < DATA_FILE_COUNT; file++)
        fine = declare_rows(loader, file);
    fine = fine && order_enemies(loader);
    for (int32_t file = 0; fine && file < DATA_FILE_COUNT; file++)
        fine = read_rows(loader, file);
    for (int32_t map = 0; fine && map < content->counts[KIND_MAP]; map++)
        fine = read_layout(loader, map);
    if (!fine || !read_rules(loader) ||
        !content_check_tables(content, loader->source->name, loader->failure))
        return false;
    content_link(&(Linker){content, &loader->loaded->rules, loader->loaded->rows});
    return content_check(content, loader->source->name, loader->failure);
}

Content *content_read(const Content *base, const ContentSource *source, Failure *failure) {
    Loader loader = {calloc(1, sizeof(Loaded)), base, source, failure, {NULL}};
    if (!loader.loaded) {
        fail(failure, "out of memory");
        return NULL;
    }
    Content *content = &loader.loaded->content;
    content->rules = &loader.loaded->rules;
    const bool loaded = load(&loader);
    for (int32_t i = 0; i < DATA_FILE_COUNT; i++)
        json_decref(loader.tables[i]);
    if (!loaded) {
        content_free(content);
        return NULL;
    }
    content->fingerprint = fingerprint(content, KIND_COUNT, schema_hash);
    content->format1_fingerprint = fingerprint(content, FORMAT1_KINDS, schema_hash_with_looks);
    return content;
}

Content *content_load(const Content *base, const char *folder, Failure *failure) {
    Content *content = content_read(base, &(ContentSource){folder, NULL}, failure);
    if (!content || content_fits_bundle(content, base))
        return content;
    content_free(content);
    fail(failure, "%s: with it the content comes to more than the %d MB that a save can carry",
         folder, MAX_BUNDLE_BYTES >> 20);
    return NULL;
}

void content_free(Content *content) {
    Loaded *loaded = (Loaded *)content;
    if (!loaded)
        return;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        free(loaded->rows[kind]);
    record_free_blocks(loaded->blocks);
    free(loaded);
}
