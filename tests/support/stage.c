#include "support/stage.h"

#include <stdlib.h>

#define DUMMIES "xX23456789"
#define ENEMIES "efBm" DUMMIES
#define ACTORS "@b" ENEMIES
#define HARMLESS "'glyph': 'e', 'hp': 100, 'damage': 10, 'speed': 0, 'attack_every': 0"
#define OUT_OF_REACH "'inner': 24, 'reach': 24"

enum { USUAL_WOUND = 10, MOST_TRIES = 100 };

typedef struct {
    int x, y;
} Cell;

static const char *or_else(const char *text, const char *fallback) {
    return text ? text : fallback;
}

/* From one row of a picture's text to the next. */
static int stride_of(const char *picture) { return (int)strcspn(picture, "/") + 1; }

/* Where in the yard a character of the picture lies. */
static Cell cell_of(const char *picture, const char *letter) {
    const int stride = stride_of(picture);
    const int start = (int)strcspn(picture, "@");
    const int place = (int)(letter - picture);
    return (Cell){LAB_X + place % stride - start % stride, LAB_Y + place / stride - start / stride};
}

/* The reverse: an index into the picture's text, or -1. */
static int place_of(const char *picture, Cell cell) {
    const int stride = stride_of(picture);
    const Cell corner = cell_of(picture, picture);
    const int place = (cell.y - corner.y) * stride + cell.x - corner.x;
    const bool across = cell.x >= corner.x && cell.x < corner.x + stride - 1;
    return across && place >= 0 && place < (int)strlen(picture) ? place : -1;
}

static int distance_from_start(Cell cell) {
    const int across = abs(cell.x - LAB_X);
    const int down = abs(cell.y - LAB_Y);
    return across > down ? across : down;
}

/* How far off `e` is if a wave must bring it, or else 0. */
static int spawn_distance(const Scenario *scenario) {
    if (!scenario->spawned && !scenario->elite)
        return 0;
    return distance_from_start(cell_of(scenario->picture, strchr(scenario->picture, 'e')));
}

static char tile_at(const Scenario *scenario, Cell cell) {
    const int place = place_of(scenario->picture, cell);
    if (place >= 0)
        return strchr("b" ENEMIES, scenario->picture[place]) ? '.' : scenario->picture[place];
    if (cell.x == 0 || cell.y == 0 || cell.x == LAB_WIDTH - 1 || cell.y == LAB_HEIGHT - 1)
        return '#';
    return distance_from_start(cell) == spawn_distance(scenario) ? '~' : '.';
}

static void write_map(const Scenario *scenario) {
    char rows[LAB_HEIGHT][LAB_WIDTH + 1];
    for (int y = 0; y < LAB_HEIGHT; y++)
        for (int x = 0; x <= LAB_WIDTH; x++)
            rows[y][x] = x < LAB_WIDTH ? tile_at(scenario, (Cell){x, y}) : '\n';
    test_write("data/maps/yard.txt", test_format("%.*s", (int)sizeof rows, (char *)rows));
    lab_row("maps.json", "yard", "'natives': [{'enemy': 'enemy'}]");
}

static void write_player(const Scenario *scenario) {
    const char *character = or_else(scenario->character, "tester");
    lab_row("weapons.json", "probe", "'name': 'Probe', 'damage': 10, 'cooldown': 0.5");
    lab_row("weapons.json", "probe", "%s", or_else(scenario->weapon, OUT_OF_REACH));
    lab_row("characters.json", character, "'weapon': '%s'", or_else(scenario->holds, "probe"));
    if (!scenario->character)
        lab_row("characters.json", character, "'effects': [%s], 'ability': [%s]",
                or_else(scenario->effects, ""), or_else(scenario->ability, ""));
    if (scenario->boon)
        lab_row("boons.json", "charm", "'name': 'Charm', 'rarity': 'common', 'effects': [%s]",
                scenario->boon);
}

static void write_enemy(const char *file, const char *id, const char *keys) {
    lab_row(file, id, "'name': '%s', 'tricks': [], " HARMLESS, id);
    lab_row(file, id, "%s", or_else(keys, ""));
}

/* An elite's kind is drawn at random, so every kind is given the trick. */
static void write_elites(const char *trick) {
    json_t *kinds = path_parse(test_read(test_source("data/releases/0.1.0/elites.json")));
    for (size_t i = 0; i < json_array_size(kinds); i++)
        lab_row("elites.json", path_text(kinds, "%zu.id", i), "'trick': {%s}", trick);
    lab_rules("{'elites': {'from_wave': 1, 'chance': 1, 'top_chance': 1}}");
}

/* The rooted come a cell farther off than the rest. */
static void write_opening(const Scenario *scenario) {
    const bool rooted = strstr(or_else(scenario->enemy, ""), "rooted");
    lab_rules(test_format("{'spawns': {'opening': 1, 'native_share': 1, 'nearest': %d}}",
                          spawn_distance(scenario) - rooted));
}

static void write_rows(const Scenario *scenario) {
    if (scenario->status) {
        lab_row("statuses.json", "hex", "'name': 'hex', 'adjective': 'hexed'");
        lab_row("statuses.json", "hex", "%s", scenario->status);
    }
    for (int i = 0; i < MOST_STAGE_ROWS && scenario->rows[i].file; i++) {
        const StageRow *row = &scenario->rows[i];
        lab_row(row->file, row->id, "'name': '%s'", row->id);
        lab_row(row->file, row->id, "%s", row->keys);
    }
}

