#include "core/seat/vitals.h"

#include "core/seat/holdings.h"
#include "core/seat/stats.h"
#include "core/state/trigger.h"

Item vitals_culprit(const World *w, Cause cause) {
    if (cause.harm == HARM_GROUND)
        return (Item){KIND_MAP, w->game.map};
    if (cause.harm == HARM_HAZARD)
        return (Item){KIND_HAZARD, cause.hazard};
    return (Item){KIND_ENEMY, cause.enemy};
}

int32_t vitals_damage_taken(const Seat *seat, int32_t damage) {
    return max32(1,
                 scaled(damage, seat_stat(seat, STAT_DAMAGE_TAKEN)) - seat_stat(seat, STAT_ARMOUR));
}

static void get_up(World *w, Seat *seat) {
    const int32_t health = world_rules(w)->player.revive_health;
    seat->hp = max32(1, scaled(seat_stat(seat, STAT_MAX_HP), health));
    emit_for_seat(w, EVENT_REVIVE, seat, NO_ITEM, seat->hp);
}

static void report_hit(World *w, Trigger trigger, Cause cause, Enemy *attacker, EventNumber event) {
    trigger.enemy = attacker;
    trigger.source = vitals_culprit(w, cause);
    trigger.tags = attacker ? content_enemy(w->content, attacker->def)->entry.linked.tags : 0;
    trigger.event = event;
    trigger_report(w, &trigger);
}

static EventNumber emit_hit(World *w, EventType type, const Seat *seat, Cause cause,
                            const Enemy *attacker, int32_t amount) {
    Event event = EVENT_OF_SEAT(w, type, seat, vitals_culprit(w, cause), amount);
    event.uid = attacker ? attacker->uid : 0;
    return emit(w, &event);
}

int32_t vitals_hurt(World *w, Seat *seat, int32_t damage, Cause cause, Enemy *attacker) {
    if (damage <= 0 || !seat_active(seat))
        return 0;
    if (vitals_invulnerable(seat) || holdings_absorb_hit(w, seat)) {
        const EventNumber block = emit_hit(w, EVENT_BLOCK, seat, cause, attacker, damage);
        report_hit(w, TRIGGER_OF_SEAT(seat, DEED_BLOCK, 1), cause, attacker, block);
        return 0;
    }
    const int32_t lost = min32(seat->hp, vitals_damage_taken(seat, damage));
    seat->hp -= lost;
    seat->last_harm = cause;
    const EventNumber hurt = emit_hit(w, EVENT_HURT, seat, cause, attacker, lost);
    if (seat->hp == 0 && seat->lives_used < seat_stat(seat, STAT_LIVES)) {
        seat->lives_used++;
        get_up(w, seat);
    }
    if (seat->hp == 0)
        vitals_kill(w, seat, cause);
    report_hit(w, TRIGGER_OF_SEAT(seat, DEED_HURT, lost), cause, attacker, hurt);
    return lost;
}

void vitals_kill(World *w, Seat *seat, Cause cause) {
    seat->hp = 0;
    seat->last_harm = cause;
    seat->intent = INTENT_NONE;
    w->game.derived.unsettled = true;
    emit_for_seat(w, EVENT_DEATH, seat, vitals_culprit(w, cause), 0);
    deed_report(w, seat, DEED_DEATH, 1);
}

void vitals_heal(World *w, Seat *seat, int32_t amount) {
    const int32_t healed = min32(amount, seat_stat(seat, STAT_MAX_HP) - seat->hp);
    if (healed <= 0 || seat->hp == 0)
        return;
    seat->hp += healed;
    emit_for_seat(w, EVENT_HEAL, seat, NO_ITEM, healed);
    deed_report(w, seat, DEED_HEAL, healed);
}

void vitals_revive_the_dead(World *w) {
    for (int32_t i = 0; i < w->game.seat_count; i++) {
        Seat *seat = &w->game.seats[i];
        if (seat->hp > 0 || !seat_in_run(seat) || !world_find_room(w, &seat->pos, 1, MAX_WIDTH))
            continue;
        seat->came_from = seat->pos;
        seat->energy = UNIT;
        get_up(w, seat);
    }
}

void vitals_add_stamina(Seat *seat, int32_t amount) {
    seat->stamina = clamp32((int64_t)seat->stamina + amount, 0, stats_full_stamina(seat));
}

void vitals_earn_gold(World *w, Seat *seat, int32_t amount) {
    seat->gold = capped_sum(seat->gold, amount);
    emit_for_seat(w, EVENT_GOLD, seat, NO_ITEM, amount);
    deed_report(w, seat, DEED_GOLD_EARNED, amount);
}

int32_t vitals_earn_xp(Seat *seat, int32_t amount) {
    const int32_t gained = scaled(amount, seat_stat(seat, STAT_XP_GAIN));
    seat->xp = capped_sum(seat->xp, gained);
    return gained;
}
