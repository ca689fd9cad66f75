/* Files that are damaged, deleted, stale or too new, and the journal's limit. */
#include "play/run_files.h"
#include "support/lab.h"
#include "support/saves.h"

#define JOURNAL FOLDER "journals/solo-*.jsonl"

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

TEST(a_deleted_profile_comes_back_from_its_copy) {
    program_run("perk time_lord\nwait 5\nabandon\n", SCRIPT);
    saves_shell("rm " FOLDER "profile.json");
    ASSERT_CONTAINS(program_run("wait 5\nabandon\n", SCRIPT).err, "profile.json.bak, is used");
    json_t *profile = saves_profile("default");
    ck_assert(path_bool(profile, "perks.time_lord.unlocked"));
    ck_assert_int_eq(path_int(profile, "runs"), 2);
}

/* Returns the hash of the state that it was killed in. */
static const char *kill_after(const char *commands) {
    Talk *talk = talk_start(SCRIPT " --seed 1");
    talk_do(talk, "%s", commands);
    const char *hash = talk_text(talk, "hash");
    talk_kill(talk);
    return hash;
}

static const struct {
    const char *change, *told;
} losses[] = {
    {"rm -rf replays", ""},
    {"rm run.json", "run.json.bak, is used"},
    {"rm run.json run.json.bak", "rebuilt from its journal, on turn 100"},
    {": >run.json; : >run.json.bak", "rebuilt from its journal, on turn 100"},
    {"rm -r rules", ""},
    {"sed -i '3s/.*/junk/' journals/*", ""},
};

TEST_EACH(a_killed_run_goes_on_from_the_same_state_whatever_one_file_is_lost, losses) {
    const char *hash = kill_after("auto 75; auto 25");
    saves_shell("cd " FOLDER "; %s", losses[row].change);
    Talk *talk = talk_start(SCRIPT);
    ck_assert_str_eq(talk_text(talk, "hash"), hash);
    talk_do(talk, "wait");
    const char *told = talk_kill(talk).err;
    if (losses[row].told[0])
        ASSERT_CONTAINS(told, losses[row].told);
    else
        ck_assert_str_eq(told, "");
    ASSERT_STATE(talk_start(SCRIPT), "turn", "101");
}

TEST(without_its_journal_a_run_goes_on_from_its_latest_wave_and_says_so) {
    kill_after("cheat god; wait 70; wait 5");
    saves_shell("rm " JOURNAL);
    Talk *talk = talk_start(SCRIPT);
    ASSERT_STATE(talk, "wave", "2");
    ASSERT_CONTAINS(talk_end(talk).err, "is missing. The run goes on from turn 70.");
}

/* Line 1 is the snapshot, and each line after it is followed by a hash. So line 11 is turn 5. */
static const struct {
    const char *change, *turn, *told;
} journal_faults[] = {
    {"printf '\"wai' >>", "6", NULL},
    {"truncate -s -9", "6", NULL},
    {"sed -i '11s/.*/junk/'", "4", "not a line of JSON"},
    {"sed -i '11s/wait/move e/'", "4", "differs from the recording after turn 4"},
    {"sed -i '11s/wait/leave/'", "4", "a command is refused"},
    {"truncate -s 50", "0", "not a line of JSON"},
};

TEST_EACH(recovery_stops_at_the_first_fault_and_says_so, journal_faults) {
    kill_after("wait 6");
    saves_shell("%s $(ls " JOURNAL "); cp " JOURNAL " spoilt", journal_faults[row].change);
    Talk *talk = talk_start(SCRIPT);
    ASSERT_STATE(talk, "turn", journal_faults[row].turn);
    talk_do(talk, "wait; abandon");
    const char *told = talk_end(talk).err;
    if (journal_faults[row].told) {
        ASSERT_CONTAINS(told, journal_faults[row].told);
        ASSERT_CONTAINS(told, test_format("goes on from turn %s.", journal_faults[row].turn));
        saves_shell("cmp spoilt " JOURNAL ".damaged-1");
    } else {
        ck_assert_str_eq(told, "");
    }
    ck_assert_str_eq(path_text(saves_verify(FOLDER "replays/*"), "phase"), "over");
}

TEST(a_damaged_journal_is_not_cut_when_it_cannot_be_copied) {
    kill_after("wait 6");
    saves_shell("sed -i '11s/.*/junk/' " JOURNAL "; cp " JOURNAL " spoilt");
    const Finished end =
        program_shell("wait\n", "(ulimit -f 1; wavekeep " SCRIPT " --json) 2>&1 | cat");
    ASSERT_CONTAINS(end.out, "goes on from turn 4.");
    saves_shell("cmp spoilt " JOURNAL);
}

TEST(a_journal_has_a_snapshot_at_every_wave) {
    kill_after("auto 400");
    Talk *talk = talk_start(SCRIPT);
    ck_assert_int_ge(talk_int(talk, "wave"), 4);
    ck_assert_int_eq(saves_shell("grep -c wavekeep-run " JOURNAL), talk_int(talk, "wave"));
}

TEST(a_journal_keeps_to_its_limit_and_loses_no_turn) {
    enum { TURNS = 2 * MAX_JOURNAL_BYTES / 36, LONGEST_LINES = 100000 };
    Talk *talk = lab_start("{'waves': {'count': 1000, 'seconds': 3600, 'boss_every': 1000},"
                           " 'spawns': {'rate': 0, 'opening': 0}}",
                           "--profile default");
    talk_do(talk, "wait %d", TURNS);
    const char *hash = talk_text(talk, "hash");
    talk_kill(talk);
    ck_assert_int_lt(saves_shell("cat " JOURNAL " | wc -c"), MAX_JOURNAL_BYTES + LONGEST_LINES);
    talk = talk_start(SCRIPT);
    ck_assert_str_eq(talk_text(talk, "hash"), hash);
    talk_do(talk, "abandon");
    ck_assert_str_eq(talk_end(talk).err, "");
    const int kept = saves_shell("cat " FOLDER "replays/* " FOLDER "journals/* 2>&- | wc -c");
    ck_assert_int_gt(kept, MAX_JOURNAL_BYTES);
    ck_assert_int_lt(kept, MAX_JOURNAL_BYTES + LONGEST_LINES);
    saves_shell("head -n 1 " FOLDER "replays/* | grep -qv '\"turn\"'");
}

TEST(a_cheat_keeps_the_replay_of_a_real_run_and_of_no_other) {
    program_run("cheat god\nwait 3\nabandon\n", SCRIPT);
    ck_assert_int_eq(saves_shell("find .local -name '*[0-9].jsonl' | wc -l"), 0);
    kill_after("wait 5; cheat god");
    program_run("wait\nabandon\n", SCRIPT);
    ck_assert_int_eq(path_int(saves_verify(FOLDER "replays/*"), "turn"), 6);
    json_t *profile = saves_profile("default");
    ck_assert_int_eq(path_int(profile, "runs"), 0);
    ck_assert_int_eq(path_int(profile, "totals.wait"), 5);
}

TEST(an_old_copy_of_a_run_that_has_ended_is_not_played_or_banked_again) {
    program_run("wait 5\n", SCRIPT " --seed 1");
    const char *old = test_read(FOLDER "run.json");
    program_run("wait 5\nabandon\n", SCRIPT);
    const char *profile = test_read(FOLDER "profile.json");
    test_write(FOLDER "run.json", old);
    ASSERT_STATE(talk_start(SCRIPT), "turn", "0");
    ck_assert_str_eq(test_read(FOLDER "profile.json"), profile);
    ck_assert_int_eq(saves_shell("wc -l <" FOLDER "history.jsonl"), 1);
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
