/* A run on the real screen: the HUD, the keys, pausing, dying, winning and coming back. */
#include "core/base/numbers.h"
#include "support/lab.h"

#include <signal.h>

static Terminal *in_calm(const char *exec) {
    return lab_play("{}", test_format("cheat calm; cheat gold 500; %s", exec), "Turn 0");
}

/* The game leaves the cursor on the player, for screen readers. */
static VTermPos player(Terminal *terminal) {
    const VTermPos place = terminal_cursor(terminal);
    ck_assert_msg(terminal_cell(terminal, place).chars[0] == '@', "%s", terminal_text(terminal));
    return place;
}

static const char *row_with(Terminal *terminal, const char *text) {
    return terminal_row(terminal, terminal_wait(terminal, "%s", text).row);
}

static const char *const terminals[] = {"", "TERM=vt100", "TERM=linux", "TERM=screen",
                                        "NO_COLOR=1"};

TEST_EACH(the_arena_fits_80x24_in_plain_ascii, terminals) {
    Terminal *terminal = terminal_start_with(80, 24, terminals[row], "play --seed 1");
    terminal_wait(terminal, "Esc menu");
    ASSERT_CONTAINS(terminal_row(terminal, 0), "WAVE 1/24");
    ASSERT_CONTAINS(terminal_row(terminal, 0), "30s");
    ASSERT_CONTAINS(row_with(terminal, "HP "), "100/100");
    ASSERT_CONTAINS(row_with(terminal, "Sword"), "ready");
    ASSERT_CONTAINS(terminal_text(terminal), "Knight");
    ck_assert_int_eq(strspn(terminal_row(terminal, 19), "#"), 56);
    const VTermScreenCell hero = terminal_cell(terminal, player(terminal));
    const bool coloured = row != 1 && row != 4;
    ck_assert_int_eq(!VTERM_COLOR_IS_DEFAULT_FG(&hero.fg), coloured);
}

static const struct {
    const char *keys;
    int east, south;
} moves[] = {{UP, 0, -1},   {LEFT, -1, 0}, {"n", 1, 1},  {"j", 0, 1},
             {"7", -1, -1}, {".", 0, 0},   {"dl", 3, 0}, {"\033[200;7z.", 0, 0}};

TEST_EACH(a_key_moves_the_player_and_takes_a_turn, moves) {
    Terminal *terminal = in_calm("cheat god");
    const VTermPos from = player(terminal);
    terminal_type_for(terminal, moves[row].keys, "Turn 1");
    const VTermPos to = player(terminal);
    ck_assert_int_eq(to.col - from.col, 2 * moves[row].east);
    ck_assert_int_eq(to.row - from.row, moves[row].south);
}

TEST(the_sidebar_counts_upgrades_down) {
    Terminal *terminal = in_calm("buy sword_damage; buy sword_damage; buy endurance; "
                                 "cheat spawn mite 21 10");
    ASSERT_CONTAINS(row_with(terminal, "5 kills"), "Sword Damage II");
    ASSERT_CONTAINS(row_with(terminal, "10s"), "Endurance I");
    terminal_type_for(terminal, "......", "Turn 6");
    ASSERT_CONTAINS(row_with(terminal, "4 kills"), "Sword Damage II");
    ASSERT_CONTAINS(row_with(terminal, " 7s"), "Endurance I");
    terminal_type_for(terminal, "................", "Turn 22");
    terminal_wait_gone(terminal, "Endurance I ");
}

TEST(a_warning_is_drawn_beside_the_player_and_the_enemy_is_listed) {
    Terminal *terminal = in_calm("cheat spawn marksman 25 10");
    terminal_wait(terminal, "x marksman");
    terminal_type_for(terminal, ".", "@!");
    terminal_type_for(terminal, ".", "99/100");
}

static const struct {
    const char *key, *title;
} pages[] = {{"?", "HELP"},   {"p", "PERKS"},  {"s", "SHOP"},
             {ESC, "PAUSED"}, {F1, "Console"}, {"x", "look around"}};

