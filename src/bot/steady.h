/* The bots that play as a person does: one move at a time, reading what `threats` says of it. */
#ifndef WAVEKEEP_BOT_STEADY_H
#define WAVEKEEP_BOT_STEADY_H

#include "bot/tactics.h"

/* Sets the harm and the score of a tactic from its preview. A blocked hit counts as 1 harm. */
void steady_read_threats(const World *w, const Seat *seat, Tactic *tactic);

/* The best step or dash, once the harm of each is known from its preview. */
Tactic steady_choose(const World *w, const Seat *seat);

/* On one move in ten, replaces `command` with any legal step. The position alone decides which. */
void steady_slip(const World *w, const Seat *seat, Command *command);

#endif
