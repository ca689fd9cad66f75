/* An enemy that becomes another row as its health falls. */
#include "support/scenario.h"

#define BECOMES(id, below) "'next_phase': {'below': " #below ", 'becomes': '" id "'}"
#define STILL_BOSS "'hp': 1, 'speed': 0, 'glyph': 'b', 'figure': ['[oo]', '[__]']"
#define FIRST_PHASE                                                                                \
    { "bosses.json", "rat_king", BECOMES("second", 0.5) }
#define BOSS_FIGHT .picture = "@Bb/.bb"

SCENARIO(a_boss_changes_below_its_share_and_keeps_its_health, BOSS_FIGHT, .weapon = "'damage': 25",
         .rows = {FIRST_PHASE, {"bosses.json", "second", STILL_BOSS}},
         .watch = "B.id: rat_king rat_king second; B.hp: 75 50 25; B.uid: 1 1 1;"
                  "events.phase: 0 0 1");

SCENARIO(an_enemy_fights_as_what_it_has_become, BOSS_FIGHT, .weapon = "'damage': 30",
         .rows = {FIRST_PHASE,
                  {"bosses.json", "second", STILL_BOSS ", 'damage': 7, 'attack_every': 0.5"}},
         .watch = "@.hp: 100 93 86");

SCENARIO(one_blow_can_pass_two_phases_and_sets_off_the_effects_of_each, BOSS_FIGHT,
         .weapon = "'damage': 90",
         .rows = {FIRST_PHASE,
                  {"bosses.json", "second",
                   STILL_BOSS ", 'effects': [{'on': 'phase', 'do': 'xp'}]," BECOMES("third", 0.25)},
                  {"bosses.json", "third",
                   STILL_BOSS ", 'effects': [{'on': 'phase', 'do': 'xp', 'amount': 10}]"}},
         .watch = "B.id: third; events.phase: 2; @.xp: 11");

SCENARIO(a_killing_blow_starts_no_phase, .weapon = "'damage': 100", .picture = "@e",
         .enemy = BECOMES("friend", 0.5), .watch = "enemies: 0; events.phase: 0");

SCENARIO(healing_does_not_undo_a_phase, .weapon = "'damage': 60, 'cooldown': 60", .picture = "@e",
         .enemy = BECOMES("friend", 0.5),
         .friend = "'effects': [{'on': 'turn', 'do': 'mend', 'amount': 30}]",
         .watch = "f.hp: 70 100 100");

SCENARIO(a_change_breaks_off_a_marked_attack, .weapon = "'damage': 30, 'reach': 3",
         .picture = "@..e",
         .enemy = "'tricks': [{'do': 'shoot', 'range': 3, 'warn': 2}]," BECOMES("friend", 0.5),
         .watch = "warnings: 3 0");

SCENARIO(an_enemy_takes_on_its_new_speed_and_reward, .weapon = "'damage': 60, 'reach': 5",
         .picture = "@...e", .enemy = BECOMES("friend", 0.5), .friend = "'speed': 1, 'xp': 9",
         .watch = "f.x: 3 -; @.xp: 0 9");

TEST(a_phase_is_kept_in_a_save) {
    Talk *talk = lab_reload(stage_start(&(Scenario){.weapon = "'damage': 30",
                                                    .picture = "@e",
                                                    .enemy = BECOMES("friend", 0.5),
                                                    .friend = BECOMES("dummy", 0.2),
                                                    .setup = "wait 2"}));
    ASSERT_STATE(talk, "enemies.0.id", "'friend'");
    talk_do(talk, "wait");
    ASSERT_STATE(talk, "enemies.0.id", "'dummy'");
}
