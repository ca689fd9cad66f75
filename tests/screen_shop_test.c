/* The shop on the real screen, by keys and by clicks, and its two clocks. */
#include "support/lab.h"

static const char unhurried[] = "{'shop': {'weapon_seconds': 3000, 'seconds': 3600}}";
static const char hurried[] = "{'shop': {'weapon_seconds': 1, 'seconds': 2}}";

static Terminal *in_shop(const char *rules) {
    return lab_play(rules, "cheat gold 500; cheat xp 5000; cheat shop", "SHOP");
}

static const char *offer(const char *tab, int place, const char *key) {
    json_t *cards = path_get(talk_do(lab_calm(unhurried, ""), "cheat shop; shop"), "shop");
    size_t first = 0;
    while (strcmp(path_text(cards, "%zu.tab", first), tab) != 0)
        first++;
    return path_text(cards, "%zu.%s", first + place, key);
}

TEST(keys_take_a_card_from_each_tab) {
    const char *second_weapon = offer("weapon", 1, "id");
    Terminal *terminal = in_shop(unhurried);
    terminal_type_for(terminal, RIGHT RIGHT "\r", "[ Boon");
    terminal_type_for(terminal, RIGHT "\r", "[ Training");
    terminal_type_for(terminal, RIGHT "\r", "[ Upgrades");
    terminal_type_for(terminal, LET_GO "\r", "WAVE 2");
    json_t *seat = lab_seat_after_quitting(terminal);
    ck_assert_str_eq(path_text(seat, "weapons.1.id"), second_weapon);
    ck_assert_int_gt(path_size(seat, "boons"), 0);
    ck_assert_int_lt(path_int(seat, "xp"), 5000);
}

#define ENTER_THRICE "\r" LET_GO "\r" LET_GO "\r"

TEST(enter_alone_takes_no_card_however_often_it_is_pressed) {
    Terminal *terminal = in_shop(unhurried);
    terminal_type_for(terminal, ENTER_THRICE, "Nothing is chosen yet");
    terminal_wait(terminal, "[ Weapon *");
    terminal_type_for(terminal, RIGHT ENTER_THRICE, "[ Boon *");
    terminal_wait(terminal, "Nothing is chosen yet");
    json_t *seat = lab_seat_after_quitting(terminal);
    ck_assert_int_eq(path_size(seat, "offers.weapon"), 0);
    ck_assert_int_eq(path_size(seat, "offers.boon"), 3);
}

TEST(training_bought_before_the_boon_leads_back_to_the_boon) {
    Terminal *terminal = in_shop(unhurried);
    terminal_type_for(terminal, RIGHT "\r\t", "[ Training");
    terminal_type_for(terminal, RIGHT ENTER_THRICE, "[ Boon *");
    json_t *seat = lab_seat_after_quitting(terminal);
    ck_assert_int_lt(path_int(seat, "xp"), 5000);
    ck_assert_int_eq(path_size(seat, "offers.boon"), 3);
}

TEST(a_held_enter_buys_one_upgrade) {
    Terminal *terminal = lab_play("{}", "cheat gold 5000", "Turn 0");
    terminal_type_for(terminal, "s\r\r\r\rs", "Sword Damage I ");
}

/* One click chooses a card, and a second takes it. */
TEST(clicks_switch_tabs_and_take_cards) {
    const char *name = offer("weapon", 2, "name");
    const char *id = offer("weapon", 2, "id");
    Terminal *terminal = in_shop(unhurried);
    const VTermPos card = terminal_wait(terminal, "%s", name);
    terminal_click(terminal, card);
    terminal_wait(terminal, "%.20s", offer("weapon", 2, "detail"));
    terminal_click(terminal, card);
    terminal_wait(terminal, "[ Boon");
    terminal_click_for(terminal, "Training", "Reroll");
    terminal_click_for(terminal, "Reroll", "XP 4980");
    terminal_click_for(terminal, "Upgrades", "Endurance");
    terminal_click_for(terminal, "Endurance", "Stamina comes back");
    terminal_click_for(terminal, "Endurance", "Endurance II");
    terminal_click_for(terminal, "Leave", "> Stay and pick");
    terminal_click_for(terminal, "take one at random", "WAVE 2");
    json_t *seat = lab_seat_after_quitting(terminal);
    ck_assert_str_eq(path_text(seat, "weapons.1.id"), id);
    ck_assert_int_eq(path_int(seat, "upgrades.endurance.tier"), 1);
}

