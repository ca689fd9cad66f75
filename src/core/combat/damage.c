/* A blow on an enemy, in order: a wall of its base or a parry may stop it; the seat's bonuses and
 * the enemy's defences scale it; effects on "blow" boost it; it takes health, and may kill or start
 * a new phase; and its riders put statuses on a survivor and push it. A push that is stopped short
 * is a slam, which wounds. */
#include "core/combat/damage.h"

#include "core/field/crowd.h"
#include "core/field/statuses.h"
#include "core/horde/openings.h"
#include "core/horde/tricks.h"
#include "core/seat/drops.h"
#include "core/seat/stats.h"
#include "core/seat/vitals.h"
#include "core/state/trigger.h"

/* `hit` has the seat, the enemy, the source and its tags. */
static void report(World *w, Trigger *hit, Deed deed, int32_t amount) {
    hit->deed = deed;
    hit->amount = amount;
    hit->at = hit->enemy->pos;
    trigger_report(w, hit);
}

/* If the horde paid in full during a boss fight, the best play would be to drag the fight out. */
static int32_t xp_for(const World *w, const Enemy *enemy) {
    const int32_t xp = scaled(enemy_def(w, enemy)->xp, enemy_reward(w, enemy));
    return w->game.phase == PHASE_BOSS && !enemy->boss ? scaled(xp, world_rules(w)->bosses.horde_xp)
                                                       : xp;
}

/* A summon counts against an upgrade's kills and sets off effects, but pays nothing and is not
 * tallied. */
static void credit_kill(World *w, Trigger *hit) {
    Seat *seat = hit->seat;
    const Enemy *enemy = hit->enemy;
    seat->kills = capped_sum(seat->kills, 1);
    seat->derived.volley_kills++;
    if (enemy->hoard > 0)
        drops_leave(
            w, seat,
            (Drop){enemy->pos, world_rules(w)->drops.gold, enemy->hoard, seat_index(w, seat)});
    if (!enemy->summoned) {
        vitals_earn_xp(seat, xp_for(w, enemy));
        drops_loot(w, seat, enemy);
        if (enemy_is_giant(enemy))
            report(w, hit, enemy->boss ? DEED_BOSS_KILL : DEED_ELITE_KILL, 1);
    }
    report(w, hit, DEED_KILL, !enemy->summoned);
}

static void slay(World *w, const Trigger *hit) {
    enemy_remove(w, hit->enemy);
    if (enemy_is_wall(hit->enemy))
        return;
    const EventNumber outer = cause_begin(w, hit->event);
    Trigger kill = {
        .seat = hit->seat, .enemy = hit->enemy, .source = hit->source, .tags = hit->tags};
    kill.event = emit_blow(w, EVENT_KILL, kill.seat, kill.enemy, kill.source, 0);
    cause_begin(w, kill.event);
    tricks_on_death(w, kill.enemy);
    credit_kill(w, &kill);
    cause_end(w, outer);
}

static bool is_due_to_change(const World *w, const Enemy *enemy) {
    const EnemyDef *def = enemy_def(w, enemy);
    return def->next_phase.becomes != NONE && enemy->hp > 0 &&
           (int64_t)enemy->hp * UNIT < (int64_t)enemy->max_hp * def->next_phase.below;
}

/* Each phase begins at less health than the last, so this ends. */
static void change_phases(World *w, const Trigger *blow) {
    Trigger hit = *blow;
    while (is_due_to_change(w, hit.enemy)) {
        const Item was = {KIND_ENEMY, hit.enemy->def};
        enemy_become(w, hit.enemy, enemy_def(w, hit.enemy)->next_phase.becomes);
        Event event = EVENT_OF_ENEMY(EVENT_PHASE, hit.enemy, hit.enemy->hp);
        event.by = was;
        hit.event = emit(w, &event);
        openings_brace(w, hit.enemy);
        report(w, &hit, DEED_PHASE, 1);
    }
}

static int32_t health_kept(const World *w, const Enemy *enemy) {
    return enemy->traits & TRAIT_PHASED ? openings_floor(w, enemy) : 0;
}

