/* The suite that plays the content of data/. It states the rules and figures that retuning
 * must keep, and samples the balance; scripts/balance measures the whole table. */
#include "support/lab.h"

#include "core/base/geometry.h"

#define SEAT "seats.0."

static Talk *plain(const char *options) {
    talk_use_live_program();
    return talk_start("script --seed 1 %s", options);
}

/* The lab's yard, characters and dummies, under the live rules. */
static void write_yard(void) {
    lab_write("{}");
    remove("data/rules.json");
    remove("data/bosses.json");
}

static Talk *in_yard(const char *options) {
    write_yard();
    return plain(test_format("--data data --map yard %s", options));
}

static Talk *calm(const char *options) {
    Talk *talk = in_yard(
        test_format("%s %s", strstr(options, "--character") ? "" : "--character tester", options));
    talk_do(talk, "cheat calm; cheat gold %d", LAB_GOLD);
    return talk;
}

static json_t *row_of(const char *kind, const char *id) {
    json_t *row = path_with(talk_live_rows(kind), "id", id);
    REQUIRE(row, "the %s have no '%s'", kind, id);
    return row;
}

static const char *rule(const char *path) {
    return path_dump(path_get(path_parse(test_read(test_source("data/rules.json"))), "%s", path));
}

static int stat_of(Talk *talk, const char *stat) { return talk_int(talk, SEAT "stats.%s", stat); }

/* A run */

TEST(a_wave_is_30_seconds_and_a_break_5) {
    Talk *talk = in_yard("");
    ASSERT_STATE(talk, "wave", "1");
    talk_do(talk, "cheat god; cheat spawn dummy 1 1");
    ck_assert_int_eq(path_int(lab_wait_for(talk, "break"), "turn"), 60);
    ck_assert_int_eq(path_int(lab_wait_for(talk, "wave"), "turn"), 70);
}

/* Powder Keg makes three kills in four, and Leech must hear of those too. */
TEST(chains_are_on) {
    Talk *talk = calm("");
    talk_do(talk, "cheat give leech; cheat give powder_keg; cheat hp 10");
    for (int round = 0; round < 10; round++) {
        for (int east = 1; east <= 4; east++)
            lab_place(talk, "mite", east, 0);
        ck_assert_int_eq(talk_events(talk_do(talk, "wait"), "kill"), 4);
    }
    Talk *alone = calm("");
    talk_do(alone, "cheat give leech; cheat hp 10");
    for (int round = 0; round < 10; round++)
        lab_kill(alone, 4);
    ck_assert_int_gt(talk_int(alone, SEAT "hp"), 10);
    ck_assert_int_eq(talk_int(talk, SEAT "hp"), talk_int(alone, SEAT "hp"));
}

/* Plays through the next boss, which must pay and open the shop. Returns the waves that it took. */
static int waves_to_next_shop(Talk *talk, bool *endless) {
    const int first = talk_int(talk, "wave");
    lab_wait_for(talk, "boss");
    const int gold = talk_int(talk, SEAT "gold");
    if (strcmp(path_text(talk_do(talk, "wait 1000"), "phase"), "victory") == 0) {
        talk_do(talk, "continue");
        *endless = true;
    }
    ASSERT_STATE(talk, "phase", "'shop'");
    ck_assert_int_gt(talk_int(talk, SEAT "gold"), gold);
    talk_do(talk, "pick doom; leave");
    return talk_int(talk, "wave") - first;
}

TEST(a_boss_follows_every_third_wave_and_ever_more_in_endless_mode) {
    write_yard();
    test_data("rules.json", "{'bosses': {'braced': null}}"); /* so that waiting fells a boss */
    Talk *talk = plain("--data data --map yard --character champion");
    bool endless = false;
    while (!endless)
        ck_assert_int_eq(waves_to_next_shop(talk, &endless), 3);
    const int gap = waves_to_next_shop(talk, &endless);
    ck_assert_int_gt(gap, 3);
    ck_assert_int_gt(waves_to_next_shop(talk, &endless), gap);
}

static int gold_for_a_mite(const char *options) {
    Talk *talk = calm(options);
    lab_kill(talk, 1);
    talk_do(talk, "move n");
    return talk_int(talk, SEAT "gold") - LAB_GOLD;
}

