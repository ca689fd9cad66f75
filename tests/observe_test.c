/* What a bot is told: the state's figures, the previews of steps and dashes, and the grid. */
#include "support/lab.h"

#include <stdlib.h>

enum { RADIUS = 10, SIZE = 2 * RADIUS + 1 };

static const char *shown(json_t *json, const char *path) {
    return test_replace(path_dump(path_get(json, "%s", path)), '"', '\'');
}

TEST(a_seat_has_its_facing_cooldowns_and_powers) {
    Talk *talk = lab_calm("{}", "--perks time_lord");
    talk_do(talk, "cheat give anvil; move s");
    ASSERT_STATE(talk, "seats.0.weapons.0",
                 "{'cooldown':0,'damage':10,'id':'stick','level':1,'reach':1}");
    ck_assert_str_eq(talk_text(talk, "seats.0.facing"), "s");
    ck_assert_str_eq(talk_text(talk, "seats.0.ability"), "ready");
    ck_assert_int_eq(talk_int(talk, "seats.0.freeze_rest"), 0);
    lab_place(talk, "dummy", 1, 0);
    talk_do(talk, "ability; freeze; wait");
    ck_assert_str_eq(talk_text(talk, "seats.0.ability"), "spent");
    ck_assert_int_eq(talk_int(talk, "seats.0.weapons.1.cooldown"), 120 - 3);
    ck_assert_int_eq(talk_int(talk, "seats.0.freeze_rest"), 10 + 40 - 2);
    ASSERT_STATE(lab_calm("{}", ""), "seats.0.freeze_rest", "");
}

static const struct {
    const char *enemy;
    int east, waits;
    const char *intent;
} intents[] = {
    {"walker", 5, 2, "{'will':'move','x':22,'y':10}"},
    {"biter", 1, 2, "{'damage':10,'will':'hit'}"},
    {"dummy", 3, 0, "{'will':'stay'}"},
    {"mite", 1, 0, "{'will':'die'}"},
    {"marksman", 5, 0, "{'trick':'shoot','will':'trick'}"},
    {"marksman", 5, 1, "{'turns':1,'will':'aim'}"},
};

TEST_EACH(an_enemy_has_its_intent, intents) {
    Talk *talk = lab_calm("{}", "");
    lab_place(talk, intents[row].enemy, intents[row].east, 0);
    for (int i = 0; i < intents[row].waits; i++)
        talk_do(talk, "wait");
    ASSERT_STATE(talk, "enemies.0.intent", intents[row].intent);
}

TEST(an_enemy_has_its_full_health_its_damage_and_whether_it_can_be_seen) {
    Talk *talk = lab_calm("{}", "--difficulty harsh");
    lab_place(talk, "biter", 4, 0);
    lab_place(talk, "biter", 0, -4);
    ck_assert_int_eq(talk_int(talk, "enemies.0.max_hp"), LAB_TOUGH / 2);
    ck_assert_int_eq(talk_int(talk, "enemies.0.damage"), 30);
    ASSERT_STATE(talk, "enemies.0.out_of_sight", "");
    ASSERT_STATE(talk, "enemies.1.out_of_sight", "true");
}

static json_t *warning_underfoot(Talk *talk) {
    json_t *warnings = path_get(talk_state(talk), "warnings");
    for (int i = 0;; i++)
        if (path_int(warnings, "%d.x", i) == LAB_X && path_int(warnings, "%d.y", i) == LAB_Y)
            return path_get(warnings, "%d", i);
}

TEST(a_warning_names_each_attack_on_its_cell) {
    Talk *talk = lab_calm("{}", "--difficulty harsh");
    lab_place(talk, "marksman", 5, 0);
    lab_place(talk, "marksman", 0, 5);
    talk_do(talk, "wait");
    json_t *warning = warning_underfoot(talk);
    ck_assert_str_eq(path_text(warning, "by"), "marksman");
    ck_assert_int_eq(path_int(warning, "uid"), talk_int(talk, "enemies.0.uid"));
    ck_assert_int_eq(path_size(warning, "others"), 1);
    ck_assert_int_eq(path_int(warning, "others.0.uid"), talk_int(talk, "enemies.1.uid"));
    talk_do(talk, "wait");
    ck_assert_int_eq(talk_int(talk, "seats.0.hp"),
                     100 - path_int(warning, "damage") - path_int(warning, "others.0.damage"));
}