TEST(mid_fight_it_sells_upgrades_and_says_why_it_will_not) {
    Terminal *terminal = lab_play("{}", "cheat gold 0", "Turn 0");
    terminal_type_for(terminal, "s", "[ Upgrades");
    terminal_type_for(terminal, "\r", "you have 0");
    terminal_click_for(terminal, "Weapon", "after a boss");
    terminal_type_for(terminal, ":cheat gold 500\r", "Gold 500");
    terminal_type(terminal, ESC);
    terminal_wait_gone(terminal, "Console");
    terminal_type_for(terminal, "\rs", "WAVE 1");
    terminal_wait(terminal, "2 kills");
    terminal_wait(terminal, "Turn 0");
}

TEST(with_full_hands_it_asks_which_weapon_goes) {
    Terminal *terminal =
        lab_play("{'weapons': {'slots': 2}, 'shop': {'weapon_seconds': 3000, 'seconds': 3600}}",
                 "cheat give pebble; cheat shop", "SHOP");
    terminal_type_for(terminal, RIGHT RIGHT "\r", "Pebble, level 1");
    terminal_type(terminal, LET_GO "\r");
    terminal_click_for(terminal, "Pebble, level 1", "[ Boon");
    json_t *weapons = path_get(lab_seat_after_quitting(terminal), "weapons");
    ck_assert(path_with(weapons, "id", "stick") && !path_with(weapons, "id", "pebble"));
}

TEST(the_first_clock_picks_a_weapon) {
    Terminal *terminal =
        lab_play("{'shop': {'weapon_seconds': 1, 'seconds': 3600}}", "cheat shop", "SHOP");
    terminal_type_for(terminal, RIGHT, "Closes in");
    terminal_type_for(terminal, "\r", "Nothing is chosen yet");
    terminal_wait(terminal, "[ Boon *");
    ck_assert_int_eq(path_size(lab_seat_after_quitting(terminal), "offers.weapon"), 0);
}

TEST(the_second_clock_closes_the_shop) {
    Terminal *terminal = lab_play(hurried, "cheat shop", "SHOP");
    terminal_type_for(terminal, RIGHT, "WAVE 2");
    ck_assert_int_gt(path_size(lab_seat_after_quitting(terminal), "boons"), 0);
}

/* Another player sits out both clocks, so by the end a running clock would have moved. */
static void outlast_another_shop(void) {
    lab_write(hurried);
    Terminal *witness =
        terminal_start_with(80, 24, "XDG_CONFIG_HOME=\"$HOME/witness\"",
                            "play --data data --profile witness --exec 'cheat shop'");
    terminal_wait(witness, "SHOP");
    terminal_type_for(witness, RIGHT, "WAVE 2");
}

TEST(the_clocks_start_with_the_first_key) {
    Terminal *terminal = in_shop(hurried);
    outlast_another_shop();
    terminal_resize(terminal, 100, 24);
    terminal_wait(terminal, "1s after any key");
    terminal_type_for(terminal, RIGHT, "WAVE 2");
}

TEST(the_clocks_stop_while_paused) {
    Terminal *terminal = in_shop(unhurried);
    terminal_type_for(terminal, ESC, "PAUSED");
    const VTermPos clock = terminal_wait(terminal, "pick in");
    const char *before = terminal_row(terminal, clock.row);
    outlast_another_shop();
    terminal_type_for(terminal, DOWN, "> Save and quit");
    ck_assert_str_eq(terminal_row(terminal, clock.row), before);
    terminal_type(terminal, ESC);
    terminal_wait_gone(terminal, before);
}

TEST(the_clocks_can_be_switched_off) {
    lab_write(hurried);
    Terminal *terminal = terminal_start("--data data");
    terminal_click_for(terminal, "New run", "NEW RUN");
    terminal_click_on(terminal, "Shop clocks");
    terminal_type_for(terminal, RIGHT, "< off >");
    terminal_click_on(terminal, "Start");
    terminal_type_for(terminal, "\r:cheat shop\r" DOWN "\r", "SHOP");
    ASSERT_LACKS(terminal_text(terminal), "after any key");
    terminal_type(terminal, RIGHT); /* which would start them */
    outlast_another_shop();
    ck_assert_int_eq(path_size(lab_seat_after_quitting(terminal), "offers.weapon"), 3);
}

TEST(two_clicks_that_arrive_together_both_count) {
    Terminal *terminal = in_shop(unhurried);
    const VTermPos card = terminal_wait(terminal, "%s", offer("weapon", 2, "name"));
    const char *click = test_format("\033[<0;%d;%dM\033[<0;%d;%dm", card.col + 1, card.row + 1,
                                    card.col + 1, card.row + 1);
    terminal_type_for(terminal, test_format("%s%s", click, click), "[ Boon");
}
