/* Offers that a seat holds outside the shop, while the run goes on. */
#include "support/scenario.h"

#define SEAT "seats.0."

static Talk *offered(const char *keys) {
    return stage_start(&(Scenario){
        .ability = test_format("{'do': 'offer', %s}", keys), .picture = "@", .setup = "ability"});
}

static int cards(Talk *talk, const char *shelf) {
    return path_size(talk_state(talk), SEAT "offers.%s", shelf);
}

static const char *first_card(Talk *talk, const char *shelf) {
    return talk_text(talk, SEAT "offers.%s.0.id", shelf);
}

/* Takes boons until there are none on offer. Returns how many it took. */
static int take_boons(Talk *talk) {
    int taken = 0;
    for (; cards(talk, "boon") > 0; taken++)
        talk_do(talk, "pick %s", first_card(talk, "boon"));
    return taken;
}

TEST(an_offer_waits_while_turns_and_waves_go_by) {
    Talk *talk = offered("'shelf': 'boon'");
    const char *held = talk_show(talk, SEAT "offers");
    talk_do(talk, "move e; wait 70");
    ASSERT_STATE(talk, "wave", "2");
    ASSERT_STATE(talk, SEAT "offers", held);
    ck_assert_int_eq(cards(talk, "boon"), 3);
}

TEST(picking_takes_no_turn_and_empties_the_shelf) {
    Talk *talk = offered("'shelf': 'boon'");
    const char *pick = test_format("pick %s", first_card(talk, "boon"));
    ASSERT_CONTAINS(talk_show(talk, SEAT "legal"), pick);
    json_t *reply = talk_do(talk, "%s", pick);
    ASSERT_CONTAINS(pick, path_text(talk_event(reply, "gain"), "id"));
    ck_assert_int_eq(path_int(reply, "turn"), 1);
    ck_assert_int_eq(cards(talk, "boon"), 0);
    ck_assert_str_eq(talk_refused(talk, "%s", pick), "wrong_phase");
}

TEST(only_what_is_on_offer_can_be_picked) {
    Talk *talk = offered("'shelf': 'weapon'");
    ck_assert_str_eq(talk_refused(talk, "pick sunblade"), "not_offered");
    ck_assert_str_eq(talk_refused(talk, "pick leech"), "wrong_phase");
    ck_assert_str_eq(talk_refused(talk, "leave"), "wrong_phase");
    talk_do(talk, "pick probe");
    ck_assert_str_eq(talk_weapons(talk), "probe 2");
}

TEST(training_on_offer_is_rerolled_and_bought_with_xp) {
    Talk *talk = offered("'shelf': 'training'");
    ck_assert_str_eq(talk_refused(talk, "buy %s", first_card(talk, "training")), "not_enough_xp");
    talk_do(talk, "cheat xp 1020; reroll");
    const int price = talk_int(talk, SEAT "offers.training.0.price");
    talk_do(talk, "buy %s", first_card(talk, "training"));
    ck_assert_int_eq(talk_int(talk, SEAT "xp"), 1000 - price);
    ck_assert_int_eq(cards(talk, "training"), 0);
}

TEST(further_offers_wait_their_turn) { ck_assert_int_eq(take_boons(offered("'amount': 3")), 3); }

TEST(offers_are_kept_in_a_save) {
    Talk *talk = offered("'amount': 2");
    const char *held = talk_show(talk, SEAT "offers");
    talk = lab_reload(talk);
    ASSERT_STATE(talk, SEAT "offers", held);
    ck_assert_int_eq(take_boons(talk), 2);
}

TEST(offers_held_at_a_shop_come_back_after_it) {
    Talk *talk = stage_start(
        &(Scenario){.ability = "{'do': 'offer', 'amount': 2}",
                    .weapon = "'reach': 24, 'damage': 999",
                    .rules = "'waves': {'boss_every': 1, 'seconds': 1, 'break_seconds': 1}",
                    .picture = "@",
                    .setup = "ability"});
    lab_wait_for(talk, "shop");
    talk = lab_reload(talk);
    talk_do(talk, "pick probe");
    ck_assert_int_eq(take_boons(talk), 1);
    talk_do(talk, "leave");
    ASSERT_STATE(talk, "phase", "'wave'");
    ck_assert_int_eq(take_boons(talk), 2);
}

TEST(a_seat_that_has_acted_can_still_pick_and_holds_nobody_up) {
    Talk *talk = stage_start(&(Scenario){.ability = "{'do': 'offer'}",
                                         .options = "--seats 2",
                                         .picture = "@",
                                         .setup = "ability; wait; wait; move n"});
    ASSERT_STATE(talk, "turn", "2");
    ASSERT_STATE(talk, "seats.1.offers.boon", "[]");
    ck_assert_str_eq(talk_refused(talk, "@2 pick %s", first_card(talk, "boon")), "wrong_phase");
    ck_assert_int_eq(take_boons(talk), 1);
}

SCENARIO(the_dead_cannot_pick, .ability = "{'do': 'offer', 'shelf': 'weapon'}",
         .options = "--seats 2", .picture = "@", .setup = "ability; wait; cheat hp 0",
         .play = "pick probe", .watch = "reply.error: dead");

SCENARIO(the_cards_of_a_seat_that_leaves_in_the_shop_go_when_it_closes, .options = "--seats 2",
         .picture = "@", .setup = "cheat shop", .play = "@1 abandon; @2 timeout; @2 leave",
         .watch = "@.offers.boon: 3 3 0");
