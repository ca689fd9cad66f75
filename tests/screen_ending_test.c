/* The end screen's pages, its replay and its summary; and the history of messages. */
#include "support/lab.h"
#include "support/saves.h"

#define PAGE_UP CSI "5~"
#define HOME SS3 "H"

/* No cheat is used, so the run has a replay. Nothing is killed, and walkers deal 10 a hit. */
static Terminal *at_a_death(int columns, int rows) {
    lab_write("{'waves': {'seconds': 300}}");
    lab_row("enemies.json", "walker", "'weight': 1000, 'from_wave': 1");
    Terminal *terminal = terminal_start_with(columns, rows, "",
                                             "play --data data --seed 1 --exec 'move e; wait 500'");
    terminal_wait(terminal, "Enter confirm");
    return terminal;
}

static json_t *record_of_the_replay(void) {
    return path_get(saves_verify(FOLDER "replays/* --summary"), "summary");
}

TEST(the_pages_tell_the_damage_the_health_and_the_last_turns) {
    Terminal *terminal = at_a_death(80, 24);
    const int dealt = path_int(record_of_the_replay(), "seats.0.dealt.amount");
    ck_assert_int_gt(dealt, 0);
    terminal_type_for(terminal, "\t", "[Damage]");
    const char *stick = terminal_row(terminal, terminal_wait(terminal, "Stick").row);
    ASSERT_CONTAINS(stick, dealt < 1000 ? test_format(" %d ", dealt)
                                        : test_format(" %d,%03d ", dealt / 1000, dealt % 1000));
    terminal_type_for(terminal, "\t", "[Health]");
    terminal_wait(terminal, "Damage taken");
    terminal_wait(terminal, "Closest call");
    terminal_click_for(terminal, "Last turns", "Action");
    terminal_wait(terminal, "-10 a walker");
    terminal_type_for(terminal, "\r", "Try again");
    ASSERT_CONTAINS(terminal_text(terminal), "YOU DIED");
}

TEST(a_long_name_is_shortened_in_the_last_turns_and_not_left_out) {
    lab_write("{}");
    lab_row("enemies.json", "biter", "'name': 'great grey wolf', 'damage': 1000");
    lab_row("characters.json", "tester",
            "'effects': [{'stat': 'max_hp', 'add': 9000}, {'on': 'hurt', 'do': 'heal', 'amount': "
            "100}]");
    Terminal *terminal = terminal_start("play --data data --exec 'cheat calm; cheat spawn biter 21 "
                                        "10; cheat spawn biter 19 10; wait 20'");
    terminal_click_for(terminal, "Last turns", "Action");
    terminal_wait(terminal, "-1000 a great");
    terminal_wait(terminal, "., -1000 more, +200");
}

static const int sizes[][2] = {{120, 36}, {160, 50}};

TEST_EACH(a_large_terminal_has_it_all_on_one_page_from_edge_to_edge, sizes) {
    Terminal *terminal = at_a_death(sizes[row][0], sizes[row][1]);
    ck_assert_int_eq(terminal_wait(terminal, "YOU DIED").row, 0);
    ck_assert_int_eq(terminal_wait(terminal, "Enter confirm").row, sizes[row][1] - 1);
    ck_assert_int_gt(terminal_wait(terminal, "Yard, Plain").col, sizes[row][0] - 20);
    ck_assert_int_ge(terminal_wait(terminal, "Stick").col, 80);
    terminal_wait(terminal, "Closest call");
    terminal_wait(terminal, "-10 a walker");
    terminal_wait(terminal, "Nearest goals");
}

TEST(a_key_plays_the_replay_from_the_start_or_from_the_last_turns) {
    Terminal *terminal = at_a_death(80, 24);
    const int turns = path_int(saves_verify(FOLDER "replays/*"), "turn");
    terminal_type_for(terminal, "v", "Playing at");
    terminal_type_for(terminal, "q", "Try again");
    terminal_click_for(terminal, "Last turns", "Action");
    terminal_type_for(terminal, "v", "Paused");
    terminal_wait(terminal, "Turn %d", turns > 16 ? turns - 16 : 0);
}

TEST(the_victory_has_its_replay_before_the_run_is_over) {
    lab_write(LAB_SHORT_GAME);
    Terminal *terminal = terminal_start("play --data data --character champion --exec 'wait 100'");
    terminal_wait(terminal, "VICTORY");
    terminal_type_for(terminal, "v", "The end of the recording");
    terminal_type_for(terminal, "q", "Retire, and");
}

TEST(a_key_writes_the_summary_once_and_replaces_nothing) {
    Terminal *terminal = at_a_death(80, 24);
    test_write(FOLDER "summaries/seed-1-1.txt", "mine");
    for (int i = 0; i < 2; i++) {
        terminal_type_for(terminal, "x", "The summary is in");
        terminal_type(terminal, "\r");
        terminal_wait_gone(terminal, "The summary is in");
    }
    ck_assert_str_eq(test_read(FOLDER "summaries/seed-1-1.txt"), "mine");
    ck_assert_str_eq(test_read(FOLDER "summaries/seed-1-2.txt"),
                     path_text(record_of_the_replay(), "text"));
    ck_assert(!test_exists(FOLDER "summaries/seed-1-3.txt"));
}

