/* The quest tracker and the triggers that listen to it. */
#ifndef WAVEKEEP_CORE_EFFECTS_H
#define WAVEKEEP_CORE_EFFECTS_H

#include "core/player/holdings.h"

/* Reports something a player did: it is tallied for perks, and may trigger effects. */
void deed_report(World *w, Seat *seat, Deed deed, int32_t amount);

/* The same, for a deed that happened somewhere other than where the player stands. An amount of
 * 0 triggers effects without adding to the tally. */
void deed_report_at(World *w, Seat *seat, Deed deed, int32_t amount, Pos at);

/* Runs the effects that happen once, when their source is gained or used. */
void effects_gain(World *w, Seat *seat, Source source);

#endif
