/* The home screen and the menus that it leads to, on the real screen. */
#include "support/lab.h"

#include <unistd.h>

static Terminal *at_home(const char *options) {
    Terminal *terminal = terminal_start("%s", options);
    terminal_wait(terminal, "gold banked");
    return terminal;
}

/* A won run that went on into endless mode, which banks gold and opens ranks. */
static Terminal *at_home_as_a_victor(void) {
    lab_write(LAB_SHORT_GAME);
    const Finished end = program_run("wait 100\ncontinue\ntimeout\ntimeout\nabandon\n",
                                     "--data data --profile default --character champion --strict");
    ck_assert_int_eq(end.status, 0);
    return at_home("--data data");
}

static void quit_from_a_menu(Terminal *terminal) {
    terminal_type_for(terminal, ESC, "Statistics");
    terminal_type(terminal, "q");
    ck_assert_int_eq(terminal_end(terminal).status, 0);
}

static void choose_row(Terminal *terminal, const char *label) {
    terminal_click_on(terminal, label);
    terminal_type(terminal, "\r");
}

TEST(enter_twice_takes_a_newcomer_into_a_run) {
    Terminal *terminal = at_home("");
    ASSERT_LACKS(terminal_text(terminal), "Continue");
    terminal_type_for(terminal, "\r", "NEW RUN");
    terminal_type_for(terminal, "\r", "WAVE 1/24");
}

static const struct {
    const char *item, *title, *shows;
} menus[] = {{"Characters", "CHARACTERS", "Archer"},
             {"Perks", "PERKS", "0/10"},
             {"History", "HISTORY", "0 runs"},
             {"Statistics", "STATISTICS", "Runs"},
             {"Codex", "CODEX", "Esc"},
             {"Settings", "SETTINGS", "Shop clocks"},
             {"Help", "HELP", "You are @"}};

TEST_EACH(each_menu_opens_and_leads_back, menus) {
    Terminal *terminal = at_home("");
    terminal_click_for(terminal, menus[row].item, menus[row].title);
    terminal_wait(terminal, "%s", menus[row].shows);
    quit_from_a_menu(terminal);
}

TEST(the_new_run_screen_chooses_the_map_and_the_difficulty) {
    json_t *maps = talk_rows("maps");
    Terminal *terminal = at_home("");
    terminal_type_for(terminal, "\r", "NEW RUN");
    terminal_click_on(terminal, "Map");
    terminal_type_for(terminal, RIGHT, path_text(maps, "1.name"));
    terminal_type_for(terminal, DOWN LEFT, "< Hard >");
    choose_row(terminal, "Start");
    terminal_type(terminal, ".:quit\r");
    terminal_end(terminal);
    Talk *talk = talk_start("script --profile default");
    ck_assert_str_eq(talk_text(talk, "map"), path_text(maps, "1.id"));
    ASSERT_STATE(talk, "difficulty", "'hard'");
}

TEST(the_new_run_screen_leads_to_the_labyrinth) {
    Terminal *terminal = at_home("");
    terminal_type_for(terminal, "\r" DOWN RIGHT, "< Labyrinth >");
    terminal_type_for(terminal, UP "\r", "LEVEL 1");
}

TEST(a_third_perk_and_a_locked_one_are_refused) {
    program_run("perk thick_skin\nperk snatcher\nperk time_lord\n", "--profile default");
    Terminal *terminal = at_home("");
    terminal_click_for(terminal, "Perks", "Unlocked");
    terminal_type_for(terminal, "\r" DOWN "\r", "2 of 2");
    terminal_type_for(terminal, DOWN "\r", "At most 2");
    terminal_type_for(terminal, DOWN "\r", "locked:");
    quit_from_a_menu(terminal);
    ASSERT_STATE(talk_start("script --profile default"), "seats.0.perks",
                 "['thick_skin','snatcher']");
}

