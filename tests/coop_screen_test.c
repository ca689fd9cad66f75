/* Co-op on the real screen. */
#include "support/lab.h"
#include "support/team.h"
#include "support/terminal.h"

#include <signal.h>

typedef struct {
    Terminal *host, *guest;
    const char *invitation; /* the arguments that the lobby shows */
} Pair;

static Pair gather(const char *rules, const char *host_options, const char *guest_options) {
    Pair pair;
    lab_write(rules);
    pair.host = terminal_start("host --port 0 --data data --seed 1 --profile ann %s", host_options);
    pair.invitation = terminal_invitation(pair.host);
    pair.guest = terminal_start("%s --data data --profile bob %s", pair.invitation, guest_options);
    terminal_wait(pair.host, "not ready");
    terminal_wait(pair.guest, "I am ready");
    return pair;
}

static Pair begin(const char *rules, const char *host_options, const char *guest_options) {
    const Pair pair = gather(rules, host_options, guest_options);
    terminal_type(pair.guest, "\r");
    terminal_wait(pair.host, "Everyone is ready");
    terminal_type(pair.host, "\r");
    terminal_wait(pair.host, "Turn 0");
    terminal_wait(pair.guest, "Turn 0");
    return pair;
}

static void step(const Pair *pair, const char *host_key, const char *guest_key, int turn) {
    terminal_type(pair->host, host_key);
    terminal_type(pair->guest, guest_key);
    terminal_wait(pair->host, "Turn %d", turn);
    terminal_wait(pair->guest, "Turn %d", turn);
}

TEST(the_lobby_shows_each_end_what_the_other_chose) {
    const Pair pair = gather("{}", "--difficulty harsh", "--character champion");
    terminal_wait(pair.guest, "Yard, Harsh");
    terminal_wait(pair.host, "bob          Champion");
    terminal_wait(pair.host, "Waiting for bob to be ready");
    terminal_type(pair.guest, "tone moment\r");
    terminal_wait(pair.host, "bob: one moment");
}

TEST(the_host_cannot_start_before_every_guest_is_ready) {
    const Pair pair = gather("{}", "", "");
    terminal_type(pair.host, "\rtstill here\r");
    terminal_wait(pair.guest, "ann: still here");
    ASSERT_CONTAINS(terminal_text(pair.guest), "I am ready");
}

TEST(an_offer_is_taken_in_mid_wave_while_the_other_plays_on) {
    lab_row("waves.json", "gift",
            "'name': 'Gift', 'weight': 1000000, 'effects': [{'do': 'offer', 'amount': 2}]");
    const Pair pair = begin("{}", "--deadline 600000", "");
    terminal_wait(pair.guest, "[ Boon *");
    terminal_type_for(pair.host, "s.", "Waiting for bob");
    terminal_type_for(pair.guest, RIGHT "\r", "You gain");
    terminal_type_for(pair.guest, RIGHT "\r", "WAVE 1");
    ASSERT_LACKS(terminal_text(pair.guest), "Free boon");
    terminal_type_for(pair.guest, ".", "Turn 1");
    terminal_wait(pair.host, "Turn 1");
    terminal_wait(pair.host, "Free boon [s]");
}

/* The time to choose is 600 seconds, and a turn's deadline a twentieth of a second. So each of
 * these waits outlasts many deadlines. Neither needs to see a particular second. */
static void await_first_second(Terminal *terminal) {
    terminal_wait(terminal, "Team waits ");
    terminal_wait_gone(terminal, "Team waits 600s");
}

static void await_third_second(Terminal *terminal) {
    terminal_wait(terminal, " 59");
    terminal_wait_gone(terminal, " 599.");
    terminal_wait_gone(terminal, " 598.");
}

