/* Who is still in the run, and so when it is over. */
#ifndef WAVEKEEP_CORE_PRESENCE_H
#define WAVEKEEP_CORE_PRESENCE_H

#include "core/state/verbs.h"

/* Retiring, abandoning, losing a connection and coming back. */
void presence_run(World *w, Seat *seat, const Command *command);
Refusal presence_retire_check(const World *w, const Seat *seat, const Command *command);
Refusal presence_back_check(const World *w, const Seat *seat, const Command *command);

/* Chooses to play on after the victory. */
void presence_continue_run(World *w, Seat *seat, const Command *command);

/* Ends the run if everyone has left, or is dead. */
void presence_end_if_lost(World *w);

#endif
