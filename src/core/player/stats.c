#include "core/player/stats.h"

#include "core/player/holdings.h"

_Static_assert(DEED_COUNT <= 32, "a seat's triggers are a 32-bit set");

/* Values are multiplied with three more digits than are kept, so that stacks round only once. */
typedef int64_t Fine;

static Fine times(Fine value, int32_t ratio) {
    const Fine largest = (Fine)LARGEST * UNIT;
    const Fine product = (value * ratio + UNIT / 2) / UNIT;
    return product < largest ? product : largest;
}

/* Returns a bit for each deed that the source has a trigger on. */
static uint32_t add_bonuses(Fine *values, Source source) {
    uint32_t triggers = 0;
    for (int32_t i = 0; i < source.effects->count; i++) {
        const Effect *effect = &source.effects->items[i];
        if (effect->action == ACTION_MODIFY)
            values[effect->stat] += (Fine)effect->add * source.stacks;
        else
            triggers |= 1U << effect->on;
    }
    return triggers;
}

static void add_all_bonuses(const World *w, Seat *seat, Fine *values) {
    seat->derived.triggers = 0;
    seat->derived.trigger_count = 0;
    for (int32_t i = 0; i < sources_count(seat); i++) {
        const uint32_t triggers = add_bonuses(values, sources_at(w, seat, i));
        seat->derived.triggers |= triggers;
        if (triggers)
            seat->derived.triggering[seat->derived.trigger_count++] = (uint8_t)i;
    }
}

static void multiply(Fine *values, Source source) {
    for (int32_t i = 0; i < source.effects->count; i++) {
        const Effect *effect = &source.effects->items[i];
        if (effect->action == ACTION_MODIFY && effect->mul != UNIT)
            for (int32_t stack = 0; stack < source.stacks; stack++)
                values[effect->stat] = times(values[effect->stat], effect->mul);
    }
}

static void keep(const World *w, Seat *seat, Stat stat, Fine value) {
    const StatDef *def = &world_rules(w)->stats[stat];
    seat->derived.stats[stat] = clamp32((value + UNIT / 2) / UNIT, def->min, def->max);
}

void stats_rebuild(const World *w, Seat *seat) {
    const int32_t old_max_hp = seat_stat(seat, STAT_MAX_HP);
    Fine values[STAT_COUNT];
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        values[stat] = world_rules(w)->stats[stat].base;
    add_all_bonuses(w, seat, values);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        values[stat] = (Fine)capped(values[stat]) * UNIT;
    for (int32_t i = 0; i < sources_count(seat); i++)
        multiply(values, sources_at(w, seat, i));
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        keep(w, seat, stat, values[stat]);
    keep(w, seat, STAT_SPEED, times(values[STAT_SPEED], stats_weight_ratio(w, seat)));

    const int32_t max_hp = seat_stat(seat, STAT_MAX_HP);
    if (seat->hp > 0)
        seat->hp = min32(max_hp, seat->hp + max32(0, max_hp - old_max_hp));
    seat->stamina = min32(seat->stamina, stats_full_stamina(seat));
}

int32_t stats_carried_weight(const World *w, const Seat *seat) {
    int32_t weight = 0;
    for (int32_t i = 0; i < seat->weapon_count; i++)
        weight += content_weapon(w->content, seat->weapons[i].def)->weight;
    return weight;
}

int32_t stats_weight_ratio(const World *w, const Seat *seat) {
    const int32_t drag = stats_carried_weight(w, seat) * world_rules(w)->player.weight_drag;
    return max32(0, UNIT - scaled(drag, seat_stat(seat, STAT_BURDEN)));
}

int32_t stats_with_attack(const World *w, const Seat *seat, int32_t damage) {
    const int32_t base = max32(1, world_rules(w)->stats[STAT_ATTACK].base);
    return capped(((int64_t)damage * seat_stat(seat, STAT_ATTACK) + base / 2) / base);
}
