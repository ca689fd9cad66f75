/* What a seat's weapons and boons come to as a whole, and so which cards suit it. A boon is live if
 * one more stack of it would do something: some effect of it has to be able to go off with what the
 * seat has, and must not be at its limit. */
#ifndef WAVEKEEP_CORE_BUILD_H
#define WAVEKEEP_CORE_BUILD_H

#include "core/state/world.h"

/* All that a seat can do to enemies, without potions or anything else that will pass. It is left
 * empty under rules that deal dead cards too. */
typedef struct {
    uint32_t ways; /* a bit for each Way, which build.c lists */
    Statuses statuses;
    Tags tags; /* that its hits can have */
    int32_t stats[STAT_COUNT];
} Means;

Means build_means(const World *w, const Seat *seat);

/* Whether a boon may be dealt: it is below its cap, has the kin that it needs, and is live. */
bool build_can_use(const World *w, const Seat *seat, const Means *means, int32_t boon);

/* Whether two weapons or boons share an archetype, or one brings about what the other waits for. A
 * weapon counts at the level that the seat holds it, or at its first. */
bool build_work_together(const World *w, const Seat *seat, Item a, Item b);

/* The weight of a row in a draw: greater the more the seat holds of one of its archetypes. */
int32_t build_draw_weight(const World *w, const Seat *seat, const Entry *entry);

#endif
