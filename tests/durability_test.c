/* Nothing is lost: kills at any moment, signals, damaged files and disks that cannot be written. */
#include "core/base/rng.h"
#include "support/lab.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define FOLDER ".local/share/wavekeep/default/"
#define SCRIPT "script --profile default"

enum { SCRIPT_KILLS = 40, TERMINAL_KILLS = 15 };

static int count_of(const char *command) {
    return (int)strtol(program_shell("", "%s", command).out, NULL, 10);
}

/* What a player has been shown, over many lives of the program. */
typedef struct {
    int runs, turn;
    bool dead;
} Seen;

static void take_in(Seen *seen, const char *replies) {
    for (const char *end; (end = strchr(replies, '\n')); replies = end + 1) {
        json_t *reply = path_parse(test_format("%.*s", (int)(end - replies), replies));
        if (path_bool(reply, "ok")) {
            seen->turn = path_int(reply, "turn");
            seen->dead = strcmp(path_text(reply, "phase"), "over") == 0;
        }
    }
}

/* Each run has its number as its seed, and is waited out. */
static void check_and_go_on(Talk *talk, Seen *seen) {
    const int runs = path_int(talk_profile(talk), "runs");
    REQUIRE(runs == seen->runs + 1 || (runs == seen->runs && !seen->dead),
            "%d runs are banked, not %d", runs, seen->runs + seen->dead);
    if (runs > seen->runs)
        *seen = (Seen){.runs = runs};
    ck_assert_int_ge(talk_int(talk, "turn"), seen->turn);
    if (talk_int(talk, "turn") == 0)
        talk_ask(talk, "new %d", runs); /* refused if it has begun already */
    ck_assert_str_eq(talk_text(talk, "seed"), test_format("%d", runs));
}

static void wait_out(Talk *talk) {
    while (strcmp(talk_text(talk, "phase"), "over") != 0)
        talk_do(talk, "wait 1000");
}

