/* The moment to punish: a dodged attack exposes its maker, and a later phase is braced till then.
 */
#include "support/scenario.h"

#define STATUSES                                                                                   \
    {"statuses.json", "exposed", "'adjective': 'exposed', 'holds': true, 'damage_taken': 2"}, {    \
        "statuses.json", "braced", "'adjective': 'braced', 'seconds': 60, 'shields': true"         \
    }
#define NAMED "'bosses': {'exposed': 'exposed', 'braced': 'braced'}"
#define OPENINGS .rows = {STATUSES}, .rules = NAMED
#define OPENER(keys) "'tricks': [{'opens': 1, 'rest': 60, " keys "}]"
#define SHOT OPENER("'do': 'shoot'")
#define FAR_WEAPON .weapon = "'aim': 'nearest', 'reach': 9"

SCENARIO(a_dodged_attack_exposes_its_maker_for_its_seconds, OPENINGS, FAR_WEAPON, .enemy = SHOT,
         .play = "wait; move n", .picture = "@...e",
         .watch = "events.expose: 0 1 0; e.hp: 90 80 60 40 30");

SCENARIO(an_attack_that_hits_exposes_nobody, OPENINGS, .enemy = SHOT, .picture = "@...e",
         .watch = "@.hp: 100 90; events.expose: 0 0");

SCENARIO(an_attack_that_a_shield_blocks_exposes_nobody, OPENINGS, .enemy = SHOT,
         .setup = "buy shield_durability", .picture = "@...e",
         .watch = "events.block: 0 1; events.expose: 0 0");

SCENARIO(an_attack_without_the_key_opens_exposes_nobody, OPENINGS,
         .enemy = "'tricks': [{'do': 'shoot'}]", .play = "wait; move n", .picture = "@...e",
         .watch = "@.hp: 100 100; events.expose: 0 0");

SCENARIO(an_attack_that_was_never_on_the_player_exposes_nobody, OPENINGS,
         .enemy = OPENER("'do': 'blast', 'radius': 1"), .picture = "@...e",
         .watch = "warnings: 9 0; events.expose: 0 0");

SCENARIO(an_attack_that_hits_a_teammate_exposes_nobody, OPENINGS, .options = "--seats 2",
         .enemy = OPENER("'do': 'blast', 'radius': 2"), .play = "wait; @1 dash w; @2 move e",
         .picture = "@e",
         .watch = "@.hp: 100 100 100; seats.1.hp: 100 100 90; events.expose: 0 0 0");

#define VOLLEY OPENINGS, .enemy = OPENER("'do': 'shoot', 'count': 3")

SCENARIO(a_volley_of_which_any_shot_hits_exposes_nobody, VOLLEY, .play = "wait; dash n",
         .picture = "@...e", .watch = "@.hp: 100 90; events.expose: 0 0");

SCENARIO(a_volley_that_all_misses_opens_once, OPENINGS,
         .enemy = OPENER("'do': 'leap', 'count': 3, 'radius': 4, 'warn': 1"),
         .play = "wait; dash w; dash w", .picture = "@...e",
         .watch = "@.hp: 100 100 100; events.expose: 0 0 1");

SCENARIO(two_enemies_are_dodged_apart, OPENINGS, .enemy = SHOT,
         .friend = "'tricks': [{'do': 'lob', 'radius': 1, 'rest': 60}]", .play = "wait; move n",
         .picture = "f.@...e", .watch = "@.hp: 100 90; events.expose: 0 1");

SCENARIO(what_lingers_opens_only_as_it_lands, OPENINGS,
         .enemy = OPENER("'do': 'shoot', 'linger': 2"), .play = "wait; move n", .picture = "@...e",
         .watch = "events.expose: 0 1 0 0");

/* The status key `shields` */

#define SHIELDED .status = "'shields': true, 'seconds': 1.5"
#define ON_ARRIVAL .enemy = "'effects': [{'on': 'arrive', 'do': 'afflict', 'status': 'hex'}]"

SCENARIO(a_status_that_shields_stops_blows_while_it_lasts, SHIELDED, ON_ARRIVAL, .weapon = "",
         .picture = "@e", .watch = "e.hp: 100 100 100 90");

