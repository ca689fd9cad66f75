/* The shape of an arena run: wave, break, and after some breaks a boss and its shop. */
#ifndef WAVEKEEP_CORE_WAVES_H
#define WAVEKEEP_CORE_WAVES_H

#include "core/flow/schedule.h"

void waves_start(World *w, int32_t wave);

/* Runs, for every seat, the effects that one of the run's own sources has at once. */
void waves_gain_source(World *w, int32_t number);

/* Whether nothing is left alive in a break, so that one wait would end it. */
bool waves_break_is_idle(const World *w);
void waves_hurry_break(World *w);

/* The clock of the wave, the break or the boss's patience has run out. */
void waves_time_up(World *w);

/* Ends a boss fight whose boss is dead. */
void waves_settle(World *w);

#endif