static void write_perks(int count, const char *event) {
    for (int i = 0; i < count; i++)
        lab_row("perks.json", test_format("long_%d", i),
                "'name': 'A Long Perk Name %02d', 'event': '%s', 'threshold': 1", i, event);
}

TEST(the_victory_names_every_perk_even_those_from_before_a_suspend) {
    lab_write(LAB_SHORT_GAME);
    write_perks(24, "dash");
    const char *options = "--data data --character champion --profile default";
    ck_assert_int_eq(program_run("dash e\n", "script %s", options).status, 0);
    Terminal *terminal = terminal_start("play --data data --exec 'wait 100'");
    terminal_wait(terminal, "Enter confirm");
    for (int i = 0; i < 24; i++)
        terminal_wait(terminal, "%02d%s", i, i < 23 ? "," : " ");
    terminal_click_for(terminal, "Retire, and", "RUN OVER");
    terminal_hang_up(terminal);
    terminal = terminal_start("play --data data --exec 'wait; abandon'");
    terminal_wait(terminal, "Enter confirm");
    ASSERT_LACKS(terminal_text(terminal), "Perks unlocked");
}

TEST(a_list_of_perks_that_cannot_fit_says_how_many_are_left_out) {
    lab_write(LAB_SHORT_GAME);
    write_perks(90, "victory");
    Terminal *terminal = terminal_start("play --data data --character champion --exec 'wait 100'");
    terminal_wait(terminal, " more");
    terminal_wait(terminal, "Retire, and");
}

TEST(the_choice_of_the_first_endless_wave_opens_by_itself) {
    lab_write(LAB_SHORT_GAME);
    lab_rules("{'waves': {'chosen': true}}");
    lab_row("waves.json", "hail", "'name': 'Hail', 'from_wave': 2");
    lab_row("waves.json", "fog", "'name': 'Fog', 'from_wave': 2");
    Terminal *terminal = terminal_start("play --data data --character champion --exec 'wait 100'");
    terminal_click_for(terminal, "Continue into", "Enter take it");
    terminal_type_for(terminal, RIGHT "\r", "SHOP");
    terminal_hang_up(terminal);
    ASSERT_STATE(talk_start(SCRIPT " --data data"), "wave_choices.1.votes", "[1]");
}

/* Each turn is a line, and the first is like no other. */
static Terminal *after_many_blows(int turns) {
    Terminal *terminal = lab_calm_screen("", "cheat spawn dummy 21 10; cheat spawn mite 19 10");
    for (int turn = 1; turn <= turns; turn++)
        terminal_type_for(terminal, ".", test_format("Turn %d", turn));
    return terminal;
}

TEST(the_history_of_messages_opens_at_the_latest_and_scrolls_to_the_first) {
    Terminal *terminal = after_many_blows(60);
    terminal_type_for(terminal, "M", "0:30  Stick hits a dummy for 10.");
    ASSERT_LACKS(terminal_text(terminal), "mite");
    terminal_type_for(terminal, UP, "1 newer line below");
    terminal_type_for(terminal, WHEEL_UP, "4 newer lines below");
    terminal_type_for(terminal, PAGE_UP PAGE_UP, "Stick kills a mite.");
    terminal_type_for(terminal, "M", "Turn 60");
}

TEST(a_loaded_run_has_no_messages_from_the_one_that_it_replaced) {
    lab_write("{}");
    program_run("cheat calm\nwait 9\nsave late.json\n", "script --data data");
    Terminal *terminal = terminal_start("play --data data --exec 'load late.json'");
    terminal_wait(terminal, "Turn 9");
    terminal_type_for(terminal, "M", "MESSAGES");
    ASSERT_LACKS(terminal_text(terminal), "Wave 1 begins");
}

TEST(a_full_history_keeps_the_latest_and_says_so) {
    Terminal *terminal = after_many_blows(1000);
    terminal_type_for(terminal, "M", "8:20  Stick hits a dummy for 10.");
    terminal_type_for(terminal, HOME, "Older messages are gone");
}

TEST(the_key_for_messages_can_be_rebound_and_is_in_the_help) {
    test_write(
        ".config/wavekeep/settings.json",
        "{\"format\": \"wavekeep-settings\", \"version\": 2, \"keys\": {\"messages\": [\"z\"]}}");
    Terminal *terminal = after_many_blows(1);
    terminal_type_for(terminal, "z", "MESSAGES");
    terminal_type_for(terminal, "z?", "Message history");
    ASSERT_CONTAINS(terminal_row(terminal, terminal_wait(terminal, "Message history").row), "z ");
}
