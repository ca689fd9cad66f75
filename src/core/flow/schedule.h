/* What a run has in store: its bosses, its kinds of wave and its lures. These follow from the seed
 * and from the kinds that the players choose, so what is to come can be told ahead. A
 * stretch is the waves that lead up to one boss, with that boss's fight and the shop after it. */
#ifndef WAVEKEEP_CORE_SCHEDULE_H
#define WAVEKEEP_CORE_SCHEDULE_H

#include "core/state/verbs.h"

enum { WAVE_CHOICES = 2 };

typedef struct {
    int32_t wave;   /* the boss comes after this wave */
    int32_t number; /* from 1 */
    int32_t def;
} BossDate;

/* The boss of the current stretch, even once it is dead. */
BossDate schedule_stretch_boss(const World *w);

/* The same while it lives, and then the boss of the next stretch. */
BossDate schedule_coming_boss(const World *w);

/* Whether the current wave is the first of its stretch. */
bool schedule_begins_stretch(const World *w);

/* The kinds that the next wave can be, from a break until it starts; for the first of endless mode,
 * from the victory. Returns 2, or else 0. */
int32_t schedule_choices(const World *w, int32_t kinds[WAVE_CHOICES]);

/* The kind that a wave would be if it started now; NONE if none is due. The second choice needs
 * more votes than the first. */
int32_t schedule_kind_of(const World *w, int32_t wave);
static inline int32_t schedule_next_kind(const World *w) {
    return schedule_kind_of(w, w->game.wave + 1);
}

/* Call when a wave has started, and when it has ended. */
void schedule_reset_votes(World *w);

/* Whether the choice has come up, and this seat has neither voted nor acted since. */
bool schedule_call(const World *w, const Seat *seat);

Refusal schedule_choose_check(const World *w, const Seat *seat, const Command *command);
void schedule_choose_run(World *w, Seat *seat, const Command *command);

/* The drop that the current wave lays as its lure, or NONE. */
int32_t schedule_lure(const World *w);

#endif
