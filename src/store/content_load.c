#include "store/content_load.h"

#include "core/base/rng.h"
#include "store/content_schema.h"
#include "store/files.h"
#include "store/map_file.h"
#include "store/record.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *name;
    Kind kind;
    bool bosses;
} DataFile;

static const DataFile data_files[] = {
    {"characters.json", KIND_CHARACTER, false}, {"weapons.json", KIND_WEAPON, false},
    {"enemies.json", KIND_ENEMY, false},        {"bosses.json", KIND_ENEMY, true},
    {"elites.json", KIND_ELITE, false},         {"maps.json", KIND_MAP, false},
    {"upgrades.json", KIND_UPGRADE, false},     {"boons.json", KIND_BOON, false},
    {"training.json", KIND_TRAINING, false},    {"perks.json", KIND_PERK, false},
    {"drops.json", KIND_DROP, false},           {"buffs.json", KIND_BUFF, false},
    {"ranks.json", KIND_RANK, false},           {"difficulties.json", KIND_DIFFICULTY, false},
};

static const char rules_file[] = "rules.json";

/* The Content comes first, so that content_free() can find the rest. */
typedef struct {
    Content content;
    Rules rules;
    char *rows[KIND_COUNT];
} Loaded;

typedef struct {
    Loaded *loaded;
    const Content *base;
    const char *folder;
    Failure *failure;
    json_t *tables[COUNT_OF(data_files)];
} Loader;

const char *content_file_of(const Content *content, Item item) {
    const bool boss = item.kind == KIND_ENEMY && content_enemy(content, item.index)->boss;
    const DataFile *file = data_files;
    while (file->kind != item.kind || file->bosses != boss)
        file++;
    return file->name;
}

static int32_t inherited(const Loader *loader, Kind kind) {
    return loader->base ? loader->base->counts[kind] : 0;
}

static void *row_at(const Loader *loader, Kind kind, int32_t index) {
    return loader->loaded->rows[kind] + content_row_size(kind) * (size_t)index;
}

static bool is_data_file(const char *name) {
    for (int32_t i = 0; i < COUNT_OF(data_files); i++)
        if (strcmp(name, data_files[i].name) == 0)
            return true;
    return strcmp(name, rules_file) == 0;
}

/* A misspelt file, or the wrong folder, would otherwise be passed over in silence. */
static bool check_folder(const Loader *loader) {
    DIR *folder = opendir(loader->folder);
    if (!folder)
        return fail(loader->failure, "cannot read the data folder %s: %s", loader->folder,
                    strerror(errno));
    bool fine = true;
    bool any = false;
    for (const struct dirent *entry = readdir(folder); entry && fine; entry = readdir(folder)) {
        const char *ending = strrchr(entry->d_name, '.');
        any |= is_data_file(entry->d_name) || strcmp(entry->d_name, "maps") == 0;
        if (ending && entry->d_name[0] != '.' && strcasecmp(ending, ".json") == 0 &&
            !is_data_file(entry->d_name))
            fine = fail(loader->failure,
                        "%s/%s is not one of the data files, which have names "
                        "like weapons.json and rules.json",
                        loader->folder, entry->d_name);
    }
    closedir(folder);
    return fine && (any || fail(loader->failure,
                                "%s holds no data files, such as weapons.json "
                                "or rules.json",
                                loader->folder));
}

static bool open_tables(Loader *loader) {
    for (int32_t i = 0; i < COUNT_OF(data_files); i++) {
        const Path path = path_of("%s/%s", loader->folder, data_files[i].name);
        if (!files_exist(path.text))
            continue;
        loader->tables[i] = files_read_json(path.text, loader->failure);
        if (!loader->tables[i])
            return false;
        if (!json_is_array(loader->tables[i]) || json_array_size(loader->tables[i]) > MAX_ROWS)
            return fail(loader->failure, "%s: must be a list in [ ] of at most %d entries",
                        path.text, MAX_ROWS);
    }
    return true;
}

static bool inherit_rows(const Loader *loader, Kind kind) {
    Loaded *loaded = loader->loaded;
    size_t room = (size_t)inherited(loader, kind) + 1;
    for (int32_t i = 0; i < COUNT_OF(data_files); i++)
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

static const char *id_of(const json_t *row) {
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)row, key, value)
        if (word_matches("id", key))
            return json_string_value(value);
    return NULL;
}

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
    bool seen[3 * MAX_ROWS] = {false};
    for (size_t i = 0; i < json_array_size(table); i++) {
        const char *id = id_of(json_array_get(table, i));
        if (!id || !is_plain_word(id))
            return fail(loader->failure,
                        "%s/%s: entry %zu needs an \"id\" of 1 to %d letters, "
                        "digits and _",
                        loader->folder, data_files[file].name, i + 1, ID_SIZE - 1);
        int32_t row = content_find(content, kind, id);
        if (row == NONE) {
            row = content->counts[kind]++;
            memcpy(((Entry *)row_at(loader, kind, row))->id, id, strlen(id));
            if (kind == KIND_ENEMY)
                ((EnemyDef *)row_at(loader, kind, row))->boss = data_files[file].bosses;
        }
        if (seen[row] ||
            strcmp(content_file_of(content, (Item){kind, row}), data_files[file].name) != 0)
            return fail(loader->failure, "%s/%s: the id \"%s\" is used twice", loader->folder,
                        data_files[file].name, id);
        seen[row] = true;
    }
    return true;
}