bool damage_would_kill(const World *w, const Enemy *enemy, int32_t amount) {
    return amount >= enemy->hp && !enemy_is_untouchable(w, enemy) && health_kept(w, enemy) == 0;
}

void damage_deal(World *w, Seat *seat, Enemy *enemy, int32_t amount, Item source, Tags tags) {
    if (enemy->hp == 0 || amount <= 0 || enemy_is_untouchable(w, enemy))
        return;
    const int32_t kept = health_kept(w, enemy);
    if (kept > 0)
        amount = min32(amount, enemy->hp - kept);
    const int32_t dealt = min32(amount, enemy->hp);
    Trigger hit = {.seat = seat, .enemy = enemy, .source = source, .tags = tags};
    hit.event = emit_blow(w, EVENT_HIT, seat, enemy, source, amount);
    if (dealt == enemy->hp) {
        slay(w, &hit);
    } else {
        enemy_wound(w, enemy, dealt);
        if (enemy->traits & TRAIT_PHASED)
            change_phases(w, &hit);
    }
    hit.enemy_only = enemy->summoned;
    report(w, &hit, DEED_DAMAGE, dealt);
}

/* Most seats have none of these bonuses, so that is asked before whether one applies. */
static int32_t situation_ratio(const World *w, const Seat *seat, const Enemy *enemy) {
    int32_t ratio = seat_stat(seat, seat_moved(seat) ? STAT_MOVING_DAMAGE : STAT_STILL_DAMAGE);
    if (seat_stat(seat, STAT_WOUNDED_DAMAGE) != UNIT && vitals_wounded(w, seat))
        ratio = scaled(ratio, seat_stat(seat, STAT_WOUNDED_DAMAGE));
    if (seat_stat(seat, STAT_OPENING_DAMAGE) != UNIT && enemy->hp == enemy->max_hp)
        ratio = scaled(ratio, seat_stat(seat, STAT_OPENING_DAMAGE));
    if (seat_stat(seat, STAT_GIANT_DAMAGE) != UNIT && enemy_is_giant(enemy))
        ratio = scaled(ratio, seat_stat(seat, STAT_GIANT_DAMAGE));
    if (!enemy->statuses)
        return ratio;
    if (enemy->statuses & world_rules(w)->linked.ailments)
        ratio = scaled(ratio, seat_stat(seat, STAT_AILING_DAMAGE));
    FOR_STATUSES(status, enemy->statuses & world_rules(w)->linked.exposing)
        ratio = scaled(ratio, content_status(w->content, status)->damage_taken);
    return ratio;
}

static int32_t damage_before_boosts(const World *w, const Seat *seat, const Enemy *enemy,
                                    const Blow *blow) {
    const int32_t ratio = situation_ratio(w, seat, enemy);
    int32_t damage = ratio == UNIT ? blow->damage : scaled(blow->damage, ratio);
    if (blow->far_bonus)
        damage = scaled(damage, growth(blow->far_bonus, enemy_distance(enemy, blow->from)));
    const Trick *guard = blow->ranged ? enemy_trick(w, enemy, TRICK_GUARD) : NULL;
    return guard && !enemy_held_by(w, enemy) ? scaled(damage, guard->power) : damage;
}

static int32_t with_execution(const Seat *seat, const Enemy *enemy, int32_t damage) {
    const int64_t left = (int64_t)enemy->hp - damage;
    if (!enemy->boss && left * PERCENT <= (int64_t)enemy->max_hp * seat_stat(seat, STAT_EXECUTE))
        return max32(damage, enemy->hp);
    return max32(1, damage);
}

enum { RIDING_STATUSES = 4 };

/* The statuses that a blow carries. Those that it does not have no length. */
static void list_doses(Dose *doses, const World *w, const Seat *seat, const Blow *blow) {
    const Riders *riders = &blow->riders;
    const int32_t by = seat_index(w, seat);
    const int32_t turns =
        riders->status == NONE ? 0 : content_status(w->content, riders->status)->turns;
    doses[0] = (Dose){STATUS_BURN, riders->burn, 1, by, blow->source};
    doses[1] = (Dose){STATUS_CHILL, riders->chill, 1, by, blow->source};
    doses[2] = (Dose){STATUS_STUN, riders->stun, 1, by, blow->source};
    doses[3] = (Dose){riders->status, turns, riders->stacks, by, blow->source};
}

