/* A tour of every screen at three sizes, on the live content and with the longest names, lists and
 * builds that it has. Nothing may be cut off, a large screen must be used, and the tour must come
 * to every Screen that the source defines. */
#include "support/saves.h"
#include "support/watch.h"

#include <stdlib.h>

#define ANN "--profile annabella-of-the-marsh"
#define LARGEST_SEED "18446744073709551615"

enum { LEAST_SHARE = 85, BOONS_HELD = 40, WEAPONS_HELD = 4, PAST_RUNS = 60, CHAPTERS = 23 };
enum { ENDING_PAGES = 6 /* at least */ };

static WindowSize size;
static const char *bare_screens = "";

static int count_of(const char *kind) { return (int)json_array_size(talk_rows(kind)); }

/* Takes the row with the longest name out of a list, and returns its id. */
static const char *take_longest(json_t *rows) {
    size_t best = 0;
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (strlen(path_text(rows, "%zu.name", i)) > strlen(path_text(rows, "%zu.name", best)))
            best = i;
    const char *id = test_format("%s", path_text(rows, "%zu.id", best));
    json_array_remove(rows, best);
    return id;
}

static const char *longest(const char *kind) { return take_longest(talk_rows(kind)); }

static void measure(Terminal *terminal, const char *name) {
    const int share = terminal_percent_used(terminal);
    if (size.columns > watched_sizes[0].columns && share < LEAST_SHARE)
        bare_screens = test_format("%sat %dx%d %s uses %d%%\n", bare_screens, size.columns,
                                   size.rows, name, share);
}

static void press(Terminal *terminal, const char *key) { watch_press(terminal, key, 1); }

static void open_page(Terminal *terminal, const char *item, const char *title) {
    terminal_click_for(terminal, item, title);
    measure(terminal, item);
}

static void go_home(Terminal *terminal) {
    press(terminal, ESC);
    terminal_wait(terminal, "q quit");
}

static void browse(Terminal *terminal, const char *item, const char *title, int rows) {
    open_page(terminal, item, title);
    watch_press(terminal, DOWN, rows);
    go_home(terminal);
}

static void turn_pages(Terminal *terminal) {
    watch_press(terminal, "\t", ENDING_PAGES);
    watch_press(terminal, CSI "Z", ENDING_PAGES);
}

static void tour_as_newcomer(void) {
    Terminal *terminal = watch_start(size, "--profile newcomer");
    measure(terminal, "a newcomer's home");
    browse(terminal, "Wins and feats", "WINS", 0);
    browse(terminal, "History", "HISTORY", 0);
    browse(terminal, "Statistics", "STATISTICS", 0);
    open_page(terminal, "New run", "NEW RUN");
    terminal_type_for(terminal, "\r", "FIRST BOON");
    measure(terminal, "the first boon");
    terminal_type_for(terminal, "i", "BUILD");
    measure(terminal, "the first build");
    terminal_hang_up(terminal);
}

static void make_veteran(void) {
    program_run("auto 200\nabandon\n", "script --seed 3 " ANN);
    const char *folder = PROFILES "annabella-of-the-marsh";
    json_t *profile = path_parse(test_read(test_format("%s/profile.json", folder)));
    json_t *characters = talk_rows("characters");
    json_t *maps = talk_rows("maps");
    json_t *wins = json_array();
    const int trials = count_of("trials");
    for (size_t i = 0; i < json_array_size(characters); i++)
        for (size_t map = 0; map < json_array_size(maps); map++)
            json_array_append_new(wins, json_pack("{ss,ss,ss,si}", "character",
                                                  path_text(characters, "%zu.id", i), "map",
                                                  path_text(maps, "%zu.id", map), "difficulty",
                                                  "hard", "trial", trials));
    json_object_set_new(profile, "wins", wins);
    json_object_set_new(profile, "gold", json_integer(999999));
    test_write(test_format("%s/profile.json", folder), path_dump(profile));
    for (size_t i = 0; i < json_array_size(characters); i++)
        program_run(test_format("abandon\nunlock %s\n", path_text(characters, "%zu.id", i)),
                    "script " ANN);
    json_t *perks = talk_rows("perks");
    for (int i = 0; i < 2; i++) {
        const char *id = take_longest(perks);
        program_run(test_format("abandon\nperk %s\nequip %s\n", id, id), "script " ANN);
    }
    saves_shell("cd %s && line=$(grep -m1 '\"auto\"' history.jsonl) && "
                "for i in $(seq %d); do echo \"$line\"; done >>history.jsonl",
                folder, PAST_RUNS);
    saves_shell("mkdir -m 1777 board");
    program_run("wait 900\n", "script --daily --board board " ANN);
}