TEST(harder_pays_more_gold) {
    const int advanced = gold_for_a_mite("--difficulty advanced");
    ck_assert_int_lt(gold_for_a_mite("--difficulty easy"), advanced);
    ck_assert_int_gt(gold_for_a_mite("--difficulty hard"), advanced);
}

static int health_of_a_dummy(const char *options, int wave, int turns) {
    Talk *talk = calm(options);
    talk_do(talk, "cheat wave %d; cheat calm; wait %d; cheat spawn dummy 1 1", wave, turns);
    return talk_int(talk, "enemies.0.hp");
}

TEST(enemies_grow_with_the_difficulty_the_wave_time_and_the_team) {
    const int usual = health_of_a_dummy("--difficulty advanced", 1, 1);
    ck_assert_int_lt(health_of_a_dummy("--difficulty easy", 1, 1), usual);
    ck_assert_int_gt(health_of_a_dummy("--difficulty hard", 1, 1), usual);
    ck_assert_int_gt(health_of_a_dummy("--difficulty advanced", 12, 1), usual);
    ck_assert_int_gt(health_of_a_dummy("--difficulty advanced", 1, 2000), usual);
    ck_assert_int_gt(health_of_a_dummy("--difficulty advanced --seats 4", 1, 1), usual);
}

static int spawns_in_a_wave(const char *options, int bystanders) {
    Talk *talk = in_yard(test_format("--character champion %s", options));
    int spawns = 0;
    for (int i = 0; i < bystanders; i++) /* nothing kills a hunter */
        talk_do(talk, "cheat spawn hunter %d %d", 1 + i % 39, 1 + i / 39);
    for (int turn = 0; turn < 60; turn++)
        spawns += talk_events(talk_do(talk, "wait"), "spawn");
    return spawns;
}

TEST(spawns_slow_for_a_crowd_and_quicken_for_a_team) {
    const int usual = spawns_in_a_wave("", 0);
    ck_assert_int_lt(spawns_in_a_wave("", 100), usual);
    ck_assert_int_gt(spawns_in_a_wave("--seats 4", 0), usual);
}

TEST(a_dash_on_the_mere_goes_twice_as_far_for_less) {
    Talk *talk = plain("--map mere");
    talk_do(talk, "cheat calm; dash w");
    ASSERT_STATE(talk, "seats.0.x", "10");
    ck_assert_int_gt(talk_int(talk, "seats.0.stamina"), 70);
}

TEST(the_heath_catches_fire_under_a_player_who_stays) {
    Talk *talk = plain("--map heath");
    talk_do(talk, "cheat calm; cheat god; wait 10");
    ASSERT_CONTAINS(path_text(talk_do(talk, "map"), "rows.9"), ".^^^.");
}

TEST(maps_are_fixed_and_one_is_larger_than_the_screen) {
    int tallest = 0;
    talk_use_live_program();
    for (const char *const *id = talk_ids("maps"); *id; id++) {
        json_t *map = talk_do(talk_start("script --seed 1 --map %s", *id), "map");
        json_t *other = talk_do(talk_start("script --seed 2 --map %s", *id), "map");
        ck_assert_str_eq(path_dump(path_get(map, "rows")), path_dump(path_get(other, "rows")));
        tallest = max32(tallest, path_size(map, "rows"));
    }
    ck_assert_int_gt(tallest, 24);
}

static double number_in(json_t *row, const char *key) {
    return json_number_value(json_object_get(row, key));
}

TEST(some_enemies_have_a_base_and_some_rarely_drop_an_item) {
    json_t *enemies = talk_live_rows("enemies");
    int bases = 0;
    int droppers = 0;
    for (size_t i = 0; i < json_array_size(enemies); i++) {
        json_t *enemy = json_array_get(enemies, i);
        bases +=
            number_in(enemy, "weight") > 0 && path_with(path_find(enemy, "tricks"), "do", "base");
        droppers += number_in(enemy, "item_chance") > 0;
        ck_assert_double_lt(number_in(enemy, "item_chance"), 0.5);
    }
    ck_assert_int_gt(bases, 0);
    ck_assert_int_gt(droppers, 0);
}

