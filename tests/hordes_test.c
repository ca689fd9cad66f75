/* A thousand enemies, a full floor, and previews of turns that are too large or too lucky to guess.
 */
#include "support/scenario.h"

#include <stdlib.h>

#define SEAT "seats.0."
#define ROOMY "{'limits': {'enemies': 1000}}"

enum { HORDE = 1000, SIDE = 33, MIDDLE = SIDE / 2 };

/* An open square with the player in the middle, and `id` on every cell but the nearest 88. */
static Talk *amid_a_horde(const char *id, const char *character) {
    char rows[SIDE][SIDE + 1];
    memset(rows, '.', sizeof rows);
    for (int y = 0; y < SIDE; y++)
        rows[y][SIDE] = '\n';
    rows[MIDDLE][MIDDLE] = '@';
    test_write("data/maps/yard.txt", test_format("%.*s", (int)sizeof rows, (char *)rows));
    Talk *talk = talk_start("script --data data --seed 1 --character %s", character);
    talk_do(talk, "cheat calm; cheat god");
    for (int cell = 0, placed = 0; placed < HORDE; cell++) {
        const int x = cell % SIDE;
        const int y = cell / SIDE;
        if (abs(x - MIDDLE) > 4 || abs(y - MIDDLE) > 4) {
            talk_do(talk, "cheat spawn %s %d %d", id, x, y);
            placed++;
        }
    }
    return talk;
}

static void require_a_cell_each(json_t *enemies) {
    bool taken[SIDE][SIDE] = {{false}};
    ck_assert_uint_eq(json_array_size(enemies), HORDE);
    for (int i = 0; i < HORDE; i++) {
        bool *cell = &taken[path_int(enemies, "%d.y", i)][path_int(enemies, "%d.x", i)];
        REQUIRE(!*cell, "enemy %d shares its cell", i);
        *cell = true;
    }
}

TEST(a_thousand_enemies_play_and_a_save_has_the_same_future) {
    lab_write(ROOMY);
    Talk *talk = amid_a_horde("walker", "tester");
    ck_assert_str_eq(talk_refused(talk, "cheat spawn walker %d %d", MIDDLE + 1, MIDDLE), "no_room");
    talk_do(talk, "wait 3; save early.json; wait 6");
    json_t *reply = talk_do(talk, "wait");
    ck_assert_int_eq(talk_events(reply, "block"), 8);
    ck_assert_int_eq(talk_events(reply, "hit"), 8);
    json_t *state = talk_state(talk);
    require_a_cell_each(path_get(state, "enemies"));
    talk = lab_reload(talk);
    talk_do(talk, "load early.json; wait 7");
    ck_assert_str_eq(talk_text(talk, "hash"), path_text(state, "hash"));
}

TEST(a_blow_finds_the_thousandth_enemy) {
    lab_write(ROOMY);
    Talk *talk = amid_a_horde("dummy", "champion");
    talk_do(talk, "wait");
    ASSERT_STATE(talk, SEAT "kills", "1000");
    ASSERT_STATE(talk, "enemies", "[]");
}

TEST(threats_foretells_every_kill_of_a_turn_with_thousands_of_events) {
    lab_write(ROOMY);
    Talk *talk = amid_a_horde("mite", "tester");
    talk_do(talk, "cheat spawn nuke %d %d", MIDDLE + 1, MIDDLE);
    json_t *threats = path_get(talk_do(talk, "threats"), "threats");
    ck_assert_int_eq(path_int(threats, "wait.kills"), 0);
    ck_assert_int_eq(path_int(threats, "e.kills"), HORDE);
    ck_assert_int_eq(path_int(threats, "e.deal"), HORDE);
    talk_do(talk, "move e");
    ck_assert_int_eq(talk_int(talk, SEAT "kills"), HORDE);
}

TEST(the_rules_limit_holds_back_a_wave) {
    Talk *talk = stage_start(&(Scenario){
        .rules =
            "'limits': {'enemies': 120}, 'spawns': {'rate': 50, 'slowest': 1, 'native_share': 1}",
        .picture = "@",
        .setup = "wait 50"});
    ck_assert_int_eq(path_size(talk_state(talk), "enemies"), 120);
}

