/* Co-op between real processes: whole runs, clocks, and players who come and go. */
#include "support/lab.h"
#include "support/team.h"

#include <signal.h>

#define LAB "--data data"
#define FOLDER ".local/share/wavekeep/ann/"

/* The host is ann, and the guest has these options. */
static Team pair(const char *rules, const char *host, const char *guest) {
    lab_write(rules);
    Team team = team_host(LAB, test_format("--seed 1 --profile ann %s", host));
    ck_assert_int_eq(team_seat(team_join(&team, guest)), 2);
    return team;
}

static json_t *profile_of(const char *name) {
    Talk *talk = talk_start("script --profile %s " LAB, name);
    json_t *profile = talk_profile(talk);
    talk_end(talk);
    return profile;
}

TEST(four_processes_play_a_whole_run_in_step) {
    const int waves = test_soak() > 1 ? 24 : 6;
    test_data("rules.json", test_format("{'waves': {'count': %d, 'seconds': 10}}", waves));
    Team team = team_host(LAB, "--players 4 --deadline 0 --seed 3 --difficulty easy");
    for (int i = 1; i < TEAM_MOST; i++)
        team_join(&team, "");
    const bool won = strcmp(path_text(team_all(&team, "auto 100000"), "phase"), "victory") == 0;
    team_assert_in_step(&team);
    if (won)
        team_all(&team, "retire");
    while (strcmp(talk_text(team.players[0], "phase"), "over") != 0)
        continue;
    ck_assert_int_gt(talk_int(team.players[0], "wave"), 3);
    for (int i = TEAM_MOST - 1; i >= 0; i--)
        ck_assert_int_eq(talk_end(team.players[i]).status, 0);
}

TEST(a_move_is_answered_when_the_turn_has_resolved) {
    Team team = pair("{}", "--deadline 0", "");
    talk_send(team.players[1], "move s");
    team_await_an_action(team.players[0]);
    ck_assert_int_eq(talk_int(team.players[0], "turn"), 0);
    ck_assert_int_eq(path_int(talk_do(team.players[0], "buy endurance"), "turn"), 0);
    talk_do(team.players[0], "wait");
    ck_assert_int_eq(path_int(talk_receive(team.players[1]), "turn"), 1);
    team_assert_in_step(&team);
}

static const struct {
    const char *line, *error;
} forbidden[] = {{"cheat god", "not_in_coop"},
                 {"new", "not_in_coop"},
                 {"load x", "not_in_coop"},
                 {"@3 wait", "no_such_seat"},
                 {"back", "unknown_command"}};

TEST(nobody_cheats_or_plays_another_seat) {
    Team team = pair("{}", "", "");
    for (int seat = 0; seat < 2; seat++) {
        for (size_t i = 0; i < sizeof forbidden / sizeof forbidden[0]; i++)
            ck_assert_str_eq(talk_refused(team.players[seat], "%s", forbidden[i].line),
                             forbidden[i].error);
        ck_assert_str_eq(talk_refused(team.players[seat], "@%d wait", 2 - seat), "wrong_seat");
    }
}

TEST(chat_arrives_as_text) {
    Team team = pair("{}", "--deadline 0", "--profile bob");
    talk_do(team.players[1], "say Run \033[2J%%s");
    json_t *reply = team_all(&team, "wait");
    ck_assert_str_eq(path_text(reply, "chat.0.name"), "bob");
    ck_assert_str_eq(path_text(reply, "chat.0.text"), "Run ?[2J%s");
}

TEST(a_frozen_guest_holds_nobody_past_the_deadline) {
    Team team = pair("{}", "--deadline 5", "");
    kill(team.players[1]->process, SIGSTOP);
    ck_assert_int_eq(path_int(talk_do(team.players[0], "wait 12"), "turn"), 12);
    kill(team.players[1]->process, SIGCONT);
    while (talk_int(team.players[1], "turn") < 12)
        continue;
    team_assert_in_step(&team);
}

