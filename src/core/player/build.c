#include "core/player/build.h"

#include "core/combat/aims.h"
#include "core/player/arsenal.h"
#include "core/seat/holdings.h"
#include "core/seat/sources.h"
#include "core/seat/stats.h"

#include <string.h>

typedef enum {
    WAY_MELEE = 1 << 0,
    WAY_RANGED = 1 << 1,
    WAY_BLADE = 1 << 2,  /* a melee weapon whose reach matters */
    WAY_SHOTS = 1 << 3,  /* a weapon that extra shots add to */
    WAY_ATTACK = 1 << 4, /* a weapon that attacks, and does not only leave traps */
    WAY_TRAP = 1 << 5,
    WAY_PUSH = 1 << 6,
    WAY_WEIGHT = 1 << 7,
} Way;

static Statuses status_bit(int32_t status) { return status == NONE ? 0 : 1U << status; }

static uint32_t way_if(bool has, Way way) { return has ? (uint32_t)way : 0; }

static void add_weapon(Means *means, const World *w, const Seat *seat, int32_t weapon,
                       int32_t level) {
    const WeaponDef *def = content_weapon(w->content, weapon);
    const Aim aim = weapon_at_level(def, level)->aim;
    const Riders riders = stats_of_weapon(w, seat, weapon, level).riders;
    const bool lays = aim_has(aim, AIM_LAYS);
    means->ways |= (def->ranged ? WAY_RANGED : WAY_MELEE) | (lays ? WAY_TRAP : WAY_ATTACK) |
                   way_if(!def->ranged && !lays, WAY_BLADE) |
                   way_if(aim_has(aim, AIM_COUNTS), WAY_SHOTS) | way_if(riders.push, WAY_PUSH);
    means->statuses |= status_bit(riders.burn ? STATUS_BURN : NONE) |
                       status_bit(riders.chill ? STATUS_CHILL : NONE) |
                       status_bit(riders.stun ? STATUS_STUN : NONE) | status_bit(riders.status);
    means->tags |= def->entry.linked.tags;
}

static bool waits_for_level(const Effect *effect, int32_t level) {
    for (const Condition *test = effect->conditions;
         test < effect->conditions + effect->condition_count; test++)
        if (test->gauge.measure == MEASURE_LEVEL && !test->negated && test->at_least > level)
            return true;
    return false;
}

static void add_effect(Means *means, const World *w, const Seat *seat, const Source *source,
                       const Effect *effect) {
    const Action action = effect->action;
    if (waits_for_level(effect, source->level))
        return;
    if (action == ACTION_FIRE)
        add_weapon(means, w, seat, effect->weapon, max32(1, effect->amount));
    else if (action == ACTION_BOOST && effect->tag != NONE)
        means->tags |= (Tags)1 << effect->tag;
    else if (action == ACTION_DAMAGE || action == ACTION_BLAST || action == ACTION_ZAP)
        means->tags |= content_entry(w->content, source->item)->linked.tags;
    means->ways |= way_if(action == ACTION_PUSH, WAY_PUSH);
    means->statuses |= status_bit(action == ACTION_IGNITE    ? STATUS_BURN
                                  : action == ACTION_CHILL   ? STATUS_CHILL
                                  : action == ACTION_STUN    ? STATUS_STUN
                                  : action == ACTION_AFFLICT ? effect->status
                                                             : NONE);
}

static void add_status_tags(Means *means, const World *w) {
    for (int32_t status = 0; status < w->content->counts[KIND_STATUS]; status++)
        if (means->statuses & status_bit(status) & world_rules(w)->linked.harming)
            means->tags |= content_status(w->content, status)->entry.linked.tags;
}

