/* Strength is damage dealt, times damage survived, times a little for everything else. The
 * figures are a player's rules of thumb about an ordinary wave. */
#include "bot/appraisal.h"

#include "core/combat/aims.h"
#include "core/effects/actions.h"
#include "core/field/enemies.h"
#include "core/seat/sources.h"
#include "core/seat/stats.h"
#include "core/seat/vitals.h"

enum { USUAL_BLOW = 8, TURNS_OF_HEALING = 120 };

/* How often a deed happens in a turn. */
static const double deed_rates[DEED_COUNT] = {
    [DEED_KILL] = 0.6,   [DEED_ELITE_KILL] = 0.02, [DEED_DAMAGE] = 25,  [DEED_HURT] = 0.06,
    [DEED_BLOCK] = 0.02, [DEED_HEAL] = 0.05,       [DEED_STEP] = 0.65,  [DEED_WAIT] = 0.3,
    [DEED_DASH] = 0.06,  [DEED_PICKUP] = 0.02,     [DEED_WAVE] = 0.014, [DEED_UPGRADE] = 0.01,
    [DEED_TURN] = 1,     [DEED_ATTACK] = 1.2,      [DEED_BLOW] = 2,
};

/* The gain in strength for each point, or for a ratio each x1, that a stat is above its base. */
static const double stat_worths[STAT_COUNT] = {
    [STAT_SPEED] = 1.3,          [STAT_MAX_STAMINA] = 0.002, [STAT_STAMINA_REGEN] = 0.15,
    [STAT_DASH_COST] = -0.3,     [STAT_DASH_RANGE] = 0.02,   [STAT_DASH_DAMAGE] = 0.003,
    [STAT_STILL_DAMAGE] = 0.35,  [STAT_MOVING_DAMAGE] = 0.6, [STAT_WOUNDED_DAMAGE] = 0.2,
    [STAT_OPENING_DAMAGE] = 0.3, [STAT_GIANT_DAMAGE] = 0.35, [STAT_AILING_DAMAGE] = 0.25,
    [STAT_BURN_DAMAGE] = 0.05,   [STAT_EXECUTE] = 0.008,     [STAT_PUSH] = 0.15,
    [STAT_BURN] = 0.12,          [STAT_CHILL] = 0.12,        [STAT_XP_GAIN] = 0.15,
    [STAT_LOOT] = 0.35,          [STAT_PRICES] = -0.5,       [STAT_MAGNET] = 0.02,
    [STAT_NOISE] = -0.1,         [STAT_OVERLOOK] = 0.015,    [STAT_EXTRA_TIME] = 0.012,
    [STAT_HEAD_START] = 0.02,    [STAT_HEALING] = 0.2,       [STAT_LIVES] = 0.4,
    [STAT_FREEZE_TIME] = 0.08,
};

/* How many enemies one attack hits, allowing for the turns when it has nothing to hit. */
static double victims(const Seat *seat, const Attack *def, int32_t reach) {
    static const double by_form[FORM_COUNT] = {
        [FORM_RING] = 1.9,  [FORM_LINE] = 1.25,   [FORM_ARC] = 1.5,   [FORM_CONE] = 1.6,
        [FORM_CROSS] = 0.9, [FORM_SALTIRE] = 0.8, [FORM_STAR] = 1.3,  [FORM_KNIGHT] = 0.8,
        [FORM_STAFF] = 1.2, [FORM_BAR] = 1.2,     [FORM_CHECKS] = 1.0};
    static const double by_aim[AIM_COUNT] = {
        [AIM_BEST] = 1,    [AIM_AHEAD] = 0.35,    [AIM_BEHIND] = 0.7, [AIM_ORBIT] = 0.35,
        [AIM_NEAREST] = 1, [AIM_TOUGHEST] = 0.85, [AIM_PIERCE] = 1.4, [AIM_CHAIN] = 0.7,
        [AIM_LOB] = 1.8,   [AIM_TRAIL] = 0.55,    [AIM_MINE] = 0.9,   [AIM_TURRET] = 0.5,
        [AIM_PET] = 0.6};
    if (aim_has(def->aim, AIM_LAYS))
        return by_aim[def->aim] * (def->aim == AIM_TURRET || def->aim == AIM_PET ? def->lasts : 1);
    const int32_t depth = min32(reach, 5);
    const double in_reach = 0.35 + 0.15 * depth - 0.05 * (def->inner - 1);
    const double shots = 0.3 + 0.7 * aims_shots(seat, def);
    return by_aim[def->aim] * in_reach *
           (aim_has(def->aim, AIM_SWINGS) ? by_form[def->form] : shots);
}

