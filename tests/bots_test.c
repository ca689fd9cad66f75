/* The bots play fair, and do what they are said to. How well they play depends on the data, and is
 * in the live_data suite. */
#include "bot/bot.h"
#include "core/run.h"
#include "store/content_load.h"
#include "support/lab.h"
#include "support/program.h"
#include "view/preview.h"

TEST(the_planner_learns_nothing_from_the_random_streams) {
    const RunSetup setup = run_default_setup(&builtin_content, 1);
    World *w = test_allocate(sizeof *w);
    World *reseeded = test_allocate(sizeof *reseeded);
    Command given;
    Command other;
    w->content = &builtin_content;
    run_start(w, &setup);
    while (w->game.wave < 5) {
        run_copy_as_seen(reseeded, w, 12345);
        ck_assert(bot_step((Bot){.strategy = BOT_PLANNER, .picks = PICKS_BEST}, w, &given));
        other = bot_best_command(reseeded, 0);
        REQUIRE(given.verb == other.verb && given.dir == other.dir &&
                    item_equal(given.item, other.item),
                "the choice differs on turn %d", w->game.turn);
    }
}

/* Plays the bot's next command on the frozen content. False once the run has ended. */
static bool advance(Strategy strategy, World *w) {
    Command given;
    return bot_step((Bot){.strategy = strategy, .picks = PICKS_RANDOM}, w, &given);
}

static World *new_run(uint64_t seed, const char *character) {
    RunSetup setup = run_default_setup(&builtin_content, seed);
    World *w = test_allocate(sizeof *w);
    setup.seats[0].character = content_find(&builtin_content, KIND_CHARACTER, character);
    w->content = &builtin_content;
    run_start(w, &setup);
    return w;
}

static Command choice_of(Strategy strategy, const World *w) {
    return bot_command((Bot){.strategy = strategy, .picks = PICKS_RANDOM}, w, 0);
}

static bool some_step_is_safe(const World *w) {
    for (int32_t move = 0; move < MOVE_COUNT; move++) {
        const Command command = preview_command(0, move);
        if (preview_is_safe(w, &command))
            return true;
    }
    return false;
}

TEST(steady_steps_or_dashes_out_of_heavy_hits) {
    enum { HEAVY = 15 };
    const Command wait = preview_command(0, MOVE_WAIT);
    World *w = new_run(1, "knight");
    int threats = 0;
    int dashes = 0;
    do {
        const Command choice = choice_of(BOT_STEADY, w);
        if (!verb_takes_turn(choice.verb) || preview(w, &wait).taken < HEAVY)
            continue;
        threats++;
        dashes += choice.verb == VERB_DASH;
        REQUIRE(!some_step_is_safe(w) || preview(w, &choice).taken < HEAVY, "it stays on turn %d",
                w->game.turn);
    } while (advance(BOT_STEADY, w));
    ck_assert_int_gt(threats, 20);
    ck_assert_int_gt(dashes, 0);
}

/* Some slips happen to be the step that was meant. */
TEST(sloppy_slips_on_about_one_move_in_ten) {
    int moves = 0;
    int slips = 0;
    for (uint64_t seed = 1; moves < 3000; seed++)
        for (World *w = new_run(seed, "knight"); advance(BOT_STEADY, w);) {
            const Command meant = choice_of(BOT_STEADY, w);
            const Command made = choice_of(BOT_SLOPPY, w);
            moves += verb_takes_turn(meant.verb);
            slips += meant.verb != made.verb || meant.dir != made.dir;
        }
    ck_assert_int_gt(slips * PERCENT, moves * 7);
    ck_assert_int_lt(slips * PERCENT, moves * 12);
}

TEST(greedy_keeps_its_distance_while_a_slow_weapon_reloads) {
    enum { RUNS = 10 };
    int beaten = 0;
    for (uint64_t seed = 1; seed <= RUNS; seed++) {
        World *w = new_run(seed, "cleric");
        while (w->game.wave <= 3 && advance(BOT_GREEDY, w))
            continue;
        beaten += w->game.wave > 3;
    }
    ck_assert_int_ge(beaten, RUNS - 1);
}

/* Drafting */

#define MARKET                                                                                     \
    "'market': {'open': true, 'reroll': 5, 'reroll_step': 5, 'prices': {'common': 20, "            \
    "'legendary': 40}}"

/* A lab in which only the boons "good" and "poor" are dealt. Neither is known to any bot. */
static void write_two_boons(const char *good, const char *poor) {
    lab_write("{'start': {'boons': 1}, 'waves': {'count': 1}, " LAB_CHAINS ","
              " 'shop': {'rarity_odds': {'common': 1, 'uncommon': 0, 'rare': 0, 'epic': 0, "
              "'legendary': 0}}}");
    for (int32_t i = 0; i < builtin_content.counts[KIND_BOON]; i++)
        lab_row("boons.json", content_id(&builtin_content, KIND_BOON, i), "'rarity': 'legendary'");
    lab_row("boons.json", "good", "'name': 'Good', 'rarity': 'common', %s", good);
    lab_row("boons.json", "poor", "'name': 'Poor', 'rarity': 'common', %s", poor);
    lab_row("boons.json", "blank",
            "'name': 'Blank', 'rarity': 'common', 'effects': [{'stat': 'magnet', 'add': 1}]");
}

