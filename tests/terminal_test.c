/* Terminals of every make, size and temper. */
#include "core/base/rng.h"
#include "support/lab.h"

#include <math.h>
#include <signal.h>

static Terminal *calm_with(const char *variables, const char *exec) {
    lab_write("{}");
    Terminal *terminal = terminal_start_with(
        80, 24, variables, test_format("play --data data --seed 1 --exec 'cheat calm; %s'", exec));
    terminal_wait(terminal, "Esc menu");
    return terminal;
}

static const char *journal(void) {
    return program_shell("", "sed -n '/^\"cheat/d; s/^\"\\(move \\)*\\(.*\\)\"$/\\2/p' "
                             ".local/share/wavekeep/default/journals/* | xargs")
        .out;
}

#define CSI ESC "["
#define SS3 ESC "O"
#define APPLICATION_PAD SS3 "q" SS3 "r" SS3 "s" SS3 "t" SS3 "u" SS3 "v" SS3 "w" SS3 "x" SS3 "y"
#define EDITING_PAD(end, centre, home) end DOWN CSI "6~" LEFT centre RIGHT home UP CSI "5~"

/* What the number pad's 1 to 9 send. */
static const struct {
    const char *name, *keys;
} pads[] = {
    {"xterm", EDITING_PAD(SS3 "F", SS3 "E", SS3 "H")},
    {"xterm", EDITING_PAD(CSI "F", CSI "E", CSI "H")},
    {"xterm-256color", "123456789"},
    {"xterm-256color", APPLICATION_PAD},
    {"tmux-256color", EDITING_PAD(CSI "4~", CSI "E", CSI "1~")},
    {"screen", EDITING_PAD(CSI "4~", SS3 "u", CSI "1~")},
    {"linux", CSI "4~" CSI "B" CSI "6~" CSI "D" CSI "G" CSI "C" CSI "1~" CSI "A" CSI "5~"},
    {"putty", APPLICATION_PAD},
    {"putty-256color", EDITING_PAD(CSI "4~", SS3 "G", CSI "1~")},
    {"vt100", APPLICATION_PAD},
};

TEST_EACH(the_number_pad_the_arrows_and_escape_work, pads) {
    Terminal *terminal = calm_with(test_format("TERM=%s", pads[row].name), "cheat god");
    terminal_type_for(terminal, test_format("%s" DOWN CSI "A", pads[row].keys), "Turn 11");
    ck_assert_str_eq(journal(), "sw s se w wait e nw n ne s n\n");
    terminal_type_for(terminal, ESC, "PAUSED");
}

static const char *const strangers[] = {
    CSI "1;5A",
    CSI "27;5;106~",
    CSI "?62;4;6c",
    CSI "106;5u",
    CSI "[E",
    SS3 "5j",
    CSI "M hj",
    CSI "<35;4;6M",
    ESC "j",
    ESC "(B",
    "\303\251",
    ESC "]11;rgb:1/2\\3\a",
    ESC "P1+r6b" ESC "\\",
    ESC "Xjkl" ESC "\\",
};

TEST_TIMES(an_unknown_sequence_is_never_a_command, 2) {
    Terminal *terminal = calm_with(row ? "TERM=vt100" : "", "cheat god");
    for (int i = 0; i < COUNT_OF(strangers); i++)
        terminal_type_for(terminal, test_format("%s.", strangers[i]),
                          test_format("Turn %d", i + 1));
    terminal_type_for(terminal, test_format(ESC "]52;%0999d\a?", 7), "HELP");
    ck_assert_int_eq(strlen(journal()), strlen("wait ") * COUNT_OF(strangers));
}

static const char *const unusable[] = {"TERM=dumb", "TERM=no-such-thing", "TERM=", "env -u TERM"};

TEST_EACH(a_terminal_that_cannot_be_used_is_told_what_to_do, unusable) {
    const Finished end = terminal_end(terminal_start_with(80, 24, unusable[row], "play"));
    ck_assert_int_eq(end.status, 1);
    ASSERT_CONTAINS(end.err, "'wavekeep script --profile default'");
}

static const struct {
    const char *key, *title;
} screens[] = {{"", "Esc menu"}, {"?", "HELP"}, {"s", "SHOP"}, {":", "Console"}, {ESC, "PAUSED"}};

