#include "support/lab.h"

#include "core/base/geometry.h"

#define MAX_HP(change) "'effects': [{'stat': 'max_hp', 'add': " #change "}]"
#define FLAT "{'per_wave': 0, 'per_wave_squared': 0, 'per_minute': 0, 'per_ally': 0}"

static const char pinned_rules[] =
    "{'start': {'character': 'tester', 'map': 'yard', 'difficulty': 'plain', 'purse': 50},"
    " 'scaling': {'health': " FLAT ", 'damage': " FLAT ", 'speed': " FLAT "},"
    " 'spawns': {'mark_seconds': 1, 'nearest': 4},"
    " 'bosses': {'enrage_after': 40, 'enrage_every': 10},"
    " 'senses': {'hearing': 12, 'dash_noise': 1.5, 'trail_seconds': 5, 'tortoise_sight': 3},"
    " 'player': {'dash_cost': 10, 'stamina_regen': 0.04, 'weight_drag': 0.02},"
    " 'weapons': {'slots': 4, 'level_cap': 3, 'level_bonus': 0.5, 'cap_xp': 100},"
    " 'shop': {'price_per_wave': 0.1, 'reroll': 20, 'reroll_step': 10},"
    " 'stats': {'speed': {'min': 600, 'max': 4000}, 'dash_range': {'base': 3}}}";

static const char characters[] =
    "[{'id': 'tester', 'name': 'Tester', 'weapon': 'stick', 'ability_name': 'Mend',"
    "  'ability': [{'do': 'heal', 'amount': 30}]},"
    " {'id': 'champion', 'name': 'Champion', 'weapon': 'doom',"
    "  'effects': [{'stat': 'invulnerable', 'add': 1}]},"
    " {'id': 'hireling', 'name': 'Hireling', 'weapon': 'stick', 'price': 3}]";

static const char weapons[] =
    "[{'id': 'stick', 'name': 'Stick', 'form': 'ring', 'damage': 10, 'cooldown': 0.5},"
    " {'id': 'anvil', 'name': 'Anvil', 'damage': 1, 'cooldown': 60, 'weight': 5},"
    " {'id': 'pebble', 'name': 'Pebble', 'ranged': true, 'aim': 'nearest', 'reach': 8,"
    "  'damage': 10, 'cooldown': 0.5},"
    " {'id': 'doom', 'name': 'Doom', 'form': 'ring', 'reach': 24, 'damage': 1000000,"
    "  'cooldown': 0.5, 'effects': [{'stat': 'overlook', 'add': 24}]}]";

#define TOUGH "'glyph': 'x', 'hp': 1000000, "
static const char enemies[] =
    "[{'id': 'mite', 'name': 'mite', 'glyph': 'm', 'hp': 1, 'speed': 0, 'xp': 4, 'gold': 20,"
    "  'gold_chance': 1},"
    " {'id': 'dummy', 'name': 'dummy', " TOUGH "'speed': 0},"
    " {'id': 'biter', 'name': 'biter', " TOUGH "'speed': 0, 'damage': 10, 'attack_every': 0.5},"
    " {'id': 'walker', 'name': 'walker', " TOUGH "'speed': 1, 'damage': 10, 'attack_every': 0.5},"
    " {'id': 'marksman', 'name': 'marksman', " TOUGH "'speed': 0, 'damage': 1, 'attack_every': 0,"
    "  'tricks': [{'do': 'shoot', 'range': 12, 'warn': 0.5, 'rest': 1}]},"
    " {'id': 'caller', 'name': 'caller', " TOUGH "'speed': 0,"
    "  'tricks': [{'do': 'summon', 'spawn': 'mite', 'count': 1, 'rest': 60}]}]";

static const char bosses[] =
    "[{'id': 'colossus', 'name': 'Colossus', " TOUGH "'speed': 0, 'figure': ['[oo]', '[__]']}]";

static const char difficulties[] =
    "[{'id': 'plain', 'name': 'Plain'},"
    " {'id': 'harsh', 'name': 'Harsh', 'health': 0.5, 'damage': 3, 'gold': 2}]";

static const char ranks[] = "[{'id': 'max_hp', 'price': 2, 'price_step': 1, 'cap': 2,"
                            "  'effects': [{'stat': 'max_hp', 'add': 5}]}]";

static char yard_tile(int x, int y) {
    const bool rim = x == 0 || y == 0 || x == LAB_WIDTH - 1 || y == LAB_HEIGHT - 1;
    if (rim || (y == LAB_Y - 2 && abs32(x - LAB_X) <= 10))
        return '#';
    if (y == LAB_Y && (x == LAB_X || x == 1))
        return x == 1 ? 'T' : '@';
    return '.';
}

static void write_yard(void) {
    char rows[LAB_HEIGHT * (LAB_WIDTH + 1) + 1] = "";
    char *next = rows;
    for (int y = 0; y < LAB_HEIGHT; y++) {
        for (int x = 0; x < LAB_WIDTH; x++)
            *next++ = yard_tile(x, y);
        *next++ = '\n';
    }
    test_data("maps.json", "[{'id': 'yard', 'name': 'Yard'}]");
    test_write("data/maps/yard.txt", rows);
}

static json_t *parsed(const char *data) { return path_parse(test_replace(data, '\'', '"')); }

static void write_json(const char *path, const json_t *json) {
    REQUIRE(json_dump_file(json, path, JSON_REAL_PRECISION(9)) == 0, "cannot write %s", path);
}

