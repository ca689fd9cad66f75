/* The replays that release 0.1.0 recorded still play to the endings that it reported, and between
 * them they cover that release's content. docs/testing.md says how they were made. */
#include "support/talk.h"

enum { CROWD = 200, LAST_WAVE = 24 };

static json_t *endings(void) {
    return path_parse(test_read(test_source("tests/golden/endings.json")));
}

static const char *replay_of(json_t *ending) {
    return test_source(test_format("tests/golden/%s.jsonl", path_text(ending, "name")));
}

static void require_figures(json_t *ending, json_t *wanted, json_t *got) {
    const char *key;
    json_t *value;
    json_object_foreach(wanted, key, value)
        REQUIRE(json_equal(value, json_object_get(got, key)), "%s should end with %s %s: %s",
                path_text(ending, "name"), key, path_dump(value), path_dump(got));
}

TEST(the_live_program_plays_each_to_the_same_ending_and_hash) {
    json_t *all = endings();
    talk_use_live_program();
    for (size_t i = 0; i < json_array_size(all); i++) {
        json_t *ending = json_array_get(all, i);
        const Finished done = program_run("", "replay '%s' --verify --json", replay_of(ending));
        REQUIRE(done.status == 0, "%s: %s", path_text(ending, "name"), done.err);
        require_figures(ending, path_get(ending, "verdict"), path_parse(done.out));
    }
}

TEST(every_replay_has_an_ending_and_a_recipe) {
    json_t *all = endings();
    const char *recipes = test_read(test_source("tests/golden/runs.txt"));
    const char *files =
        program_shell("", "ls '%s' | grep -c jsonl$", test_source("tests/golden")).out;
    ck_assert_str_eq(files, test_format("%zu\n", json_array_size(all)));
    for (size_t i = 0; i < json_array_size(all); i++)
        ASSERT_CONTAINS(recipes, test_format("\n%s | ", path_text(all, "%zu.name", i)));
}

/* Gives a replay's commands to a script, with `state` in place of each snapshot and hash. A command
 * gets its seat's number, since a bare `wait` would drive the whole team. */
static char *replies_to(const char *replay) {
    const Finished done = program_shell(
        "",
        "head -n 1 '%s' >start.json && { echo load start.json; "
        "sed -e 's/^{.*/state/' -e 's/^\"\\([^@]\\)/\"@1 \\1/' -e 's/\"//g' '%s'; } | "
        "wavekeep script --json --strict",
        replay, replay);
    REQUIRE(done.status == 0, "%s: %s", replay, done.err);
    return (char *)done.out;
}

/* `seen` is a set of facts, such as "hit sword" and "map keep". */
static void note(json_t *seen, const char *what, const char *id) {
    char fact[80];
    snprintf(fact, sizeof fact, "%s %s", what, id ? id : "");
    json_object_set_new(seen, fact, json_true());
}

static void note_events(json_t *seen, json_t *events) {
    size_t i;
    json_t *event;
    json_array_foreach(events, i, event) {
        const char *type = json_string_value(json_object_get(event, "type"));
        const char *key = strcmp(type, "hit") == 0 ? "by" : "id";
        note(seen, type, json_string_value(json_object_get(event, key)));
    }
}

static void note_state(json_t *seen, json_t *state) {
    const bool arena = path_find(state, "map");
    note(seen, "map", arena ? path_text(state, "map") : "labyrinth");
    note(seen, "difficulty", path_text(state, "difficulty"));
    note(seen, "character", path_text(state, "seats.0.character"));
    note(seen, "seats", test_format("%d", path_size(state, "seats")));
    for (int i = 0; i < path_size(state, "seats.0.perks"); i++)
        note(seen, "perk", path_text(state, "seats.0.perks.%d", i));
    for (int i = 0; i < path_size(state, "enemies"); i++)
        note(seen, "elite", json_string_value(path_find(state, "enemies.%d.elite", i)));
    if (path_size(state, "enemies") >= CROWD)
        note(seen, "field", "crowded");
    if (arena && path_int(state, "wave") == LAST_WAVE + 1)
        note(seen, "field", "endless");
}

/* This needs no hash, so it still tells whether the game is the same if the state's layout is not.
 */
static void play_through(json_t *seen, json_t *ending) {
    char *rest = replies_to(replay_of(ending));
    json_t *last = NULL;
    for (const char *line = strsep(&rest, "\n"); *line; line = strsep(&rest, "\n")) {
        json_decref(last);
        last = json_loads(line, 0, NULL);
        note_events(seen, json_object_get(last, "events"));
        if (json_object_get(last, "state"))
            note_state(seen, json_object_get(last, "state"));
    }
    for (int i = 0; i < path_size(ending, "seats"); i++)
        require_figures(ending, path_get(ending, "seats.%d", i),
                        path_get(last, "state.seats.%d", i));
    json_decref(last);
}

static void require_seen(json_t *seen, const char *what, const char *const *ids) {
    for (; *ids; ids++)
        REQUIRE(json_object_get(seen, test_format("%s %s", what, *ids)), "no replay has: %s %s",
                what, *ids);
}

#define THESE(...) ((const char *[]){__VA_ARGS__, NULL})

TEST(as_scripts_they_leave_each_seat_the_same_and_cover_the_content) {
    json_t *all = endings();
    json_t *seen = path_parse("{\"gain unknown\": true}"); /* it turns into other boons unseen */
    for (size_t i = 0; i < json_array_size(all); i++)
        play_through(seen, json_array_get(all, i));
    require_seen(seen, "character", talk_ids("characters"));
    require_seen(seen, "ability", talk_ids("characters"));
    require_seen(seen, "map", talk_ids("maps"));
    require_seen(seen, "difficulty", talk_ids("difficulties"));
    require_seen(seen, "hit", talk_ids("weapons"));
    require_seen(seen, "kill", talk_ids("bosses"));
    require_seen(seen, "spawn", talk_ids("enemies"));
    require_seen(seen, "elite", talk_ids("elites"));
    require_seen(seen, "gain", talk_ids("boons"));
    require_seen(seen, "upgrade", talk_ids("upgrades"));
    require_seen(seen, "perk", talk_ids("perks"));
    require_seen(seen, "map", THESE("labyrinth"));
    require_seen(seen, "seats", THESE("1", "2", "4"));
    require_seen(seen, "field", THESE("crowded", "endless"));
}
