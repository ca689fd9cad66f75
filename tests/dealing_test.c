/* Which cards are dealt: the opening pick, caps, dead cards, archetypes and chests. */
#include "core/player/build.h"
#include "support/deck.h"

#define SEAT "seats.0."
#define LIVE "'shop': {'live_cards': true}"
#define OPENING "'start': {'boons': 1}"
#define MARKET "'market': {'open': true}"

static bool is_dealt(Talk *talk, const char *id) { return deck_card(talk, "boon", id); }

static bool is_dealt_after(Talk *talk, const char *commands, const char *id) {
    talk_do(talk, "%s; cheat shop", commands);
    return is_dealt(talk, id);
}

TEST(each_seat_opens_with_its_free_picks) {
    deck_write("'start': {'boons': 2}");
    deck_add("ace", DECK_USEFUL);
    Talk *talk = deck_start("--seats 2");
    ck_assert_int_eq(path_size(talk_state(talk), "seats.1.offers.boon"), 3);
    talk_do(talk, "@1 pick ace; @1 pick ace");
    ASSERT_STATE(talk, "turn", "0");
    ASSERT_STATE(talk, SEAT "boons", "{'ace':2}");
    ASSERT_STATE(talk, SEAT "offers.boon", "[]");
}

TEST(the_labyrinth_opens_with_no_pick) {
    deck_write(OPENING);
    ASSERT_STATE(deck_start("--mode labyrinth"), SEAT "offers.boon", "[]");
}

/* Caps and needs hold whether or not dead cards are dealt. */

TEST(a_boon_is_dealt_until_its_cap) {
    deck_write("");
    deck_add("ace", "'cap': 2," DECK_USEFUL);
    Talk *talk = deck_start("");
    ck_assert(is_dealt_after(talk, "cheat give ace", "ace"));
    ck_assert(!is_dealt_after(talk, "cheat give ace", "ace"));
}

static const char *const takings[] = {"pick ace", "buy ace", "ability", "cheat give ace"};

TEST_EACH(a_boon_that_reaches_its_cap_leaves_both_shelves, takings) {
    deck_write("'start': {'boons': 2}," MARKET);
    deck_add("ace", "'cap': 1," DECK_USEFUL);
    lab_row("characters.json", "tester", "'ability': [{'do': 'boons'}]");
    Talk *talk = deck_start("");
    talk_do(talk, "wait; lock ace; %s", takings[row]);
    ASSERT_STATE(talk, SEAT "boons", "{'ace':1}");
    ASSERT_LACKS(talk_show(talk, SEAT "offers"), "'ace'");
    ck_assert_int_eq(path_size(talk_state(talk), SEAT "offers.boon"), 3);
}

TEST(a_boon_that_needs_kin_waits_for_so_many_different_rows) {
    deck_write("");
    lab_row("tags.json", "holy", "'name': 'holy'");
    lab_row("weapons.json", "stick", "'tags': ['holy']");
    lab_row("boons.json", "leech", "'tags': ['holy']");
    deck_add("ace", "'tags': ['holy'], 'needs': 2," DECK_USEFUL);
    Talk *talk = deck_start("");
    ck_assert(!is_dealt_after(talk, "cheat give stick", "ace"));
    ck_assert(is_dealt_after(talk, "cheat give leech", "ace"));
}

