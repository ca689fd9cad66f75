/* The named behaviours that data/ builds enemies from. Some take the enemy's turn, and it uses
 * those one after another. The rest go off by themselves, or are always in force. */
#ifndef WAVEKEEP_CORE_TRICKS_H
#define WAVEKEEP_CORE_TRICKS_H

#include "core/state/world.h"

typedef enum {
    TRICK_TAKES_TURN = 1 << 0,
    TRICK_MARKS = 1 << 1,   /* it warns of cells, and then deals damage there */
    TRICK_VOLLEYS = 1 << 2, /* its `count` is of lines or figures */
    TRICK_SPAWNS = 1 << 3,
    TRICK_WINDS_UP = 1 << 4, /* its maker is busy until it lands, and is still there after */
} TrickFlag;

bool trick_has(TrickKind kind, TrickFlag flag);

/* The slower half of tricks_use(). */
bool tricks_try(World *w, Enemy *enemy, const Seat *prey);

/* True when it spent its turn on one. */
static inline bool tricks_use(World *w, Enemy *enemy, const Seat *prey) {
    const bool may = enemy->boss || ((enemy->traits & TRAIT_TRICKY) && enemy->trick_wait == 0);
    return may && tricks_try(w, enemy, prey);
}

void tricks_on_arrival(World *w, const Enemy *enemy);
void tricks_on_blow(World *w, Enemy *enemy, Seat *seat, int32_t lost);
void tricks_on_death(World *w, const Enemy *enemy);

/* What a marked attack does besides damage: to a seat that it has wounded, and to its owner. */
void tricks_on_wound(World *w, const Warning *warning, Seat *seat);
void tricks_finish(World *w, const Warning *warning, Enemy *owner);

#endif
