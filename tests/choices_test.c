/* The choice of the next kind of wave, and what a kind brings and pays. */
#include "support/scenario.h"

#include "core/command.h"
#include "core/flow/schedule.h"
#include "support/deck.h"

#define KIND(id, keys)                                                                             \
    { "waves.json", id, keys }
#define CHOSEN(keys) "'waves': {'chosen': true, 'seconds': 0.5, 'break_seconds': 1" keys "}"

/* After the first wave, which is calm, its weight puts the flood first and the drought second. */
#define WEATHER                                                                                    \
    .rows = {KIND("calm", "'to_wave': 1"), KIND("flood", "'from_wave': 2, 'weight': 1000000"),     \
             KIND("drought", "'from_wave': 2")},                                                   \
    .picture = "@"
#define IN_A_BREAK WEATHER, .rules = CHOSEN(""), .setup = "wait"

SCENARIO(whoever_ignores_the_choice_gets_the_first, IN_A_BREAK, .watch = "wave_kind: flood");

SCENARIO(choosing_takes_no_turn_and_brings_that_kind, IN_A_BREAK, .play = "choose drought",
         .watch = "turn: 1 2; events.choose: 1; wave_kind: - drought");

SCENARIO(a_choice_can_be_changed, IN_A_BREAK, .play = "choose drought; choose flood",
         .watch = "wave_kind: - - flood");

SCENARIO(only_what_is_on_offer_can_be_chosen, IN_A_BREAK, .play = "choose calm",
         .watch = "reply.error: not_offered");

SCENARIO(nothing_can_be_chosen_during_a_wave, WEATHER, .rules = CHOSEN(""), .play = "choose flood",
         .watch = "reply.error: wrong_phase");

SCENARIO(nothing_can_be_chosen_without_the_rule, WEATHER, .rules = "'waves': {'seconds': 0.5}",
         .play = "wait; choose flood", .watch = "reply.error: - wrong_phase");

SCENARIO(nothing_can_be_chosen_when_only_one_kind_is_due, .rows = {KIND("calm", "")},
         .picture = "@", .rules = CHOSEN(""), .play = "wait; choose calm; wait",
         .watch = "reply.error: - wrong_phase; wave_kind: - - calm");

SCENARIO(nothing_can_be_chosen_in_the_labyrinth, WEATHER, .rules = CHOSEN(""),
         .options = "--mode labyrinth", .play = "cheat shop; choose flood",
         .watch = "reply.error: - wrong_phase");

TEST(both_kinds_are_among_the_legal_commands) {
    Talk *talk = stage_start(&(Scenario){IN_A_BREAK});
    ASSERT_CONTAINS(talk_show(talk, "seats.0.legal"), "'choose flood','choose drought'");
    talk_do(talk, "wait");
    ASSERT_LACKS(talk_show(talk, "seats.0.legal"), "choose");
}

SCENARIO(the_kind_that_has_just_ended_gives_way, IN_A_BREAK, .watch = "wave_kind: flood - drought");

SCENARIO(a_vote_is_for_one_wave, IN_A_BREAK, .play = "choose drought",
         .watch = "wave_kind: - drought - flood");

SCENARIO(a_choice_before_a_boss_is_for_the_wave_after_its_shop, WEATHER,
         .rules = CHOSEN(", 'boss_every': 1"), .holds = "doom",
         .play = "wait; choose drought; wait; wait; timeout; timeout",
         .watch = "phase: break break boss shop shop wave; wave_kind: - - - - - drought");

SCENARIO(
    the_first_wave_of_endless_mode_is_chosen_only_after_the_victory, WEATHER,
    .rules = CHOSEN(", 'count': 1"), .holds = "doom", .setup = "wait",
    .play =
        "choose drought; wait; choose drought; wait; choose drought; continue; timeout; timeout",
    .watch = "reply.error: wrong_phase - wrong_phase - -; wave_kind: - - - - - - - drought");

