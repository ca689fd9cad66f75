/* A seat's health, stamina, gold and XP. */
#ifndef WAVEKEEP_CORE_VITALS_H
#define WAVEKEEP_CORE_VITALS_H

#include "core/state/world.h"

/* What a hit of `damage` would take off, after armour. */
int32_t vitals_damage_taken(const Seat *seat, int32_t damage);

/* The same for an attack that may have no damage, and then takes nothing. */
static inline int32_t vitals_harm(const Seat *seat, int32_t damage) {
    return damage > 0 ? vitals_damage_taken(seat, damage) : 0;
}

/* One hit, which a shield may stop. Returns the health lost. `attacker` may be NULL. */
int32_t vitals_hurt(World *w, Seat *seat, int32_t damage, Cause cause, Enemy *attacker);

static inline bool vitals_invulnerable(const Seat *seat) {
    return seat->god || seat_stat(seat, STAT_INVULNERABLE);
}

/* The row that events name for a cause of harm. */
Item vitals_culprit(const World *w, Cause cause);

void vitals_kill(World *w, Seat *seat, Cause cause);
void vitals_heal(World *w, Seat *seat, int32_t amount);
void vitals_revive_the_dead(World *w);

static inline bool vitals_wounded(const World *w, const Seat *seat) {
    return seat->hp < scaled(seat_stat(seat, STAT_MAX_HP), world_rules(w)->player.wounded_below);
}

/* In thousandths; negative drains. */
void vitals_add_stamina(Seat *seat, int32_t amount);

void vitals_earn_gold(World *w, Seat *seat, int32_t amount);

/* Returns the XP gained, after multipliers. */
int32_t vitals_earn_xp(Seat *seat, int32_t amount);

#endif