/* Fodder dies at a touch, and so would never count as burning or poisoned when it does. */
static void mark_slain(World *w, const Seat *seat, Enemy *enemy, const Blow *blow) {
    Dose doses[RIDING_STATUSES];
    list_doses(doses, w, seat, blow);
    for (int32_t i = 0; i < RIDING_STATUSES; i++)
        if (doses[i].length > 0)
            status_give(w, enemy, &doses[i]);
}

static void land_blow(World *w, Seat *seat, Enemy *enemy, const Blow *blow) {
    int32_t damage = damage_before_boosts(w, seat, enemy, blow);
    Tags tags = blow->tags;
    if (trigger_is_heard(seat, DEED_BLOW)) {
        Trigger coming = TRIGGER_OF_ENEMY(seat, DEED_BLOW, enemy, damage);
        coming.source = blow->source;
        coming.tags = tags;
        trigger_effects(w, &coming);
        damage = coming.amount;
        tags = coming.tags;
    }
    damage = with_execution(seat, enemy, damage);
    if (world_rules(w)->weapons.mark_the_slain && enemy->hp > 0 &&
        damage_would_kill(w, enemy, damage))
        mark_slain(w, seat, enemy, blow);
    damage_deal(w, seat, enemy, damage, blow->source, tags);
}

static void slam(World *w, Seat *seat, Enemy *enemy, const Blow *blow, int32_t cells) {
    const int32_t force = capped_product(world_rules(w)->clashes.slam, cells);
    if (force == 0 || enemy->hp == 0 || enemy_is_untouchable(w, enemy))
        return;
    Trigger hit = {.seat = seat, .enemy = enemy, .source = blow->source, .tags = blow->tags};
    hit.event = emit_blow(w, EVENT_SLAM, seat, enemy, blow->source, cells);
    const EventNumber outer = cause_begin(w, hit.event);
    damage_deal(w, seat, enemy, stats_with_attack(w, seat, force), blow->source, blow->tags);
    report(w, &hit, DEED_SLAM, 1);
    cause_end(w, outer);
}

/* A body with so many cells still to fly meets what is on `cell`. Players are spared. */
static void collide(World *w, Seat *seat, Enemy *enemy, const Blow *blow, Pos cell, int32_t cells) {
    const int32_t other = world_enemy_at(w, cell);
    if (other == NONE && terrain_at(&w->game.terrain, cell) != TILE_WALL)
        return;
    slam(w, seat, enemy, blow, cells);
    if (other != NONE)
        slam(w, seat, &w->game.enemies[other], blow, cells);
}

/* The dead fly too, and wound whomever they land on. What cannot be moved takes the whole push as a
 * slam. */
static void push(World *w, Seat *seat, Enemy *enemy, const Blow *blow) {
    const int32_t length = min32(abs32(blow->riders.push), MAX_REACH);
    if (enemy_is_fixed(enemy) || enemy_is_steadfast(enemy)) {
        slam(w, seat, enemy, blow, length);
        return;
    }
    if (pos_equal(blow->from, enemy->pos))
        return;
    const Dir away = dir_bearing(blow->from, enemy->pos);
    const Dir dir = blow->riders.push > 0 ? away : dir_opposite(away);
    Pos cell = enemy->pos;
    for (int32_t left = length; left > 0; left--) {
        cell = pos_step(cell, dir);
        if (terrain_at(&w->game.terrain, cell) == TILE_WATER && enemy->elite == NONE)
            damage_deal(w, seat, enemy, enemy->hp, (Item){KIND_MAP, w->game.map}, 0);
        if (!world_cell_free(w, cell)) {
            collide(w, seat, enemy, blow, cell, left);
            return;
        }
        if (enemy->hp == 0)
            continue;
        enemy_move(w, enemy, cell);
        enemy_interrupt(w, enemy);
        enemy->attack_wait = max32(enemy->attack_wait, 2 * UNIT); /* so no blow comes unshown */
    }
}

