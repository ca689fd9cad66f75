/* Terminals of every make, size and temper. */
#include "core/base/rng.h"
#include "support/lab.h"

#include <signal.h>

static const char *const unusable[] = {"TERM=dumb", "TERM=", "env -u TERM"};

TEST_EACH(a_terminal_that_cannot_be_used_is_told_what_to_do, unusable) {
    const Finished end = terminal_end(terminal_start_with(80, 24, unusable[row], "play"));
    ck_assert_int_eq(end.status, 1);
    ASSERT_CONTAINS(end.err, "'wavekeep script --profile default'");
}

static const char *const unheard_of[] = {"TERM=xterm-no-such-kitty", "TERM=../../nowhere"};

TEST_EACH(a_terminal_unknown_here_plays_as_an_xterm, unheard_of) {
    Terminal *terminal = lab_calm_screen(unheard_of[row], "wait");
    terminal_type_for(terminal, DOWN, "Turn 2");
    ASSERT_CONTAINS(terminal->sent, CSI "38;5;");
}

static const char *const locales[] = {"LC_ALL=C", "LC_ALL=C.UTF-8", "LC_ALL=xx_XX.UTF-8"};

/* xterm's entry offers REP, which is CSI, a count and b. mosh claims to be an xterm, and lacks it.
 */
TEST_EACH(no_character_is_sent_as_a_repeat, locales) {
    Terminal *terminal = lab_calm_screen(locales[row], "wait");
    terminal_type_for(terminal, "s", "SHOP");
    ASSERT_CONTAINS(terminal->sent, row == 0 ? "----------------" : "────────────────");
    for (const char *at = terminal->sent; (at = strstr(at, CSI));) {
        at += strlen(CSI);
        ck_assert_int_ne(at[strspn(at, "0123456789")], 'b');
    }
}

static const struct {
    const char *key, *title;
} screens[] = {{"", "Esc menu"}, {"?", "HELP"}, {"s", "SHOP"}, {":", "Console"}, {ESC, "PAUSED"}};

TEST_EACH(any_screen_survives_any_size, screens) {
    Rng rng = rng_stream((uint64_t)row, 0);
    Terminal *terminal = lab_calm_screen("", "wait");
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

/* Nor has the palette been reset, which would undo one that the user had set by escape codes. */
static void assert_given_back(const Terminal *terminal) {
    ck_assert(terminal_is_cooked(terminal) && terminal_has_mode(terminal, CURSOR_MODE));
    ck_assert(!terminal_has_mode(terminal, MOUSE_MODE) && !terminal_has_mode(terminal, PASTE_MODE));
    ASSERT_LACKS(terminal->sent, ESC "]");
}

TEST(control_z_gives_the_shell_its_terminal_and_fg_takes_it_back) {
    Terminal *terminal = lab_calm_screen(
        "sh -mc 'trap : INT; \"$@\"; echo stopped; read a; fg; echo ended $?; read a' sh 2>&1",
        "wait");
    terminal_type_for(terminal, "\032", "stopped");
    assert_given_back(terminal);
    terminal_resize(terminal, 100, 30);
    terminal_type_for(terminal, "\r", "Turn 1");
    terminal_type_for(terminal, DOWN, "Turn 2");
    ck_assert_int_gt(terminal_wait(terminal, "Esc menu").row, 23);
    ck_assert(terminal_has_mode(terminal, MOUSE_MODE) && terminal_has_mode(terminal, PASTE_MODE));
    terminal_type_for(terminal, "\003", "ended 130");
    assert_given_back(terminal);
}

TEST(control_s_neither_freezes_the_screen_nor_holds_up_a_signal) {
    Terminal *terminal = lab_calm_screen("", "wait");
    terminal_type_for(terminal, "\023.", "Turn 2");
    terminal_signal(terminal, SIGTERM);
    ck_assert_int_eq(terminal_end(terminal).status, SIGNAL_STATUS + SIGTERM);
}

TEST(a_closed_terminal_ends_the_game_even_without_its_signal) {
    Terminal *terminal = lab_calm_screen("setsid --wait", "wait 3");
    terminal_hang_up(terminal);
    ck_assert_int_eq(
        program_shell("", "flock -w 20 .local/share/wavekeep/default/lock true").status, 0);
    ASSERT_STATE(talk_start("script --data data --profile default"), "turn", "3");
}

static bool look_alike(VTermScreenCell a, VTermScreenCell b) {
    const bool blank = a.chars[0] <= ' ' && b.chars[0] <= ' ' && !a.attrs.reverse;
    return vterm_color_is_equal(&a.bg, &b.bg) && a.attrs.reverse == b.attrs.reverse &&
           (blank || (a.chars[0] == b.chars[0] && vterm_color_is_equal(&a.fg, &b.fg) &&
                      a.attrs.bold == b.attrs.bold));
}

TEST_TIMES(a_screen_made_of_changes_matches_one_painted_afresh, 3) {
    enum { COLUMNS = 80, CELLS = COLUMNS * 24 };
    VTermScreenCell before[CELLS];
    Terminal *terminal =
        terminal_start_with(80, 24, row ? "" : "TERM=screen-256color",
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

TEST(the_cursor_rests_on_the_chosen_row) {
    Terminal *terminal = terminal_start("%s", "");
    terminal_wait(terminal, "> New run");
    terminal_type_for(terminal, UP, "> Quit");
    ck_assert_int_eq(terminal_cursor(terminal).row, terminal_wait(terminal, "> Quit").row);
}

TEST(the_cursor_can_be_seen_only_in_a_text_field) {
    Terminal *terminal = lab_calm_screen("", "wait");
    ck_assert(!terminal_has_mode(terminal, CURSOR_MODE));
    terminal_type(terminal, ":sta");
    const VTermPos line = terminal_wait(terminal, "> sta");
    ck_assert(terminal_has_mode(terminal, CURSOR_MODE));
    ck_assert_int_eq(terminal_cursor(terminal).row, line.row);
    ck_assert_int_eq(terminal_cursor(terminal).col, line.col + 5);
    terminal_type_for(terminal, ESC, "Esc menu");
    ck_assert(!terminal_has_mode(terminal, CURSOR_MODE));
}

#define UNBLOCKED                                                                                  \
    "python3 -c 'import os, sys; os.set_blocking(0, False); os.execvp(sys.argv[1], sys.argv[1:])'"

TEST(input_that_was_left_non_blocking_is_waited_for) {
    Terminal *terminal = terminal_start_with(80, 24, UNBLOCKED, "script");
    terminal_wait(terminal, "'help'");
    terminal_type_for(terminal, "dance\r", "no command 'dance'");
    terminal_type(terminal, "\004");
    ck_assert_int_eq(terminal_end(terminal).status, 0);
    terminal_type_for(lab_calm_screen(UNBLOCKED, "wait"), ".", "Turn 2");
}

TEST(options_may_follow_the_command_even_under_posixly_correct) {
    test_write("-moves", "wait 3\n");
    const Finished end = program_shell("", "POSIXLY_CORRECT=1 wavekeep script --json -- -moves");
    ASSERT_CONTAINS(end.out, "\"turn\":3");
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
