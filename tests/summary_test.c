/* The record of a run, and its summary: by script, in a file and from a replay. */
#include "support/lab.h"
#include "support/saves.h"
#include "support/team.h"

#include <unistd.h>

#define BUSY "{'spawns': {'rate': 4}}"

static json_t *summary_of(Talk *talk) {
    return json_object_get(talk_do(talk, "summary"), "summary");
}
static const char *page_of(Talk *talk) { return path_text(summary_of(talk), "text"); }

TEST(damage_is_the_health_that_was_taken_and_goes_to_its_source) {
    Talk *talk = lab_calm("{}", "");
    lab_kill(talk, 3);
    talk_do(talk, "cheat give pebble");
    lab_place(talk, "dummy", 4, 0);
    talk_do(talk, "wait 5");
    json_t *dealt = path_get(summary_of(talk), "seats.0.dealt");
    ck_assert_int_eq(path_int(dealt, "amount"), 5 * 10 + 3);
    ck_assert_str_eq(path_text(dealt, "by.0.id"), "pebble");
    ck_assert_int_eq(path_int(dealt, "by.0.amount"), 5 * 10);
    ck_assert_int_eq(path_int(dealt, "by.1.amount"), 3);
    ck_assert_int_eq(path_int(dealt, "by.1.kills"), 3);
}

TEST(a_boon_is_credited_with_its_own_damage) {
    lab_write("{}");
    lab_row("boons.json", "spite",
            "'name': 'Spite', 'rarity': 'common', 'effects': [{'on': 'hurt', 'do': 'damage', "
            "'amount': 7}]");
    Talk *talk = talk_start("script --data data --seed 1");
    talk_do(talk, "cheat calm; cheat give spite");
    lab_place(talk, "biter", 1, 0);
    talk_do(talk, "wait 6");
    json_t *seat = path_get(summary_of(talk), "seats.0");
    ck_assert_int_gt(path_int(seat, "taken.hits"), 0);
    ck_assert_str_eq(path_text(seat, "dealt.by.1.kind"), "boon");
    ck_assert_int_eq(path_int(seat, "dealt.by.1.amount"), 7 * path_int(seat, "taken.hits"));
}

TEST(totals_pass_32_bits_and_survive_a_load) {
    enum { KILLS = 4400 };
    Talk *talk = lab_calm("{}", "--character champion");
    for (int i = 0; i < KILLS; i++)
        talk_do(talk, "cheat spawn dummy %d %d; wait", LAB_X + 1, LAB_Y);
    ASSERT_CONTAINS(page_of(lab_reload(talk)), "Doom                4,400,000,000 100%");
}

TEST(a_death_is_told_turn_by_turn) {
    Talk *talk = lab_calm("{}", "");
    talk_do(talk, "move e; cheat hp 25");
    lab_place(talk, "biter", 1, 0);
    talk_do(talk, "wait 20");
    const char *page = page_of(talk);
    ASSERT_CONTAINS(page, "Killed by a biter on wave 1");
    ASSERT_CONTAINS(page, "Damage taken: 25\n");
    ASSERT_CONTAINS(page, "Closest call: 5 of 100 health");
    ASSERT_CONTAINS(page, "  1 move E ");
    ASSERT_CONTAINS(page, " 15  -10 a biter\n");
    ASSERT_CONTAINS(page, "  0  -5 a biter\n");
}

TEST(the_closest_call_is_never_between_two_hits_of_the_last_turn) {
    Talk *talk = lab_calm("{}", "");
    talk_do(talk, "cheat hp 35");
    lab_place(talk, "biter", 1, 0);
    lab_place(talk, "biter", -1, 0);
    talk_do(talk, "wait 20");
    ASSERT_CONTAINS(page_of(talk), "  0  -10 a biter, -5 more\n");
    ASSERT_CONTAINS(page_of(talk), "Closest call: 15 of 100 health");
}

TEST(a_price_in_health_is_paid_and_is_no_hit) {
    lab_write("{}");
    lab_row("boons.json", "toll",
            "'name': 'Toll', 'rarity': 'common', 'effects': [{'do': 'pay', 'amount': 7}]");
    Talk *talk = talk_start("script --data data --seed 1");
    talk_do(talk, "cheat give toll");
    ASSERT_CONTAINS(page_of(talk), "7 100% #################### paid\n");
}

TEST(a_name_with_accents_has_its_article_its_capital_and_its_column) {
    lab_write("{}");
    lab_row("enemies.json", "biter", "'name': 'élan enragé'");
    Talk *talk = talk_start("script --data data --seed 1");
    talk_do(talk, "cheat calm; cheat hp 25");
    lab_place(talk, "biter", 1, 0);
    talk_do(talk, "wait 20");
    ASSERT_CONTAINS(page_of(talk), "Killed by an élan enragé");
    ASSERT_CONTAINS(page_of(talk), "  Élan enragé         25 100%");
}