/* Each effect does nothing for the lab's character, until the weapon "key" is added. */
#define STAT(stat) "{'stat': '" stat "', 'add': 1}"
#define PAYS(keys) "{'do': 'xp', " keys "}"
#define IF_STACKS(status) PAYS("'on': 'kill', 'if': [{'is': 'stacks', 'status': '" status "'}]")
#define IF_HOLY PAYS("'on': 'kill', 'if': [{'is': 'tagged', 'tag': 'holy'}]")
#define ON_STEP(keys) "'effects': [{'on': 'step', " keys "}]"
#define RANGED "'ranged': true"
#define MINE "'aim': 'mine'"
static const struct {
    const char *effect, *stick, *key;
} dead_cards[] = {
    {STAT("melee_damage"), RANGED, MINE},
    {STAT("push"), RANGED, "'reach': 1"},
    {STAT("melee_reach"), MINE, "'reach': 1"},
    {STAT("ranged_damage"), "", RANGED},
    {STAT("ranged_reach"), "", RANGED},
    {STAT("ranged_rate"), "", RANGED},
    {STAT("chill"), "", RANGED},
    {STAT("extra_shots"), RANGED, "'aim': 'nearest'"},
    {"{'stat': 'burden', 'mul': 0.5}", "", "'weight': 1"},
    {STAT("burn_damage"), "'chill': 1", "'burn': 1"},
    {STAT("ailing_damage"), "'status': 'ward'", "'stun': 1"},
    {"{'stat': 'armour', 'mul': 2}", "", DECK_USEFUL},
    {STAT("dash_range"), "'effects': [{'stat': 'dash_range', 'add': 5}]",
     "'effects': [{'stat': 'dash_range', 'add': -1}]"},
    {"{'stat': 'prices', 'mul': 0.5}", "'effects': [{'stat': 'prices', 'mul': 0.25}]",
     "'effects': [{'stat': 'prices', 'mul': 2}]"},
    {STAT("ranged_damage") ", {'stat': 'speed', 'mul': 0.9}," STAT("noise"), "", RANGED},
    {STAT("ranged_damage") ", {'on': 'wait', 'do': 'count'}, {'on': 'wait', 'do': 'pay'},"
                           "{'on': 'step', 'do': 'reset'}",
     "", RANGED},
    {IF_STACKS("chill"), "'burn': 1", "'chill': 1"},
    {IF_STACKS("chill"), "", ON_STEP("'do': 'chill'")},
    {IF_STACKS("burn"), "", ON_STEP("'do': 'ignite'")},
    {IF_STACKS("stun"), "", ON_STEP("'do': 'stun'")},
    {IF_STACKS("haste"), "", "'status': 'haste'"},
    {IF_STACKS("haste"), "", ON_STEP("'do': 'afflict', 'status': 'haste', 'to': 'area'")},
    {IF_HOLY, "", "'tags': ['holy']"},
    {IF_HOLY, "", "'effects': [{'on': 'blow', 'do': 'boost', 'add': 1, 'tag': 'holy'}]"},
    {IF_HOLY, "", "'burn': 1"},
    {STAT("ranged_damage"), "", ON_STEP("'do': 'fire', 'weapon': 'pebble'")},
    {PAYS("'on': 'wait', 'per': {'of': 'traps'}"), "", MINE},
    {PAYS("'on': 'slam'"), "", "'push': 1"},
    {PAYS("'on': 'slam'"), "", ON_STEP("'do': 'push'")},
    {PAYS("'on': 'attack'"), MINE, "'reach': 1"},
    {PAYS("'on': 'afflict'"), "", "'stun': 1"},
};

TEST_EACH(a_dead_card_is_not_dealt_until_the_build_can_use_it, dead_cards) {
    deck_write(LIVE "," OPENING);
    lab_row("tags.json", "holy", "'name': 'holy'");
    lab_row("statuses.json", "burn", "'tags': ['holy']");
    lab_row("weapons.json", "stick", "%s", dead_cards[row].stick);
    lab_row("weapons.json", "key", "'name': 'Key', 'damage': 1, 'cooldown': 1, %s",
            dead_cards[row].key);
    deck_add("ace", test_format("'effects': [%s]", dead_cards[row].effect));
    Talk *talk = deck_start("");
    ck_assert(!is_dealt(talk, "ace"));
    ck_assert(is_dealt_after(talk, "cheat give key", "ace"));
}

static const char *const live_cards[] = {
    PAYS("'on': 'kill', 'if': [{'is': 'stacks', 'status': 'burn', 'not': true}]"),
    PAYS("'on': 'kill', 'if': [{'is': 'stacks', 'status': 'burn', 'below': 1}]"),
    PAYS("'on': 'hurt', 'if': [{'is': 'tagged', 'tag': 'holy'}]"),
    STAT("ranged_damage") "," STAT("armour"),
};

TEST_EACH(a_card_is_live_if_any_effect_of_it_could_help, live_cards) {
    deck_write(LIVE "," OPENING);
    lab_row("tags.json", "holy", "'name': 'holy'");
    deck_add("ace", test_format("'effects': [%s]", live_cards[row]));
    ck_assert(is_dealt(deck_start(""), "ace"));
}