static void tour_new_run(Terminal *terminal) {
    const int turns[] = {0,
                         2,
                         count_of("characters"),
                         count_of("maps"),
                         count_of("difficulties") + count_of("trials"),
                         0,
                         0,
                         0,
                         0};
    open_page(terminal, "New run", "NEW RUN");
    for (size_t i = 0; i < sizeof turns / sizeof *turns; i++) {
        for (int turn = 0; turn < turns[i]; turn++) {
            press(terminal, RIGHT);
            measure(terminal, test_format("choice %d on row %zu of a new run", turn, i));
        }
        press(terminal, DOWN);
    }
    watch_press(terminal, UP, 3);
    terminal_type_for(terminal, "\r", "Type a seed");
    terminal_type_for(terminal, PASTED(LARGEST_SEED "0") "\r", "whole number");
    terminal_type(terminal, "\177\r");
    terminal_wait_gone(terminal, "Type a seed");
    terminal_wait(terminal, LARGEST_SEED);
    go_home(terminal);
}

static void tour_codex(Terminal *terminal) {
    open_page(terminal, "Codex", "CODEX");
    for (int chapter = 0; chapter < CHAPTERS; chapter++) {
        const char *heading = strstr(terminal_text(terminal), "CODEX  < ") + strlen("CODEX  < ");
        const char *name = test_format("%.*s", (int)strcspn(heading, " "), heading);
        measure(terminal, test_format("the codex's %s", name));
        watch_press(terminal, DOWN, count_of(name));
        press(terminal, RIGHT);
    }
    terminal_wait(terminal, "< weapons >");
    go_home(terminal);
}

static void tour_progress(Terminal *terminal) {
    open_page(terminal, "Characters", "CHARACTERS");
    watch_press(terminal, DOWN, count_of("characters"));
    terminal_type_for(terminal, RIGHT, "RANKS");
    measure(terminal, "Ranks");
    watch_press(terminal, DOWN, count_of("ranks"));
    press(terminal, ESC);
    go_home(terminal);
    browse(terminal, "Perks", "PERKS", count_of("perks"));
    open_page(terminal, "Wins and feats", "WINS");
    terminal_type_for(terminal, "\r", " done");
    measure(terminal, "Feats");
    watch_press(terminal, DOWN, count_of("feats"));
    press(terminal, ESC);
    go_home(terminal);
    browse(terminal, "Statistics", "STATISTICS", 0);
}

static void tour_menus(void) {
    Terminal *terminal = watch_start(size, ANN " --board board");
    measure(terminal, "home");
    watch_press(terminal, DOWN, 14);
    tour_new_run(terminal);
    tour_progress(terminal);
    tour_codex(terminal);
    browse(terminal, "Help", "HELP", 30);
    open_page(terminal, "Scores", "1. anna");
    watch_press(terminal, RIGHT, 3);
    go_home(terminal);
    open_page(terminal, "History", "HISTORY");
    watch_press(terminal, DOWN, 2);
    watch_press(terminal, UP, 2);
    terminal_type_for(terminal, "\r", "REPLAY");
    press(terminal, SS3 "F");
    terminal_type_for(terminal, "q", "HISTORY");
    go_home(terminal);
    open_page(terminal, "Settings", "SETTINGS");
    watch_press(terminal, DOWN, 40);
    terminal_click_on(terminal, "Move north-east");
    terminal_type_for(terminal, "\r", "Press the new key");
    terminal_type(terminal, "\r");
    terminal_wait_gone(terminal, "Press the new key");
    go_home(terminal);
    terminal_click_for(terminal, "Co-op", "Host a game");
    terminal_click_for(terminal, "Join a game", "Join code");
    terminal_hang_up(terminal);
}

