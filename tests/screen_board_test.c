/* The fight at rest on the real screen: how it fills a terminal, the look of each place, the marks
 * on creatures, the advice under the map, and clicks. */
#include "core/base/numbers.h"
#include "support/lab.h"

#define UTF8 "LC_ALL=C.UTF-8"

static Terminal *sized(int columns, int rows, const char *variables, const char *arguments) {
    Terminal *terminal = terminal_start_with(columns, rows, variables, arguments);
    terminal_wait(terminal, "Esc menu");
    return terminal;
}

/* The lab's map is 41x21, so its cells are 4x2 here. */
static Terminal *large_lab(const char *exec) {
    return sized(200, 50, "", test_format("play --data data --exec 'cheat calm; %s'", exec));
}

static Terminal *small_lab(const char *exec) {
    return sized(80, 24, "", test_format("play --data data --exec 'cheat calm; %s'", exec));
}

static VTermPos beside(VTermPos place, int columns, int rows) {
    return (VTermPos){place.row + rows, place.col + columns};
}

static const struct {
    int columns, rows;
} sizes[] = {{120, 36}, {140, 45}, {160, 48}, {200, 50}, {240, 67}};
static const char *const maps[] = {"keep", "marsh", "crypt", "wildwood", "harbour", "forge"};

TEST_EACH(a_fight_uses_most_of_a_large_terminal, sizes) {
    for (int map = 0; map < COUNT_OF(maps); map++) {
        Terminal *terminal = sized(
            sizes[row].columns, sizes[row].rows, "",
            test_format("play --seed 1 --profile %s --map %s --exec 'cheat god; cheat wave 5'",
                        maps[map], maps[map]));
        for (int turn = 1; turn <= 40; turn++)
            terminal_type_for(terminal, ".", test_format("Turn %d ", turn));
        const int used = terminal_percent_used(terminal);
        REQUIRE(used >= 85, "%d%% of:\n%s", used, terminal_text(terminal));
        terminal_hang_up(terminal);
    }
}

static const struct {
    int columns, rows, cell_columns, cell_rows;
} cells[] = {{80, 24, 2, 1},  {120, 36, 3, 1}, {136, 43, 4, 2},
             {200, 50, 5, 2}, {200, 62, 6, 3}, {300, 90, 8, 4}};

TEST_EACH(cells_are_as_large_as_lets_the_whole_map_fit, cells) {
    Terminal *terminal =
        sized(cells[row].columns, cells[row].rows, "", "play --seed 1 --exec 'cheat calm'");
    const VTermPos from = terminal_cursor(terminal);
    terminal_type_for(terminal, "n", "Turn 1");
    ck_assert_int_eq(terminal_cursor(terminal).col - from.col, cells[row].cell_columns);
    ck_assert_int_eq(terminal_cursor(terminal).row - from.row, cells[row].cell_rows);
    const char *last = strchr(terminal_row(terminal, 19 * cells[row].cell_rows), '#');
    ck_assert_int_eq(strspn(last, "#"), (size_t)28 * cells[row].cell_columns);
}

TEST(a_wide_terminal_shows_the_build) {
    Terminal *terminal =
        sized(200, 50, "", "play --seed 1 --exec 'cheat give speed_up; cheat give speed_up'");
    const VTermPos boons = terminal_wait(terminal, "BOONS");
    ck_assert_int_lt(boons.col, terminal_wait(terminal, "####").col);
    ASSERT_CONTAINS(terminal_row(terminal, boons.row + 1), " 2 ");
    ASSERT_CONTAINS(terminal_row(terminal, terminal_wait(terminal, " speed ").row), "x1.21");
}

TEST_TIMES(a_large_terminal_keeps_earlier_messages_in_play_and_in_a_replay, 2) {
    lab_write("{}");
    if (row)
        program_run("cheat calm\ncheat spawn mite 21 10\nwait 6\n",
                    "script --data data --record run.jsonl");
    Terminal *terminal = terminal_start_with(
        200, 60, "",
        row ? "replay run.jsonl" : "play --data data --exec 'cheat calm; cheat spawn mite 21 10'");
    terminal_type_for(terminal, row ? UP UP : "......", "Turn 6");
    const int heading = terminal_wait(terminal, "MESSAGES").row;
    ck_assert_int_gt(terminal_wait(terminal, "kills a mite").row, heading);
}