TEST(the_turn_waits_for_a_teammate_who_is_choosing_until_they_act) {
    const Pair pair =
        begin("{'start': {'boons': 1}, 'coop': {'choose_seconds': 600}}", "--deadline 50", "");
    terminal_type_for(pair.host, "s.", "bob is choosing");
    await_first_second(pair.guest);
    terminal_type_for(pair.guest, RIGHT "\r", "Waiting for YOU");
    await_third_second(pair.guest);
    terminal_wait(pair.host, "Turn 0");
    terminal_type_for(pair.guest, ".", "Turn 1");
    terminal_type_for(pair.host, LET_GO ".", "Turn 2");
}

TEST(the_time_to_choose_runs_out_and_the_offer_is_kept) {
    const Pair pair =
        begin("{'start': {'boons': 1}, 'coop': {'choose_seconds': 1}}", "--deadline 50", "");
    terminal_type_for(pair.host, "s.", "Turn 1");
    terminal_wait(pair.guest, "Turn 1");
    terminal_wait(pair.guest, "The fight goes on while you shop!");
    terminal_type_for(pair.guest, RIGHT "\r", "You gain");
}

TEST(the_team_waits_for_a_vote_on_the_next_wave_and_sees_the_votes) {
    lab_row("waves.json", "hail", "'name': 'Hail', 'from_wave': 2");
    lab_row("waves.json", "fog", "'name': 'Fog', 'from_wave': 2");
    const Pair pair = begin("{'waves': {'seconds': 0.5, 'chosen': true},"
                            "'coop': {'choose_seconds': 600}}",
                            "--deadline 50", "");
    terminal_type_for(pair.host, ".", "CHOOSE WAVE 2");
    terminal_type_for(pair.host, RIGHT "\r", "You vote for");
    terminal_type_for(pair.host, ".", "bob is choosing");
    await_first_second(pair.guest);
    terminal_wait(pair.guest, "votes: @1");
    terminal_type_for(pair.guest, LEFT "\r", "You vote for");
    terminal_wait(pair.host, "Player 2 votes for");
    await_third_second(pair.guest);
    terminal_wait(pair.host, "Turn 1");
}

TEST(both_see_whom_the_turn_waits_for) {
    const Pair pair = begin("{}", "--deadline 600000", "");
    terminal_type(pair.host, ".");
    terminal_wait(pair.host, "Waiting for bob");
    terminal_wait(pair.guest, "Waiting for YOU");
    terminal_wait(pair.guest, " 59");
    terminal_type(pair.guest, "t1");
    terminal_wait(pair.host, "bob: Help!");
    step(&pair, "", ".", 1);
}

/* The release of the left button, a press of the right, and a turn of the wheel. */
static const char *const idle_reports[] = {"\033[<0;5;5m", "\033[<2;5;5M", "\033[<65;5;5M"};

TEST_EACH(the_hosts_mouse_holds_nobody_up, idle_reports) {
    const Pair pair = gather("{}", "", "");
    terminal_type(pair.host, idle_reports[row]);
    terminal_wait(pair.host, "CO-OP LOBBY");
    terminal_type(pair.guest, "\r");
    terminal_wait(pair.host, "Everyone is ready");
}

TEST(a_teammate_off_the_screen_is_a_triangle) {
    const Pair pair = begin("{}", "--deadline 0 --character champion", "--character champion");
    step(&pair, "j", "h", 1);
    for (int turn = 2; turn <= 15; turn++)
        step(&pair, "l", "h", turn);
    terminal_wait(pair.host, "<2");
    terminal_wait(pair.guest, ">1");
}

TEST(a_guest_waits_for_a_killed_host_and_gets_its_seat_back) {
    const Pair pair = begin("{}", "--deadline 0", "");
    step(&pair, ".", ".", 1);
    terminal_signal(pair.host, SIGKILL);
    terminal_wait(pair.guest, "The host has gone away");
    terminal_hang_up(pair.host);
    Terminal *host = terminal_start("host --data data --profile ann");
    terminal_wait(pair.guest, "Waiting for the host");
    terminal_wait(host, "Continue the saved run");
    terminal_type(host, "\r");
    terminal_wait(pair.guest, "Turn 1");
}

