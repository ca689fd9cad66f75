/* The feats, perks and trials of data/ can be reached, and fit their screens at 80x24. */
#include "support/saves.h"
#include "support/terminal.h"

static int number_or(json_t *object, const char *key, int otherwise) {
    return json_object_get(object, key) ? path_int(object, "%s", key) : otherwise;
}

static void append_progress(json_t *list, const char *id, int progress, bool unlocked) {
    json_array_append_new(
        list, json_pack("{s:s, s:i, s:b}", "id", id, "progress", progress, "unlocked", unlocked));
}

static json_t *new_profile(void) {
    return path_parse("{\"format\": \"wavekeep-profile\", \"version\": 2, \"gold\": 0, \"runs\": 1,"
                      " \"perks\": [], \"feats\": [], \"wins\": [], \"totals\": {}}");
}

static void write_profile(json_t *profile) {
    test_write(FOLDER "profile.json", path_dump(profile));
}

/* A profile that has won everything. */
static void write_champion(void) {
    json_t *characters = talk_live_rows("characters");
    json_t *maps = talk_live_rows("maps");
    json_t *profile = new_profile();
    const int trials = (int)json_array_size(talk_live_rows("trials"));
    for (size_t i = 0; i < json_array_size(characters); i++)
        for (size_t map = 0; map < json_array_size(maps); map++)
            json_array_append_new(json_object_get(profile, "wins"),
                                  json_pack("{s:s, s:s, s:s, s:i}", "character",
                                            path_text(characters, "%zu.id", i), "map",
                                            path_text(maps, "%zu.id", map), "difficulty", "hard",
                                            "trial", trials));
    write_profile(profile);
}

TEST(a_full_grid_reaches_every_feat_that_counts_it) {
    write_champion();
    json_t *rows = talk_live_rows("feats");
    json_t *feats = path_get(talk_ask(talk_start(SCRIPT), "feats"), "feats");
    ck_assert_int_ge(json_array_size(rows), 30);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const char *id = path_text(rows, "%zu.id", i);
        const char *over = json_string_value(path_find(rows, "%zu.over", i));
        REQUIRE(path_int(feats, "%s.gold", id) > 0, "%s pays nothing", id);
        if (over && strcmp(over, "one_run") != 0)
            REQUIRE(path_int(feats, "%s.progress", id) == path_int(feats, "%s.threshold", id),
                    "%s cannot be reached", id);
    }
}

TEST(the_whole_grid_fits) {
    write_champion();
    Terminal *terminal = terminal_start("%s", "");
    terminal_click_for(terminal, "Wins and feats", "The best win");
    ASSERT_LACKS(terminal_text(terminal), "more");
}

TEST(the_new_run_screen_tells_all_the_rules_of_the_last_trial) {
    write_champion();
    Terminal *terminal = terminal_start("%s", "");
    terminal_click_for(terminal, "New run", "NEW RUN");
    terminal_click_on(terminal, "Difficulty");
    terminal_type_for(terminal, LEFT LEFT, "< Trial 15 >");
    terminal_wait(terminal, "15. %s: ", path_text(talk_live_rows("trials"), "14.name"));
    terminal_type_for(terminal, "m", "Up/Down scroll");
    terminal_type_for(terminal, "  ", "and the bounty x");
    terminal_wait(terminal, " 1. %s: ", path_text(talk_live_rows("trials"), "0.name"));
}

/* Every goal of a kind but three is done, and those are as good as done. */
static void leave_three(json_t *profile, const char *kind, int first) {
    json_t *rows = talk_live_rows(kind);
    for (int i = 0; i < (int)json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        const int threshold = number_or(row, "threshold", 1);
        append_progress(json_object_get(profile, kind), path_text(row, "id"), threshold - 1,
                        i < first || i >= first + 3);
    }
}

TEST_TIMES(every_perk_and_feat_fits_among_the_nearest_goals, 2) {
    const char *kind = row ? "feats" : "perks";
    json_t *rows = talk_live_rows(kind);
    json_t *characters = talk_live_rows("characters");
    const int count = (int)json_array_size(rows);
    for (int first = 0; first < count; first += 3) {
        json_t *profile = new_profile();
        json_object_set_new(profile, "characters", json_array());
        for (size_t i = 0; i < json_array_size(characters); i++)
            append_progress(json_object_get(profile, "characters"),
                            path_text(characters, "%zu.id", i), 0, true);
        leave_three(profile, kind, first);
        leave_three(profile, row ? "perks" : "feats", -3);
        write_profile(profile);
        Terminal *terminal = terminal_start("play --exec abandon");
        for (int i = first; i < first + 3 && i < count; i++)
            terminal_wait(terminal, "%s: %s ", path_text(rows, "%d.name", i),
                          path_text(rows, "%d.text", i));
        terminal_hang_up(terminal);
    }
}

TEST(a_perk_that_the_first_release_unlocked_outlasts_its_higher_milestone) {
    talk_use_live_program();
    saves_copy_first_profile();
    Talk *talk = talk_start(SCRIPT);
    talk_do(talk, "wait; abandon");
    json_t *profile = talk_profile(talk);
    ck_assert_int_lt(path_int(profile, "totals.victory"),
                     path_int(profile, "perks.undying.threshold"));
    ck_assert(path_bool(profile, "perks.undying.unlocked"));
}