TEST(a_pile_of_gold_has_its_amount) {
    Talk *talk = lab_calm("{}", "");
    talk_do(talk, "cheat give pebble");
    lab_place(talk, "mite", 6, 0);
    talk_do(talk, "wait");
    ck_assert_int_eq(
        path_int(path_with(path_get(talk_state(talk), "drops"), "id", "gold"), "amount"), 20);
}

/* A mine is laid only while there is an enemy. Three of its eight turns have gone. */
TEST(a_trap_has_its_weapon_its_owner_and_its_time) {
    lab_write("{}");
    lab_row("weapons.json", "stick", "'aim': 'mine', 'lasts': 4, 'cooldown': 60");
    Talk *talk = talk_start("script --data data --seats 2");
    talk_do(talk, "cheat calm; cheat spawn dummy 1 1; @1 move e; @2 move w; wait 2");
    ck_assert_int_eq(path_size(talk_state(talk), "traps"), 2);
    ASSERT_STATE(talk, "traps.0", "{'id':'stick','seat':1,'turns':5,'x':20,'y':10}");
    ASSERT_STATE(talk, "traps.1", "{'id':'stick','seat':2,'turns':5,'x':19,'y':9}");
}

TEST(threats_count_the_hits_that_a_shield_would_lose) {
    Talk *talk = lab_calm("{}", "");
    lab_place(talk, "biter", 1, 0);
    lab_place(talk, "biter", 1, 1);
    talk_do(talk, "wait 2; buy shield_durability");
    json_t *threats = path_get(talk_do(talk, "threats"), "threats");
    ck_assert_int_eq(path_int(threats, "wait.shield"), 2);
    ck_assert_int_eq(path_int(threats, "wait.take"), 0);
    ck_assert_int_eq(path_int(threats, "w.shield"), 0);
    ck_assert_int_eq(path_int(talk_do(talk, "cheat god; threats"), "threats.wait.shield"), 0);
}

TEST(dashes_tell_what_each_dash_then_does) {
    Talk *talk = lab_calm("{}", "");
    lab_place(talk, "biter", 4, 0);
    lab_place(talk, "dummy", -3, 0);
    talk_do(talk, "wait 2; snapshot here");
    json_t *dashes = path_get(talk_do(talk, "dashes"), "dashes");
    ck_assert_int_eq(path_size(dashes, "e"), 9);
    ck_assert_int_eq(path_int(dashes, "e.take"), 10);
    ck_assert_int_eq(path_int(dashes, "n.y"), LAB_Y - 1);
    ck_assert_int_eq(path_int(dashes, "w.x"), LAB_X - 2);
    ck_assert_int_eq((int)json_object_size(dashes), 8);
    const char *way;
    json_t *told;
    json_object_foreach(dashes, way, told) {
        json_t *hit = talk_event(talk_do(talk, "restore here; dash %s", way), "hit");
        ck_assert_int_eq(hit ? path_int(hit, "amount") : 0, path_int(told, "deal"));
        ck_assert_int_eq(talk_int(talk, "seats.0.x"), path_int(told, "x"));
        ck_assert_int_eq(talk_int(talk, "seats.0.y"), path_int(told, "y"));
        ck_assert_int_eq(talk_int(talk, "seats.0.hp"), 100 - path_int(told, "take"));
    }
    ck_assert_str_eq(shown(talk_do(talk, "restore here; move n; dashes"), "dashes.n"),
                     "{'deal':0,'fatal':false,'kills':0,'marked':false,'possible':false,"
                     "'shield':0,'take':0,'x':20,'y':9}");
}

static const struct {
    const char *option, *keys;
} lists[] = {
    {"--observe", "s"},
    {"--observe=grid", "g"},
    {"--observe=Dashes,threats", "td"},
    {"--observe='state, grid, threats, dashes'", "sgtd"},
};

