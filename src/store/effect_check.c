/* Whether a list of effects makes sense where it stands. */
#include "core/effects/actions.h"
#include "core/seat/gauges.h"
#include "store/content_check.h"

static void check_gauge(Check check, const Effect *effect, const Gauge *gauge) {
    check_if(check, measure_has(gauge->measure, MEASURE_NEEDS_STATUS) && gauge->status == NONE,
             "the measure \"stacks\" needs \"status\" to name one");
    check_if(check, measure_has(gauge->measure, MEASURE_NEEDS_TAG) && gauge->tag == NONE,
             "the measures \"tagged\", \"enemy_tagged\" and \"kin\" need \"tag\" to name one");
    check_if(check, measure_has(gauge->measure, MEASURE_NEEDS_TRIGGER) && effect->on == DEED_GAIN,
             "that measure is of a deed or its enemy, so the effect needs \"on\"");
}

static void check_gauges(Check check, const Effect *effect) {
    check_gauge(check, effect, &effect->per.gauge);
    for (int32_t i = 0; i < effect->condition_count; i++) {
        const Condition *condition = &effect->conditions[i];
        check_if(check,
                 condition->below != NONE && condition->below <= max32(0, condition->at_least),
                 "a condition's \"below\" must be above 0 and above its \"at_least\"");
        check_gauge(check, effect, &condition->gauge);
    }
}

/* A rise in max health heals, so one that came and went would heal for ever. */
static void check_modifier(Check check, const Effect *effect) {
    check_if(check, effect->on != DEED_GAIN || (effect->add == 0 && effect->mul == UNIT),
             "an effect needs \"stat\" with \"add\" or \"mul\", or else \"do\"");
    check_if(check,
             (effect->stat == STAT_MAX_HP || effect->stat == STAT_MAX_STAMINA) &&
                 (effect->condition_count > 0 ||
                  !measure_has(effect->per.gauge.measure, MEASURE_IS_STEADY)),
             "max_hp and max_stamina take no \"if\", and \"per\" only of kills, wave, level or "
             "count");
}

static void check_action_keys(Check check, const Effect *effect) {
    check_if(check, effect->action == ACTION_BUFF && effect->buff == NONE,
             "an effect that does \"buff\" needs \"buff\" to name one");
    check_if(check, effect->action == ACTION_AFFLICT && effect->status == NONE,
             "an effect that does \"afflict\" needs \"status\" to name one");
    check_if(check, effect->action == ACTION_FIRE && effect->weapon == NONE,
             "an effect that does \"fire\" needs \"weapon\" to name one");
    check_if(check, effect->there && effect->action != ACTION_FIRE,
             "\"there\" is only for an effect that does \"fire\"");
    check_if(check, effect->action == ACTION_OFFER && effect->shelf == SHELF_MARKET,
             "the market is dealt only when a wave ends, so an effect cannot offer it");
    check_if(check, effect->action == ACTION_SPAWN && effect->enemy == NONE,
             "an effect that does \"spawn\" needs \"enemy\" to name one");
    check_if(check, effect->action == ACTION_HAZARD && effect->hazard == NONE,
             "an effect that does \"hazard\" needs \"hazard\" to name one");
    check_if(check, effect->action == ACTION_GRANT && effect->boon == NONE,
             "an effect that does \"grant\" needs \"boon\" to name one");
    check_if(check, effect->action == ACTION_BOOST && effect->on != DEED_BLOW,
             "an effect that does \"boost\" must be \"on\": \"blow\"");
}

static void check_target(Check check, const Effect *effect) {
    const Target target = effect_target(effect);
    const bool players = target == TARGET_PLAYER || target == TARGET_TEAM;
    check_if(check, players == action_has(effect->action, ACTION_ON_ENEMIES),
             "that action is done \"to\" %s",
             players ? "the enemy, the nearest, an area or the boss" : "the player or the team");
    check_if(check, target == TARGET_TEAM && action_has(effect->action, ACTION_NO_TEAM),
             "a modifier, boost, count, reset or spawn cannot be done \"to\" the team");
    check_if(check,
             !deed_has_enemy(effect->on) &&
                 (target == TARGET_ENEMY || action_has(effect->action, ACTION_NEEDS_ENEMY)),
             "that action needs an enemy: give it \"on\" a deed that has one, or another \"to\"");
}

/* A preview counts no luck, so it is a floor on harm only if luck never hurts. */
static void check_chance(Check check, const Effect *effect, Keeping keeping) {
    const bool weakens = effect->action == ACTION_BOOST && (effect->add < 0 || effect->mul < UNIT);
    const bool helps =
        action_has(effect->action, ACTION_HELPS) && !weakens && keeping != HELD_BY_ENEMY;
    check_if(check, effect->chance != UNIT && !helps,
             "\"chance\" is only for what helps the player");
}

static void check_keeping(Check check, const Effect *effect, Keeping keeping) {
    check_if(check, keeping == USED_UP && (effect_is_modifier(effect) || effect->on != DEED_GAIN),
             "this is used up at once, so a lasting effect must be given as a buff");
    check_if(check, keeping == HELD_BY_ENEMY && effect->on == DEED_GAIN,
             "an enemy's or a status's effect needs \"on\" and \"do\"");
    check_if(check,
             keeping == HELD_BY_ENEMY && effect->on != DEED_GAIN && !deed_has_enemy(effect->on),
             "an enemy's or a status's effect must be \"on\" a deed that has an enemy%s",
             effect->on == DEED_DEATH ? "; its own death is \"kill\"" : "");
    check_if(check, keeping == HELD_BY_ENEMY && effect->every > 1 && effect->on != DEED_TURN,
             "an enemy's or a status's effect can have \"every\" only with \"on\": \"turn\"");
    check_if(check,
             effect->action == ACTION_BOONS &&
                 (keeping != USED_UP || check.content->counts[KIND_BOON] == 0),
             "only a face-down boon, a drop or an ability can give boons");
    check_if(check, effect->action == ACTION_GRANT && keeping != USED_UP,
             "only a face-down boon, a drop, an ability or a wave's reward can grant a boon");
    check_if(check,
             effect->action == ACTION_GRANT && effect->boon != NONE &&
                 content_boon(check.content, effect->boon)->face_down,
             "a face-down boon cannot be granted");
}

static void check_effect(Check check, const Effect *effect, Keeping keeping) {
    (effect_is_modifier(effect) ? check_modifier : check_action_keys)(check, effect);
    check_keeping(check, effect, keeping);
    check_target(check, effect);
    check_chance(check, effect, keeping);
    check_gauges(check, effect);
}

static bool heals_by_resetting(const Effects *effects) {
    bool resets = false;
    bool scales = false;
    FOR_EFFECTS(effect, effects) {
        resets |= effect->action == ACTION_RESET;
        scales |= effect_is_modifier(effect) && effect->stat == STAT_MAX_HP &&
                  effect->per.gauge.measure == MEASURE_OWN_COUNT;
    }
    return resets && scales;
}

void check_effects(Check check, const char *key, const Effects *effects, Keeping keeping) {
    check_if(check, heals_by_resetting(effects), "max_hp cannot go \"per\" a count that is reset");
    for (int32_t i = 0; i < effects->count; i++)
        check_effect(check_within(check, key, i), effects_at(effects, i), keeping);
}
