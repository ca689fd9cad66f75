/* Colour on every kind of terminal, and under any theme. */
#include "core/base/numbers.h"
#include "support/lab.h"

#include <ctype.h>
#include <math.h>

#define BUSY_FIGHT "play --seed 1 --exec 'cheat god; cheat wave 10; wait 20; cheat gold 99'"

static const char *const painted[] = {"", "TERM=tmux-256color", "TERM=screen", "TERM=linux"};

/* The window is wider than any screen, so it has margins too. */
TEST_EACH(the_background_is_painted_so_a_light_terminal_reads_the_same, painted) {
    enum { COLUMNS = 330, ROWS = 30 };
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

/* libvterm has other levels for the colour cube than real terminals have. */
static VTermColor xterm_colour(int index) {
    static const uint8_t levels[] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    const uint8_t grey = (uint8_t)(8 + 10 * (index - 232));
    const int place = index - 16;
    VTermColor colour;
    if (index >= 232)
        vterm_color_rgb(&colour, grey, grey, grey);
    else
        vterm_color_rgb(&colour, levels[place / 36], levels[place / 6 % 6], levels[place % 6]);
    return colour;
}

/* An eye that lacks its red or its green cones sees one mixture of those two, and blue. */
static double blueness(VTermColor colour, double red_share) {
    const double red = colour.rgb.red * colour.rgb.red;
    const double green = colour.rgb.green * colour.rgb.green;
    return colour.rgb.blue / sqrt(red_share * red + (1 - red_share) * green);
}

static VTermColor ink_of(Terminal *terminal, const char *text) {
    return xterm_colour(
        terminal_cell(terminal, terminal_wait(terminal, "%s", text)).fg.indexed.idx);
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

static double linear(uint8_t channel) {
    const double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4);
}

/* Fails on a colour that a theme could change. */
static double luminance(Terminal *terminal, VTermColor colour) {
    REQUIRE(!VTERM_COLOR_IS_DEFAULT_FG(&colour) && !VTERM_COLOR_IS_DEFAULT_BG(&colour) &&
                (VTERM_COLOR_IS_RGB(&colour) || colour.indexed.idx >= 16),
            "a colour is the theme's:\n%s", terminal_text(terminal));
    if (VTERM_COLOR_IS_INDEXED(&colour))
        colour = xterm_colour(colour.indexed.idx);
    return 0.2126 * linear(colour.rgb.red) + 0.7152 * linear(colour.rgb.green) +
           0.0722 * linear(colour.rgb.blue);
}

/* By WCAG's measure. The # of a bar is meant to vanish into it. */
static void assert_legible(Terminal *terminal) {
    VTermPos size;
    vterm_get_size(terminal->emulator, &size.row, &size.col);
    for (int i = 0; i < size.col * size.row - 1; i++) {
        const VTermScreenCell cell =
            terminal_cell(terminal, (VTermPos){i / size.col, i % size.col});
        const double paper = luminance(terminal, cell.bg) + 0.05;
        if (cell.chars[0] <= ' ' ||
            (cell.chars[0] == '#' && vterm_color_is_equal(&cell.fg, &cell.bg)))
            continue;
        const double ink = luminance(terminal, cell.fg) + 0.05;
        const double contrast = fmax(ink / paper, paper / ink);
        REQUIRE(contrast >= (cell.chars[0] < 0x80 && isalnum((int)cell.chars[0]) ? 4.5 : 2),
                "%.2f at %d,%d of:\n%s", contrast, i % size.col, i / size.col,
                terminal_text(terminal));
    }
}

static const struct {
    const char *keys, *awaited;
} tour[] = {{"w.", "Turn 21"},
            {"x", "look around"},
            {"xs", "SHOP"},
            {"s?", "HELP"},
            {"?i", "BUILD"},
            {"ic", "CODEX"},
            {ESC, "Esc menu"},
            {ESC, "PAUSED"},
            {ESC, "Esc menu"},
            {":", "Console"},
            {"cheat shop\r", "SHOP"},
            {RIGHT "\r" RIGHT, "[ Boon"},
            {":abandon\r", "RUN OVER"},
            {DOWN DOWN "\r", "gold banked"},
            {"\r", "NEW RUN"}};

/* xterm-direct2 differs from xterm-direct by one colon, which libvterm does not expect. */
static const char *const rich[] = {"", "TERM=tmux-256color", "TERM=xterm-direct2"};

TEST_EACH(with_256_colours_or_more_all_is_legible_and_nothing_is_the_themes, rich) {
    Terminal *terminal = terminal_start_with(80, 24, rich[row], BUSY_FIGHT);
    terminal_wait(terminal, "Esc menu");
    for (int i = 0; i < COUNT_OF(tour); i++) {
        terminal_type_for(terminal, tour[i].keys, tour[i].awaited);
        assert_legible(terminal);
    }
}

static const char *const places[] = {"keep",    "marsh", "crypt", "wildwood",
                                     "harbour", "forge", "mere",  "heath"};

/* A map takes the look of the place with its id, so the live maps' looks can go on frozen ground.
 */
TEST_EACH(every_place_is_legible_in_small_and_large_cells, places) {
    static const char *const kinds[] = {"TERM=xterm-256color", "TERM=xterm-direct2"};
    test_data("maps.json", test_format("[{'id': '%s', 'name': 'Here'}]", places[row]));
    test_write(test_format("data/maps/%s.txt", places[row]),
               "################\n#T...^^..~~...T#\n#..\"\"..#..~~...#\n#......@.......#\n"
               "#..............#\n#T...o........T#\n################\n");
    for (int i = 0; i < 4; i++) {
        Terminal *terminal = terminal_start_with(
            i % 2 ? 200 : 80, i % 2 ? 50 : 24, test_format("LC_ALL=C.UTF-8 %s", kinds[i / 2]),
            test_format("play --data data --profile p%d --map %s --seed 1 --exec 'cheat god; cheat "
                        "wave 10; wait 20'",
                        i, places[row]));
        terminal_wait(terminal, "Esc menu");
        assert_legible(terminal);
        terminal_hang_up(terminal);
    }
}

/* Whether the terminal was last told to dim before it was first sent this text. libvterm does not
 * keep that attribute, and ncurses sets all attributes at once. */
static bool was_dimmed(const Terminal *terminal, const char *text) {
    const char *end = strstr(terminal->sent, text);
    bool dim = false;
    for (const char *at = terminal->sent; (at = strstr(at, CSI)) && at < end; at++) {
        const size_t length = strspn(at + 2, "0123456789;");
        if (at[2 + length] == 'm' && (length == 0 || at[2] == '0'))
            dim = strstr(test_format("%.*s;", (int)length, at + 2), ";2;") != NULL;
    }
    return dim;
}

static const char *const poor[] = {"TERM=xterm", "TERM=xterm-16color", "TERM=screen",
                                   "TERM=linux", "TERM=putty",         "TERM=xterm-color"};

TEST_EACH(with_8_or_16_colours_dim_and_plain_text_differ, poor) {
    Terminal *terminal = terminal_start_with(80, 24, poor[row], "play --seed 1");
    const VTermColor plain = terminal_cell(terminal, terminal_wait(terminal, "Turn")).fg;
    const VTermColor grey = terminal_cell(terminal, terminal_wait(terminal, "WEAPONS")).fg;
    ck_assert(!was_dimmed(terminal, "Turn"));
    ck_assert(was_dimmed(terminal, "WEAPONS") || !vterm_color_is_equal(&plain, &grey));
}

static const struct {
    const char *edit, *complaint;
} faults[] = {{"s/#585858/#58585/", "inks.dark needs an \"rgb\""},
              {"/\"orange\"/d", "inks.orange needs"},
              {"s/bright_red/pink/", "inks.red.basic: \"pink\" is not one of"}};

TEST_EACH(a_fault_in_the_palette_fails_the_build_and_is_named, faults) {
    const Finished end = program_shell(
        "", "sed '%s' '%s' >palette.json && '%s/bake-palette' palette.json '%s'", faults[row].edit,
        test_source("data/look/palette.json"), BUILD_FOLDER, test_source("data/look/places.json"));
    ck_assert_int_eq(end.status, 1);
    ASSERT_CONTAINS(end.err, faults[row].complaint);
}

static const struct {
    const char *edit, *complaint;
} place_faults[] = {{"s/#9098a4/grey/", "keep.wall needs an \"ink\""},
                    {"s/─┴─┬/─┴/", "keep.wall needs rows of one length"},
                    {"s/╬/語/", "crypt.wall needs rows of one length"}};

TEST_EACH(a_fault_in_a_place_fails_the_build_and_is_named, place_faults) {
    const Finished end =
        program_shell("", "sed '%s' '%s' >places.json && '%s/bake-palette' '%s' places.json",
                      place_faults[row].edit, test_source("data/look/places.json"), BUILD_FOLDER,
                      test_source("data/look/palette.json"));
    ck_assert_int_eq(end.status, 1);
    ASSERT_CONTAINS(end.err, place_faults[row].complaint);
}

TEST(no_code_decides_anything_by_a_hue) {
    static const char search[] = "grep -rE --include='*.[ch]' '%s' '%s'";
    ASSERT_CONTAINS(program_shell("", search, "HUE_", test_source("src")).out, "HUE_RED");
    ck_assert_str_eq(program_shell("", search, "([=!]=|case) HUE_", test_source("src")).out, "");
}