TEST_EACH(observe_adds_what_its_list_names_to_every_reply, lists) {
    static const char *const keys[] = {"state", "grid", "threats", "dashes"};
    Talk *talk = talk_start("script %s", lists[row].option);
    json_t *replies[] = {talk_do(talk, "wait"), talk_ask(talk, "dance")};
    for (int i = 0; i < 8; i++)
        ck_assert_int_eq(path_find(replies[i / 4], "%s", keys[i % 4]) != NULL,
                         strchr(lists[row].keys, keys[i % 4][0]) != NULL);
}

TEST(a_faulty_list_is_refused_with_its_cause) {
    const Finished wrong = program_run("", "script --observe=grid,shop");
    ck_assert_int_eq(wrong.status, 2);
    ASSERT_CONTAINS(wrong.err, "among state, grid, threats and dashes, not 'shop'");
    ASSERT_CONTAINS(program_run("", "script --observe grid").err, "--observe=grid");
}

TEST(the_list_works_in_sentences_too) {
    lab_write("{}");
    const char *out = program_run("cheat calm\n", "script --data data --observe=dashes,grid").out;
    ASSERT_CONTAINS(out, "dash e: 3 east, safe.\n");
    ASSERT_CONTAINS(out, "  ..........@..........  ..........9..........\n");
}

static char cell(json_t *grid, const char *layer, int east, int south) {
    return path_text(grid, "layers.%s.%d", layer, RADIUS + south)[RADIUS + east];
}

TEST(the_grid_shows_what_is_round_the_seat) {
    lab_write("{}");
    lab_row("enemies.json", "lout", "'name': 'lout', 'glyph': '\\\\', 'hp': 20, 'speed': 0");
    Talk *talk = talk_start("script --data data --observe=grid");
    talk_do(talk, "cheat calm");
    lab_place(talk, "lout", -1, 0);
    lab_place(talk, "marksman", 5, 0);
    lab_place(talk, "gold", 2, 4);
    json_t *grid = path_get(talk_do(talk, "wait; cheat spawn colossus 11 13"), "grid");
    ck_assert_str_eq(path_text(grid, "layers.creatures.10"), ".........\\@....x.....");
    ck_assert_str_eq(path_text(grid, "layers.health.10"), ".........59....9.....");
    ck_assert_str_eq(path_text(grid, "layers.terrain.8"), "#####################");
    ck_assert_int_eq(cell(grid, "danger", 0, 0), '1');
    ck_assert_int_eq(cell(grid, "danger", 0, -1), '.');
    ck_assert_int_eq(cell(grid, "creatures", -8, 4), 'x');
    ck_assert_int_eq(cell(grid, "things", 2, 4), '$');
    ck_assert_str_eq(shown(grid, "cooldowns"), "[0,-1,-1,-1,-1,-1]");
    ck_assert_int_eq(path_int(grid, "figures.x"), LAB_X);
}

TEST(the_grids_figures_are_those_of_the_state) {
    static const char *const of_seat[] = {"x",    "y",  "hp",    "stamina",     "step_turns",
                                          "gold", "xp", "kills", "shield_hits", "freeze_rest"};
    Talk *talk = lab_calm("{}", "--perks time_lord --observe=state,grid");
    lab_kill(talk, 2);
    json_t *reply =
        talk_do(talk, "cheat give dash; cheat hp 70; buy shield_durability; freeze; dash se");
    json_t *figures = path_get(reply, "grid.figures");
    json_t *seat = path_get(reply, "state.seats.0");
    for (int i = 0; i < COUNT_OF(of_seat); i++) {
        ck_assert_int_gt(path_int(seat, "%s", of_seat[i]), 0);
        ck_assert_int_eq(path_int(figures, "%s", of_seat[i]), path_int(seat, "%s", of_seat[i]));
    }
    ck_assert_int_eq(path_int(figures, "facing"), DIR_SE);
    ck_assert_int_eq(path_int(figures, "max_hp"), 100);
    ck_assert_int_eq(path_int(figures, "max_stamina"), 110);
    ck_assert_int_eq(path_int(figures, "frozen"), 10 - 2);
    ck_assert_int_eq(path_int(figures, "wave"), 1);
    ck_assert_int_eq(path_int(figures, "turns_left"), 60);
}

