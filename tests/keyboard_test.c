/* Keys as real fingers, real terminals and slow links send them. */
#include "core/base/geometry.h"
#include "play/steady.h"
#include "support/lab.h"

#include <poll.h>

#define UTF8 "LC_ALL=C.UTF-8"
#define BITER "cheat spawn biter 21 10"

/* The commands played so far, less the cheats and the word "move". */
static const char *journal(void) {
    return program_shell("", "cat .local/share/wavekeep/default/journals/* | "
                             "sed -n '/^\"cheat/d; s/^\"\\(move \\)*\\(.*\\)\"$/\\2/p' | xargs")
        .out;
}

/* The help opens only once every key before it has been dealt with. */
static const char *played_by(Terminal *terminal, const char *keys) {
    terminal_type(terminal, keys);
    terminal_type_for(terminal, LET_GO "?", "HELP");
    terminal_type_for(terminal, "?", "Turn");
    return journal();
}

static void pause_for(int ms) { poll(NULL, 0, ms); }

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
    Terminal *terminal = lab_calm_screen(test_format("TERM=%s", pads[row].name), "cheat god");
    terminal_type_for(terminal, test_format("%s" DOWN CSI "A", pads[row].keys), "Turn 11");
    ck_assert_str_eq(journal(), "sw s se w wait e nw n ne s n\n");
    terminal_type_for(terminal, ESC, "PAUSED");
}

static const char *const strangers[] = {
    CSI "1;5A", CSI "27;5;106~", CSI "?62;4;6c",         CSI "106;5u",          CSI "[E",
    SS3 "5j",   CSI "M#hj",      CSI "<35;4;6M",         CSI "?2004;1$y",       "\302\233",
    "\377",     "\303\251",      ESC "]11;rgb:1/2\\3\a", ESC "P1+r6b" ESC "\\", ESC "Xjkl" ESC "\\",
};

TEST_TIMES(an_unknown_sequence_is_never_a_command, 2) {
    Terminal *terminal = lab_calm_screen(row ? "TERM=vt100" : "", "cheat god");
    for (int i = 0; i < COUNT_OF(strangers); i++)
        terminal_type_for(terminal, test_format("%s.", strangers[i]),
                          test_format("Turn %d", i + 1));
    terminal_type_for(terminal, test_format(ESC "]52;%0999d\a?", 7), "HELP");
    ck_assert_int_eq(strlen(journal()), strlen("wait ") * COUNT_OF(strangers));
}

static const struct {
    const char *variables, *keys, *played;
} small_keyboards[] = {
    {"", CSI "1;5D" CSI "1;5C" CSI "1;2D" CSI "1;2C", "sw se nw ne\n"},
    {"TERM=screen", CSI "1;5D" CSI "1;5C" CSI "1;2D" CSI "1;2C", "sw se nw ne\n"},
    {"TERM=rxvt", SS3 "d" SS3 "c" CSI "d" CSI "c", "sw se nw ne\n"},
    {"", SS3 "n" CSI "3~", "wait wait\n"}, /* the pad's dot */
    {"", "JL>", "s e\n"},                  /* Caps Lock */
};

TEST_EACH(other_keys_stand_in_for_those_that_a_keyboard_lacks, small_keyboards) {
    Terminal *terminal = lab_calm_screen(small_keyboards[row].variables, "cheat god");
    ck_assert_str_eq(played_by(terminal, small_keyboards[row].keys), small_keyboards[row].played);
}

/* The emulator cannot draw for a vt52, so only the journal is looked at. */
TEST(a_terminal_that_is_not_ansi_has_its_arrows_too) {
    Terminal *terminal = terminal_start_with(80, 24, "TERM=vt52", "play --exec 'cheat calm'");
    terminal_wait(terminal, "arrows move");
    terminal_type(terminal, ESC "B" ESC "C:quit\r");
    terminal_end(terminal);
    ck_assert_str_eq(journal(), "s e\n");
    ASSERT_LACKS(terminal->sent, CSI);
}

