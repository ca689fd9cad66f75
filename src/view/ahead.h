/* What lies ahead of a run as it stands: the kinds of wave to choose from, the coming boss, and the
 * lure on the floor. The screen and the scripts' sentences both read it from here. */
#ifndef WAVEKEEP_VIEW_AHEAD_H
#define WAVEKEEP_VIEW_AHEAD_H

#include "core/flow/schedule.h"
#include "text/text.h"

/* Its `def` is NONE where bosses are not announced, or the run is over. */
BossDate ahead_boss(const World *w);

/* Who comes and when, and its rule; and the same with its trophy on a second line. Nothing if none
 * is known. */
void ahead_put_boss_briefly(Text *text, const World *w);
void ahead_put_boss(Text *text, const World *w);

/* `choice` counts from 0. */
static inline bool ahead_has_voted(const Seat *seat, int32_t choice) {
    return seat_in_run(seat) && seat->vote == choice + 1;
}

/* The seats that have voted for a choice: "@1 @3". */
void ahead_put_votes(Text *text, const World *w, int32_t choice);

/* The lure nearest a seat, or NULL. */
const Drop *ahead_lure(const World *w, const Seat *seat);

/* The turns for which the ground round a lure has been held. */
static inline int32_t ahead_held(const Drop *lure) { return max32(0, lure->amount - 1); }

#endif