/* Each of eight mites leaves 20 gold and a relic, on a floor that holds five things. */
TEST_TIMES(a_full_floor_loses_no_item_if_the_rules_keep_them, 2) {
    Talk *talk = stage_start(&(Scenario){
        .rows = {{"drops.json", "relic",
                  "'glyph': 'r', 'weight': 1000000, 'effects': [{'do': 'xp', 'amount': 100}]"},
                 {"enemies.json", "mite", "'item_chance': 1, 'xp': 0"}},
        .rules = test_format("'limits': {'drops': 5}, 'drops': {'keep_items': %s}",
                             row ? "true" : "false"),
        .weapon = "",
        .picture = "@"});
    lab_kill(talk, 8);
    json_t *drops = path_get(talk_state(talk), "drops");
    ck_assert_uint_eq(json_array_size(drops), 5);
    ck_assert_int_eq(talk_int(talk, SEAT "gold") + 20 * path_count(drops, "id", "gold"), 50 + 160);
    ck_assert_int_eq(path_count(drops, "id", "relic"), row ? 5 : 2);
    ck_assert_int_eq(talk_int(talk, SEAT "xp"), row ? 300 : 0);
}

/* Each bomb that finds the floor full goes off at once, and what it kills leaves another. */
TEST(items_that_set_one_another_off_kill_a_whole_horde) {
    lab_write(ROOMY);
    lab_rules("{'limits': {'drops': 1}, 'drops': {'keep_items': true}," LAB_CHAINS "}");
    lab_row("enemies.json", "mite", "'item_chance': 1, 'gold': 0");
    lab_row("drops.json", "bomb",
            "'name': 'bomb', 'glyph': 'b', 'weight': 1000000,"
            "'effects': [{'do': 'blast', 'radius': 24}]");
    Talk *talk = amid_a_horde("mite", "tester");
    talk_do(talk, "cheat spawn health_potion %d %d; cheat give bomb", MIDDLE + 2, MIDDLE);
    ck_assert_int_eq(talk_int(talk, SEAT "kills"), HORDE);
}

/* Luck that kills, stuns and pushes changes who can strike. Nothing heals. */
TEST_TIMES(with_chance_a_preview_never_shows_less_harm_than_comes, 2 * test_soak()) {
    static const char *const moves[] = {"wait", "n", "e", "wait", "s", "w", "wait"};
    Talk *talk = stage_start(&(Scenario){
        .effects = "{'on': 'blow', 'chance': 0.3, 'do': 'boost', 'mul': 9},"
                   "{'on': 'damage', 'chance': 0.2, 'do': 'stun', 'amount': 1},"
                   "{'on': 'hurt', 'chance': 0.3, 'do': 'push', 'amount': 2},"
                   "{'on': 'kill', 'do': 'pay', 'amount': 2}, {'stat': 'max_hp', 'add': 99900}",
        .enemy =
            "'hp': 60, 'speed': 2, 'attack_every': 0.5, 'tricks': [{'do': 'burst', 'radius': 1}]",
        .rules = LAB_CHAINS ", 'spawns': {'rate': 4, 'native_share': 1}, 'waves': {'seconds': 600}",
        .weapon = "",
        .picture = "@"});
    talk_do(talk, "abandon; new %d", row + 1);
    int spared = 0;
    int exact = 0;
    for (int turn = 0, hp = talk_int(talk, SEAT "hp"); turn < 150; turn++) {
        const char *move = moves[turn % 7];
        json_t *threat = path_get(talk_do(talk, "threats"), "threats.%s", move);
        if (!path_bool(threat, "possible"))
            continue;
        talk_do(talk, "%s%s", move[1] ? "" : "move ", move);
        const int take = path_int(threat, "take");
        const int lost = hp - talk_int(talk, SEAT "hp");
        REQUIRE(take >= lost, "turn %d: foresaw %d, lost %d", turn, take, lost);
        spared += take > lost;
        exact += lost > 0 && take == lost;
        hp -= lost;
    }
    ck_assert(spared > 0 && exact > 0);
}

TEST(a_preview_does_not_give_away_a_lucky_blow) {
    Talk *talk = stage_start(
        &(Scenario){.effects = "{'on': 'blow', 'chance': 0.999, 'do': 'boost', 'mul': 3}",
                    .weapon = "",
                    .picture = "@e"});
    ck_assert_int_eq(path_int(talk_do(talk, "threats"), "threats.wait.deal"), 10);
    ck_assert_int_eq(lab_damage_in(talk, 1), 30);
}