static bool read_rows(const Loader *loader, int32_t file) {
    const Content *content = &loader->loaded->content;
    const Kind kind = data_files[file].kind;
    const Path path = path_of("%s/%s", loader->folder, data_files[file].name);
    for (size_t i = 0; i < json_array_size(loader->tables[file]); i++) {
        const json_t *json = json_array_get(loader->tables[file], i);
        const int32_t row = content_find(content, kind, id_of(json));
        Entry *entry = row_at(loader, kind, row);
        Reader reader = {content, path.text, loader->failure, "", false};
        memcpy(reader.place, entry->id, ID_SIZE);
        const Entry declared = *entry;
        if (!(row < inherited(loader, kind) ? record_amend
                                            : record_read)(&reader, row_schemas[kind], json, entry))
            return false;
        memcpy(entry->id, declared.id, ID_SIZE); /* an id keeps its first spelling */
    }
    return true;
}

static bool read_rules(const Loader *loader) {
    const Path path = path_of("%s/%s", loader->folder, rules_file);
    if (loader->base) {
        loader->loaded->rules = *loader->base->rules;
        if (!files_exist(path.text))
            return true;
    }
    json_t *json = files_read_json(path.text, loader->failure);
    Reader reader = {&loader->loaded->content, path.text, loader->failure, "", false};
    const bool read = json && (loader->base ? record_amend : record_read)(
                                  &reader, rules_schema, json, &loader->loaded->rules);
    json_decref(json);
    return read;
}

static bool read_layout(const Loader *loader, int32_t row) {
    MapDef *map = row_at(loader, KIND_MAP, row);
    const Path path = path_of("%s/maps/%s.txt", loader->folder, map->entry.id);
    if (row < inherited(loader, KIND_MAP) && !files_exist(path.text))
        return true;
    char *text = files_read(path.text, loader->failure);
    const bool read = text && map_file_parse(map, text, path.text, loader->failure);
    free(text);
    return read;
}

static uint64_t fingerprint(const Content *content) {
    static const Field layout_schema[] = {
        {AT(MapDef, terrain), TERRAIN},
        {AT(MapDef, start), RECORD(pos_schema)},
        {LIST(MapDef, hideouts, hideout_count), RECORD(pos_schema)},
        END_OF_FIELDS,
    };
    uint64_t hash = schema_hash(rules_schema, content->rules, 0);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (int32_t i = 0; i < content->counts[kind]; i++)
            hash = schema_hash(row_schemas[kind], content_entry(content, (Item){kind, i}), hash);
    for (int32_t i = 0; i < content->counts[KIND_MAP]; i++)
        hash = schema_hash(layout_schema, content_map(content, i), hash);
    return rng_mix(hash);
}

static bool load(Loader *loader) {
    const Content *content = &loader->loaded->content;
    bool fine = check_folder(loader) && open_tables(loader);
    for (Kind kind = 0; fine && kind < KIND_COUNT; kind++)
        fine = inherit_rows(loader, kind);
    for (int32_t file = 0; fine && file < COUNT_OF(data_files); file++)
        fine = declare_rows(loader, file);
    for (int32_t file = 0; fine && file < COUNT_OF(data_files); file++)
        fine = read_rows(loader, file);
    for (int32_t map = 0; fine && map < content->counts[KIND_MAP]; map++)
        fine = read_layout(loader, map);
    return fine && read_rules(loader) && content_check(content, loader->folder, loader->failure);
}

Content *content_load(const Content *base, const char *folder, Failure *failure) {
    Loader loader = {calloc(1, sizeof(Loaded)), base, folder, failure, {NULL}};
    if (!loader.loaded) {
        fail(failure, "out of memory");
        return NULL;
    }
    Content *content = &loader.loaded->content;
    content->rules = &loader.loaded->rules;
    const bool loaded = load(&loader);
    for (int32_t i = 0; i < COUNT_OF(data_files); i++)
        json_decref(loader.tables[i]);
    if (!loaded) {
        content_free(content);
        return NULL;
    }
    content->fingerprint = fingerprint(content);
    return content;
}

void content_free(Content *content) {
    Loaded *loaded = (Loaded *)content;
    for (Kind kind = 0; loaded && kind < KIND_COUNT; kind++)
        free(loaded->rows[kind]);
    free(loaded);
}
