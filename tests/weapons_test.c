/* Each built-in weapon's shape, damage, rate and weight; then levels, slots and evolution.
 * A unit of weight takes 2% off speed. */
#include "support/scenario.h"

#define WALKER .enemy = "'speed': 1"
#define WEIGHTLESS .effects = "{'stat': 'burden', 'mul': 0}"
#define WOUNDED .setup = "cheat hp 50"

/* Two attacks, with this many turns from one to the next. */
#define EVERY_1 "events.attack: 1 1"
#define EVERY_2 "events.attack: 1 0 1"
#define EVERY_3 "events.attack: 1 0 0 1"
#define EVERY_4 "events.attack: 1 0 0 0 1"
#define SPEED(thousandths) "; @.stats.speed: " #thousandths

TEST(every_weapon_has_a_scenario) { ASSERT_COVERED(talk_ids("weapons"), "*"); }

SCENARIO(sword, .holds = "sword", .wound = 10, .watch = EVERY_1 SPEED(1000),
         .picture = "..2./"
                    "x@2x/"
                    "..2.");
SCENARIO(spear, .holds = "spear", .wound = 17, .watch = EVERY_2 SPEED(980),
         .picture = "..x../"
                    "@222x");
SCENARIO(flail, .holds = "flail", .wound = 13, .watch = EVERY_2 SPEED(960), .picture = "x2x@x2x");
SCENARIO(hammer, .holds = "hammer", .wound = 36,
         .picture = "#2@e../"
                    "....x.",
         .watch = EVERY_3 SPEED(940) "; e.x: 3");
SCENARIO(dagger, .holds = "dagger", .wound = 18, .picture = "e@2x",
         .watch = EVERY_1 SPEED(1000) "; e.hp: 100 100");
SCENARIO(scythe, .holds = "scythe", .wound = 16, WOUNDED, .watch = EVERY_3 SPEED(960) "; @.hp: 51",
         .picture = "...2./"
                    "x@m2x/"
                    "...2.");
SCENARIO(lance, .holds = "lance", WEIGHTLESS, .picture = "x@...e", .play = "move e; move e; move e",
         .watch = "e.hp: 56 56 12 12 12; e.x: 5 5 6");
SCENARIO(halberd, .holds = "halberd", .wound = 22, .watch = EVERY_2 SPEED(960),
         .picture = "..2./"
                    "..2./"
                    "@x2x/"
                    "..2./"
                    "..2.");
SCENARIO(moon_blade, .holds = "moon_blade", .wound = 17, .watch = EVERY_1 SPEED(1000),
         .picture = "X.2.2./"
                    "....../"
                    "x.@.Xx");
SCENARIO(greataxe, .holds = "greataxe", .wound = 28, .watch = EVERY_3 SPEED(940),
         .picture = "x22@22x");
SCENARIO(buckler, .holds = "buckler", .enemy = "'attack_every': 0.5", .picture = "@ex",
         .watch = "e.hp: 82 82 82 64; @.hp: 100 100 92 92" SPEED(980));
SCENARIO(longbow, .holds = "longbow", .wound = 13, .watch = EVERY_2 SPEED(980),
         .picture = "@......2x");
SCENARIO(crossbow, .holds = "crossbow", .wound = 23, .watch = EVERY_4 SPEED(960),
         .picture = "@2.....2x");
SCENARIO(storm_rod, .holds = "storm_rod", .wound = 12, .watch = EVERY_3 SPEED(1000),
         .picture = "@...2.2.2.2.x");
SCENARIO(firebomb, .holds = "firebomb", .picture = "x@#....efx",
         .watch = "e.hp: 84 81 78 78 62; f.hp: 84" SPEED(980));
SCENARIO(frost_wand, .holds = "frost_wand", WALKER, .picture = "@...ex",
         .watch = "e.hp: 89 89 89 78; e.x: 4 3 3 2" SPEED(1000));
SCENARIO(blunderbuss, .holds = "blunderbuss", WEIGHTLESS, WALKER, .picture = "e@....x",
         .play = "move e; move e; move e; move e", .watch = "e.hp: 80 80 80 60; e.x: -1 0 1 1");