TEST(a_nuke_double_points_and_a_potion_drop_and_work) {
    static const char *const ids[] = {"nuke", "double_points", "health_potion"};
    Talk *talk = calm("");
    for (int i = 0; i < COUNT_OF(ids); i++)
        ck_assert_double_gt(number_in(row_of("drops", ids[i]), "weight"), 0);
    talk_do(talk, "cheat hp 1; cheat spawn mite 1 1; cheat give double_points; cheat give nuke; "
                  "cheat give health_potion");
    ASSERT_STATE(talk, SEAT "xp", "8");
    ck_assert_int_gt(talk_int(talk, SEAT "hp"), 1);
}

TEST(weight_slows_the_bearer) {
    Talk *talk = calm("");
    const int unladen = stat_of(talk, "speed");
    talk_do(talk, "cheat give anvil");
    ck_assert_int_lt(stat_of(talk, "speed"), unladen);
}

TEST(a_good_cell_gives_the_knight_twice_the_damage_of_a_bad_one) {
    Talk *talk = calm("--character knight");
    for (int south = -1; south <= 1; south++)
        lab_place(talk, "dummy", 2, south);
    talk_do(talk, "move s");
    json_t *threats = path_get(talk_do(talk, "threats"), "threats");
    ck_assert_int_gt(path_int(threats, "se.deal"), 0);
    ck_assert_int_ge(path_int(threats, "ne.deal"), 2 * path_int(threats, "se.deal"));
}

/* The shop */

TEST(the_shop_has_its_cards_and_its_clocks) {
    static const char *const tabs[] = {"weapon", "boon", "training"};
    json_t *cards = path_get(talk_do(plain(""), "cheat shop; shop"), "shop");
    for (int i = 0; i < COUNT_OF(tabs); i++)
        ck_assert_int_eq(path_count(cards, "tab", tabs[i]), 3);
    ck_assert_int_eq(path_count(cards, "currency", "gold"), 6);
    ck_assert_int_eq(path_count(cards, "currency", "xp"), 3);
    ck_assert_str_eq(rule("shop.weapon_seconds"), "10");
    ck_assert_str_eq(rule("shop.seconds"), "60");
}

TEST(each_level_of_training_and_of_a_rank_costs_more) {
    for (int ranks = 0; ranks <= 1; ranks++) {
        json_t *rows = talk_live_rows(ranks ? "ranks" : "training");
        ck_assert_uint_gt(json_array_size(rows), 0);
        for (size_t i = 0; i < json_array_size(rows); i++) {
            ck_assert_int_gt(path_int(rows, "%zu.price", i), 0);
            ck_assert_int_gt(path_int(rows, "%zu.price_step", i), 0);
        }
    }
}

/* Upgrades */

/* What a tier does, in the unit of the table below. */
typedef int Yardstick(Talk *talk, const char *stat, int before);

static int added(Talk *talk, const char *stat, int before) { return stat_of(talk, stat) - before; }

static int per_cent(Talk *talk, const char *stat, int before) {
    return (100 * stat_of(talk, stat) + before / 2) / before;
}

static int hits_blocked(Talk *talk, const char *stat, int before) {
    return talk_int(talk, SEAT "shield_hits");
}

static int healed_by_a_kill(Talk *talk, const char *stat, int before) {
    talk_do(talk, "cheat hp 1; cheat spawn mite 1 1; cheat give nuke");
    return talk_int(talk, SEAT "hp") - 1;
}

static const struct {
    const char *id, *category, *stat;
    Yardstick *measure;
    int effects[3], kills[3], seconds[3];
} upgrades[] = {
    {"sword_damage", "Action", "attack", added, {5, 10, 15}, .kills = {2, 5, 8}},
    {"attack_speed", "Action", "cooldown", per_cent, {80, 60, 40}, .kills = {2, 5, 8}},
    {"shield_durability", "Defence", "max_hp", hits_blocked, {3, 5, 8}, .seconds = {20, 35, 55}},
    {"regen_on_kill", "Defence", "max_hp", healed_by_a_kill, {5, 10}, .seconds = {15, 30}},
    {"player_speed", "Movement", "speed", per_cent, {115, 130, 150}, .seconds = {10, 10, 10}},
    {"endurance", "Movement", "stamina_regen", per_cent, {160, 200, 250}, .seconds = {10, 10, 10}},
};

