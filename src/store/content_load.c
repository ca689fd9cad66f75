/* Reading goes in steps: the files are parsed, every id is declared, the rows are read, any that
 * are removed are taken out, and the whole is linked and checked. A fault ends only the work that
 * it makes pointless, so that one reading finds as many as it can. */
#include "store/content_load.h"

#include "store/content_bundle.h"
#include "store/content_check.h"
#include "store/content_clashes.h"
#include "store/content_fingerprint.h"
#include "store/content_link.h"
#include "store/content_schema.h"
#include "store/content_source.h"
#include "store/map_file.h"
#include "store/record.h"

#include <stdlib.h>
#include <string.h>

/* The rows in one file of a bundle, which has those of the mods and of the game. */
enum { MOST_IN_FILE = 2 * MAX_ROWS };

/* The Content comes first, so that content_free() can find the rest. */
typedef struct {
    Content content;
    Rules rules;
    char *rows[KIND_COUNT];
    Block *blocks;
} Loaded;

/* What has become of a row. */
typedef struct {
    json_t *given; /* the row as the source has it, or NULL if it is only inherited */
    bool broken;   /* a fault has been reported in it */
    bool removed;
} Fate;

typedef struct Loader {
    Loaded *loaded;
    const Content *base;
    const struct Loader *remover; /* in without_removed_rows(), the mod's own loader; or NULL */
    const ContentSource *source;
    Reading *reading;
    Findings *findings;
    int32_t allowance; /* see source_json() */
    json_t *tables[DATA_FILE_COUNT];
    json_t *rules;
    Fate *fates[KIND_COUNT];
    uint32_t unread_kinds; /* a bit for each table whose file could not be parsed */
    bool removes;          /* some row is to be removed */
} Loader;

static int32_t inherited(const Loader *loader, Kind kind) {
    return loader->base ? loader->base->counts[kind] : 0;
}

static void *row_at(const Loader *loader, Kind kind, int32_t index) {
    return loader->loaded->rows[kind] + content_row_size(kind) * (size_t)index;
}

static json_t *open_table(Loader *loader, const char *name) {
    Failure failure;
    json_t *table = source_json(loader->source, name, &loader->allowance, &failure);
    if (json_is_array(table) && json_array_size(table) <= MOST_IN_FILE)
        return table;
    if (table)
        fail(&failure, "%s/%s: must be a list in [ ] of at most %d entries", loader->source->name,
             name, loader->source->bundle ? MOST_IN_FILE : MAX_ROWS);
    findings_fail(loader->findings, &failure);
    json_decref(table);
    return NULL;
}

static void open_tables(Loader *loader) {
    for (int32_t i = 0; i < DATA_FILE_COUNT; i++) {
        if (!source_has(loader->source, data_files[i].name))
            continue;
        loader->tables[i] = open_table(loader, data_files[i].name);
        loader->unread_kinds |= (uint32_t)!loader->tables[i] << data_files[i].kind;
        loader->reading->uses_later |= (int32_t)data_files[i].kind >= FORMAT1_KINDS;
    }
}

static bool inherit_rows(Loader *loader, Kind kind) {
    Loaded *loaded = loader->loaded;
    size_t room = (size_t)inherited(loader, kind) + 1;
    for (int32_t i = 0; i < DATA_FILE_COUNT; i++)
        room += data_files[i].kind == kind ? json_array_size(loader->tables[i]) : 0;
    loaded->content.rows[kind] = loaded->rows[kind] = calloc(room, content_row_size(kind));
    loader->fates[kind] = calloc(room, sizeof(Fate));
    if (!loaded->rows[kind] || !loader->fates[kind])
        return findings_add(loader->findings, FINDING_FAULT, "out of memory");
    loaded->content.counts[kind] = inherited(loader, kind);
    if (loader->base)
        memcpy(loaded->rows[kind], loader->base->rows[kind],
               content_row_size(kind) * (size_t)inherited(loader, kind));
    return true;
}

static const char *id_of(const json_t *row) { return json_string_value(record_member(row, "id")); }

/* Ids are typed in commands and name map files, so they are plain words. */
static bool is_plain_word(const char *id) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    const size_t length = strspn(id, letters);
    return length < ID_SIZE && id[length] == '\0' && strspn(id, "_") < length;
}

static void resolve_clashes(const Loader *loader, int32_t file) {
    const ModTable mod = {&loader->loaded->content, loader->loaded->rows, loader->source->name,
                          &data_files[file], loader->tables[file]};
    clashes_resolve(&mod, loader->reading);
}