static void assert_mask_is_legal(json_t *reply, json_t *all) {
    const char *mask = path_text(reply, "grid.mask");
    const char *legal = path_dump(path_get(reply, "state.seats.0.legal"));
    int allowed = 0;
    ck_assert_uint_eq(strlen(mask), json_array_size(all));
    for (size_t i = 0; mask[i]; i++)
        if (mask[i] == '1') {
            const char *action = json_string_value(json_array_get(all, i));
            ASSERT_CONTAINS(legal, test_format("\"%s\"", action));
            allowed++;
        }
    ck_assert_int_eq(allowed, path_size(reply, "state.seats.0.legal"));
}

static void assert_shape(json_t *grid) {
    const char *name;
    json_t *rows;
    ck_assert_int_eq(path_size(grid, "layers"), 6);
    ck_assert_int_eq(path_size(grid, "figures"), 18);
    json_object_foreach(path_get(grid, "layers"), name, rows) {
        REQUIRE(json_array_size(rows) == SIZE, "%s has the wrong height", name);
        for (size_t y = 0; y < SIZE; y++)
            REQUIRE(json_string_length(json_array_get(rows, y)) == SIZE, "%s is ragged", name);
    }
}

/* The live content has the market and the choice of waves. */
TEST(the_grid_keeps_its_shape_and_its_mask_is_the_legal_commands) {
    static const char *const steps[] = {
        "grid",       "cheat god", "cheat xp 9999",        "wait 61",        "cheat give longbow",
        "cheat shop", "auto 40",   "new --mode labyrinth", "new --map mere", "abandon"};
    talk_use_live_program();
    json_t *all = talk_rows("actions");
    Talk *talk = talk_start("script --seed 1 --observe=state,grid");
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        json_t *reply = talk_do(talk, "%s", steps[i]);
        assert_shape(path_get(reply, "grid"));
        assert_mask_is_legal(reply, all);
    }
    ASSERT_CONTAINS(program_run("", "list actions").out, "15: dash nw\n16: wait\n");
}

TEST(the_mask_has_a_pick_for_each_slot_that_could_be_given_up) {
    Talk *talk = lab_start("{'weapons': {'slots': 1}}", "--observe=state,grid");
    json_t *reply = talk_do(talk, "cheat shop");
    ASSERT_CONTAINS(path_dump(path_get(reply, "state.seats.0.legal")), " 1\"");
    assert_mask_is_legal(reply, path_parse(program_run("", "list actions --json --data data").out));
}

/* The save knows where the hunter is, and the bot must not. */
TEST(nothing_in_the_fog_is_told) {
    Talk *talk = talk_start("script --mode labyrinth --seed 1 --observe=state,grid,dashes");
    json_t *reply = talk_do(talk, "save run.json; map");
    json_t *grid = path_get(reply, "grid");
    const int x = path_int(grid, "figures.x");
    const int y = path_int(grid, "figures.y");
    ck_assert_int_gt(path_size(path_parse(test_read("run.json")), "game.enemies"), 0);
    ck_assert_int_eq(path_size(reply, "state.enemies"), 0);
    for (int east = -RADIUS; east <= 0; east++)
        for (int south = 0; south <= RADIUS; south++)
            ck_assert_int_eq(cell(grid, "terrain", east, south),
                             path_text(reply, "rows.%d", y + south)[x + east]);
    ck_assert_int_eq(cell(grid, "terrain", -RADIUS, RADIUS), '?');
    const char *before = path_dump(path_get(reply, "grid"));
    reply = talk_do(talk, "cheat spawn hunter %d %d", x - RADIUS, y + RADIUS);
    ck_assert_int_eq(path_size(reply, "state.enemies"), 0);
    ck_assert_str_eq(path_dump(path_get(reply, "grid")), before);
}