TEST(a_tall_cell_shows_status_intent_and_health) {
    lab_write("{}");
    lab_row("enemies.json", "ogre", "'name': 'ogre', 'glyph': 'O', 'hp': 100, 'speed': 1");
    lab_row("enemies.json", "post",
            "'name': 'post', 'glyph': 'P', 'hp': 100, 'gait': 'rooted', 'damage': 1");
    lab_row("enemies.json", "moth", "'name': 'moth', 'glyph': 'M', 'hp': 1, 'gait': 'rooted'");
    lab_row("drops.json", "keg",
            "'name': 'keg', 'glyph': 'B', 'effects': [{'do': 'blast', 'radius': 2, 'amount': 50}, "
            "{'do': 'ignite', 'radius': 2, 'amount': 9}]");
    Terminal *terminal = large_lab(
        "cheat spawn ogre 25 10; cheat spawn post 19 10; cheat give keg; cheat spawn moth 20 11");
    const VTermPos hurt = terminal_wait(terminal, "%%P !");
    const VTermPos whole = terminal_wait(terminal, " O <");
    ck_assert_int_eq(strncmp(terminal_row(terminal, hurt.row + 1) + hurt.col, "==--", 4), 0);
    ck_assert_int_eq(strncmp(terminal_row(terminal, whole.row + 1) + whole.col, "====", 4), 0);
}

TEST(a_hurt_and_burning_enemy_keeps_its_colour_and_shows_no_digit) {
    lab_write("{}");
    lab_row("enemies.json", "ogre",
            "'name': 'ogre', 'glyph': 'O', 'colour': 'green', 'hp': 100, 'gait': 'rooted'");
    lab_row("drops.json", "keg",
            "'name': 'keg', 'glyph': 'B', 'effects': [{'do': 'blast', 'radius': 2, 'amount': 50}, "
            "{'do': 'ignite', 'radius': 2, 'amount': 9}]");
    Terminal *terminal = small_lab("cheat spawn ogre 22 10; cheat give keg");
    const VTermPos ogre = terminal_wait(terminal, "O-");
    const VTermColor own = terminal_cell(terminal, terminal_wait(terminal, "O ogre")).fg;
    const VTermColor fire = terminal_cell(terminal, terminal_wait(terminal, "%%- burning")).fg;
    ck_assert_int_eq(terminal_cell(terminal, ogre).fg.indexed.idx, own.indexed.idx);
    ck_assert_int_eq(terminal_cell(terminal, beside(ogre, 1, 0)).fg.indexed.idx, fire.indexed.idx);
    ck_assert_int_eq(terminal_cell(terminal, beside(ogre, 2, 0)).fg.indexed.idx, fire.indexed.idx);
    ck_assert_int_ne(terminal_cell(terminal, beside(ogre, 8, 0)).fg.indexed.idx, fire.indexed.idx);
}

TEST(a_boss_is_listed_by_its_figure_and_pointed_at_when_out_of_view) {
    lab_write("{}");
    Terminal *terminal = small_lab("cheat spawn rat_king 38 10");
    terminal_wait(terminal, "\\^^/ Rat King");
    terminal_wait(terminal, ">BOSS");
    terminal_type_for(terminal, "x\t", "Tab next enemy");
    terminal_wait_gone(terminal, ">BOSS");
}

static const char *const plain_terminals[] = {"LC_ALL=C", UTF8 " TERM=vt100", UTF8 " TERM=linux"};

