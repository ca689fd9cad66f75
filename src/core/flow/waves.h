/* The shape of an arena run: wave, break, and after some breaks a boss and its shop. */
#ifndef WAVEKEEP_CORE_WAVES_H
#define WAVEKEEP_CORE_WAVES_H

#include "core/flow/schedule.h"

void waves_start(World *w, int32_t wave);

/* Runs, for every seat, the "gain" effects of SOURCE_MAP, SOURCE_DIFFICULTY or SOURCE_WAVE. */
void waves_gain_source(World *w, int32_t number);

/* Whether nothing is left alive in a break, so that one wait would end it. */
bool waves_break_is_idle(const World *w);

/* Makes this the last turn of an idle break, if every seat has chosen to wait. */
void waves_hurry_break(World *w);

/* Call when `turns_left` has run out: the wave or the break ends, or the boss enrages. */
void waves_time_up(World *w);

/* Ends a boss fight whose boss is dead. */
void waves_settle(World *w);

#endif
