/* Co-op loses a player nothing when a link drops, and gives nothing twice when it comes back. */
#include "net/link.h"
#include "support/lab.h"
#include "support/saves.h"
#include "support/team.h"

#include <signal.h>
#include <unistd.h>

#define GUEST "--profile bob --character champion"
#define BUSY_WAVES                                                                                 \
    "{'waves': {'count': 2, 'seconds': 20, 'break_seconds': 1}, 'spawns': {'rate': 4}}"

enum { PURSE = 50 };

static Team pair(const char *rules, const char *host) {
    lab_write(rules);
    Team team =
        team_host("--data data", test_format("--seed 1 --deadline 0 --profile ann %s", host));
    ck_assert_int_eq(team_seat(team_join(&team, GUEST)), 2);
    return team;
}

static int earned_by_guest(const Team *team) {
    const int earned = talk_int(team->players[1], "seats.1.gold") - PURSE;
    ck_assert_int_gt(earned, 0);
    return earned;
}

static void cut_guest_off(Team *team) {
    talk_kill(team->players[--team->count]);
    team_await_presence(team->players[0], 2, "away");
}

static void assert_one_run(json_t *profile, int gold, const char *ending) {
    ck_assert_int_eq(path_int(profile, "gold"), gold);
    ck_assert_int_eq(path_int(profile, "runs"), 1);
    ck_assert_int_eq(path_size(profile, "history"), 1);
    ck_assert_int_eq(path_int(profile, "history.0.gold"), gold);
    ck_assert_str_eq(path_text(profile, "history.0.ending"), ending);
}

TEST(a_guest_who_was_cut_off_banks_once_from_its_own_copy) {
    Team team = pair(BUSY_WAVES, "--character champion");
    team_all(&team, "wait 45");
    const int earned = earned_by_guest(&team);
    cut_guest_off(&team);
    talk_do(team.players[0], "wait 1000; retire");
    talk_end(team.players[0]);
    ASSERT_CONTAINS(program_run("", "script --profile bob").err,
                    test_format("You bank %d gold", earned));
    assert_one_run(saves_profile("bob"), earned, "cut off from the team");
    ck_assert_int_eq(path_int(saves_verify(PROFILES "bob/replays/*"), "turn"), 45);
}

TEST(the_home_screen_banks_for_a_guest_whose_host_has_gone) {
    Team team = pair(BUSY_WAVES, "--character champion");
    team_all(&team, "wait 45");
    const int earned = earned_by_guest(&team);
    cut_guest_off(&team);
    Terminal *guest =
        terminal_start("join %s --code %s --data data " GUEST, team.address, team.code);
    terminal_wait(guest, "Turn 45");
    talk_kill(team.players[0]);
    terminal_wait(guest, "NOT CONNECTED");
    terminal_type_for(guest, ESC, test_format("You bank %d gold", earned));
}

TEST(a_guest_who_banked_and_then_rejoins_banks_only_the_rest) {
    Team team = pair(BUSY_WAVES, "--character champion");
    team_all(&team, "wait 45");
    const int early = earned_by_guest(&team);
    cut_guest_off(&team);
    ck_assert_int_eq(path_int(saves_profile("bob"), "gold"), early);
    ck_assert_int_eq(team_seat(team_join(&team, GUEST)), 2);
    ck_assert_str_eq(path_text(team_all(&team, "wait 1000"), "phase"), "victory");
    const int earned = earned_by_guest(&team);
    const int kills = talk_int(team.players[1], "seats.1.kills");
    ck_assert_int_gt(earned, early);
    talk_do(team.players[1], "retire");
    assert_one_run(talk_profile(team.players[1]), earned, "retired victorious");
    ck_assert_int_eq(path_int(talk_profile(team.players[1]), "totals.kill"), kills);
}

TEST(a_rejoining_guest_plays_at_once_and_keeps_its_replay) {
    Team team = pair("{}", "");
    team_all(&team, "wait 3");
    cut_guest_off(&team);
    Talk *guest = team_join(&team, GUEST);
    talk_send(guest, "move s");
    team_await_presence(team.players[0], 2, "here");
    talk_do(team.players[0], "wait");
    ck_assert_int_eq(path_int(talk_receive(guest), "turn"), 4);
    ck_assert_int_eq(path_int(talk_profile(guest), "runs"), 0);
    talk_do(guest, "abandon");
    ck_assert_int_eq(path_int(saves_verify(PROFILES "bob/replays/*"), "commands"), 2 * 4 + 1);
}

