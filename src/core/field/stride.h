/* How many turns a seat's steps take. A step costs a unit of energy, and each turn gives back the
 * seat's speed. It is in this layer because warnings.c needs it. */
#ifndef WAVEKEEP_CORE_STRIDE_H
#define WAVEKEEP_CORE_STRIDE_H

#include "core/state/game.h"

static inline int32_t stride_refill_turns(const Seat *seat, int32_t energy) {
    const int32_t speed = seat_stat(seat, STAT_SPEED);
    return energy >= UNIT ? 0 : (UNIT - energy + speed - 1) / speed;
}

/* Turns that the next step will take: 0 when it is free, more than 1 when it is heavy. */
static inline int32_t stride_step_turns(const Seat *seat) {
    return stride_refill_turns(seat, seat->energy - UNIT);
}

/* Turns after the one in progress in which this seat can make `steps` more steps, taking at least
 * one for each. */
static inline int32_t stride_turns_to_walk(const Seat *seat, int32_t steps) {
    int32_t energy = seat->energy;
    int32_t turns = 0;
    for (; steps > 0; steps--) {
        const int32_t refill = stride_refill_turns(seat, energy);
        energy += refill * seat_stat(seat, STAT_SPEED) - UNIT;
        turns += max32(1, refill);
    }
    return turns;
}

#endif
