#include "store/content_clashes.h"

#include "store/content_check.h"
#include "store/content_schema.h"

#include <string.h>

#define GIVEN_UP_PREFIX "game_"

bool clashes_row_is_new(const json_t *row, Kind kind, const Entry *known) {
    const char *text = json_string_value(record_member(row, "text"));
    for (const Field *field = row_schemas[kind]; field->name; field++)
        if (field->required && !record_member(row, field->name))
            return false;
    return !text || !text[0] || strcmp(text, entry_text(known)) != 0;
}

static bool is_newer_than_mod(const Reading *reading, Kind kind, const char *id) {
    return content_find(reading->shipped, kind, id) != NONE &&
           content_find(reading->written_for, kind, id) == NONE;
}

/* `kind` is that of the game's row, which need not be that of the mod's. */
static void give_up_id(const ModTable *mod, Reading *reading, const json_t *row, Kind kind) {
    const char *id = json_string_value(record_member(row, "id"));
    const int32_t index = id ? content_find(mod->content, kind, id) : NONE;
    if (index == NONE || !is_newer_than_mod(reading, kind, id))
        return;
    Entry *entry = (void *)(mod->rows[kind] + content_row_size(kind) * (size_t)index);
    Text other = TEXT_OF(ID_SIZE);
    text_add(&other, GIVEN_UP_PREFIX "%s", entry->id);
    if (!clashes_row_is_new(row, mod->file->kind, entry) ||
        content_find(mod->content, kind, other.data) != NONE)
        return;
    memcpy(entry->id, other.data, ID_SIZE);
    findings_add(&reading->findings, FINDING_NOTE,
                 "%s/%s: %s: the game's newer %s with this id becomes \"%s\"%s", mod->folder,
                 mod->file->name, id, kind_names[kind], entry->id,
                 kind == mod->file->kind ? "; to change that one instead, leave out \"name\"" : "");
}

void clashes_resolve(const ModTable *mod, Reading *reading) {
    for (size_t i = 0; i < json_array_size(mod->table); i++)
        for (Kind kind = 0; kind < KIND_COUNT; kind++)
            if (kind == mod->file->kind || check_kinds_are_rivals(kind, mod->file->kind))
                give_up_id(mod, reading, json_array_get(mod->table, i), kind);
}
