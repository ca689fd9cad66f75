/* The scoreboard, as players who share one Unix account have it, and with files that they forge. */
#include "core/command.h"
#include "core/run.h"
#include "store/content_load.h"
#include "support/saves.h"
#include "support/team.h"
#include "support/terminal.h"

#include <pwd.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define OTHER ".0123456789ab.jsonl"

static void make_board(void) { saves_shell("mkdir -p -m 1777 board"); }

/* Plays the daily for so many turns. Returns what the player is told. */
static const char *play_daily(const char *profile, int turns) {
    make_board();
    return program_run(test_format("wait %d\nabandon\n", turns),
                       "script --daily --board board --profile %s", profile)
        .err;
}

static json_t *scores(void) {
    const Finished end = program_run("", "scores --board board --json");
    ck_assert_int_eq(end.status, 0);
    return path_parse(end.out);
}

static int files_on_board(void) { return saves_shell("ls board | wc -l"); }

static const char *account(void) { return getpwuid(geteuid())->pw_name; }

/* A golden replay's commands, given one by one: a win, and endless mode until a death. */
static void play_endless(const char *profile) {
    make_board();
    program_run("perk undying\nperk veteran\n", "script --profile %s", profile);
    saves_shell("sed -n 's/^\"\\(.*\\)\"$/\\1/p' '%s' | wavekeep script --strict --board board "
                "--profile %s --difficulty easy --perks undying,veteran --seed 3 >out 2>&1",
                test_source("tests/golden/endless-keep.jsonl"), profile);
}

TEST(a_daily_is_ranked_by_what_its_replay_comes_to) {
    ASSERT_CONTAINS(play_daily("ann", 10), "Posted to the scoreboard: Daily 2");
    play_daily("bob", 40);
    json_t *entries = path_get(scores(), "tables.0.entries");
    json_t *past = path_get(saves_profile("bob"), "history.0");
    ck_assert_int_eq(json_array_size(entries), 2);
    ck_assert_str_eq(path_text(entries, "0.player"), "bob");
    ck_assert_str_eq(path_text(entries, "0.account"), account());
    ck_assert_int_eq(path_int(entries, "0.kills"), path_int(past, "kills"));
    ck_assert_int_eq(path_int(saves_verify("%s", path_text(entries, "0.replay")), "turn"),
                     path_int(past, "turns"));
    const char *text = program_run("", "scores --board board --profile ann").out;
    ASSERT_CONTAINS(text, "  1 bob ");
    ASSERT_CONTAINS(text, "* 2 ann ");
}

TEST(a_player_has_one_row_which_is_their_best) {
    play_daily("ann", 10);
    play_daily("ann", 40);
    ASSERT_CONTAINS(play_daily("ann", 11), "Your best on the scoreboard stands");
    ck_assert_int_eq(files_on_board(), 2);
    ck_assert_int_eq(path_size(scores(), "tables.0.entries"), 1);
    ck_assert_int_gt(path_int(scores(), "tables.0.entries.0.turns"), 11);
}

TEST(endless_mode_has_a_table_and_a_plain_run_has_none) {
    play_endless("ann");
    program_run("wait 20\nabandon\n", "script --board board --profile bob");
    json_t *ending = json_load_file(test_source("tests/golden/endings.json"), 0, NULL);
    json_t *board = scores();
    ck_assert_int_eq(files_on_board(), 1);
    ck_assert_str_eq(path_text(board, "tables.0.kind"), "endless");
    ck_assert_str_eq(path_text(board, "tables.0.difficulty"), "easy");
    ck_assert_int_eq(path_int(board, "tables.0.entries.0.wave"),
                     path_int(path_with(ending, "name", "endless-keep"), "verdict.wave"));
    json_decref(ending);
}

/* The frozen content has no trials. */
TEST(a_trial_has_a_table_and_only_its_own_difficulty) {
    talk_use_live_program();
    make_board();
    test_write(FOLDER "profile.json",
               "{\"format\": \"wavekeep-profile\", \"version\": 2, \"gold\": 0, \"wins\": "
               "[{\"character\": "
               "\"knight\", \"map\": \"keep\", \"difficulty\": \"advanced\"}]}");
    program_run("wait 9\nabandon\n", SCRIPT " --trial 1 --board board");
    ck_assert_str_eq(path_text(scores(), "tables.0.kind"), "trial");
    ck_assert_int_eq(path_int(scores(), "tables.0.trial"), 1);
    saves_shell("sed -i 1s/advanced/easy/ board/*");
    ck_assert_str_eq(path_text(scores(), "left_off.0.reason"), "bad_start");
}

