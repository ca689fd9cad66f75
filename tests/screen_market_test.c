/* The offers that open by themselves: a run's first boon, the market and chests. */
#include "support/lab.h"

/* Waves of a second, and a market in which every boon costs 10 XP and a reroll 3. */
static const char market_rules[] =
    "{'waves': {'seconds': 1, 'break_seconds': 60}, 'market': {'open': true, 'reroll': 3,"
    "'banishes': 2, 'prices': {'common': 10, 'uncommon': 10, 'rare': 10, 'epic': 10,"
    "'legendary': 10}}}";

static const char *to_market(int xp) { return test_format("cheat xp %d; wait 2", xp); }

static Terminal *in_market(int xp) { return lab_play(market_rules, to_market(xp), "MARKET"); }

static json_t *market_listed(int xp) {
    return talk_do(lab_start(market_rules, ""), "%s; shop", to_market(xp));
}

TEST(a_run_opens_with_its_first_boon_and_two_keys_take_it) {
    Terminal *terminal = lab_play("{'start': {'boons': 1}}", "cheat calm", "YOUR FIRST BOON");
    terminal_wait(terminal, "WAVE 1");
    terminal_type_for(terminal, "\r", "Nothing is chosen yet");
    terminal_type_for(terminal, DOWN "\r", "Esc menu");
    terminal_wait(terminal, "Turn 0");
    ck_assert_int_eq(path_size(lab_seat_after_quitting(terminal), "offers.boon"), 0);
}

TEST(a_call_opens_the_cards_once_and_again_after_resuming) {
    Terminal *terminal = lab_play("{'start': {'boons': 1}}", "cheat calm", "YOUR FIRST BOON");
    terminal_type_for(terminal, ESC, "Free boon [s]");
    terminal_hang_up(terminal);
    terminal = terminal_start("play --data data");
    terminal_wait(terminal, "YOUR FIRST BOON");
    terminal_type_for(terminal, "s.", "Turn 1");
    terminal_wait(terminal, "Free boon [s]");
}

TEST(resting_stops_when_the_market_opens) {
    Terminal *terminal = lab_play(market_rules, "cheat xp 10", "Turn 0");
    terminal_type_for(terminal, "r", "MARKET");
    terminal_wait(terminal, "Turn 2");
    terminal_type_for(terminal, ESC, "3 to buy");
}

TEST(a_market_that_is_too_dear_stays_shut_and_says_what_is_lacking) {
    Terminal *terminal = lab_play(market_rules, to_market(4), "6 XP short");
    terminal_type_for(terminal, "s", "[ Upgrades");
    terminal_type_for(terminal, "\t", "need 10 XP");
}

TEST(no_key_of_the_fight_buys_rerolls_or_banishes) {
    Terminal *terminal = in_market(50);
    for (const char *key = "lrb.d5a fg"; *key; key++)
        terminal_type(terminal, test_format("%c" LET_GO, *key));
    terminal_type_for(terminal, "r", "Esc goes back");
    terminal_wait(terminal, "XP 50   Turn 2");
    terminal_wait(terminal, "Banish, 2 left");
}

static const char *const first_keys[] = {LEFT, DOWN, RIGHT};

TEST_EACH(the_first_key_chooses_the_card_on_its_side_and_enter_then_leaves, first_keys) {
    const char *name = path_text(market_listed(10), "shop.%d.name", row);
    Terminal *terminal = in_market(10);
    terminal_type_for(terminal, test_format("%s\r", first_keys[row]), "> Back <");
    terminal_wait(terminal, "You gain %s.", name);
    terminal_type_for(terminal, LET_GO "\r", "10 XP short");
}

TEST(a_card_can_be_locked_after_the_last_purchase) {
    Terminal *terminal = in_market(10);
    terminal_type_for(terminal, LEFT "\r", "> Back <");
    terminal_type_for(terminal, "=", "Choose the card to lock first.");
    terminal_type_for(terminal, UP "=", "LOCKED");
    json_t *locked = path_get(lab_seat_after_quitting(terminal), "offers.market.0.locked");
    ck_assert(json_is_true(locked));
}

TEST(keys_reroll_and_banish) {
    Terminal *terminal = in_market(50);
    terminal_type_for(terminal, "*", "XP 47");
    terminal_type_for(terminal, LEFT "-", "Banish, 1 left");
}

TEST(clicks_lock_banish_reroll_and_leave) {
    json_t *cards = market_listed(50);
    Terminal *terminal = in_market(50);
    terminal_click_on(terminal, path_text(cards, "shop.0.name"));
    terminal_click_for(terminal, "= Lock", "LOCKED");
    terminal_click_on(terminal, path_text(cards, "shop.1.name"));
    terminal_click_for(terminal, "- Banish", "Banish, 1 left");
    terminal_click_for(terminal, "* Reroll", "XP 47");
    terminal_wait(terminal, "%s", path_text(cards, "shop.0.name"));
    terminal_click_for(terminal, "Back", "3 to buy");
}

TEST(the_market_is_no_tab_of_the_bosss_shop) {
    Terminal *terminal =
        lab_play(market_rules, test_format("%s; cheat shop", to_market(50)), "after any key");
    ASSERT_LACKS(terminal_text(terminal), "Market");
}

TEST(a_chest_says_that_it_is_one) {
    lab_write("{}");
    lab_row("drops.json", "chest",
            "'name': 'chest', 'glyph': '=', 'effects': [{'do': 'offer', 'shelf': 'weapon'}]");
    Terminal *terminal =
        lab_play("{'shop': {'live_cards': true}}", "cheat calm; cheat spawn chest 21 10", "Turn 0");
    terminal_type_for(terminal, RIGHT, "A CHEST");
    terminal_type_for(terminal, ESC, "Chest [s]");
}

TEST(scripts_are_shown_the_market) {
    json_t *reply = market_listed(10);
    ck_assert_str_eq(path_text(reply, "shop.0.tab"), "market");
    ck_assert_str_eq(path_text(reply, "shop.0.currency"), "xp");
    ck_assert_int_eq(path_int(reply, "shop.0.price"), 10);
    ck_assert(json_is_false(path_get(reply, "shop.0.locked")));
    ck_assert_int_eq(path_int(reply, "reroll_price"), 3);
    ck_assert_int_eq(path_int(reply, "banishes_left"), 2);
    const char *id = path_text(reply, "shop.0.id");
    ck_assert_str_eq(path_text(reply, "shop.0.command"), test_format("buy %s", id));
    const char *story =
        program_run(test_format("reroll\ncheat xp 10\nwait 2\nlock %s\nshop\nreroll\nbanish %s\n"
                                "cheat shop\nlock %s\n",
                                id, id, id),
                    "script --data data --seed 1")
            .out;
    ASSERT_CONTAINS(story, "Refused: The market opens when the wave ends.");
    ASSERT_CONTAINS(story, "The market has new boons.");
    ASSERT_CONTAINS(story, "On offer: boons for XP;");
    ASSERT_CONTAINS(story, " is locked.");
    ASSERT_CONTAINS(story, ", locked), 10 XP, ");
    ASSERT_CONTAINS(story, "reroll: other boons, 3 XP.");
    ASSERT_CONTAINS(story, "The market is dealt again.");
    ASSERT_CONTAINS(story, " is banished; 1 left.");
    ASSERT_CONTAINS(story, "Refused: The market is shut until you leave the boss's shop.");
}
