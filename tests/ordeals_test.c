/* Rules for a whole run: trials and twists, and the bounty that they raise. */
#include "support/deck.h"

#include "core/command.h"
#include "core/field/enemies.h"
#include "core/run.h"

#define BOUNTY "'bounty': {'wave': 10, 'wave_step': 2, 'boss': 100, 'victory': 1000}"

/* Two waves of a turn each, and a boss after the second. */
static void write_ordeals(void) {
    deck_write(BOUNTY ", 'trials': {'difficulty': 'plain'}, 'waves': {'count': 2}");
    lab_row("trials.json", "first",
            "'name': 'First', 'health': 2, 'damage': 3, 'spawn_rate': 4, 'bounty': 1.5,"
            "'effects': [{'stat': 'armour', 'add': 1}, {'do': 'xp', 'amount': 7}]");
    lab_row("trials.json", "second",
            "'name': 'Second', 'health': 2, 'damage': 2, 'spawn_rate': 2, 'bounty': 2,"
            "'effects': [{'stat': 'armour', 'add': 2}, {'on': 'wait', 'do': 'xp'}]");
    lab_row("twists.json", "odd",
            "'name': 'Odd', 'health': 5, 'damage': 5, 'spawn_rate': 5, 'bounty': 5,"
            "'effects': [{'stat': 'armour', 'add': 4}, {'do': 'xp', 'amount': 20}]");
    lab_row("difficulties.json", "harsh", "'bounty': 3");
}

static RunSetup champions(const World *w, int seats) {
    RunSetup setup = run_default_setup(w->content, 1);
    setup.seat_count = seats;
    for (int i = 0; i < seats; i++)
        setup.seats[i].character = content_find(w->content, KIND_CHARACTER, "champion");
    return setup;
}

static void give(World *w, int32_t seat, Verb verb) {
    ck_assert_int_eq(command_apply(w, &(Command){.seat = seat, .verb = verb}), ACCEPTED);
}

static const struct {
    int trial, twist;
    int health, damage, spawn_rate, bounty; /* the first three as ratios */
    int armour, xp_at_first, xp_after_a_wait;
} ordeals[] = {
    {0, NONE, 1, 1, 1, 10, 0, 0, 0},    {1, NONE, 2, 3, 4, 15, 1, 7, 7},
    {2, NONE, 4, 6, 8, 30, 3, 7, 8},    {0, 0, 5, 5, 5, 50, 4, 20, 20},
    {2, 0, 20, 30, 40, 150, 7, 27, 28},
};

TEST_EACH(a_trial_has_the_rules_of_those_below_it_and_a_twist_adds_its_own, ordeals) {
    write_ordeals();
    World *w = deck_world();
    const Scaling plain = *world_scaling(w);
    RunSetup setup = champions(w, 1);
    setup.trial = ordeals[row].trial;
    setup.twist = ordeals[row].twist;
    run_start(w, &setup);
    const Seat *seat = &w->game.seats[0];
    ck_assert_int_eq(world_scaling(w)->health, plain.health * ordeals[row].health);
    ck_assert_int_eq(world_scaling(w)->boss_health, plain.boss_health * ordeals[row].health);
    ck_assert_int_eq(enemies_scaled_damage(w, 1), ordeals[row].damage);
    ck_assert_int_eq(world_scaling(w)->spawn_rate, plain.spawn_rate * ordeals[row].spawn_rate);
    ck_assert_int_eq(world_scaling(w)->horde, plain.horde * ordeals[row].spawn_rate);
    ck_assert_int_eq(seat_stat(seat, STAT_ARMOUR), ordeals[row].armour);
    ck_assert_int_eq(seat->xp, ordeals[row].xp_at_first);
    give(w, 0, VERB_WAIT);
    ck_assert_int_eq(seat->xp, ordeals[row].xp_after_a_wait);
    ck_assert_int_eq(run_bounty(w, seat), ordeals[row].bounty);
}

