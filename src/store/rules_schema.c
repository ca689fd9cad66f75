/* The keys of rules.json. A group is read in place, so its offsets count from the whole Rules. */
#include "core/state/game.h"
#include "store/content_schema.h"

#define SPAN SECONDS(1, LONGEST)
#define RULE(group, member) NAMED(#member, Rules, group.member), REQUIRED
#define RULE_AS(key, group, member) NAMED(key, Rules, group.member), REQUIRED
#define OPTION(group, member) NAMED(#member, Rules, group.member)
#define GROUP(key, schema) .name = (key), RECORD(schema), REQUIRED

static const Field curve_schema[] = {
    {AT(Curve, per_wave), FACTOR},
    {AT(Curve, per_wave_squared), FACTOR},
    {AT(Curve, per_minute), FACTOR},
    {AT(Curve, per_ally), FACTOR},
    {AT(Curve, compound), CHANCE, LATER},
    {AT(Curve, endless), CHANCE, LATER},
    END_OF_FIELDS,
};

static const Field stat_schema[] = {
    {AT(StatDef, name), NAME, REQUIRED, LOOK},
    {AT(StatDef, text), BLURB, LOOK},
    {AT(StatDef, unit), WORD(unit_names)},
    {AT(StatDef, base), FIGURE},
    {AT(StatDef, min), FIGURE},
    {AT(StatDef, max), FIGURE, OR_ELSE(MILLION)},
    END_OF_FIELDS,
};

static const Field start_rules[] = {
    {NAMED("character", Rules, start.character), ROW(KIND_CHARACTER)},
    {NAMED("map", Rules, start.map), ROW(KIND_MAP)},
    {NAMED("difficulty", Rules, start.difficulty), ROW(KIND_DIFFICULTY)},
    {RULE(start, purse), FIGURE},
    {RULE(start, perk_slots), INT(0, MAX_PERK_SLOTS)},
    {OPTION(start, boons), INT(0, PERCENT), LATER},
    {OPTION(start, energy), RATIO(UNIT, 10 * UNIT), OR_ELSE(UNIT), LATER},
    END_OF_FIELDS,
};

static const Field waves_rules[] = {
    {RULE(waves, count), INT(1, 1000)},
    {RULE_AS("seconds", waves, turns), SPAN},
    {RULE_AS("break_seconds", waves, break_turns), SPAN},
    {RULE(waves, boss_every), INT(1, 1000)},
    {OPTION(waves, chosen), FLAG, LATER},
    END_OF_FIELDS,
};

static const Field lures_rules[] = {
    {OPTION(lures, chance), CHANCE},
    {OPTION(lures, nearest), INT(1, MAX_REACH), OR_ELSE(1)},
    {OPTION(lures, farthest), INT(1, MAX_REACH), OR_ELSE(1)},
    END_OF_FIELDS,
};

static const Field bounty_rules[] = {
    {OPTION(bounty, wave), FIGURE},
    {OPTION(bounty, wave_step), FIGURE},
    {OPTION(bounty, boss), FIGURE},
    {OPTION(bounty, victory), FIGURE},
    END_OF_FIELDS,
};

static const Field trials_rules[] = {
    {OPTION(trials, difficulty), ROW_OR_NONE(KIND_DIFFICULTY)},
    END_OF_FIELDS,
};

static const Field scaling_rules[] = {
    {RULE(scaling, health), RECORD(curve_schema)},
    {RULE(scaling, boss_health), RECORD(curve_schema)},
    {RULE(scaling, damage), RECORD(curve_schema)},
    {RULE(scaling, speed), RECORD(curve_schema)},
    {RULE(scaling, spawn_rate), RECORD(curve_schema)},
    {OPTION(scaling, horde), RECORD(curve_schema), LATER},
    {RULE(scaling, top_speed), RATIO(UNIT, 4 * UNIT)},
    {OPTION(scaling, rally_pace), FACTOR, OR_ELSE(NONE)},
    END_OF_FIELDS,
};

static const Field spawns_rules[] = {
    {RULE(spawns, rate), FACTOR},
    {RULE(spawns, opening), INT(0, MAX_REACH)},
    {RULE(spawns, crowd), FIGURE},
    {RULE(spawns, fastest), FACTOR},
    {RULE(spawns, slowest), FACTOR},
    {RULE_AS("mark_seconds", spawns, mark_turns), SPAN},
    {RULE(spawns, nearest), INT(1, MAX_REACH)},
    {RULE(spawns, farthest), INT(1, MAX_REACH)},
    {RULE(spawns, native_share), CHANCE},
    {RULE(spawns, summon_cap), FIGURE},
    END_OF_FIELDS,
};

