/* Every figure of the six upgrades, through commands. */
#include "support/lab.h"

typedef struct {
    const char *id;
    int tier;
    const char *stat;
    int value;
    const char *window; /* after buying every tier up to this one, with no time between */
    int hits;
} Step;

static const Step steps[] = {
    {"sword_damage", 1, "attack", 15, "{'kills_left':2,'tier':1}", 0},
    {"sword_damage", 2, "attack", 20, "{'kills_left':5,'tier':2}", 0},
    {"sword_damage", 3, "attack", 25, "{'kills_left':8,'tier':3}", 0},
    {"attack_speed", 1, "cooldown", 800, "{'kills_left':2,'tier':1}", 0},
    {"attack_speed", 2, "cooldown", 600, "{'kills_left':5,'tier':2}", 0},
    {"attack_speed", 3, "cooldown", 400, "{'kills_left':8,'tier':3}", 0},
    {"shield_durability", 1, "max_hp", 100, "{'tier':1,'turns_left':40}", 3},
    {"shield_durability", 2, "max_hp", 100, "{'tier':2,'turns_left':110}", 5},
    {"shield_durability", 3, "max_hp", 100, "{'tier':3,'turns_left':220}", 8},
    {"regen_on_kill", 1, "max_hp", 100, "{'tier':1,'turns_left':30}", 0},
    {"regen_on_kill", 2, "max_hp", 100, "{'tier':2,'turns_left':90}", 0},
    {"player_speed", 1, "speed", 1150, "{'tier':1,'turns_left':20}", 0},
    {"player_speed", 2, "speed", 1300, "{'tier':2,'turns_left':40}", 0},
    {"player_speed", 3, "speed", 1500, "{'tier':3,'turns_left':60}", 0},
    {"endurance", 1, "stamina_regen", 1600, "{'tier':1,'turns_left':20}", 0},
    {"endurance", 2, "stamina_regen", 2000, "{'tier':2,'turns_left':40}", 0},
    {"endurance", 3, "stamina_regen", 2500, "{'tier':3,'turns_left':60}", 0},
};

static const struct {
    const char *id;
    int tiers;
} upgrades[] = {{"sword_damage", 3},  {"attack_speed", 3}, {"shield_durability", 3},
                {"regen_on_kill", 2}, {"player_speed", 3}, {"endurance", 3}};

static Talk *with_upgrade(const char *id, int tier) {
    Talk *talk = lab_calm("{}", "");
    for (int i = 1; i <= tier; i++)
        ck_assert_int_eq(path_int(talk_event(talk_do(talk, "buy %s", id), "upgrade"), "amount"), i);
    return talk;
}

static int price_of(Talk *talk, const char *id) {
    return path_int(path_with(path_get(talk_do(talk, "shop"), "shop"), "id", id), "price");
}

TEST_EACH(each_tier_has_its_effect_and_window, steps) {
    const Step *step = &steps[row];
    Talk *talk = with_upgrade(step->id, step->tier);
    ck_assert_int_eq(talk_int(talk, "seats.0.stats.%s", step->stat), step->value);
    ASSERT_STATE(talk, test_format("seats.0.upgrades.%s", step->id), step->window);
    ck_assert_int_eq(talk_int(talk, "seats.0.shield_hits"), step->hits);
    ASSERT_STATE(talk, "turn", "0");
}

TEST_EACH(each_tier_lasts_exactly_its_window_and_leaves_nothing_behind, steps) {
    const Step *step = &steps[row];
    const char *plain_stats = talk_show(lab_calm("{}", ""), "seats.0.stats");
    Talk *talk = with_upgrade(step->id, step->tier);
    json_t *window = path_get(talk_state(talk), "seats.0.upgrades.%s", step->id);
    const bool by_kills = path_find(window, "kills_left") != NULL;
    for (int left = path_int(window, "%s_left", by_kills ? "kills" : "turns"); left > 0; left--)
        ck_assert_int_eq(talk_events(lab_kill(talk, by_kills), "expire"), left == 1);
    ASSERT_STATE(talk, "seats.0.upgrades", "{}");
    ASSERT_STATE(talk, "seats.0.stats", plain_stats);
    ASSERT_STATE(talk, "seats.0.shield_hits", "0");
    talk_do(talk, "buy %s", step->id);
    ck_assert_int_eq(talk_int(talk, "seats.0.upgrades.%s.tier", step->id), 1);
}

TEST_TIMES(sword_damage_raises_what_a_weapon_deals, 4) {
    Talk *talk = with_upgrade("sword_damage", row);
    lab_place(talk, "dummy", 1, 0);
    ck_assert_int_eq(lab_damage_in(talk, 1), 10 + 5 * row);
}

TEST_TIMES(attack_speed_carries_its_fractions, 4) {
    static const int attacks_in_60_turns[] = {60, 75, 100, 150};
    Talk *talk = with_upgrade("attack_speed", row);
    lab_place(talk, "dummy", 1, 0);
    ck_assert_int_eq(lab_damage_in(talk, 60), 10 * attacks_in_60_turns[row]);
}

TEST_TIMES(the_shield_ends_with_its_last_hit, 3) {
    static const int hits[] = {3, 5, 8};
    Talk *talk = with_upgrade("shield_durability", row + 1);
    lab_place(talk, "biter", 1, 0);
    ck_assert_int_eq(talk_events(talk_do(talk, "wait %d", hits[row]), "block"), hits[row]);
    ASSERT_STATE(talk, "seats.0.hp", "100");
    ASSERT_STATE(talk, "seats.0.upgrades", "{}");
    talk_do(talk, "wait");
    ASSERT_STATE(talk, "seats.0.hp", "90");
}