TEST(the_shop_clocks_close_the_shop_on_an_idle_guest) {
    Team team = pair("{'waves': {'count': 2, 'seconds': 1, 'break_seconds': 1, 'boss_every': 1},"
                     " 'shop': {'weapon_seconds': 1, 'seconds': 1}}",
                     "--deadline 1 --character champion", "--character champion");
    ck_assert_str_eq(path_text(talk_do(team.players[0], "wait 100"), "phase"), "shop");
    talk_do(team.players[0], "timeout");
    talk_ask(team.players[0], "leave");
    ck_assert_int_eq(talk_int(team.players[0], "wave"), 2);
    ck_assert_int_gt(path_size(talk_state(team.players[0]), "seats.1.boons"), 0);
}

static const char *const returning_guests[] = {"--profile bob", "--key 77"};

TEST_EACH(a_killed_guest_gets_its_own_seat_back, returning_guests) {
    Team team = pair("{}", "--deadline 0", returning_guests[row]);
    team_all(&team, "wait 3");
    talk_kill(team.players[--team.count]);
    team_await_presence(team.players[0], 2, "away");
    talk_do(team.players[0], "wait 2");

    const Finished stranger = talk_end(team_call(&team, "--profile eve"));
    ck_assert_int_eq(stranger.status, 1);
    ASSERT_CONTAINS(stranger.err, "full");

    ck_assert_int_eq(team_seat(team_join(&team, returning_guests[row])), 2);
    ck_assert_int_eq(path_int(team_all(&team, "wait"), "turn"), 6);
    team_assert_in_step(&team);
}

TEST(a_seat_that_stays_empty_has_left) {
    Team team = pair("{'coop': {'away_seconds': 1}}", "--deadline 0", "--profile bob");
    team_all(&team, "wait");
    talk_kill(team.players[1]);
    team_await_presence(team.players[0], 2, "left");
    Talk *late = team_call(&team, "--profile bob");
    ck_assert_str_eq(talk_refused(late, "wait"), "seat_absent");
    ck_assert_int_eq(path_int(talk_profile(late), "runs"), 1);
}

TEST(a_guest_who_comes_back_too_late_banks_its_gold_but_no_later_victory) {
    lab_write("{'coop': {'away_seconds': 1}, 'spawns': {'rate': 4},"
              " 'waves': {'count': 2, 'seconds': 20, 'break_seconds': 1}}");
    Team team = team_host(LAB, "--seed 1 --deadline 0 --character champion");
    Talk *guest = team_join(&team, "--profile bob --character champion");
    ck_assert_int_eq(team_seat(guest), 2);
    team_all(&team, "wait 45");
    const int earned = talk_int(guest, "seats.1.gold") - 50;
    ck_assert_int_gt(earned, 0);
    talk_kill(guest);
    team_await_presence(team.players[0], 2, "left");
    ck_assert_str_eq(path_text(talk_do(team.players[0], "wait 1000"), "phase"), "victory");
    json_t *profile = talk_profile(team_call(&team, "--profile bob"));
    ck_assert_int_eq(path_int(profile, "gold"), earned);
    ck_assert_str_eq(path_text(profile, "history.0.ending"), "cut off from the team");
    ck_assert_int_eq(path_int(profile, "history.0.turns"), 45);
    ck_assert(!json_is_true(path_find(profile, "history.0.won")));
}

