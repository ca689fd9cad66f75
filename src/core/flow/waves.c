#include "core/flow/waves.h"

#include "core/field/enemies.h"
#include "core/flow/spawns.h"
#include "core/player/market.h"
#include "core/player/shop.h"
#include "core/seat/drops.h"
#include "core/seat/sources.h"
#include "core/seat/stats.h"
#include "core/seat/vitals.h"
#include "core/state/trigger.h"

/* The schedule follows from the seed alone, so that what is to come can be told ahead. */
enum { BOSS_STREAM = -200, WAVE_STREAM = -201 };

static Rng schedule_stream(const World *w, int32_t stream, int32_t number) {
    return rng_stream(rng_stream(w->game.seed, stream), number);
}

/* Boss fights take the slots in turn, and then round again. Each draws from its slot's pool. */
static int32_t boss_def(const World *w, int32_t number) {
    const int32_t slot = (number - 1) % max32(1, world_rules(w)->linked.boss_slots) + 1;
    Rng rng = schedule_stream(w, BOSS_STREAM, number);
    Lottery lottery = lottery_open(&rng);
    for (int32_t i = 0; i < w->content->counts[KIND_ENEMY]; i++)
        lottery_enter(&lottery, i, content_enemy(w->content, i)->linked.slot == slot);
    return lottery.winner;
}

static int32_t draw_wave_kind(const World *w, int32_t wave) {
    Rng rng = schedule_stream(w, WAVE_STREAM, wave);
    Lottery lottery = lottery_open(&rng);
    for (int32_t i = 0; i < w->content->counts[KIND_WAVE]; i++) {
        const WaveDef *def = content_wave(w->content, i);
        if (wave >= def->from_wave && wave <= def->to_wave &&
            (wave - def->from_wave) % def->every == 0)
            lottery_enter(&lottery, i, def->weight);
    }
    return lottery.winner;
}

BossDate waves_next_boss(const World *w) {
    const int32_t last = world_rules(w)->waves.count;
    int32_t gap = world_rules(w)->waves.boss_every;
    BossDate date = {0, 0, NONE};
    while (date.wave < w->game.wave) {
        date.wave = date.wave < last ? min32(date.wave + gap, last) : date.wave + ++gap;
        date.number++;
    }
    date.def = boss_def(w, date.number);
    return date;
}

static void report_to_all(World *w, Deed deed) {
    for (int32_t i = 0; i < w->game.seat_count; i++)
        if (seat_in_run(&w->game.seats[i]))
            deed_report(w, &w->game.seats[i], deed, 1);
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

void waves_start(World *w, int32_t wave) {
    Game *game = &w->game;
    game->phase = PHASE_WAVE;
    game->wave = min32(wave, MAX_WAVE);
    game->turns_left = world_rules(w)->waves.turns;
    game->enrage = 0;
    take_wave_kind(w, draw_wave_kind(w, game->wave));
    game->head_start = world_best_stat(w, STAT_HEAD_START) * TURNS_PER_SECOND;
    emit(w, (Event){.type = EVENT_WAVE,
                    .seat = NONE,
                    .item = {KIND_WAVE, game->wave_kind},
                    .by = NO_ITEM,
                    .amount = game->wave});
    drops_set_fixtures(w);
    if (!game->calm)
        spawns_open_wave(w);
    waves_gain_source(w, SOURCE_WAVE);
}

static void start_break(World *w) {
    w->game.phase = PHASE_BREAK;
    w->game.turns_left = world_rules(w)->waves.break_turns;
    w->game.arrival_count = 0;
    emit_news(w, EVENT_BREAK, w->game.wave);
    drops_sweep(w, true);
    vitals_revive_the_dead(w);
    report_to_all(w, DEED_WAVE);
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
    const BossDate boss = waves_next_boss(w);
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

void waves_settle(World *w) {
    Game *game = &w->game;
    if (game->phase != PHASE_BOSS || game->calm || game->derived.bosses > 0)
        return;
    rest_after_boss(w);
    if (game->wave != world_rules(w)->waves.count) {
        shop_open(w);
        return;
    }
    game->phase = PHASE_VICTORY;
    game->won = true;
    emit_news(w, EVENT_VICTORY, game->wave);
    report_to_all(w, DEED_VICTORY);
}
