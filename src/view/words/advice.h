/* The line of advice under the map, and at the end of a reply to a script. */
#ifndef WAVEKEEP_VIEW_ADVICE_H
#define WAVEKEEP_VIEW_ADVICE_H

#include "core/command.h"
#include "text/text.h"

/* What the player most needs to know before moving; may be nothing. Returns its colour. */
Hue advice_put(Text *text, const World *w, const Seat *seat);

/* Whether an attack is to land on the seat's cell. */
bool advice_in_danger(const World *w, const Seat *seat);

/* Warns of a fatal command, and names one that is not. */
void advice_needless_death(Text *text, const Command *safer);

#endif