static double weapon_worth(const World *w, const Seat *seat, int32_t slot) {
    static const double by_stance[STANCE_COUNT] = {1, 0.5, 0.8};
    const Attack *def = weapon_attack(w, &seat->weapons[slot]);
    const WeaponFigures *figures = &seat->derived.weapons[slot];
    const Riders *riders = &def->riders;
    const double damage =
        figures->damage * (1 + 3.0 * def->far_bonus / UNIT) +
        0.6 * riders->burn *
            stats_with_attack(w, seat, max32(0, content_status(w->content, STATUS_BURN)->damage));
    const double control = 1 + 0.06 * (max32(0, riders->push) + riders->stun) +
                           0.07 * riders->chill + 0.4 * def->drain;
    return damage * control * victims(seat, def, figures->reach) * by_stance[def->stance] * UNIT /
           figures->period;
}

/* Damage and healing in a turn, and a share of strength for the rest. */
typedef struct {
    double damage, healing, extra;
} Yield;

static void add_trigger(Yield *yield, const World *w, const Seat *seat, const Effect *effect,
                        int32_t stacks) {
    const double rate = deed_rates[effect->on] * effect->chance / UNIT / effect->every;
    const double amount = rate * effect->amount * stacks;
    if (!action_has(effect->action, ACTION_HELPS))
        return;
    if (effect->action == ACTION_HEAL)
        yield->healing += amount * seat_stat(seat, STAT_HEALING) / UNIT;
    else if (effect->action == ACTION_BLAST || effect->action == ACTION_ZAP)
        yield->damage += amount * stats_with_attack(w, seat, UNIT) / UNIT *
                         (effect->action == ACTION_ZAP ? 0.8 : 0.7 * effect->radius);
    else if (effect->action == ACTION_BUFF)
        yield->extra +=
            min32(UNIT, (int32_t)(rate * UNIT) * content_buff(w->content, effect->buff)->turns) *
            0.5 / UNIT;
    else if (action_has(effect->action, ACTION_ATTACKS) || effect->action == ACTION_RELOAD)
        yield->extra += amount * 0.3 * effect->radius;
    else
        yield->extra += amount * 0.05;
}

static Yield yield_of(const World *w, const Seat *seat) {
    Yield yield = {1, 0, 0};
    for (int32_t slot = 0; slot < seat->weapon_count; slot++)
        yield.damage += weapon_worth(w, seat, slot);
    for (int32_t i = 0; i < sources_count(seat); i++) {
        const Source source = sources_at(w, seat, i);
        for (int32_t j = 0; j < source.effects->count; j++)
            add_trigger(&yield, w, seat, &source.effects->items[j], source.stacks);
    }
    return yield;
}

static double stats_factor(const World *w, const Seat *seat) {
    double factor = 1;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const StatDef *def = &world_rules(w)->stats[stat];
        const double gain = stat_worths[stat] * (seat_stat(seat, stat) - def->base) /
                            (def->unit == UNIT_RATIO ? UNIT : 1);
        factor *= gain >= 0 ? 1 + gain : 1 / (1 - gain);
    }
    return factor;
}

/* In the Labyrinth one touch is the end and nothing can be killed, so only the stats count. */
double appraise_seat(const World *w, const Seat *seat) {
    if (w->game.mode == MODE_LABYRINTH)
        return stats_factor(w, seat);
    const Yield yield = yield_of(w, seat);
    const int32_t blow = enemies_scaled_damage(w, USUAL_BLOW);
    const double health = seat_stat(seat, STAT_MAX_HP) + TURNS_OF_HEALING * yield.healing;
    return yield.damage * health * blow / vitals_damage_taken(seat, blow) * (1 + yield.extra) *
           stats_factor(w, seat);
}