TEST(a_run_in_two_sittings_with_a_kill_between_counts) {
    make_board();
    Talk *talk = talk_start("script --daily --profile ann");
    talk_do(talk, "wait 5");
    talk_kill(talk);
    program_run("wait 5\nabandon\n", "script --board board --profile ann");
    ck_assert_int_eq(path_int(scores(), "tables.0.entries.0.turns"), 10);
}

static const struct {
    const char *options, *commands, *told;
} assisted[] = {
    {"--profile ann", "wait\nauto 2\n", "the run used auto."},
    {"--profile ann", "wait\ncheat xp 1\n", "the run used cheats."},
    {"--profile ann --data data", "wait\n", "the run used a mod."},
    {"--profile ann --seats 2", "wait\n@2 abandon\n", "the run used several scripted seats."},
    {"", "wait\n", "the run has no profile."},
};

TEST_EACH(an_assisted_run_is_left_off_and_its_player_is_told, assisted) {
    make_board();
    test_data("rules.json", "{'waves': {'count': 3}}");
    const Finished end = program_run(test_format("%sabandon\n", assisted[row].commands),
                                     "script --daily --board board %s", assisted[row].options);
    ASSERT_CONTAINS(end.err, assisted[row].told);
    ck_assert_int_eq(files_on_board(), 0);
}

TEST(a_teams_daily_is_posted_once_in_a_table_of_its_own) {
    play_daily("cy", 3);
    Team team = team_host("--board board", "--daily --profile ann --deadline 0");
    team_join(&team, "--profile bob");
    team_all(&team, "wait 6");
    for (int i = team.count - 1; i >= 0; i--) {
        talk_do(team.players[i], "abandon");
        talk_end(team.players[i]);
    }
    ck_assert_int_eq(files_on_board(), 2);
    ck_assert_int_eq(path_int(scores(), "tables.1.seats"), 2);
    ck_assert_str_eq(path_text(scores(), "tables.1.entries.0.player"), "ann");
}

/* Each changes bob's own entry. */
static const struct {
    const char *edit, *reason;
} forgeries[] = {
    {"2d", "plays_differently"},
    {"2i\"continue\"", "plays_differently"},
    {"2i\"cheat god\"", "cheat"},
    {"2i\"away\"", "cheat"},
    {"$d", "damaged"},
    {"1p", "damaged"},
    {"1s/{/{\"wave\":99,/", "damaged"},
    {"1s/\"rules\":\"[0-9]*/\"rules\":\"7/", "other_rules"},
    {"1s/knight/nobody/", "other_rules"},
    {"1s/knight/archer/", "not_the_daily"},
    {"1s/advanced/easy/", "not_the_daily"},
    {"1s/\"seed\":\"[0-9]*/\"seed\":\"20271399/", "not_the_daily"},
    {"1s/\"knight\"/&,\"holdings\":[{\"item\":\"perk:thick_skin\",\"level\":1}]/", "not_the_daily"},
    {"1s/\"knight\"/&,\"holdings\":[{\"item\":\"perk:thick_skin\",\"level\":9}]/", "bad_start"},
    {"1s/\"knight\"/&,\"holdings\":[{\"item\":\"boon:dash\",\"level\":1}]/", "bad_start"},
    {"1s/\"daily\":true/\"trial\":3/", "bad_start"},
    {"1s/\\[.*\\]/[]/", "bad_start"},
    {"1s/bob/ann/", "other_player"},
    {"1s/bob/\\\\u001b[2J/", "damaged"},
};

TEST_EACH(a_changed_entry_is_judged_again_and_left_off, forgeries) {
    play_daily("ann", 5);
    play_daily("bob", 9);
    ck_assert_int_eq(path_size(scores(), "tables.0.entries"), 2);
    test_write("edit", forgeries[row].edit);
    saves_shell("sed -f edit board/bob.* >new; cat new >\"$(echo board/bob.*)\"");
    json_t *board = scores();
    ck_assert_str_eq(path_text(board, "left_off.0.reason"), forgeries[row].reason);
    ck_assert_int_eq(path_size(board, "tables.0.entries"), 1);
    ASSERT_LACKS(program_run("", "scores --board board").out, "\033");
}

