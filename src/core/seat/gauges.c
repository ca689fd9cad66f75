#include "core/seat/gauges.h"

#include "core/field/crowd.h"
#include "core/field/statuses.h"

enum { OF_ENEMY = MEASURE_NEEDS_TRIGGER | MEASURE_NEEDS_ENEMY };

static const uint32_t measure_flags[MEASURE_COUNT] = {
    [MEASURE_ONE] = MEASURE_IS_STEADY,
    [MEASURE_HEALTH] = MEASURE_IS_SHARE,
    [MEASURE_STAMINA] = MEASURE_IS_SHARE,
    [MEASURE_KILLS] = MEASURE_IS_STEADY,
    [MEASURE_WAVE] = MEASURE_IS_STEADY,
    [MEASURE_LEVEL] = MEASURE_IS_STEADY,
    [MEASURE_OWN_COUNT] = MEASURE_IS_STEADY,
    [MEASURE_MOVING] = MEASURE_IS_SWITCH,
    [MEASURE_AMOUNT] = MEASURE_NEEDS_TRIGGER,
    [MEASURE_OWN] = MEASURE_NEEDS_TRIGGER | MEASURE_IS_SWITCH,
    [MEASURE_TAGGED] = MEASURE_NEEDS_TRIGGER | MEASURE_IS_SWITCH | MEASURE_NEEDS_TAG,
    [MEASURE_ENEMY_HEALTH] = OF_ENEMY | MEASURE_IS_SHARE,
    [MEASURE_DISTANCE] = OF_ENEMY,
    [MEASURE_STACKS] = OF_ENEMY | MEASURE_NEEDS_STATUS,
    [MEASURE_BOSS] = OF_ENEMY | MEASURE_IS_SWITCH,
    [MEASURE_ELITE] = OF_ENEMY | MEASURE_IS_SWITCH,
    [MEASURE_ENEMY_TAGGED] = OF_ENEMY | MEASURE_IS_SWITCH | MEASURE_NEEDS_TAG,
    [MEASURE_DASHING] = MEASURE_IS_SWITCH,
    [MEASURE_KIN] = MEASURE_NEEDS_TAG,
    [MEASURE_SHIELDED] = MEASURE_IS_SWITCH,
};

bool measure_has(Measure measure, MeasureFlag flag) { return measure_flags[measure] & flag; }

/* In per cent, rounded down, so that "below 50" means less than half. */
static int32_t share(int32_t part, int32_t whole) {
    return (int32_t)((int64_t)part * PERCENT / max32(1, whole));
}

static int32_t traps_of(const World *w, const Seat *seat) {
    int32_t count = 0;
    for (int32_t i = 0; i < w->game.trap_count; i++)
        count += w->game.traps[i].owner == seat->derived.number;
    return count;
}

static int32_t read_gauge(const Gauge *gauge, const GaugeContext *c) {
    if (measure_has(gauge->measure, MEASURE_NEEDS_ENEMY) && !c->trigger->enemy)
        return 0;
    switch (gauge->measure) {
    case MEASURE_HEALTH:
        return share(c->seat->hp, seat_stat(c->seat, STAT_MAX_HP));
    case MEASURE_WOUNDS:
        return max32(0, seat_stat(c->seat, STAT_MAX_HP) - c->seat->hp);
    case MEASURE_STAMINA:
        return share(c->seat->stamina, capped_product(seat_stat(c->seat, STAT_MAX_STAMINA), UNIT));
    case MEASURE_GOLD:
        return c->seat->gold;
    case MEASURE_XP:
        return c->seat->xp;
    case MEASURE_KILLS:
        return c->seat->kills;
    case MEASURE_WAVE:
        return c->w->game.wave;
    case MEASURE_LEVEL:
        return c->source->level;
    case MEASURE_OWN_COUNT:
        return c->source->count;
    case MEASURE_MOVING:
        return seat_moved(c->seat);
    case MEASURE_CROWD:
        return crowd_size(c->w, c->seat->pos, gauge->radius);
    case MEASURE_AMOUNT:
        return c->trigger->amount;
    case MEASURE_OWN:
        return item_equal(c->trigger->source, c->source->item);
    case MEASURE_TAGGED:
        return (int32_t)(c->trigger->tags >> gauge->tag & 1U);
    case MEASURE_ENEMY_HEALTH:
        return share(c->trigger->enemy->hp, c->trigger->enemy->max_hp);
    case MEASURE_DISTANCE:
        return enemy_distance(c->trigger->enemy, c->seat->pos);
    case MEASURE_STACKS:
        return enemy_stacks(c->trigger->enemy, gauge->status);
    case MEASURE_BOSS:
        return c->trigger->enemy->boss;
    case MEASURE_ELITE:
        return c->trigger->enemy->elite != NONE;
    case MEASURE_ENEMY_TAGGED:
        return (int32_t)(enemy_def(c->w, c->trigger->enemy)->entry.linked.tags >> gauge->tag & 1U);
    case MEASURE_DASHING:
        return c->seat->dashed;
    case MEASURE_STOOD:
        return seat_moved(c->seat) ? 0 : c->seat->stood;
    case MEASURE_KIN:
        return c->seat->derived.kin[gauge->tag];
    case MEASURE_TRAPS:
        return traps_of(c->w, c->seat);
    case MEASURE_SHIELDED:
        return seat_shield_hits(c->seat) > 0;
    case MEASURE_ONE:
    case MEASURE_COUNT:
        break;
    }
    return 1;
}

static bool holds(const Condition *condition, const GaugeContext *context) {
    const int32_t value = read_gauge(&condition->gauge, context);
    const bool bounded = condition->at_least != NONE || condition->below != NONE;
    const bool within = bounded ? value >= condition->at_least &&
                                      (condition->below == NONE || value < condition->below)
                                : value > 0;
    return within != condition->negated;
}

bool effect_conditions_hold(const Effect *effect, const GaugeContext *context) {
    for (int32_t i = 0; i < effect->condition_count; i++)
        if (!holds(&effect->conditions[i], context))
            return false;
    return true;
}

int32_t scale_read(const Scale *per, const GaugeContext *context) {
    return min32(read_gauge(&per->gauge, context) / per->each, per->most);
}
