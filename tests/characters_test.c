/* Each built-in character's starting figures and ability. They are unarmed in the scenarios. */
#include "support/scenario.h"

#define USED .play = "ability"
#define BITER .enemy = "'attack_every': 0.5", .picture = "@e"
#define WALKERS .enemy = "'speed': 1", .friend = "'speed': 1"

TEST(every_character_has_a_scenario) { ASSERT_COVERED(talk_ids("characters"), "*"); }

SCENARIO(bulwark_blocks_everything_for_four_seconds, .character = "knight", BITER, USED,
         .watch = "@.hp: 100 100 100 100 100 100 100 100 90");

SCENARIO(arrow_storm_deals_30_within_five_cells, .character = "archer", USED, .wound = 30,
         .picture = "X@....Xx");

SCENARIO(prayer_heals_35_and_half_again, .character = "cleric", .setup = "cheat hp 10", USED,
         .picture = "@", .watch = "@.hp: 63");

SCENARIO(smoke_bomb_stuns_for_three_seconds_within_four_cells, .character = "rogue", USED, WALKERS,
         .picture = "f....@...e", .watch = "e.x: 4 4 4 4 4 4 3; f.x: -4");

SCENARIO(smoke_bomb_refills_stamina, .character = "rogue", .picture = "@",
         .play = "dash e; ability", .watch = "@.stamina: 72 100");

SCENARIO(war_cry_throws_back_and_gives_might, .character = "berserker", .picture = "f...@..e",
         .play = "ability; wait 18; wait", .watch = "e.x: 6; f.x: -4; @.stats.attack: 15 15 10");

SCENARIO(gallop_refills_stamina_and_hastens_for_eight_seconds, .character = "dragoon",
         .picture = "@", .play = "dash e; ability; wait 14; wait",
         .watch = "@.stamina: 81 100; @.stats.speed: 1000 1500 1500 1000");

/* A burn of 3 is 6 in her hands. */
SCENARIO(inferno_deals_15_and_burns_for_five_seconds, .character = "pyromancer",
         .picture = "@...ex", .play = "ability; wait 8; wait; wait", .watch = "e.hp: 79 31 25 25");

SCENARIO(overclock_halves_cooldowns_for_eight_seconds, .character = "engineer", .picture = "@",
         .play = "ability; wait 14; wait", .watch = "@.stats.cooldown: 425 425 850");

SCENARIO(thunderclap_deals_20_and_stuns_for_two_seconds, .character = "stormcaller", USED, WALKERS,
         .picture = "@..ex", .watch = "e.hp: 80; e.x: 3 3 3 3 2");

/* Armour takes 2 off each blow, after the halving. */
SCENARIO(iron_skin_halves_blows_for_twelve_seconds, .character = "juggernaut", BITER,
         .play = "ability; wait 23; wait", .watch = "@.hp: 97 28 20");

SCENARIO(a_character_may_have_no_ability, .picture = "@", USED,
         .watch = "reply.error: no_ability; turn: 0");

TEST(every_ability_works_once_between_shops) {
    for (const char *const *id = talk_ids("characters"); *id; id++) {
        Talk *talk = talk_start("script --seed 1 --character %s", *id);
        ck_assert_int_eq(talk_events(talk_do(talk, "ability"), "ability"), 1);
        ck_assert_str_eq(talk_refused(talk, "ability"), "not_ready");
        ck_assert_int_eq(
            talk_events(talk_do(talk, "cheat shop; timeout; timeout; ability"), "ability"), 1);
    }
}

/* The stats are those that differ from the knight's. A unit of weight takes 1.5% off speed. */
static const struct {
    const char *id, *weapon, *stats;
} starts[] = {
    {"knight", "sword", ""},
    {"archer", "longbow", "max_hp 85 ranged_damage 1200 ranged_rate 1100 ranged_reach 5 speed 985"},
    {"cleric", "hammer", "burden 500 healing 1500 ranged_damage 900 speed 977"},
    {"rogue", "dagger", "max_hp 75 noise 750 opening_damage 1550 speed 1100"},
    {"berserker", "greataxe",
     "max_hp 120 melee_damage 1100 ranged_damage 700 speed 955 wounded_damage 1400"},
    {"dragoon", "spear",
     "dash_cost 700 dash_damage 20 moving_damage 1150 speed 985 still_damage 750"},
    {"pyromancer", "firebomb", "burn 1 burn_damage 1900 max_hp 90 speed 985 sure_footed 1"},
    {"engineer", "sentry", "cooldown 850 extra_time 5 max_stamina 80 prices 800 speed 970"},
    {"stormcaller", "storm_rod", "extra_shots 1 max_hp 90 melee_damage 700"},
    {"juggernaut", "flail", "armour 2 burden 0 dash_cost 1500 dash_range 2"},
};

TEST_EACH(each_starts_with_its_weapon_and_stats, starts) {
    json_t *wanted = path_get(talk_state(talk_start("script")), "seats.0.stats");
    char *rest = test_format("%s", starts[row].stats);
    while (rest && *rest) {
        const char *stat = strsep(&rest, " ");
        json_object_set(wanted, stat,
                        path_get(path_parse(test_format("[%s]", strsep(&rest, " "))), "0"));
    }
    json_t *seat =
        path_get(talk_state(talk_start("script --character %s", starts[row].id)), "seats.0");
    ck_assert_str_eq(path_dump(path_get(seat, "stats")), path_dump(wanted));
    ck_assert_str_eq(path_text(seat, "weapons.0.id"), starts[row].weapon);
    ck_assert_int_eq(path_int(seat, "hp"), path_int(wanted, "max_hp"));
}
