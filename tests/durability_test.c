/* Nothing is lost: kills at any moment, and signals. */
#include "core/base/rng.h"
#include "support/lab.h"
#include "support/saves.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { SCRIPT_KILLS = 40, TERMINAL_KILLS = 15 };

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
    ck_assert_int_eq(saves_shell("wc -l <" FOLDER "history.jsonl"), seen.runs + 1);
    ck_assert_str_eq(program_shell("", "find .local -name '*draft*' -o -name '*damaged*'").out, "");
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

/* The content is stored while the player looks at the first screen, but no run is kept yet. */
TEST(a_terminal_killed_after_its_first_key_goes_on_without_its_mod) {
    lab_write("{'start': {'character': 'champion'}}");
    Terminal *terminal = terminal_start("play --data data");
    terminal_wait(terminal, "Turn 0");
    terminal_type_for(terminal, "?", "HELP");
    ck_assert_int_eq(saves_shell("ls " FOLDER "rules | wc -l"), 1);
    ck_assert_int_eq(saves_shell("ls " FOLDER " | grep -e journals -e run.json | wc -l"), 0);
    terminal_type_for(terminal, "?.", "Turn 1");
    terminal_signal(terminal, SIGKILL);
    terminal_end(terminal);
    ASSERT_STATE(talk_start(SCRIPT), "turn", "1");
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
    while (saves_shell("wc -l <replay") < 10)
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

TEST(drafts_left_by_a_kill_are_swept_up) {
    test_write(FOLDER "run.json.draft-a1B2c3", "{");
    test_write(FOLDER "rules/1.json.draft-a1B2c3", "{");
    program_run("", SCRIPT);
    ck_assert(!test_exists(FOLDER "run.json.draft-a1B2c3"));
    ck_assert(!test_exists(FOLDER "rules/1.json.draft-a1B2c3"));
}