/* 42, and 15% more for each of nine cells. */
SCENARIO(musket, .holds = "musket", .wound = 99, .watch = EVERY_3 SPEED(960),
         .picture = "e@........2x");
SCENARIO(knives, .holds = "knives", .wound = 9, .watch = EVERY_2 SPEED(1000), .picture = "x.2@22");
SCENARIO(harpoon, .holds = "harpoon", WALKER, .picture = "x@......e",
         .watch = "e.hp: 62 62 62 62 24; e.x: 4 4 4 3 1" SPEED(980));
SCENARIO(prism, .holds = "prism", .wound = 20, .watch = EVERY_2 SPEED(980),
         .picture = "2x2....../"
                    ".@x....../"
                    "2.2....../"
                    "........./"
                    "........./"
                    "........./"
                    "........./"
                    ".......2./"
                    "........x");
SCENARIO(cinder_boots, .holds = "cinder_boots", .picture = "@e", .play = "dash e",
         .watch = "e.hp: 90 80 70 60 50 40 37 37" SPEED(1000));
SCENARIO(mines, .holds = "mines", .wound = 30, WEIGHTLESS, WALKER,
         .play = "move e; move e; move e; move e", .watch = "e.hp: 100 100 70 70",
         .picture = "xX./"
                    "e.@");
SCENARIO(sentry, .holds = "sentry", .picture = "@...ex", .play = "dash w; wait 11",
         .watch = "e.hp: 91 10" SPEED(960));

SCENARIO(sunblade, .holds = "sunblade", .picture = "@.ex", .watch = "e.hp: 87 74" SPEED(1000));
SCENARIO(wind_pike, .holds = "wind_pike", .wound = 26, .picture = "#2....@....e",
         .watch = EVERY_2 SPEED(1000) "; e.x: 6 6 6; e.hp: 74 74 74");
SCENARIO(comet, .holds = "comet", .wound = 18, .picture = "#2.x@..e",
         .watch = EVERY_2 SPEED(960) "; e.x: 4 4 4");
SCENARIO(reaper, .holds = "reaper", .wound = 26, WOUNDED, .enemy = "'hp': 30", .picture = "x2.@e",
         .watch = EVERY_3 SPEED(960) "; e.hp: -; @.hp: 51");
SCENARIO(hydra_bow, .holds = "hydra_bow", .wound = 15, .watch = EVERY_2 SPEED(980),
         .picture = "@2.2....2x");
SCENARIO(tempest, .holds = "tempest", .wound = 15, .watch = EVERY_3 SPEED(1000),
         .picture = "@....2..222222x");
SCENARIO(meteor, .holds = "meteor", .picture = "@#.....e.fx",
         .watch = "e.hp: 76 73 70 67 43; f.hp: 76" SPEED(980));
SCENARIO(blizzard, .holds = "blizzard", .wound = 17, WALKER, .picture = "x2..@..e",
         .watch = EVERY_3 SPEED(1000) "; e.x: 3 2 2 1");

SCENARIO(a_ready_weapon_waits_for_something_to_hit, .weapon = "'cooldown': 5", WALKER,
         .picture = "@..e", .watch = "e.hp: 100 100 90 90");

SCENARIO(every_slot_fires_at_its_own_rate, .weapon = "'cooldown': 1, 'damage': 1",
         .setup = "cheat give stick; cheat give pebble", .picture = "@e",
         .watch = "e.hp: 79 59 38");

SCENARIO(no_weapon_fires_more_than_ten_times_a_turn, .weapon = "'ranged': true, 'damage': 1",
         .picture = "@e", .watch = "e.hp: 90 80",
         .effects = "{'stat': 'cooldown', 'mul': 0.1}, {'stat': 'ranged_rate', 'mul': 5}");

SCENARIO(a_far_bonus_grows_with_each_cell, .weapon = "'reach': 4, 'far_bonus': 0.5",
         .picture = "2.@...3");

SCENARIO(a_drain_heals_for_kills_and_not_for_hits, .weapon = "'drain': 3", WOUNDED,
         .picture = ".e./"
                    "m@m",
         .watch = "@.hp: 56 56");

SCENARIO(each_level_adds_half_the_first, .weapon = "", .picture = "@e",
         .play = "cheat give probe; wait; cheat give probe; wait; cheat give probe; wait",
         .watch = "e.hp: 100 85 85 65 65 45");