TEST_TIMES(regen_heals_for_each_kill_up_to_max_health, 2) {
    Talk *talk = with_upgrade("regen_on_kill", row + 1);
    talk_do(talk, "cheat hp 50");
    lab_kill(talk, 3);
    ck_assert_int_eq(talk_int(talk, "seats.0.hp"), 50 + 3 * 5 * (row + 1));
    talk_do(talk, "cheat hp 98");
    lab_kill(talk, 1);
    ASSERT_STATE(talk, "seats.0.hp", "100");
}

TEST_TIMES(endurance_speeds_recovery, 4) {
    static const int regained_in_5_turns[] = {10, 16, 20, 25};
    Talk *talk = with_upgrade("endurance", row);
    talk_do(talk, "dash e; dash e; dash w; wait 2");
    ck_assert_int_eq(talk_int(talk, "seats.0.stamina"), 10 + regained_in_5_turns[row]);
}

TEST(seconds_add_to_what_is_left) {
    Talk *talk = with_upgrade("endurance", 1);
    talk_do(talk, "wait 14; buy endurance");
    ASSERT_STATE(talk, "seats.0.upgrades.endurance", "{'tier':2,'turns_left':26}");
}

TEST(kills_and_hits_are_set_to_the_new_tier) {
    Talk *talk = with_upgrade("sword_damage", 1);
    talk_do(talk, "buy shield_durability");
    lab_place(talk, "biter", -1, 0);
    lab_kill(talk, 1);
    ASSERT_STATE(talk, "seats.0.shield_hits", "2");
    talk_do(talk, "buy sword_damage; buy shield_durability");
    ASSERT_STATE(talk, "seats.0.upgrades.sword_damage.kills_left", "5");
    ASSERT_STATE(talk, "seats.0.shield_hits", "5");
}

TEST(the_whole_volley_enjoys_the_window_that_it_ends) {
    Talk *talk = with_upgrade("sword_damage", 1);
    talk_do(talk, "cheat give pebble");
    lab_place(talk, "dummy", 3, 0);
    lab_kill(talk, 5);
    ck_assert_int_eq(talk_int(talk, "enemies.0.hp"), LAB_TOUGH - 15);
    ASSERT_STATE(talk, "seats.0.upgrades", "{}");
}

TEST(time_does_not_use_up_a_kill_window) {
    Talk *talk = with_upgrade("attack_speed", 1);
    talk_do(talk, "wait 500");
    ASSERT_STATE(talk, "seats.0.upgrades.attack_speed.kills_left", "2");
}

TEST(a_summon_uses_up_a_kill_but_pays_nothing) {
    Talk *talk = with_upgrade("sword_damage", 1);
    talk_do(talk, "cheat give pebble");
    lab_place(talk, "caller", 4, 0);
    talk_do(talk, "wait; cheat give nuke");
    ASSERT_STATE(talk, "seats.0.upgrades", "{}"); /* the caller and its mite */
    ASSERT_STATE(talk, "seats.0.xp", "0");
    ck_assert_int_eq(path_count(path_get(talk_state(talk), "drops"), "id", "gold"), 0);
}

TEST_EACH(the_price_shown_is_charged_and_the_top_tier_refuses, upgrades) {
    const char *id = upgrades[row].id;
    Talk *talk = lab_calm("{}", "");
    for (int tier = 1; tier <= upgrades[row].tiers; tier++) {
        const int price = price_of(talk, id);
        talk_do(talk, "cheat gold %d", price - 1);
        ck_assert_str_eq(talk_refused(talk, "buy %s", id), "not_enough_gold");
        ck_assert_int_eq(talk_int(talk, "seats.0.gold"), price - 1);
        talk_do(talk, "cheat gold %d; buy %s", price, id);
        ASSERT_STATE(talk, "seats.0.gold", "0");
    }
    talk_do(talk, "cheat gold 500");
    ck_assert_str_eq(talk_refused(talk, "buy %s", id), "max_tier");
    ASSERT_STATE(talk, "seats.0.gold", "500");
}

TEST(prices_grow_with_the_wave_and_the_difficulty) {
    const int base = price_of(lab_calm("{}", ""), "endurance");
    Talk *talk = lab_calm("{}", "--difficulty harsh");
    ck_assert_int_eq(price_of(talk, "endurance"), 2 * base);
    talk_do(talk, "cheat wave 11");
    ck_assert_int_eq(price_of(talk, "endurance"), 4 * base);
}

TEST(no_window_runs_down_in_the_shop) {
    Talk *talk = with_upgrade("endurance", 1);
    talk_do(talk, "cheat shop; timeout; buy endurance; timeout");
    ASSERT_STATE(talk, "seats.0.upgrades.endurance.turns_left", "40");
}

TEST(no_window_runs_down_while_its_owner_lies_dead) {
    Talk *talk = lab_calm("{}", "--seats 2");
    talk_do(talk, "buy endurance; cheat hp 0; wait 10");
    ASSERT_STATE(talk, "turn", "10");
    ASSERT_STATE(talk, "seats.0.upgrades.endurance.turns_left", "20");
}