TEST(what_a_weapon_does_only_at_a_later_level_counts_from_then) {
    deck_write(LIVE "," OPENING);
    lab_row("weapons.json", "stick",
            ON_STEP("'do': 'ignite', 'if': [{'is': 'level', 'at_least': 2}]"));
    deck_add("ace", "'effects': [" STAT("burn_damage") "]");
    Talk *talk = deck_start("");
    ck_assert(!is_dealt(talk, "ace"));
    ck_assert(is_dealt_after(talk, "cheat give stick", "ace"));
}

TEST(without_live_cards_a_dead_one_is_dealt) {
    deck_write(OPENING);
    deck_add("ace", "'effects': [" STAT("ranged_damage") "]");
    ck_assert(is_dealt(deck_start(""), "ace"));
}

TEST(a_boon_that_only_starts_a_buff_is_dead_once_it_is_held) {
    deck_write(LIVE "," OPENING);
    deck_add("ace", ON_STEP("'do': 'buff', 'buff': 'might'"));
    ck_assert(!is_dealt_after(deck_start(""), "pick ace", "ace"));
}

TEST(a_dead_boon_is_dealt_once_for_the_evolution_that_it_completes) {
    deck_write(LIVE "," OPENING);
    deck_add("ace", "'effects': [" STAT("ranged_damage") "]");
    lab_row("weapons.json", "staff",
            "'name': 'Staff', 'damage': 1, 'cooldown': 1, 'evolves_from': 'stick',"
            "'evolves_with': 'ace'");
    ck_assert(!is_dealt_after(deck_start(""), "pick ace", "ace"));
}

/* Each takes the dash's range to its limit of 8. Only the last two are for good. */
#define FAR "'stat': 'dash_range', 'add': 5"
static const struct {
    const char *file, *id, *effect;
    bool dealt;
} limits[] = {
    {"buffs.json", "might", FAR, true},
    {"waves.json", "gale", FAR, true},
    {"weapons.json", "stick", FAR ", 'if': [{'is': 'gold'}]", true},
    {"weapons.json", "stick", FAR ", 'per': {'of': 'gold'}", true},
    {"weapons.json", "stick", FAR ", 'if': [{'is': 'level'}]", false},
    {"weapons.json", "stick", FAR ", 'per': {'of': 'wave'}", false},
};

TEST_EACH(what_will_pass_makes_no_card_dead, limits) {
    deck_write(LIVE);
    deck_add("ace", "'effects': [" STAT("dash_range") "]");
    lab_row(limits[row].file, limits[row].id, "'name': 'x', 'effects': [{%s}]", limits[row].effect);
    Talk *talk = deck_start("");
    ck_assert(is_dealt_after(talk, "cheat give might_potion", "ace") == limits[row].dealt);
    ASSERT_STATE(talk, SEAT "stats.dash_range", "8");
}

TEST(a_card_that_dies_on_a_shelf_is_replaced) {
    deck_write(LIVE "," OPENING "," MARKET);
    deck_add("ace", "'effects': [" STAT("dash_range") "]");
    deck_add("king", "'effects': [{" FAR "}]");
    Talk *talk = deck_start("");
    talk_do(talk, "wait; buy king");
    ASSERT_LACKS(talk_show(talk, SEAT "offers"), "'ace'");
    ck_assert_int_eq(path_size(talk_state(talk), SEAT "offers.boon"), 3);
    ck_assert_int_eq(path_size(talk_state(talk), SEAT "offers.market"), 2);
}

/* The stick is holy. So are one of ten legendary boons and the pebble, whose weight is then 1,001
 * against 1 for each of the others. */
TEST_TIMES(cards_of_a_held_archetype_are_drawn_first, 2) {
    enum { DEALS = 8 };
    deck_write("'shop': {'kin_weight': 1000}");
    lab_row("tags.json", "holy", "'name': 'holy', 'archetype': %s", row ? "true" : "false");
    lab_row("weapons.json", "stick", "'tags': ['holy']");
    lab_row("weapons.json", "pebble", "'tags': ['holy']");
    deck_add("ace", "'tags': ['holy']," DECK_USEFUL);
    for (int i = 1; i < 10; i++)
        deck_add(test_format("other%d", i), DECK_USEFUL);
    Talk *talk = deck_start("");
    int boons = 0;
    int weapons = 0;
    for (int i = 0; i < DEALS; i++) {
        boons += is_dealt_after(talk, "cheat god", "ace");
        weapons += deck_card(talk, "weapon", "pebble") != NULL;
    }
    ck_assert_int_eq(boons == DEALS, row);
    ck_assert_int_eq(weapons == DEALS, row);
}

