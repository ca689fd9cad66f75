#include "core/player/effects.h"

#include "core/combat/damage.h"
#include "core/horde/enemies.h"
#include "core/player/boons.h"
#include "core/player/stats.h"
#include "core/player/vitals.h"

/* One effect going off. */
typedef struct {
    const Effect *effect;
    Item source;
    int32_t amount; /* the effect's, times its stacks */
    Pos at;
} Firing;

static Blow blow_of(const World *w, const Seat *seat, const Firing *firing) {
    Blow blow = {.source = firing->source, .from = firing->at, .overhead = true};
    if (firing->effect->action == ACTION_STUN)
        blow.riders.stun = firing->amount;
    else if (firing->effect->action == ACTION_CHILL)
        blow.riders.chill = firing->amount;
    else if (firing->effect->action == ACTION_IGNITE)
        blow.riders.burn = firing->amount;
    else if (firing->effect->action == ACTION_PUSH)
        blow.riders.push = firing->amount;
    else
        blow.damage = stats_with_attack(w, seat, firing->amount);
    return blow;
}

static void strike_zone(World *w, Seat *seat, const Firing *firing, Zone zone) {
    const Blow blow = blow_of(w, seat, firing);
    emit_strike(w, (Strike){zone, content_entry(w->content, firing->source)->hue, false});
    damage_zone(w, seat, &zone, &blow);
}

static void zap(World *w, Seat *seat, const Firing *firing) {
    Enemy *enemy = enemies_nearest(w, firing->at, firing->effect->radius, NULL);
    if (!enemy)
        return;
    const Blow blow = blow_of(w, seat, firing);
    const Hue hue = content_entry(w->content, firing->source)->hue;
    emit_strike(w, (Strike){zone_line(firing->at, enemy->pos), hue, false});
    damage_strike(w, seat, enemy, &blow);
}

static void fire(World *w, Seat *seat, const Firing *firing) {
    switch (firing->effect->action) {
    case ACTION_MODIFY:
        break;
    case ACTION_HEAL:
        vitals_heal(w, seat, scaled(firing->amount, seat_stat(seat, STAT_HEALING)));
        break;
    case ACTION_STAMINA:
        vitals_add_stamina(seat, capped_product(firing->amount, UNIT));
        break;
    case ACTION_GOLD:
        vitals_earn_gold(w, seat, firing->amount);
        break;
    case ACTION_XP:
        emit_for_seat(w, EVENT_XP, seat, firing->source, vitals_earn_xp(seat, firing->amount));
        break;
    case ACTION_BUFF:
        holdings_start_buff(w, seat, firing->effect->buff);
        break;
    case ACTION_ZAP:
        zap(w, seat, firing);
        break;
    case ACTION_RELOAD:
        for (int32_t i = 0; i < seat->weapon_count; i++)
            seat->weapons[i].wait =
                max32(0, seat->weapons[i].wait - capped_product(firing->amount, UNIT));
        break;
    case ACTION_NUKE:
        damage_nuke(w, seat, firing->source, firing->amount);
        break;
    case ACTION_BOONS:
        boons_gain_random(w, seat, firing->amount);
        break;
    default:
        strike_zone(w, seat, firing, zone_disc(firing->at, firing->effect->radius));
    }
}

static void fire_matching(World *w, Seat *seat, Source source, const Occasion *occasion) {
    for (int32_t i = 0; i < source.effects->count; i++) {
        const Effect *effect = &source.effects->items[i];
        if (effect->on != occasion->deed)
            continue;
        if (effect->every > 1 &&
            occasion->before / effect->every == occasion->after / effect->every)
            continue;
        const Firing firing = {effect, source.item, capped_product(effect->amount, source.stacks),
                               occasion->at};
        fire(w, seat, &firing);
    }
}

void effects_gain(World *w, Seat *seat, Source source) {
    fire_matching(w, seat, source, &(Occasion){DEED_GAIN, 0, LARGEST, seat->pos});
}

/* A triggered effect triggers nothing further, so no data can make a loop. */
void effects_trigger(World *w, Seat *seat, const Occasion *occasion) {
    if (w->game.derived.triggering || !seat_active(seat))
        return;
    w->game.derived.triggering = true;
    for (int32_t i = 0; i < seat->derived.trigger_count; i++)
        fire_matching(w, seat, sources_at(w, seat, seat->derived.triggering[i]), occasion);
    w->game.derived.triggering = false;
}