TEST(banked_gold_buys_a_character_and_a_rank) {
    Terminal *terminal = at_home_as_a_victor();
    ASSERT_CONTAINS(terminal_text(terminal), "Champion");
    terminal_click_for(terminal, "Characters", "CHARACTERS");
    choose_row(terminal, "Archer");
    terminal_wait(terminal, "you have banked");
    choose_row(terminal, "Hireling");
    terminal_type_for(terminal, RIGHT, "RANKS: Hireling");
    terminal_type_for(terminal, "\r", "1/2");
    terminal_type_for(terminal, ESC, "CHARACTERS");
    terminal_type_for(terminal, ESC, "Statistics");
    terminal_click_for(terminal, "New run", "< Hireling >");
    terminal_type_for(terminal, "\r", "105/105");
}

TEST(a_rebound_key_works_shows_in_hints_and_is_remembered) {
    Terminal *terminal = at_home("");
    terminal_click_for(terminal, "Settings", "SETTINGS");
    choose_row(terminal, "Wait");
    terminal_wait(terminal, "new key");
    terminal_type(terminal, "W");
    terminal_wait_gone(terminal, "new key");
    quit_from_a_menu(terminal);
    terminal = terminal_start("play --seed 1");
    terminal_wait(terminal, "W wait");
    terminal_type_for(terminal, ".W?", "HELP");
    terminal_type_for(terminal, ESC, "Turn 1 ");
}

TEST(a_key_in_use_is_refused) {
    Terminal *terminal = at_home("");
    terminal_click_for(terminal, "Settings", "SETTINGS");
    choose_row(terminal, "Wait");
    terminal_type_for(terminal, "d", "already");
    quit_from_a_menu(terminal);
    terminal_wait(terminal_start("play"), ". wait  d dash");
}

TEST(the_wasd_preset_moves_with_its_keys) {
    Terminal *terminal = at_home("");
    terminal_click_for(terminal, "Settings", "SETTINGS");
    terminal_click_on(terminal, "Key bindings");
    terminal_type_for(terminal, LEFT, "WASD");
    quit_from_a_menu(terminal);
    terminal = terminal_start("play --seed 1");
    terminal_wait(terminal, "Turn 0");
    const VTermPos from = terminal_cursor(terminal);
    terminal_type_for(terminal, "d", "Turn 1");
    ck_assert_int_eq(terminal_cursor(terminal).col, from.col + 2);
}

/* A file stands where the folder of settings belongs. */
static Terminal *unable_to_save_settings(void) {
    test_write(".config", "");
    Terminal *terminal = lab_play("{}", "cheat calm", "Turn 0");
    terminal_type_for(terminal, "w", "Not saved yet");
    return terminal;
}

TEST_TIMES(settings_that_could_not_be_written_are_tried_again, 2) {
    Terminal *terminal = unable_to_save_settings();
    ck_assert_int_eq(unlink(".config"), 0);
    for (int turn = 1; row && !test_exists(".config/wavekeep/settings.json"); turn++)
        terminal_type_for(terminal, ".", test_format("Turn %d", turn));
    terminal_type(terminal, ":quit\r");
    ck_assert_int_eq(terminal_end(terminal).status, 0);
    terminal_wait(terminal_start("play --data data"), ".,");
}

TEST(settings_that_can_never_be_written_are_a_failure) {
    Terminal *terminal = unable_to_save_settings();
    terminal_type(terminal, ":quit\r");
    const Finished end = terminal_end(terminal);
    ck_assert_int_eq(end.status, 1);
    ASSERT_CONTAINS(end.err, ".config");
}

static Terminal *in_settings(void) {
    Terminal *terminal = terminal_start_with(80, 24, "LC_ALL=C.UTF-8", "");
    terminal_click_for(terminal, "Settings", "SETTINGS");
    return terminal;
}

static void bind(Terminal *terminal, const char *control, const char *key) {
    choose_row(terminal, control);
    terminal_wait(terminal, "new key");
    terminal_type(terminal, key);
    terminal_wait_gone(terminal, "new key");
}

static const struct {
    const char *bytes, *name;
} odd_keys[] = {{"é", "é"},         {"語", "語"},       {CSI "1;2C", "Shift+Right"},
                {"\030", "Ctrl+x"}, {ESC "q", "Alt+q"}, {CSI "25~", "F13"},
                {"|", "Bar"},       {CSI "[B", "F2"},   {CSI "6;8~", "Ctrl+Alt+Shift+PgDn"},
                {"\001", "Ctrl+a"}};