static void afflict(World *w, Seat *seat, Enemy *enemy, const Dose *dose) {
    if (dose->length == 0 || enemy->hp == 0 || !status_give(w, enemy, dose))
        return;
    Trigger trigger = TRIGGER_OF_ENEMY(seat, DEED_AFFLICT, enemy, dose->stacks);
    trigger.source = dose->by;
    trigger.tags = content_status(w->content, dose->status)->entry.linked.tags;
    trigger_report(w, &trigger);
}

static void put_statuses_on(World *w, Seat *seat, Enemy *enemy, const Blow *blow) {
    Dose doses[RIDING_STATUSES];
    list_doses(doses, w, seat, blow);
    for (int32_t i = 0; i < RIDING_STATUSES; i++)
        afflict(w, seat, enemy, &doses[i]);
}

/* The wall of a base takes a blow aimed at whoever stands behind it. */
static Enemy *first_in_the_way(World *w, Enemy *enemy, const Blow *blow) {
    if (blow->overhead || enemy->gait != GAIT_ROOTED)
        return enemy;
    const int32_t other =
        world_enemy_at(w, pos_step(enemy->pos, dir_bearing(enemy->pos, blow->from)));
    return other != NONE && enemy_is_wall(&w->game.enemies[other]) ? &w->game.enemies[other]
                                                                   : enemy;
}

static bool parry(World *w, const Seat *seat, Enemy *enemy, const Blow *blow) {
    const Statuses parrying = enemy->statuses & world_rules(w)->linked.parrying;
    if (!parrying)
        return false;
    const int32_t status = statuses_first(parrying);
    status_run_down(enemy, status);
    emit_blow(w, EVENT_PARRY, seat, enemy, blow->source, enemy->status_left[status]);
    return true;
}

void damage_strike(World *w, Seat *seat, Enemy *enemy, const Blow *blow) {
    if (enemy->hp == 0)
        return;
    enemy = first_in_the_way(w, enemy, blow);
    if (blow->damage > 0 && enemy->statuses && parry(w, seat, enemy, blow))
        return;
    if (blow->damage > 0)
        land_blow(w, seat, enemy, blow);
    if (enemy->hp > 0)
        put_statuses_on(w, seat, enemy, blow);
    else if (blow->drain && !enemy_is_wall(enemy))
        vitals_heal(w, seat, blow->drain);
    if (blow->riders.push)
        push(w, seat, enemy, blow);
}

/* They are listed first, since a blow can push one enemy into the zone, or split it there. */
void damage_zone(World *w, Seat *seat, const Zone *zone, const Blow *blow) {
    const int32_t overlook = seat_stat(seat, STAT_OVERLOOK);
    Crowd victims;
    int32_t count = 0;
    crowd_in_zone(&victims, w, zone);
    for (int32_t i = 0; i < victims.count; i++)
        if (blow->overhead || enemy_in_sight(w, victims.members[i], blow->from, overlook))
            victims.members[count++] = victims.members[i];
    for (int32_t i = 0; i < count; i++)
        damage_strike(w, seat, victims.members[i], blow);
}

/* The count is read afresh, so that what splits dies too. */
void damage_nuke(World *w, Seat *seat, Item source, int32_t percent) {
    const Zone burst = {FORM_STAR, seat->pos, seat->pos, 1, MAX_WIDTH};
    const Tags tags = content_entry(w->content, source)->linked.tags;
    const EventNumber outer = cause_begin(w, emit_strike(w, seat, source, burst));
    for (int32_t i = 0; i < w->game.enemy_count; i++) {
        Enemy *enemy = &w->game.enemies[i];
        const int32_t wound = capped((int64_t)enemy->max_hp * percent / PERCENT);
        damage_deal(w, seat, enemy, enemy_is_giant(enemy) ? min32(wound, enemy->hp - 1) : enemy->hp,
                    source, tags);
    }
    cause_end(w, outer);
}