TEST_EACH(an_upgrade_has_its_tiers, upgrades) {
    const char *id = upgrades[row].id;
    Talk *talk = calm("");
    const int before = stat_of(talk, upgrades[row].stat);
    ck_assert_str_eq(path_text(row_of("upgrades", id), "category"), upgrades[row].category);
    for (int tier = 0, seconds = 0; tier < 3 && upgrades[row].effects[tier]; tier++) {
        talk_do(talk, "buy %s", id);
        json_t *left = path_get(talk_state(talk), SEAT "upgrades.%s", id);
        seconds += upgrades[row].seconds[tier];
        ck_assert_int_eq((int)number_in(left, "turns_left"), 2 * seconds);
        ck_assert_int_eq((int)number_in(left, "kills_left"), upgrades[row].kills[tier]);
        ck_assert_int_eq(upgrades[row].measure(talk, upgrades[row].stat, before),
                         upgrades[row].effects[tier]);
    }
    ck_assert_str_eq(talk_refused(talk, "buy %s", id), "max_tier");
}

/* Boons */

TEST(each_rarity_has_its_odds_and_enough_boons_to_fill_a_tab) {
    static const char *const rarities[] = {"common", "uncommon", "rare", "epic", "legendary"};
    ck_assert_str_eq(rule("shop.rarity_odds"),
                     "{\"common\":40,\"epic\":8,\"legendary\":2,\"rare\":20,\"uncommon\":30}");
    for (int i = 0; i < COUNT_OF(rarities); i++)
        ck_assert_int_ge(path_count(talk_live_rows("boons"), "rarity", rarities[i]), 3);
}

/* The stat with two stacks. */
static const struct {
    const char *id, *rarity, *stat;
    int least, most;
} boons[] = {
    {"speed_up", "common", "speed", 1210, 1210},
    {"slow_time", "uncommon", "extra_time", 10, 10},
    {"tall_boots", "uncommon", "overlook", 6, 6},
    {"silent_step", "rare", "noise", 0, 999},
    {"head_start", "rare", "head_start", 1, LARGEST},
    {"dash", "epic", "max_stamina", 121, 121},
};

TEST_EACH(a_named_boon_has_its_rarity_and_stacks, boons) {
    test_data("rules.json", "{'stats': {'max_stamina': {'base': 100}, 'speed': {'base': 1000}}}");
    Talk *talk = plain("--data data --mode labyrinth");
    ck_assert_str_eq(path_text(row_of("boons", boons[row].id), "rarity"), boons[row].rarity);
    talk_do(talk, "cheat give %s; cheat give %s", boons[row].id, boons[row].id);
    ck_assert_int_ge(stat_of(talk, boons[row].stat), boons[row].least);
    ck_assert_int_le(stat_of(talk, boons[row].stat), boons[row].most);
}

TEST(unknown_is_a_legendary_face_down_card) {
    ck_assert_str_eq(path_text(row_of("boons", "unknown"), "rarity"), "legendary");
    ck_assert(path_bool(row_of("boons", "unknown"), "face_down"));
}

TEST(slow_time_adds_five_seconds_to_the_maze_clock) {
    Talk *talk = plain("--mode labyrinth");
    const int before = talk_int(talk, "turns_left");
    talk_do(talk, "cheat give slow_time; cheat wave 1");
    ck_assert_int_eq(talk_int(talk, "turns_left"), before + 10);
}

TEST(a_maze_has_a_hunter_and_every_third_ends_in_boons) {
    Talk *talk = plain("--mode labyrinth");
    ck_assert_int_gt(talk_events(talk_do(talk, "cheat wave 1"), "spawn"), 0);
    talk_do(talk, "cheat calm");
    while (strcmp(path_text(talk_do(talk, "auto"), "phase"), "maze") == 0)
        ck_assert_int_le(talk_int(talk, "wave"), 3);
    ASSERT_STATE(talk, "wave", "3");
    ck_assert_int_eq(path_size(talk_state(talk), SEAT "offers.boon"), 3);
}

