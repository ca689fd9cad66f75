/* Steps, dashes and waiting. A `_run` records the choice; its `_resolve` carries it out once
 * every seat has chosen. Only a free step happens at once. */
#ifndef WAVEKEEP_CORE_MOVEMENT_H
#define WAVEKEEP_CORE_MOVEMENT_H

#include "core/state/verbs.h"

Refusal move_check(const World *w, const Seat *seat, const Command *command);
void move_run(World *w, Seat *seat, const Command *command);
void move_resolve(World *w, Seat *seat);

Refusal dash_check(const World *w, const Seat *seat, const Command *command);
void dash_run(World *w, Seat *seat, const Command *command);
void dash_resolve(World *w, Seat *seat);

void wait_run(World *w, Seat *seat, const Command *command);

/* Stamina for one cell of a dash, in thousandths. */
int32_t dash_cell_cost(const World *w, const Seat *seat);

/* How many cells a dash would cover; 0 when it cannot be made. */
int32_t dash_length(const World *w, const Seat *seat, Dir dir);

/* Regains a turn's energy and stamina. */
void movement_recover(const World *w, Seat *seat);
void movement_end_turn(const World *w, Seat *seat);

#endif
