/* A script and a real terminal play the same commands, and must then tell the same. */
#include "support/lab.h"

#include <stdlib.h>

#define FIGHT                                                                                      \
    "cheat calm; cheat give anvil; cheat spawn dummy 21 10; freeze; wait 12; "                     \
    "cheat spawn ogre 26 14; cheat spawn archer 13 10; cheat spawn post 19 11; "                   \
    "cheat spawn gold 20 11; buy shield_durability; wait"

typedef struct {
    Terminal *terminal;
    json_t *reply, *state;
} Pair;

static Pair play_both(const char *options, const char *commands) {
    const char *arguments = test_format("--seed 1 %s --exec '%s'", options, commands);
    json_t *reply =
        talk_do(talk_start("script %s --observe=state,grid,threats,dashes", arguments), "state");
    Terminal *terminal = terminal_start_with(200, 50, "", test_format("play %s", arguments));
    terminal_wait(terminal, "Esc menu");
    return (Pair){terminal, reply, path_get(reply, "state")};
}

static Pair lab_fight(void) {
    lab_write("{}");
    lab_row("characters.json", "tester",
            "'effects': [{'stat': 'armour', 'add': 2}, {'stat': 'freeze_time', 'add': 5}]");
    lab_row("enemies.json", "ogre", "'name': 'ogre', 'glyph': 'O', 'hp': 90, 'damage': 7");
    lab_row("enemies.json", "post",
            "'name': 'post', 'glyph': 'P', 'hp': 80, 'gait': 'rooted', 'damage': 9, "
            "'attack_every': 0.5");
    lab_row("enemies.json", "archer",
            "'name': 'archer', 'glyph': 'A', 'hp': 70, 'speed': 0, 'damage': 13, "
            "'tricks': [{'do': 'shoot', 'range': 12, 'warn': 1, 'rest': 1}]");
    return play_both("--data data", FIGHT);
}

/* Waits for `left`, and then looks for `right` further along its row. */
static void assert_row(Terminal *terminal, const char *left, const char *right) {
    const VTermPos place = terminal_wait(terminal, "%s", left);
    ASSERT_CONTAINS(strstr(terminal_row(terminal, place.row), left), right);
}

static const char *seconds(int turns) { return test_format("%gs", turns / 2.0); }

TEST(the_sidebar_shows_the_figures_of_the_seat) {
    const Pair pair = lab_fight();
    json_t *seat = path_get(pair.state, "seats.0");
    assert_row(pair.terminal, "HP ",
               test_format("%d/%d", path_int(seat, "hp"), path_int(seat, "stats.max_hp")));
    assert_row(pair.terminal, "ST ", test_format("%d/", path_int(seat, "stamina")));
    assert_row(pair.terminal, test_format("Gold %d ", path_int(seat, "gold")),
               test_format("XP %d", path_int(seat, "xp")));
    assert_row(pair.terminal, "Mend [", path_text(seat, "ability"));
    assert_row(pair.terminal, "Freeze [",
               test_format(" %ds", (path_int(seat, "freeze_rest") + 1) / 2));
    ck_assert_int_gt(path_int(seat, "weapons.1.cooldown"), 0);
    terminal_wait(pair.terminal, " %s", seconds(path_int(seat, "weapons.1.cooldown")));
    terminal_wait(pair.terminal, "%d hits", path_int(seat, "shield_hits"));
}

/* Moves the examining cursor to a cell, from the player. */
static void examine(const Pair *pair, json_t *placed) {
    const int east = path_int(placed, "x") - path_int(pair->state, "seats.0.x");
    const int south = path_int(placed, "y") - path_int(pair->state, "seats.0.y");
    terminal_type(pair->terminal, "x");
    for (int i = 0; i < abs(east); i++)
        terminal_type(pair->terminal, east < 0 ? "h" : "l");
    for (int i = 0; i < abs(south); i++)
        terminal_type(pair->terminal, south < 0 ? "k" : "j");
}

static const char *intent_in_words(json_t *enemy) {
    const char *will = path_text(enemy, "intent.will");
    if (strcmp(will, "hit") == 0)
        return test_format("it hits you for %d.", path_int(enemy, "intent.damage"));
    if (strcmp(will, "aim") == 0)
        return test_format("its attack lands in %s.", seconds(path_int(enemy, "intent.turns")));
    ck_assert_str_eq(will, "move");
    return test_format("it moves %d west %d north.",
                       path_int(enemy, "x") - path_int(enemy, "intent.x"),
                       path_int(enemy, "y") - path_int(enemy, "intent.y"));
}

static const struct {
    const char *id, *marks;
} foes[] = {{"ogre", "O \\"}, {"archer", "A !"}, {"post", "P !"}};

