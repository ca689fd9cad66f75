#include "core/effects/actions.h"

#include "core/combat/aims.h"
#include "core/combat/damage.h"
#include "core/combat/hazards.h"
#include "core/field/crowd.h"
#include "core/horde/brood.h"
#include "core/player/boons.h"
#include "core/player/offers.h"
#include "core/seat/gauges.h"
#include "core/seat/holdings.h"
#include "core/seat/stats.h"
#include "core/seat/vitals.h"

static int32_t amount_of(const Firing *f) {
    return capped_product(f->effect->amount, capped_product(f->stacks, f->scale));
}

static Pos centre_of(const Firing *f) {
    return f->effect->around_player ? f->seat->pos : f->trigger->at;
}

/* Actions on a player. */

static void heal(const Firing *f, Seat *seat) {
    vitals_heal(f->w, seat, scaled(amount_of(f), seat_stat(seat, STAT_HEALING)));
}

static void give_stamina(const Firing *f, Seat *seat) {
    vitals_add_stamina(seat, capped_product(amount_of(f), UNIT));
}
static void give_gold(const Firing *f, Seat *seat) { vitals_earn_gold(f->w, seat, amount_of(f)); }

static void give_xp(const Firing *f, Seat *seat) {
    emit_for_seat(f->w, EVENT_XP, seat, f->source, vitals_earn_xp(seat, amount_of(f)));
}

static void start_buff(const Firing *f, Seat *seat) {
    holdings_start_buff(f->w, seat, f->effect->buff);
}

static void give_boons(const Firing *f, Seat *seat) {
    boons_gain_random(f->w, seat, amount_of(f));
    offers_refresh(f->w, seat);
}

static void grant(const Firing *f, Seat *seat) {
    boons_grant(f->w, seat, f->effect->boon);
    offers_refresh(f->w, seat);
}

/* Hazards that come every turn would pile up while time is stopped, and all land at the thaw. */
static void call_hazard(const Firing *f, Seat *seat) {
    if (!f->w->game.frozen || f->trigger->deed != DEED_TURN)
        hazards_mark(f->w, seat, f->effect->hazard, centre_of(f), amount_of(f));
}

static void nuke(const Firing *f, Seat *seat) { damage_nuke(f->w, seat, f->source, amount_of(f)); }

static void reload(const Firing *f, Seat *seat) {
    for (Weapon *weapon = seat->weapons; weapon < seat->weapons + seat->weapon_count; weapon++)
        weapon->wait = max32(0, weapon->wait - capped_product(amount_of(f), UNIT));
}

/* It is no hit: nothing lessens it, and it never takes the last point. */
static void pay(const Firing *f, Seat *seat) {
    const int32_t paid = min32(amount_of(f), seat->hp - 1);
    if (paid <= 0)
        return;
    seat->hp -= paid;
    emit_for_seat(f->w, EVENT_PAY, seat, f->source, paid);
}

static void fire_weapon(const Firing *f, Seat *seat) {
    aims_fire_once(f->w, seat, f->effect->weapon, min32(amount_of(f), MAX_LEVEL),
                   f->effect->there ? &f->trigger->at : NULL);
}

static void offer(const Firing *f, Seat *seat) {
    offers_owe(f->w, seat, f->effect->shelf, amount_of(f));
}

/* Actions on the deed itself, on the effect's own count, and by the deed's enemy. */

static int32_t stacked(int32_t value, int32_t ratio, int32_t stacks) {
    for (int32_t stack = 0; ratio != UNIT && stack < stacks; stack++)
        value = scaled(value, ratio);
    return value;
}

/* Boosts that give a tag add to one another, so that two sources of critical hits both count and
 * yet do not multiply: x2 and x2 make x3. */
static void boost(const Firing *f, Seat *seat) {
    const Effect *effect = f->effect;
    Trigger *blow = f->trigger;
    const int32_t ratio = effect_ratio(effect, f->scale);
    blow->amount =
        capped(blow->amount + (int64_t)effect->add * capped_product(f->stacks, f->scale));
    if (effect->tag == NONE) {
        blow->amount = stacked(blow->amount, ratio, f->stacks);
        return;
    }
    const int32_t before = max32(1, UNIT + blow->tagged_gain);
    const int32_t after = capped((int64_t)before + stacked(UNIT, ratio, f->stacks) - UNIT);
    blow->amount = capped(((int64_t)blow->amount * after + before / 2) / before);
    blow->tagged_gain = after - UNIT;
    blow->tags |= (Tags)1 << effect->tag;
}

static void add_to_count(const Firing *f, Seat *seat) {
    if (f->count)
        *f->count = capped_sum(*f->count, amount_of(f));
}

static void reset_count(const Firing *f, Seat *seat) {
    if (f->count)
        *f->count = 0;
}