TEST(a_killed_host_hosts_again_with_everyone_in_their_seats) {
    static const char *const guests[] = {"--profile bob --character champion", "--profile cy"};
    lab_write("{}");
    Team team = team_host(LAB, "--seed 1 --profile ann --players 3 --deadline 0");
    team_join(&team, guests[0]);
    team_join(&team, guests[1]);
    team_all(&team, "wait 8");
    const int seat = team_seat(team.players[1]);
    const int kills = talk_int(team.players[1], "seats.%d.kills", seat - 1);
    const char *hash = talk_text(team.players[0], "hash");
    ck_assert_int_gt(kills, 0);

    talk_kill(team.players[0]);
    for (int i = 1; i < team.count; i++) { /* told at once: their input is still open */
        ck_assert_int_eq(program_wait(team.players[i]->process, team.players[i]->diagnosis), 1);
        ASSERT_CONTAINS(test_read(team.players[i]->diagnosis), "host has gone away");
    }
    ck_assert_int_eq(path_int(profile_of("bob"), "totals.kill"), kills);

    const Finished unasked = program_run("", "host --port 0 --profile ann --seed 2 " LAB);
    ASSERT_CONTAINS(unasked.err, "--abandon to end it and start anew");
    const Finished locked =
        program_run("", "host --port 0 --profile ann --abandon --character archer " LAB);
    ASSERT_CONTAINS(locked.err, "locked");
    Team again = team_host(LAB, "--profile ann --deadline 0");
    team_join(&again, guests[1]);
    ck_assert_int_eq(team_seat(team_join(&again, guests[0])), seat);
    ck_assert_str_eq(talk_text(again.players[0], "hash"), hash);
    ck_assert_int_eq(path_int(talk_profile(again.players[2]), "totals.kill"), kills);
    team_all(&again, "wait 2");
    team_assert_in_step(&again);
}

TEST(a_damaged_party_is_kept_and_its_last_good_copy_used) {
    Team team = pair("{}", "--deadline 0", "--profile bob");
    team_all(&team, "wait");
    talk_end(team.players[1]);
    talk_end(team.players[0]);
    test_write(FOLDER "party.json", "spoilt");
    Team again = team_host(LAB, "--profile ann");
    ck_assert_str_eq(again.code, team.code);
    ck_assert_int_eq(team_seat(team_join(&again, "--profile bob")), 2);
    ck_assert_str_eq(test_read(FOLDER "party.json.damaged-1"), "spoilt");
}

/* Both win a one-wave game, and the guest has earned gold. Returns what it would bank. */
static int win(Team *team) {
    *team = pair("{'waves': {'count': 1, 'seconds': 20, 'break_seconds': 1},"
                 " 'spawns': {'rate': 4}}",
                 "--deadline 0", "--profile bob --character champion");
    ck_assert_str_eq(path_text(team_all(team, "wait 1000"), "phase"), "victory");
    const int earned = talk_int(team->players[1], "seats.1.gold") - 50;
    ck_assert_int_gt(earned, 0);
    return earned;
}

TEST(a_guest_banks_its_gold_once) {
    Team team;
    const int earned = win(&team);
    talk_do(team.players[1], "retire");
    talk_end(team.players[1]);
    Talk *again = team_call(&team, "--profile bob");
    json_t *profile = talk_profile(again);
    ck_assert_int_eq(path_int(profile, "gold"), earned);
    ck_assert_int_eq(path_size(profile, "history"), 1);
}

TEST(a_host_that_retires_and_goes_lets_the_guest_bank) {
    Team team;
    const int earned = win(&team);
    talk_send(team.players[1], "continue");
    team_await_an_action(team.players[0]);
    talk_do(team.players[0], "retire");
    talk_receive(team.players[1]);
    talk_end(team.players[0]);
    while (path_int(talk_profile(team.players[1]), "runs") == 0)
        continue;
    ck_assert_int_eq(talk_end(team.players[1]).status, 0);
    ck_assert_int_eq(path_int(profile_of("bob"), "gold"), earned);
}

TEST(leaving_early_banks_nothing) {
    Team team = pair("{'waves': {'seconds': 20}, 'spawns': {'rate': 4}}", "--deadline 0",
                     "--profile bob --character champion");
    team_all(&team, "wait 41");
    ck_assert_int_gt(talk_int(team.players[1], "seats.1.gold"), 50);
    talk_do(team.players[1], "abandon");
    json_t *profile = talk_profile(team.players[1]);
    ck_assert_int_eq(path_int(profile, "runs"), 1);
    ck_assert_int_eq(path_int(profile, "gold"), 0);
    ck_assert_int_eq(path_int(talk_do(team.players[0], "wait"), "turn"), 42);
}