static json_t *simulated(const char *options) {
    const Finished end = program_run("", "simulate --data data --json --seeds 1 %s", options);
    REQUIRE(end.status == 0, "%s", end.err);
    return path_parse(end.out);
}

static const char *first_boon(const char *options) {
    return json_string_value(path_get(simulated(options), "boons.0"));
}

#define EFFECT(keys) "'effects': [{" keys "}]"
#define TENTH_MORE EFFECT("'stat': 'attack', 'add': 1")
#define ON_BURNING                                                                                 \
    EFFECT("'on': 'blow', 'do': 'boost', 'mul': 2, 'if': [{'is': 'stacks', 'status': 'burn'}]")

static const struct {
    const char *stick, *good, *poor;
} choices[] = {
    {"'burn': 2", ON_BURNING, TENTH_MORE},
    {"'burn': 0", TENTH_MORE, ON_BURNING},
    {"'burn': 0", EFFECT("'stat': 'attack', 'add': 2"), TENTH_MORE},
    {"'burn': 0", EFFECT("'on': 'blow', 'do': 'boost', 'mul': 3, 'chance': 0.3"), TENTH_MORE},
    {"'burn': 0", EFFECT("'on': 'wave', 'do': 'heal', 'amount': 20"), TENTH_MORE},
    {"'burn': 0", EFFECT("'stat': 'armour', 'add': 3"), TENTH_MORE},
};

TEST_EACH(a_bot_takes_the_card_that_does_most_for_its_build, choices) {
    write_two_boons(choices[row].good, choices[row].poor);
    lab_row("weapons.json", "stick", "%s", choices[row].stick);
    ck_assert_str_eq(first_boon("--bot idle"), "good");
}

TEST(a_bot_with_an_archetype_prefers_its_cards) {
    write_two_boons(EFFECT("'stat': 'attack', 'add': 2"), "'tags': ['odd'], " TENTH_MORE);
    lab_row("tags.json", "odd", "'name': 'odd', 'archetype': true");
    ck_assert_str_eq(first_boon("--bot idle"), "good");
    ck_assert_str_eq(first_boon("--bot idle --archetype odd"), "poor");
    ck_assert_int_eq(program_run("", "simulate --data data --archetype even").status, 2);
}

TEST(a_bot_spends_its_xp_at_the_market_on_what_helps) {
    write_two_boons(TENTH_MORE, EFFECT("'stat': 'max_hp', 'add': -20"));
    lab_rules("{'start': {'boons': 0}, 'waves': {'count': 2}, " MARKET "}");
    lab_row("bosses.json", "colossus", "'hp': 1");
    lab_row("characters.json", "tester", EFFECT("'on': 'wave', 'do': 'xp', 'amount': 200"));
    json_t *run = simulated("--bot steady");
    ck_assert_int_ge(path_int(run, "picks"), 4);
    ck_assert_int_eq(path_int(run, "first_pick"), 60);
    ck_assert_int_lt(path_int(run, "xp_left") * 3, path_int(run, "xp_earned"));
    ASSERT_LACKS(path_dump(run), "poor");
}

TEST(a_bot_walks_round_a_wall_to_a_distant_chest) {
    lab_write("{'drops': {'chest': 'chest'}}");
    lab_row("drops.json", "chest",
            "'name': 'chest', 'glyph': '&', " EFFECT("'do': 'gold', 'amount': 7"));
    Talk *talk = talk_start("script --data data --seed 1");
    talk_do(talk, "cheat calm");
    lab_place(talk, "chest", 0, -9);
    const int gold = talk_int(talk, "seats.0.gold");
    talk_do(talk, "auto 40");
    ck_assert_int_eq(talk_int(talk, "seats.0.gold"), gold + 7);
}

TEST(simulate_counts_picks_waits_and_kills_by_wave) {
    test_data("rules.json", "{'waves': {'count': 6}}");
    json_t *run = simulated("--bot steady --difficulty easy");
    int kills = 0;
    ck_assert(path_bool(run, "won"));
    for (int wave = 0; wave < 6; wave++)
        kills += path_int(run, "kills_by_wave.%d", wave);
    ck_assert_int_gt(kills, path_int(run, "kills") / 2);
    ck_assert_int_le(kills, path_int(run, "kills") - 2);
    ck_assert_int_eq((int)json_array_size(path_get(run, "hurt_by_wave")), 6);
    ck_assert_int_ge(path_int(run, "picks"), 2);
    ck_assert_int_gt(path_int(run, "longest_wait"), 180);
    ck_assert_int_le(path_int(run, "longest_wait"), 210);
    ck_assert_int_gt(path_int(run, "late_crowd"), 0);
}
