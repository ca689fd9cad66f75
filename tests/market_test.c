/* The market: boons for XP when a wave ends, and the commands that reroll, lock and banish them. */
#include "core/command.h"
#include "core/player/offers.h"
#include "support/deck.h"

#define SEAT "seats.0."

/* Prices are half as much again after wave 2, and double after wave 3. */
static void write_market(void) {
    deck_write("'market': {'open': true, 'reroll': 4, 'reroll_step': 2, 'banishes': 2,"
               " 'prices': {'common': 10, 'uncommon': 20, 'rare': 30, 'epic': 40, 'legendary': 50},"
               " 'growth': {'per_wave': 0.5}}");
    deck_add("ace", DECK_USEFUL);
    deck_add("king", DECK_USEFUL);
    deck_add("queen", DECK_USEFUL);
}

/* In the first break, with ace, king and queen on the shelf. */
static Talk *at_market(int xp) {
    write_market();
    Talk *talk = deck_start("");
    talk_do(talk, "cheat xp %d; wait", xp);
    return talk;
}

static int price_of(Talk *talk, const char *id) {
    return path_int(deck_card(talk, "market", id), "price");
}

static bool is_locked(Talk *talk, const char *id) {
    return path_bool(deck_card(talk, "market", id), "locked");
}

static int cards(Talk *talk) { return path_size(talk_state(talk), SEAT "offers.market"); }

/* The king is locked at its first price, and so is the cheapest. */
TEST(after_a_long_wait_the_cheapest_card_costs_what_the_seat_has) {
    write_market();
    lab_rules("{'market': {'patience': 5}}");
    Talk *talk = deck_start("");
    talk_do(talk, "cheat xp 3; wait; lock king; wait 8");
    ck_assert_int_eq(price_of(talk, "king"), 50);
    ck_assert_str_eq(path_text(talk_event(talk_do(talk, "wait"), "offer"), "id"), "king");
    ck_assert_int_eq(price_of(talk, "king"), 3);
    talk_do(talk, "buy king; wait 9");
    ASSERT_LACKS(talk_show(talk, SEAT "legal"), "buy ace");
    ASSERT_LACKS(talk_show(talk, SEAT "offers.market"), "'price':0");
    talk_do(talk, "wait");
    ASSERT_CONTAINS(talk_show(talk, SEAT "offers.market"), "'price':0");
}

TEST(the_market_is_dealt_when_a_wave_ends) {
    write_market();
    Talk *talk = deck_start("");
    ASSERT_STATE(talk, SEAT "offers.market", "[]");
    ck_assert_str_eq(talk_refused(talk, "buy ace"), "wrong_phase");
    ck_assert_str_eq(talk_refused(talk, "reroll"), "wrong_phase");
    ck_assert_int_eq(talk_events(talk_do(talk, "wait"), "offer"), 1);
    ck_assert_str_eq(deck_cards(talk, "market"), "ace king queen ");
}

TEST(rules_without_one_deal_none) {
    deck_write("");
    Talk *talk = deck_start("");
    ck_assert_int_eq(talk_events(talk_do(talk, "wait"), "offer"), 0);
    ASSERT_STATE(talk, SEAT "offers.market", "");
    ck_assert_str_eq(talk_refused(talk, "buy leech"), "not_offered");
}

TEST(the_labyrinth_has_none) {
    write_market();
    Talk *talk = deck_start("--mode labyrinth");
    talk_do(talk, "cheat xp 99; wait 3");
    ck_assert_int_eq(cards(talk), 0);
    ck_assert_str_eq(talk_refused(talk, "lock ace"), "not_offered");
}

/* No card is dealt twice running, so the second deal has only epics to draw from. */
TEST(a_price_is_that_of_its_rarity_grown_with_the_waves) {
    Talk *talk = at_market(0);
    ck_assert_int_eq(price_of(talk, "ace"), 50);
    talk_do(talk, "wait 2");
    ASSERT_STATE(talk, SEAT "offers.market.0.rarity", "'epic'");
    ASSERT_STATE(talk, SEAT "offers.market.0.price", "60");
    talk_do(talk, "wait 2");
    ck_assert_int_eq(price_of(talk, "ace"), 100);
}

