/* Recording, verifying and watching runs. */
#include "bot/bot.h"
#include "core/turn.h"
#include "play/replay.h"
#include "play/session.h"
#include "store/content_load.h"
#include "support/lab.h"
#include "support/saves.h"

#include <inttypes.h>
#include <stdlib.h>

enum { SAMPLE_RUNS = 5, RUNS_A_SOAK = 50, MOST_COMMANDS = 20000 };

/* Of each five seeds, one is in the Labyrinth and one has two to four seats. */
static RunSetup setup_for(int seed) {
    const Content *content = &builtin_content;
    RunSetup setup = run_default_setup(content, (uint64_t)seed);
    setup.mode = seed % 5 == 4 ? MODE_LABYRINTH : MODE_ARENA;
    setup.seat_count = seed % 5 == 3 ? 2 + seed % 3 : 1;
    setup.map = seed % content->counts[KIND_MAP];
    setup.difficulty = seed / 2 % content->counts[KIND_DIFFICULTY];
    for (int i = 0; i < setup.seat_count; i++)
        setup.seats[i].character = (seed / 5 + i) % content->counts[KIND_CHARACTER];
    return setup;
}

/* Returns the last hash. */
static uint64_t record_a_bot(int seed) {
    const RunSetup setup = setup_for(seed);
    Failure failure;
    Session *session = session_open(&builtin_content, NULL, NULL, &failure);
    const World *w = &session->world;
    ck_assert(session_record(session, "replay", &failure));
    session_start(session, &setup, SLOT_SOLO);
    for (int i = 0; i < MOST_COMMANDS && w->game.phase < PHASE_VICTORY; i++) {
        if (!turn_waits_for(w, &w->game.seats[i % setup.seat_count]))
            continue;
        const Command command = bot_command((Bot){.strategy = BOT_GREEDY, .picks = PICKS_RANDOM}, w,
                                            i % setup.seat_count);
        REQUIRE(session_apply(session, &command) == ACCEPTED, "the bot was refused");
    }
    const uint64_t hash = run_hash(w);
    ck_assert(session_close(session, &TEXT_OF(1)));
    return hash;
}

/* scripts/soak names the programs of other compilers in WAVEKEEP_BUILDS, a line each. */
TEST_TIMES(a_bot_run_verifies_with_the_same_hashes_under_other_compilers,
           getenv("WAVEKEEP_BUILDS") ? RUNS_A_SOAK *test_soak() : 0) {
    const char *hash = test_format("%016" PRIx64, record_a_bot(row));
    char *builds = test_format("%s", getenv("WAVEKEEP_BUILDS"));
    for (const char *build = strtok(builds, "\n"); build; build = strtok(NULL, "\n")) {
        const Finished end = program_shell("", "'%s' replay replay --verify", build);
        REQUIRE(end.status == 0, "%s: %s", build, end.err);
        ASSERT_CONTAINS(end.out, hash);
    }
}

TEST_TIMES(a_bot_run_verifies_until_any_one_command_is_taken_out, SAMPLE_RUNS) {
    record_a_bot(row);
    const int commands = path_int(saves_verify("replay"), "commands");
    Rng rng = rng_stream((uint64_t)row, 0);
    saves_shell("awk '!/^\"/ || ++n != %d' replay >cut", rng_between(&rng, 1, commands));
    ASSERT_CONTAINS(program_run("", "replay cut --verify").err, "play differs");
}

TEST(a_new_recording_has_each_hash_that_release_0_1_0_recorded) {
    const char *old = test_source("saves/1/files/plain.jsonl");
    saves_shell("sed -n 's/^\"\\(.*\\)\"$/\\1/p' '%s' | wavekeep script --strict --seed 7 --record "
                "replay >out",
                old);
    ck_assert_int_gt(saves_shell("grep '^{\"hash' '%s' | sort -u | tee old | wc -l", old), 10);
    ck_assert_int_eq(saves_shell("sort -u replay | comm -23 old - | wc -l"), 0);
}

static void record(const char *script, const char *options) {
    lab_write("{}");
    ck_assert_int_eq(
        program_run(script, "script --strict --data data --seed 1 --record replay %s", options)
            .status,
        0);
}

/* A wave every ten turns, and 45 turns in all. */
static void record_waves(const char *options) {
    const char *script = "cheat god\n";
    for (int wave = 2; wave <= 5; wave++)
        script = test_format("%swait 10\ncheat wave %d\n", script, wave);
    record(test_format("%swait 5\n", script), options);
}