TEST(a_replay_that_starts_from_a_snapshot_is_no_entry) {
    make_board();
    program_run("wait 5\nabandon\n", "script --daily --record board/bob" OTHER);
    saves_verify("board/bob" OTHER);
    ck_assert_str_eq(path_text(scores(), "left_off.0.reason"), "damaged");
}

/* Writes an entry for the daily of some days from now, with the hash that it comes to. */
static void forge_daily(int days, const char *commands) {
    const time_t moment = time(NULL) + (time_t)days * 24 * 60 * 60;
    const struct tm *utc = gmtime(&moment);
    RunSetup setup = run_default_setup(
        &builtin_content, (utc->tm_year + 1900) * 10000 + (utc->tm_mon + 1) * 100 + utc->tm_mday);
    World *w = test_allocate(sizeof *w);
    setup.daily = true;
    w->content = &builtin_content;
    run_start(w, &setup);
    command_apply(w, &(Command){.verb = VERB_WAIT});
    if (commands[0])
        command_apply(w, &(Command){.verb = VERB_ABANDON});
    play_daily("bob", 1);
    saves_shell("sed -i -e '1s/\"seed\":\"[0-9]*/\"seed\":\"%llu/; 2,$d' board/bob.*; "
                "printf '\"wait\"\\n%s\\n{\"hash\":\"%llu\"}' >>\"$(echo board/bob.*)\"",
                (unsigned long long)setup.seed, commands, (unsigned long long)run_hash(w));
}

TEST(yesterdays_daily_has_a_table_of_its_own) {
    forge_daily(-1, "\"abandon\"");
    play_daily("ann", 3);
    ck_assert_str_eq(path_text(scores(), "tables.0.entries.0.player"), "ann");
    ck_assert_str_eq(path_text(scores(), "tables.1.entries.0.player"), "bob");
}

TEST(a_daily_of_long_ago_is_dropped_in_silence) {
    forge_daily(-7, "\"abandon\"");
    ck_assert_int_eq(path_size(scores(), "tables") + path_size(scores(), "left_off"), 0);
}

TEST(a_daily_of_a_day_to_come_is_left_off) {
    forge_daily(2, "\"abandon\"");
    ck_assert_str_eq(path_text(scores(), "left_off.0.reason"), "early");
}

TEST(a_run_that_is_not_over_is_left_off) {
    forge_daily(0, "");
    ck_assert_str_eq(path_text(scores(), "left_off.0.reason"), "unfinished");
}

TEST(a_copy_is_left_off_even_with_its_name_its_date_and_its_end_changed) {
    play_endless("ann");
    saves_shell("cp board/ann.* board/bob" OTHER);
    ck_assert_str_eq(path_text(scores(), "left_off.0.reason"), "other_player");
    saves_shell("sed -i '1s,/ann,/bob,' board/bob.*; touch -d 2001-01-01 board/bob.*");
    ck_assert_str_eq(path_text(scores(), "left_off.0.reason"), "copy");
    saves_shell("rm board/bob.*");
    program_run("perk undying\nperk veteran\n", "script --profile bob");
    saves_shell("{ sed -n 's/^\"\\(.*\\)\"$/\\1/p' board/ann.* | head -n -9; echo abandon; } | "
                "wavekeep script --strict --board board --profile bob --difficulty easy "
                "--perks undying,veteran --seed 3 >out 2>&1");
    json_t *board = scores();
    ck_assert_str_eq(path_text(board, "left_off.0.reason"), "copy");
    ck_assert_int_eq(path_size(board, "tables.0.entries"), 1);
    ck_assert_str_eq(path_text(board, "tables.0.entries.0.player"), "ann");
}

static const struct {
    const char *command, *reason;
} litter[] = {
    {"mkfifo", "not_a_file"},
    {"mkdir", "not_a_file"},
    {"ln -s /dev/zero", "not_a_file"},
    {"ln -s ../precious", "not_a_file"},
    {"truncate -s 9G", "too_large"},
    {"touch", "damaged"},
    {"head -c 999999 /dev/zero | tr '\\0' '[' >", "damaged"},
};

