#include "store/snapshot.h"

#include "core/run.h"
#include "store/content_bundle.h"
#include "text/parse.h"

static const Field snapshot_schema[] = {
    {AT(Snapshot, id), BITS},
    {AT(Snapshot, rules), BITS},
    {AT(Snapshot, journal_bytes), AMOUNT},
    {AT(Snapshot, seat), INT(0, MAX_SEATS - 1)},
    {ASSISTS_USED(Snapshot), FLAG},
    {NAMED("game", Snapshot, world.game), RECORD(game_schema), REQUIRED},
    {AT(Snapshot, chronicle), RECORD(chronicle_schema)},
    END_OF_FIELDS,
};

static const char *check(void *record) {
    Snapshot *snapshot = record;
    const ContentSets *sets = snapshot->sets;
    if (sets && sets->mod && snapshot->world.content == sets->first_release)
        snapshot->assists.used[ASSIST_MOD] = true; /* format 1 does not say so */
    const char *fault = run_restore(&snapshot->world);
    if (fault)
        return fault;
    return snapshot->seat < snapshot->world.game.seat_count
               ? chronicle_restore(&snapshot->chronicle, &snapshot->world.game)
               : "it has no such seat";
}

/* A snapshot that names no rules is played with the likeliest, and nothing is missing. */
static const Content *find_content(Snapshot *snapshot, const char *rules) {
    uint64_t fingerprint = 0;
    const bool named = rules && parse_uint64(rules, &fingerprint) && fingerprint != 0;
    const Content *found = named ? content_sets_find(snapshot->sets, fingerprint) : NULL;
    snapshot->rules_missing = named && !found;
    if (found)
        return found;
    return snapshot->version == 1 ? content_sets_first_release(snapshot->sets)
                                  : snapshot->sets->current;
}

static bool take_content(Reader *reader, json_t *json, int32_t version, void *record) {
    Snapshot *snapshot = record;
    const json_t *bundle = json_object_get(json, "content");
    snapshot->version = version;
    snapshot->rules_missing = false;
    if (!snapshot->sets)
        return true;
    reader->content =
        bundle ? content_sets_add(snapshot->sets, bundle, path_of("%s: content", reader->file).text,
                                  reader->failure)
               : find_content(snapshot, json_string_value(json_object_get(json, "rules")));
    snapshot->world.content = reader->content;
    json_object_del(json, "content");
    return reader->content != NULL;
}

static void add_content(json_t *json, const void *record) {
    const Snapshot *snapshot = record;
    if (snapshot->stands_alone)
        json_object_set_new(json, "content", content_to_bundle(snapshot->world.content));
}

const DocumentType snapshot_type = {.format = "wavekeep-run",
                                    .version = 2,
                                    .schema = snapshot_schema,
                                    .check = check,
                                    .take_extras = take_content,
                                    .add_extras = add_content};

void snapshot_take(Snapshot *snapshot, const World *w, uint64_t id) {
    snapshot->id = id;
    snapshot->rules = w->content->fingerprint;
    snapshot->journal_bytes = snapshot->seat = 0;
    snapshot->assists = (Assists){0};
    snapshot->stands_alone = false;
    chronicle_start(&snapshot->chronicle, &w->game);
    run_copy(&snapshot->world, w);
}

void snapshot_prepare(Snapshot *snapshot, const Content *content) {
    snapshot->sets = NULL;
    snapshot->stands_alone = false;
    snapshot->world.content = content;
    snapshot->world.sink = NULL;
}

void snapshot_prepare_from(Snapshot *snapshot, ContentSets *sets) {
    snapshot_prepare(snapshot, sets->current);
    snapshot->sets = sets;
}

void snapshot_prepare_empty(Snapshot *snapshot, ContentSets *sets, const char *rules) {
    snapshot_prepare_from(snapshot, sets);
    snapshot->version = snapshot_type.version;
    snapshot->world.content = find_content(snapshot, rules);
    snapshot->rules = snapshot->world.content->fingerprint;
    snapshot->id = 0;
    snapshot->journal_bytes = snapshot->seat = 0;
    snapshot->assists = (Assists){0};
}

void snapshot_restore(const Snapshot *snapshot, World *w) {
    EventSink *sink = w->sink;
    run_copy(w, &snapshot->world);
    w->sink = sink;
}