static Reader reader_of(const Loader *loader, const char *path, Failure *failure) {
    return (Reader){.content = &loader->loaded->content,
                    .file = path,
                    .failure = failure,
                    .blocks = &loader->loaded->blocks,
                    .findings = loader->findings,
                    .before = loader->remover ? &loader->remover->loaded->content : NULL,
                    .unread_kinds = loader->unread_kinds};
}

/* A message about a row begins "mod/boons.json". But a mod can also break a row that is not in its
 * files, and then it begins "mod: the game's boons.json". This gives the part between the two
 * names. NO_ITEM stands for the rules. */
static const char *whose_file(const Loader *loader, const Content *content, Item item) {
    const Loader *mod = loader->remover ? loader->remover : loader;
    if (!mod->base)
        return "/";
    const Content *read = &mod->loaded->content;
    const int32_t row =
        item.index == NONE || content == read ? item.index : content_find_same(read, content, item);
    if (row == NONE ? mod->rules : mod->fates[item.kind][row].given)
        return "/";
    return mod->reading->follows_mods ? ": the game's or an earlier mod's " : ": the game's ";
}

static Path path_of_row(const Loader *loader, Item item, const char *file) {
    return path_of("%s%s%s", loader->source->name,
                   whose_file(loader, &loader->loaded->content, item), file);
}

static int32_t add_row(const Loader *loader, int32_t file, const char *id) {
    const Kind kind = data_files[file].kind;
    const int32_t row = loader->loaded->content.counts[kind]++;
    memcpy(((Entry *)row_at(loader, kind, row))->id, id, strlen(id));
    if (kind == KIND_ENEMY)
        ((EnemyDef *)row_at(loader, kind, row))->boss = data_files[file].bosses;
    return row;
}

/* The key is taken out of the row, since no field table has it. */
static bool take_removal(Loader *loader, Reader *reader, json_t *json, bool *removes) {
    const char *key;
    json_t *value;
    json_object_foreach(json, key, value)
        if (loader->base && word_matches(REMOVE_KEY, key)) {
            loader->reading->uses_later = true;
            *removes = json_is_true(value);
            if (!json_is_boolean(value))
                return record_fail(reader, "\"" REMOVE_KEY "\" must be true or false");
            json_object_del(json, key);
            break;
        }
    return !*removes || json_object_size(json) == 1 ||
           record_fail(reader, "a row that is removed takes no other key");
}

static bool declare_row(Loader *loader, Reader *reader, int32_t file, json_t *json) {
    const Content *content = &loader->loaded->content;
    const Kind kind = data_files[file].kind;
    const char *id = id_of(json);
    bool removes = false;
    text_copy(reader->place, sizeof reader->place, id);
    if (!take_removal(loader, reader, json, &removes))
        return false;
    int32_t row = content_find(content, kind, id);
    if (row == NONE && removes)
        return record_fail(reader, "there is no such %s to remove%s", kind_names[kind],
                           record_hint_at_id(content, kind, id).text);
    row = row == NONE ? add_row(loader, file, id) : row;
    const char *home = content_file_of(content, (Item){kind, row});
    if (home != data_files[file].name)
        return record_fail(reader, "the id is used twice: %s has it too", home);
    if (loader->fates[kind][row].given)
        return record_fail(reader, "the id is used twice");
    loader->fates[kind][row] = (Fate){.given = json, .removed = removes};
    loader->removes |= removes;
    return true;
}

/* Every id is known before any row is read, so rows may name each other in any order. */
static void declare_rows(Loader *loader, int32_t file) {
    const Path path = path_of("%s/%s", loader->source->name, data_files[file].name);
    const Kind kind = data_files[file].kind;
    Failure failure;
    Reader reader = reader_of(loader, path.text, &failure);
    for (size_t i = 0;
         i < json_array_size(loader->tables[file]) && findings_want_more(loader->findings); i++) {
        json_t *json = json_array_get(loader->tables[file], i);
        const char *id = id_of(json);
        if (!id || !is_plain_word(id)) {
            findings_add(loader->findings, FINDING_FAULT,
                         "%s: entry %zu needs an \"id\" of 1 to %d letters, digits and _",
                         path.text, i + 1, ID_SIZE - 1);
            continue;
        }
        const int32_t known = content_find(&loader->loaded->content, kind, id);
        loader->reading->redefines |=
            known != NONE && clashes_row_is_new(json, kind, row_at(loader, kind, known));
        declare_row(loader, &reader, file, json);
    }
}