/* What an enemy leaves as it dies pays if that enemy did. Anything else is a summon. */
static void spawn(const Firing *f, Seat *seat) {
    enum { ROOM_WITHIN = 8 };
    const Enemy *parent = f->trigger->enemy;
    const bool summoned = !parent || parent->hp > 0 || parent->summoned;
    const int32_t size = enemy_def_size(content_enemy(f->w->content, f->effect->enemy));
    for (int32_t left = amount_of(f); left > 0; left--) {
        Pos place = centre_of(f);
        if (!world_find_room(f->w, &place, size, ROOM_WITHIN) ||
            brood_spawn(f->w, f->effect->enemy, 1, place, summoned) == 0)
            return;
    }
}

static void steal(const Firing *f, Seat *seat) {
    Enemy *thief = f->trigger->enemy;
    const int32_t taken = min32(amount_of(f), seat->gold);
    if (thief->hp == 0 || taken == 0)
        return;
    seat->gold -= taken;
    thief->hoard = capped_sum(thief->hoard, taken);
    emit_blow(f->w, EVENT_STEAL, seat, thief, NO_ITEM, taken);
}

/* Actions on enemies. Most are a blow, so that shields, bases and bonuses apply as to any other. */

static void strike(const Firing *f, Enemy *enemy, const Blow *blow) {
    damage_strike(f->w, f->seat, enemy, blow);
}

static void add_damage(const Firing *f, Blow *blow) {
    blow->damage = stats_with_attack(f->w, f->seat, amount_of(f));
}

static void add_stun(const Firing *f, Blow *blow) { blow->riders.stun = amount_of(f); }
static void add_chill(const Firing *f, Blow *blow) { blow->riders.chill = amount_of(f); }
static void add_fire(const Firing *f, Blow *blow) { blow->riders.burn = amount_of(f); }

/* An enemy that is pushed from its own cell goes away from the player. */
static void add_push(const Firing *f, Blow *blow) {
    blow->riders.push = amount_of(f);
    blow->from = effect_target(f->effect) == TARGET_ENEMY ? f->seat->pos : blow->from;
}

static void add_status(const Firing *f, Blow *blow) {
    blow->riders.status = f->effect->status;
    blow->riders.stacks = amount_of(f);
}

static void mend(const Firing *f, Enemy *enemy, const Blow *blow) {
    if (f->w->game.enrage == 0) /* as for a healer's trick, so that no fight lasts for ever */
        enemy_heal(f->w, enemy, amount_of(f));
}

static void vanish(const Firing *f, Enemy *enemy, const Blow *blow) {
    emit_for_enemy(f->w, EVENT_VANISH, enemy, enemy->hoard);
    enemy_remove(f->w, enemy);
}

/* An action has `on_seat` or `on_enemy`, and with the second a `blow` if it deals one. */
typedef struct {
    uint32_t flags;
    Target usual;
    void (*on_seat)(const Firing *f, Seat *seat);
    void (*blow)(const Firing *f, Blow *blow); /* gives a blank blow its damage or rider */
    void (*on_enemy)(const Firing *f, Enemy *enemy, const Blow *blow);
} ActionRule;

enum {
    GIFT = ACTION_HELPS,
    ATTACK = ACTION_HELPS | ACTION_ATTACKS,
    BLOW = ATTACK | ACTION_ON_ENEMIES
};

