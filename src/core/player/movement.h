/* Steps, dashes and waiting. A `_run` records the choice; its `_resolve` carries it out once
 * every seat has chosen. Only a free step happens at once. */
#ifndef WAVEKEEP_CORE_MOVEMENT_H
#define WAVEKEEP_CORE_MOVEMENT_H

#include "core/command.h"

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

/* Turns that the next step will take: 0 when it is free, more than 1 when it is heavy. */
int32_t movement_step_turns(const Seat *seat);

/* Turns after the one in progress in which this seat can make `steps` more steps, taking at least
 * one for each. */
int32_t movement_turns_to_walk(const Seat *seat, int32_t steps);

/* Regains a turn's energy and stamina. */
void movement_recover(const World *w, Seat *seat);
void movement_end_turn(Seat *seat);

/* Puts a seat on a cell, and picks up what lies there. */
void movement_arrive(World *w, Seat *seat, Pos cell);

#endif