TEST_EACH(a_plain_terminal_is_sent_only_ascii_at_any_size, plain_terminals) {
    Terminal *terminal =
        sized(200, 50, plain_terminals[row],
              "play --seed 1 --map forge --exec 'cheat god; cheat wave 9; wait 20'");
    for (const char *byte = terminal->sent; *byte; byte++)
        REQUIRE((unsigned char)*byte < 0x80, "%x was sent", *byte);
    ASSERT_CONTAINS(terminal_text(terminal), "########");
}

TEST(every_shipped_map_and_the_labyrinth_has_a_look_of_its_own) {
    json_t *maps_shipped = json_load_file(test_source("data/maps.json"), 0, NULL);
    json_t *looks = json_load_file(test_source("data/look/places.json"), 0, NULL);
    json_t *places = json_object_get(looks, "places");
    ck_assert_int_eq(json_array_size(places), json_array_size(maps_shipped) + 1);
    for (size_t i = 0; i < json_array_size(places); i++) {
        json_t *place = json_array_get(places, i);
        json_t *map = json_array_get(maps_shipped, i);
        ck_assert_str_eq(path_text(place, "id"), map ? path_text(map, "id") : "labyrinth");
        for (size_t other = 0; other < i; other++)
            ck_assert_str_ne(path_text(place, "wall.ink"),
                             path_text(json_array_get(places, other), "wall.ink"));
    }
    json_decref(maps_shipped);
    json_decref(looks);
}

static const struct {
    const char *variables, *arguments, *wall;
} walls[] = {{UTF8, "--map keep", "─┬─┴"},
             {UTF8, "--map crypt", "╬╬╬╬"},
             {UTF8, "--mode labyrinth", "╔╝"},
             {UTF8 " NO_COLOR=1", "--map keep", "########"},
             {UTF8, "--data data", "########"}};

TEST_EACH(walls_are_those_of_the_place_or_else_plain, walls) {
    lab_write("{}");
    ASSERT_CONTAINS(terminal_text(sized(80, 24, walls[row].variables,
                                        test_format("play --seed 1 %s", walls[row].arguments))),
                    walls[row].wall);
}

#define GUN                                                                                        \
    "'name': 'gun', 'glyph': 'g', 'hp': 900, 'damage': 7, 'gait': 'rooted', 'tricks': "            \
    "[{'do': 'lob', 'range': 20, 'radius': %d, 'warn': 0.5, 'rest': 60}]"

/* A shell of this radius is about to land on the player. */
static Terminal *under_shell(int radius, const char *exec) {
    lab_write("{}");
    lab_row("enemies.json", "gun", GUN, radius);
    return small_lab(test_format("%scheat spawn gun 29 10; wait", exec));
}

static const struct {
    int radius;
    const char *exec, *advice;
} shells[] = {{0, "", "Move! An attack lands here now."},
              {1, "", "Dash! No step escapes this attack."},
              {5, "", "No step or dash escapes this attack."},
              {1, "cheat god; ", "An attack lands here, but you are immune."}};

TEST_EACH(the_advice_names_what_would_escape_an_attack, shells) {
    terminal_wait(under_shell(shells[row].radius, shells[row].exec), "%s", shells[row].advice);
}

TEST(the_last_turn_of_an_immunity_is_still_immune) {
    lab_write("{}");
    lab_row("buffs.json", "charm",
            "'name': 'Charm', 'seconds': 1, 'effects': [{'stat': 'invulnerable', 'add': 1}]");
    lab_row("drops.json", "charm_drop",
            "'name': 'charm', 'glyph': '!', 'effects': [{'do': 'buff', 'buff': 'charm'}]");
    lab_row("enemies.json", "gun", GUN, 1);
    Terminal *terminal = small_lab("cheat give charm_drop; cheat spawn gun 29 10; wait");
    terminal_wait(terminal, "but you are immune.");
    ASSERT_CONTAINS(terminal_text(terminal), "Charm  ");
    terminal_type_for(terminal, ".", "You block");
    ASSERT_LACKS(terminal_text(terminal), "Charm  ");
    terminal_wait(terminal, "100/100");
}

