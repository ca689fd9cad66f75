/* stats_rebuild() works every stat out from the modifiers of the seat's sources, whenever one of
 * those changes. A modifier with a condition or a scale "shifts": its value can change while the
 * sources stay the same. The sources that have one are the seat's `shifters`, and the stats that
 * they modify are its `shifting`. After each step of a turn, stats_refresh() makes a digest of
 * those modifiers. Only if that has changed are those stats worked out again, from the `sharers`,
 * which are all the sources that modify them. */
#include "core/seat/stats.h"

#include "core/seat/gauges.h"

#include <string.h>

/* Values are multiplied with three more digits than are kept, so that stacks round only once. */
typedef int64_t Fine;
enum { LARGEST_RATIO = 1000 * UNIT }; /* so that a Fine can be multiplied by it */

/* However fast a weapon gets, a turn holds at most ten of its attacks. */
enum { SHORTEST_PERIOD = UNIT / MOST_ATTACKS };

static Fine times(Fine value, int32_t ratio) {
    const Fine largest = (Fine)LARGEST * UNIT;
    const Fine product = (value * ratio + UNIT / 2) / UNIT;
    return product < largest ? product : largest;
}

#define EVERY_STAT (WORD_BIT(STAT_COUNT) - 1)

/* The modifiers that are in force now. */
typedef struct {
    int32_t count;
    struct {
        const Effect *effect;
        int32_t stacks, scale;
    } items[MAX_SOURCES * MAX_EFFECTS];
} Modifiers;

static bool gauge_lasts(const Gauge *gauge) {
    return measure_has(gauge->measure, MEASURE_IS_STEADY) || gauge->measure == MEASURE_KIN;
}

/* A card shows what lasts, so its copy of a seat leaves out what may not hold next turn. */
static bool is_temporary(const Effect *effect, const Source *source) {
    for (int32_t i = 0; i < effect->condition_count; i++)
        if (!gauge_lasts(&effect->conditions[i].gauge))
            return true;
    return source->item.kind == KIND_WAVE || !gauge_lasts(&effect->per.gauge);
}

/* How many times over a modifier counts now. */
static int32_t times_in_force(const Effect *effect, const GaugeContext *context) {
    if (context->seat->derived.lasting && is_temporary(effect, context->source))
        return 0;
    if (!effect_shifts(effect))
        return 1;
    return effect_conditions_hold(effect, context) ? effect_scale(effect, context) : 0;
}

/* Hundreds of turns go by with every such modifier as it was, and then nothing need be rebuilt. */
static uint64_t digest_shifts(const World *w, const Seat *seat) {
    uint64_t digest = 0;
    for (int32_t i = 0; i < seat->derived.shifters.count; i++) {
        const Source source = sources_at(w, seat, seat->derived.shifters.numbers[i]);
        const GaugeContext context = {w, seat, &source, NULL};
        for (int32_t e = 0; e < source.effects->count; e++) {
            const Effect *effect = effects_at(source.effects, e);
            if (effect_is_modifier(effect) && effect_shifts(effect))
                digest = rng_mix(digest + 1 + (uint64_t)times_in_force(effect, &context));
        }
    }
    return digest;
}

static void add_modifiers(Modifiers *list, const GaugeContext *context, WordSet stats) {
    const Effects *effects = context->source->effects;
    FOR_EFFECTS(effect, effects) {
        const bool wanted = effect_is_modifier(effect) && word_in(stats, effect->stat);
        const int32_t scale = wanted ? times_in_force(effect, context) : 0;
        if (scale == 0)
            continue;
        list->items[list->count].effect = effect;
        list->items[list->count].stacks = context->source->stacks;
        list->items[list->count++].scale = scale;
    }
}

static void list_modifiers(Modifiers *list, const World *w, const Seat *seat,
                           const SourceList *sources, WordSet stats) {
    list->count = 0;
    for (int32_t i = 0; i < sources->count; i++) {
        const Source source = sources_at(w, seat, sources->numbers[i]);
        add_modifiers(list, &(GaugeContext){w, seat, &source, NULL}, stats);
    }
}

static void add_kin(Seat *seat, const Entry *entry) {
    for (Tags tags = entry->linked.tags; tags; tags &= tags - 1)
        seat->derived.kin[__builtin_ctzll(tags)]++;
}

