/* The script protocol: lines in, replies out. */
#include "support/lab.h"

static const char *output_of(const char *input) {
    const Finished end = program_run(input, "script --seed 1 --json --observe --strict");
    ck_assert_msg(end.status == 0, "%s", end.err);
    return end.out;
}

TEST(the_bot_wins_as_a_god_and_prints_the_same_bytes_each_time) {
    static const char input[] = "cheat god\nauto 100000\nstate\n";
    const Finished first = program_run(input, "script --seed 1 --json");
    ck_assert_int_eq(first.status, 0);
    ck_assert_int_eq(test_count(first.out, '\n'), 3);
    json_t *last = path_parse(strchr(strchr(first.out, '\n') + 1, '\n'));
    ck_assert_str_eq(path_text(last, "state.phase"), "victory");
    ck_assert(strcmp(first.out, program_run(input, "script --seed 1 --json").out) == 0);
}

static const char *const spellings[] = {
    "buy player_speed\nmove e\nwait 2",
    "buy player_speed\r\nmove e\r\nwait 2\r\n",
    "\357\273\277buy player_speed\nmove e\nwait 2\n",
    "BUY Player_Speed\nMove E\nWAIT 2\n",
    "  buy \t playerSpeed  \n move   east\nwait 2 \n",
    "# a plan\n\nbuy playerspeed # fast\n   \n@1 move e\nwait 2\n",
};

TEST_EACH(spelling_does_not_matter, spellings) {
    const char *out = output_of(spellings[row]);
    ck_assert_int_eq(test_count(out, '\n'), 3);
    ck_assert(strcmp(out, output_of("buy player_speed\nmove e\nwait 2\n")) == 0);
}

static const struct {
    const char *line, *error, *mentions;
} mistakes[] = {
    {"dance", "unknown_command", "dance"},
    {"cheat death", "unknown_command", "cheat death"},
    {"away", "unknown_command", "host"},
    {"move", "bad_arguments", "move DIR"},
    {"move up", "bad_arguments", "up"},
    {"move n n", "bad_arguments", "move DIR"},
    {"wait 0", "bad_arguments", "0"},
    {"wait -1", "bad_arguments", "-1"},
    {"wait 99999999999999999999", "bad_arguments", "9999"},
    {"auto many", "bad_arguments", "many"},
    {"state now", "bad_arguments", "state"},
    {"new x", "bad_arguments", "seed"},
    {"buy pony", "unknown_id", "pony"},
    {"cheat give pony", "unknown_id", "pony"},
    {"cheat wave 0", "out_of_range", ""},
    {"cheat spawn rat 0 0", "blocked", ""},
    {"cheat spawn rat 500 500", "blocked", ""},
    {"cheat spawn rat 20 10", "occupied", ""},
    {"perk pony", "unknown_id", "thick_skin"},
    {"perk thick_skin again", "bad_arguments", "reset"},
    {"freeze", "no_freeze", ""},
    {"leave", "wrong_phase", ""},
    {"equip thick_skin", "run_in_progress", "over"},
    {"unlock archer", "run_in_progress", "over"},
    {"rank knight speed", "run_in_progress", "over"},
    {"load nowhere.json", "file_error", "nowhere.json"},
    {"load data/rules.json", "file_error", "rules.json"},
    {"save no/such/folder", "file_error", "no/such"},
    {"\x1b[2J\xff", "unknown_command", "?"},
};

TEST_EACH(a_mistake_is_named_and_changes_nothing, mistakes) {
    Talk *talk = lab_start("{}", "");
    const char *before = talk_text(talk, "hash");
    json_t *reply = talk_ask(talk, "%s", mistakes[row].line);
    ck_assert(!path_bool(reply, "ok"));
    ck_assert_str_eq(path_text(reply, "error"), mistakes[row].error);
    ASSERT_CONTAINS(path_text(reply, "message"), mistakes[row].mentions);
    ck_assert_str_eq(talk_text(talk, "hash"), before);
    ck_assert_int_eq(talk_end(talk).status, 0);
}

TEST(an_overlong_line_gets_one_refusal) {
    Talk *talk = talk_start("script --seed 1");
    ck_assert_str_eq(talk_refused(talk, "wait %200000d", 1), "line_too_long");
    ck_assert_int_eq(path_int(talk_do(talk, "wait"), "turn"), 1);
}

TEST(strict_stops_at_the_first_refusal_and_names_the_line) {
    const Finished end = program_run("wait\n\ndance\nwait\n", "script --strict --json");
    ck_assert_int_eq(end.status, 1);
    ck_assert_int_eq(test_count(end.out, '\n'), 2);
    ASSERT_CONTAINS(end.err, "line 3");
}

TEST(quit_ends_the_script) {
    const Finished end = program_run("wait\nquit\nwait\n", "script --json");
    ck_assert_int_eq(end.status, 0);
    ck_assert_int_eq(test_count(end.out, '\n'), 2);
}

TEST(commands_come_from_a_file_or_a_bare_pipe) {
    test_write("my plan", "wait 3\n");
    ck_assert_int_eq(path_int(path_parse(program_run("", "script 'my plan' --json").out), "turn"),
                     3);
    ck_assert_int_eq(path_int(path_parse(program_run("wait 2\n", "--json").out), "turn"), 2);
}