TEST(every_seat_has_them_on_the_difficulty_that_the_rules_name) {
    write_ordeals();
    World *w = deck_world();
    RunSetup setup = champions(w, 2);
    setup.difficulty = content_find(w->content, KIND_DIFFICULTY, "harsh");
    setup.trial = 1;
    setup.twist = 0;
    run_start(w, &setup);
    ck_assert_str_eq(world_difficulty(w)->entry.id, "plain");
    ck_assert_int_eq(seat_stat(&w->game.seats[1], STAT_ARMOUR), 5);
    ck_assert_int_eq(w->game.seats[1].xp, 27);
}

/* Bounties */

static World *run_of(int seats, const char *difficulty) {
    write_ordeals();
    World *w = deck_world();
    RunSetup setup = champions(w, seats);
    setup.difficulty = content_find(w->content, KIND_DIFFICULTY, difficulty);
    run_start(w, &setup);
    return w;
}

static int bounty_after(World *w, Verb verb, int times) {
    for (int i = 0; i < times; i++)
        give(w, 0, verb);
    return run_bounty(w, &w->game.seats[0]);
}

TEST(waves_bosses_and_the_victory_each_pay_and_endless_waves_no_more_than_the_last) {
    World *w = run_of(1, "plain");
    ck_assert_int_eq(bounty_after(w, VERB_WAIT, 1), 10);
    ck_assert_int_eq(bounty_after(w, VERB_WAIT, 3), 10 + 12);
    ck_assert_int_eq(bounty_after(w, VERB_WAIT, 1), 22 + 100 + 1000);
    give(w, 0, VERB_CONTINUE);
    bounty_after(w, VERB_TIMEOUT, 2); /* for the weapon, and for the shop */
    ck_assert_int_eq(bounty_after(w, VERB_WAIT, 1), 1122 + 12);
}

TEST(a_difficulty_scales_the_bounty) {
    ck_assert_int_eq(bounty_after(run_of(1, "harsh"), VERB_WAIT, 1), 30);
}

TEST(a_bounty_cannot_be_spent_and_is_banked_with_the_purse) {
    World *w = run_of(1, "plain");
    Seat *seat = &w->game.seats[0];
    give(w, 0, VERB_WAIT);
    ck_assert_int_eq(seat->gold, 50);
    ck_assert_int_eq(run_bankable_gold(w, seat), 10);
    bounty_after(w, VERB_WAIT, 4);
    ck_assert_int_gt(seat->gold, 50);
    ck_assert_int_eq(run_bankable_gold(w, seat), 1122 + seat->gold - 50);
}

TEST(a_practice_run_has_no_bounty) {
    World *w = run_of(1, "plain");
    give(w, 0, VERB_WAIT);
    ck_assert_int_eq(bounty_after(w, VERB_CHEAT_GOD, 1), 0);
}

TEST(one_who_is_away_earns_it_one_who_is_cut_off_keeps_it_and_a_deserter_loses_it) {
    World *w = run_of(4, "plain");
    for (int32_t seat = 0; seat < 4; seat++)
        give(w, seat, VERB_WAIT);
    give(w, 1, VERB_AWAY);
    give(w, 2, VERB_GONE);
    give(w, 3, VERB_ABANDON);
    ck_assert_int_eq(bounty_after(w, VERB_WAIT, 2), 22);
    ck_assert_int_eq(run_bounty(w, &w->game.seats[1]), 22);
    ck_assert_int_eq(run_bounty(w, &w->game.seats[2]), 10);
    ck_assert_int_eq(run_bounty(w, &w->game.seats[3]), 0);
}

TEST(a_script_hears_of_each_bounty) {
    deck_write(BOUNTY);
    ck_assert_int_eq(path_int(talk_event(talk_do(deck_start(""), "wait"), "bounty"), "amount"), 10);
}