TEST_EACH(any_screen_survives_any_size, screens) {
    Rng rng = rng_stream((uint64_t)row, 0);
    Terminal *terminal = calm_with("", "wait");
    terminal_type_for(terminal, screens[row].key, screens[row].title);
    for (int i = 0; i < 4 * test_soak(); i++) {
        const int columns = rng_between(&rng, 80, 260);
        terminal_resize(terminal, 2 + i % 3, 1 + i % 2);
        terminal_wait(terminal, "Wi");
        terminal_resize(terminal, rng_between(&rng, 2, 200), rng_between(&rng, 2, 70));
        terminal_resize(terminal, 40, 10);
        terminal_wait(terminal, "too small: 40x10");
        terminal_resize(terminal, columns, rng_between(&rng, 24, 80));
        terminal_wait(terminal, "%s", screens[row].title);
    }
}

TEST(control_z_gives_the_shell_its_terminal_and_fg_takes_it_back) {
    Terminal *terminal = calm_with(
        "sh -mc 'trap : INT; \"$@\"; echo stopped; read a; fg; echo ended $?; read a' sh 2>&1",
        "wait");
    terminal_type_for(terminal, "\032", "stopped");
    ck_assert(terminal_is_cooked(terminal));
    terminal_resize(terminal, 100, 30);
    terminal_type_for(terminal, "\r", "Turn 1");
    terminal_type_for(terminal, DOWN, "Turn 2");
    ck_assert_int_gt(terminal_wait(terminal, "Esc menu").row, 23);
    terminal_type_for(terminal, "\003", "ended 130");
    ck_assert(terminal_is_cooked(terminal));
}

TEST(control_s_neither_freezes_the_screen_nor_holds_up_a_signal) {
    Terminal *terminal = calm_with("", "wait");
    terminal_type_for(terminal, "\023.", "Turn 2");
    terminal_signal(terminal, SIGTERM);
    ck_assert_int_eq(terminal_end(terminal).status, SIGNAL_STATUS + SIGTERM);
}

TEST(a_closed_terminal_ends_the_game_even_without_its_signal) {
    Terminal *terminal = calm_with("setsid --wait", "wait 3");
    terminal_hang_up(terminal);
    ck_assert_int_eq(
        program_shell("", "flock -w 20 .local/share/wavekeep/default/lock true").status, 0);
    ASSERT_STATE(talk_start("script --data data --profile default"), "turn", "3");
}

TEST(the_repeats_of_a_held_key_stop_at_the_first_wound) {
    Terminal *terminal = calm_with("", "cheat spawn biter 21 10");
    terminal_type_for(terminal, "..............................?", "HELP");
    ck_assert_str_eq(journal(), "wait\n");
}

TEST(keys_typed_for_the_fight_take_no_card) {
    Terminal *terminal = calm_with("", "cheat gold 999; cheat xp 999");
    terminal_type_for(terminal, ":cheat shop\r" ESC, "SHOP");
    terminal_wait_gone(terminal, "Console");
    terminal_type_for(terminal, "hjklyubn.. 123456789ssdaf" UP LEFT "?", "HELP");
    ck_assert_str_eq(journal(), "\n");
}

TEST(piped_commands_are_all_played_however_much_they_hurt) {
    lab_write("{}");
    const Finished end = program_shell("", "(echo cheat calm; echo cheat spawn biter 21 10; "
                                           "yes wait | head -n 9) | wavekeep --data data --json");
    ASSERT_CONTAINS(end.out, "\"turn\":9");
}

static const char *const painted[] = {"", "TERM=tmux-256color", "TERM=screen", "TERM=linux"};

/* The window is wider than any screen, so it has margins too. */
TEST_EACH(the_background_is_painted_so_a_light_terminal_reads_the_same, painted) {
    enum { COLUMNS = 170, ROWS = 30 };
    Terminal *terminal = terminal_start_with(COLUMNS, ROWS, painted[row],
                                             "play --seed 1 --exec 'cheat god; cheat wave 10'");
    terminal_wait(terminal, "Esc menu");
    terminal_type_for(terminal, "?", "HELP");
    terminal_type_for(terminal, "?....................", "Turn 20");
    for (int i = 0; i < COLUMNS * ROWS - 1; i++) {
        const VTermScreenCell cell = terminal_cell(terminal, (VTermPos){i / COLUMNS, i % COLUMNS});
        ck_assert_msg(!VTERM_COLOR_IS_DEFAULT_BG(&cell.bg), "%d,%d", i % COLUMNS, i / COLUMNS);
    }
}

