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