static const struct {
    const char *change, *complaint;
} faults[] = {
    {"sed -i '3s/wait/move e/' replay", "another hash"},
    {"sed -i '3s/wait/leave/' replay", "replay:3: play differs"},
    {"sed -i '3s/wait/dance/' replay", "replay:3: "},
    {"sed -i '$d' replay", "cut short"},
    {"truncate -s -9 replay", "not a line of JSON"},
    {"sed -i 1d replay", "not a replay"},
    {": >replay", "not a replay"},
    {"rm replay", "cannot read"},
    {"sed -i 's/\"version\":2/\"version\":99/' replay", "newer"},
    {"sed -i '1s/\"id\":\"mite\"/\"id\":7/' replay", "replay:1: content/enemies.json: entry"},
    {"sed -i '1s/,\"content\":.*/}/' replay; rm data/enemies.json", "other rules"},
};

TEST_EACH(verify_names_what_is_wrong, faults) {
    record("wait 5\n", "");
    program_shell("", "%s", faults[row].change);
    const Finished end = program_run("", "replay replay --verify --data data --json");
    ck_assert_int_eq(end.status, 1);
    ck_assert(!path_bool(path_parse(end.out), "ok"));
    ASSERT_CONTAINS(end.err, faults[row].complaint);
}

TEST(one_recording_holds_new_runs_and_loads) {
    record("wait 3\nsave three\nwait 9\nnew 5\nwait 2\nload three\nwait 4\n", "");
    json_t *verdict = path_parse(program_run("", "replay replay --verify --data data --json").out);
    ck_assert_int_eq(path_int(verdict, "commands"), 18);
    ck_assert_int_eq(path_int(verdict, "turn"), 7);
}

TEST(seeking_either_way_comes_to_the_same_state) {
    Failure failure;
    record_waves("--seats 2");
    Replay *replay = replay_open(&builtin_content, NULL, "replay", &failure);
    replay_seek_wave(replay, 3);
    const uint64_t hash = run_hash(&replay->world);
    ck_assert_int_eq(replay->world.game.turn, 20);
    replay_seek_wave(replay, 99);
    ck_assert_int_eq(replay->world.game.turn, 45);
    for (int i = 0; i < 3; i++)
        replay_previous_wave(replay);
    ck_assert_uint_eq(run_hash(&replay->world), hash);
    replay_play_turn(replay);
    replay_play_turn(replay);
    ck_assert_int_eq(replay->world.game.turn, 22);
    replay_seek(replay, replay->progress.turn_start);
    ck_assert_int_eq(replay->world.game.turn, 21);
    replay_close(replay);
}

TEST(the_viewer_pauses_steps_jumps_and_changes_speed) {
    record_waves("");
    Terminal *terminal = terminal_start("replay replay --data data");
    terminal_wait(terminal, "REPLAY");
    terminal_type_for(terminal, " 3\r", "Turn 20");
    terminal_wait(terminal, "Paused");
    terminal_type_for(terminal, RIGHT RIGHT, "Turn 22");
    terminal_type_for(terminal, ":" LEFT, "Turn 21");
    terminal_type_for(terminal, "[[", "Turn 10");
    terminal_type_for(terminal, "]]", "Turn 30");
    terminal_type_for(terminal, "1\r" DOWN DOWN " ", "Playing at x1");
    terminal_type_for(terminal, "+++++", "The end");
    terminal_wait(terminal, "Turn 45");
    terminal_type(terminal, ESC);
    ck_assert_int_eq(terminal_end(terminal).status, 0);
    ck_assert(!test_exists(".local"));
}

/* Turn 13 is played otherwise than it was recorded, and the next snapshot is on turn 20. */
TEST(the_viewer_skips_from_a_difference_to_the_next_snapshot) {
    record_waves("");
    saves_shell("awk '/^\"wait/ && ++n == 13 { $0 = \"\\\"move s\\\"\" } 1' replay >changed");
    Terminal *terminal = terminal_start("replay changed");
    terminal_wait(terminal, "picks up on turn 20");
    terminal_type_for(terminal, "\r++++", "Part is skipped");
    terminal_wait(terminal, "Turn 21");
    terminal_type_for(terminal, LEFT, "Turn 12");
    terminal_type_for(terminal, RIGHT, "Turn 21");
    terminal_type_for(terminal, " ", "The end of the recording");
    terminal_wait(terminal, "Turn 45");
}

TEST(the_history_opens_a_run_that_was_played_in_two_sittings) {
    program_run("wait 2\n", "script --profile default");
    program_run("wait 2\nabandon\n", "script --profile default");
    Terminal *terminal = terminal_start("%s", "");
    terminal_click_for(terminal, "History", "HISTORY");
    terminal_type_for(terminal, "\r", "The end: ");
    terminal_wait(terminal, "Turn 4");
    terminal_type_for(terminal, ESC, "HISTORY");
}
