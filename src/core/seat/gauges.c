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

static int32_t read_gauge(const Gauge *gauge, const Moment *m) {
    if (measure_has(gauge->measure, MEASURE_NEEDS_ENEMY) && !m->trigger->enemy)
        return 0;
    switch (gauge->measure) {
    case MEASURE_HEALTH:
        return share(m->seat->hp, seat_stat(m->seat, STAT_MAX_HP));
    case MEASURE_WOUNDS:
        return max32(0, seat_stat(m->seat, STAT_MAX_HP) - m->seat->hp);
    case MEASURE_STAMINA:
        return share(m->seat->stamina, capped_product(seat_stat(m->seat, STAT_MAX_STAMINA), UNIT));
    case MEASURE_GOLD:
        return m->seat->gold;
    case MEASURE_XP:
        return m->seat->xp;
    case MEASURE_KILLS:
        return m->seat->kills;
    case MEASURE_WAVE:
        return m->w->game.wave;
    case MEASURE_LEVEL:
        return m->source->level;
    case MEASURE_OWN_COUNT:
        return m->source->count;
    case MEASURE_MOVING:
        return seat_moved(m->seat);
    case MEASURE_CROWD:
        return crowd_size(m->w, m->seat->pos, gauge->radius);
    case MEASURE_AMOUNT:
        return m->trigger->amount;
    case MEASURE_OWN:
        return item_equal(m->trigger->source, m->source->item);
    case MEASURE_TAGGED:
        return (int32_t)(m->trigger->tags >> gauge->tag & 1U);
    case MEASURE_ENEMY_HEALTH:
        return share(m->trigger->enemy->hp, m->trigger->enemy->max_hp);
    case MEASURE_DISTANCE:
        return enemy_distance(m->trigger->enemy, m->seat->pos);
    case MEASURE_STACKS:
        return enemy_stacks(m->trigger->enemy, gauge->status);
    case MEASURE_BOSS:
        return m->trigger->enemy->boss;
    case MEASURE_ELITE:
        return m->trigger->enemy->elite != NONE;
    case MEASURE_ENEMY_TAGGED:
        return (int32_t)(enemy_def(m->w, m->trigger->enemy)->entry.linked.tags >> gauge->tag & 1U);
    case MEASURE_DASHING:
        return m->seat->dashed;
    case MEASURE_STOOD:
        return seat_moved(m->seat) ? 0 : m->seat->stood;
    case MEASURE_KIN:
        return m->seat->derived.kin[gauge->tag];
    case MEASURE_TRAPS:
        return traps_of(m->w, m->seat);
    case MEASURE_SHIELDED:
        return seat_shield_hits(m->seat) > 0;
    case MEASURE_ONE:
    case MEASURE_COUNT:
        break;
    }
    return 1;
}

static bool holds(const Condition *condition, const Moment *moment) {
    const int32_t value = read_gauge(&condition->gauge, moment);
    const bool bounded = condition->at_least != NONE || condition->below != NONE;
    const bool within = bounded ? value >= condition->at_least &&
                                      (condition->below == NONE || value < condition->below)
                                : value > 0;
    return within != condition->negated;
}

bool effect_conditions_hold(const Effect *effect, const Moment *moment) {
    for (int32_t i = 0; i < effect->condition_count; i++)
        if (!holds(&effect->conditions[i], moment))
            return false;
    return true;
}

int32_t scale_read(const Scale *per, const Moment *moment) {
    return min32(read_gauge(&per->gauge, moment) / per->each, per->most);
}