/* Perks */

static const struct {
    const char *id, *deed;
    int threshold;
} milestones[] = {
    {"shield_master", "shield", 5}, {"thick_skin", "kill", 10},   {"snatcher", "gold_spent", 120},
    {"time_lord", "tortoise", 1},   {"dash_master", "dash", 100},
};

TEST_EACH(a_named_perk_has_its_milestone, milestones) {
    json_t *perk = row_of("perks", milestones[row].id);
    ck_assert_str_eq(path_text(perk, "event"), milestones[row].deed);
    ck_assert_int_eq(path_int(perk, "threshold"), milestones[row].threshold);
}

TEST(shields_and_the_tortoise_count_toward_their_perks) {
    ck_assert_str_eq(path_text(row_of("drops", "shield"), "reports"), "shield");
    ck_assert_str_eq(path_text(row_of("drops", "tortoise"), "reports"), "tortoise");
}

static int gain_from(const char *perk, const char *commands, const char *figure) {
    Talk *with = calm(test_format("--perks %s", perk));
    Talk *without = calm("");
    talk_do(with, "%s", commands);
    talk_do(without, "%s", commands);
    return talk_int(with, SEAT "%s", figure) - talk_int(without, SEAT "%s", figure);
}

TEST(the_named_perks_have_their_effects) {
    ck_assert_int_eq(gain_from("shield_master", "cheat give shield", "buffs.shield.turns_left"),
                     20);
    ck_assert_int_eq(gain_from("thick_skin", "wait", "stats.max_hp"), 50);
    ck_assert_int_gt(gain_from("dash_master", "dash e", "stamina"), 0);
    ck_assert_int_gt(gold_for_a_mite("--perks snatcher"), gold_for_a_mite(""));
}

TEST(time_lord_stops_time_for_5_seconds_and_is_ready_20_later) {
    Talk *talk = calm("--perks time_lord");
    ck_assert_int_eq(talk_events(talk_do(talk, "freeze; wait 8"), "thaw"), 0);
    ck_assert_int_eq(talk_events(talk_do(talk, "wait"), "thaw"), 1);
    talk_do(talk, "wait 39");
    ck_assert_str_eq(talk_refused(talk, "freeze"), "not_ready");
    talk_do(talk, "wait; freeze");
}

TEST(at_most_two_perks_are_active) {
    Talk *talk = plain("--profile me");
    talk_do(talk, "abandon; perk snatcher; perk thick_skin; perk time_lord; equip snatcher; equip "
                  "thick_skin");
    ck_assert_str_eq(talk_refused(talk, "equip time_lord"), "too_many_perks");
}

/* Characters */

TEST(only_the_knight_is_free_and_he_has_100_health) {
    Talk *talk = plain("--profile me");
    ASSERT_STATE(talk, SEAT "character", "'knight'");
    ASSERT_STATE(talk, SEAT "hp", "100");
    for (const char *const *id = talk_ids("characters"); *id; id++)
        REQUIRE((number_in(row_of("characters", *id), "price") > 0) == (strcmp(*id, "knight") != 0),
                "the %s has the wrong price", *id);
}

TEST(the_archer_has_5_more_range_and_a_tenth_more_shot_speed) {
    Talk *talk = plain("--character archer");
    ck_assert_int_eq(stat_of(talk, "ranged_reach"), 5);
    ck_assert_int_eq(stat_of(talk, "ranged_rate"), 1100);
}

TEST(every_character_has_an_ability) {
    talk_use_live_program();
    for (const char *const *id = talk_ids("characters"); *id; id++)
        ck_assert_int_eq(
            talk_events(talk_do(plain(test_format("--character %s", *id)), "ability"), "ability"),
            1);
}

/* Fairness */

static bool is_on(json_t *things, Pos cell) {
    for (size_t i = 0; i < json_array_size(things); i++) {
        json_t *thing = json_array_get(things, i);
        const Pos gap = {cell.x - path_int(thing, "x"), cell.y - path_int(thing, "y")};
        const int size = json_object_get(thing, "boss") ? 2 : 1;
        if (gap.x >= 0 && gap.x < size && gap.y >= 0 && gap.y < size)
            return true;
    }
    return false;
}