TEST(the_first_hints_teach_the_diagonals_until_one_is_taken) {
    Terminal *terminal = terminal_start("play --seed 1");
    terminal_wait(terminal, "Nothing moves until you do");
    terminal_type_for(terminal, LEFT LEFT, "Diagonals: Shift+Left/Right up, Ctrl+Left/Right down.");
    terminal_type_for(terminal, CSI "1;5C", "Weapons strike by themselves");
}

TEST_TIMES(a_letter_of_another_layout_gets_a_hint_on_any_screen, 2) {
    Terminal *terminal = terminal_start_with(80, 24, UTF8, row ? "play" : "");
    terminal_wait(terminal, row ? "Turn 0" : "New run");
    terminal_type_for(terminal, "л", "'л' is not bound. Switch your keyboard layout");
}

/* A try in which this process was itself held up proves nothing, and is made again. */
TEST(an_arrow_whose_bytes_come_30_ms_apart_is_a_step) {
    for (int attempt = 0;; attempt++) {
        Terminal *terminal = terminal_start("play --profile try%d", attempt);
        terminal_wait(terminal, "Turn 0");
        const int64_t begun = steady_ms();
        for (const char *byte = CSI "A"; *byte; byte++) {
            terminal_type(terminal, (char[]){*byte, '\0'});
            pause_for(byte[1] ? 30 : 0);
        }
        if (steady_ms() - begun < 90) {
            terminal_wait(terminal, "Turn 1");
            ASSERT_LACKS(terminal_text(terminal), "PAUSED");
            return;
        }
    }
}

/* As tmux sends an Esc and the key that follows within its escape-time. */
static const char *const after_escape[] = {ESC "j", CSI "1;3B", ESC CSI "B", ESC ESC ESC "j"};

TEST_EACH(escape_and_the_next_key_both_count, after_escape) {
    Terminal *terminal = lab_calm_screen("", "cheat god");
    terminal_type_for(terminal, "s", "SHOP");
    terminal_type_for(terminal, after_escape[row], "Turn 1");
    ck_assert_str_eq(journal(), "s\n");
}

#define PROSE "thanks, all good. back in a bit"
static const char *const pastes[] = {PASTED(PROSE), PASTED("jj\r:quit\r" DOWN), PROSE "\r"};

TEST_EACH(a_paste_plays_nothing, pastes) {
    Terminal *terminal = lab_calm_screen("", "cheat god");
    terminal_type_for(terminal, pastes[row], "Pasted text goes only into");
    pause_for(200);
    ck_assert_str_eq(played_by(terminal, "."), "wait\n");
}

TEST(a_paste_and_the_number_pad_go_into_a_text_field_and_send_nothing) {
    Terminal *terminal = lab_calm_screen("", "cheat god");
    terminal_type_for(terminal, ":" PASTED("wait\r") SS3 "q" SS3 "p", "> wait 10");
    ck_assert_str_eq(journal(), "\n");
    terminal_type_for(terminal, SS3 "M", "Turn 10");
}

TEST(a_paste_whose_end_was_lost_does_not_hold_the_keys_for_ever) {
    Terminal *terminal = lab_calm_screen("", "cheat god");
    terminal_type_for(terminal, CSI "200~jj", "Pasted text");
    pause_for(2100);
    ck_assert_str_eq(played_by(terminal, "."), "wait\n");
}

/* The first repeat comes after a delay. Each is sent twice, so that it is never alone even if this
 * process is held up. */
static void hold(Terminal *terminal, const char *key, const char *awaited) {
    terminal_type_for(terminal, key, awaited);
    pause_for(200);
    for (int i = 0; i < 20; i++) {
        terminal_type(terminal, test_format("%s%s", key, key));
        pause_for(33);
    }
}

static void let_go_and_press(Terminal *terminal, const char *key, const char *awaited) {
    terminal_wait(terminal, "Turn");
    pause_for(300);
    terminal_type_for(terminal, key, awaited);
}

TEST(after_a_wound_a_held_key_does_nothing_until_it_is_let_go) {
    Terminal *terminal = lab_calm_screen("", BITER);
    hold(terminal, ".", "90/100");
    terminal_wait(terminal, "Let go of the key");
    ck_assert_str_eq(journal(), "wait\n");
    let_go_and_press(terminal, ".", "80/100");
    ck_assert_str_eq(played_by(terminal, "h"), "wait wait w\n");
}