TEST_EACH(a_page_opens_and_closes_without_taking_time, pages) {
    Terminal *terminal = in_calm("cheat god");
    terminal_type_for(terminal, pages[row].key, pages[row].title);
    terminal_type(terminal, ESC);
    terminal_wait_gone(terminal, pages[row].title);
    terminal_type_for(terminal, ".", "Turn 1 ");
}

TEST(save_and_quit_then_continue_on_the_same_turn) {
    Terminal *terminal = lab_play("{}", "buy endurance", "Turn 0");
    terminal_type_for(terminal, "lll.", "Turn 4");
    terminal_type_for(terminal, ESC, "PAUSED");
    terminal_click_on(terminal, "Save and quit");
    ck_assert_int_eq(terminal_end(terminal).status, 0);
    terminal = terminal_start("--data data");
    terminal_wait(terminal, "> Continue");
    terminal_type_for(terminal, "\r", "Turn 4");
    ASSERT_CONTAINS(row_with(terminal, "Endurance I"), " 8s");
}

static const int endings[] = {SIGINT, SIGTERM, SIGHUP};

TEST_EACH(a_signal_suspends_the_run_and_gives_the_terminal_back, endings) {
    Terminal *terminal = lab_play("{}", "wait", "Turn 1");
    terminal_type_for(terminal, "..", "Turn 3");
    terminal_signal(terminal, endings[row]);
    const Finished end = terminal_end(terminal);
    ck_assert_int_eq(end.status, SIGNAL_STATUS + endings[row]);
    ASSERT_LACKS(end.out, "WAVE");
    ASSERT_STATE(talk_start("script --data data --profile default"), "turn", "3");
}

TEST(run_options_ask_before_replacing_a_suspended_run) {
    program_run("wait 2\n", "script --profile default");
    Terminal *terminal = terminal_start("play --seed 9");
    terminal_wait(terminal, "suspended run");
    terminal_type_for(terminal, "\r", "Turn 2");
}

TEST(abandoning_asks_and_then_enters_the_history) {
    Terminal *terminal = lab_play("{}", "wait", "Turn 1");
    terminal_type_for(terminal, ESC, "PAUSED");
    terminal_click_for(terminal, "Abandon", "Keep playing");
    terminal_click_for(terminal, "Abandon the run", "> New run");
    terminal_click_for(terminal, "History", "HISTORY");
    terminal_wait(terminal, "Tester");
    terminal_wait(terminal, "Yard");
}

TEST(death_names_the_killer_and_fight_keys_do_not_dismiss_it) {
    Terminal *terminal = in_calm("cheat hp 5; cheat spawn biter 21 10");
    terminal_type_for(terminal, "." LET_GO ".", "YOU DIED");
    ASSERT_CONTAINS(row_with(terminal, "Killed"), "biter");
    terminal_type_for(terminal, ". lh" UP, "> Quit");
    terminal_type(terminal, "\r");
    ck_assert_int_eq(terminal_end(terminal).status, 0);
}

TEST_TIMES(victory_leads_to_endless_mode_or_to_retirement, 2) {
    lab_write(LAB_SHORT_GAME);
    program_run("wait 100\n", "script --data data --profile default --character champion");
    Terminal *terminal = terminal_start("play --data data");
    terminal_wait(terminal, "VICTORY");
    terminal_click_for(terminal, row ? "Retire" : "Continue", row ? "gold banked" : "SHOP");
}

static const char won_and_going_on[] = "wait 100\ncontinue\ntimeout\ntimeout\n";
static const char champion[] = "script --data data --profile default --character champion --strict";

TEST(the_pause_menu_of_endless_mode_offers_to_retire) {
    lab_write(LAB_SHORT_GAME);
    program_run(won_and_going_on, "%s", champion);
    Terminal *terminal = terminal_start("play --data data");
    terminal_wait(terminal, "WAVE 2");
    terminal_type_for(terminal, ESC, "PAUSED");
    ASSERT_LACKS(terminal_text(terminal), "Abandon");
    terminal_click_for(terminal, "Retire", "as a victory");
    terminal_type_for(terminal, DOWN "\r", "Retired victorious.");
}

