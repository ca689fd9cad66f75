/* What the core tells the layers above it, on which no turn depends. */
#include "core/command.h"
#include "core/run.h"
#include "store/content_load.h"
#include "support/scenario.h"

SCENARIO(an_enemy_that_has_marked_an_attack_is_aiming, .picture = "@...e",
         .enemy = "'tricks': [{'do': 'shoot', 'range': 6, 'warn': 1, 'rest': 60}]",
         .watch = "e.intent.turns: 2 1 -");

#define CORNERED_BITER .enemy = "'attack_every': 0.5", .picture = "@e", .weapon = "'status': 'hex'"

SCENARIO(an_enemy_beside_you_means_to_hit, CORNERED_BITER, .status = "",
         .watch = "e.intent.damage: 10");

SCENARIO(an_enemy_that_flees_does_not_mean_to_hit, CORNERED_BITER, .status = "'flees': true",
         .watch = "e.intent.damage: -");

TEST(an_effect_can_aim_at_an_enemy_only_if_its_deed_has_one) {
    static const char boon[] =
        "[{'id': 'leech', 'effects': [{'on': '%s', 'do': 'stun', 'amount': 1, 'to': 'enemy'}]}]";
    test_data("boons.json", test_format(boon, "damage"));
    ck_assert_int_eq(program_run("", "validate data").status, 0);
    test_data("boons.json", test_format(boon, "wave"));
    ck_assert_int_ne(program_run("", "validate data").status, 0);
}

TEST(auto_stops_at_the_victory) {
    Talk *talk =
        lab_start("{'waves': {'count': 1, 'seconds': 1, 'boss_every': 1}}", "--character champion");
    talk_do(talk, "cheat god; auto 300");
    ck_assert_str_eq(talk_text(talk, "phase"), "victory");
}

TEST(a_star_is_made_of_rays_and_a_bar_is_not) {
    ck_assert(form_is_rays(FORM_STAR));
    ck_assert(!form_is_rays(FORM_BAR));
}

TEST(a_feat_over_the_grid_counts_wins) {
    ck_assert(feat_counts_wins(&(FeatDef){.over = SPAN_MAPS}));
    ck_assert(!feat_counts_wins(&(FeatDef){.over = SPAN_ONE_RUN}));
}

TEST(a_feat_for_a_team_asks_more_than_the_grid_records) {
    ck_assert(feat_looks_into_run(&(FeatDef){.seats = 2}));
    ck_assert(!feat_looks_into_run(&(FeatDef){.seats = 1}));
}

static Event last_move;

static void keep_move(EventSink *sink, const Event *event) { last_move = *event; }

TEST(a_step_is_an_event_from_one_cell_to_the_next) {
    static World world = {.content = &builtin_content};
    EventSink sink = {.wanted = WORD_BIT(EVENT_MOVE), .take = keep_move};
    const RunSetup setup = run_default_setup(world.content, 1);
    world.sink = &sink;
    run_start(&world, &setup);
    const Pos from = world.game.seats[0].pos;
    ck_assert(!command_apply(&world, &(Command){.verb = VERB_MOVE, .dir = DIR_E}));
    ck_assert_int_eq(last_move.type, EVENT_MOVE);
    ck_assert(pos_equal(last_move.zone.origin, from));
    ck_assert(pos_equal(last_move.zone.toward, pos_step(from, DIR_E)));
}
