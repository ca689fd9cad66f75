/* The two things a seat can spend a turn on besides moving: its ability and the time freeze. */
#ifndef WAVEKEEP_CORE_POWERS_H
#define WAVEKEEP_CORE_POWERS_H

#include "core/state/verbs.h"

Refusal ability_check(const World *w, const Seat *seat, const Command *command);
void ability_run(World *w, Seat *seat, const Command *command);
void ability_resolve(World *w, Seat *seat);

Refusal freeze_check(const World *w, const Seat *seat, const Command *command);
void freeze_run(World *w, Seat *seat, const Command *command);
void freeze_resolve(World *w, Seat *seat);

#endif