TEST(one_bad_moment_still_shows_in_the_health_of_a_long_run) {
    Talk *talk = lab_calm("{}", "");
    talk_do(talk, "wait 300; cheat hp 7; cheat hp 100; wait 700");
    json_t *seat = path_get(summary_of(talk), "seats.0");
    const int stretch = path_int(seat, "stretch_turns");
    ck_assert_int_eq(path_size(seat, "health"), 999 / stretch + 1);
    for (int i = 0; i <= 999 / stretch; i++)
        ck_assert_int_eq(path_int(seat, "health.%d", i), i == 300 / stretch ? 7 : 100);
}

static const struct {
    Finished (*stop)(Talk *talk);
    const char *lost;
} stops[] = {{talk_end, ""}, {talk_kill, ""}, {talk_kill, "run.json*"}};

TEST_EACH(a_run_that_was_stopped_has_the_same_story_as_one_that_was_not, stops) {
    const char *whole = path_text(
        talk_do(talk_start("script --seed 4"), "auto 330; abandon; summary"), "summary.text");
    Talk *talk = talk_start(SCRIPT " --seed 4");
    talk_do(talk, "auto 200");
    stops[row].stop(talk);
    saves_shell("cd " FOLDER " && rm -f %s", stops[row].lost);
    talk = talk_start(SCRIPT);
    talk_do(talk, "auto 130; abandon");
    ASSERT_CONTAINS(whole, "Damage dealt");
    ck_assert_str_eq(page_of(talk), whole);
    ck_assert_str_eq(program_run("", "replay " FOLDER "replays/* --summary").out, whole);
}

TEST(a_replay_of_the_first_release_has_a_whole_summary) {
    const char *replay = test_source("tests/golden/team-of-2.jsonl");
    json_t *verdict = path_parse(program_run("", "replay '%s' --summary --json", replay).out);
    json_t *ending = path_with(path_parse(test_read(test_source("tests/golden/endings.json"))),
                               "name", "team-of-2");
    ck_assert_int_eq(path_int(verdict, "summary.from_turn"), 0);
    for (int seat = 0; seat < 2; seat++)
        ck_assert_int_eq(path_int(verdict, "summary.seats.%d.dealt.kills", seat),
                         path_int(ending, "seats.%d.kills", seat));
}

TEST(a_save_with_no_record_says_where_the_count_begins) {
    Talk *talk = talk_start("script");
    talk_do(talk, "load %s; wait", test_source("saves/1/run.json"));
    ASSERT_CONTAINS(page_of(talk), "counted from 0:10");
}

TEST(a_guest_who_was_away_has_every_players_whole_record) {
    lab_write(BUSY);
    Team team = team_host("--data data", "--deadline 0");
    team_join(&team, "--character champion --key 77");
    team_all(&team, "wait 12");
    talk_kill(team.players[--team.count]);
    team_await_presence(team.players[0], 2, "away");
    talk_do(team.players[0], "wait 6");
    Talk *guest = team_join(&team, "--key 77");
    team_await_presence(team.players[0], 2, "here");
    team_all(&team, "wait 3");
    json_t *summary = summary_of(guest);
    ck_assert_str_eq(path_text(summary, "text"), page_of(team.players[0]));
    ck_assert_int_gt(path_int(summary, "seats.1.dealt.kills"), 0);
    ck_assert_int_eq(path_int(summary, "seats.1.dealt.kills"), talk_int(guest, "seats.1.kills"));
    ck_assert_int_eq(path_int(summary, "seats.0.dealt.kills"), talk_int(guest, "seats.0.kills"));
}

TEST(the_labyrinth_is_told_by_levels) {
    Talk *talk = talk_start("script --mode labyrinth --seed 1");
    talk_do(talk, "wait 200");
    ASSERT_CONTAINS(page_of(talk), "on level 1");
    ASSERT_CONTAINS(page_of(talk), "Last turns");
}

TEST(a_summary_goes_only_into_a_new_file) {
    Talk *talk = lab_calm("{}", "");
    talk_do(talk, "summary my run.txt");
    ck_assert_str_eq(test_read("my run.txt"), page_of(talk));
    test_write("notes.txt", "mine");
    ck_assert_int_eq(symlink("elsewhere", "link"), 0);
    ASSERT_CONTAINS(path_text(talk_ask(talk, "summary notes.txt"), "message"), "there already");
    ck_assert_str_eq(talk_refused(talk, "summary link"), "file_error");
    ck_assert_str_eq(test_read("notes.txt"), "mine");
    ck_assert(!test_exists("elsewhere"));
}

TEST(a_restricted_game_shows_a_summary_and_writes_none) {
    Talk *talk = talk_start("script --restricted");
    ck_assert_str_eq(talk_refused(talk, "summary out.txt"), "restricted");
    ASSERT_CONTAINS(page_of(talk), "Still standing");
}

TEST(a_replay_that_does_not_verify_has_no_summary) {
    program_run("wait 5\n", "script --record run.jsonl");
    saves_shell("sed -i '3s/wait/move e/' run.jsonl");
    const Finished run = program_run("", "replay run.jsonl --summary");
    ck_assert_int_eq(run.status, 1);
    ck_assert_str_eq(run.out, "");
}
