/* What makes one run of data/ unlike the next: its bosses, waves, lures, trials and twists. */
#include "support/live.h"

#include "bot/bot.h"
#include "core/combat/hazards.h"
#include "core/field/enemies.h"
#include "core/flow/waves.h"
#include "core/run.h"
#include "core/seat/holdings.h"

enum { SLOTS = 8, SEEDS = 24 };

static const EnemyDef *enemy_row(int32_t index) { return content_enemy(live(), index); }

static int32_t hazard_of(const EnemyDef *def) {
    for (int32_t i = 0; i < def->entry.effects.count; i++)
        if (effects_at(&def->entry.effects, i)->action == ACTION_HAZARD)
            return effects_at(&def->entry.effects, i)->hazard;
    return NONE;
}

/* Bosses */

TEST(each_slot_has_two_bosses_and_the_seed_brings_both) {
    ck_assert_int_eq(live()->rules->linked.boss_slots, SLOTS);
    for (int32_t slot = 1; slot <= SLOTS; slot++) {
        bool seen[MAX_ROWS] = {false};
        int32_t kinds = 0;
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            const int32_t wave = slot * live()->rules->waves.boss_every;
            const int32_t boss = schedule_stretch_boss(start(0, "advanced", wave, seed)).def;
            kinds += !seen[boss];
            seen[boss] = true;
        }
        ck_assert_int_eq(kinds, 2);
    }
}

TEST(every_boss_has_a_rule_a_trophy_and_a_second_phase_of_its_own) {
    FOR_ROWS(i, KIND_ENEMY) {
        const EnemyDef *boss = enemy_row(i);
        if (boss->linked.slot == 0)
            continue;
        REQUIRE(hazard_of(boss) != NONE && boss->trophy != NONE && boss->next_phase.becomes != NONE,
                "%s lacks one", boss->entry.id);
        const EnemyDef *later = enemy_row(boss->next_phase.becomes);
        REQUIRE(boss->linked.kit.traits & later->linked.kit.traits & TRAIT_OPENS,
                "%s has no moment to punish", boss->entry.id);
        REQUIRE(boss->trick_count != later->trick_count ||
                    memcmp(enemy_def_trick(boss, 0), enemy_def_trick(later, 0),
                           boss->trick_count * sizeof(Trick)) != 0,
                "%s fights on as before", boss->entry.id);
        for (int32_t other = 0; other < i; other++)
            REQUIRE(enemy_row(other)->linked.slot == 0 ||
                        (enemy_row(other)->trophy != boss->trophy &&
                         hazard_of(enemy_row(other)) != hazard_of(boss)),
                    "%s shares its rule or its trophy", boss->entry.id);
    }
}

/* A player whom nothing hurts, and whose every blow would fell the boss. */
static World *overwhelming_at(int32_t slot, uint64_t seed) {
    World *w = start(0, "easy", slot * live()->rules->waves.boss_every, seed);
    give(w, VERB_CHEAT_GOD, NO_ITEM, 0);
    give(w, VERB_CHEAT_GIVE, named(KIND_WEAPON, "long_rifle"), 0);
    holdings_set(w, w->game.seats, named(KIND_BOON, "glass_cannon"), 40);
    while (w->game.phase != PHASE_BOSS)
        give(w, VERB_WAIT, NO_ITEM, 0);
    return w;
}

TEST_TIMES(no_boss_falls_to_standing_still_and_each_falls_to_a_dodge, SLOTS) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        World *w = overwhelming_at(row + 1, seed);
        const char *id = enemy_row(schedule_stretch_boss(w).def)->entry.id;
        Command given;
        for (int32_t turn = 0; turn < 60 && w->game.phase == PHASE_BOSS; turn++)
            give(w, VERB_WAIT, NO_ITEM, 0);
        REQUIRE(w->game.phase == PHASE_BOSS, "%s fell on seed %d", id, (int)seed);
        for (int32_t step = 0; step < 600 && w->game.phase == PHASE_BOSS; step++)
            bot_step((Bot){.strategy = BOT_GREEDY, .picks = PICKS_RANDOM}, w, &given);
        REQUIRE(w->game.phase != PHASE_BOSS, "%s never fell on seed %d", id, (int)seed);
    }
}

/* Hazards */

static bool is_marked(const World *w, Pos cell) {
    for (int32_t i = 0; i < w->game.warning_count; i++)
        if (zone_covers(&w->game.warnings[i].zone, cell))
            return true;
    return false;
}

/* Its maker stands three cells off, as in a fight at close quarters. */
TEST(every_hazard_can_be_walked_out_of) {
    FOR_ROWS(i, KIND_HAZARD)
    for (int32_t amount = 1; amount <= DIR_COUNT; amount++) {
        World *w = start(0, "advanced", 1, (uint64_t)amount);
        const Pos from = w->game.seats[0].pos;
        give(w, VERB_CHEAT_CALM, NO_ITEM, 0);
        hazards_mark(w, w->game.seats, i, pos_ahead(from, DIR_E, 3), amount);
        ck_assert_int_gt(w->game.warning_count, 0);
        const Box reach = box_around(from, w->game.warnings[0].turns);
        bool way_out = false;
        FOR_CELLS(cell, reach)
            way_out |= !is_marked(w, cell);
        REQUIRE(way_out, "no way out of %s", content_id(live(), KIND_HAZARD, i));
    }
}

