#include "core/flow/waves.h"

#include "core/combat/hazards.h"
#include "core/field/enemies.h"
#include "core/flow/lures.h"
#include "core/flow/spawns.h"
#include "core/player/boons.h"
#include "core/player/market.h"
#include "core/player/offers.h"
#include "core/player/shop.h"
#include "core/seat/drops.h"
#include "core/seat/sources.h"
#include "core/seat/stats.h"
#include "core/seat/vitals.h"
#include "core/state/trigger.h"

static void report_to_all(World *w, Deed deed) {
    for (int32_t i = 0; i < w->game.seat_count; i++)
        if (seat_in_run(&w->game.seats[i]))
            deed_report(w, &w->game.seats[i], deed, 1);
}

static void pay_bounty(World *w, int32_t gold) {
    gold = scaled(gold, world_ordeal(w).bounty);
    for (Seat *seat = w->game.seats; seat < w->game.seats + w->game.seat_count; seat++)
        if (gold > 0 && seat_in_run(seat)) {
            seat->bounty = capped_sum(seat->bounty, gold);
            emit_for_seat(w, EVENT_BOUNTY, seat, NO_ITEM, gold);
        }
}

/* A kind of wave is a source of effects for every seat, for as long as it lasts. */
static void take_wave_kind(World *w, int32_t kind) {
    const bool changes = kind != w->game.wave_kind;
    w->game.wave_kind = kind;
    world_rescale(w);
    for (Seat *seat = w->game.seats; seat < w->game.seats + w->game.seat_count; seat++) {
        seat->counters[SOURCE_WAVE] = (Counters){0};
        if (changes)
            stats_rebuild(w, seat);
    }
}

void waves_gain_source(World *w, int32_t number) {
    for (Seat *seat = w->game.seats; seat < w->game.seats + w->game.seat_count; seat++) {
        const Source source = sources_at(w, seat, number);
        if (seat_in_run(seat))
            trigger_gain(w, seat, source.item, source.effects, 1);
    }
}

static void announce_boss(World *w) {
    const BossDate boss = schedule_stretch_boss(w);
    if (world_rules(w)->bosses.announced && schedule_begins_stretch(w))
        emit(w, &(Event){.type = EVENT_OMEN,
                         .seat = NONE,
                         .item = {KIND_ENEMY, boss.def},
                         .by = NO_ITEM,
                         .amount = boss.wave});
}

void waves_start(World *w, int32_t wave) {
    Game *game = &w->game;
    game->phase = PHASE_WAVE;
    game->wave = min32(wave, MAX_WAVE);
    game->turns_left = world_rules(w)->waves.turns;
    game->enrage = 0;
    take_wave_kind(w, schedule_kind_of(w, game->wave));
    schedule_reset_votes(w);
    game->head_start = world_best_stat(w, STAT_HEAD_START) * TURNS_PER_SECOND;
    emit(w, &(Event){.type = EVENT_WAVE,
                     .seat = NONE,
                     .item = {KIND_WAVE, game->wave_kind},
                     .by = NO_ITEM,
                     .amount = game->wave});
    announce_boss(w);
    hazards_begin(w);
    drops_set_fixtures(w);
    if (!game->calm) {
        spawns_open_wave(w);
        lures_lay(w);
    }
    waves_gain_source(w, SOURCE_WAVE);
}

static void end_wave_kind(World *w) {
    const Item kind = {KIND_WAVE, w->game.wave_kind};
    if (kind.index == NONE)
        return;
    if (world_rules(w)->waves.chosen) {
        w->game.last_kind = kind.index;
        take_wave_kind(w, NONE);
    }
    for (Seat *seat = w->game.seats; seat < w->game.seats + w->game.seat_count; seat++)
        if (seat_in_run(seat))
            trigger_gain(w, seat, kind, &content_wave(w->content, kind.index)->reward, 1);
}

/* A wave's bounty rises until the last wave before the victory, and then stays. */
static int32_t wave_bounty(const World *w) {
    const Rules *rules = world_rules(w);
    const int32_t steps = min32(w->game.wave, rules->waves.count) - 1;
    return capped_sum(rules->bounty.wave, capped_product(rules->bounty.wave_step, steps));
}