/* A modifier has no handler: stats.c reads it. */
static const ActionRule action_rules[ACTION_COUNT] = {
    [ACTION_MODIFY] = {ACTION_NO_TEAM, TARGET_PLAYER, NULL, NULL, NULL},
    [ACTION_HEAL] = {GIFT, TARGET_PLAYER, .on_seat = heal},
    [ACTION_STAMINA] = {GIFT, TARGET_PLAYER, .on_seat = give_stamina},
    [ACTION_GOLD] = {GIFT, TARGET_PLAYER, .on_seat = give_gold},
    [ACTION_XP] = {GIFT, TARGET_PLAYER, .on_seat = give_xp},
    [ACTION_BUFF] = {GIFT, TARGET_PLAYER, .on_seat = start_buff},
    [ACTION_RELOAD] = {GIFT, TARGET_PLAYER, .on_seat = reload},
    [ACTION_BOONS] = {GIFT, TARGET_PLAYER, .on_seat = give_boons},
    [ACTION_OFFER] = {GIFT, TARGET_PLAYER, .on_seat = offer},
    [ACTION_BOOST] = {GIFT | ACTION_NO_TEAM, TARGET_PLAYER, .on_seat = boost},
    [ACTION_ADD_COUNT] = {GIFT | ACTION_NO_TEAM, TARGET_PLAYER, .on_seat = add_to_count},
    [ACTION_RESET] = {ACTION_NO_TEAM, TARGET_PLAYER, .on_seat = reset_count},
    [ACTION_GRANT] = {0, TARGET_PLAYER, .on_seat = grant},
    [ACTION_HAZARD] = {0, TARGET_PLAYER, .on_seat = call_hazard},
    [ACTION_PAY] = {0, TARGET_PLAYER, .on_seat = pay},
    [ACTION_SPAWN] = {ACTION_NO_TEAM, TARGET_PLAYER, .on_seat = spawn},
    [ACTION_STEAL] = {ACTION_NEEDS_ENEMY, TARGET_PLAYER, .on_seat = steal},
    [ACTION_NUKE] = {ATTACK, TARGET_PLAYER, .on_seat = nuke},
    [ACTION_FIRE] = {ATTACK, TARGET_PLAYER, .on_seat = fire_weapon},
    [ACTION_DAMAGE] = {BLOW, TARGET_ENEMY, .blow = add_damage, .on_enemy = strike},
    [ACTION_BLAST] = {BLOW, TARGET_AREA, .blow = add_damage, .on_enemy = strike},
    [ACTION_ZAP] = {BLOW, TARGET_NEAREST, .blow = add_damage, .on_enemy = strike},
    [ACTION_STUN] = {BLOW, TARGET_AREA, .blow = add_stun, .on_enemy = strike},
    [ACTION_CHILL] = {BLOW, TARGET_AREA, .blow = add_chill, .on_enemy = strike},
    [ACTION_IGNITE] = {BLOW, TARGET_AREA, .blow = add_fire, .on_enemy = strike},
    [ACTION_PUSH] = {BLOW, TARGET_AREA, .blow = add_push, .on_enemy = strike},
    [ACTION_AFFLICT] = {GIFT | ACTION_ON_ENEMIES, TARGET_ENEMY, .blow = add_status,
                        .on_enemy = strike},
    [ACTION_MEND] = {ACTION_ON_ENEMIES, TARGET_ENEMY, .on_enemy = mend},
    [ACTION_VANISH] = {ACTION_ON_ENEMIES, TARGET_ENEMY, .on_enemy = vanish},
};

bool action_has(Action action, ActionFlag flag) { return action_rules[action].flags & flag; }

Target effect_target(const Effect *effect) {
    return effect->to == TARGET_USUAL ? action_rules[effect->action].usual : effect->to;
}

static Enemy *one_target(const Firing *f, Target target, Pos centre) {
    if (target == TARGET_NEAREST)
        return crowd_nearest(f->w, centre, f->effect->radius, NULL, false);
    if (target != TARGET_BOSS)
        return f->trigger->enemy;
    const Enemy *boss = enemies_boss(f->w);
    return boss ? &f->w->game.enemies[boss - f->w->game.enemies] : NULL;
}

/* Returns the cells to show for it. */
static Zone list_enemies(const Firing *f, Crowd *targets) {
    const Target target = effect_target(f->effect);
    const Pos centre = centre_of(f);
    if (target == TARGET_AREA) {
        const Zone area = zone_disc(centre, f->effect->radius);
        crowd_in_zone(targets, f->w, &area);
        return area;
    }
    Enemy *one = one_target(f, target, centre);
    targets->members[0] = one;
    targets->count = one && one->hp > 0;
    return zone_line(centre, one ? one->pos : centre);
}

static void run_on_enemies(const Firing *f, const ActionRule *rule) {
    Crowd targets;
    const Zone zone = list_enemies(f, &targets);
    if (targets.count == 0 && zone.form == FORM_LINE)
        return;
    Blow blow = {.source = f->source,
                 .tags = content_entry(f->w->content, f->source)->linked.tags,
                 .riders = NO_RIDERS,
                 .from = centre_of(f),
                 .overhead = true};
    if (rule->blow)
        rule->blow(f, &blow);
    const EventNumber outer = cause_begin(f->w, emit_strike(f->w, f->seat, f->source, zone));
    for (int32_t i = 0; i < targets.count; i++)
        if (targets.members[i]->hp > 0)
            rule->on_enemy(f, targets.members[i], &blow);
    cause_end(f->w, outer);
}

void action_run(const Firing *firing) {
    const ActionRule *rule = &action_rules[firing->effect->action];
    Game *game = &firing->w->game;
    if ((rule->flags & ACTION_NEEDS_ENEMY) && !firing->trigger->enemy)
        return;
    if (rule->on_enemy)
        run_on_enemies(firing, rule);
    else if (firing->effect->to != TARGET_TEAM)
        rule->on_seat(firing, firing->seat);
    else
        for (Seat *seat = game->seats; seat < game->seats + game->seat_count; seat++)
            if (seat_active(seat))
                rule->on_seat(firing, seat);
}