static Means means_of(const World *w, const Seat *seat) {
    Means means = {.ways = way_if(stats_carried_weight(w, seat) > 0, WAY_WEIGHT)};
    memcpy(means.stats, seat->derived.stats, sizeof means.stats);
    for (int32_t slot = 0; slot < seat->weapon_count; slot++)
        add_weapon(&means, w, seat, seat->weapons[slot].def, seat->weapons[slot].level);
    for (int32_t i = 0; i < sources_count(seat); i++) {
        const Source source = sources_at(w, seat, i);
        for (int32_t e = 0; e < source.effects->count; e++)
            add_effect(&means, w, seat, &source, effects_at(source.effects, e));
    }
    add_status_tags(&means, w);
    return means;
}

Means build_means(const World *w, const Seat *seat) {
    if (!world_rules(w)->shop.live_cards)
        return (Means){0};
    Seat lasting;
    stats_copy_lasting(&lasting, w, seat);
    return means_of(w, &lasting);
}

static bool stat_matters(const World *w, const Means *means, Stat stat) {
    static const uint32_t needs[STAT_COUNT] = {
        [STAT_MELEE_DAMAGE] = WAY_MELEE,  [STAT_MELEE_REACH] = WAY_BLADE,
        [STAT_PUSH] = WAY_MELEE,          [STAT_RANGED_DAMAGE] = WAY_RANGED,
        [STAT_RANGED_REACH] = WAY_RANGED, [STAT_RANGED_RATE] = WAY_RANGED,
        [STAT_CHILL] = WAY_RANGED,        [STAT_EXTRA_SHOTS] = WAY_SHOTS,
        [STAT_BURDEN] = WAY_WEIGHT};
    if (stat == STAT_BURN_DAMAGE)
        return means->statuses & status_bit(STATUS_BURN);
    if (stat == STAT_AILING_DAMAGE)
        return means->statuses & world_rules(w)->linked.ailments;
    return (means->ways & needs[stat]) == needs[stat];
}

/* False for a drawback, for a multiple of a stat that is zero, and for a stat at its limit. */
static bool improves_stat(const World *w, const Means *means, const Effect *effect) {
    const WordSet best_low = WORD_BIT(STAT_COOLDOWN) | WORD_BIT(STAT_DAMAGE_TAKEN) |
                             WORD_BIT(STAT_DASH_COST) | WORD_BIT(STAT_BURDEN) |
                             WORD_BIT(STAT_PRICES) | WORD_BIT(STAT_NOISE);
    const StatDef *def = &world_rules(w)->stats[effect->stat];
    const int32_t value = means->stats[effect->stat];
    if (word_in(best_low, effect->stat))
        return value > def->min && (effect->add < 0 || effect->mul < UNIT);
    return value < def->max && (effect->add > 0 || (effect->mul > UNIT && value > 0));
}

/* Whether the gauge can ever read more than 0. The tags of a `foreign` deed are an enemy's, a
 * drop's or a status's, so the build cannot rule them out. */
static bool gauge_can_rise(const Means *means, const Effect *effect, const Gauge *gauge) {
    const WordSet foreign = WORD_BIT(DEED_HURT) | WORD_BIT(DEED_BLOCK) | WORD_BIT(DEED_PICKUP) |
                            WORD_BIT(DEED_FIXTURE) | WORD_BIT(DEED_AFFLICT);
    if (gauge->measure == MEASURE_STACKS)
        return means->statuses & status_bit(gauge->status);
    if (gauge->measure == MEASURE_TAGGED && !word_in(foreign, effect->on))
        return means->tags >> gauge->tag & 1U;
    return gauge->measure != MEASURE_TRAPS || (means->ways & WAY_TRAP);
}

static bool can_come_about(const Means *means, const Effect *effect) {
    for (const Condition *test = effect->conditions;
         test < effect->conditions + effect->condition_count; test++)
        if (!test->negated && (test->at_least > 0 || test->below == NONE) &&
            !gauge_can_rise(means, effect, &test->gauge))
            return false;
    return gauge_can_rise(means, effect, &effect->per.gauge) &&
           (effect->on != DEED_SLAM || (means->ways & WAY_PUSH)) &&
           (effect->on != DEED_ATTACK || (means->ways & WAY_ATTACK)) &&
           (effect->on != DEED_AFFLICT || means->statuses);
}