TEST(a_save_keeps_the_vote_and_the_kind_that_has_ended) {
    Talk *talk = stage_start(&(Scenario){IN_A_BREAK});
    talk_do(talk, "choose drought");
    talk = lab_reload(talk);
    talk_do(talk, "wait");
    ASSERT_STATE(talk, "wave_kind", "'drought'");
    talk_do(talk, "cheat wave 4; wait");
    talk = lab_reload(talk);
    talk_do(talk, "wait");
    ASSERT_STATE(talk, "wave_kind", "'drought'");
}

static const struct {
    const char *commands, *kind;
} ballots[] = {
    {"@3 choose drought", "'drought'"},
    {"@1 choose drought; @2 choose flood", "'flood'"},
    {"@1 choose flood; @2 choose drought; @3 choose drought", "'drought'"},
    {"@3 cheat hp 0; @3 choose drought", "'drought'"},
    {"@3 choose drought; @3 abandon", "'flood'"},
};

TEST_EACH(the_second_kind_needs_more_votes_of_those_in_the_run, ballots) {
    Talk *talk = stage_start(&(Scenario){IN_A_BREAK, .options = "--seats 3"});
    talk_do(talk, "%s; wait", ballots[row].commands);
    ASSERT_STATE(talk, "wave_kind", ballots[row].kind);
}

static World *world_with_a_choice(const char *effects) {
    deck_write("'waves': {'chosen': true, 'seconds': 0.5, 'break_seconds': 9}"
               ", 'stats': {'speed': {'min': 100}}");
    lab_row("waves.json", "flood", "'name': 'Flood'");
    lab_row("waves.json", "drought", "'name': 'Drought'");
    lab_row("characters.json", "tester", "'effects': [%s]", effects);
    return deck_world();
}

static bool calls_after(World *w, Command command) {
    ck_assert_int_eq(command_apply(w, &command), ACCEPTED);
    return schedule_call(w, &w->game.seats[0]);
}

/* A front end opens the choice when it calls. */
TEST(the_choice_calls_until_the_player_acts_or_votes) {
    World *w = world_with_a_choice("");
    const Command step = {.verb = VERB_MOVE, .dir = DIR_E};
    ck_assert(!schedule_call(w, &w->game.seats[0]));
    ck_assert(calls_after(w, step));
    ck_assert(!calls_after(w, step));
    ck_assert(!calls_after(w, (Command){.verb = VERB_CHEAT_WAVE, .number = 2}));
    ck_assert(calls_after(w, step));
    ck_assert(!calls_after(
        w, (Command){.verb = VERB_CHOOSE, .item = {KIND_WAVE, schedule_next_kind(w)}}));
}

TEST(the_next_kind_is_the_one_that_the_votes_favour) {
    World *w = world_with_a_choice("");
    int32_t kinds[WAVE_CHOICES];
    command_apply(w, &(Command){.verb = VERB_WAIT});
    ck_assert_int_eq(schedule_choices(w, kinds), WAVE_CHOICES);
    ck_assert_int_eq(schedule_next_kind(w), kinds[0]);
    command_apply(w, &(Command){.verb = VERB_CHOOSE, .item = {KIND_WAVE, kinds[1]}});
    ck_assert_int_eq(schedule_next_kind(w), kinds[1]);
}

TEST(the_choice_calls_after_a_heavy_step_that_ran_on_into_the_break) {
    World *w = world_with_a_choice("{'stat': 'speed', 'mul': 0.25}");
    ck_assert(calls_after(w, (Command){.verb = VERB_MOVE, .dir = DIR_E}));
    ck_assert_int_eq(w->game.turn, 4);
}