static const char *const partings[] = {"retire", "abandon"};

TEST_EACH(a_won_run_is_retired_however_it_is_left, partings) {
    lab_write(LAB_SHORT_GAME);
    const Finished end =
        program_run(test_format("%s%s\n", won_and_going_on, partings[row]), "%s", champion);
    ck_assert_int_eq(end.status, 0);
    ASSERT_CONTAINS(end.out, "retired victorious on wave 2");
    json_t *profile = talk_profile(talk_start("script --data data --profile default"));
    ck_assert_str_eq(path_text(profile, "history.0.ending"), "retired victorious");
}

TEST(a_won_run_that_an_old_history_calls_abandoned_reads_as_retired) {
    test_write(".local/share/wavekeep/default/history.jsonl",
               "{\"format\":\"wavekeep-history\",\"version\":1,\"mode\":\"arena\","
               "\"character\":\"knight\",\"ending\":\"abandoned\",\"won\":true}\n");
    json_t *profile = talk_profile(talk_start("script --profile default"));
    ck_assert_str_eq(path_text(profile, "history.0.ending"), "retired victorious");
}

TEST(the_console_unlocks_time_lord_for_the_next_try) {
    Terminal *terminal = terminal_start("play --seed 1");
    terminal_wait(terminal, "Turn 0");
    terminal_type_for(terminal, F1, "Console");
    terminal_type_for(terminal, "perk timeLord\r", "Time Lord");
    terminal_type_for(terminal, "cheat hp 0\r" DOWN "\r", "YOU DIED");
    terminal_click_for(terminal, "Try again", "[ ] Time Lord");
    terminal_type_for(terminal, DOWN "\r", "[x] Time Lord");
    terminal_type_for(terminal, UP "\r", "Turn 0");
    terminal_wait(terminal, "[f]");
    terminal_type_for(terminal, "f.....", "Turn 6");
    ASSERT_CONTAINS(terminal_row(terminal, 0), "30s");
}

TEST_TIMES(the_first_cheat_of_a_real_run_asks_and_the_default_is_no, 2) {
    Terminal *terminal = lab_play("{}", "wait", "Turn 1");
    terminal_type_for(terminal, ":cheat gold\r", "Usage: cheat gold N");
    terminal_type_for(terminal, "CHEAT  gold 77\r", "> Keep it a real run");
    terminal_wait(terminal, "count for nothing");
    terminal_type(terminal, row ? DOWN "\rcheat xp 88\r" : "\r");
    terminal_type_for(terminal, "wait\r", "Turn 2");
    const char *screen = terminal_text(terminal);
    ck_assert_int_eq(strstr(screen, "Practice") != NULL, row);
    ck_assert_int_eq(strstr(screen, "Gold 77") != NULL, row);
    ck_assert_int_eq(strstr(screen, "XP 88") != NULL, row);
}

TEST(the_console_names_mistakes_and_recalls_commands) {
    Terminal *terminal = in_calm("cheat god");
    terminal_type_for(terminal, ":dance\r", "no command 'dance'");
    terminal_type_for(terminal, "wait 7\r", "Turn 7");
    terminal_type_for(terminal, UP "\r", "Turn 14");
}

TEST(the_labyrinth_shows_a_compass_and_ends_with_its_clock) {
    test_data("rules.json", "{'maze': {'seconds': 2}}");
    Terminal *terminal = terminal_start("play --data data --mode labyrinth --seed 1");
    terminal_wait(terminal, "LEVEL 1");
    terminal_wait(terminal, "COMPASS");
    ASSERT_LACKS(terminal_text(terminal), "WEAPONS");
    terminal_type_for(terminal, "....", "YOU DIED");
}

TEST(a_maze_exit_leads_to_the_next_level) {
    Terminal *terminal = terminal_start("play --mode labyrinth --seed 1 --exec 'cheat calm'");
    Talk *twin = talk_start("script --mode labyrinth --seed 1 --exec 'cheat calm'");
    int commands = 1;
    while (!talk_event(talk_do(twin, "auto"), "exit"))
        commands++;
    terminal_wait(terminal, "LEVEL 1");
    terminal_type(terminal, test_format(":auto %d\r", commands));
    terminal_wait(terminal, "LEVEL 2");
}