SCENARIO(a_status_that_shields_stops_fire_which_still_burns_out, SHIELDED, ON_ARRIVAL,
         .weapon = "'burn': 1, 'cooldown': 60", .rules = "'weapons': {'burn_damage': 500}",
         .picture = "@e", .watch = "e.hp: 100 100 100 100");

SCENARIO(a_status_that_shields_stops_a_nuke, SHIELDED, ON_ARRIVAL, .play = "cheat give nuke",
         .picture = "@em", .watch = "e.hp: 100; m.count: 0");

SCENARIO(a_status_that_shields_stops_a_slam, SHIELDED, ON_ARRIVAL, .weapon = "'push': 2",
         .rules = "'clashes': {'slam': 5}", .picture = "@e#", .watch = "e.hp: 100; events.slam: 0");

/* Bracing */

#define BECOMES(below, id) "'next_phase': {'below': " below ", 'becomes': '" id "'}"
#define BRACER .enemy = BECOMES("0.5", "friend"), .friend = OPENER("'do': 'shoot', 'warn': 1")
#define HUGE_WEAPON(keys) .weapon = "'aim': 'nearest', 'reach': 9, 'damage': 500" keys

SCENARIO(no_blow_carries_an_enemy_past_a_phase_that_braces, OPENINGS, BRACER, HUGE_WEAPON(""),
         .picture = "@...e", .watch = "f.hp: 49 49 49 49; @.hp: 100 100 90");

SCENARIO(a_dodge_ends_the_brace, OPENINGS, BRACER, HUGE_WEAPON(""), .play = "wait; move n",
         .picture = "@...e", .watch = "f.hp: 49 49 49 -");

SCENARIO(a_brace_ends_after_its_seconds,
         .rows = {{"statuses.json", "exposed", "'adjective': 'exposed'"},
                  {"statuses.json", "braced", "'adjective': 'braced', 'shields': true"}},
         .rules = NAMED, BRACER, HUGE_WEAPON(""), .picture = "@...e", .watch = "f.hp: 49 49 -");

SCENARIO(a_phase_with_no_opening_does_not_brace, OPENINGS, .enemy = BECOMES("0.5", "friend"),
         .weapon = "'damage': 60", .picture = "@e", .watch = "f.hp: 40 -");

SCENARIO(no_phase_braces_if_the_rules_name_no_status, .rows = {STATUSES},
         .rules = "'bosses': {'exposed': 'exposed'}", BRACER, HUGE_WEAPON(""), .picture = "@...e",
         .watch = "enemies: 0");

SCENARIO(a_blow_stops_at_the_first_phase_that_braces_however_far_off,
         .rows = {STATUSES,
                  {"enemies.json", "go_between",
                   "'glyph': 'g', 'hp': 1, " BECOMES("0.2", "friend")}},
         .rules = NAMED, .enemy = BECOMES("0.5", "go_between"), .friend = SHOT, HUGE_WEAPON(""),
         .picture = "@...e", .watch = "f.hp: 19; events.phase: 2");

SCENARIO(a_blow_that_is_stopped_there_leaves_its_status_once, .rows = {STATUSES},
         .rules = NAMED ", 'weapons': {'mark_the_slain': true}", .status = "'most_stacks': 9",
         BRACER, HUGE_WEAPON(", 'status': 'hex'"), .picture = "@...e",
         .watch = "f.statuses.hex.stacks: 1");

SCENARIO(bracing_ends_an_opening_and_the_rest_after_it, OPENINGS,
         .weapon = "'aim': 'nearest', 'reach': 9, 'damage': 20",
         .enemy = SHOT ", " BECOMES("0.5", "friend"), .friend = SHOT, .play = "wait; move n",
         .picture = "@...e",
         .watch = "e.hp: 80 60 -; f.hp: - - 49; f.statuses.exposed: - - -; events.trick: 1 0 1");

TEST(a_save_keeps_the_brace_and_the_attack_that_can_end_it) {
    Talk *talk = stage_start(
        &(Scenario){OPENINGS, BRACER, HUGE_WEAPON(""), .picture = "@...e", .setup = "wait"});
    talk = lab_reload(talk);
    ck_assert_int_eq(talk_events(talk_do(talk, "move n"), "hit"), 0);
    ck_assert_int_eq(talk_events(talk_do(talk, "wait"), "expose"), 1);
    ck_assert_int_eq(talk_events(talk_do(talk, "wait"), "kill"), 1);
}
