/* What a run has in store: its bosses, its kinds of wave and its lures. These follow from the seed
 * and from the kinds that the players choose, so what is to come can be told ahead. */
#ifndef WAVEKEEP_CORE_SCHEDULE_H
#define WAVEKEEP_CORE_SCHEDULE_H

#include "core/state/verbs.h"

enum { WAVE_CHOICES = 2 };

typedef struct {
    int32_t wave;   /* it comes after this one */
    int32_t number; /* from 1 */
    int32_t def;
} BossDate;

/* The boss that ends the current wave, or the next one to come. */
BossDate waves_next_boss(const World *w);

/* The same, but once that boss is dead it is the one after. */
BossDate waves_coming_boss(const World *w);

/* Whether this is the first wave, or the first after a boss. */
bool waves_begin_stretch(const World *w);

/* The kinds that the next wave can be, from a break until it starts; for the first of endless mode,
 * from the victory. Returns 2, or else 0. */
int32_t waves_choices(const World *w, int32_t kinds[WAVE_CHOICES]);

/* The kind that a wave would be if it started now; NONE if none is due. The second choice needs
 * more votes than the first. */
int32_t waves_kind_of(const World *w, int32_t wave);
static inline int32_t waves_next_kind(const World *w) { return waves_kind_of(w, w->game.wave + 1); }

/* Call when a wave has started, and when it has ended. */
void waves_reset_votes(World *w);

/* Whether the choice has come up, and this seat has neither voted nor acted since. */
bool waves_call(const World *w, const Seat *seat);

Refusal waves_choose_check(const World *w, const Seat *seat, const Command *command);
void waves_choose_run(World *w, Seat *seat, const Command *command);

/* The drop that the current wave lays as its lure, or NONE. */
int32_t schedule_lure(const World *w);

#endif