/* Puts a bundle's enemies in the order that it lists. Random draws depend on a row's number, and a
 * mod's enemies come after the game's bosses, which the two files alone cannot say. */
static bool order_enemies(const Loader *loader) {
    const json_t *order = json_object_get(loader->source->bundle, ENEMY_ORDER_KEY);
    for (int32_t i = 0; i < (int32_t)json_array_size(order); i++) {
        const char *id = json_string_value(json_array_get(order, (size_t)i));
        const int32_t row = id ? content_find(&loader->loaded->content, KIND_ENEMY, id) : NONE;
        if (row < i)
            return findings_add(loader->findings, FINDING_FAULT,
                                "%s: " ENEMY_ORDER_KEY " must name each enemy once",
                                loader->source->name);
        EnemyDef *rows = row_at(loader, KIND_ENEMY, 0);
        const EnemyDef displaced = rows[i];
        rows[i] = rows[row];
        rows[row] = displaced;
        Fate *fates = loader->fates[KIND_ENEMY];
        const Fate fate = fates[i];
        fates[i] = fates[row];
        fates[row] = fate;
    }
    return true;
}

#define AS_MEMBER(KIND, Type, name) Type name;
typedef union {
    Entry entry;
    CONTENT_TABLES(AS_MEMBER)
} AnyRow;

/* A new row that lacks even a name was most likely meant to change one that is there. */
static bool is_misspelt(const Loader *loader, Reader *reader, Item item, const json_t *json) {
    if (!loader->base || item.index < inherited(loader, item.kind) || record_member(json, "name"))
        return false;
    const Hint hint = record_hint_at_id(loader->base, item.kind, id_of(json));
    if (hint.text[0])
        record_fail(reader, "there is no such %s to change, and a new one needs a \"name\"%s",
                    kind_names[item.kind], hint.text);
    return hint.text[0];
}

/* It is read into a copy, so that its id stays known and it can name itself before its "id". */
static bool read_row(const Loader *loader, Item item, const json_t *json, const char *path) {
    Entry *entry = row_at(loader, item.kind, item.index);
    Failure failure;
    Reader reader = reader_of(loader, path, &failure);
    AnyRow row;
    memcpy(&row, entry, content_row_size(item.kind));
    memcpy(reader.place, entry->id, ID_SIZE);
    const bool fine = !is_misspelt(loader, &reader, item, json) &&
                      (item.index < inherited(loader, item.kind) ? record_amend : record_read)(
                          &reader, row_schemas[item.kind], json, &row);
    memcpy(row.entry.id, entry->id, ID_SIZE); /* an id keeps its first spelling */
    memcpy(entry, &row, content_row_size(item.kind));
    loader->reading->uses_later |= reader.read_later_key;
    return fine;
}

/* The phase that follows a boss of the base, if it is no boss in its own right and the mod has no
 * row for it; or else NONE. */
static int32_t untouched_phase_after(const Loader *loader, int32_t boss) {
    const int32_t next = content_enemy(loader->base, boss)->next_phase.becomes;
    return next == NONE || content_enemy(loader->base, next)->linked.slot > 0 ||
                   loader->fates[KIND_ENEMY][next].given
               ? NONE
               : next;
}

/* A mod that changes a boss means the whole fight, and may be older than the boss's phases. If it
 * gives the boss other phases, the old ones must not become bosses in their own right. */
static void amend_later_phases(const Loader *loader, int32_t boss, const char *path) {
    const Fate *fate = &loader->fates[KIND_ENEMY][boss];
    for (int32_t row = boss; (row = untouched_phase_after(loader, row)) != NONE;) {
        if (!record_member(fate->given, "next_phase"))
            read_row(loader, (Item){KIND_ENEMY, row}, fate->given, path);
        ((EnemyDef *)row_at(loader, KIND_ENEMY, row))->slot = 0;
        loader->fates[KIND_ENEMY][row].removed = fate->removed;
    }
}

static void read_rows(const Loader *loader, int32_t file) {
    const Content *content = &loader->loaded->content;
    for (size_t i = 0;
         i < json_array_size(loader->tables[file]) && findings_want_more(loader->findings); i++) {
        const json_t *json = json_array_get(loader->tables[file], i);
        const Kind kind = data_files[file].kind;
        const int32_t row = id_of(json) ? content_find(content, kind, id_of(json)) : NONE;
        if (row == NONE || loader->fates[kind][row].given != json)
            continue;
        const Path path = path_of_row(loader, (Item){kind, row}, data_files[file].name);
        loader->fates[kind][row].broken = !read_row(loader, (Item){kind, row}, json, path.text);
        if (data_files[file].bosses && row < inherited(loader, kind) &&
            !loader->fates[kind][row].broken)
            amend_later_phases(loader, row, path.text);
    }
}

