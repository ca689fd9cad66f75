/* The quest tracker and the triggers that listen to it. */
#ifndef WAVEKEEP_CORE_EFFECTS_H
#define WAVEKEEP_CORE_EFFECTS_H

#include "core/player/holdings.h"

/* The tally before and after a deed, and where it happened. */
typedef struct {
    Deed deed;
    int32_t before, after;
    Pos at;
} Occasion;

/* Runs the seat's effects that wait for this. */
void effects_trigger(World *w, Seat *seat, const Occasion *occasion);

/* Reports something a player did, and where: it is tallied for perks, and may trigger effects. An
 * amount of 0 triggers effects without adding to the tally. */
static inline void deed_report_at(World *w, Seat *seat, Deed deed, int32_t amount, Pos at) {
    const int32_t before = seat->tally[deed];
    seat->tally[deed] = capped_sum(before, amount);
    if (seat->derived.triggers >> deed & 1U)
        effects_trigger(w, seat, &(Occasion){deed, before, seat->tally[deed], at});
}

static inline void deed_report(World *w, Seat *seat, Deed deed, int32_t amount) {
    deed_report_at(w, seat, deed, amount, seat->pos);
}

/* Runs the effects that happen once, when their source is gained or used. */
void effects_gain(World *w, Seat *seat, Source source);

#endif
