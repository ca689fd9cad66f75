/* The daily run: its character, map and twist, and who gets them. */
#include "play/daily.h"
#include "store/content_load.h"
#include "support/saves.h"
#include "support/team.h"
#include "support/terminal.h"

static void write_twists(void) {
    test_data(
        "twists.json",
        "[{'id': 'fleet', 'name': 'Fleet', 'effects': [{'stat': 'max_stamina', 'add': 700}]},"
        " {'id': 'swift', 'name': 'Swift', 'effects': [{'stat': 'max_stamina', 'add': 800}]}]");
}

/* A save of the daily of 2020-02-29, to be loaded. */
static void write_old_daily(void) {
    program_run("save old.json\n", "script --daily --data data");
    saves_shell("sed -i 's/\"seed\": \"[0-9]*/\"seed\": \"20200229/' old.json");
}

TEST(every_character_map_and_twist_has_its_day) {
    static const Kind kinds[] = {KIND_CHARACTER, KIND_MAP, KIND_TWIST};
    Failure failure;
    write_twists();
    Content *content = content_load(&builtin_content, "data", &failure);
    uint64_t seen[COUNT_OF(kinds)] = {0};
    for (Day day = 20300101; day <= 20300131; day++) {
        const RunSetup setup = daily_setup(content, day, 1);
        const int32_t rows[] = {setup.seats[0].character, setup.map, setup.twist};
        for (int i = 0; i < COUNT_OF(kinds); i++)
            seen[i] |= 1ULL << rows[i];
    }
    for (int i = 0; i < COUNT_OF(kinds); i++)
        ck_assert_int_eq(__builtin_popcountll(seen[i]), content->counts[kinds[i]]);
    content_free(content);
}

TEST(a_profile_gains_and_loses_nothing_by_what_it_owns) {
    write_twists();
    program_run("perk thick_skin\nabandon\nequip thick_skin\n", "script --profile keen");
    Talk *plain = talk_start("script --daily --data data");
    Talk *keen = talk_start("script --daily --data data --profile keen");
    ck_assert_str_eq(talk_text(keen, "hash"), talk_text(plain, "hash"));
    ck_assert_int_ge(talk_int(keen, "seats.0.stamina"), 700);
    ASSERT_CONTAINS("fleet swift", talk_text(keen, "twist"));
}

TEST(a_script_is_told_of_it_and_its_replay_verifies) {
    write_twists();
    const Finished end = program_run("wait 9\n", "script --daily --data data --record day.jsonl");
    ASSERT_CONTAINS(end.out, "with the twist ");
    ck_assert_int_eq(path_int(saves_verify("day.jsonl"), "turn"), 9);
}

TEST(new_daily_keeps_the_day_and_new_alone_leaves_the_daily) {
    write_twists();
    write_old_daily();
    Talk *talk = talk_start("script --daily --data data");
    const char *today = talk_text(talk, "hash");
    talk_do(talk, "load old.json; new daily");
    ASSERT_STATE(talk, "daily", "'2020-02-29'");
    talk_do(talk, "new");
    ASSERT_STATE(talk, "daily", "");
    ASSERT_STATE(talk, "twist", "");
    talk_do(talk, "new daily");
    ck_assert_str_eq(talk_text(talk, "hash"), today);
}

TEST(try_again_replays_that_day_however_late_it_is) {
    write_twists();
    write_old_daily();
    Terminal *terminal = terminal_start("play --data data --exec 'load old.json; wait; abandon'");
    terminal_click_for(terminal, "Try again", "The daily run of 2020-02-29");
    terminal_type_for(terminal, "\r", "WAVE 1/24");
    terminal_type(terminal, ".:quit\r");
    terminal_end(terminal);
    Talk *talk = talk_start("script --profile default");
    ASSERT_STATE(talk, "daily", "'2020-02-29'");
    ASSERT_STATE(talk, "practice", "false");
}

TEST(the_home_screen_names_it_and_starts_it) {
    write_twists();
    const char *map = talk_text(talk_start("script --daily --data data"), "map");
    Terminal *terminal = terminal_start("--data data");
    terminal_wait(terminal, "Today's daily: ");
    terminal_click_for(terminal, "Daily run", "WAVE 1/24");
    terminal_type(terminal, ".:quit\r");
    terminal_end(terminal);
    ck_assert_str_eq(talk_text(talk_start("script --profile default"), "map"), map);
}

TEST(in_co_op_it_sets_aside_what_a_guest_brings) {
    write_twists();
    Team team = team_host("--data data", "--daily");
    Talk *guest = team_join(&team, "--character archer --perks thick_skin");
    team_seat(guest);
    ck_assert_str_eq(talk_text(guest, "hash"),
                     talk_text(talk_start("script --daily --seats 2 --data data"), "hash"));
}

TEST(a_host_turns_it_on_in_the_lobby) {
    Terminal *terminal = terminal_start("host --port 0");
    terminal_wait(terminal, "Difficulty");
    terminal_type_for(terminal, UP UP RIGHT, "Daily run of ");
    terminal_wait_gone(terminal, "Difficulty");
    terminal_type_for(terminal, RIGHT, "Difficulty");
}