TEST(a_window_too_small_holds_the_game_until_it_grows) {
    Terminal *terminal = in_calm("cheat god");
    terminal_resize(terminal, 60, 20);
    terminal_wait(terminal, "too small");
    terminal_resize(terminal, 140, 40);
    terminal_wait(terminal, "Turn 0");
    terminal_wait(terminal, "%.*s", 2 * LAB_WIDTH, (char *)memset(test_allocate(100), '#', 99));
}

TEST(a_row_of_the_nearby_list_stays_put_as_others_come_and_go) {
    Terminal *terminal = in_calm("cheat god; cheat spawn marksman 3 3");
    const int first_row = terminal_wait(terminal, "x marksman").row;
    terminal_type_for(terminal, ":cheat spawn rat 3 15\r", "r rat");
    ck_assert_int_eq(terminal_wait(terminal, "x marksman").row, first_row);
    ck_assert_int_eq(terminal_wait(terminal, "r rat").row, first_row + 1);
}

TEST(fodder_is_listed_before_a_fixture) {
    lab_write("{}");
    lab_row("drops.json", "keg", "'name': 'keg', 'glyph': 'B', 'fixture': true");
    lab_row("enemies.json", "mote", "'name': 'mote', 'glyph': 'o', 'hp': 1, 'fodder': true");
    Terminal *terminal = terminal_start("play --data data --seed 1 --exec '%s'",
                                        "cheat calm; cheat spawn keg 18 10; cheat spawn mote 3 3");
    ck_assert_int_lt(terminal_wait(terminal, "o mote").row, terminal_wait(terminal, "B_ keg").row);
}

TEST(the_log_opens_with_the_last_of_the_exec_commands) {
    Terminal *terminal = lab_play("{}", "cheat wave 2; cheat wave 3", "Wave 3 begins.");
    ASSERT_LACKS(terminal_text(terminal), "Wave 1 begins.");
    ASSERT_LACKS(terminal_text(terminal), "Wave 2 begins.");
}

TEST(blocked_hits_are_told_in_one_sentence) {
    Terminal *terminal = in_calm("cheat god; cheat spawn biter 21 10; cheat spawn biter 19 10");
    terminal_type_for(terminal, ".", "You block 2 hits.");
}

/* Six kinds of enemy have just marked the player's cell, and each has a sentence of its own. */
static Terminal *under_fire(void) {
    static const char *const ids[] = {"rat", "bat", "goblin", "skeleton", "jackal", "boar"};
    const char *rows = "";
    const char *spawns = "";
    for (int i = 0; i < COUNT_OF(ids); i++) {
        rows = test_format("%s%s{'id': '%s', 'speed': 0, 'tricks': [{'do': 'lob', 'range': 20, "
                           "'radius': 1, 'warn': 5, 'rest': 60}]}",
                           rows, i ? ", " : "", ids[i]);
        spawns = test_format("%s; cheat spawn %s %d 7", spawns, ids[i], 11 + i);
    }
    test_data("enemies.json", test_format("[%s]", rows));
    Terminal *terminal = terminal_start("play --data data --exec 'cheat calm%s'", spawns);
    terminal_wait(terminal, "Turn 0");
    terminal_type_for(terminal, ".", "Turn 1");
    return terminal;
}

TEST(a_turn_with_more_to_tell_than_fits_still_fills_the_log) {
    Terminal *terminal = under_fire();
    ASSERT_CONTAINS(terminal_row(terminal, 20), "marks the ground.");
    ASSERT_CONTAINS(terminal_row(terminal, 21), "marks the ground.");
}

TEST(a_long_account_of_a_cell_is_shown_to_its_end) {
    Terminal *terminal = under_fire();
    terminal_type_for(terminal, "x", "You. In ");
    ASSERT_CONTAINS(terminal_row(terminal, 22), "boar.");
}
