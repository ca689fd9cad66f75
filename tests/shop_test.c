/* The shop after a boss: the weapon, the boon, training, and the two clocks as `timeout`. */
#include "support/lab.h"

#define OFFERS "seats.0.offers."

static Talk *in_shop(const char *rules, int seed) {
    Talk *talk = lab_calm(rules, test_format("--seed %d", seed));
    talk_do(talk, "cheat shop");
    return talk;
}

static int offered(Talk *talk, const char *tab) {
    return path_size(talk_state(talk), OFFERS "%s", tab);
}

static const char *card(Talk *talk, const char *tab, int place) {
    return talk_text(talk, OFFERS "%s.%d.id", tab, place);
}

TEST(only_upgrades_are_sold_outside_the_shop) {
    Talk *talk = lab_calm("{}", "");
    json_t *reply = talk_do(talk, "cheat xp 9999; shop");
    ck_assert_int_eq(path_size(reply, "shop"), 6);
    ck_assert_str_eq(talk_refused(talk, "buy max_hp"), "wrong_phase");
    ck_assert_str_eq(talk_refused(talk, "pick stick"), "wrong_phase");
    ck_assert_str_eq(talk_refused(talk, "reroll"), "wrong_phase");
    ck_assert_str_eq(talk_refused(talk, "timeout"), "wrong_phase");
}

TEST_TIMES(each_tab_offers_three_different_cards_and_one_weapon_is_held, 10) {
    static const char *const tabs[] = {"weapon", "boon", "training"};
    Talk *talk = in_shop("{}", row);
    for (int tab = 0; tab < 3; tab++) {
        json_t *offers = path_get(talk_state(talk), OFFERS "%s", tabs[tab]);
        ck_assert_uint_eq(json_array_size(offers), 3);
        for (int i = 0; i < 3; i++)
            ck_assert_int_eq(path_count(offers, "id", path_text(offers, "%d.id", i)), 1);
    }
    ck_assert_str_eq(card(talk, "weapon", 0), "stick");
    ck_assert_int_eq(path_size(talk_do(talk, "shop"), "shop"), 15);
}

TEST(the_weapon_comes_first) {
    Talk *talk = in_shop("{}", 1);
    talk_do(talk, "cheat xp 9999");
    ck_assert_str_eq(talk_refused(talk, "leave"), "pick_weapon_first");
    ck_assert_str_eq(talk_refused(talk, "reroll"), "pick_weapon_first");
    ck_assert_str_eq(talk_refused(talk, "pick %s", card(talk, "boon", 0)), "pick_weapon_first");
    ck_assert_str_eq(talk_refused(talk, "buy %s", card(talk, "training", 0)), "pick_weapon_first");
    ck_assert_str_eq(talk_refused(talk, "wait"), "wrong_phase");
}

TEST(one_weapon_and_one_boon_are_free) {
    Talk *talk = in_shop("{}", 1);
    const char *other_boon = card(talk, "boon", 1);
    talk_do(talk, "pick %s; pick %s", card(talk, "weapon", 1), card(talk, "boon", 0));
    ck_assert_int_eq(path_size(talk_state(talk), "seats.0.weapons"), 2);
    ck_assert_str_eq(talk_refused(talk, "pick stick"), "already_taken");
    ck_assert_str_eq(talk_refused(talk, "pick %s", other_boon), "already_taken");
    ck_assert_int_ge(talk_int(talk, "seats.0.gold"), LAB_GOLD);
    talk_do(talk, "leave");
    ASSERT_STATE(talk, "wave", "2");
    ASSERT_STATE(talk, "turn", "0");
}

TEST(a_held_weapon_rises_a_level_and_at_the_cap_pays_xp) {
    Talk *talk = in_shop("{}", 1);
    talk_do(talk, "pick stick; cheat shop; pick stick");
    ASSERT_STATE(talk, "seats.0.xp", "0");
    talk_do(talk, "cheat shop; pick stick");
    ck_assert_str_eq(talk_weapons(talk), "stick 3");
    ASSERT_STATE(talk, "seats.0.xp", "100");
    talk_do(talk, "cheat wave 1; cheat calm");
    lab_place(talk, "dummy", 1, 0);
    ck_assert_int_eq(lab_damage_in(talk, 1), 20);
}

TEST(with_full_slots_a_new_weapon_replaces_the_one_named) {
    Talk *talk = lab_calm("{'weapons': {'slots': 2}}", "");
    talk_do(talk, "cheat give pebble; cheat shop");
    const char *fresh = card(talk, "weapon", 1);
    ck_assert_str_eq(talk_refused(talk, "pick %s", fresh), "slot_needed");
    ck_assert_str_eq(talk_refused(talk, "pick %s 3", fresh), "slot_needed");
    talk_do(talk, "pick %s 1", fresh);
    ck_assert_str_eq(talk_weapons(talk), test_format("%s 1, pebble 1", fresh));
}

TEST_TIMES(with_full_slots_the_clock_picks_the_held_weapon, 8) {
    Talk *talk = in_shop("{'weapons': {'slots': 1}}", row);
    talk_do(talk, "timeout");
    ck_assert_str_eq(talk_weapons(talk), "stick 2");
}

