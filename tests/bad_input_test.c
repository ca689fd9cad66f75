/* Input as people really save it, input past the limits, and what fuzzing has found. */
#include "support/lab.h"

/* Each makes the file `saved` from `clean`. */
static const char *const savings[] = {
    "sed 's/$/\\r/' clean",  "tr '\\n' '\\r' <clean", "printf '\\357\\273\\277'; cat clean",
    "sed 's/$/ \\t/' clean", "echo; sed G clean",     "head -c -1 clean",
    "sed 's/^/  /' clean",
};

static void save_as(int how, const char *path) {
    ck_assert_int_eq(program_shell("", "cp %s clean; (%s) >%s", path, savings[how], path).status,
                     0);
}

TEST_EACH(scripts_data_and_maps_read_the_same_however_they_were_saved, savings) {
    static const char *const files[] = {"script", "data/weapons.json", "data/maps/yard.txt"};
    lab_write("{}");
    test_data("weapons.json", test_format("%s\n", test_read("data/weapons.json")));
    test_write("script", "# opening\nmove e\nwait 9\nmap\nstate\n");
    const Finished clean = program_run("", "script script --strict --json --seed 1 --data data");
    ck_assert_int_eq(clean.status, 0);
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        save_as(row, files[i]);
    REQUIRE(strcmp(program_run("", "script script --json --seed 1 --data data").out, clean.out) ==
                0,
            "it plays differently");
}

TEST_EACH(settings_read_the_same_however_they_were_saved, savings) {
    test_write(".config/wavekeep/settings.json",
               "{\"format\": \"wavekeep-settings\",\n\"version\": 1.0,\n"
               "\"keys\": {\"wait\": [\"Z\"]}}\n");
    save_as(row, ".config/wavekeep/settings.json");
    terminal_wait(terminal_start("play"), "Z wait");
}

static const struct {
    const char *command, *complaint;
} excesses[] = {
    {"ln -s /dev/zero data/boons.json; wavekeep validate data", "limit of 4 MB"},
    {"yes '#' | head -n 99 >data/maps/yard.txt; wavekeep validate data", "64 cells wide and 48"},
    {"printf '%09999d' 0 | tr 0 '[' >data/boons.json; wavekeep validate data", "depth"},
    {"echo [$(yes '{},' | head -n 1000) {}] >data/boons.json; wavekeep validate data", "1000"},
    {"echo [] | iconv -t UTF-16 >data/boons.json; wavekeep validate data", "save it as UTF-8"},
    {"echo wait | iconv -t UTF-16 | wavekeep script", "save it as UTF-8"},
    {"wavekeep script --strict /dev/zero", "4096 bytes"},
    {"echo load /dev/zero | wavekeep script --strict", "limit of 4 MB"},
    {"wavekeep replay --verify /dev/zero", "4 MB"},
    {"echo wait 99999999999999999999 | wavekeep script --strict", "from 1 to"},
    {"wavekeep script data", "directory"},
};

TEST_EACH(input_past_a_limit_is_refused_with_the_limit, excesses) {
    lab_write("{}");
    const Finished end = program_shell("", "%s", excesses[row].command);
    ck_assert_int_eq(end.status, 1);
    ASSERT_CONTAINS(end.err, excesses[row].complaint);
}

static void stack_up(Talk *talk, const char *kind, int times) {
    json_t *rows = talk_rows(kind);
    for (size_t i = 0; i < json_array_size(rows); i++)
        for (int given = 0; given < times; given++)
            talk_ask(talk, "cheat give %s", path_text(rows, "%zu.id", i));
}

static const char *const far_waves[] = {"1000", "999999"};

TEST_EACH(far_waves_huge_stacks_and_huge_numbers_overflow_nothing, far_waves) {
    Talk *talk = talk_start("script --seed 1 --difficulty hard");
    talk_do(talk, "cheat god; cheat wave %s; wait 40", far_waves[row]);
    talk_do(talk, "cheat gold 1000000000; cheat xp 1000000000");
    stack_up(talk, "weapons", 1);
    stack_up(talk, "boons", 8 * test_soak());
    talk_do(talk, "wait 40; look; cheat shop; shop; auto 20; save far; load far");
    ck_assert_int_gt(talk_int(talk, "seats.0.stats.attack"), 10);
    ck_assert_int_ge(talk_int(talk, "seats.0.gold"), 0);
    ck_assert_int_eq(talk_end(talk).status, 0);
}

/* A change to a save, as a sed script. The file must be refused, or else be safe to play on. */
static const struct {
    const char *options, *change;
    bool loads;
} edits[] = {
    {"--mode labyrinth", "s/\"turns_left\": [0-9]*/\"turns_left\": 1000000000/", true},
    {"", "s/\"x\": [0-9]*/\"x\": 100/", false},
    {"", "s/\"phase\": \"wave\"/\"phase\": \"maze\"/", false},
};

TEST_EACH(an_edited_save_is_refused_or_safe, edits) {
    program_run("wait 2\nsave run\n", "script --seed 1 %s", edits[row].options);
    const char *saved = test_read("run");
    program_shell("", "sed -i '%s' run", edits[row].change);
    REQUIRE(strcmp(test_read("run"), saved) != 0, "the edit changed nothing");
    const Finished end = program_run("load run\nauto 5\nlook\nsave run\nload run\n", "--strict");
    ck_assert_msg(end.status == !edits[row].loads, "%s", end.err);
}
