/* The odds of each rarity, and what the seven named boons do. */
#include "support/lab.h"

static const struct {
    const char *name;
    int percent;
} rarities[] = {{"common", 40}, {"uncommon", 30}, {"rare", 20}, {"epic", 8}, {"legendary", 2}};
enum { RARITIES = sizeof rarities / sizeof *rarities };

static Talk *with_boon(const char *id, int stacks) {
    Talk *talk = lab_calm("{}", "");
    for (int i = 0; i < stacks; i++)
        talk_do(talk, "cheat give %s", id);
    return talk;
}

/* Fair odds pass a chi-squared of 28, with four degrees of freedom, 99,999 times in 100,000. */
TEST(cards_follow_the_odds_of_their_rarities) {
    enum { SHOPS = 3000, CARDS = 3 * SHOPS };
    int seen[RARITIES] = {0};
    Talk *talk = talk_start("script --seed 1 --observe");
    for (int shop = 0; shop < SHOPS; shop++) {
        json_t *cards = path_get(talk_do(talk, "cheat shop"), "state.seats.0.offers.boon");
        for (int i = 0; i < RARITIES; i++)
            seen[i] += path_count(cards, "rarity", rarities[i].name);
    }
    double chi_squared = 0;
    for (int i = 0; i < RARITIES; i++) {
        const double expected = CARDS * rarities[i].percent / 100.0;
        chi_squared += (seen[i] - expected) * (seen[i] - expected) / expected;
    }
    ck_assert_double_lt(chi_squared, 28);
}

TEST(speed_up_and_dash_compound) {
    Talk *talk = with_boon("speed_up", 2);
    talk_do(talk, "cheat give dash; cheat give dash");
    ASSERT_STATE(talk, "seats.0.boons", "{'dash':2,'speed_up':2}");
    ASSERT_STATE(talk, "seats.0.stats.speed", "1210");
    ASSERT_STATE(talk, "seats.0.stats.max_stamina", "121");
    talk_do(talk, "abandon; new");
    ASSERT_STATE(talk, "seats.0.boons", "{}");
}

TEST(slow_time_lengthens_the_countdowns_that_start_later) {
    Talk *talk = lab_calm("{}", "");
    talk_do(talk, "buy endurance; cheat give might_potion");
    const int potion = talk_int(talk, "seats.0.buffs.might.turns_left");
    talk_do(talk, "cheat give slow_time; buy player_speed; cheat give might_potion");
    ASSERT_STATE(talk, "seats.0.upgrades.endurance.turns_left", "20");
    ASSERT_STATE(talk, "seats.0.upgrades.player_speed.turns_left", "30");
    ck_assert_int_eq(talk_int(talk, "seats.0.buffs.might.turns_left"), potion + 10);
    talk_do(talk, "cheat god; cheat wave 3");
    ASSERT_STATE(talk, "turns_left", "60");
    lab_wait_for(talk, "boss");
    ASSERT_STATE(talk, "turns_left", "90");
}

static const struct {
    int stacks, past_wall;
    bool hit;
} shots[] = {{0, 1, false}, {1, 1, true}, {1, 3, true}, {1, 4, false}, {2, 4, true}};

TEST_EACH(tall_boots_shoot_three_cells_past_a_wall, shots) {
    Talk *talk = with_boon("tall_boots", shots[row].stacks);
    talk_do(talk, "cheat give pebble");
    lab_place(talk, "dummy", 0, -2 - shots[row].past_wall);
    ck_assert_int_eq(lab_damage_in(talk, 1) > 0, shots[row].hit);
}

static bool is_lost(Talk *talk) { return path_find(talk_state(talk), "enemies.0.lost") != NULL; }

TEST_TIMES(silent_step_hides_you_behind_a_wall_until_you_dash, 2) {
    Talk *talk = with_boon("silent_step", row);
    talk_do(talk, "move s; move s; move s");
    lab_place(talk, "dummy", 0, -12);
    talk_do(talk, "wait");
    ck_assert_int_eq(is_lost(talk), row);
    talk_do(talk, "dash n");
    ck_assert(!is_lost(talk));
}

TEST(an_enemy_that_sees_you_needs_no_ears) {
    Talk *talk = with_boon("silent_step", 3);
    lab_place(talk, "dummy", 18, 0);
    talk_do(talk, "wait");
    ck_assert(!is_lost(talk));
}

TEST(head_start_holds_enemies_for_three_seconds_of_each_wave) {
    Talk *talk = with_boon("head_start", 1);
    talk_do(talk, "cheat wave 2");
    lab_place(talk, "biter", 1, 0);
    ck_assert_int_eq(talk_events(talk_do(talk, "wait 6"), "hurt"), 0);
    ASSERT_STATE(talk, "turns_left", "54");
    ck_assert_int_gt(talk_events(talk_do(talk, "wait"), "hurt"), 0);
}

TEST(unknown_turns_into_other_boons) {
    Talk *talk = lab_calm("{}", "");
    ck_assert_int_ge(talk_events(talk_do(talk, "cheat give unknown"), "gain"), 2);
    ASSERT_STATE(talk, "seats.0.boons.unknown", "");
}