void lab_rules(const char *rules) {
    json_t *merged = path_parse(test_read("data/rules.json"));
    json_object_update_recursive(merged, parsed(rules));
    write_json("data/rules.json", merged);
}

void lab_row(const char *file, const char *id, const char *keys, ...) {
    TEST_FORMATTED(given, keys);
    const char *path = test_format("data/%s", file);
    if (!test_exists(path))
        test_write(path, "[]");
    json_t *rows = path_parse(test_read(path));
    if (!path_with(rows, "id", id))
        json_array_append_new(rows, json_pack("{ss}", "id", id));
    json_object_update(path_with(rows, "id", id), parsed(test_format("{%s}", given)));
    write_json(path, rows);
}

void lab_write(const char *rules) {
    test_data("rules.json", pinned_rules);
    lab_rules(rules);
    test_data("characters.json", characters);
    test_data("weapons.json", weapons);
    test_data("enemies.json", enemies);
    test_data("bosses.json", bosses);
    test_data("difficulties.json", difficulties);
    test_data("ranks.json", ranks);
    write_yard();
}

Talk *lab_start(const char *rules, const char *options) {
    lab_write(rules);
    return talk_start("script --data data %s %s", strstr(options, "--seed") ? "" : "--seed 1",
                      options);
}

Talk *lab_calm(const char *rules, const char *options) {
    Talk *talk = lab_start(rules, options);
    talk_do(talk, "cheat calm; cheat gold %d", LAB_GOLD);
    return talk;
}

Terminal *lab_play(const char *rules, const char *exec, const char *awaited) {
    lab_write(rules);
    Terminal *terminal = terminal_start("play --data data --seed 1 --exec '%s'", exec);
    terminal_wait(terminal, "%s", awaited);
    return terminal;
}

Terminal *lab_calm_screen(const char *variables, const char *exec) {
    lab_write("{}");
    Terminal *terminal = terminal_start_with(
        80, 24, variables, test_format("play --data data --seed 1 --exec 'cheat calm; %s'", exec));
    terminal_wait(terminal, "Esc menu");
    return terminal;
}

json_t *lab_seat_after_quitting(Terminal *terminal) {
    terminal_type(terminal, ":quit\r");
    ck_assert_int_eq(terminal_end(terminal).status, 0);
    return path_get(talk_state(talk_start("script --data data --profile default")), "seats.0");
}

void lab_place(Talk *talk, const char *id, int east, int south) {
    json_t *seat = path_get(talk_state(talk), "seats.0");
    talk_do(talk, "cheat spawn %s %d %d", id, path_int(seat, "x") + east,
            path_int(seat, "y") + south);
}

json_t *lab_kill(Talk *talk, int count) {
    for (int i = 0; i < count; i++) {
        const Pos cell = pos_step((Pos){0, 0}, (Dir)i);
        lab_place(talk, "mite", cell.x, cell.y);
    }
    json_t *reply = talk_do(talk, "wait");
    ck_assert_int_eq(talk_events(reply, "kill"), count);
    return reply;
}

int lab_damage_in(Talk *talk, int turns) {
    const int before = talk_int(talk, "enemies.0.hp");
    talk_do(talk, "wait %d", turns);
    return before - talk_int(talk, "enemies.0.hp");
}

Talk *lab_reload(Talk *talk) {
    talk_do(talk, "cheat xp %d", talk_int(talk, "seats.0.xp")); /* a loaded run is practice too */
    const char *hash = talk_text(talk, "hash");
    talk_do(talk, "save run.json");
    ck_assert_int_eq(talk_end(talk).status, 0);
    talk = talk_start("script --data data --seed 2");
    talk_do(talk, "load run.json");
    ck_assert_str_eq(talk_text(talk, "hash"), hash);
    return talk;
}

json_t *lab_wait_for(Talk *talk, const char *phase) {
    enum { MOST_TURNS = 1000 };
    for (int turn = 0; turn < MOST_TURNS; turn++) {
        json_t *reply = talk_do(talk, "wait");
        if (strcmp(path_text(reply, "phase"), phase) == 0)
            return reply;
    }
    test_fail(__FILE__, __LINE__, "the phase '%s' never came", phase);
}

const char *lab_initials(Talk *talk, const char *type, int waves) {
    char *initials = test_allocate((size_t)waves + 1);
    for (int i = 0; i < waves; i++) {
        json_t *id = path_find(talk_event(talk_do(talk, "cheat wave %d", i + 1), type), "id");
        initials[i] = (id ? json_string_value(id) : ".")[0];
    }
    return initials;
}

void lab_write_trials(void) {
    lab_write(LAB_SHORT_GAME);
    lab_rules("{'trials': {'difficulty': 'advanced'}}");
    lab_row("trials.json", "first", "'name': 'First', 'text': 'The first rule.', " MAX_HP(-1));
    lab_row("trials.json", "second", "'name': 'Second', 'text': 'The second rule.', " MAX_HP(-2));
    lab_row("trials.json", "third", "'name': 'Third', 'text': 'The third rule.', " MAX_HP(-4));
    lab_row("twists.json", "stout", "'name': 'Stout', " MAX_HP(25));
}

void lab_win(const char *options) {
    const Finished end =
        program_run("wait 100\nretire\n",
                    "--data data --profile default --character champion --strict %s", options);
    REQUIRE(end.status == 0, "the champion did not win: %s", end.err);
}
