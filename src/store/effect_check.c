#include "store/effect_check.h"

#include "core/effects/actions.h"
#include "core/seat/gauges.h"

static const char *gauge_fault(const Effect *effect, const Gauge *gauge) {
    if (measure_has(gauge->measure, MEASURE_NEEDS_STATUS) && gauge->status == NONE)
        return "the measure \"stacks\" needs \"status\" to name one";
    if (measure_has(gauge->measure, MEASURE_NEEDS_TAG) && gauge->tag == NONE)
        return "the measures \"tagged\", \"enemy_tagged\" and \"kin\" need \"tag\" to name one";
    if (measure_has(gauge->measure, MEASURE_NEEDS_TRIGGER) && effect->on == DEED_GAIN)
        return "that measure is of a deed or its enemy, so the effect needs \"on\"";
    return NULL;
}

static const char *gauges_fault(const Effect *effect) {
    const char *fault = gauge_fault(effect, &effect->per.gauge);
    for (int32_t i = 0; !fault && i < effect->condition_count; i++) {
        const Condition *condition = &effect->conditions[i];
        fault = condition->below != NONE && condition->below <= max32(0, condition->at_least)
                    ? "a condition's \"below\" must be above 0 and above its \"at_least\""
                    : gauge_fault(effect, &condition->gauge);
    }
    return fault;
}

/* A rise in max health heals, so one that came and went would heal for ever. */
static const char *modifier_fault(const Effect *effect) {
    if (effect->on != DEED_GAIN || (effect->add == 0 && effect->mul == UNIT))
        return "an effect needs \"stat\" with \"add\" or \"mul\", or else \"do\"";
    if ((effect->stat == STAT_MAX_HP || effect->stat == STAT_MAX_STAMINA) &&
        (effect->condition_count > 0 || !measure_has(effect->per.gauge.measure, MEASURE_IS_STEADY)))
        return "max_hp and max_stamina take no \"if\", and \"per\" only of kills, wave, level or "
               "count";
    return NULL;
}

static const char *lack_fault(const Effect *effect) {
    if (effect->action == ACTION_BUFF && effect->buff == NONE)
        return "an effect that does \"buff\" needs \"buff\" to name one";
    if (effect->action == ACTION_AFFLICT && effect->status == NONE)
        return "an effect that does \"afflict\" needs \"status\" to name one";
    if (effect->action == ACTION_FIRE && effect->weapon == NONE)
        return "an effect that does \"fire\" needs \"weapon\" to name one";
    if (effect->there && effect->action != ACTION_FIRE)
        return "\"there\" is only for an effect that does \"fire\"";
    if (effect->action == ACTION_OFFER && effect->shelf == SHELF_MARKET)
        return "the market is dealt only when a wave ends, so an effect cannot offer it";
    if (effect->action == ACTION_SPAWN && effect->enemy == NONE)
        return "an effect that does \"spawn\" needs \"enemy\" to name one";
    if (effect->action == ACTION_HAZARD && effect->hazard == NONE)
        return "an effect that does \"hazard\" needs \"hazard\" to name one";
    if (effect->action == ACTION_GRANT && effect->boon == NONE)
        return "an effect that does \"grant\" needs \"boon\" to name one";
    if (effect->action == ACTION_BOOST && effect->on != DEED_BLOW)
        return "an effect that does \"boost\" must be \"on\": \"blow\"";
    return NULL;
}

static const char *target_fault(const Effect *effect) {
    const Target target = effect_target(effect);
    const bool players = target == TARGET_PLAYER || target == TARGET_TEAM;
    if (players == action_has(effect->action, ACTION_ON_ENEMIES))
        return players ? "that action is done \"to\" the enemy, the nearest, an area or the boss"
                       : "that action is done \"to\" the player or the team";
    if (target == TARGET_TEAM && action_has(effect->action, ACTION_NO_TEAM))
        return "a modifier, boost, count, reset or spawn cannot be done \"to\" the team";
    if (!deed_has_enemy(effect->on) &&
        (target == TARGET_ENEMY || action_has(effect->action, ACTION_NEEDS_ENEMY)))
        return "that action needs an enemy: give it \"on\" a deed that has one, or another \"to\"";
    return NULL;
}

/* A preview counts no luck, so it is a floor on harm only if luck never hurts. */
static const char *chance_fault(const Effect *effect, Keeping keeping) {
    const bool weakens = effect->action == ACTION_BOOST && (effect->add < 0 || effect->mul < UNIT);
    const bool helps =
        action_has(effect->action, ACTION_HELPS) && !weakens && keeping != HELD_BY_ENEMY;
    return effect->chance == UNIT || helps ? NULL : "\"chance\" is only for what helps the player";
}

static const char *keeping_fault(const Content *content, const Effect *effect, Keeping keeping) {
    if (keeping == USED_UP && (effect_is_modifier(effect) || effect->on != DEED_GAIN))
        return "this is used up at once, so a lasting effect must be given as a buff";
    if (keeping == HELD_BY_ENEMY && effect->on == DEED_GAIN)
        return "an enemy's or a status's effect needs \"on\" and \"do\"";
    if (keeping == HELD_BY_ENEMY && !deed_has_enemy(effect->on))
        return "an enemy's or a status's effect must be \"on\" a deed that has an enemy";
    if (keeping == HELD_BY_ENEMY && effect->every > 1 && effect->on != DEED_TURN)
        return "an enemy's or a status's effect can have \"every\" only with \"on\": \"turn\"";
    if (effect->action == ACTION_BOONS && (keeping != USED_UP || content->counts[KIND_BOON] == 0))
        return "only a face-down boon, a drop or an ability can give boons";
    if (effect->action == ACTION_GRANT && keeping != USED_UP)
        return "only a face-down boon, a drop, an ability or a wave's reward can grant a boon";
    if (effect->action == ACTION_GRANT && effect->boon != NONE &&
        content_boon(content, effect->boon)->face_down)
        return "a face-down boon cannot be granted";
    return NULL;
}

static const char *effect_fault(const Content *content, const Effect *effect, Keeping keeping) {
    const char *const faults[] = {effect_is_modifier(effect) ? modifier_fault(effect)
                                                             : lack_fault(effect),
                                  keeping_fault(content, effect, keeping), target_fault(effect),
                                  chance_fault(effect, keeping), gauges_fault(effect)};
    for (int32_t i = 0; i < COUNT_OF(faults); i++)
        if (faults[i])
            return faults[i];
    return NULL;
}

static bool heals_by_resetting(const Effects *effects) {
    bool resets = false;
    bool scales = false;
    for (const Effect *effect = effects->items; effect < effects->items + effects->count;
         effect++) {
        resets |= effect->action == ACTION_RESET;
        scales |= effect_is_modifier(effect) && effect->stat == STAT_MAX_HP &&
                  effect->per.gauge.measure == MEASURE_OWN_COUNT;
    }
    return resets && scales;
}

const char *effects_fault(const Content *content, const Effects *effects, Keeping keeping) {
    const char *fault =
        heals_by_resetting(effects) ? "max_hp cannot go \"per\" a count that is reset" : NULL;
    for (int32_t i = 0; !fault && i < effects->count; i++)
        fault = effect_fault(content, &effects->items[i], keeping);
    return fault;
}
