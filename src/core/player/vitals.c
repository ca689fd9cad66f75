#include "core/player/vitals.h"

#include "core/player/effects.h"
#include "core/player/stats.h"

static Item culprit(const World *w, Cause cause) {
    if (cause.harm == HARM_GROUND)
        return (Item){KIND_MAP, w->game.map};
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

int32_t vitals_hurt(World *w, Seat *seat, int32_t damage, Cause cause) {
    if (damage <= 0 || !seat_active(seat))
        return 0;
    if (seat->god || seat_stat(seat, STAT_INVULNERABLE) || holdings_absorb_hit(w, seat)) {
        emit_for_seat(w, EVENT_BLOCK, seat, culprit(w, cause), damage);
        deed_report(w, seat, DEED_BLOCK, 1);
        return 0;
    }
    const int32_t lost = min32(seat->hp, vitals_damage_taken(seat, damage));
    seat->hp -= lost;
    seat->last_harm = cause;
    emit_for_seat(w, EVENT_HURT, seat, culprit(w, cause), lost);
    if (seat->hp == 0 && seat->lives_used < seat_stat(seat, STAT_LIVES)) {
        seat->lives_used++;
        get_up(w, seat);
    }
    if (seat->hp == 0)
        vitals_kill(w, seat, cause);
    deed_report(w, seat, DEED_HURT, lost);
    return lost;
}

void vitals_kill(World *w, Seat *seat, Cause cause) {
    seat->hp = 0;
    seat->last_harm = cause;
    seat->intent = INTENT_NONE;
    w->game.derived.unsettled = true;
    emit_for_seat(w, EVENT_DEATH, seat, culprit(w, cause), 0);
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