static void assert_same_progress(json_t *profile, json_t *twin) {
    static const char *const keys[] = {"gold", "runs", "perks", "totals", "bests"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        ck_assert_str_eq(path_dump(path_get(profile, "%s", keys[i])),
                         path_dump(path_get(twin, "%s", keys[i])));
}

static void kill_a_script(Seen *seen, Rng *rng) {
    Talk *talk = talk_start(SCRIPT " --data data");
    const bool starting = rng_below(rng, 5) == 0;
    if (!starting)
        check_and_go_on(talk, seen);
    for (int turns = starting ? 0 : rng_below(rng, 40); turns > 0; turns--)
        talk_send(talk, "wait");
    usleep((useconds_t)rng_below(rng, 1 << rng_between(rng, 6, 14)));
    take_in(seen, talk_kill(talk).out);
}

TEST_TIMES(a_script_killed_at_random_ends_with_the_profile_of_one_left_alone, test_soak()) {
    Rng rng = rng_stream((uint64_t)row, 0);
    Seen seen = {0};
    test_data("rules.json", "{'stats': {'max_hp': {'base': 30}}, 'waves': {'boss_every': 1000}}");
    for (int i = 0; i < SCRIPT_KILLS; i++)
        kill_a_script(&seen, &rng);
    Talk *talk = talk_start(SCRIPT " --data data");
    Talk *twin = talk_start("script --data data --profile twin");
    check_and_go_on(talk, &seen);
    wait_out(talk);
    for (int run = 0; run <= seen.runs; run++) {
        talk_do(twin, "new %d", run);
        wait_out(twin);
    }
    ck_assert_int_gt(path_int(talk_profile(twin), "totals.kill"), 0);
    assert_same_progress(talk_profile(talk), talk_profile(twin));
    ck_assert_int_eq(count_of("wc -l <" FOLDER "history.jsonl"), seen.runs + 1);
    ck_assert_int_eq(count_of("ls " FOLDER " | grep -c -e draft -e damaged"), 0);
}

static int turn_shown(const char *screen) {
    const char *label = strstr(screen, "Turn ");
    return label ? (int)strtol(label + strlen("Turn "), NULL, 10) : 0;
}

/* Returns the last turn that was on the screen. Signal 0 closes the terminal instead. */
static int end_a_terminal(int signal_number, Rng *rng) {
    static const char *const pages[] = {"", "?", "p", "s", "x", ":", ESC};
    Terminal *terminal = terminal_start("play --data data");
    terminal_wait(terminal, "Esc menu");
    const int turn = turn_shown(terminal_text(terminal)) + 2;
    terminal_type_for(terminal, "..", test_format("Turn %d", turn));
    terminal_type(terminal, test_format("%.*s%s", rng_below(rng, 12), "............",
                                        pages[rng_below(rng, COUNT_OF(pages))]));
    usleep((useconds_t)rng_below(rng, 1 << rng_between(rng, 6, 15)));
    if (signal_number)
        terminal_signal(terminal, signal_number);
    const Finished end = signal_number ? terminal_end(terminal) : terminal_hang_up(terminal);
    if (signal_number || end.status) /* a closed terminal may be noticed before its signal comes */
        ck_assert_int_eq(end.status, SIGNAL_STATUS + (signal_number ? signal_number : SIGHUP));
    ck_assert_str_eq(end.err, "");
    return max32(turn, turn_shown(end.out));
}

TEST_TIMES(a_terminal_ended_at_random_loses_no_turn_that_it_showed, test_soak()) {
    static const int endings[] = {SIGKILL, SIGHUP, SIGKILL, SIGTERM, SIGKILL, SIGINT, 0};
    Rng rng = rng_stream((uint64_t)row, 1);
    lab_write("{'start': {'character': 'champion'}, 'waves': {'seconds': 3600}}");
    for (int i = 0; i < TERMINAL_KILLS; i++) {
        const int shown = end_a_terminal(endings[i % COUNT_OF(endings)], &rng);
        Talk *talk = talk_start(SCRIPT " --data data");
        ck_assert_int_ge(talk_int(talk, "turn"), shown);
        ck_assert_int_eq(path_int(talk_profile(talk), "totals.wait"), talk_int(talk, "turn"));
        talk_kill(talk);
    }
}

static const int signals[] = {SIGHUP, SIGINT, SIGTERM};

TEST_EACH(a_signal_ends_a_script_quietly_and_closes_its_recording, signals) {
    signal(signals[row], SIG_DFL);
    Talk *talk = talk_start(SCRIPT " --record replay");
    talk_do(talk, "wait 3");
    kill(talk->process, signals[row]);
    ck_assert_int_eq(program_wait(talk->process, talk->diagnosis), 0);
    ck_assert_str_eq(test_read(talk->diagnosis), "");
    ASSERT_CONTAINS(program_run("", "replay replay --verify").out, "turn 3");
    ASSERT_STATE(talk_start(SCRIPT), "turn", "3");
}

TEST(a_signal_cuts_a_long_command_short) {
    Talk *talk = lab_calm("{}", "--profile default --record replay");
    talk_send(talk, "wait 10000000");
    while (count_of("wc -l <replay") < 10)
        continue;
    kill(talk->process, SIGTERM);
    ck_assert_int_eq(program_wait(talk->process, talk->diagnosis), 0);
    ck_assert_int_lt(talk_int(talk_start(SCRIPT " --data data"), "turn"), 10000000);
}

TEST(a_closed_pipe_loses_no_turn) {
    const Finished end =
        program_shell("", "(echo wait 3; yes state) | wavekeep " SCRIPT " --json | head -n 1");
    ck_assert_str_eq(end.err, "");
    ASSERT_STATE(talk_start(SCRIPT), "turn", "3");
}

static const char *const damages[] = {"truncate -s 40 \"$f\"", ": >\"$f\"",
                                      "head -c 300 /dev/zero >\"$f\"", "echo [] >\"$f\"",
                                      "sed -i 's/\"gold\": [0-9]*/\"gold\": -1/' \"$f\""};

static void damage(const char *file, int how) {
    ck_assert_int_eq(
        program_shell("", "f=" FOLDER "%s; %s; cp \"$f\" spoilt", file, damages[how]).status, 0);
}

static void assert_kept_aside(const char *told, const char *file) {
    ASSERT_CONTAINS(told, test_format("%s.damaged-1", file));
    ck_assert_int_eq(program_shell("", "cmp spoilt " FOLDER "%s.damaged-1", file).status, 0);
}

TEST_EACH(a_damaged_profile_is_kept_and_its_last_good_copy_used, damages) {
    program_run("perk thick_skin\nwait 5\nabandon\n", SCRIPT);
    damage("profile.json", row);
    Talk *talk = talk_start(SCRIPT);
    ck_assert(path_bool(talk_profile(talk), "perks.thick_skin.unlocked"));
    ck_assert_int_eq(path_int(talk_profile(talk), "runs"), 1);
    assert_kept_aside(talk_end(talk).err, "profile.json");
}

TEST_EACH(a_damaged_run_is_kept_and_goes_on_from_the_same_turn, damages) {
    program_run("wait 9\n", SCRIPT " --seed 1");
    damage("run.json", row);
    Talk *talk = talk_start(SCRIPT);
    ASSERT_STATE(talk, "turn", "9");
    assert_kept_aside(talk_end(talk).err, "run.json");
}

TEST(with_no_good_copy_both_are_kept_and_the_terminal_says_so) {
    test_write(FOLDER "profile.json", "first");
    test_write(FOLDER "profile.json.bak", "second");
    terminal_wait(terminal_start("%s", ""), "profile.json.bak.damaged-1");
    ck_assert_str_eq(test_read(FOLDER "profile.json.damaged-1"), "first");
    ck_assert_str_eq(test_read(FOLDER "profile.json.bak.damaged-1"), "second");
}

static const struct {
    const char *change, *turn;
    int kept_aside;
} journal_faults[] = {
    {"printf '\"wai' >>", "6", 0}, {"sed -i '6s/.*/junk/'", "4", 1}, {"truncate -s 50", "0", 1}};

TEST_EACH(a_journal_is_played_as_far_as_it_is_sound, journal_faults) {
    Talk *talk = talk_start(SCRIPT " --seed 1");
    talk_do(talk, "wait 6");
    talk_kill(talk);
    program_shell("", "%s $(ls " FOLDER "replays/*)", journal_faults[row].change);
    talk = talk_start(SCRIPT);
    ASSERT_STATE(talk, "turn", journal_faults[row].turn);
    talk_do(talk, "wait");
    ck_assert_int_eq(strstr(talk_end(talk).err, "damaged-1") != NULL,
                     journal_faults[row].kept_aside);
    ck_assert_int_eq(count_of("ls " FOLDER "replays | grep -c damaged"),
                     journal_faults[row].kept_aside);
    ck_assert_int_eq(program_run("", "replay --verify " FOLDER "replays/*.jsonl").status, 0);
}

TEST(an_old_copy_of_a_run_that_has_ended_is_not_played_or_banked_again) {
    program_run("wait 5\n", SCRIPT " --seed 1");
    const char *old = test_read(FOLDER "run.json");
    program_run("wait 5\nabandon\n", SCRIPT);
    const char *profile = test_read(FOLDER "profile.json");
    test_write(FOLDER "run.json", old);
    ASSERT_STATE(talk_start(SCRIPT), "turn", "0");
    ck_assert_str_eq(test_read(FOLDER "profile.json"), profile);
    ck_assert_int_eq(count_of("wc -l <" FOLDER "history.jsonl"), 1);
}

static const char *const newer[] = {"profile", "run"};

TEST_EACH(a_file_from_a_newer_version_is_refused_untouched, newer) {
    const char *path = test_format(FOLDER "%s.json", newer[row]);
    const char *text = test_format("{\"format\": \"wavekeep-%s\", \"version\": 99}", newer[row]);
    test_write(path, text);
    const Finished end = program_run("wait\n", SCRIPT " --abandon");
    ck_assert_int_eq(end.status, 1);
    ASSERT_CONTAINS(end.err, "newer");
    ck_assert_str_eq(test_read(path), text);
}

static const char *const unwritable[] = {"ulimit -f 0", "HOME=/dev/null", "unset HOME"};

TEST_EACH(play_goes_on_when_nothing_can_be_written, unwritable) {
    program_run("perk thick_skin\n", SCRIPT);
    const char *profile = test_read(FOLDER "profile.json");
    const Finished end = program_shell(
        "wait 4\nperk time_lord\nwait 3\n",
        "(%s; wavekeep " SCRIPT " --json; echo status $?) 2>&1 | cat", unwritable[row]);
    ASSERT_CONTAINS(end.out, "saved: ");
    ASSERT_CONTAINS(end.out, "\"turn\":7");
    ASSERT_CONTAINS(end.out, "status 1");
    ck_assert_str_eq(test_read(FOLDER "profile.json"), profile);
}

TEST(the_terminal_tells_of_a_failed_write_and_plays_on) {
    Terminal *terminal =
        terminal_start_with(80, 24, "sh -c 'ulimit -f 0; exec \"$@\"' sh", "play --seed 1");
    terminal_wait(terminal, "Turn 0");
    terminal_type_for(terminal, ".", "not being saved");
    terminal_type_for(terminal, "\r.", "Turn 2");
}

TEST(a_profile_opens_in_one_copy_of_the_game_at_a_time) {
    Talk *first = talk_start(SCRIPT);
    talk_do(first, "wait");
    const Finished second = program_run("wait\n", SCRIPT);
    ck_assert_int_eq(second.status, 1);
    ASSERT_CONTAINS(second.err, "another copy");
    talk_kill(first);
    ASSERT_STATE(talk_start(SCRIPT), "turn", "1");
}

TEST(drafts_left_by_a_kill_are_swept_up) {
    test_write(FOLDER "run.json.draft-a1B2c3", "{");
    program_run("", SCRIPT);
    ck_assert(!test_exists(FOLDER "run.json.draft-a1B2c3"));
}

TEST(a_save_outlives_content_being_added_reordered_and_rebalanced) {
    test_data("weapons.json", "[{'id': 'pin', 'name': 'Pin', 'damage': 1, 'cooldown': 1}]");
    program_run("cheat give pin\ncheat give pin\ncheat gold 999\nbuy endurance\nbuy endurance\n",
                SCRIPT " --data data");
    test_data("weapons.json", "[{'id': 'peg', 'name': 'Peg', 'damage': 1, 'cooldown': 1},"
                              " {'id': 'pin', 'name': 'Pin', 'damage': 9, 'cooldown': 2}]");
    test_data("upgrades.json", "[{'id': 'endurance', 'tiers': [{'price': 1, 'seconds': 1}]}]");
    test_data("rules.json", "{'weapons': {'level_cap': 1, 'slots': 1}}");
    Talk *talk = talk_start(SCRIPT " --data data");
    ASSERT_STATE(talk, "seats.0.weapons.1.id", "'pin'");
    talk_do(talk, "look; shop; wait 5");
    ck_assert_str_eq(talk_end(talk).err, "");
    const Finished without = program_run("", SCRIPT);
    ck_assert_int_eq(without.status, 1);
    ASSERT_CONTAINS(without.err, "--data");
}

/* Leaves a run on turn 3 that cannot be opened without --data. Returns its file. */
static const char *suspend_a_foreign_run(void) {
    lab_write("{}");
    program_run("wait 3\n", SCRIPT " --data data");
    return test_read(FOLDER "run.json");
}

TEST(abandoning_a_run_of_other_data_sets_it_aside_whole) {
    const char *run = suspend_a_foreign_run();
    const Finished unasked = program_run("wait\n", SCRIPT);
    ck_assert_int_eq(unasked.status, 1);
    ASSERT_CONTAINS(unasked.err, "--abandon");
    ck_assert_int_eq(program_run("", SCRIPT " --abandon --exec dance").status, 1);
    ck_assert_str_eq(test_read(FOLDER "run.json"), run);

    const Finished end = program_run("wait\nabandon\n", SCRIPT " --abandon");
    ck_assert_int_eq(end.status, 0);
    ASSERT_CONTAINS(end.err, "run.json.aside-1");
    ck_assert_int_eq(rename(FOLDER "run.json.aside-1", FOLDER "run.json"), 0);
    ASSERT_STATE(talk_start(SCRIPT " --data data"), "turn", "3");
}

TEST(the_terminal_asks_before_it_sets_a_run_of_other_data_aside) {
    const char *run = suspend_a_foreign_run();
    Terminal *terminal = terminal_start("play");
    terminal_click_for(terminal, "Set it aside", "run.json.aside-1");
    terminal_type_for(terminal, "\r.", "Turn 1");
    ck_assert_str_eq(test_read(FOLDER "run.json.aside-1"), run);
}

TEST(the_home_screen_opens_past_a_run_of_other_data) {
    const char *run = suspend_a_foreign_run();
    Terminal *terminal = terminal_start("%s", "");
    terminal_wait(terminal, "--data");
    terminal_type(terminal, "\rq");
    ck_assert_int_eq(terminal_end(terminal).status, 0);
    ck_assert_str_eq(test_read(FOLDER "run.json"), run);
}

TEST(the_files_of_format_1_still_open) {
    test_write(FOLDER "profile.json", test_read(test_source("saves/1/profile.json")));
    test_write(FOLDER "run.json", test_read(test_source("saves/1/run.json")));
    Talk *talk = talk_start(SCRIPT);
    ASSERT_STATE(talk, "turn", "20");
    ck_assert(path_bool(talk_profile(talk), "perks.time_lord.active"));
    talk_do(talk, "freeze; wait 3");
    ck_assert_str_eq(talk_end(talk).err, "");
}