static void start_break(World *w) {
    w->game.phase = PHASE_BREAK;
    w->game.turns_left = world_rules(w)->waves.break_turns;
    w->game.arrival_count = 0;
    emit_news(w, EVENT_BREAK, w->game.wave);
    drops_sweep(w, true);
    vitals_revive_the_dead(w);
    hazards_end(w);
    report_to_all(w, DEED_WAVE);
    end_wave_kind(w);
    schedule_reset_votes(w);
    pay_bounty(w, wave_bounty(w));
    for (int32_t i = 0; i < w->game.seat_count; i++)
        market_open(w, &w->game.seats[i]);
}

static Enemy *place_boss(World *w, int32_t def) {
    const Rules *rules = world_rules(w);
    Pos place;
    if (!spawns_find_place(w, BOSS_SIZE, rules->spawns.nearest + BOSS_SIZE, rules->spawns.farthest,
                           &place)) {
        place = content_map(w->content, w->game.map)->start;
        world_find_room(w, &place, BOSS_SIZE, MAX_WIDTH);
    }
    return enemy_spawn(w, (Spawn){def, NONE, false, rules->spawns.mark_turns}, place);
}

static void start_boss_fight(World *w, int32_t def) {
    Game *game = &w->game;
    hazards_begin(w);
    Enemy *boss = place_boss(w, def);
    if (!boss) { /* the field is packed: the horde makes way */
        enemies_clear(w);
        boss = place_boss(w, def);
    }
    drops_set_fixtures(w);
    game->phase = PHASE_BOSS;
    game->turns_left = world_rules(w)->bosses.enrage_after +
                       world_best_stat(w, STAT_EXTRA_TIME) * TURNS_PER_SECOND;
    game->derived.unsettled = true;
    if (boss)
        emit_for_enemy(w, EVENT_BOSS, boss, boss->hp);
}

static void end_break(World *w) {
    const BossDate boss = schedule_stretch_boss(w);
    drops_sweep(w, false);
    if (boss.wave == w->game.wave)
        start_boss_fight(w, boss.def);
    else
        waves_start(w, w->game.wave + 1);
}

void waves_time_up(World *w) {
    Game *game = &w->game;
    if (game->phase == PHASE_WAVE) {
        start_break(w);
    } else if (game->phase == PHASE_BREAK) {
        end_break(w);
    } else {
        game->enrage = capped_sum(game->enrage, 1);
        game->turns_left = world_rules(w)->bosses.enrage_every;
        emit_news(w, EVENT_ENRAGE, game->enrage);
    }
}

bool waves_break_is_idle(const World *w) {
    return w->game.phase == PHASE_BREAK && !w->game.calm && !w->game.frozen &&
           enemies_alive(w) == 0;
}

void waves_hurry_break(World *w) {
    if (!waves_break_is_idle(w))
        return;
    for (int32_t i = 0; i < w->game.seat_count; i++)
        if (seat_active(&w->game.seats[i]) && w->game.seats[i].intent != INTENT_WAIT)
            return;
    w->game.turns_left = 1;
}

static void rest_after_boss(World *w) {
    enemies_clear(w);
    hazards_end(w);
    drops_sweep(w, true);
    vitals_revive_the_dead(w);
    w->game.frozen = w->game.enrage = w->game.turns_left = 0;
    for (int32_t i = 0; i < w->game.seat_count; i++) {
        Seat *seat = &w->game.seats[i];
        seat->energy = max32(seat->energy, UNIT);
        if (seat_in_run(seat))
            vitals_heal(w, seat,
                        scaled(seat_stat(seat, STAT_MAX_HP), world_difficulty(w)->boss_heal));
    }
}

static void award_trophy(World *w) {
    const int32_t trophy = content_enemy(w->content, schedule_stretch_boss(w).def)->trophy;
    for (Seat *seat = w->game.seats; seat < w->game.seats + w->game.seat_count; seat++)
        if (trophy != NONE && seat_in_run(seat)) {
            boons_grant(w, seat, trophy);
            offers_refresh(w, seat);
        }
}

void waves_settle(World *w) {
    Game *game = &w->game;
    if (game->phase != PHASE_BOSS || game->calm || game->derived.bosses > 0)
        return;
    rest_after_boss(w);
    award_trophy(w);
    pay_bounty(w, world_rules(w)->bounty.boss);
    if (game->wave != world_rules(w)->waves.count) {
        shop_open(w);
        return;
    }
    game->phase = PHASE_VICTORY;
    game->won = true;
    emit_news(w, EVENT_VICTORY, game->wave);
    pay_bounty(w, world_rules(w)->bounty.victory);
    report_to_all(w, DEED_VICTORY);
}