static void count_kin(const World *w, Seat *seat) {
    memset(seat->derived.kin, 0, sizeof seat->derived.kin);
    for (int32_t slot = 0; slot < seat->weapon_count; slot++)
        add_kin(seat, &content_weapon(w->content, seat->weapons[slot].def)->entry);
    for (int32_t i = 0; i < seat->holding_count; i++)
        if (seat->holdings[i].item.kind == KIND_BOON)
            add_kin(seat, &content_boon(w->content, seat->holdings[i].item.index)->entry);
}

/* Notes which sources each step of a turn must read again, and which wait for deeds. */
static void index_sources(const World *w, Seat *seat) {
    SourceList *shifters = &seat->derived.shifters;
    shifters->count = seat->derived.listener_count = 0;
    seat->derived.shifting = 0;
    seat->derived.triggers = world_rules(w)->linked.enemy_deeds;
    for (int32_t i = 0; i < sources_count(seat); i++) {
        const Source source = sources_at(w, seat, i);
        seat->derived.shifting |= source.effects->linked.shifting;
        if (source.effects->linked.shifting)
            shifters->numbers[shifters->count++] = (uint8_t)i;
        seat->derived.triggers |= source.effects->linked.deeds;
        if (source.effects->linked.deeds & ~WORD_BIT(DEED_GAIN))
            seat->derived.listeners[seat->derived.listener_count++] = (Listener){
                source.item, i, source.effects->linked.deeds, source.effects->linked.others_deeds};
    }
    /* Speed follows from the burden. */
    if (word_in(seat->derived.shifting, STAT_BURDEN))
        seat->derived.shifting |= WORD_BIT(STAT_SPEED);
}

static void find_modifying(SourceList *found, const World *w, const Seat *seat, WordSet stats) {
    found->count = 0;
    for (int32_t i = 0; stats && i < sources_count(seat); i++)
        if (sources_at(w, seat, i).effects->linked.stats & stats)
            found->numbers[found->count++] = (uint8_t)i;
}

static void apply_modifiers(Fine *values, const Modifiers *list, WordSet stats) {
    for (int32_t i = 0; i < list->count; i++)
        values[list->items[i].effect->stat] +=
            (Fine)list->items[i].effect->add *
            capped_product(list->items[i].stacks, list->items[i].scale);
    FOR_WORDS(stat, stats)
        values[stat] = (Fine)capped(values[stat]) * UNIT;
    for (int32_t i = 0; i < list->count; i++) {
        const Effect *effect = list->items[i].effect;
        const int32_t ratio = min32(effect_ratio(effect, list->items[i].scale), LARGEST_RATIO);
        for (int32_t stack = 0; ratio != UNIT && stack < list->items[i].stacks; stack++)
            values[effect->stat] = times(values[effect->stat], ratio);
    }
}

static void store_stat(const World *w, Seat *seat, Stat stat, Fine value) {
    const StatDef *def = &world_rules(w)->stats[stat];
    seat->derived.stats[stat] = clamp32((value + UNIT / 2) / UNIT, def->min, def->max);
}

WeaponFigures stats_of_weapon(const World *w, const Seat *seat, int32_t weapon, int32_t level) {
    const WeaponDef *def = content_weapon(w->content, weapon);
    const Attack *attack = weapon_at_level(def, level);
    const int32_t by_level = growth(world_rules(w)->weapons.level_bonus, level - 1);
    const int32_t by_class = seat_stat(seat, def->ranged ? STAT_RANGED_DAMAGE : STAT_MELEE_DAMAGE);
    int64_t period = (int64_t)attack->cooldown * seat_stat(seat, STAT_COOLDOWN);
    Riders riders = attack->riders;
    riders.burn += stats_turns(seat, STAT_BURN);
    if (def->ranged) {
        period = period * UNIT / max32(1, seat_stat(seat, STAT_RANGED_RATE));
        riders.chill += stats_turns(seat, STAT_CHILL);
    } else if (riders.push >= 0) {
        riders.push += seat_stat(seat, STAT_PUSH);
    }
    return (WeaponFigures){
        .damage = max32(
            1, scaled(attack->damage, stats_with_attack(w, seat, scaled(by_level, by_class)))),
        .reach = min32(MAX_REACH, attack->reach + seat_stat(seat, def->ranged ? STAT_RANGED_REACH
                                                                              : STAT_MELEE_REACH)),
        .period = clamp32(period, SHORTEST_PERIOD, LARGEST - UNIT),
        .riders = riders};
}