TEST_EACH(any_key_can_be_bound_and_is_remembered, odd_keys) {
    Terminal *terminal = in_settings();
    bind(terminal, "Wait", odd_keys[row].bytes);
    quit_from_a_menu(terminal);
    terminal = terminal_start_with(80, 24, "LC_ALL=C.UTF-8", "play --seed 1");
    terminal_wait(terminal, "  %s wait  d dash", odd_keys[row].name);
    const int column = terminal_cursor(terminal).col;
    terminal_type_for(terminal, odd_keys[row].bytes, "Turn 1");
    ck_assert_int_eq(terminal_cursor(terminal).col, column);
}

TEST(a_key_with_no_name_ends_the_prompt_too) {
    Terminal *terminal = in_settings();
    bind(terminal, "Wait", CSI "99~");
    terminal_wait(terminal, "no name for that key");
}

TEST(mixed_movement_keys_are_told_apart_in_the_footer) {
    Terminal *terminal = in_settings();
    bind(terminal, "Move north ", "e");
    quit_from_a_menu(terminal);
    terminal_wait(terminal_start("play"), " e/Left/Down/Right move");
}

TEST_TIMES(a_preset_asks_before_it_replaces_chosen_keys, 2) {
    Terminal *terminal = in_settings();
    bind(terminal, "Wait", "W");
    terminal_click_on(terminal, "Key bindings");
    terminal_type_for(terminal, RIGHT, "> Keep my keys");
    terminal_type(terminal, row ? DOWN "\r" : "\r");
    terminal_wait_gone(terminal, "Keep my keys");
    terminal_wait(terminal, row ? "< standard >" : "< custom >");
}

TEST(a_setting_frees_the_mouse_at_once_and_for_good) {
    Terminal *terminal = in_settings();
    ck_assert(terminal_has_mode(terminal, MOUSE_MODE));
    choose_row(terminal, "Mouse");
    terminal_wait(terminal, "< off >");
    ck_assert(!terminal_has_mode(terminal, MOUSE_MODE));
    quit_from_a_menu(terminal);
    ck_assert(!terminal_has_mode(at_home(""), MOUSE_MODE));
}

TEST(the_settings_of_the_first_release_open_whole) {
    test_write(".config/wavekeep/settings.json", test_read(test_source("saves/1/settings.json")));
    Terminal *terminal = terminal_start("play --seed 1");
    terminal_wait(terminal, "wasd move  Bar wait");
    terminal_wait(terminal, "MOVES");
    ck_assert(terminal_has_mode(terminal, MOUSE_MODE));
}

static const struct {
    const char *name, *shown;
} written_keys[] = {{"shift+CTRL+up", "Ctrl+Shift+Up wait"},
                    {"Ctrl+X", "Ctrl+x wait"},
                    {"Shift+Tab", "BackTab wait"},
                    {"Alt++", "Alt++ wait"},
                    {"Shift+k", "Shift+k\""},
                    {"e\\u0301", "accent"},
                    {"\\u001b[2J", "control"}};

TEST_EACH(a_key_written_in_the_file_is_understood_or_refused_with_the_cause, written_keys) {
    test_write(".config/wavekeep/settings.json",
               test_format("{\"format\": \"wavekeep-settings\", \"version\": 2, "
                           "\"keys\": {\"wait\": [\"%s\"]}}",
                           written_keys[row].name));
    terminal_wait(terminal_start("play"), "%s", written_keys[row].shown);
}

TEST(a_detail_too_long_for_its_panel_can_be_read_in_full) {
    Terminal *terminal = terminal_start("play --seed 1");
    terminal_wait(terminal, "Turn 0");
    terminal_type_for(terminal, "c", "CODEX");
    terminal_type(terminal, "m");
    terminal_wait_gone(terminal, "CODEX");
    terminal_wait(terminal, "Evolution: Sword at level 3 + Whetstone boon = Sunblade.");
}