TEST(plain_output_is_sentences_and_a_summary) {
    lab_write("{}");
    const Finished end = program_run("cheat calm\ncheat spawn mite 21 10\nwait\ndance\nlook\n",
                                     "script --data data");
    ck_assert_int_eq(end.status, 0);
    ASSERT_CONTAINS(end.out, "mite");
    ASSERT_CONTAINS(end.out, "no command 'dance'");
    ASSERT_CONTAINS(end.out, "@");
    ASSERT_LACKS(end.out, "\x1b");
    ASSERT_LACKS(end.out, "\"ok\"");
}

TEST(observe_adds_the_state_to_every_reply) {
    ck_assert_ptr_null(path_find(talk_do(talk_start("script"), "wait"), "state"));
    Talk *talk = talk_start("script --observe");
    ck_assert_int_eq(path_int(talk_do(talk, "wait"), "state.turn"), 1);
    ck_assert_int_eq(path_int(talk_ask(talk, "dance"), "state.turn"), 1);
}

TEST(queries_answer_and_take_no_time) {
    Talk *talk = lab_calm("{}", "");
    lab_place(talk, "biter", 2, 0);
    const char *before = talk_text(talk, "hash");
    json_t *map = talk_do(talk, "map");
    ck_assert_int_eq(path_size(map, "rows"), LAB_HEIGHT);
    ck_assert_int_eq(path_text(map, "rows.%d", LAB_Y - 2)[LAB_X], '#');
    json_t *threats = talk_do(talk, "threats");
    ck_assert_int_eq(path_int(threats, "threats.e.take"), 10);
    ck_assert_int_eq(path_int(threats, "threats.w.take"), 0);
    ASSERT_CONTAINS(path_text(talk_do(talk, "look"), "look"), "@");
    ASSERT_CONTAINS(path_text(talk_do(talk, "help"), "help"), "dash");
    ck_assert_int_eq(path_int(talk_do(talk, "profile"), "profile.gold"), 0);
    ck_assert_str_eq(talk_text(talk, "hash"), before);
}

TEST(a_long_reply_keeps_the_last_256_events) {
    Talk *talk = lab_calm("{}", "");
    lab_place(talk, "dummy", 1, 0);
    const int each_turn = path_size(talk_do(talk, "wait"), "events");
    json_t *reply = talk_do(talk, "wait 1000");
    ck_assert_int_eq(path_size(reply, "events"), 256);
    ck_assert_int_eq(path_int(reply, "events_dropped"), 1000 * each_turn - 256);
}

TEST(a_random_seed_is_told_and_plays_the_same_again) {
    Talk *first = talk_start("script");
    Talk *second = talk_start("script --seed %s", talk_text(first, "seed"));
    talk_do(first, "auto 30");
    talk_do(second, "auto 30");
    ck_assert_str_eq(talk_text(first, "hash"), talk_text(second, "hash"));
}

TEST(new_starts_the_next_run) {
    Talk *talk = talk_start("script --seed 1 --difficulty hard");
    talk_do(talk, "cheat gold 999; wait 5; new 18446744073709551615");
    Talk *fresh = talk_start("script --seed 18446744073709551615 --difficulty hard");
    ck_assert_str_eq(talk_text(talk, "hash"), talk_text(fresh, "hash"));
}

TEST(a_loaded_snapshot_has_the_same_future_as_practice) {
    Talk *talk = talk_start("script --seed 3");
    talk_do(talk, "auto 40; save my game.json; auto 40");
    Talk *other = talk_start("script --seed 4");
    talk_do(other, "load my game.json; auto 40");
    ASSERT_STATE(other, "seats", talk_show(talk, "seats"));
    ASSERT_STATE(other, "enemies", talk_show(talk, "enemies"));
    ASSERT_STATE(other, "practice", "true");
    ASSERT_STATE(talk, "practice", "false");
}

TEST(restricted_lets_no_command_name_a_file_or_unlock_a_perk) {
    Talk *talk = talk_start("script --restricted");
    ck_assert_str_eq(talk_refused(talk, "save here.json"), "restricted");
    ck_assert_str_eq(talk_refused(talk, "load here.json"), "restricted");
    ck_assert(!test_exists("here.json"));
    ck_assert_str_eq(talk_refused(talk, "perk time_lord"), "restricted");
    ck_assert(!path_bool(talk_profile(talk), "perks.time_lord.unlocked"));
}

TEST(calm_stops_the_wave_clock_and_spawns_until_the_next_cheat_wave) {
    Talk *talk = lab_start("{}", "");
    talk_do(talk, "wait 3; cheat calm; wait 200");
    ASSERT_STATE(talk, "turns_left", "57");
    ASSERT_STATE(talk, "enemies", "[]");
    ASSERT_STATE(talk, "seats.0.kills", "0");
    talk_do(talk, "cheat wave 5; wait 3");
    ASSERT_STATE(talk, "wave", "5");
    ck_assert_int_gt(path_size(talk_state(talk), "enemies"), 0);
}

TEST(a_reader_that_leaves_ends_the_script_quietly) {
    const Finished end = program_shell("", "yes state | wavekeep script --json | head -n 1");
    ck_assert_int_eq(test_count(end.out, '\n'), 1);
    ck_assert_str_eq(end.err, "");
}

TEST(the_example_bot_plays_through_the_pipe_to_the_end_of_a_run) {
    lab_write("{'waves': {'count': 2, 'boss_every': 1, 'seconds': 10}}");
    const Finished end = program_shell("", "python3 '%s' wavekeep --data data --character champion",
                                       test_source("docs/examples/bot.py"));
    ck_assert_msg(end.status == 0, "%s", end.err);
    ASSERT_CONTAINS(end.out, "victory in wave 2");
}
