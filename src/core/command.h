/* The one way into a run. Keys, scripts, bots, replays and remote players all send these. */
#ifndef WAVEKEEP_CORE_COMMAND_H
#define WAVEKEEP_CORE_COMMAND_H

#include "core/state/verbs.h"

bool verb_is_cheat(Verb verb);

/* A co-op host gives these on a seat's behalf, as its link comes and goes. */
bool verb_is_host_only(Verb verb);

/* It is a seat's choice for the coming turn. */
bool verb_takes_turn(Verb verb);

Refusal command_check(const World *w, const Command *command);

/* Runs the command, and any turns that it completes. A refusal changes nothing. */
Refusal command_apply(World *w, const Command *command);

/* Calls `visit` with each play command that this seat could give now. */
typedef void CommandVisitor(const Command *command, void *context);
void command_each_legal(const World *w, int32_t seat, CommandVisitor *visit, void *context);

/* `reroll` is for training while the seat has any on offer, and otherwise for an open market. */
bool command_rerolls_market(const World *w, const Seat *seat);

#endif