TEST(a_held_key_walks_on_while_nothing_hurts) {
    Terminal *terminal = lab_calm_screen("", "cheat god");
    hold(terminal, ".", "Turn 1");
    terminal_wait(terminal, "Turn 41");
}

static const char *const fatal_keys[] = {".", "l", "u"};

TEST_EACH(a_fatal_command_is_asked_twice_and_holding_its_key_is_not_twice, fatal_keys) {
    Terminal *terminal = lab_calm_screen("", "cheat hp 3; " BITER);
    hold(terminal, fatal_keys[row], "death of you, but a step");
    terminal_wait(terminal, "Turn 0");
    let_go_and_press(terminal, fatal_keys[row], "YOU DIED");
}

/* Mend heals less than four bites take, and the dash south ends beside a fifth biter. */
static const char *const fatal_powers[] = {"a", "dj"};

TEST_EACH(a_fatal_ability_or_dash_is_asked_twice, fatal_powers) {
    Terminal *terminal = lab_calm_screen(
        "", "cheat hp 3; cheat spawn biter 20 9; cheat spawn biter 21 9; cheat spawn biter 21 10; "
            "cheat spawn biter 21 11; cheat spawn biter 21 13");
    terminal_type_for(terminal, fatal_powers[row], "again to insist");
    terminal_type_for(terminal, test_format(LET_GO "%s", fatal_powers[row]), "YOU DIED");
}

TEST(no_message_hides_the_warning_of_an_attack) {
    Terminal *terminal = lab_calm_screen("", "cheat spawn marksman 25 10; wait");
    terminal_type_for(terminal, PASTED("x"), "Pasted text");
    terminal_wait(terminal, "Move!");
}

TEST(a_fatal_line_in_the_console_is_asked_too) {
    Terminal *terminal = lab_calm_screen("", "cheat hp 3; " BITER);
    terminal_type_for(terminal, ":wait 5\r", "> Think again");
    terminal_type_for(terminal, DOWN "\r", "YOU DIED");
}

/* The last dash runs out of stamina two cells short of where the first began. */
TEST(a_death_that_nothing_escapes_is_not_asked_twice) {
    const char *trap = "ability; dash e; dash w; dash e; dash w; cheat hp 3";
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++) {
        const Pos cell = pos_step((Pos){LAB_X + 2, LAB_Y}, dir);
        trap = test_format("%s; cheat spawn biter %d %d", trap, cell.x, cell.y);
    }
    terminal_type_for(lab_calm_screen("", trap), ".", "YOU DIED");
}

TEST(keys_typed_for_the_fight_take_no_card) {
    Terminal *terminal = lab_calm_screen("", "cheat gold 999; cheat xp 999");
    terminal_type_for(terminal, ":cheat shop\r", "SHOP");
    ck_assert_str_eq(played_by(terminal, "hjklyubn.. 123456789ssdaf" UP LEFT), "\n");
}

TEST(piped_commands_are_all_played_however_much_they_hurt) {
    lab_write("{}");
    const Finished end = program_shell("", "(echo cheat calm; echo cheat spawn biter 21 10; "
                                           "yes wait | head -n 9) | wavekeep --data data --json");
    ASSERT_CONTAINS(end.out, "\"turn\":9");
}

TEST(the_wheel_scrolls_pages_and_lists_and_never_moves_the_player) {
    Terminal *terminal = lab_calm_screen("", "cheat god");
    terminal_type_for(terminal, WHEEL_UP WHEEL_DOWN "?", "The idea");
    terminal_type(terminal, WHEEL_DOWN);
    terminal_wait_gone(terminal, "The idea");
    terminal_type_for(terminal, CSI "M`))", "The idea"); /* up, as an older terminal says it */
    terminal_type_for(terminal, "?c", "CODEX");
    const int first = terminal_cursor(terminal).row;
    terminal_type_for(terminal, WHEEL_UP WHEEL_DOWN WHEEL_DOWN "л", "not bound");
    ck_assert_int_eq(terminal_cursor(terminal).row, first + 2);
    ck_assert_str_eq(journal(), "\n");
}