/* Commands that give the longest-named weapons and boons. */
static const char *largest_build(void) {
    json_t *weapons = talk_rows("weapons");
    json_t *boons = talk_rows("boons");
    const char *commands = "cheat god\ncheat gold 99999\ncheat xp 99999\n";
    for (int i = 0; i < WEAPONS_HELD + BOONS_HELD; i++)
        commands = test_format("%scheat give %s\n", commands,
                               take_longest(i < WEAPONS_HELD ? weapons : boons));
    return commands;
}

/* Plays commands with that build, in the longest-named run, and shows where they lead. */
static Terminal *show_after(const char *commands) {
    program_run(test_format("%s%s\nsave run.json\n", largest_build(), commands),
                "script --seed " LARGEST_SEED " --character %s --map %s --twist %s --trial %d",
                longest("characters"), longest("maps"), longest("twists"), count_of("trials"));
    return watch_start(size, "play " ANN " --abandon --exec 'load run.json'");
}

static void visit(Terminal *terminal, const char *key, const char *title) {
    terminal_type_for(terminal, key, title);
    measure(terminal, title);
    press(terminal, ESC);
}

static void tour_fight(void) {
    Terminal *terminal = show_after("cheat wave 21\nauto 30\nbuy endurance\nbuy shield_durability");
    for (const char *key = "v.w.v.x"; *key; key++)
        press(terminal, test_format(LET_GO "%c", *key));
    watch_press(terminal, RIGHT, 6);
    press(terminal, ESC);
    visit(terminal, "i", "BUILD");
    visit(terminal, "m", "WHAT LIES AHEAD");
    visit(terminal, "s", "Upgrades");
    press(terminal, "M");
    watch_press(terminal, UP, 3);
    press(terminal, ESC);
    terminal_type_for(terminal, ESC, "PAUSED");
    terminal_click_for(terminal, "Abandon", "Keep playing");
    watch_press(terminal, ESC, 2);
    press(terminal, F1);
    press(terminal, PASTED("help") "\r");
    terminal_hang_up(terminal);
}

/* Each boss, with its banner, its name in the sidebar, and the ending that it deals. */
static void tour_bosses(void) {
    json_t *bosses = talk_rows("bosses");
    for (size_t i = 0; i < json_array_size(bosses); i++) {
        Terminal *terminal = watch_start(size,
                                         "play --profile bosses --abandon --seed 1 --exec 'cheat "
                                         "wave 2; cheat spawn %s 9 9; wait 3'",
                                         path_text(bosses, "%zu.id", i));
        watch_press(terminal, LET_GO ".", 6);
        terminal_hang_up(terminal);
    }
}

static void tour_shop(void) {
    Terminal *terminal = show_after("cheat wave 6\ncheat shop");
    for (int tab = 0; tab < 4; tab++) {
        watch_press(terminal, RIGHT, 3);
        measure(terminal, test_format("tab %d of the shop", tab + 1));
        watch_press(terminal, DOWN, 2);
        press(terminal, "\t");
    }
    press(terminal, RIGHT);
    press(terminal, "\r");
    terminal_hang_up(terminal);
}

static void tour_breaks(void) {
    for (int wave = 1; wave < 24; wave += 3) {
        Terminal *terminal = show_after(test_format("cheat wave %d\nwait 60", wave));
        terminal_wait(terminal, "Esc back");
        watch_press(terminal, RIGHT, 3);
        measure(terminal, "the market");
        terminal_type_for(terminal, ESC, "CHOOSE WAVE");
        press(terminal, RIGHT);
        measure(terminal, "the choice of wave");
        terminal_hang_up(terminal);
    }
}

static void tour_endings(void) {
    Terminal *terminal = show_after("cheat wave 24\nauto 3000");
    press(terminal, LET_GO);
    terminal_wait(terminal, "VICTORY");
    turn_pages(terminal);
    terminal_click_for(terminal, "Retire", "Try again");
    terminal_click_for(terminal, "Try again", "PERKS");
    terminal_hang_up(terminal);
    terminal = watch_start(size, "play " ANN " --abandon --difficulty hard --exec 'wait 900'");
    terminal_wait(terminal, "Try again");
    turn_pages(terminal);
    terminal_hang_up(terminal);
    terminal = watch_start(size, "play " ANN " --abandon --mode labyrinth");
    watch_press(terminal, RIGHT, 3);
    terminal_hang_up(terminal);
}

