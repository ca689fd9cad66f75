#include "store/document.h"

#include "store/json_file.h"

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
    if (type->add_extras)
        type->add_extras(json, record);
    return json;
}

static LoadResult explain_foreign(Failure *failure) {
    Text message = text_continue(failure->message, sizeof failure->message);
    text_put(&message, ". It was made under other rules: give the --data that it was played with");
    return LOAD_FOREIGN;
}

LoadResult document_from_json(const DocumentType *type, const Content *content, json_t *json,
                              const char *file, void *record, Failure *failure) {
    const char *format = json_string_value(json_object_get(json, "format"));
    const double version = json_number_value(json_object_get(json, "version"));
    if (!format || strcmp(format, type->format) != 0 || version < 1) {
        fail(failure, "%s is not a %s file: it lacks that \"format\" or a \"version\"", file,
             type->format);
        return LOAD_DAMAGED;
    }
    if (version > type->version) {
        fail(failure,
             "%s was written by a newer Wavekeep (format version %g; this one reads %d). "
             "Upgrade to open it",
             file, version, type->version);
        return LOAD_REFUSED;
    }
    json_object_del(json, "format");
    json_object_del(json, "version");
    Reader reader = {.content = content, .file = file, .failure = failure};
    if (type->take_extras && !type->take_extras(&reader, json, (int32_t)version, record))
        return LOAD_DAMAGED;
    if (!record_read(&reader, type->schema, json, record))
        return reader.unknown_content ? explain_foreign(failure) : LOAD_DAMAGED;
    const char *fault = type->check ? type->check(record) : NULL;
    if (fault)
        fail(failure, "%s: %s", file, fault);
    return fault ? LOAD_DAMAGED : LOAD_DONE;
}

LoadResult document_load(const DocumentType *type, const Content *content, const char *path,
                         void *record, Failure *failure) {
    if (access(path, R_OK) != 0) {
        const bool missing = errno == ENOENT || errno == ENOTDIR;
        fail(failure, "cannot read %s: %s", path, strerror(errno));
        return missing ? LOAD_MISSING : LOAD_REFUSED;
    }
    json_t *json = json_file_read(path, failure);
    const LoadResult result =
        json ? document_from_json(type, content, json, path, record, failure) : LOAD_DAMAGED;
    json_decref(json);
    return result;
}

static Path backup_of(const char *path) { return path_of("%s.bak", path); }

char *document_text(const json_t *json) {
    return json_dumps(json, JSON_INDENT(1) | DOCUMENT_PRECISION);
}

static bool save(const DocumentType *type, const Content *content, const char *path,
                 const void *record, bool twice, Writing writing, Failure *failure) {
    json_t *json = document_to_json(type, content, record);
    char *text = document_text(json);
    const bool fits = text && strlen(text) < MAX_FILE_BYTES;
    const bool saved =
        fits ? files_replace(path, text, writing, failure) &&
                   (!twice || files_replace(backup_of(path).text, text, writing, failure))
        : text ? fail(failure, "%s would be larger than the limit of %d MB", path,
                      MAX_FILE_BYTES >> 20)
               : fail(failure, "out of memory");
    free(text);
    json_decref(json);
    return saved;
}

bool document_save(const DocumentType *type, const Content *content, const char *path,
                   const void *record, Failure *failure) {
    return save(type, content, path, record, false, WRITE_FOR_SHARING, failure);
}

bool document_keep(const DocumentType *type, const Content *content, const char *path,
                   const void *record, Writing writing, Failure *failure) {
    const bool twice = writing == WRITE_TO_DISK || !files_exist(backup_of(path).text);
    return save(type, content, path, record, twice, writing, failure);
}

/* A damaged file is moved aside, and then counts as missing. */
static LoadResult load_or_clear(const DocumentType *type, const Content *content, const char *path,
                                void *record, Failure *failure, Text *notice) {
    const LoadResult result = document_load(type, content, path, record, failure);
    if (result != LOAD_DAMAGED)
        return result;
    return files_move_aside(path, failure, notice) ? LOAD_MISSING : LOAD_REFUSED;
}

/* If this fails, the copy is still there to be used the next time. */
static void restore_from(const char *backup, const char *path) {
    Failure ignored;
    char *text = files_read(backup, &ignored);
    const size_t length = text ? strlen(text) : 0;
    if (length > 0) {
        text[length - (text[length - 1] == '\n')] = '\0'; /* writing adds it again */
        files_replace(path, text, WRITE_TO_DISK, &ignored);
    }
    free(text);
}

LoadResult document_recover(const DocumentType *type, const Content *content, const char *path,
                            void *record, Failure *failure, Text *notice) {
    const Path backup = backup_of(path);
    const bool deleted = !files_exist(path);
    LoadResult result = load_or_clear(type, content, path, record, failure, notice);
    if (result != LOAD_MISSING)
        return result;
    result = load_or_clear(type, content, backup.text, record, failure, notice);
    if (result != LOAD_DONE)
        return result;
    restore_from(backup.text, path);
    if (deleted)
        notice_add(notice, "%s is missing, so its last good copy, %s, is used.", path,
                   files_name(backup.text));
    else
        notice_add(notice, "The last good copy is used instead.");
    return LOAD_DONE;
}

bool document_move_aside(const char *path, Path *aside, Failure *failure) {
    *aside = files_unused_name(path, "aside");
    if (rename(files_exist(path) ? path : backup_of(path).text, aside->text) != 0)
        return fail(failure, "cannot rename %s: %s", path, strerror(errno));
    unlink(backup_of(path).text);
    return true;
}

void document_discard(const char *path) {
    unlink(backup_of(path).text);
    unlink(path);
}
