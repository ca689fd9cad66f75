/* Why the core refused a command, with the figures that would put it right. */
#ifndef WAVEKEEP_VIEW_REFUSAL_H
#define WAVEKEEP_VIEW_REFUSAL_H

#include "core/command.h"
#include "text/text.h"

void refusal_explain(Text *text, const World *w, const Command *command, Refusal refusal);

#endif
