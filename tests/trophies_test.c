/* What goes with a boss: its omen, its trophy and the boons that are never dealt. */
#include "support/scenario.h"

#include "core/command.h"
#include "core/flow/schedule.h"
#include "store/content_load.h"
#include "support/deck.h"

#define WAVES(keys) "'waves': {'seconds': 0.5, 'break_seconds': 0.5" keys "}"

/* The wave of each omen, with the boss and the wave that it foretells. */
static const char *omens_until(Talk *talk, int waves) {
    const char *omens = "";
    for (int wave = 1; wave <= waves; wave++) {
        json_t *omen = talk_event(talk_do(talk, "cheat wave %d", wave), "omen");
        if (omen)
            omens = test_format("%s%d:%s@%d ", omens, wave, path_text(omen, "id"),
                                path_int(omen, "amount"));
    }
    return omens;
}

TEST(each_boss_is_announced_as_the_waves_before_it_begin) {
    Talk *talk = stage_start(&(Scenario){
        .rules = "'bosses': {'announced': true}, 'waves': {'count': 5}", .picture = "@"});
    ck_assert_str_eq(omens_until(talk, 9), "1:rat_king@3 4:old_tusk@5 6:bog_mother@9 ");
}

TEST(without_the_rule_no_boss_is_announced) {
    ck_assert_str_eq(omens_until(stage_start(&(Scenario){.picture = "@"}), 4), "");
}

TEST(the_coming_boss_is_the_one_after_once_the_shop_is_open) {
    deck_write("'waves': {'boss_every': 1}, 'start': {'character': 'champion'}");
    World *w = deck_world();
    while (w->game.phase != PHASE_SHOP) {
        ck_assert_int_eq(schedule_coming_boss(w).wave, 1);
        command_apply(w, &(Command){.verb = VERB_WAIT});
    }
    ck_assert_int_eq(schedule_coming_boss(w).wave, 2);
    ck_assert_str_eq(content_id(w->content, KIND_ENEMY, schedule_coming_boss(w).def), "old_tusk");
}

#define CROWN(keys)                                                                                \
    {                                                                                              \
        "boons.json", "crown",                                                                     \
            "'rarity': 'rare', 'hidden': true, 'effects': [{'stat': 'armour', 'add': 2}]" keys     \
    }
#define KING(keys)                                                                                 \
    { "bosses.json", "rat_king", "'trophy': 'crown'" keys }
#define AT_ONCE .holds = "doom", .rules = WAVES(", 'boss_every': 1"), .picture = "@"

SCENARIO(a_boss_fight_ends_in_its_trophy, .rows = {CROWN(""), KING("")}, AT_ONCE,
         .watch = "phase: break boss shop; @.boons.crown: - - 1; @.stats.armour: - - 2");

SCENARIO(a_boss_that_dies_in_another_phase_leaves_its_trophy,
         .rows = {CROWN(""), KING(", 'next_phase': {'below': 0.5, 'becomes': 'colossus'}")},
         .weapon = "'reach': 24, 'damage': 60", .enemy = "", .rules = WAVES(", 'boss_every': 1"),
         .picture = "@", .play = "wait 2; wait 9", .watch = "@.boons.crown: - 1");

SCENARIO(a_trophy_goes_to_the_dead_but_not_to_one_who_has_left, .rows = {CROWN(""), KING("")},
         AT_ONCE, .options = "--seats 3", .setup = "wait 2; @2 cheat hp 0; @3 abandon",
         .watch = "seats.1.boons.crown: 1; seats.2.boons.crown: -");

SCENARIO(a_trophy_stacks, .rows = {CROWN(""), KING("")}, AT_ONCE,
         .setup = "cheat give crown; wait 2", .watch = "@.boons.crown: 2");

SCENARIO(a_trophy_stacks_only_up_to_its_cap, .rows = {CROWN(", 'cap': 1"), KING("")}, AT_ONCE,
         .setup = "cheat give crown; wait 2", .watch = "phase: shop; @.boons.crown: 1");

#define GRANT "{'do': 'grant', 'boon': 'charm'}"

SCENARIO(a_grant_sets_the_boons_own_gain_off_but_is_no_pick, .boon = "{'do': 'gold', 'amount': 7}",
         .effects = "{'on': 'boon', 'do': 'xp'}", .ability = GRANT, .play = "ability",
         .picture = "@", .watch = "@.gold: 57; @.xp: 0");

