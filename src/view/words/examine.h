/* What is on a cell, and for an enemy its health and what it will do next turn. */
#ifndef WAVEKEEP_VIEW_EXAMINE_H
#define WAVEKEEP_VIEW_EXAMINE_H

#include "core/state/world.h"
#include "text/text.h"

void examine_cell(Text *text, const World *w, const Seat *seat, Pos cell);

#endif
