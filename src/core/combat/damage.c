#include "core/combat/damage.h"

#include "core/combat/drops.h"
#include "core/combat/warnings.h"
#include "core/horde/enemies.h"
#include "core/horde/tricks.h"
#include "core/player/effects.h"
#include "core/player/vitals.h"

static void emit_blow(World *w, EventType type, const Seat *seat, const Enemy *enemy, Item source,
                      int32_t amount) {
    emit(w, (Event){type,
                    seat_index(w, seat),
                    enemy->uid,
                    {KIND_ENEMY, enemy->def},
                    source,
                    amount,
                    enemy->pos});
}

/* A summon uses up a kill window and triggers effects, but pays nothing and is not tallied. */
static void credit_kill(World *w, Seat *seat, const Enemy *enemy) {
    const EnemyDef *def = enemy_def(w, enemy);
    seat->kills = capped_sum(seat->kills, 1);
    seat->derived.volley_kills++;
    if (!enemy->summoned) {
        vitals_earn_xp(seat, scaled(def->xp, enemy_reward(w, enemy)));
        drops_loot(w, seat, enemy);
        if (enemy_is_giant(enemy))
            deed_report_at(w, seat, def->boss ? DEED_BOSS_KILL : DEED_ELITE_KILL, 1, enemy->pos);
    }
    deed_report_at(w, seat, DEED_KILL, !enemy->summoned, enemy->pos);
}

void damage_deal(World *w, Seat *seat, Enemy *enemy, int32_t amount, Item source) {
    if (enemy->hp == 0 || amount <= 0 || enemy->def == world_rules(w)->maze.hunter)
        return;
    const int32_t dealt = min32(amount, enemy->hp);
    enemy->hp -= dealt;
    emit_blow(w, EVENT_HIT, seat, enemy, source, amount);
    if (enemy->hp == 0) {
        enemy_remove(w, enemy);
        if (!enemy_is_wall(enemy)) {
            emit_blow(w, EVENT_KILL, seat, enemy, source, 0);
            tricks_on_death(w, enemy);
            credit_kill(w, seat, enemy);
        }
    }
    if (!enemy->summoned)
        deed_report_at(w, seat, DEED_DAMAGE, dealt, enemy->pos);
}

/* Most seats have none of these bonuses, and asking that first saves a guess at `applies`. */
static int32_t with_bonus(int32_t ratio, const Seat *seat, Stat bonus, bool applies) {
    return seat_stat(seat, bonus) == UNIT ? ratio
                                          : scaled(ratio, applies ? seat_stat(seat, bonus) : UNIT);
}

static int32_t situation_ratio(const World *w, const Seat *seat, const Enemy *enemy) {
    int32_t ratio = seat_stat(seat, seat_moved(seat) ? STAT_MOVING_DAMAGE : STAT_STILL_DAMAGE);
    ratio = with_bonus(ratio, seat, STAT_WOUNDED_DAMAGE, vitals_wounded(w, seat));
    ratio = with_bonus(ratio, seat, STAT_OPENING_DAMAGE, enemy->hp == enemy->max_hp);
    ratio = with_bonus(ratio, seat, STAT_GIANT_DAMAGE, enemy_is_giant(enemy));
    return with_bonus(ratio, seat, STAT_AILING_DAMAGE, enemy->stun || enemy->chill || enemy->burn);
}

static int32_t blow_damage(const World *w, const Seat *seat, const Enemy *enemy, const Blow *blow) {
    int32_t damage = scaled(blow->damage, situation_ratio(w, seat, enemy));
    if (blow->far_bonus)
        damage = scaled(damage, growth(blow->far_bonus, enemy_distance(enemy, blow->from)));
    const Trick *guard = blow->ranged && !enemy->stun ? enemy_trick(w, enemy, TRICK_GUARD) : NULL;
    if (guard)
        damage = scaled(damage, guard->power);
    const int64_t left = (int64_t)enemy->hp - damage;
    if (!enemy->boss && left * PERCENT <= (int64_t)enemy->max_hp * seat_stat(seat, STAT_EXECUTE))
        return max32(damage, enemy->hp);
    return max32(1, damage);
}