static void read_rules(Loader *loader) {
    Failure failure;
    if (loader->base && !source_has(loader->source, RULES_FILE))
        return;
    loader->rules = source_json(loader->source, RULES_FILE, &loader->allowance, &failure);
    const Path path = path_of_row(loader, NO_ITEM, RULES_FILE);
    Reader reader = reader_of(loader, path.text, &failure);
    if (loader->rules)
        (loader->base ? record_amend : record_read)(&reader, rules_schema, loader->rules,
                                                    &loader->loaded->rules);
    else
        findings_fail(loader->findings, &failure);
    loader->reading->uses_later |= reader.read_later_key;
}

static void read_layout(const Loader *loader, int32_t row) {
    MapDef *map = row_at(loader, KIND_MAP, row);
    Fate *fate = &loader->fates[KIND_MAP][row];
    const Path name = layout_file_of(map);
    const Path path = path_of("%s/%s", loader->source->name, name.text);
    Failure failure;
    if ((row < inherited(loader, KIND_MAP) || fate->broken) &&
        !source_has(loader->source, name.text))
        return;
    char *text = source_text(loader->source, name.text, &failure);
    fate->broken |= !(text ? map_file_parse(map, text, path.text, loader->findings)
                           : findings_fail(loader->findings, &failure));
    free(text);
}

/* Whether a bundle of the content could be read back, however many mods have added rows to it. */
static bool files_fit(const Loader *loader) {
    const Content *content = &loader->loaded->content;
    for (const DataFile *file = data_files; file < data_files + DATA_FILE_COUNT; file++)
        if (content_rows_in(content, file) > MOST_IN_FILE)
            return findings_add(loader->findings, FINDING_FAULT,
                                "%s/%s: there can be at most %d rows in all", loader->source->name,
                                file->name, MOST_IN_FILE);
    return true;
}

/* False if there is too little to check. */
static bool assemble(Loader *loader) {
    const Content *content = &loader->loaded->content;
    if (!source_check(loader->source, loader->findings))
        return false;
    open_tables(loader);
    if (loader->base)
        loader->loaded->rules = *loader->base->rules;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (!inherit_rows(loader, kind))
            return false;
    for (int32_t file = 0; loader->reading->written_for && file < DATA_FILE_COUNT; file++)
        resolve_clashes(loader, file);
    for (int32_t file = 0; file < DATA_FILE_COUNT; file++)
        declare_rows(loader, file);
    if (!findings_want_more(loader->findings) || !files_fit(loader) || !order_enemies(loader))
        return false;
    for (int32_t file = 0; file < DATA_FILE_COUNT; file++)
        read_rows(loader, file);
    for (int32_t map = 0; map < content->counts[KIND_MAP] && findings_want_more(loader->findings);
         map++)
        read_layout(loader, map);
    read_rules(loader);
    return findings_want_more(loader->findings) &&
           (loader->base || !findings_have_fault(loader->findings));
}

static Check check_at(const Loader *loader, const Content *content, Item item, Severity severity) {
    Check check = check_of(content, item, loader->source->name, severity, loader->findings);
    check.between = whose_file(loader, content, item);
    return check;
}

/* A row that could not be read is not checked, or its faults would be reported twice. */
static bool link_and_check(const Loader *loader) {
    const Content *content = &loader->loaded->content;
    if (!check_tables(content, loader->source->name, loader->findings))
        return false;
    content_link(&(Linker){content, &loader->loaded->rules, loader->loaded->rows});
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (Item item = {kind, 0}; item.index < content->counts[kind]; item.index++) {
            Fate *fate = &loader->fates[kind][item.index];
            const int32_t faults = loader->findings->counts[FINDING_FAULT];
            if (fate->broken || fate->removed)
                continue;
            const Check check = check_at(loader, content, item, FINDING_FAULT);
            if (fate->given)
                check_id(check, item);
            check_row(check, item);
            fate->broken = loader->findings->counts[FINDING_FAULT] > faults;
        }
    check_rules(check_at(loader, content, NO_ITEM, FINDING_FAULT));
    return true;
}