SCENARIO(a_weapons_effects_go_with_it, .weapon = "'effects': [{'stat': 'attack', 'add': 5}]",
         .rules = "'weapons': {'slots': 1}", .picture = "@", .play = "wait; cheat give stick",
         .watch = "@.stats.attack: 15 10");

static const struct {
    const char *weapon, *boon, *evolved;
} recipes[] = {
    {"sword", "whetstone", "sunblade"},    {"spear", "speed_up", "wind_pike"},
    {"flail", "momentum", "comet"},        {"scythe", "leech", "reaper"},
    {"longbow", "eagle_eye", "hydra_bow"}, {"storm_rod", "static", "tempest"},
    {"firebomb", "kindling", "meteor"},    {"frost_wand", "frostbite", "blizzard"},
};

static void assert_evolves_with_last_gift(int row, const char *first, const char *last) {
    const char *weapon = recipes[row].weapon;
    Talk *talk = stage_start(&(Scenario){.holds = weapon, .picture = "@"});
    talk_do(talk, "cheat give dash; cheat give %s; cheat give %s", weapon, first);
    ck_assert_str_eq(talk_text(talk, "seats.0.weapons.0.id"), weapon);
    json_t *event = talk_event(talk_do(talk, "cheat give %s", last), "evolve");
    ck_assert_str_eq(path_text(event, "by"), weapon);
    ck_assert_str_eq(talk_weapons(talk), test_format("%s 3", recipes[row].evolved));
}

TEST_EACH(a_weapon_evolves_once_it_has_both_its_top_level_and_its_boon, recipes) {
    assert_evolves_with_last_gift(row, recipes[row].weapon, recipes[row].boon);
    assert_evolves_with_last_gift(row, recipes[row].boon, recipes[row].weapon);
}

#define SUNBLADE                                                                                   \
    .holds = "sword", .setup = "cheat give sword; cheat give sword; cheat give whetstone"

/* 10, doubled by its level, and a quarter more from the boon; then 3 from burning. */
SCENARIO(an_evolution_fights_at_the_level_it_had, SUNBLADE, .picture = "@.e", .watch = "e.hp: 72");

SCENARIO(the_weapon_that_evolved_cannot_be_held_again, SUNBLADE, .picture = "@",
         .play = "cheat give sword", .watch = "@.weapons: 1; @.xp: 100");

/* Levels. Each also adds half of the first one's damage, by the lab's rules. */
#define RAISED "cheat give probe"

SCENARIO(a_level_changes_what_it_names_and_keeps_the_rest, .picture = "@.e", .play = "wait;" RAISED,
         .weapon = "'cooldown': 1, 'levels': [{'reach': 2}]", .watch = "e.hp: 100 100 85 85 70");

SCENARIO(a_level_builds_on_those_before_it, .setup = RAISED ";" RAISED,
         .weapon = "'form': 'line', 'levels': [{'reach': 2}, {'form': 'cross', 'damage': 5}]",
         .picture = "xXx./"
                    "X@XX/"
                    "xXx.");

SCENARIO(levels_past_the_list_keep_the_last, .setup = RAISED ";" RAISED,
         .weapon = "'levels': [{'aim': 'toughest', 'reach': 3, 'burn': 0.5}]", .picture = "m@..e",
         .watch = "e.hp: 77; m.count: 1");

SCENARIO(a_level_can_set_a_figure_back_to_nothing, .setup = RAISED,
         .weapon = "'push': 2, 'levels': [{'push': 0}]", .picture = "@e",
         .watch = "e.x: 1; e.hp: 85");

TEST_TIMES(a_hidden_weapon_is_never_offered, 2) {
    Talk *talk = stage_start(&(Scenario){
        .picture = "@", .rows = {{"weapons.json", "pebble", row ? "'hidden': true" : ""}}});
    int offered = 0;
    for (int shop = 0; shop < 80; shop++) {
        talk_do(talk, "cheat shop");
        offered += path_count(path_get(talk_state(talk), "seats.0.offers.weapon"), "id", "pebble");
    }
    ck_assert_int_eq(offered == 0, row);
}