TEST(buying_takes_xp_but_no_turn_and_leaves_the_other_cards) {
    Talk *talk = at_market(149);
    json_t *reply = talk_do(talk, "buy king");
    ck_assert_str_eq(path_text(talk_event(reply, "gain"), "id"), "king");
    ck_assert_int_eq(path_int(reply, "turn"), 1);
    ck_assert_str_eq(deck_cards(talk, "market"), "ace queen ");
    ck_assert_str_eq(talk_refused(talk, "buy king"), "not_offered");
    talk_do(talk, "buy ace");
    ASSERT_STATE(talk, SEAT "boons", "{'ace':1,'king':1}");
    ASSERT_STATE(talk, SEAT "xp", "49");
    ck_assert_str_eq(talk_refused(talk, "buy queen"), "not_enough_xp");
}

TEST(legal_lists_what_can_be_afforded) {
    Talk *talk = at_market(3);
    ASSERT_LACKS(talk_show(talk, SEAT "legal"), "buy ace");
    ASSERT_LACKS(talk_show(talk, SEAT "legal"), "reroll");
    talk_do(talk, "cheat xp 50");
    static const char *const commands[] = {"'buy ace'", "'reroll'", "'lock ace'", "'banish ace'"};
    for (int i = 0; i < COUNT_OF(commands); i++)
        ASSERT_CONTAINS(talk_show(talk, SEAT "legal"), commands[i]);
    ck_assert_str_eq(talk_refused(talk, "pick ace"), "wrong_phase");
}

TEST(the_market_holds_nothing_up_and_stays_through_the_next_wave) {
    Talk *talk = at_market(50);
    talk_do(talk, "move e");
    ASSERT_STATE(talk, "wave", "2");
    talk_do(talk, "buy ace");
    ASSERT_STATE(talk, SEAT "xp", "0");
    talk_do(talk, "wait");
    ck_assert_int_eq(cards(talk), 3);
}

TEST(each_reroll_costs_more_until_the_next_deal) {
    Talk *talk = at_market(100);
    talk_do(talk, "buy ace");
    ck_assert_int_eq(talk_events(talk_do(talk, "reroll"), "reroll"), 1);
    ck_assert_int_eq(cards(talk), 3);
    ck_assert(!deck_card(talk, "market", "king") && !deck_card(talk, "market", "queen"));
    ASSERT_STATE(talk, SEAT "xp", "46");
    talk_do(talk, "reroll");
    ASSERT_STATE(talk, SEAT "xp", "40");
    talk_do(talk, "wait 2; reroll");
    ASSERT_STATE(talk, SEAT "xp", "34");
    talk_do(talk, "cheat xp 8");
    ck_assert_str_eq(talk_refused(talk, "reroll"), "not_enough_xp");
}

TEST(a_reroll_is_for_training_while_there_is_any) {
    write_market();
    lab_row("characters.json", "tester", "'ability': [{'do': 'offer', 'shelf': 'training'}]");
    Talk *talk = deck_start("");
    talk_do(talk, "cheat xp 20; ability; reroll");
    ASSERT_STATE(talk, SEAT "xp", "0");
    ck_assert_str_eq(deck_cards(talk, "market"), "ace king queen ");
}

TEST(a_locked_card_outlasts_rerolls_and_deals_at_its_old_price) {
    Talk *talk = at_market(99);
    ck_assert_int_eq(talk_events(talk_do(talk, "lock king"), "lock"), 1);
    talk_do(talk, "reroll; wait 4; reroll");
    ck_assert_int_eq(price_of(talk, "king"), 50);
    ck_assert(is_locked(talk, "king"));
    talk_do(talk, "lock king");
    ck_assert(!is_locked(talk, "king"));
    talk_do(talk, "wait 2");
    ck_assert_ptr_null(deck_card(talk, "market", "king"));
}

