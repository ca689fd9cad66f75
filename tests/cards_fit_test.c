/* Every weapon and boon that the game ships, drawn at each of three sizes: no card may be empty or
 * cut off. The cards are put on a shop's shelves by editing a snapshot. */
#include "support/lab.h"
#include "support/watch.h"
#include "text/text.h"

enum { CARDS = 3, TOP_LEVEL = 5, CARD_WIDTH = 26, FIRST_DOT = 4 };

static json_t *snapshot_of_shop(void) {
    talk_do(talk_start("script --seed 1"), "cheat shop; save shop.json");
    return path_parse(test_read("shop.json"));
}

/* Offers three rows from `first` on, each held at `level` unless that is 0. */
static void stock(json_t *snapshot, const char *kind, json_t *rows, int first, int level) {
    json_t *seat = path_get(snapshot, "game.seats.0");
    json_t *offers = json_array();
    json_t *held = path_parse("[]");
    const bool weapons = strcmp(kind, "weapon") == 0;
    for (int i = first; i < first + CARDS; i++) {
        const char *id = path_text(rows, "%d.id", i);
        const char *item = test_format("%s:%s", kind, id);
        json_array_append_new(offers, json_string(item));
        json_array_append_new(held, json_pack("{ss,si}", weapons ? "id" : "item",
                                              weapons ? id : item, "level", level));
    }
    json_object_set_new(seat, "shelves", json_pack("{s{so}}", kind, "offers", offers));
    if (level > 0)
        json_object_set(seat, weapons ? "weapons" : "holdings", held);
    REQUIRE(json_dump_file(snapshot, "cards.json", JSON_REAL_PRECISION(10)) == 0, "cannot write");
}

static bool shows_dots(Terminal *terminal, VTermPos at) {
    return terminal_cell(terminal, at).chars[0] == '.' &&
           terminal_cell(terminal, (VTermPos){at.row, at.col + 1}).chars[0] == '.';
}

/* Where the chosen card has its way, the others may end in dots. */
static void require_whole(Terminal *terminal, const char *id, int column) {
    const char *screen = terminal_text(terminal);
    REQUIRE(!strstr(screen, "more in the codex"), "%s is cut off:\n%s", id, screen);
    for (int row = 0; row < watched_sizes[0].rows; row++)
        REQUIRE(!shows_dots(terminal, (VTermPos){row, FIRST_DOT + column * CARD_WIDTH}),
                "%s is cut off:\n%s", id, screen);
}

static void read_cards(json_t *rows, int first) {
    json_t *cards = talk_do(talk_start("script"), "load cards.json; shop");
    Terminal *terminal =
        watch_start(watched_sizes[0], "play --profile p%d --exec 'load cards.json'", first);
    terminal_wait(terminal, "Esc menu");
    for (int i = 0; i < CARDS; i++) {
        const char *id = path_text(rows, "%d.id", first + i);
        REQUIRE(path_text(cards, "shop.%d.changes", i)[0], "the card of %s is empty", id);
        terminal_type(terminal, RIGHT);
        terminal_wait(terminal, "│ %.60s", path_text(rows, "%d.text", first + i));
        require_whole(terminal, id, i);
    }
    for (int i = 1; i < WATCHED_SIZE_COUNT; i++) {
        watch_resize(terminal, watched_sizes[i]);
        watch_press(terminal, LEFT, CARDS - 1);
        require_whole(terminal, path_text(rows, "%d.id", first), 0);
        watch_press(terminal, RIGHT, CARDS - 1);
    }
    terminal_hang_up(terminal);
}

static void read_all(const char *kind, json_t *rows, int level) {
    json_t *snapshot = snapshot_of_shop();
    const int count = (int)json_array_size(rows);
    for (int next = 0; next < count; next += CARDS) {
        const int first = next + CARDS > count ? count - CARDS : next;
        stock(snapshot, kind, rows, first, level);
        read_cards(rows, first);
    }
    ck_assert_str_eq(watch_cuts(), "");
}

TEST_TIMES(every_boon_fits_when_new_and_when_held, 2) {
    read_all("boon", talk_live_rows("boons"), row);
}

TEST_TIMES(every_level_of_every_weapon_fits, TOP_LEVEL) {
    json_t *all = talk_live_rows("weapons");
    json_t *offered = path_parse("[]");
    for (size_t i = 0; i < json_array_size(all); i++)
        if (!path_find(all, "%zu.evolves_from", i))
            json_array_append(offered, json_array_get(all, i));
    read_all("weapon", offered, row);
}

TEST(no_number_is_left_alone_on_a_line) {
    ck_assert_int_eq(text_line_length("all within 1\nreach 2", 10), strlen("all"));
    ck_assert_int_eq(text_line_length("all within 1 cell", 10), strlen("all within"));
}