TEST(the_first_clock_picks_a_weapon_and_the_second_a_boon_and_closes_the_shop) {
    Talk *talk = in_shop("{}", 1);
    ck_assert_str_eq(path_text(talk_do(talk, "timeout"), "phase"), "shop");
    ck_assert_int_eq(offered(talk, "weapon"), 0);
    ASSERT_STATE(talk, "seats.0.boons", "{}");
    ck_assert_str_eq(path_text(talk_do(talk, "timeout"), "phase"), "wave");
    ck_assert_int_gt(path_size(talk_state(talk), "seats.0.boons"), 0);
}

TEST(training_costs_xp_once_a_visit) {
    Talk *talk = in_shop("{}", 1);
    talk_do(talk, "pick stick");
    const char *id = card(talk, "training", 0);
    const char *other = card(talk, "training", 1);
    const int price = talk_int(talk, OFFERS "training.0.price");
    talk_do(talk, "cheat xp %d", price - 1);
    ck_assert_str_eq(talk_refused(talk, "buy %s", id), "not_enough_xp");
    talk_do(talk, "cheat xp %d; buy %s", price + 9999, id);
    ASSERT_STATE(talk, "seats.0.xp", "9999");
    ck_assert_str_eq(talk_refused(talk, "buy %s", other), "already_taken");
    ck_assert_str_eq(talk_refused(talk, "reroll"), "already_taken");
}

TEST(each_reroll_costs_more_xp) {
    Talk *talk = in_shop("{}", 1);
    talk_do(talk, "pick stick; cheat xp 89");
    const char *before = talk_show(talk, OFFERS "training");
    talk_do(talk, "reroll; reroll");
    ASSERT_STATE(talk, "seats.0.xp", "39");
    ck_assert_str_ne(talk_show(talk, OFFERS "training"), before);
    ck_assert_str_eq(talk_refused(talk, "reroll"), "not_enough_xp");
}

/* Opens shop after shop until one offers this training. NULL if none of a great many does. */
static json_t *find_training(Talk *talk, const char *id) {
    json_t *offer = NULL;
    for (int visit = 0; visit < 200 && !offer; visit++) {
        talk_do(talk, "cheat shop; pick stick; cheat xp 9999");
        offer = path_with(path_get(talk_state(talk), OFFERS "training"), "id", id);
    }
    return offer;
}

TEST(each_level_of_training_costs_more_up_to_a_cap) {
    test_data("training.json", "[{'id': 'max_hp', 'price': 40, 'price_step': 15, 'cap': 2,"
                               "  'effects': [{'stat': 'max_hp', 'add': 7}]}]");
    Talk *talk = in_shop("{}", 1);
    for (int level = 0; level < 2; level++) {
        ck_assert_int_eq(path_int(find_training(talk, "max_hp"), "price"), 40 + 15 * level);
        talk_do(talk, "buy max_hp");
    }
    ASSERT_STATE(talk, "seats.0.stats.max_hp", "114");
    ck_assert_ptr_null(find_training(talk, "max_hp"));
}

TEST(only_leaving_the_shop_after_a_boss_recharges_the_ability) {
    Talk *talk = lab_calm("{}", "");
    talk_do(talk, "cheat hp 10; ability; buy endurance; cheat wave 2");
    ASSERT_STATE(talk, "seats.0.hp", "40");
    ck_assert_str_eq(talk_refused(talk, "ability"), "not_ready");
    talk_do(talk, "cheat shop; pick stick; leave");
    ck_assert_int_eq(talk_events(talk_do(talk, "ability"), "ability"), 1);
}

TEST(browsing_changes_no_offer) {
    Talk *talk = in_shop("{}", 1);
    const char *before = talk_text(talk, "hash");
    talk_do(talk, "shop; look; threats; shop");
    ck_assert_str_eq(talk_text(talk, "hash"), before);
}

/* In a shop where the stick is on the training tab as well as the weapon tab. */
static Talk *offered_the_stick_twice(const char *rules) {
    Talk *talk = in_shop(rules, 1);
    while (!path_with(path_get(talk_state(talk), OFFERS "training"), "id", "stick"))
        talk_do(talk, "cheat shop");
    return talk;
}

TEST(a_weapon_that_reaches_its_cap_leaves_the_training_tab) {
    Talk *talk = offered_the_stick_twice("{'weapons': {'level_cap': 2}}");
    talk_do(talk, "pick stick");
    ASSERT_LACKS(talk_show(talk, OFFERS "training"), "stick");
    ck_assert_int_eq(offered(talk, "training"), 3);
}

TEST(the_boon_that_a_held_weapon_needs_is_favoured) {
    Talk *talk = lab_calm("{'shop': {'recipe_weight': 1000, 'rarity_odds': {'uncommon': 0, "
                          "'rare': 0, 'epic': 0, 'legendary': 0}}}",
                          "--character knight");
    int first = 0;
    for (int visit = 0; visit < 20; visit++) {
        talk_do(talk, "cheat shop");
        first += strcmp(card(talk, "boon", 0), "whetstone") == 0;
    }
    ck_assert_int_ge(first, 17); /* 99 in 100 are expected, against 1 in 12 with no favour */
}

TEST(training_a_weapon_costs_250_xp_for_each_level_that_it_has) {
    Talk *talk = offered_the_stick_twice("{}");
    talk_do(talk, "pick stick; cheat xp 507; buy stick");
    ck_assert_str_eq(talk_weapons(talk), "stick 3");
    ASSERT_STATE(talk, "seats.0.xp", "7");
}