SCENARIO(a_grant_can_evolve_a_weapon, .boon = "{'stat': 'armour', 'add': 1}", .ability = GRANT,
         .rows = {{"weapons.json", "great_probe",
                   "'damage': 1, 'cooldown': 1, 'evolves_from': 'probe', 'evolves_with': 'charm'"}},
         .setup = "cheat give probe; cheat give probe", .play = "ability", .picture = "@",
         .watch = "@.weapons.0.id: great_probe");

TEST(a_grant_takes_a_card_that_it_caps_off_the_shelf) {
    deck_write("'start': {'boons': 1}");
    deck_add("charm", "'cap': 1, " DECK_USEFUL);
    lab_row("characters.json", "tester", "'ability': [" GRANT "]");
    Talk *talk = deck_start("");
    ASSERT_CONTAINS(deck_cards(talk, "boon"), "charm");
    talk_do(talk, "ability");
    ASSERT_LACKS(deck_cards(talk, "boon"), "charm");
}

TEST(a_hidden_boon_is_neither_dealt_nor_given_at_random) {
    deck_write("'start': {'boons': 1}");
    deck_add("secret", "'hidden': true, " DECK_USEFUL);
    deck_add("open", DECK_USEFUL);
    lab_row("characters.json", "tester", "'ability': [{'do': 'boons', 'amount': 20}]");
    Talk *talk = deck_start("");
    ASSERT_CONTAINS(deck_cards(talk, "boon"), "open");
    ASSERT_LACKS(deck_cards(talk, "boon"), "secret");
    talk_do(talk, "ability");
    ASSERT_STATE(talk, "seats.0.boons", "{'open':20}");
}

/* A mod of a boss that has phases. The frozen bosses have none, so a first mod gives them some. */

static const Content *with_bosses(const char *rows) {
    static const Content *volatile kept[2]; /* so that they are not taken for leaks */
    Failure failure;
    test_data(
        "bosses.json",
        "[{'id': 'rat_king', 'next_phase': {'below': 0.5, 'becomes': 'second'}},"
        " {'id': 'second', 'name': 'Second', 'glyph': 'b', 'hp': 1, 'figure': ['2222', '2222'],"
        "  'xp': 2, 'gold': 2, 'next_phase': {'below': 0.2, 'becomes': 'third'}},"
        " {'id': 'third', 'name': 'Third', 'glyph': 'b', 'hp': 1, 'figure': ['3333', '3333']}]");
    kept[0] = content_load(&builtin_content, "data", &failure);
    REQUIRE(kept[0], "%s", failure.message);
    test_data("bosses.json", rows);
    kept[1] = content_load(kept[0], "data", &failure);
    REQUIRE(kept[1], "%s", failure.message);
    return kept[1];
}

static const EnemyDef *boss(const Content *content, const char *id) {
    return content_enemy(content, content_find(content, KIND_ENEMY, id));
}

TEST(a_change_to_a_boss_holds_in_all_its_phases) {
    const Content *content = with_bosses(
        "[{'id': 'rat_king', 'name': 'Mole', 'gold': 99, 'slot': 1, 'tricks': [{'do': 'lob'}]}]");
    ck_assert_int_eq(boss(content, "second")->gold, 99);
    ck_assert_int_eq(boss(content, "second")->xp, 2);
    ck_assert_int_eq(boss(content, "second")->linked.slot, 0);
    ck_assert_str_eq(boss(content, "third")->entry.name, "Mole");
    ck_assert_int_eq(boss(content, "third")->trick_count, 1);
}

TEST(a_change_to_a_boss_stops_at_a_phase_that_the_mod_has_a_row_for) {
    const Content *content =
        with_bosses("[{'id': 'second', 'xp': 5}, {'id': 'rat_king', 'gold': 99}]");
    ck_assert_int_eq(boss(content, "second")->gold, 2);
    ck_assert_int_eq(boss(content, "third")->gold, 0);
    ck_assert_int_eq(boss(content, "third")->xp, 5);
}

TEST(phases_that_a_mod_cuts_off_take_no_slot) {
    const Content *content = with_bosses(
        "[{'id': 'rat_king', 'gold': 99, 'next_phase': {'below': 0, 'becomes': null}}]");
    ck_assert_int_eq(boss(content, "second")->gold, 2);
    ck_assert_int_eq(boss(content, "second")->linked.slot, 0);
    ck_assert_int_eq(content->rules->linked.boss_slots, builtin_content.rules->linked.boss_slots);
}