TEST(the_preview_shows_dashes_while_one_is_being_aimed) {
    Terminal *terminal = under_shell(1, "");
    const int top = terminal_wait(terminal, "MOVES take/deal").row;
    ASSERT_LACKS(terminal_row(terminal, top + 3), "0/0");
    terminal_type_for(terminal, "d", "DASHES take/deal");
    ASSERT_CONTAINS(terminal_row(terminal, top + 3), "0/0     0/0     0/0");
    const VTermPos player = terminal_cursor(terminal);
    ck_assert_int_eq(terminal_cell(terminal, beside(player, 0, 3)).chars[0], 'X');
    ck_assert_int_eq(terminal_cell(terminal, beside(player, 0, -1)).chars[0], 'x');
}

#define LONG_BLURB                                                                                 \
    "It is brewed from nettles, and keeps through the winter in any cellar that is dry."

TEST_TIMES(long_news_spreads_over_the_board_unless_that_would_hide_an_enemy, 2) {
    lab_write("{}");
    lab_row("drops.json", "ale", "'name': 'ale', 'glyph': '!', 'text': '" LONG_BLURB "'");
    lab_row("drops.json", "mead", "'name': 'mead', 'glyph': '!', 'text': '" LONG_BLURB " Truly.'");
    lab_row("enemies.json", "post", "'name': 'post', 'glyph': 'P', 'hp': 100, 'gait': 'rooted'");
    Terminal *terminal = small_lab(test_format(
        "cheat spawn ale 21 10; cheat spawn mead 21 10; cheat spawn post 15 %d", row ? 19 : 12));
    terminal_type_for(terminal, RIGHT, "Turn 1");
    terminal_wait(terminal, ". P .");
    ck_assert_int_eq(strstr(terminal_text(terminal), "Truly.") &&
                         strstr(terminal_text(terminal), "find the ale"),
                     !row);
    ck_assert_int_eq(strstr(terminal_text(terminal), "] more") != NULL, row);
}

static const struct {
    int columns, rows;
    VTermPos cell;
} clickable[] = {{80, 24, {1, 2}}, {200, 50, {2, 4}}};

TEST_EACH(a_click_steps_waits_dashes_or_examines, clickable) {
    const VTermPos cell = clickable[row].cell;
    lab_write("{}");
    Terminal *terminal = (row ? large_lab : small_lab)("cheat spawn dummy 25 13");
    const VTermPos start = terminal_cursor(terminal);
    const VTermPos next = beside(start, cell.col, cell.row);
    terminal_click(terminal, next);
    terminal_wait(terminal, "Turn 1");
    ck_assert_int_eq(terminal_cell(terminal, next).chars[0], '@');
    terminal_click(terminal, next);
    terminal_wait(terminal, "Turn 2");
    terminal_click(terminal, beside(start, 5 * cell.col, 3 * cell.row));
    terminal_wait(terminal, "1000000/1000000 health");
    terminal_click(terminal, start);
    terminal_wait(terminal, "Open floor.");
    terminal_click(terminal, start);
    terminal_wait(terminal, "Esc menu");
    terminal_type_for(terminal, "d", "Dash which way?");
    terminal_click(terminal, beside(next, 0, 3 * cell.row));
    terminal_wait(terminal, "You dash.");
    terminal_wait(terminal, "Turn 3");
}

TEST(a_fatal_click_is_held_back_and_a_double_click_does_not_insist) {
    Terminal *terminal =
        lab_play("{}", "cheat calm; cheat hp 5; cheat spawn biter 21 10", "Esc menu");
    const VTermPos player = terminal_cursor(terminal);
    const char *click = test_format(CSI "<0;%d;%dM", player.col + 1, player.row + 1);
    terminal_type(terminal, test_format("%s%s" LET_GO "v", click, click));
    terminal_wait_gone(terminal, "MOVES take"); /* so both clicks have been dealt with */
    ASSERT_CONTAINS(terminal_text(terminal), "Turn 0");
    terminal_type_for(terminal, click, "That would be the death of you");
    terminal_type_for(terminal, test_format(LET_GO "%s", click), "YOU DIED");
}