/* The host has not noticed that the first link is dead, so the seat's last choice still stands. */
TEST(a_command_for_a_seat_that_has_acted_waits_for_its_next_turn) {
    lab_write("{}");
    Team team = team_host("--data data", "--deadline 0");
    Talk *first = team_call(&team, "--key 77");
    talk_send(first, "wait");
    team_await_an_action(team.players[0]);
    kill(first->process, SIGSTOP);
    Talk *second = team_call(&team, "--key 77");
    const int y = talk_int(second, "seats.1.y");
    talk_send(second, "move s");
    talk_do(team.players[0], "wait 2");
    ck_assert_int_eq(path_int(talk_receive(second), "turn"), 2);
    ck_assert_int_eq(talk_int(second, "seats.1.y"), y + 1);
    talk_kill(first);
}

TEST(a_guest_that_has_played_many_runs_since_is_not_paid_again) {
    Team team = pair(BUSY_WAVES, "--character champion");
    ck_assert_str_eq(path_text(team_all(&team, "wait 1000"), "phase"), "victory");
    const int earned = earned_by_guest(&team);
    talk_do(team.players[1], "retire");
    talk_end(team.players[1]);
    Talk *solo = talk_start("script --profile bob");
    for (int run = 0; run < 40; run++)
        talk_do(solo, "wait; abandon; new");
    talk_end(solo);
    json_t *profile = talk_profile(team_call(&team, GUEST));
    ck_assert_int_eq(path_int(profile, "gold"), earned);
    ck_assert_int_eq(path_int(profile, "runs"), 41);
}

/* The host is dead, and only the guest is alive. */
static Team pair_with_a_dead_host(const char *coop_rules) {
    lab_write(test_format("{'spawns': {'rate': 4}, 'coop': {%s}}", coop_rules));
    test_data("weapons.json", "[{'id': 'twig', 'name': 'Twig', 'damage': 1, 'cooldown': 60}]");
    test_data("characters.json", "[{'id': 'tester', 'name': 'Frail', 'weapon': 'twig', 'effects': "
                                 "[{'stat': 'max_hp', 'add': -99}]},"
                                 " {'id': 'champion', 'name': 'Ghost', 'weapon': 'twig', "
                                 "'effects': [{'stat': 'invulnerable', 'add': 1}]}]");
    Team team = team_host("--data data", "--seed 1 --deadline 0");
    team_join(&team, GUEST);
    do
        team_all(&team, "wait");
    while (talk_int(team.players[0], "seats.0.hp") > 0);
    return team;
}

TEST(the_run_waits_for_its_only_living_seat) {
    Team team = pair_with_a_dead_host("");
    const int turn = talk_int(team.players[0], "turn");
    cut_guest_off(&team);
    ck_assert_str_ne(talk_text(team.players[0], "phase"), "over");
    ck_assert_int_eq(path_int(talk_do(team_join(&team, GUEST), "wait"), "turn"), turn + 1);
}

TEST(the_run_ends_when_its_only_living_seat_is_no_longer_kept) {
    Team team = pair_with_a_dead_host("'away_seconds': 1");
    talk_kill(team.players[1]);
    ck_assert_str_eq(path_text(talk_do(team.players[0], "wait"), "phase"), "over");
}

TEST(a_guest_dropped_for_its_own_silence_is_told_so) {
    Team team = pair("{}", "");
    Talk *guest = team.players[1];
    kill(guest->process, SIGSTOP);
    team_await_presence(team.players[0], 2, "away");
    sleep(LINK_PING_SECONDS); /* until its own patience with the host has run out too */
    kill(guest->process, SIGCONT);
    ck_assert_int_eq(program_wait(guest->process, guest->diagnosis), 1);
    ASSERT_CONTAINS(test_read(guest->diagnosis), "heard nothing from your game");
}

TEST(a_saved_run_brings_its_own_content_to_guests_who_lack_it) {
    Team team = pair(BUSY_WAVES, "--character champion");
    team_all(&team, "wait 5");
    talk_end(team.players[0]);
    talk_end(team.players[1]);
    saves_shell("rm -r data " PROFILES "bob/rules");
    Team again = team_host("", "--profile ann --deadline 0");
    Talk *guest = team_join(&again, "--profile bob");
    ASSERT_STATE(guest, "seats.1.character", "'champion'");
    ck_assert_str_eq(path_text(team_all(&again, "wait 1000"), "phase"), "victory");
    team_assert_in_step(&again);
    talk_do(guest, "retire");
    saves_verify(PROFILES "bob/replays/*");
}

TEST(a_host_on_a_full_disk_claims_no_save) {
    Team team = pair("{}", "");
    team_all(&team, "wait");
    saves_fill_disk(team.players[0]->process);
    team_all(&team, "wait");
    ck_assert_int_eq(talk_end(team.players[0]).status, 1);
    program_wait(team.players[1]->process, team.players[1]->diagnosis);
    ASSERT_CONTAINS(test_read(team.players[1]->diagnosis), "The host has gone away. Your");
}
