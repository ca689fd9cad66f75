#include "core/flow/schedule.h"

enum { BOSS_STREAM = -200, WAVE_STREAM = -201, LURE_STREAM = -202 };

static Rng schedule_stream(const World *w, int32_t stream, int32_t number) {
    return rng_stream(rng_stream(w->game.derived.schedule_seed, stream), number);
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

/* In endless mode each gap is a wave longer than the last. */
static BossDate boss_from(const World *w, int32_t wave) {
    const int32_t last = world_rules(w)->waves.count;
    int32_t gap = world_rules(w)->waves.boss_every;
    BossDate date = {0, 0, NONE};
    while (date.wave < wave) {
        date.wave = date.wave < last ? min32(date.wave + gap, last) : date.wave + ++gap;
        date.number++;
    }
    date.def = boss_def(w, date.number);
    return date;
}

BossDate schedule_stretch_boss(const World *w) { return boss_from(w, w->game.wave); }

BossDate schedule_coming_boss(const World *w) {
    const bool between = w->game.phase == PHASE_SHOP || w->game.phase == PHASE_VICTORY;
    return boss_from(w, w->game.wave + between);
}

bool schedule_begins_stretch(const World *w) {
    return w->game.wave == 1 || boss_from(w, w->game.wave - 1).wave < w->game.wave;
}

static int32_t draw_kind(const World *w, Rng *rng, int32_t wave, int32_t not_this, int32_t nor) {
    Lottery lottery = lottery_open(rng);
    for (int32_t i = 0; i < w->content->counts[KIND_WAVE]; i++) {
        const WaveDef *def = content_wave(w->content, i);
        if (wave >= def->from_wave && wave <= def->to_wave && i != not_this && i != nor &&
            (wave - def->from_wave) % def->every == 0)
            lottery_enter(&lottery, i, def->weight);
    }
    return lottery.winner;
}

/* The kind that has just ended comes again only for want of others. */
static void draw_kinds(const World *w, int32_t wave, int32_t kinds[WAVE_CHOICES]) {
    Rng rng = schedule_stream(w, WAVE_STREAM, wave);
    kinds[0] = kinds[1] = NONE;
    for (int32_t i = 0; i < WAVE_CHOICES; i++) {
        kinds[i] = draw_kind(w, &rng, wave, kinds[0], w->game.last_kind);
        if (kinds[i] == NONE)
            kinds[i] = draw_kind(w, &rng, wave, kinds[0], NONE);
    }
}

/* Until the last boss is dead, nobody knows that another wave will follow it. */
static bool is_time_to_choose(const World *w) {
    const Game *game = &w->game;
    if (game->phase == PHASE_BREAK || game->phase == PHASE_BOSS)
        return game->wave != world_rules(w)->waves.count;
    return game->mode == MODE_ARENA && (game->phase == PHASE_SHOP || game->phase == PHASE_VICTORY);
}

int32_t schedule_choices(const World *w, int32_t kinds[WAVE_CHOICES]) {
    if (!world_rules(w)->waves.chosen || !is_time_to_choose(w))
        return 0;
    draw_kinds(w, w->game.wave + 1, kinds);
    return kinds[1] == NONE ? 0 : WAVE_CHOICES;
}

int32_t schedule_kind_of(const World *w, int32_t wave) {
    int32_t kinds[WAVE_CHOICES];
    int32_t votes[1 + WAVE_CHOICES] = {0};
    draw_kinds(w, wave, kinds);
    for (int32_t i = 0; i < w->game.seat_count; i++)
        votes[w->game.seats[i].vote] += seat_in_run(&w->game.seats[i]);
    return votes[2] > votes[1] && kinds[1] != NONE ? kinds[1] : kinds[0];
}

void schedule_reset_votes(World *w) {
    int32_t kinds[WAVE_CHOICES];
    const bool open = schedule_choices(w, kinds) > 0;
    for (Seat *seat = w->game.seats; seat < w->game.seats + w->game.seat_count; seat++) {
        seat->vote = 0;
        seat->asked = open;
    }
}

/* The break's clock cannot tell whether the seat has acted, since a heavy step may run on into the
 * break. */
bool schedule_call(const World *w, const Seat *seat) {
    return w->game.phase == PHASE_BREAK && seat->asked && seat->vote == 0 && seat_active(seat);
}

/* From 1, or 0 if it is not on offer. */
static int32_t place_on_offer(const World *w, Item kind) {
    int32_t kinds[WAVE_CHOICES];
    for (int32_t i = schedule_choices(w, kinds); i > 0; i--)
        if (item_equal(kind, (Item){KIND_WAVE, kinds[i - 1]}))
            return i;
    return 0;
}

Refusal schedule_choose_check(const World *w, const Seat *seat, const Command *command) {
    int32_t kinds[WAVE_CHOICES];
    if (schedule_choices(w, kinds) == 0)
        return REFUSED_PHASE;
    return place_on_offer(w, command->item) > 0 ? ACCEPTED : REFUSED_NOT_OFFERED;
}

void schedule_choose_run(World *w, Seat *seat, const Command *command) {
    seat->vote = place_on_offer(w, command->item);
    emit_for_seat(w, EVENT_CHOOSE, seat, command->item, seat->vote);
}

int32_t schedule_lure(const World *w) {
    const WaveDef *kind = world_wave_kind(w);
    if (kind && kind->lure != NONE)
        return kind->lure;
    Rng rng = schedule_stream(w, LURE_STREAM, w->game.wave);
    if (!rng_chance(&rng, world_rules(w)->lures.chance))
        return NONE;
    Lottery lottery = lottery_open(&rng);
    for (int32_t i = 0; i < w->content->counts[KIND_DROP]; i++) {
        const DropDef *def = content_drop(w->content, i);
        if (w->game.wave >= def->lure.from_wave)
            lottery_enter(&lottery, i, def->lure.weight);
    }
    return lottery.winner;
}