/* `content` is the loader's own, or what is left of it once rows are removed. */
static void find_flaws(const Loader *loader, const Content *content) {
    const Content *read = &loader->loaded->content;
    if (loader->findings->first_only)
        return;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (int32_t row = 0; row < read->counts[kind]; row++) {
            const Fate *fate = &loader->fates[kind][row];
            if (!fate->given || fate->broken || fate->removed)
                continue;
            const Item item = {kind, content_find_same(content, read, (Item){kind, row})};
            check_row_for_flaws(check_at(loader, content, item, FINDING_FLAW), item, fate->given);
        }
    check_rules_for_flaws(check_at(loader, content, NO_ITEM, FINDING_FLAW), loader->rules);
    if (!(loader->unread_kinds >> KIND_MAP & 1U))
        source_find_unread(loader->source, read, loader->findings);
}

static Content *read_source(const Content *base, const Loader *remover, const ContentSource *source,
                            Reading *reading);

/* Menus and shops need something to show. Only what 0.1.0 did without can go altogether. */
static void check_none_emptied(const Loader *loader, const json_t *bundle) {
    for (const DataFile *file = data_files; file < data_files + DATA_FILE_COUNT; file++)
        if ((int32_t)file->kind < FORMAT1_KINDS && file->kind != KIND_ELITE &&
            json_array_size(json_object_get(bundle, file->name)) == 0)
            findings_add(loader->findings, FINDING_FAULT, "%s/%s: at least one row must stay",
                         loader->source->name, file->name);
}

/* Rows name one another by number, so the content is written out by id and read again. */
static Content *without_removed_rows(const Loader *loader) {
    const Content *content = &loader->loaded->content;
    json_t *bundle = content_to_bundle(content);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (Item item = {kind, 0}; item.index < content->counts[kind]; item.index++)
            if (loader->fates[kind][item.index].removed)
                content_bundle_remove(bundle, content, item);
    Content *rest =
        read_source(NULL, loader, &(ContentSource){loader->source->name, bundle}, loader->reading);
    check_none_emptied(loader, bundle);
    json_decref(bundle);
    return rest;
}

/* What it returns may have faults. */
static Content *load(Loader *loader) {
    Content *content = &loader->loaded->content;
    if (!assemble(loader))
        return NULL;
    if (loader->removes && !findings_have_fault(loader->findings))
        content = without_removed_rows(loader);
    else if (!link_and_check(loader))
        return NULL;
    if (content && !loader->source->bundle)
        find_flaws(loader, content);
    return content;
}

static Content *read_source(const Content *base, const Loader *remover, const ContentSource *source,
                            Reading *reading) {
    Loader loader = {.loaded = calloc(1, sizeof(Loaded)),
                     .base = base,
                     .remover = remover,
                     .source = source,
                     .reading = reading,
                     .findings = &reading->findings,
                     .allowance = MOST_FOLDER_VALUES};
    if (!loader.loaded) {
        findings_add(&reading->findings, FINDING_FAULT, "out of memory");
        return NULL;
    }
    loader.loaded->content.rules = &loader.loaded->rules;
    Content *content = load(&loader);
    for (int32_t i = 0; i < DATA_FILE_COUNT; i++)
        json_decref(loader.tables[i]);
    json_decref(loader.rules);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        free(loader.fates[kind]);
    if (content != &loader.loaded->content)
        content_free(&loader.loaded->content);
    if (!content || findings_have_fault(&reading->findings)) {
        content_free(content);
        return NULL;
    }
    content_set_fingerprints(content);
    return content;
}

Content *content_study(const Content *base, const char *folder, Reading *reading) {
    Content *content = read_source(base, NULL, &(ContentSource){folder, NULL}, reading);
    if (!content || reading->any_size || content_fits_bundle(content, base))
        return content;
    content_free(content);
    findings_add(&reading->findings, FINDING_FAULT,
                 "%s: with it the content comes to more than the %d MB that a save can carry",
                 folder, MAX_BUNDLE_BYTES >> 20);
    return NULL;
}

Content *content_read(const Content *base, const ContentSource *source, Failure *failure) {
    Reading reading = {.findings.first_only = true};
    Content *content = read_source(base, NULL, source, &reading);
    if (!content)
        *failure = reading.findings.first_fault;
    return content;
}

Content *content_load(const Content *base, const char *folder, Failure *failure) {
    Reading reading = {.findings.first_only = true};
    Content *content = content_study(base, folder, &reading);
    if (!content)
        *failure = reading.findings.first_fault;
    return content;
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