/* Whether a straight walk reaches a free, unmarked cell before the attack lands. */
static bool can_walk_out(json_t *state) {
    const Pos from = {path_int(state, SEAT "x"), path_int(state, SEAT "y")};
    for (int steps = 0; steps <= path_int(state, "warnings.0.turns"); steps++)
        for (Dir dir = DIR_N; dir < DIR_COUNT; dir++)
            if (!is_on(path_get(state, "warnings"), pos_ahead(from, dir, steps)) &&
                !is_on(path_get(state, "enemies"), pos_ahead(from, dir, steps)))
                return true;
    return false;
}

/* Tries an enemy's first move from cells within seven of the player: all of them in a soak, and
 * else every eleventh. Returns how many gave a warning. */
static int try_from_all_sides(Talk *talk, const char *id, int first) {
    int warned = 0;
    const int stride = test_soak() > 1 ? 1 : 11;
    for (int place = first % 11; place < 15 * 15; place += stride) {
        const Pos cell = {LAB_X - 7 + place % 15, LAB_Y - 7 + place / 15};
        talk_do(talk, "cheat calm");
        if (!path_bool(talk_ask(talk, "cheat spawn %s %d %d", id, cell.x, cell.y), "ok") ||
            !talk_event(talk_do(talk, "wait"), "trick"))
            continue;
        json_t *state = talk_state(talk);
        if (path_size(state, "warnings") == 0)
            continue;
        REQUIRE(can_walk_out(state), "no way out of %s at %d,%d", id, cell.x, cell.y);
        warned++;
    }
    return warned;
}

/* Writes a row "ID_tN" for the Nth trick of each row of the file, with that trick alone. */
static json_t *write_single_tricks(const char *kind) {
    json_t *rows = talk_live_rows(kind);
    json_t *singles = path_parse("[]");
    for (size_t i = 0; i < json_array_size(rows); i++)
        for (size_t n = 0; n < json_array_size(path_find(rows, "%zu.tricks", i)); n++) {
            json_t *single = json_copy(json_array_get(rows, i));
            json_object_set_new(single, "id", json_sprintf("%s_t%zu", path_text(single, "id"), n));
            json_object_set_new(single, "tricks",
                                json_pack("[O]", path_get(single, "tricks.%zu", n)));
            json_object_del(single, "next_phase");
            json_object_del(single, "slot");
            json_object_del(single, "effects");
            json_array_append_new(singles, single);
        }
    test_write(test_format("data/%s.json", kind), path_dump(singles));
    return singles;
}

/* A map the size of the lab's yard, with no wall on it. */
static void write_open_ground(void) {
    const char *row = ".........................................\n";
    const char *rows = test_format("%.*s@%s", LAB_X, row, row + LAB_X + 1);
    for (int y = 0; y < LAB_Y; y++)
        rows = test_format("%s%s%s", row, rows, row);
    test_write("data/maps/yard.txt", rows);
    lab_row("maps.json", "yard", "'name': 'Yard'");
}

TEST_TIMES(on_open_ground_every_marked_attack_can_be_walked_out_of, 2) {
    json_t *singles = write_single_tricks(row ? "bosses" : "enemies");
    int warned = 0;
    write_open_ground();
    lab_row("weapons.json", "idle",
            "'name': 'Idle', 'damage': 1, 'cooldown': 1, 'inner': 24, 'reach': 24");
    lab_row("characters.json", "knight", "'weapon': 'idle'");
    Talk *talk = plain("--data data --map yard");
    talk_do(talk, "cheat god");
    for (size_t i = 0; i < json_array_size(singles); i++)
        warned += try_from_all_sides(talk, path_text(singles, "%zu.id", i), (int)i);
    ck_assert_int_gt(warned, 100);
}

TEST(every_boss_has_several_tricks) {
    json_t *bosses = talk_live_rows("bosses");
    ck_assert_uint_gt(json_array_size(bosses), 0);
    for (size_t i = 0; i < json_array_size(bosses); i++)
        ck_assert_int_ge(path_size(bosses, "%zu.tricks", i), 2);
}

/* Balance */