TEST(a_lock_and_a_price_stay_with_their_card_when_another_is_bought) {
    Talk *talk = at_market(99);
    const char *last = talk_text(talk, SEAT "offers.market.2.id");
    talk_do(talk, "lock %s; wait 2", last);
    talk_do(talk, "buy %s", talk_text(talk, SEAT "offers.market.0.id"));
    ASSERT_STATE(talk, SEAT "offers.market.0.locked", "false");
    ck_assert(is_locked(talk, last));
    ck_assert_int_eq(price_of(talk, last), 50);
}

TEST(three_locks_leave_nothing_to_reroll) {
    Talk *talk = at_market(99);
    talk_do(talk, "lock ace; lock king; lock queen");
    ck_assert_str_eq(talk_refused(talk, "reroll"), "all_locked");
    ck_assert_str_eq(talk_refused(talk, "lock leech"), "not_offered");
}

TEST(a_banished_boon_is_replaced_and_never_dealt_again) {
    Talk *talk = at_market(0);
    ck_assert_int_eq(talk_events(talk_do(talk, "lock ace; banish ace"), "banish"), 1);
    ASSERT_LACKS(talk_show(talk, SEAT "offers.market"), "'locked':true");
    for (int wave = 0; wave < 5; wave++) {
        ck_assert_int_eq(cards(talk), 3);
        ck_assert_ptr_null(deck_card(talk, "market", "ace"));
        talk_do(talk, "wait 2");
    }
    talk_do(talk, "cheat shop");
    ck_assert_ptr_nonnull(deck_card(talk, "boon", "king"));
    ck_assert_ptr_null(deck_card(talk, "boon", "ace"));
}

TEST(a_banished_boon_leaves_the_free_pick_too) {
    write_market();
    lab_rules("{'start': {'boons': 1}}");
    Talk *talk = deck_start("");
    talk_do(talk, "wait; banish ace");
    ck_assert_str_eq(talk_refused(talk, "pick ace"), "not_offered");
    ck_assert_int_eq(path_size(talk_state(talk), SEAT "offers.boon"), 3);
}

TEST(banishes_run_out_for_the_whole_run) {
    Talk *talk = at_market(0);
    talk_do(talk, "banish ace; banish king; lock queen; wait 2");
    ck_assert_str_eq(talk_refused(talk, "banish queen"), "no_banishes");
}

TEST(the_market_is_shut_in_the_bosss_shop_and_unchanged_afterwards) {
    write_market();
    lab_rules("{'waves': {'boss_every': 1}}");
    Talk *talk = deck_start("--character champion");
    lab_wait_for(talk, "shop");
    talk_do(talk, "cheat xp 50");
    ASSERT_STATE(talk, SEAT "offers.market", "[]");
    ck_assert_str_eq(talk_refused(talk, "buy ace"), "wrong_phase");
    ck_assert_str_eq(talk_refused(talk, "lock ace"), "wrong_phase");
    ck_assert_str_eq(talk_refused(talk, "banish ace"), "wrong_phase");
    talk_do(talk, "timeout; leave");
    ck_assert_str_eq(deck_cards(talk, "market"), "ace king queen ");
    talk_do(talk, "buy ace");
}

TEST(a_jump_to_another_wave_takes_the_cards_and_their_locks_away) {
    Talk *talk = at_market(99);
    talk_do(talk, "lock ace; cheat wave 5");
    talk = lab_reload(talk);
    ck_assert_int_eq(cards(talk), 0);
    ck_assert_str_eq(talk_refused(talk, "reroll"), "wrong_phase");
}

TEST(a_save_keeps_prices_locks_rerolls_and_banishes) {
    Talk *talk = at_market(10);
    talk_do(talk, "lock king; banish ace; banish queen; reroll");
    const char *held = talk_show(talk, SEAT "offers.market");
    talk = lab_reload(talk);
    ASSERT_STATE(talk, SEAT "offers.market", held);
    ck_assert_str_eq(talk_refused(talk, "banish king"), "no_banishes");
    talk_do(talk, "reroll");
    ASSERT_STATE(talk, SEAT "xp", "0");
}