TEST_EACH(litter_under_a_players_name_spoils_nothing, litter) {
    make_board();
    test_write("precious", "kept");
    saves_shell("%s board/ann" OTHER "; touch board/ann \"board/$(printf '\\033[2J')" OTHER "\"",
                litter[row].command);
    play_daily("ann", 5);
    json_t *board = scores();
    ck_assert_int_eq(path_size(board, "left_off"), 1);
    ck_assert_str_eq(path_text(board, "left_off.0.reason"), litter[row].reason);
    ck_assert_int_eq(path_int(board, "tables.0.entries.0.turns"), 5);
    ck_assert_str_eq(test_read("precious"), "kept");
}

TEST(files_past_an_accounts_limit_are_counted_and_ignored) {
    make_board();
    saves_shell("seq -f 'board/x.%%012g.jsonl' 10003 | xargs mkfifo");
    ck_assert_int_eq(path_int(scores(), "ignored"), 3);
    ASSERT_CONTAINS(program_run("", "scores --board board").out, "may have 10000 entries");
}

TEST(a_player_at_the_limit_loses_an_entry_that_is_in_no_table) {
    play_daily("ann", 5);
    saves_shell("seq -f 'board/ann.%%012g.jsonl' 99 | xargs touch");
    play_endless("ann");
    ck_assert_int_eq(files_on_board(), 100);
    ck_assert_int_eq(path_size(scores(), "tables"), 2);
}

TEST(an_entry_is_for_all_to_read_whatever_the_umask) {
    umask(077);
    play_daily("ann", 5);
    ck_assert_int_eq(saves_shell("stat -c %%a board/ann.*"), 644);
}

TEST(a_run_that_the_board_would_not_take_is_posted_at_the_next_start) {
    make_board();
    Talk *talk = talk_start("script --daily --board board --profile ann");
    talk_do(talk, "wait 5");
    saves_shell("rmdir board");
    talk_do(talk, "abandon");
    ASSERT_CONTAINS(talk_end(talk).err, "not on the scoreboard yet");
    make_board();
    ASSERT_CONTAINS(program_run("", "script --board board --profile ann").err, "Posted");
    ck_assert_str_eq(program_run("", "script --board board --profile ann").err, "");
    ck_assert_int_eq(path_int(scores(), "tables.0.entries.0.turns"), 5);
}

TEST(an_entry_is_played_once_and_a_damaged_cache_does_no_harm) {
    play_daily("ann", 5);
    scores();
    saves_shell("sed -i 's/\"turns\":5/\"turns\":77/' .cache/wavekeep/*");
    ck_assert_int_eq(path_int(scores(), "tables.0.entries.0.turns"), 77);
    saves_shell("truncate -s 50 .cache/wavekeep/*");
    ck_assert_int_eq(path_int(scores(), "tables.0.entries.0.turns"), 5);
}

TEST(a_missing_or_unguarded_folder_is_named) {
    ck_assert_int_eq(program_run("", "scores").status, 2);
    const Finished end = program_run("", "script --board nowhere");
    ck_assert_int_eq(end.status, 1);
    ASSERT_CONTAINS(end.err, "'nowhere': No such file");
    make_board();
    ASSERT_LACKS(program_run("", "scores --board board").out, "chmod");
    saves_shell("chmod -t board");
    ASSERT_CONTAINS(program_run("", "scores --board board").out, "chmod +t");
}

TEST(the_home_screen_lists_the_tables_and_opens_a_replay) {
    play_daily("ann", 9);
    play_endless("bob");
    Terminal *terminal = terminal_start("--board board --profile ann --restricted");
    terminal_click_for(terminal, "Scores", "1. ann (you)");
    terminal_wait(terminal, "table 1 of 3");
    terminal_type_for(terminal, RIGHT, "< Trials >");
    terminal_type_for(terminal, RIGHT, "1. bob");
    terminal_type_for(terminal, "\r", "REPLAY");
    terminal_press(terminal, VTERM_KEY_END);
    terminal_wait(terminal, "The end: ");
    terminal_type_for(terminal, "q", "1. bob");
    saves_shell("f=$(echo board/bob.*); rm $f; mkfifo $f");
    terminal_type_for(terminal, "\r", "has changed or gone");
}

TEST(the_end_of_a_run_says_that_it_was_posted) {
    make_board();
    Terminal *terminal = terminal_start("--daily --board board --exec 'wait 3'");
    terminal_wait(terminal, "WAVE 1/24");
    terminal_type_for(terminal, ":abandon\r", "Posted to the scoreboard");
}

TEST(without_a_board_the_page_says_how_to_get_one) {
    terminal_click_for(terminal_start("%s", ""), "Scores", "--board DIR");
}