static const Field horde_rules[] = {
    {OPTION(horde, rate), FACTOR},
    {OPTION(horde, crowd), FIGURE},
    {OPTION(horde, with_boss), FACTOR},
    {OPTION(horde, nearest), INT(1, MAX_REACH), OR_ELSE(1)},
    {OPTION(horde, farthest), INT(1, MAX_REACH), OR_ELSE(1)},
    END_OF_FIELDS,
};

static const Field elites_rules[] = {
    {RULE(elites, from_wave), FIGURE},
    {RULE(elites, chance), CHANCE},
    {RULE(elites, chance_per_wave), CHANCE},
    {RULE(elites, top_chance), CHANCE},
    {RULE(elites, health), FACTOR},
    {RULE(elites, damage), FACTOR},
    {RULE(elites, reward), FACTOR},
    {OPTION(elites, every), TIME, LATER},
    END_OF_FIELDS,
};

static const Field bosses_rules[] = {
    {RULE(bosses, enrage_after), SPAN},
    {RULE(bosses, enrage_every), SPAN},
    {RULE(bosses, enrage_step), FACTOR},
    {OPTION(bosses, enrage_spawns), FACTOR, LATER},
    {OPTION(bosses, horde_xp), FACTOR, OR_ELSE(UNIT), LATER},
    {RULE_AS("stuck_seconds", bosses, stuck_turns), SPAN},
    {RULE(bosses, stuck_leap), RECORD(trick_schema)},
    {OPTION(bosses, exposed), ROW_OR_NONE(KIND_STATUS), LATER},
    {OPTION(bosses, braced), ROW_OR_NONE(KIND_STATUS), LATER},
    {OPTION(bosses, announced), FLAG, LATER},
    END_OF_FIELDS,
};

static const Field senses_rules[] = {
    {RULE(senses, hearing), INT(0, MAX_WIDTH)},
    {RULE(senses, dash_noise), FACTOR},
    {RULE_AS("trail_seconds", senses, trail_turns), SPAN},
    {RULE(senses, tortoise_sight), INT(0, MAX_WIDTH)},
    END_OF_FIELDS,
};

static const Field player_rules[] = {
    {RULE(player, dash_cost), INT(0, 1000)},
    {RULE(player, stamina_regen), CHANCE},
    {RULE(player, weight_drag), CHANCE},
    {RULE(player, freeze_rest), SPAN},
    {RULE(player, wounded_below), CHANCE},
    {RULE(player, revive_health), CHANCE},
    END_OF_FIELDS,
};

static const Field weapons_rules[] = {
    {RULE(weapons, slots), INT(1, MAX_WEAPONS)},
    {RULE(weapons, level_cap), INT(1, PERCENT)},
    {RULE(weapons, level_bonus), FACTOR},
    {RULE(weapons, cap_xp), FIGURE},
    {OPTION(weapons, burn_damage), FIGURE, OR_ELSE(NONE)},
    {OPTION(weapons, chill_pace), CHANCE, OR_ELSE(NONE)},
    {OPTION(weapons, turrets_see), FLAG, LATER},
    {OPTION(weapons, mark_the_slain), FLAG, LATER},
    {OPTION(weapons, branching), FLAG, LATER},
    END_OF_FIELDS,
};

static const Field shop_rules[] = {
    {RULE(shop, weapon_seconds), INT(1, 3600)},
    {RULE(shop, seconds), INT(1, 3600)},
    {RULE(shop, price_per_wave), FACTOR},
    {RULE(shop, reroll), FIGURE},
    {RULE(shop, reroll_step), FIGURE},
    {RULE(shop, weapon_training), FIGURE},
    {RULE(shop, recipe_weight), INT(1, 1000)},
    {EACH("rarity_odds", Rules, shop.rarity_odds), .shape = SHAPE_KEYED, .keys = rarity_names,
     FIGURE, REQUIRED},
    {OPTION(shop, live_cards), FLAG, LATER},
    {OPTION(shop, kin_weight), INT(0, 1000), LATER},
    END_OF_FIELDS,
};

static const Field market_rules[] = {
    {OPTION(market, open), FLAG},
    {EACH("prices", Rules, market.prices), .shape = SHAPE_KEYED, .keys = rarity_names, FIGURE},
    {OPTION(market, reroll), FIGURE},
    {OPTION(market, reroll_step), FIGURE},
    {OPTION(market, patience), TIME},
    {OPTION(market, banishes), INT(0, MAX_BANISHED)},
    {OPTION(market, growth), RECORD(curve_schema)},
    END_OF_FIELDS,
};

static const Field clashes_rules[] = {
    {OPTION(clashes, crossfire), FACTOR},
    {OPTION(clashes, slam), FIGURE},
    END_OF_FIELDS,
};