/* What each turn would otherwise work out again. */
static void cache_figures(const World *w, Seat *seat) {
    const Rules *rules = world_rules(w);
    const int32_t hearing =
        w->game.mode == MODE_ARENA ? rules->senses.hearing : rules->maze.hearing;
    seat->derived.noise[false] = scaled(hearing, seat_stat(seat, STAT_NOISE));
    seat->derived.noise[true] = scaled(seat->derived.noise[false], rules->senses.dash_noise);
    for (int32_t slot = 0; slot < seat->weapon_count; slot++)
        seat->derived.weapons[slot] =
            stats_of_weapon(w, seat, seat->weapons[slot].def, seat->weapons[slot].level);
}

/* Works these stats out afresh, from the sources that modify them. */
static void work_out(const World *w, Seat *seat, const SourceList *sources, WordSet stats) {
    const int32_t old_max_hp = seat_stat(seat, STAT_MAX_HP);
    Modifiers modifiers;
    Fine values[STAT_COUNT];
    FOR_WORDS(stat, stats)
        values[stat] = world_rules(w)->stats[stat].base;
    list_modifiers(&modifiers, w, seat, sources, stats);
    apply_modifiers(values, &modifiers, stats);
    FOR_WORDS(stat, stats)
        store_stat(w, seat, (Stat)stat, values[stat]);
    if (word_in(stats, STAT_SPEED))
        store_stat(w, seat, STAT_SPEED, times(values[STAT_SPEED], stats_weight_ratio(w, seat)));
    cache_figures(w, seat);

    const int32_t max_hp = seat_stat(seat, STAT_MAX_HP);
    if (seat->hp > 0)
        seat->hp = min32(max_hp, seat->hp + max32(0, max_hp - old_max_hp));
    seat->stamina = min32(seat->stamina, stats_full_stamina(seat));
}

/* Conditions read shares of the two maximums, which have no conditions themselves. So if either has
 * changed, a second pass settles everything. */
static void settle_stats(const World *w, Seat *seat, const SourceList *sources, WordSet stats) {
    const int32_t max_hp = seat_stat(seat, STAT_MAX_HP);
    const int32_t max_stamina = seat_stat(seat, STAT_MAX_STAMINA);
    work_out(w, seat, sources, stats);
    if (seat->derived.shifting && (max_hp != seat_stat(seat, STAT_MAX_HP) ||
                                   max_stamina != seat_stat(seat, STAT_MAX_STAMINA))) {
        seat->derived.shifts = digest_shifts(w, seat);
        work_out(w, seat, &seat->derived.sharers, seat->derived.shifting);
    }
}

void stats_rebuild(const World *w, Seat *seat) {
    SourceList modifying;
    count_kin(w, seat);
    index_sources(w, seat);
    find_modifying(&seat->derived.sharers, w, seat, seat->derived.shifting);
    find_modifying(&modifying, w, seat, EVERY_STAT);
    seat->derived.shifts = digest_shifts(w, seat);
    settle_stats(w, seat, &modifying, EVERY_STAT);
}

void stats_follow_shifts(const World *w, Seat *seat) {
    const uint64_t shifts = digest_shifts(w, seat);
    if (shifts == seat->derived.shifts)
        return;
    seat->derived.shifts = shifts;
    settle_stats(w, seat, &seat->derived.sharers, seat->derived.shifting);
}

void stats_copy_lasting(Seat *copy, const World *w, const Seat *seat) {
    *copy = *seat;
    copy->derived.lasting = true;
    copy->holding_count = 0;
    for (const Holding *held = seat->holdings; held < seat->holdings + seat->holding_count; held++)
        if (held->item.kind != KIND_BUFF && held->item.kind != KIND_UPGRADE)
            copy->holdings[copy->holding_count++] = *held;
    stats_rebuild(w, copy);
}

int32_t stats_carried_weight(const World *w, const Seat *seat) {
    int32_t weight = 0;
    for (int32_t i = 0; i < seat->weapon_count; i++)
        weight += weapon_attack(w, &seat->weapons[i])->weight;
    return weight;
}

int32_t stats_weight_ratio(const World *w, const Seat *seat) {
    const int32_t drag = stats_carried_weight(w, seat) * world_rules(w)->player.weight_drag;
    return max32(0, UNIT - scaled(drag, seat_stat(seat, STAT_BURDEN)));
}