/* What is asked before a game starts. */
static void tour_questions(void) {
    program_run("wait 2\n", "script --abandon " ANN);
    Terminal *first = watch_start(size, "play --seed 1 " ANN);
    terminal_wait(first, "suspended run");
    Terminal *second = watch_start(size, ANN);
    terminal_wait(second, "Take it over");
    terminal_hang_up(second);
    terminal_hang_up(first);
}

static void tour_coop(void) {
    Terminal *host =
        watch_start(size, "host --port 0 --deadline 0 " ANN " --trial %d --map %s --character %s",
                    count_of("trials"), longest("maps"), longest("characters"));
    const char *invitation = terminal_invitation(host);
    Terminal *guests[3];
    measure(host, "an empty lobby");
    for (int i = 0; i < 3; i++) {
        guests[i] = watch_start(size, "%s --profile %d-bartholomew-the-bold", invitation, i);
        terminal_wait(guests[i], "I am ready");
        terminal_type_for(guests[i], "\r", "Not ready after all");
    }
    terminal_wait(host, "Everyone is ready");
    measure(host, "a full lobby");
    press(host, "t");
    press(host, PASTED("Meet me by the east gate, and keep well away from the embers") "\r");
    watch_press(host, DOWN, 9);
    terminal_type_for(host, "\r", "Turn 0");
    for (int i = 0; i < 3; i++)
        terminal_wait(guests[i], "Turn 0");
    press(host, ESC);
    press(host, "t");
    terminal_hang_up(host);
    for (int i = 0; i < 3; i++) {
        terminal_wait(guests[i], "NOT CONNECTED");
        terminal_hang_up(guests[i]);
    }
}

static const char *screens_defined(void) {
    return program_shell("", "cd '%s' && grep -rnoE 'const Screen [a-z_]+ =' --include='*.c' .",
                         test_source("src"))
        .out;
}

TEST_EACH(every_screen_is_whole_and_uses_the_window, watched_sizes) {
    size = watched_sizes[row];
    tour_as_newcomer();
    make_veteran();
    tour_menus();
    tour_fight();
    tour_bosses();
    tour_shop();
    tour_breaks();
    tour_endings();
    tour_questions();
    tour_coop();
    const int defined = (int)strtol(program_shell(screens_defined(), "wc -l").out, NULL, 10);
    REQUIRE(!watch_cuts()[0] && !bare_screens[0], "\n%.3000s%s", watch_cuts(), bare_screens);
    REQUIRE(watch_screens_shown() == defined, "the tour came to %d of these %d screens:\n%s",
            watch_screens_shown(), defined, screens_defined());
}

/* The best bot's run in a new profile unlocks more at once than any other. It takes long to play,
 * so one window is given each size. */
TEST(a_first_win_is_told_whole) {
    Terminal *terminal =
        watch_start(watched_sizes[0], "play " ANN " --seed 3 --difficulty easy --exec 'auto 9000'");
    terminal_wait(terminal, "VICTORY");
    for (int retired = 0; retired < 2; retired++) {
        if (retired)
            terminal_click_for(terminal, "Retire", "Try again");
        for (int i = 0; i < WATCHED_SIZE_COUNT; i++) {
            watch_resize(terminal, watched_sizes[i]);
            turn_pages(terminal);
        }
    }
    ck_assert_str_eq(watch_cuts(), "");
}

/* The grid of wins has no room for a name of the greatest length that a mod may give. */
TEST(the_watcher_reports_words_that_are_cut_off) {
    test_data("characters.json", "[{'id': 'knight', 'name': 'Knight of the Marsh'}]");
    terminal_click_for(watch_start(watched_sizes[0], "--data data"), "Wins and feats", "WINS");
    ASSERT_CONTAINS(watch_cuts(), "cut at 80x24 to fit a row: Knight of the Marsh");
}

TEST(a_question_on_an_empty_screen_uses_little_of_it) {
    watch_start(watched_sizes[2], ANN);
    Terminal *question = watch_start(watched_sizes[2], ANN);
    terminal_wait(question, "Take it over");
    ck_assert_int_le(terminal_percent_used(question), 20);
}