static const Field drops_rules[] = {
    {NAMED("gold", Rules, drops.gold), ROW(KIND_DROP)},
    {NAMED("tortoise", Rules, drops.tortoise), ROW(KIND_DROP)},
    {OPTION(drops, chest), ROW_OR_NONE(KIND_DROP), LATER},
    {OPTION(drops, keep_items), FLAG, LATER},
    END_OF_FIELDS,
};

static const Field ground_rules[] = {
    {RULE(ground, ember_damage), FIGURE},
    {RULE(ground, vent_damage), FIGURE},
    {RULE(ground, vent_every), SPAN},
    {RULE(ground, vent_warn), SPAN},
    END_OF_FIELDS,
};

static const Field maze_rules[] = {
    {NAMED("hunter", Rules, maze.hunter), ROW(KIND_ENEMY)},
    {RULE(maze, hunter_gain), CHANCE},
    {RULE(maze, hunter_top_speed), RATIO(0, 4 * UNIT)},
    {RULE(maze, hunter_gap), INT(2, PERCENT)},
    {RULE(maze, hunter_every), INT(1, MILLION)},
    {RULE(maze, hearing), INT(0, MAX_WIDTH)},
    {RULE(maze, sight), INT(1, MAX_REACH)},
    {RULE(maze, footsteps), INT(0, MAX_WIDTH)},
    {RULE_AS("seconds", maze, turns), SPAN},
    {RULE(maze, width), INT(7, MAX_WIDTH)},
    {RULE(maze, height), INT(7, MAX_HEIGHT)},
    {RULE(maze, most_steps), INT(10, 200)},
    {RULE(maze, least_steps), INT(2, 200)},
    {RULE(maze, steps_per_level), INT(0, PERCENT)},
    {RULE(maze, loops), CHANCE},
    {RULE(maze, loops_per_level), CHANCE},
    {RULE(maze, fewest_loops), CHANCE},
    {RULE(maze, draft_every), INT(1, 1000)},
    {RULE(maze, tortoise_chance), CHANCE},
    {RULE(maze, gold), FIGURE},
    {RULE(maze, gold_per_level), FIGURE},
    {RULE(maze, top_gold), FIGURE},
    {RULE(maze, score), FIGURE},
    {RULE(maze, score_per_second), FIGURE},
    {OPTION(maze, ambush_from), INT(0, MAX_WAVE), LATER},
    END_OF_FIELDS,
};

static const Field coop_rules[] = {
    {RULE(coop, deadline_ms), FIGURE},
    {RULE(coop, away_seconds), INT(1, MILLION)},
    {OPTION(coop, choose_seconds), INT(0, 3600), LATER},
    END_OF_FIELDS,
};

static const Field chains_rules[] = {
    {OPTION(chains, depth), INT(0, MAX_CHAIN_DEPTH)},
    {OPTION(chains, budget), INT(0, MAX_CHAIN_BUDGET)},
    END_OF_FIELDS,
};

static const Field limits_rules[] = {
    {OPTION(limits, enemies), INT(PERCENT, MAX_ENEMIES), OR_ELSE(250)},
    {OPTION(limits, arrivals), INT(1, MAX_ARRIVALS), OR_ELSE(48)},
    {OPTION(limits, warnings), INT(1, MAX_WARNINGS), OR_ELSE(96)},
    {OPTION(limits, drops), INT(1, MAX_DROPS), OR_ELSE(96)},
    {OPTION(limits, traps), INT(1, MAX_TRAPS), OR_ELSE(64)},
    {OPTION(limits, packs), INT(1, MAX_ARRIVALS), OR_ELSE(8)},
    END_OF_FIELDS,
};

const Field rules_schema[] = {
    {GROUP("start", start_rules)},
    {GROUP("waves", waves_rules)},
    {GROUP("scaling", scaling_rules)},
    {GROUP("spawns", spawns_rules)},
    {GROUP("elites", elites_rules)},
    {GROUP("bosses", bosses_rules)},
    {GROUP("senses", senses_rules)},
    {GROUP("player", player_rules)},
    {GROUP("weapons", weapons_rules)},
    {GROUP("shop", shop_rules)},
    {GROUP("drops", drops_rules)},
    {GROUP("ground", ground_rules)},
    {GROUP("maze", maze_rules)},
    {GROUP("coop", coop_rules)},
    {.name = "horde", RECORD(horde_rules), LATER},
    {.name = "market", RECORD(market_rules), LATER},
    {.name = "clashes", RECORD(clashes_rules), LATER},
    {.name = "chains", RECORD(chains_rules), LATER},
    {.name = "limits", RECORD(limits_rules), LATER},
    {.name = "lures", RECORD(lures_rules), LATER},
    {.name = "bounty", RECORD(bounty_rules), LATER},
    {.name = "trials", RECORD(trials_rules), LATER},
    {KEYED(Rules, stats, stat_names), RECORD(stat_schema), REQUIRED},
    END_OF_FIELDS,
};