/* The outcomes of a bot's runs on seeds 1 to `runs`. */
static json_t *simulate(int runs, const char *options) {
    talk_use_live_program();
    char *lines = test_replace(
        program_run("", "simulate --json --jobs 1 --seeds 1-%d %s", runs, options).out, '\n', ',');
    json_t *outcomes = path_parse(test_format("[%.*s]", (int)strlen(lines) - 1, lines));
    ck_assert_int_eq((int)json_array_size(outcomes), runs);
    return outcomes;
}

static const char *const dull_bots[] = {"idle", "corner", "circle"};

/* A sample of what scripts/balance measures for each map. */
TEST_EACH(a_dull_strategy_survives_under_2_percent_of_runs, dull_bots) {
    int played = 0, lived = 0;
    talk_use_live_program();
    for (const char *const *map = talk_ids("maps"); *map; map++) {
        json_t *runs = simulate(10, test_format("--bot %s --map %s", dull_bots[row], *map));
        for (int i = 0; i < 10; i++, played++)
            lived += json_is_null(path_get(runs, "%d.death", i));
    }
    REQUIRE(lived * 100 < played * 2, "%s lived in %d runs of %d", dull_bots[row], lived, played);
}

TEST(greedy_usually_beats_the_first_boss) {
    test_data("rules.json", "{'waves': {'count': 3}}");
    json_t *runs = simulate(20, "--bot greedy --data data");
    int beaten = 0;
    for (int i = 0; i < 20; i++)
        beaten += path_bool(runs, "%d.won", i);
    ck_assert_int_ge(beaten, 16);
}

/* It wins about half of its runs on easy, so this usually plays one or two. */
TEST(the_example_bot_wins_one_of_eight_runs_on_easy) {
    talk_use_live_program();
    for (int seed = 7001; seed <= 7008; seed++) {
        const Finished end = program_shell("", "python3 '%s' wavekeep --difficulty easy --seed %d",
                                           test_source("docs/examples/bot.py"), seed);
        REQUIRE(end.status == 0, "%s", end.err);
        if (strstr(end.out, "victory in wave"))
            return;
    }
    ck_abort_msg("it lost them all");
}

TEST(every_boss_can_be_reached_and_killed_on_every_map) {
    test_data("rules.json", "{'stats': {'invulnerable': {'base': 1}}}");
    talk_use_live_program();
    for (const char *const *map = talk_ids("maps"); *map; map++)
        REQUIRE(
            path_bool(simulate(1, test_format("--bot greedy --data data --map %s", *map)), "0.won"),
            "the run on %s never ended", *map);
}

static int total_of(json_t *runs, const char *key) {
    int total = 0;
    for (size_t i = 0; i < json_array_size(runs); i++)
        total += path_bool(runs, "%zu.won", i) ? path_int(runs, "%zu.%s", i, key) : 0;
    return total;
}

TEST(a_won_run_takes_14_to_19_minutes_with_many_picks_and_a_growing_horde) {
    enum { RUNS = 8, TURNS_A_MINUTE = 120 };
    json_t *runs = simulate(RUNS * test_soak(), "--bot steady --difficulty easy");
    int wins = 0;
    for (size_t i = 0; i < json_array_size(runs); i++) {
        wins += path_bool(runs, "%zu.won", i);
        ck_assert_int_eq(path_int(runs, "%zu.first_pick", i), 0);
        ck_assert_int_le(path_int(runs, "%zu.longest_wait", i), 90);
    }
    ck_assert_int_gt(wins, 0);
    ck_assert_int_ge(total_of(runs, "turns") / wins, 14 * TURNS_A_MINUTE);
    ck_assert_int_le(total_of(runs, "turns") / wins, 19 * TURNS_A_MINUTE);
    ck_assert_int_ge(total_of(runs, "picks") / wins, 45);
    ck_assert_int_le(total_of(runs, "picks") / wins, 60);
    ck_assert_int_lt(5 * total_of(runs, "xp_left"), total_of(runs, "xp_earned"));
    ck_assert_int_ge(total_of(runs, "late_crowd") / wins, 50);
    ck_assert_int_ge(total_of(runs, "kills_by_wave.22"), 8 * total_of(runs, "kills_by_wave.0"));
}
