/* The shape of the source: which folder may include which, and what the core may call. */
#include "support/program.h"

#include <stdlib.h>

static const struct {
    const char *folder;
    const char *may_include; /* besides itself */
} layers[] = {
    {"core", "core"},
    {"text", "core"},
    {"view", "text|core"},
    {"store", "text|core"},
    {"bot", "view|text|core"},
    {"play", "store|bot|view|text|core"},
    {"net", "play|store|bot|view|text|core"},
    {"cli", "net|play|store|bot|view|text|core"},
    {"tui", "net|play|store|bot|view|text|core"},
};

static const char *includes_of(const char *folder) {
    return program_shell("", "cd '%s' && grep -r --include='*.[ch]' '^#include' %s",
                         test_source("src"), folder)
        .out;
}

TEST_EACH(includes_point_one_way, layers) {
    const char *folder = layers[row].folder;
    const char *includes = includes_of(folder);
    ASSERT_CONTAINS(includes, test_format("\"%s/", folder));
    const Finished strays = program_shell(includes, "grep -Ev '#include (<|\"(%s|%s)/)'", folder,
                                          layers[row].may_include);
    ck_assert_str_eq(strays.out, "");
}

/* From the bottom up. The files in src/core itself stand on them all. */
static const char *const core_layers[] = {"base",   "state",  "field",   "seat", "horde",
                                          "combat", "player", "effects", "flow"};

TEST_EACH(the_cores_folders_include_only_downward, core_layers) {
    const char *allowed = core_layers[0];
    for (int i = 1; i <= row; i++)
        allowed = test_format("%s|%s", allowed, core_layers[i]);
    const char *includes = includes_of(test_format("core/%s", core_layers[row]));
    ASSERT_CONTAINS(includes, "\"core/");
    ck_assert_str_eq(program_shell(includes, "grep -Ev '#include (<|\"core/(%s)/)'", allowed).out,
                     "");
}

TEST(every_folder_of_the_core_has_its_place_in_that_order) {
    const Finished count =
        program_shell("", "cd '%s' && ls -d */ | wc -l", test_source("src/core"));
    ck_assert_int_eq(strtol(count.out, NULL, 10), sizeof core_layers / sizeof *core_layers);
}

/* A source file and its header count as one, so this finds two that call each other too. */
TEST(no_files_of_the_core_include_one_another_in_a_circle) {
    const Finished order = program_shell(
        includes_of("core"), "sed -En 's/^(.*)\\.[ch]:#include \"(.*)\\.h\".*/\\1 \\2/p' | tsort");
    ASSERT_CONTAINS(order.out, "core/turn\n");
    ck_assert_str_eq(order.err, "");
    ck_assert_int_eq(order.status, 0);
}

TEST(only_the_terminal_front_end_includes_ncurses) {
    const char *includes = includes_of("*");
    ASSERT_CONTAINS(includes, "curses.h>");
    ck_assert_str_eq(program_shell(includes, "grep -E '(curses|<term)\\.h' | grep -v ^tui/").out,
                     "");
}

/* Each address costs a page of every running game's own. Only the Content itself has any. */
TEST(the_baked_rows_need_no_relocation) {
    const Finished sizes = program_shell(
        "", "size -A '%s/builtin_content.o' | awk '/^.data.rel/ {n += $2} END {print n + 0}'",
        BUILD_FOLDER);
    ck_assert_str_eq(sizes.err, "");
    ck_assert_int_lt(strtol(sizes.out, NULL, 10), 16384);
}

TEST(the_core_imports_nothing_but_memory_and_string_functions) {
    static const char allowed[] = "^(__)?(mem(cpy|move|set|cmp|chr)|str(len|cmp))(_chk)?$|"
                                  "^__(asan|ubsan|gcov|stack_chk)_|^_GLOBAL_OFFSET_TABLE_$|"
                                  "^baked_pool$"; /* constant content */
    const Finished imports = program_shell(
        "",
        "(cd '%s' && find src/core -name '*.c') | sed 's/c$/o/' >objects &&"
        "(cd '%s' && xargs ld -r -o \"$HOME/core.o\") <objects && nm -u core.o | awk '{print $2}'",
        SOURCE_FOLDER, BUILD_FOLDER);
    ck_assert_str_eq(imports.err, "");
    ASSERT_CONTAINS(imports.out, "mem");
    ck_assert_str_eq(program_shell(imports.out, "grep -Ev '%s'", allowed).out, "");
}
