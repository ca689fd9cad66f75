/* The handlers that the table in aims.c is made of: strikes.c has those for weapons that hit at
 * once, and traps.c those for weapons that leave something on the ground. */
#ifndef WAVEKEEP_CORE_AIM_PARTS_H
#define WAVEKEEP_CORE_AIM_PARTS_H

#include "core/combat/damage.h"
#include "core/field/crowd.h"

/* A weapon in a seat's hands, as it makes one attack. */
typedef struct {
    World *w;
    Seat *seat;
    int32_t weapon, level;
    const Attack *attack;
    WeaponFigures figures;
    Pos from, behind; /* where it is used, and where it leaves a trap */
    bool thrown;      /* those are one cell, which an effect has chosen */
} Wielded;

static inline Blow wielded_blow(const Wielded *held, Pos from) {
    const WeaponDef *def = content_weapon(held->w->content, held->weapon);
    return (Blow){.source = {KIND_WEAPON, held->weapon},
                  .tags = def->entry.linked.tags,
                  .damage = held->figures.damage,
                  .far_bonus = held->attack->far_bonus,
                  .drain = held->attack->drain,
                  .riders = held->figures.riders,
                  .from = from,
                  .ranged = def->ranged};
}

/* Each reports a strike over the cells given, and deals its blow to one enemy or to all there. */
static inline void wielded_hit_one(const Wielded *held, Enemy *victim, Zone line,
                                   const Blow *blow) {
    const EventNumber outer =
        cause_begin(held->w, emit_strike(held->w, held->seat, blow->source, line));
    damage_strike(held->w, held->seat, victim, blow);
    cause_end(held->w, outer);
}

static inline void wielded_hit_all(const Wielded *held, const Zone *zone, const Blow *blow) {
    const EventNumber outer =
        cause_begin(held->w, emit_strike(held->w, held->seat, blow->source, *zone));
    damage_zone(held->w, held->seat, zone, blow);
    cause_end(held->w, outer);
}

/* Each makes one attack; or is false, with nothing changed, if there is nothing to hit. */
bool swing_best(const Wielded *held);
bool swing_ahead(const Wielded *held);
bool swing_behind(const Wielded *held);
bool swing_in_orbit(const Wielded *held);
bool shoot_nearest(const Wielded *held);
bool shoot_toughest(const Wielded *held);
bool shoot_through(const Wielded *held);
bool shoot_chain(const Wielded *held);
bool shoot_lob(const Wielded *held);
bool lay_trail(const Wielded *held);
bool lay_behind(const Wielded *held);
bool call_pet(const Wielded *held);

/* A trap's turn. True when it is used up. Flames and mines are AIM_WAITS, so theirs are called only
 * with an enemy on the trap. */
bool spring_flame(const Wielded *held, Trap *trap);
bool spring_mine(const Wielded *held, Trap *trap);
bool spring_turret(const Wielded *held, Trap *trap);
bool spring_pet(const Wielded *held, Trap *trap);

static inline Zone swing_zone(const Attack *attack, int32_t reach, Pos from, Dir dir) {
    return (Zone){attack->form, from, pos_step(from, dir), attack->inner, reach};
}

static inline int32_t shot_count(const Seat *seat, const Attack *attack) {
    return attack->count + seat_stat(seat, STAT_EXTRA_SHOTS);
}

#endif