static void interrupt(World *w, Enemy *enemy) {
    if (enemy->busy && warnings_call_off(w, enemy->uid))
        enemy->busy = 0;
}

static void push(World *w, Seat *seat, Enemy *enemy, const Blow *blow) {
    if (pos_equal(blow->from, enemy->pos) || enemy->gait >= GAIT_ROOTED)
        return;
    const Dir away = dir_bearing(blow->from, enemy->pos);
    const Dir dir = blow->riders.push > 0 ? away : dir_opposite(away);
    for (int32_t i = 0; i < min32(abs32(blow->riders.push), MAX_REACH); i++) {
        const Pos cell = pos_step(enemy->pos, dir);
        if (terrain_at(&w->game.terrain, cell) == TILE_WATER && enemy->elite == NONE)
            damage_deal(w, seat, enemy, enemy->hp, (Item){KIND_MAP, w->game.map});
        if (enemy->hp == 0 || !world_cell_free(w, cell))
            return;
        enemy_move(w, enemy, cell);
        interrupt(w, enemy);
        enemy->attack_wait = max32(enemy->attack_wait, 2 * UNIT); /* no hit out of nowhere */
    }
}

/* Bosses burn, but cannot be moved, stunned or chilled. */
static void apply_riders(World *w, Seat *seat, Enemy *enemy, const Blow *blow) {
    if (blow->riders.burn > enemy->burn) {
        enemy->burn = blow->riders.burn;
        enemy->burned_by = seat_index(w, seat);
    }
    if (enemy->boss)
        return;
    enemy->chill = max32(enemy->chill, blow->riders.chill);
    if (blow->riders.stun > 0) {
        enemy->stun = max32(enemy->stun, blow->riders.stun);
        interrupt(w, enemy);
    }
    if (blow->riders.push)
        push(w, seat, enemy, blow);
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

void damage_strike(World *w, Seat *seat, Enemy *enemy, const Blow *blow) {
    if (enemy->hp == 0)
        return;
    enemy = first_in_the_way(w, enemy, blow);
    if (blow->damage > 0 && enemy->ward > 0) {
        enemy->ward--;
        emit_blow(w, EVENT_PARRY, seat, enemy, blow->source, enemy->ward);
        return;
    }
    if (blow->damage > 0)
        damage_deal(w, seat, enemy, blow_damage(w, seat, enemy, blow), blow->source);
    if (enemy->hp > 0)
        apply_riders(w, seat, enemy, blow);
    else if (blow->drain && !enemy_is_wall(enemy))
        vitals_heal(w, seat, blow->drain);
}

void damage_zone(World *w, Seat *seat, const Zone *zone, const Blow *blow) {
    /* Listed first: a blow can push one enemy into the zone, or split it there. */
    uint8_t victims[MAX_ENEMIES];
    int32_t count = 0;
    for (int32_t i = 0; i < w->game.enemy_count; i++) {
        const Enemy *enemy = &w->game.enemies[i];
        if (enemy_in_zone(enemy, zone) &&
            (blow->overhead ||
             enemy_in_sight(w, enemy, blow->from, seat_stat(seat, STAT_OVERLOOK))))
            victims[count++] = (uint8_t)i;
    }
    for (int32_t i = 0; i < count; i++)
        damage_strike(w, seat, &w->game.enemies[victims[i]], blow);
}

void damage_nuke(World *w, Seat *seat, Item source, int32_t percent) {
    emit_strike(w, (Strike){{FORM_STAR, seat->pos, seat->pos, 1, MAX_WIDTH}, HUE_YELLOW, false});
    /* The count is read afresh, so that what splits dies too. */
    for (int32_t i = 0; i < w->game.enemy_count; i++) {
        Enemy *enemy = &w->game.enemies[i];
        const int32_t wound = capped((int64_t)enemy->max_hp * percent / PERCENT);
        damage_deal(w, seat, enemy, enemy_is_giant(enemy) ? min32(wound, enemy->hp - 1) : enemy->hp,
                    source);
    }
}
