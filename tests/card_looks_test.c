/* The frames of the rarities and the emblems of the archetypes, in plain ASCII with no colour. */
#include "support/lab.h"
#include "support/live.h"
#include "view/screen/card_looks.h"

enum { WIDTH = 26, HEIGHT = 10 };

static const char *const rarities[] = {"common", "uncommon", "rare", "epic", "legendary"};

static const char *drawn(const Emblem *emblem, int32_t rows) {
    Canvas canvas = {WIDTH, HEIGHT, test_allocate(sizeof(Cell) * WIDTH * HEIGHT), 0, 0, false};
    Text text = TEXT_OF((size_t)(WIDTH + 2) * HEIGHT);
    canvas_clear(&canvas);
    card_looks_draw_emblem(&canvas, (Rect){0, 0, WIDTH, rows}, emblem, HUE_PLAIN);
    canvas_to_text(&canvas, &text);
    return test_format("%s", text.data);
}

static const int32_t heights[] = {1, 3, 5, 10};

TEST_EACH(each_archetype_has_an_emblem_of_its_own_at_each_size, heights) {
    const char *seen = "";
    FOR_ROWS(tag, KIND_TAG) {
        if (!content_tag(live(), tag)->archetype)
            continue;
        const Emblem *emblem = card_looks_emblem(live(), (Item){KIND_TAG, tag});
        REQUIRE(emblem, "%s has no emblem", content_id(live(), KIND_TAG, tag));
        const char *picture = test_format("[%s]", drawn(emblem, heights[row]));
        ASSERT_LACKS(seen, picture);
        seen = test_format("%s%s", seen, picture);
    }
}

TEST(a_boon_has_the_emblem_of_its_archetype_or_else_of_what_it_changes) {
    ck_assert_ptr_eq(card_looks_emblem(live(), named(KIND_BOON, "kindling")),
                     card_looks_emblem(live(), named(KIND_TAG, "fire")));
    ck_assert_str_eq(card_looks_emblem(live(), named(KIND_BOON, "stout_heart"))->line, "<3");
}

/* A mod's boon of that rarity and archetype, alone on offer. */
static Terminal *show_boon(const char *rarity, const char *tag) {
    lab_row("tags.json", tag, "'name': 'kin', 'archetype': true");
    lab_row("boons.json", "charm",
            "'name': 'Charm', 'rarity': '%s', 'tags': ['%s'], "
            "'effects': [{'on': 'kill', 'do': 'xp', 'amount': 1}]",
            rarity, tag);
    talk_do(lab_calm("{}", ""), "cheat shop; save shop.json");
    json_t *snapshot = path_parse(test_read("shop.json"));
    json_object_set(path_get(snapshot, "game.seats.0"), "shelves",
                    path_parse("{\"boon\": {\"offers\": [\"boon:charm\"]}}"));
    test_write("shop.json", path_dump(snapshot));
    Terminal *terminal =
        terminal_start_with(80, 24, "NO_COLOR=1", "play --data data --exec 'load shop.json'");
    terminal_wait(terminal, "Charm");
    return terminal;
}

TEST_EACH(each_rarity_has_its_frame_whether_chosen_or_not, rarities) {
    static const char *const feet[] = {"+-----", "'-----", "\\=====", "<>~~~~", "@@****"};
    Terminal *terminal = show_boon(rarities[row], "frost");
    const int foot = terminal_wait(terminal, " free ").row;
    ck_assert_mem_eq(terminal_row(terminal, foot) + 1, feet[row], strlen(feet[row]));
    terminal_type_for(terminal, RIGHT, ">        Charm");
    ck_assert_mem_eq(terminal_row(terminal, foot) + 1, feet[row], strlen(feet[row]));
}

TEST(a_mods_boon_has_the_emblem_of_a_known_archetype) {
    terminal_wait(show_boon("rare", "fire"), "(_/ \\_)");
}

TEST(a_mods_own_archetype_gets_the_gem) { terminal_wait(show_boon("rare", "moss"), "\\ * /"); }