/* A preview plays on a reseeded copy, which must still start the wave that will come. */
TEST(a_preview_knows_the_cost_of_the_next_wave) {
    Talk *talk = stage_start(&(Scenario){
        .rows = {KIND("toll", "'effects': [{'do': 'pay'}]"), KIND("free", ""), KIND("gratis", "")},
        .rules = "'waves': {'seconds': 0.5, 'break_seconds': 0.5, 'boss_every': 99, 'count': 99}",
        .picture = "@"});
    for (int turn = 0; turn < 60; turn++) {
        const int before = talk_int(talk, "seats.0.hp");
        json_t *moves = talk_do(talk, "threats");
        const int take = path_int(moves, "threats.wait.take");
        talk_do(talk, "wait");
        ck_assert_int_eq(before - talk_int(talk, "seats.0.hp"), take);
    }
    ck_assert_int_lt(talk_int(talk, "seats.0.hp"), 97);
}

/* What a kind brings and pays */

#define PAYING                                                                                     \
    .rows = {KIND("calm", "'reward': [{'do': 'xp', 'amount': 3, 'per': {'of': 'wave'}}]")}

SCENARIO(a_reward_is_paid_as_the_wave_ends, PAYING, .picture = "@",
         .rules = "'waves': {'seconds': 1, 'break_seconds': 0.5}", .watch = "@.xp: 0 3 3 3 9");

SCENARIO(a_reward_is_paid_to_the_dead_but_not_to_one_who_has_left, PAYING, .picture = "@",
         .rules = CHOSEN(""), .options = "--seats 3", .setup = "@2 cheat hp 0; @3 abandon",
         .watch = "@.xp: 3; seats.1.xp: 3; seats.2.xp: 0");

SCENARIO(a_chosen_kinds_effects_end_at_its_break, .picture = "@", .rules = CHOSEN(""),
         .rows = {KIND("calm", "'effects': [{'stat': 'attack', 'add': 5}]")},
         .watch = "phase: break wave; @.stats.attack: 10 15");

#define SECOND(keys) .rows = {KIND("raid", "'from_wave': 2, " keys)}, .picture = "@"

SCENARIO(a_leader_comes_at_the_start, SECOND("'leader': 'friend'"), .play = "cheat wave 2; wait 2",
         .watch = "spawns: 1 0; f.count: 0 1");

SCENARIO(a_kind_can_have_several_leaders, SECOND("'leader': 'friend', 'leaders': 3"),
         .play = "cheat wave 2; wait 2", .watch = "f.count: 0 3");

SCENARIO(a_leader_comes_however_large_the_opening,
         SECOND("'leader': 'friend', 'opening': 99, 'enemies': [{'enemy': 'mite'}]"),
         .play = "cheat wave 2; wait 2", .watch = "f.count: 0 1");

TEST(a_waves_elites_come_at_its_start_and_never_from_a_pack) {
    Talk *talk = stage_start(
        &(Scenario){SECOND("'elites': 6, 'enemies': [{'enemy': 'enemy'}, {'enemy': 'friend'}]"),
                    .friend = "'pack': 2", .rules = "'elites': {'from_wave': 99}"});
    talk_do(talk, "cheat wave 2; wait 2");
    json_t *enemies = path_get(talk_state(talk), "enemies");
    ck_assert_uint_eq(json_array_size(enemies), 6);
    ck_assert_int_eq(path_count(enemies, "id", "enemy"), 6);
    for (int i = 0; i < 6; i++) /* each is an elite, and not all of one sort */
        ck_assert_int_lt(path_count(enemies, "elite", path_text(enemies, "%d.elite", i)), 6);
}

TEST(a_kind_scales_the_horde_apart) {
    Talk *talk = stage_start(
        &(Scenario){SECOND("'horde': 3"), .enemy = "'fodder': true",
                    .rules = "'spawns': {'native_share': 1, 'fastest': 1, 'slowest': 1},"
                             "'horde': {'rate': 1, 'crowd': 1, 'nearest': 4, 'farthest': 7}"});
    ck_assert_int_eq(talk_events(talk_do(talk, "wait 12"), "spawn"), 5);
    ck_assert_int_eq(talk_events(talk_do(talk, "cheat wave 2; wait 12"), "spawn"), 15);
}
