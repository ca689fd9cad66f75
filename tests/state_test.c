/* The state of a run as a whole: what its hash notices, and what a loaded one must obey. */
#include "support/lab.h"

#include <stdlib.h>

typedef struct {
    const char *owner, *key; /* a path into the saved game, and a key or index of what is there */
    const char *value;
    const char *fault;
} Edit;

/* Loads the saved run with one value changed. */
static json_t *load_edited(Talk *talk, const Edit *edit) {
    json_t *save = path_parse(test_read("run.json"));
    json_t *owner = path_get(save, "%s", edit->owner);
    json_t *value =
        path_get(path_parse(test_format("[%s]", test_replace(edit->value, '\'', '"'))), "0");
    if (json_is_array(owner))
        json_array_set(owner, strtoul(edit->key, NULL, 10), value);
    else
        json_object_set(owner, edit->key, value);
    test_write("edited.json", path_dump(save));
    return talk_ask(talk, "load edited.json");
}

static Talk *saved_run(void) {
    Talk *talk = lab_start("{}", "--seats 2");
    talk_do(talk, "cheat spawn dummy 5 5; cheat give dash; save run.json");
    return talk;
}

static const Edit changes[] = {
    {"game", "turns_left", "59", NULL},
    {"game", "calm", "true", NULL},
    {"game.streams", "loot", "'1'", NULL},
    {"game.terrain", "1", "'#~......................................#'", NULL},
    {"game.seats.1", "gold", "51", NULL},
    {"game.seats.1", "cut_off", "true", NULL},
    {"game.seats.0", "holdings", "[{'item': 'boon:leech', 'level': 1}]", NULL},
    {"game.seats.0", "market", "{'banished': ['leech']}", NULL},
    {"game.seats.0", "called", "true", NULL},
    {"game", "elite_wait", "1", NULL},
    {"game.enemies.0", "stun", "1", NULL},
};

TEST_EACH(the_hash_notices_any_change, changes) {
    Talk *talk = saved_run();
    const char *hash = talk_text(talk, "hash");
    talk_do(talk, "load run.json");
    ck_assert_str_eq(talk_text(talk, "hash"), hash);
    json_t *reply = load_edited(talk, &changes[row]);
    REQUIRE(path_bool(reply, "ok"), "%s", path_dump(reply));
    ck_assert_str_ne(talk_text(talk, "hash"), hash);
}

static const Edit faults[] = {
    {"game", "phase", "'maze'", "its phase does not belong to its mode"},
    {"game", "turns_left", "0", "its clock has stopped"},
    {"game.seats.0", "pos", "{'x': 0, 'y': 0}", "a player stands in a wall"},
    {"game.seats.1", "pos", "{'x': 20, 'y': 10}", "two players share a cell"},
    {"game.seats.0", "holdings", "[{'item': 'weapon:stick', 'level': 1}]", "cannot be held"},
    {"game.seats.0.shelves.boon", "offers", "['weapon:stick']", "on the wrong tab"},
    {"game.seats.0.shelves", "market", "{'offers': ['weapon:stick']}", "on the wrong tab"},
    {"game.seats.0.shelves", "market", "{'offers': ['boon:leech']}", "before its first deal"},
    {"game.seats.0", "market", "{'growth': 1000, 'locked': [true]}", "a lock with no card"},
    {"game.seats.0", "market", "{'growth': 1000, 'prices': [0, 5]}", "a price or a lock"},
    {"game.enemies.0", "pos", "{'x': 20, 'y': 10}", "on someone else"},
    {"game.enemies.0", "uid", "99", "an impossible uid"},
    {"game.enemies.0", "burned_by", "2", "given by nobody"},
    {"game.drops.0", "pos", "{'x': 0, 'y': 0}", "a drop lies in a wall"},
    {"game.marks.0", "pos", "{'x': 0, 'y': 0}", "a spawn is marked in a wall"},
    {"game", "outset", "{'x': 60, 'y': 0}", "its wave began off the map"},
    {"game", "trial", "1", "its trial does not exist"},
    {"game", "warnings", "[{'turns': 1, 'cause': {'harm': 'hazard'}}]", "without naming one"},
};

TEST_EACH(a_state_that_play_could_not_reach_is_refused, faults) {
    json_t *reply = load_edited(saved_run(), &faults[row]);
    ck_assert_str_eq(path_text(reply, "error"), "file_error");
    ASSERT_CONTAINS(path_text(reply, "message"), faults[row].fault);
}

static const char *first_spawns(int seed) {
    return talk_show(lab_start("{}", test_format("--seed %d", seed)), "spawns");
}

TEST(the_seed_decides_the_run) {
    ck_assert_str_eq(first_spawns(1), first_spawns(1));
    ck_assert_str_ne(first_spawns(1), first_spawns(2));
}