TEST_EACH(an_enemy_is_examined_as_the_state_has_it, foes) {
    const Pair pair = lab_fight();
    json_t *enemy = path_with(path_get(pair.state, "enemies"), "id", foes[row].id);
    terminal_wait(pair.terminal, "%s", foes[row].marks);
    examine(&pair, enemy);
    terminal_wait(pair.terminal, ": %d/%d health, %d damage. If you wait: %s",
                  path_int(enemy, "hp"), path_int(enemy, "max_hp"), path_int(enemy, "damage"),
                  intent_in_words(enemy));
}

TEST(a_warning_is_examined_as_the_state_has_it) {
    const Pair pair = lab_fight();
    json_t *warning = path_get(pair.state, "warnings.0");
    examine(&pair, warning);
    terminal_wait(pair.terminal, "In %s, %d damage from an %s.",
                  seconds(path_int(warning, "turns")), path_int(warning, "damage"),
                  path_text(warning, "by"));
}

TEST(gold_is_examined_as_the_state_has_it) {
    const Pair pair = lab_fight();
    json_t *gold = path_with(path_get(pair.state, "drops"), "id", "gold");
    examine(&pair, gold);
    terminal_wait(pair.terminal, "This pile is worth %d.", path_int(gold, "amount"));
}

TEST(a_status_is_examined_as_the_state_has_it) {
    lab_write("{}");
    lab_row("statuses.json", "hex",
            "'name': 'hex', 'adjective': 'hexed', 'seconds': 9, 'most_stacks': 9");
    lab_row("weapons.json", "stick", "'status': 'hex', 'stacks': 3");
    const Pair pair = play_both("--data data", "cheat calm; cheat spawn dummy 21 10; wait 2");
    json_t *enemy = path_get(pair.state, "enemies.0");
    examine(&pair, enemy);
    terminal_wait(pair.terminal, "hexed x%d", path_int(enemy, "statuses.hex.stacks"));
}

TEST(a_trap_is_examined_as_the_state_has_it) {
    lab_write("{}");
    lab_row("weapons.json", "stick", "'aim': 'mine', 'lasts': 9, 'cooldown': 60");
    const Pair pair =
        play_both("--data data", "cheat calm; cheat spawn dummy 1 1; move e; move e; move s");
    json_t *trap = path_get(pair.state, "traps.0");
    examine(&pair, trap);
    terminal_wait(pair.terminal, "Left by Stick, for %s more.", seconds(path_int(trap, "turns")));
}

TEST_TIMES(the_preview_shows_the_threats_and_the_dashes, 2) {
    static const char *const ways[] = {"nw", "n", "ne", "w", NULL, "e", "sw", "s", "se"};
    const Pair pair = lab_fight();
    terminal_type(pair.terminal, row ? "d" : "");
    const VTermPos title = terminal_wait(pair.terminal, "%s take/deal", row ? "DASHES" : "MOVES");
    for (int y = 0; y < 3; y++) {
        const char *rest = terminal_row(pair.terminal, title.row + 1 + y) + title.col - 2;
        for (int i = 3 * y; i < 3 * y + 3; i++) {
            json_t *told = ways[i]
                               ? path_get(pair.reply, "%s.%s", row ? "dashes" : "threats", ways[i])
                               : path_get(pair.reply, "threats.wait");
            const char *figures =
                test_format("%d/%d%s", path_int(told, "take"), path_int(told, "deal"),
                            path_bool(told, "marked") ? "!" : " ");
            ASSERT_CONTAINS(test_format("%s ", rest), figures);
            rest = strchr(rest, '/') + 1;
        }
    }
}

/* The lab's cells are 4x2 on this terminal. */
TEST(the_map_has_the_creatures_and_the_dangers_of_the_grid) {
    enum { RADIUS = 10, SIZE = 2 * RADIUS + 1, WIDE = 4, TALL = 2 };
    const Pair pair = lab_fight();
    const VTermPos player = terminal_wait(pair.terminal, "@");
    int creatures = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        const int x = i % SIZE;
        const int y = i / SIZE;
        const char told = path_text(pair.reply, "grid.layers.creatures.%d", y)[x];
        const bool marked = path_text(pair.reply, "grid.layers.danger.%d", y)[x] != '.';
        VTermPos place = {player.row + (y - RADIUS) * TALL, player.col + (x - RADIUS) * WIDE};
        creatures += told != '.';
        REQUIRE(told == '.' || terminal_cell(pair.terminal, place).chars[0] == (uint32_t)told,
                "%c is not drawn at %d, %d", told, x, y);
        place.col++;
        REQUIRE(marked == (terminal_cell(pair.terminal, place).chars[0] == '!'),
                "they differ on the danger at %d, %d", x, y);
    }
    ck_assert_int_eq(creatures, 1 + path_size(pair.state, "enemies"));
}
