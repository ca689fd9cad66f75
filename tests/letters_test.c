/* Text in any script: typed, named, sent to a teammate and shown. */
#include "support/lab.h"
#include "view/screen/canvas.h"

#define UTF8 "LC_ALL=C.UTF-8"

static const struct {
    const char *word;
    int width;
} words[] = {{"café", 4}, {"cafe\u0301", 4}, {"привет", 6}, {"日本語", 6}, {"ที่นี่", 2}};

TEST_EACH(a_word_typed_in_the_console_has_its_width_and_names_a_file, words) {
    Terminal *terminal = lab_calm_screen(UTF8, "wait");
    terminal_type(terminal, test_format(":save %s語\177.json", words[row].word));
    const VTermPos start = terminal_wait(terminal, "save %s.json", words[row].word);
    ck_assert_int_eq(terminal_cursor(terminal).col, start.col + 10 + words[row].width);
    terminal_type(terminal, "\r");
    terminal_wait(terminal, "%s.json is", words[row].word);
    ck_assert(test_exists(test_format("%s.json", words[row].word)));
}

TEST(a_long_line_of_wide_letters_scrolls_and_wraps_whole) {
    Terminal *terminal = lab_calm_screen(UTF8, "wait");
    terminal_type(terminal, ":x");
    for (int i = 0; i < 60; i++)
        terminal_type(terminal, "語");
    terminal_type_for(terminal, "end", "語end");
    ck_assert_int_ge(terminal_cursor(terminal).col, 78);
    terminal_type_for(terminal, "\r", "There is no command");
    ASSERT_LACKS(terminal_text(terminal), "語?");
}

TEST(outside_utf8_the_file_is_named_the_same_and_only_ascii_is_sent) {
    Terminal *terminal = lab_calm_screen("LC_ALL=C LANG=C.UTF-8", "wait");
    terminal_type_for(terminal, ":save é語.json\r", "e??.json is");
    ck_assert(test_exists("é語.json"));
    for (const char *byte = terminal->sent; *byte; byte++)
        REQUIRE((unsigned char)*byte <= LAST_ASCII, "%x was sent", *byte);
}

TEST(a_profile_has_any_name_in_any_locale) {
    program_run("wait 3\n", "script --profile Zoë");
    ck_assert(test_exists(".local/share/wavekeep/Zoë/run.json"));
    Terminal *terminal = terminal_start_with(80, 24, UTF8, "--profile Zoë");
    terminal_wait(terminal, "Profile: Zoë ─");
    terminal_wait(terminal, "turn 3");
}

static const char *const not_names[] = {"..",       "é/..",           "é\033[2J", "\302\2332J",
                                        "\300\257", "a\342\200\256b", "\u0301",   "caf\303"};

TEST_EACH(a_profiles_name_is_never_a_path_or_a_control_character, not_names) {
    const Finished end = program_run("wait\n", "script --profile '%s'", not_names[row]);
    utf8_start();
    ck_assert_int_eq(end.status, 2);
    ck_assert(utf8_is_printable(test_replace(end.err, '\n', ' ')) && !test_exists(".local"));
}

TEST(a_message_keeps_the_accent_in_a_path) {
    ASSERT_CONTAINS(program_run("", "script 'año/übung.txt'").err, "año/übung.txt");
    ASSERT_CONTAINS(program_run("load año.json\n", "script --json").out, "año.json");
}

static Terminal *guest_of(Terminal *host, const char *profile) {
    return terminal_start_with(80, 24, UTF8,
                               test_format("%s --profile %s", terminal_invitation(host), profile));
}

TEST(names_and_chat_reach_a_teammate_and_line_up) {
    Terminal *host = terminal_start_with(80, 24, UTF8, "host --port 0 --deadline 0 --profile Zoë");
    Terminal *guest = guest_of(host, "山田太郎と花子さん");
    terminal_wait(guest, "@1 Zoë          Knight");
    terminal_wait(host, "@2 山田太郎と花 Knight");
    terminal_type_for(guest, "t", "Chat");
    terminal_type(guest, PASTED("1 grüß dich\302\233\033[2J") "\r");
    terminal_wait(host, "山田太郎と花: 1 grüß dich ");
    terminal_type(guest, "\r");
    terminal_wait(host, "Everyone is ready");
    terminal_type_for(host, "\r", "Turn 0");
    terminal_type_for(host, ".", "For 山田太郎と花");
    terminal_type(host, "\003");
    terminal_end(host);
    terminal_wait(terminal_start_with(80, 24, UTF8, "host --port 0 --profile Zoë"),
                  "@2 山田太郎と花");
}

TEST(text_that_does_not_fit_is_cut_between_letters) {
    utf8_start();
    Text text = TEXT_OF(6);
    text_put(&text, "a語語");
    ck_assert_str_eq(text.data, "a語");
}

TEST(half_of_a_wide_letter_is_never_left_on_the_canvas) {
    Cell cells[7];
    Canvas canvas = {.width = 7, .height = 1, .cells = cells};
    utf8_start();
    canvas_put(&canvas, 0, 0, HUE_PLAIN, "一二三四");
    canvas_put(&canvas, 1, 0, HUE_PLAIN, "xy");
    canvas_mend_row(&canvas, 0);
    const uint32_t expected[] = {' ', 'x', 'y', ' ', L'三', RIGHT_HALF, ' '};
    for (int32_t x = 0; x < canvas.width; x++)
        ck_assert_uint_eq(cells[x].glyph, expected[x]);
}
