/* The new-run screen, the end of a run, and the pages of wins and feats, on the real screen. */
#include "support/lab.h"

static Terminal *at_new_run(const char *options) {
    Terminal *terminal = terminal_start("%s", options);
    terminal_click_for(terminal, "New run", "NEW RUN");
    return terminal;
}

static void choose_row(Terminal *terminal, const char *label, const char *awaited) {
    terminal_click_on(terminal, label);
    terminal_type_for(terminal, "\r", awaited);
}

/* Plays one turn of the run that the screen starts, and takes it up in a script. */
static Talk *started_run(Terminal *terminal, const char *options) {
    choose_row(terminal, "Start", "WAVE 1/");
    terminal_type(terminal, ".:quit\r");
    terminal_end(terminal);
    return talk_start("script --profile default %s", options);
}

TEST(a_new_profile_starts_on_easy_but_play_does_not) {
    Terminal *terminal = at_new_run("");
    terminal_wait(terminal, "< Easy >");
    terminal_type(terminal, "\r.:quit\r");
    terminal_end(terminal);
    ASSERT_STATE(talk_start("script --profile default"), "difficulty", "'easy'");
    terminal_wait(terminal_start("play --profile other"), "Advanced");
}

TEST(a_profile_that_has_played_keeps_the_usual_difficulty) {
    program_run("wait\nabandon\n", "--profile default");
    terminal_wait(at_new_run(""), "< Advanced >");
}

TEST(the_new_run_screen_takes_a_seed_and_refuses_what_is_none) {
    Terminal *terminal = at_new_run("");
    choose_row(terminal, "Seed", "Type a seed");
    terminal_type_for(terminal, "18446744073709551616\r", "A seed is a whole number");
    terminal_type(terminal, "\177"
                            "5\r");
    terminal_wait_gone(terminal, "Type a seed");
    ASSERT_STATE(started_run(terminal, ""), "seed", "'18446744073709551615'");
}

TEST(an_emptied_seed_is_random_again) {
    Terminal *terminal = at_new_run("");
    choose_row(terminal, "Seed", "Type a seed");
    terminal_type(terminal, "7\r");
    terminal_wait_gone(terminal, "random");
    terminal_type_for(terminal, "\r", "Type a seed");
    terminal_type(terminal, "\177\r");
    terminal_wait_gone(terminal, "Type a seed");
    terminal_wait(terminal, "random");
}

TEST(an_empty_perk_slot_is_pointed_out_while_a_perk_could_fill_it) {
    program_run("perk thick_skin\n", "--profile default");
    Terminal *terminal = at_new_run("");
    terminal_wait(terminal, "A perk slot is empty");
    choose_row(terminal, "empty slot!", "PERKS");
    terminal_type_for(terminal, "\r", "1 of 2");
    terminal_type_for(terminal, ESC, "NEW RUN");
    ASSERT_LACKS(terminal_text(terminal), "empty");
}

TEST(the_difficulty_goes_on_through_the_open_trials_and_shows_their_rules) {
    lab_write_trials();
    lab_win("--difficulty advanced");
    lab_win("--trial 1");
    Terminal *terminal = at_new_run("--data data");
    terminal_click_for(terminal, "Difficulty", "Trial 2 of 3 is open.");
    terminal_type_for(terminal, RIGHT RIGHT RIGHT, "< Trial 2 >");
    terminal_wait(terminal, "2. Second: The second rule.");
    terminal_wait(terminal, "1. First: The first rule.");
    terminal_type_for(terminal, RIGHT, "< Easy >");
    terminal_type_for(terminal, LEFT, "< Trial 2 >");
    Talk *talk = started_run(terminal, "--data data");
    ASSERT_STATE(talk, "trial", "2");
    ASSERT_STATE(talk, "difficulty", "'advanced'");
    talk_end(talk);
    terminal = at_new_run("--data data");
    terminal_wait(terminal, "< Trial 2 >");
    terminal_type_for(terminal, DOWN RIGHT, "< Advanced >");
}

TEST(try_again_keeps_the_trial_and_the_twist_and_a_win_leads_to_the_next_trial) {
    lab_write_trials();
    lab_win("--difficulty advanced");
    Terminal *terminal = terminal_start("play --data data --character champion --trial 1 "
                                        "--twist stout --exec 'wait; abandon'");
    terminal_wait(terminal, "Trial 1, First: ");
    ASSERT_LACKS(terminal_text(terminal), "next trial");
    terminal_click_for(terminal, "Try again", "Trial 1, with the same");
    terminal_type_for(terminal, "\r", "124/124");
    terminal_wait(terminal, "Trial 1  Turn 0");
    terminal_type_for(terminal, ":wait 100\r", "Retire, and");
    terminal_click_for(terminal, "Retire, and", "RUN OVER");
    terminal_click_for(terminal, "Go on to the next trial", "2. Second");
    terminal_type_for(terminal, "\r", "Trial 2  Turn 0");
}

