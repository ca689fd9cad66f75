#include "store/content_sets.h"

#include "store/content_bundle.h"
#include "store/content_load.h"
#include "store/document.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct LoadedSet {
    Content *content;
    struct LoadedSet *next;
} LoadedSet;

void content_sets_free(ContentSets *sets) {
    while (sets->loaded) {
        LoadedSet *set = sets->loaded;
        sets->loaded = set->next;
        content_free(set->content);
        free(set);
    }
}

static bool is_named(const Content *content, uint64_t fingerprint) {
    return content->fingerprint == fingerprint || content->format1_fingerprint == fingerprint;
}

/* The current set comes first, so that its wording is the one shown. */
static const Content *find_in_memory(const ContentSets *sets, uint64_t fingerprint) {
    const Content *const shipped[] = {sets->current, &builtin_content};
    for (int32_t i = 0; i < COUNT_OF(shipped); i++)
        if (is_named(shipped[i], fingerprint))
            return shipped[i];
    for (const LoadedSet *set = sets->loaded; set; set = set->next)
        if (is_named(set->content, fingerprint))
            return set->content;
    return NULL;
}

/* Takes `content` over, and passes NULL on. */
static const Content *keep(ContentSets *sets, Content *content) {
    LoadedSet *set = content ? malloc(sizeof *set) : NULL;
    if (!set) {
        content_free(content);
        return NULL;
    }
    *set = (LoadedSet){content, sets->loaded};
    sets->loaded = set;
    return content;
}

const Content *content_sets_add(ContentSets *sets, const json_t *bundle, const char *name,
                                Failure *failure) {
    Content *content = content_read(NULL, &(ContentSource){name, bundle}, failure);
    const Content *same = content ? find_in_memory(sets, content->fingerprint) : NULL;
    if (!same)
        return keep(sets, content);
    content_free(content);
    return same;
}

static const Content *read_first_release(ContentSets *sets) {
    Failure ignored;
    json_t *stored = json_loads(first_release_text, 0, NULL);
    const ContentSource source = {"0.1.0", json_object_get(stored, "content")};
    const Content *content = stored ? keep(sets, content_read(NULL, &source, &ignored)) : NULL;
    json_decref(stored);
    if (!content)
        abort(); /* the build has checked it, so memory has run out */
    return content;
}

/* A mod that names newer content cannot be read on top of it, and is left out. */
const Content *content_sets_first_release(ContentSets *sets) {
    Failure ignored;
    if (!sets->first_release) {
        const Content *plain = read_first_release(sets);
        const Content *modded =
            sets->mod ? keep(sets, content_read(plain, &(ContentSource){sets->mod, NULL}, &ignored))
                      : NULL;
        sets->first_release = modded ? modded : plain;
    }
    return sets->first_release;
}

static bool take_bundle(Reader *reader, json_t *json, int32_t version, void *sets) {
    const json_t *bundle = json_object_get(json, "content");
    const bool read = bundle && content_sets_add(sets, bundle, reader->file, reader->failure);
    json_object_del(json, "content");
    return read;
}

static const Field no_fields[] = {END_OF_FIELDS};
static const DocumentType stored_type = {.format = STORED_SET_FORMAT,
                                         .version = STORED_SET_VERSION,
                                         .schema = no_fields,
                                         .take_extras = take_bundle};

static Path stored_file(const ContentSets *sets, uint64_t fingerprint) {
    return path_of("%s/%" PRIu64 ".json", sets->folder.text, fingerprint);
}

const Content *content_sets_find(ContentSets *sets, uint64_t fingerprint) {
    Failure ignored;
    if (!find_in_memory(sets, fingerprint) && sets->folder.text[0])
        document_load(&stored_type, NULL, stored_file(sets, fingerprint).text, sets, &ignored);
    if (!find_in_memory(sets, fingerprint))
        content_sets_first_release(sets);
    return find_in_memory(sets, fingerprint);
}

bool content_sets_has_stored(const ContentSets *sets, const Content *content) {
    return files_exist(stored_file(sets, content->fingerprint).text);
}

static bool store_text(const char *path, const char *text, Failure *failure) {
    return files_hold(path, text) ||
           (files_make_parent(path, failure) && files_replace(path, text, WRITE_TO_DISK, failure));
}

/* The text is a tenth of the program, and is seldom needed twice. If it is, its pages come back
 * from the program's file. */
static bool store_baked_text(const char *path, const char *text, Failure *failure) {
    const bool done = store_text(path, text, failure);
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t lead = (page - (uintptr_t)text % page) % page;
    const size_t length = strlen(text);
    if (length > lead)
        madvise((char *)text + lead, (length - lead) / page * page, MADV_DONTNEED);
    return done;
}

bool content_sets_store(const ContentSets *sets, const Content *content, Failure *failure) {
    const Path path = stored_file(sets, content->fingerprint);
    if (content->stored_text)
        return store_baked_text(path.text, content->stored_text, failure);
    char *text = content_to_stored_text(content);
    const bool done = text ? store_text(path.text, text, failure) : fail(failure, "out of memory");
    free(text);
    return done;
}