TEST(a_script_without_a_profile_keeps_no_file_and_takes_no_other_seat) {
    lab_write("{}");
    Team team = team_host(LAB, "--deadline 0");
    json_t *first = talk_do(team_join(&team, ""), "state");
    talk_kill(team.players[1]);
    team_await_presence(team.players[0], 2, "away");
    ASSERT_CONTAINS(talk_end(team_call(&team, "")).err, "full");
    ck_assert(!test_exists(".local"));
    Talk *again = team_call(&team, test_format("--key %s", path_text(first, "key")));
    ck_assert_int_eq(team_seat(again), 2);
}

static const int signals[] = {SIGHUP, SIGINT, SIGTERM};

static void assert_ends_quietly(Talk *player, int number) {
    kill(player->process, number);
    ck_assert_int_eq(program_wait(player->process, player->diagnosis), 0);
    ck_assert_str_eq(test_read(player->diagnosis), "");
}

TEST_EACH(a_signal_ends_a_waiting_host_with_its_run_saved_and_its_guest_told, signals) {
    signal(signals[row], SIG_DFL);
    Team team = pair("{}", "--deadline 0 --record replay", "");
    team_all(&team, "wait 3");
    talk_send(team.players[0], "wait");
    team_await_an_action(team.players[1]);
    assert_ends_quietly(team.players[0], signals[row]);
    ck_assert_int_eq(program_wait(team.players[1]->process, team.players[1]->diagnosis), 1);
    ASSERT_CONTAINS(test_read(team.players[1]->diagnosis), "with the run saved");
    ASSERT_CONTAINS(program_run("", "replay replay --verify " LAB).out, "turn 3");
}

TEST(a_signal_to_a_retired_host_lets_the_guest_bank) {
    Team team;
    const int earned = win(&team);
    talk_do(team.players[0], "retire");
    assert_ends_quietly(team.players[0], SIGTERM);
    while (path_int(talk_profile(team.players[1]), "runs") == 0)
        continue;
    ck_assert_int_eq(path_int(talk_profile(team.players[1]), "gold"), earned);
}

TEST(a_signal_ends_a_guest_with_its_seat_kept) {
    Team team = pair("{}", "--deadline 0", "--profile bob --record replay");
    team_all(&team, "wait 3");
    assert_ends_quietly(team.players[1], SIGTERM);
    team_await_presence(team.players[0], 2, "away");
    ASSERT_CONTAINS(program_run("", "replay replay --verify " LAB).out, "turn 3");
    ck_assert_int_eq(team_seat(team_call(&team, "--profile bob")), 2);
}

TEST(a_script_ends_when_its_reader_has_gone) {
    const Team team = team_host("", "");
    const Finished end = program_shell(
        "", "yes state | wavekeep join %s --code %s --json | head -n 1", team.address, team.code);
    ASSERT_CONTAINS(end.out, "\"seat\":2");
}

TEST(the_summary_is_of_the_run_as_the_player_left_it) {
    const Team team = team_host("", "--deadline 0");
    talk_send(team.players[0], "wait 5");
    const Finished end = program_shell(
        "",
        "(echo abandon; until grep -qs 'urn 5' out; do echo state; sleep 0.01; done) |"
        " wavekeep join %s --code %s >out; cat out",
        team.address, team.code);
    ASSERT_CONTAINS(end.out, "abandoned on wave 1 after");
    ASSERT_LACKS(end.out, "after 5 turns");
}

TEST(a_saved_run_that_has_lost_its_content_is_set_aside_with_its_party) {
    Team team = pair("{}", "--deadline 0", "");
    team_all(&team, "wait");
    talk_end(team.players[0]);
    const char *run = test_read(FOLDER "coop.json");
    const char *party = test_read(FOLDER "party.json");
    program_shell("", "rm -r " FOLDER "rules");
    ASSERT_CONTAINS(program_run("", "host --port 0 --profile ann").err, "--abandon");
    Team anew = team_host("", "--profile ann --abandon --deadline 0");
    team_join(&anew, "");
    team_all(&anew, "wait");
    ck_assert_str_eq(test_read(FOLDER "coop.json.aside-1"), run);
    ck_assert_str_eq(test_read(FOLDER "party.json.aside-1"), party);
}
