#include "store/document.h"

#include "store/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

json_t *document_to_json(const DocumentType *type, const Content *content, const void *record) {
    json_t *json = json_pack("{s:s, s:i}", "format", type->format, "version", type->version);
    json_t *body = record_write(content, type->schema, record);
    json_object_update(json, body);
    json_decref(body);
    return json;
}

LoadResult document_from_json(const DocumentType *type, const Content *content, json_t *json,
                              const char *file, void *record, Failure *failure) {
    const char *format = json_string_value(json_object_get(json, "format"));
    const json_int_t version = json_integer_value(json_object_get(json, "version"));
    if (!format || strcmp(format, type->format) != 0 || version < 1) {
        fail(failure, "%s is not a %s file: it lacks that \"format\" or a \"version\"", file,
             type->format);
        return LOAD_DAMAGED;
    }
    if (version > type->version) {
        fail(failure,
             "%s was written by a newer Wavekeep (format version %lld; this one reads %d). "
             "Upgrade to open it",
             file, version, type->version);
        return LOAD_REFUSED;
    }
    json_object_del(json, "format");
    json_object_del(json, "version");
    Reader reader = {content, file, failure, "", false};
    if (!record_read(&reader, type->schema, json, record))
        return reader.unknown_content ? LOAD_REFUSED : LOAD_DAMAGED;
    const char *fault = type->check ? type->check(record) : NULL;
    return !fault || fail(failure, "%s: %s", file, fault) ? LOAD_DONE : LOAD_DAMAGED;
}

LoadResult document_load(const DocumentType *type, const Content *content, const char *path,
                         void *record, Failure *failure) {
    if (access(path, R_OK) != 0) {
        const bool missing = errno == ENOENT || errno == ENOTDIR;
        fail(failure, "cannot read %s: %s", path, strerror(errno));
        return missing ? LOAD_MISSING : LOAD_REFUSED;
    }
    json_t *json = files_read_json(path, failure);
    const LoadResult result =
        json ? document_from_json(type, content, json, path, record, failure) : LOAD_DAMAGED;
    json_decref(json);
    return result;
}

bool document_save(const DocumentType *type, const Content *content, const char *path,
                   const void *record, Failure *failure) {
    json_t *json = document_to_json(type, content, record);
    char *text = json_dumps(json, JSON_INDENT(1));
    const bool saved = text ? files_replace(path, text, failure) : fail(failure, "out of memory");
    free(text);
    json_decref(json);
    return saved;
}

static Path backup_of(const char *path) { return path_of("%s.bak", path); }

static bool move_aside(const char *path, Failure *failure, Text *notice) {
    int32_t number = 1;
    while (files_exist(path_of("%s.damaged-%d", path, number).text))
        number++;
    const Path aside = path_of("%s.damaged-%d", path, number);
    if (rename(path, aside.text) != 0)
        return false;
    text_separate(notice, " ");
    text_add(notice, "%s. It is kept as %s.", failure->message, strrchr(aside.text, '/') + 1);
    return true;
}

LoadResult document_recover(const DocumentType *type, const Content *content, const char *path,
                            void *record, Failure *failure, Text *notice) {
    const Path backup = backup_of(path);
    LoadResult result = document_load(type, content, path, record, failure);
    if (result != LOAD_DAMAGED)
        return result;
    if (!move_aside(path, failure, notice))
        return LOAD_REFUSED;
    if (rename(backup.text, path) != 0)
        return LOAD_MISSING;
    result = document_recover(type, content, path, record, failure, notice);
    if (result == LOAD_DONE)
        text_put(notice, " The last good copy is used instead.");
    return result;
}

bool document_keep(const DocumentType *type, const Content *content, const char *path,
                   const void *record, Failure *failure) {
    const Path backup = backup_of(path);
    unlink(backup.text);
    const bool backed_up = link(path, backup.text) == 0;
    if (!document_save(type, content, path, record, failure))
        return false;
    Failure ignored; /* a first save is its own last good copy */
    if (!backed_up)
        document_save(type, content, backup.text, record, &ignored);
    return true;
}

void document_discard(const char *path) {
    unlink(path);
    unlink(backup_of(path).text);
}
