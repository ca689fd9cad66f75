#include "core/combat/weapons.h"

#include "core/combat/aim.h"
#include "core/player/stats.h"

/* However fast a weapon gets, a turn holds at most ten of its attacks. */
enum { SHORTEST_PERIOD = UNIT / 10 };

int32_t weapon_damage(const World *w, const Seat *seat, const Weapon *weapon) {
    const WeaponDef *def = content_weapon(w->content, weapon->def);
    const int32_t by_level = growth(world_rules(w)->weapons.level_bonus, weapon->level - 1);
    const int32_t by_class = seat_stat(seat, def->ranged ? STAT_RANGED_DAMAGE : STAT_MELEE_DAMAGE);
    return max32(1, scaled(def->damage, stats_with_attack(w, seat, scaled(by_level, by_class))));
}

int32_t weapon_shots(const Seat *seat, const WeaponDef *def) {
    const bool counted =
        def->aim == AIM_NEAREST || def->aim == AIM_TOUGHEST || def->aim == AIM_CHAIN;
    return def->count + (counted ? seat_stat(seat, STAT_EXTRA_SHOTS) : 0);
}

int32_t weapon_period(const Seat *seat, const WeaponDef *def) {
    int64_t period = (int64_t)def->cooldown * seat_stat(seat, STAT_COOLDOWN);
    if (def->ranged)
        period = period * UNIT / max32(1, seat_stat(seat, STAT_RANGED_RATE));
    return clamp32(period, SHORTEST_PERIOD, LARGEST - UNIT);
}

Blow weapon_blow(const World *w, const Seat *seat, const Weapon *weapon) {
    const WeaponDef *def = content_weapon(w->content, weapon->def);
    Blow blow = {.source = {KIND_WEAPON, weapon->def},
                 .damage = weapon_damage(w, seat, weapon),
                 .far_bonus = def->far_bonus,
                 .drain = def->drain,
                 .riders = def->riders,
                 .from = seat->pos,
                 .ranged = def->ranged};
    blow.riders.burn += stats_turns(seat, STAT_BURN);
    if (def->ranged)
        blow.riders.chill += stats_turns(seat, STAT_CHILL);
    else if (blow.riders.push >= 0)
        blow.riders.push += seat_stat(seat, STAT_PUSH);
    return blow;
}

static bool stance_allows(const Seat *seat, Stance stance) {
    return stance == STANCE_ANY || (stance == STANCE_MOVING) == seat_moved(seat);
}

/* The wait carries its fraction from turn to turn, so x0.8 is five attacks in the time of four. */
void weapons_fire(World *w, Seat *seat) {
    for (int32_t slot = 0; slot < seat->weapon_count; slot++) {
        Weapon *weapon = &seat->weapons[slot];
        const WeaponDef *def = content_weapon(w->content, weapon->def);
        /* Kills can reload a weapon in mid-volley; the count keeps that from going on for ever. */
        for (int32_t fired = 0; weapon->wait < UNIT && fired < UNIT / SHORTEST_PERIOD; fired++) {
            const int32_t wait = weapon->wait;
            weapon->wait += weapon_period(seat, def);
            if (!stance_allows(seat, def->stance) || !aim_and_fire(w, seat, weapon)) {
                weapon->wait = wait;
                break;
            }
        }
        weapon->wait = max32(0, weapon->wait - UNIT);
    }
}