/* Waves, lures and enemies */

TEST(there_are_twelve_kinds_of_wave_and_each_has_a_threat_and_a_reward) {
    ck_assert_int_ge(live()->counts[KIND_WAVE], 12);
    FOR_ROWS(i, KIND_WAVE) {
        const WaveDef *kind = content_wave(live(), i);
        REQUIRE(entry_text(&kind->entry)[0] && kind->reward.count > 0, "%s lacks one",
                kind->entry.id);
    }
}

TEST(every_break_offers_two_kinds_and_every_kind_is_offered) {
    bool offered[MAX_ROWS] = {false};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        World *w = start(0, "advanced", 1, seed);
        w->game.phase = PHASE_BREAK;
        for (; w->game.wave < live()->rules->waves.count; w->game.wave++) {
            int32_t kinds[WAVE_CHOICES];
            ck_assert_int_eq(schedule_choices(w, kinds), 2);
            offered[kinds[0]] = offered[kinds[1]] = true;
        }
    }
    FOR_ROWS(i, KIND_WAVE)
    REQUIRE(offered[i], "%s never is", content_id(live(), KIND_WAVE, i));
}

TEST(eight_lures_turn_up_far_from_the_player) {
    bool seen[MAX_ROWS] = {false};
    int32_t kinds = 0;
    for (uint64_t seed = 1; seed <= 100; seed++) {
        const World *w = start(0, "advanced", 10, seed);
        for (const Drop *drop = w->game.drops; drop < w->game.drops + w->game.drop_count; drop++) {
            if (!content_drop(live(), drop->def)->linked.lure)
                continue;
            ck_assert_int_ge(pos_distance(drop->pos, w->game.seats[0].pos), 6);
            kinds += !seen[drop->def];
            seen[drop->def] = true;
        }
    }
    ck_assert_int_ge(kinds, 8);
}

TEST(there_are_forty_kinds_of_enemy_and_eight_maps) {
    int32_t kinds = 0;
    FOR_ROWS(i, KIND_ENEMY) {
        const EnemyDef *def = enemy_row(i);
        kinds += !def->boss && def->xp > 0; /* walls, props and the hunter pay none */
    }
    ck_assert_int_ge(kinds, 40);
    ck_assert_int_ge(live()->counts[KIND_MAP], 8);
}

/* Trials and twists */

typedef struct {
    EventSink sink;
    bool fired[KIND_COUNT][MAX_TRIALS];
} Watch;

static void note_trigger(EventSink *sink, const Event *event) {
    if (event->by.kind == KIND_TRIAL || event->by.kind == KIND_TWIST)
        ((Watch *)sink)->fired[event->by.kind][event->by.index] = true;
}

/* A careless player who is kept alive, and now and then stands still or dashes. */
static void play_twelve_waves(Watch *watch, int32_t trial, int32_t twist) {
    World *w = test_allocate(sizeof *w);
    RunSetup setup = run_default_setup(live(), 1);
    setup.trial = trial;
    setup.twist = twist;
    w->content = live();
    w->sink = &watch->sink;
    run_start(w, &setup);
    holdings_set(w, w->game.seats, named(KIND_BOON, "stout_heart"), 100);
    holdings_set(w, w->game.seats, named(KIND_BOON, "whetstone"), 5);
    for (int32_t step = 0; step < 4000 && w->game.wave <= 12; step++) {
        const Command whim = {.verb = step % 100 < 14 ? VERB_WAIT : VERB_DASH, .dir = DIR_N};
        Command command = bot_command((Bot){.strategy = BOT_SLOPPY, .picks = PICKS_RANDOM}, w, 0);
        if (step % 100 < 15 && command_check(w, &whim) == ACCEPTED)
            command = whim;
        w->game.seats[0].hp = seat_stat(w->game.seats, STAT_MAX_HP);
        command_apply(w, &command);
    }
}

TEST(each_of_fifteen_trials_adds_a_rule_that_goes_off_in_play) {
    Watch watch = {.sink = {.wanted = WORD_BIT(EVENT_TRIGGER), .take = note_trigger}};
    ck_assert_int_eq(live()->counts[KIND_TRIAL], 15);
    play_twelve_waves(&watch, 15, NONE);
    FOR_ROWS(i, KIND_TRIAL)
    REQUIRE(watch.fired[KIND_TRIAL][i], "%s never did", content_id(live(), KIND_TRIAL, i));
}

TEST(each_twist_that_waits_for_a_deed_goes_off_in_play) {
    ck_assert_int_ge(live()->counts[KIND_TWIST], 8);
    FOR_ROWS(i, KIND_TWIST) {
        Watch watch = {.sink = {.wanted = WORD_BIT(EVENT_TRIGGER), .take = note_trigger}};
        if (!content_twist(live(), i)->entry.effects.linked.deeds)
            continue;
        play_twelve_waves(&watch, 0, i);
        REQUIRE(watch.fired[KIND_TWIST][i], "%s never did", content_id(live(), KIND_TWIST, i));
    }
}