/* Counting and paying only serve a row's other effects. More stacks make a buff no greater. */
static bool would_help(const World *w, const Means *means, const Effect *effect, bool held) {
    const WordSet servants =
        WORD_BIT(ACTION_ADD_COUNT) | WORD_BIT(ACTION_RESET) | WORD_BIT(ACTION_PAY);
    if (word_in(servants, effect->action) ||
        (held && effect->action == ACTION_BUFF && effect->on != DEED_GAIN))
        return false;
    if (effect_is_modifier(effect) &&
        !(stat_matters(w, means, effect->stat) && improves_stat(w, means, effect)))
        return false;
    return can_come_about(means, effect);
}

bool build_can_use(const World *w, const Seat *seat, const Means *means, int32_t boon) {
    const BoonDef *def = content_boon(w->content, boon);
    const int32_t level = holdings_level(seat, (Item){KIND_BOON, boon});
    if ((def->cap > 0 && level >= def->cap) ||
        (level == 0 && def->needs > 0 && seat->derived.kin[def->entry.tags[0]] < def->needs))
        return false;
    if (!world_rules(w)->shop.live_cards)
        return true;
    for (int32_t i = 0; i < def->entry.effects.count; i++)
        if (would_help(w, means, effects_at(&def->entry.effects, i), level > 0))
            return true;
    return false;
}

int32_t build_draw_weight(const World *w, const Seat *seat, const Entry *entry) {
    enum { MOST_KIN = 4 }; /* so that a deep build is still shown other cards */
    int32_t most = 0;
    for (Tags tags = entry->linked.tags & world_rules(w)->linked.archetypes; tags; tags &= tags - 1)
        most = max32(most, seat->derived.kin[__builtin_ctzll(tags)]);
    return 1 + world_rules(w)->shop.kin_weight * min32(most, MOST_KIN);
}

static Means means_of_row(const World *w, const Seat *seat, Item item) {
    const int32_t slot = item.kind == KIND_WEAPON ? arsenal_slot(w, seat, item.index) : NONE;
    const int32_t level =
        slot != NONE ? seat->weapons[slot].level : max32(1, holdings_level(seat, item));
    const Source source = {
        .item = item, .effects = &content_entry(w->content, item)->effects, .level = level};
    Means means = {0};
    if (item.kind == KIND_WEAPON)
        add_weapon(&means, w, seat, item.index, level);
    for (int32_t i = 0; i < source.effects->count; i++)
        add_effect(&means, w, seat, &source, effects_at(source.effects, i));
    add_status_tags(&means, w);
    return means;
}

static bool has_means(const World *w, const Means *means, const Effect *effect) {
    return can_come_about(means, effect) &&
           (!effect_is_modifier(effect) || stat_matters(w, means, effect->stat));
}

/* Whether `giver` supplies what an effect of `taker` needs. Attacking does not count, since nearly
 * every weapon attacks. */
static bool feeds(const World *w, const Seat *seat, Item giver, Item taker) {
    const Means given = means_of_row(w, seat, giver);
    const Means usual = {.ways = WAY_ATTACK};
    const Effects *effects = &content_entry(w->content, taker)->effects;
    FOR_EFFECTS(effect, effects)
        if (has_means(w, &given, effect) && !has_means(w, &usual, effect))
            return true;
    return false;
}

bool build_work_together(const World *w, const Seat *seat, Item a, Item b) {
    const Tags shared =
        content_entry(w->content, a)->linked.tags & content_entry(w->content, b)->linked.tags;
    return (shared & world_rules(w)->linked.archetypes) ||
           (b.kind == KIND_BOON && feeds(w, seat, a, b)) ||
           (a.kind == KIND_BOON && feeds(w, seat, b, a));
}