static void write_data(const Scenario *scenario) {
    lab_write("{'spawns': {'rate': 0, 'opening': 0}}");
    write_map(scenario);
    write_player(scenario);
    write_enemy("enemies.json", "enemy", scenario->enemy);
    write_enemy("enemies.json", "friend", scenario->friend);
    if (strchr(scenario->picture, 'B'))
        write_enemy("bosses.json", "rat_king", scenario->enemy);
    if (spawn_distance(scenario))
        write_opening(scenario);
    if (scenario->elite)
        write_elites(scenario->elite);
    write_rows(scenario);
    lab_rules(test_format("{%s}", or_else(scenario->rules, "")));
}

static const char *id_of(char letter) {
    static const char *const ids[] = {"enemy", "friend", "rat_king", "mite"};
    return strchr(DUMMIES, letter) ? "dummy" : ids[strcspn(ENEMIES, (char[]){letter, '\0'})];
}

/* A wave tries only a few cells for its spawn, so it is begun again until it finds the open one. */
static void await_spawn(Talk *talk) {
    for (int tries = 0; path_size(talk_state(talk), "spawns") == 0; tries++) {
        REQUIRE(tries < MOST_TRIES, "no wave can spawn where the e is");
        talk_do(talk, "cheat wave 1");
    }
    talk_do(talk, "wait 2");
}

Talk *stage_start(const Scenario *scenario) {
    const char *picture = scenario->picture;
    REQUIRE(strchr(picture, '@') && (strlen(picture) + 1) % stride_of(picture) == 0,
            "a picture is a rectangle with an @ in it");
    write_data(scenario);
    Talk *talk = talk_start("script --data data --seed 1 --character %s %s",
                            or_else(scenario->character, "tester"), or_else(scenario->options, ""));
    if (spawn_distance(scenario))
        await_spawn(talk);
    for (const char *letter = strpbrk(picture, ENEMIES); letter;
         letter = strpbrk(letter + 1, ENEMIES)) {
        const Cell cell = cell_of(picture, letter);
        if (*letter != 'e' || !spawn_distance(scenario))
            talk_do(talk, "cheat spawn %s %d %d", id_of(*letter), cell.x, cell.y);
    }
    if (scenario->setup)
        talk_do(talk, "%s", scenario->setup);
    return talk;
}

char stage_letter(json_t *enemy) {
    const char *id = path_text(enemy, "id");
    if (path_find(enemy, "boss"))
        return 'B';
    return strcmp(id, "dummy") == 0 ? 'x' : id[0];
}

/* A copy of the picture with floor in place of these letters. */
static char *without(const char *picture, const char *letters) {
    char *copy = test_format("%s", picture);
    for (char *letter = strpbrk(copy, letters); letter; letter = strpbrk(letter, letters))
        *letter = '.';
    return copy;
}

/* Where a thing of the state is in the picture, which must be large enough to show it. */
static int place_shown(const Scenario *scenario, json_t *thing, int east, int south) {
    const Cell cell = {path_int(thing, "x") + east, path_int(thing, "y") + south};
    const int place = place_of(scenario->picture, cell);
    REQUIRE(place >= 0, "%s is outside the picture", path_dump(thing));
    return place;
}

const char *stage_places(const Scenario *scenario, json_t *state) {
    char *drawn = without(scenario->picture, ACTORS);
    for (int i = 0; i < path_size(state, "seats"); i++)
        drawn[place_shown(scenario, path_get(state, "seats.%d", i), 0, 0)] = i ? '&' : '@';
    for (int i = 0; i < path_size(state, "enemies"); i++) {
        json_t *enemy = path_get(state, "enemies.%d", i);
        const char letter = stage_letter(enemy);
        for (int part = 0; part < (letter == 'B' ? 4 : 1); part++)
            drawn[place_shown(scenario, enemy, part % 2, part / 2)] = part ? 'b' : letter;
    }
    return drawn;
}

const char *stage_marks(const Scenario *scenario, json_t *state) {
    char *drawn = without(scenario->picture, ACTORS "#~\"^oT");
    for (int i = 0; i < path_size(state, "warnings"); i++) {
        json_t *warning = path_get(state, "warnings.%d", i);
        drawn[place_shown(scenario, warning, 0, 0)] = (char)('0' + path_int(warning, "turns"));
    }
    return drawn;
}

const char *stage_wounds(const Scenario *scenario, json_t *state) {
    const int wound = scenario->wound ? scenario->wound : USUAL_WOUND;
    char *drawn = without(scenario->picture, DUMMIES);
    for (int i = 0; i < path_size(state, "enemies"); i++) {
        json_t *enemy = path_get(state, "enemies.%d", i);
        const int lost = LAB_TOUGH - path_int(enemy, "hp");
        if (stage_letter(enemy) != 'x')
            continue;
        REQUIRE(lost % wound == 0 && lost / wound < (int)strlen(DUMMIES),
                "a dummy lost %d, where a wound is %d", lost, wound);
        drawn[place_shown(scenario, enemy, 0, 0)] = DUMMIES[lost / wound];
    }
    return drawn;
}