static bool look_alike(VTermScreenCell a, VTermScreenCell b) {
    const bool blank = a.chars[0] <= ' ' && b.chars[0] <= ' ' && !a.attrs.reverse;
    return vterm_color_is_equal(&a.bg, &b.bg) && a.attrs.reverse == b.attrs.reverse &&
           (blank || (a.chars[0] == b.chars[0] && vterm_color_is_equal(&a.fg, &b.fg) &&
                      a.attrs.bold == b.attrs.bold));
}

/* Not on an xterm, since libvterm wraps too early after that terminal's "repeat". */
TEST_TIMES(a_screen_made_of_changes_matches_one_painted_afresh, 3) {
    enum { COLUMNS = 80, CELLS = COLUMNS * 24 };
    VTermScreenCell before[CELLS];
    Terminal *terminal =
        terminal_start_with(80, 24, "TERM=screen-256color",
                            test_format("play --seed %d --exec 'cheat god; cheat wave 10'", row));
    terminal_wait(terminal, "Turn 0");
    terminal_type_for(terminal, "........................................", "Turn 40");
    for (int i = 0; i < CELLS; i++)
        before[i] = terminal_cell(terminal, (VTermPos){i / COLUMNS, i % COLUMNS});
    terminal_type_for(terminal, "?", "HELP");
    terminal_type_for(terminal, "\f?", "Turn 40");
    for (int i = 0; i < CELLS; i++)
        ck_assert_msg(
            look_alike(before[i], terminal_cell(terminal, (VTermPos){i / COLUMNS, i % COLUMNS})),
            "%d,%d", i % COLUMNS, i / COLUMNS);
}

/* An eye that lacks its red or its green cones sees one mixture of those two, and blue. */
static double blueness(VTermColor colour, double red_share) {
    const double red = colour.rgb.red * colour.rgb.red;
    const double green = colour.rgb.green * colour.rgb.green;
    return colour.rgb.blue / sqrt(red_share * red + (1 - red_share) * green);
}

static VTermColor ink_of(Terminal *terminal, const char *text) {
    VTermColor ink = terminal_cell(terminal, terminal_wait(terminal, "%s", text)).fg;
    vterm_screen_convert_color_to_rgb(vterm_obtain_screen(terminal->emulator), &ink);
    return ink;
}

TEST(green_is_bluer_than_red_to_colour_blind_eyes) {
    static const double red_shares[] = {0.11, 0.29};
    test_data("enemies.json", "[{'id': 'rat', 'colour': 'red'}, {'id': 'bat', 'colour': 'green'}]");
    Terminal *terminal = terminal_start(
        "play --data data --exec 'cheat calm; cheat spawn rat 2 2; cheat spawn bat 3 2'");
    const VTermColor red = ink_of(terminal, "r rat");
    const VTermColor green = ink_of(terminal, "b bat");
    for (int i = 0; i < COUNT_OF(red_shares); i++)
        ck_assert_double_gt(blueness(green, red_shares[i]), 1.1 * blueness(red, red_shares[i]));
}

TEST(the_cursor_rests_on_the_chosen_row) {
    Terminal *terminal = terminal_start("%s", "");
    terminal_wait(terminal, "> New run");
    terminal_type_for(terminal, UP, "> Quit");
    ck_assert_int_eq(terminal_cursor(terminal).row, terminal_wait(terminal, "> Quit").row);
}

TEST(a_dumb_terminal_plays_to_victory_by_text_alone) {
    lab_write(LAB_SHORT_GAME);
    Terminal *terminal =
        terminal_start_with(200, 60, "TERM=dumb", "script --data data --character champion");
    terminal_wait(terminal, "'help'");
    terminal_type_for(terminal, "threats\rwait 50\r", "retire");
    terminal_type(terminal, "retire\r\004");
    ASSERT_CONTAINS(terminal_end(terminal).out, "victorious");
}