static const struct {
    const char *stick, *ace;
    bool together;
} pairs[] = {
    {"'tags': ['holy']", "'tags': ['holy']", true},
    {"'chill': 1", "'effects': [" IF_STACKS("chill") "]", true},
    {"'burn': 1", "'effects': [" IF_STACKS("chill") "]", false},
    {"", "'effects': [" STAT("melee_damage") "]", true},
    {"", "'effects': [" PAYS("'on': 'attack'") "]", false},
};

TEST_EACH(cards_work_together_by_an_archetype_or_when_one_feeds_the_other, pairs) {
    deck_write("");
    lab_row("tags.json", "holy", "'name': 'holy', 'archetype': true");
    lab_row("weapons.json", "stick", "%s", pairs[row].stick);
    deck_add("ace", pairs[row].ace);
    const World *w = deck_world();
    const Item stick = {KIND_WEAPON, content_find(w->content, KIND_WEAPON, "stick")};
    const Item ace = {KIND_BOON, content_find(w->content, KIND_BOON, "ace")};
    ck_assert(build_work_together(w, w->game.seats, stick, ace) == pairs[row].together);
    ck_assert(build_work_together(w, w->game.seats, ace, stick) == pairs[row].together);
}

/* Chests. The level cap is 3, and a pick beyond it pays 100 XP. */

static Talk *with_chests(int slots, const char *setup) {
    deck_write(test_format(LIVE ", 'weapons': {'slots': %d}", slots));
    lab_row("drops.json", "chest",
            "'name': 'chest', 'glyph': 'C', 'effects': [{'do': 'offer', 'shelf': 'weapon'}]");
    Talk *talk = deck_start("");
    talk_do(talk, "%s", setup);
    return talk;
}

TEST(a_chest_keeps_a_card_for_a_new_weapon_while_a_slot_is_free) {
    Talk *talk = with_chests(4, "cheat give anvil; cheat give pebble; cheat give chest");
    const char *cards = deck_cards(talk, "weapon");
    ck_assert_int_eq(path_size(talk_state(talk), SEAT "offers.weapon"), 3);
    ck_assert_int_eq(!strstr(cards, "stick") + !strstr(cards, "anvil") + !strstr(cards, "pebble"),
                     1);
}

TEST(with_full_slots_a_chest_holds_only_weapons_that_can_rise) {
    Talk *talk = with_chests(3, "cheat give stick; cheat give stick; cheat give anvil;"
                                "cheat give pebble; cheat give chest");
    ck_assert_str_eq(deck_cards(talk, "weapon"), "anvil pebble ");
    talk_do(talk, "pick anvil");
    ASSERT_CONTAINS(talk_weapons(talk), ", anvil 2");
}

TEST(each_chest_with_nothing_to_give_pays_xp) {
    Talk *talk = with_chests(1, "cheat give stick; cheat give chest; cheat give chest;"
                                "cheat give chest; pick stick");
    ASSERT_STATE(talk, SEAT "offers.weapon", "[]");
    ASSERT_STATE(talk, SEAT "xp", "200");
}

TEST(an_open_chest_is_dealt_again_when_the_last_slot_fills_or_a_weapon_is_capped) {
    Talk *talk = with_chests(2, "cheat give chest; cheat give anvil");
    ck_assert_str_eq(deck_cards(talk, "weapon"), "anvil stick ");
    talk_do(talk, "cheat give stick; cheat give stick");
    ck_assert_str_eq(deck_cards(talk, "weapon"), "anvil ");
}

TEST(the_shop_still_offers_to_replace_a_weapon) {
    Talk *talk = with_chests(1, "cheat shop; cheat give leech");
    ck_assert_str_eq(talk_refused(talk, "pick %s", talk_text(talk, SEAT "offers.weapon.1.id")),
                     "slot_needed");
}
