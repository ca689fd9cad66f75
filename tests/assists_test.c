/* The history says what a run used besides plain play, however the run was interrupted. */
#include "support/lab.h"
#include "support/saves.h"
#include "support/team.h"

static const char *latest_used(const char *profile) {
    const json_t *used = path_find(path_get(saves_profile(profile), "history.0"), "used");
    return used ? test_replace(path_dump(used), '"', '\'') : "";
}

static const struct {
    const char *options, *commands, *used, *said;
} runs[] = {
    {"", "wait 3\n", "", "abandoned.\n"},
    {"", "wait\nauto 2\nwait\n", "{'auto':true}", "used auto."},
    {"", "wait\ncheat xp 5\n", "{'cheats':true}", "used cheats."},
    {"", "cheat god\nauto\n", "{'auto':true,'cheats':true}", "used auto, cheats."},
    {"--data data", "wait 3\n", "{'mod':true}", "used a mod."},
    {"--seats 2", "wait 3\n@2 abandon\n", "{'scripted_seats':true}",
     "used several scripted seats."},
    {"", "save here.json\nload here.json\nwait\n", "{'load':true}", "used a loaded save."},
};

/* The run is ended in a second sitting, which has none of the first one's options. */
TEST_EACH(the_history_names_each_assist, runs) {
    test_data("rules.json", "{'waves': {'count': 3}}");
    const Finished first =
        program_run(runs[row].commands, "script --strict --profile default %s", runs[row].options);
    ck_assert_int_eq(first.status, 0);
    ASSERT_CONTAINS(program_run("abandon\nprofile\n", "script --profile default").out,
                    runs[row].said);
    ck_assert_str_eq(latest_used("default"), runs[row].used);
}

TEST_TIMES(auto_outlasts_a_kill_and_the_loss_of_either_file, 3) {
    static const char *const lost[] = {"", FOLDER "run.json*", FOLDER "journals/*"};
    Talk *talk = talk_start("script --profile default");
    talk_do(talk, "wait 2; auto 2; wait");
    talk_kill(talk);
    program_shell("", "rm -f %s", lost[row]);
    program_run("wait\nabandon\n", "script --profile default");
    ck_assert_str_eq(latest_used("default"), "{'auto':true}");
}

TEST(the_next_run_starts_clean) {
    program_run("auto 2\nabandon\nnew\nwait\nabandon\n", "script --profile default");
    ck_assert_str_eq(latest_used("default"), "");
}

TEST_TIMES(one_players_auto_marks_the_whole_team, 3) {
    Team team = team_host("", "--profile ann --deadline 0");
    team_join(&team, "--profile bob");
    for (int i = 0; i < team.count; i++)
        talk_send(team.players[i], "%s", i == row ? "auto" : "wait");
    for (int i = 0; i < team.count; i++)
        talk_receive(team.players[i]);
    for (int i = team.count - 1; i >= 0; i--) {
        talk_do(team.players[i], "abandon");
        talk_end(team.players[i]);
    }
    ck_assert_str_eq(latest_used("ann"), row < team.count ? "{'auto':true}" : "");
    ck_assert_str_eq(latest_used("bob"), row < team.count ? "{'auto':true}" : "");
}

TEST(the_history_screen_says_it_too) {
    program_run("cheat god\nauto\nabandon\n", "script --profile default");
    Terminal *terminal = terminal_start("%s", "");
    terminal_click_for(terminal, "History", "Used auto, cheats");
    terminal_type_for(terminal, "\r", "keeps no replay");
}