TEST(each_seat_has_a_market_of_its_own) {
    write_market();
    Talk *talk = deck_start("--seats 2");
    talk_do(talk, "@1 cheat xp 50; @1 wait; @2 wait");
    const char *others = talk_show(talk, "seats.1.offers.market");
    talk_do(talk, "@1 buy ace; @1 lock king; @1 banish queen");
    ASSERT_STATE(talk, "seats.1.offers.market", others);
    ck_assert_str_eq(talk_refused(talk, "@2 buy ace"), "not_enough_xp");
}

TEST(the_dead_are_dealt_cards_as_they_rise_but_cannot_buy_while_dead) {
    write_market();
    Talk *talk = deck_start("--seats 2");
    talk_do(talk, "@1 cheat xp 50; @1 cheat hp 0; @2 wait");
    ck_assert_str_eq(deck_cards(talk, "market"), "ace king queen ");
    talk_do(talk, "@1 cheat hp 0");
    ck_assert_str_eq(talk_refused(talk, "@1 buy ace"), "dead");
}

TEST(a_seat_that_has_left_is_dealt_nothing) {
    write_market();
    Talk *talk = deck_start("--seats 2");
    talk_do(talk, "@1 abandon; @2 wait");
    ck_assert_int_eq(cards(talk), 0);
    ck_assert_int_eq(path_size(talk_state(talk), "seats.1.offers.market"), 3);
}

TEST(a_boon_with_the_id_of_an_upgrade_is_not_sold) {
    write_market();
    lab_row("boons.json", "queen", "'rarity': 'common'");
    deck_add("endurance", DECK_USEFUL);
    Talk *talk = deck_start("");
    talk_do(talk, "wait");
    ck_assert_ptr_null(deck_card(talk, "market", "endurance"));
}

/* Scripts cannot see a call, which opens a screen and lengthens a co-op turn. */

static bool calls_after(World *w, Verb verb, int32_t number) {
    ck_assert_int_eq(command_apply(w, &(Command){.verb = verb, .number = number}), ACCEPTED);
    return offers_call(w, &w->game.seats[0]);
}

TEST(a_deal_calls_once_when_a_card_can_first_be_afforded) {
    write_market();
    lab_rules("{'waves': {'seconds': 1}}");
    World *w = deck_world();
    ck_assert(!calls_after(w, VERB_WAIT, 0));
    ck_assert(!calls_after(w, VERB_WAIT, 0));
    ck_assert(!calls_after(w, VERB_CHEAT_XP, 49));
    ck_assert(calls_after(w, VERB_CHEAT_XP, 50));
    ck_assert(!calls_after(w, VERB_CHEAT_XP, 0));
    ck_assert(calls_after(w, VERB_CHEAT_XP, 99));
    ck_assert(!calls_after(w, VERB_WAIT, 0));
    ck_assert(!calls_after(w, VERB_WAIT, 0));
    ck_assert(calls_after(w, VERB_WAIT, 0));
    ck_assert(!calls_after(w, VERB_AWAY, 0));
}

TEST(the_market_does_not_call_in_a_boss_fight) {
    write_market();
    lab_rules("{'waves': {'seconds': 1, 'break_seconds': 1, 'boss_every': 1}}");
    World *w = deck_world();
    while (w->game.phase != PHASE_BOSS)
        ck_assert(!calls_after(w, VERB_WAIT, 0));
    ck_assert(!calls_after(w, VERB_CHEAT_XP, 1000));
    ck_assert_int_eq(command_check(w, &(Command){.verb = VERB_REROLL}), ACCEPTED);
}

TEST(a_free_pick_calls_until_the_seat_acts) {
    deck_write("'start': {'boons': 1}");
    World *w = deck_world();
    ck_assert(calls_after(w, VERB_CHEAT_GOLD, 1));
    ck_assert(!calls_after(w, VERB_WAIT, 0));
}