TEST(the_lobby_chooses_a_trial_and_shows_a_guest_its_rules) {
    lab_write_trials();
    lab_win("--difficulty advanced");
    Terminal *host = terminal_start("host --port 0 --data data");
    Terminal *guest = terminal_start("%s --data data --profile bob", terminal_invitation(host));
    terminal_type_for(host, DOWN DOWN DOWN DOWN RIGHT RIGHT, "1. First: The first rule.");
    terminal_wait(guest, "Yard, Trial 1");
    terminal_click_for(guest, "The rules of trial 1", "THE RULES IN FORCE");
    terminal_wait(guest, "1. First: The first rule.");
    terminal_type_for(guest, ESC, "I am ready");
    terminal_click_on(guest, "I am ready");
    terminal_wait_gone(host, "not ready");
    terminal_click_for(host, "Start", "Trial 1  Turn 0");
    terminal_wait(guest, "99/99");
}

TEST(the_end_of_a_run_shows_the_purse_the_bounty_the_feats_and_the_goals) {
    lab_write_trials();
    lab_rules("{'bounty': {'victory': 200}}");
    for (int letter = 'A'; letter < 'G'; letter++)
        lab_row("feats.json", test_format("feat_%c", letter - 'A' + 'a'),
                "'name': 'A Long Name for %c', 'event': 'victory', 'gold': 10", letter);
    Terminal *terminal = terminal_start("play --data data --character champion --seed 1");
    terminal_wait(terminal, "Turn 0");
    terminal_type_for(terminal, ":wait 100\r", "Retire, and");
    terminal_click_for(terminal, "Retire, and", "from your purse and 200 bounty");
    terminal_wait(terminal, "60 gold for feats: A Long Name for A, A Long Name for B,");
    terminal_wait(terminal, "A Long Name for F");
    terminal_wait(terminal, "Nearest goals");
    terminal_wait(terminal, "Character Hireling: You can afford it now.");
}

TEST(the_grid_shows_each_best_win_under_its_map_and_leads_to_the_feats) {
    lab_write_trials();
    lab_row("feats.json", "rover",
            "'name': 'Rover', 'event': 'victory', 'over': 'maps', 'threshold': 5, 'gold': 9");
    lab_win("--difficulty hard");
    lab_win("--trial 1");
    lab_win("--trial 2 --map keep");
    lab_win("--difficulty easy --map marsh");
    Terminal *terminal = terminal_start("--data data");
    terminal_click_for(terminal, "Wins and feats", "Trial 3 of 3 is open.");
    const char *line = terminal_row(terminal, terminal_wait(terminal, "Champion").row);
    ck_assert_int_eq(strstr(line, "T2") - line, terminal_wait(terminal, "Keep").col + 1);
    ck_assert_int_eq(strstr(line, "E") - line, terminal_wait(terminal, "Marsh").col + 2);
    ck_assert_int_eq(strstr(line, "H T1") - line, terminal_wait(terminal, "Yard").col);
    terminal_type_for(terminal, "\r", "3/5");
    terminal_wait(terminal, "It pays 9 banked gold");
}

TEST(a_grid_too_large_for_the_screen_scrolls_both_ways) {
    lab_write_trials();
    for (int i = 0; i < 6; i++) {
        lab_row("characters.json", test_format("extra_%d", i),
                "'name': 'Extra %d', 'weapon': 'stick'", i);
        lab_row("maps.json", test_format("field_%d", i), "'name': 'Widefield_%d'", i);
        test_write(test_format("data/maps/field_%d.txt", i), test_read("data/maps/yard.txt"));
    }
    Terminal *terminal = terminal_start("--data data");
    terminal_click_for(terminal, "Wins and feats", "more >");
    ASSERT_LACKS(terminal_text(terminal), "Extra 5");
    terminal_type_for(terminal, "lllllllllllljjjjjj", "Extra 5");
    terminal_wait(terminal, "Widefield_5");
}

static const struct {
    const char *typed, *answer;
} console_lines[] = {{":wins\r", "pairs of a character and a map"},
                     {":feats\r", "rover: "},
                     {":goals\r", "Nearest goals"},
                     {":wait\r", "Start or continue a run first"}};

TEST_EACH(away_from_a_run_the_console_tells_progress_but_does_not_play, console_lines) {
    lab_write_trials();
    lab_row("feats.json", "rover",
            "'name': 'Rover', 'event': 'victory', 'over': 'maps', 'threshold': 5, 'gold': 9");
    Terminal *terminal = terminal_start("--data data");
    terminal_wait(terminal, "New run");
    terminal_type_for(terminal, console_lines[row].typed, console_lines[row].answer);
}