TEST(a_host_that_saves_finds_the_game_in_its_menu) {
    const Pair pair = begin("{}", "--deadline 0", "");
    step(&pair, ".", ".", 1);
    terminal_click_for(pair.host, "Esc menu", "MENU");
    terminal_click_for(pair.host, "Save, and stop", "Welcome");
    terminal_wait(pair.guest, "Still calling");
    terminal_click_for(pair.host, "Co-op", "Host your saved game");
    terminal_wait(pair.guest, "with the run saved");
    terminal_type(pair.host, "\r");
    terminal_wait(pair.guest, "Waiting for the host");
}

TEST(a_guest_in_the_lobby_banks_its_gold_when_the_saved_run_is_abandoned) {
    lab_write("{'waves': {'seconds': 20}, 'spawns': {'rate': 4}}");
    Team team = team_host("--data data", "--seed 1 --profile ann --players 3 --deadline 0");
    Talk *bob = team_join(&team, "--profile bob --character champion");
    team_join(&team, "--profile cy --character champion");
    team_all(&team, "wait 41");
    const int earned = talk_int(bob, "seats.%d.gold", team_seat(bob) - 1) - 50;
    ck_assert_int_gt(earned, 0);
    for (int i = 0; i < team.count; i++)
        talk_end(team.players[i]);

    Terminal *host = terminal_start("host --port 0 --data data --profile ann");
    Terminal *guest = terminal_start("%s --data data --profile bob", terminal_invitation(host));
    terminal_wait(guest, "Waiting for the host");
    terminal_click_for(host, "Abandon it", "Your guests");
    terminal_click_on(host, "Abandon the saved run");
    terminal_wait(guest, "%d from your purse and 0 bounty. %d in all", earned, earned);
    terminal_wait(guest, "The host has ended the saved run");
}

TEST(the_end_panel_stands_still_while_the_others_play_on) {
    const Pair pair = begin("{}", "--deadline 0 --character champion", "");
    step(&pair, ".", ".", 1);
    step(&pair, ".", ".", 2);
    terminal_click_for(pair.guest, "Esc menu", "MENU");
    terminal_click_for(pair.guest, "Leave the run", "Keep playing");
    terminal_click_for(pair.guest, "Abandon the run", "RUN OVER");
    step(&pair, "....", "", 6);
    ASSERT_CONTAINS(terminal_row(pair.guest, terminal_wait(pair.guest, "Time").row), "0:01");
}

TEST(a_team_plays_again_without_a_new_code) {
    const Pair pair = begin(LAB_SHORT_GAME, "--deadline 0 --character champion", "");
    terminal_type(pair.host, ":wait 100\r");
    terminal_type(pair.guest, ":wait 100\r");
    Terminal *const both[] = {pair.guest, pair.host};
    for (int i = 0; i < 2; i++) {
        terminal_wait(both[i], "VICTORY");
        terminal_press(both[i], VTERM_KEY_FUNCTION(1));
        terminal_wait_gone(both[i], "Console");
        terminal_click_on(both[i], "Retire");
        terminal_wait(both[i], "RUN OVER");
    }
    terminal_click_on(pair.host, "Try again");
    terminal_wait(pair.guest, "I am ready");
    terminal_type(pair.guest, "\r");
    terminal_wait(pair.host, "Everyone is ready");
    terminal_type(pair.host, "\r");
    terminal_wait(pair.guest, "Turn 0");
}

TEST(whose_move_it_is_hides_no_row_of_the_move_preview) {
    const Pair pair = begin("{}", "", "");
    const int heading = terminal_wait(pair.host, "MOVES").row;
    ck_assert_int_eq(terminal_wait(pair.host, "Your move").row, heading + 4);
}
