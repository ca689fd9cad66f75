/* The visit after a boss, and a maze's draft. Each seat has its own shelves and leaves when it
 * likes; the run goes on once all have left. */
#ifndef WAVEKEEP_CORE_SHOP_H
#define WAVEKEEP_CORE_SHOP_H

#include "core/state/verbs.h"

void shop_open(World *w);

/* Picks at random for anyone who was away, and clears the shelves. */
void shop_close(World *w);

static inline bool shop_weapon_pending(const Seat *seat) {
    return seat->shelves[SHELF_WEAPON].count > 0;
}

Refusal shop_pick_check(const World *w, const Seat *seat, const Command *command);
void shop_pick_run(World *w, Seat *seat, const Command *command);

int32_t shop_training_price(const World *w, const Seat *seat, Item item);
Refusal shop_training_check(const World *w, const Seat *seat, Item item);
void shop_train(World *w, Seat *seat, Item item);

int32_t shop_reroll_price(const World *w, const Seat *seat);
Refusal shop_reroll_check(const World *w, const Seat *seat, const Command *command);
void shop_reroll_run(World *w, Seat *seat, const Command *command);

Refusal shop_leave_check(const World *w, const Seat *seat, const Command *command);
void shop_leave_run(World *w, Seat *seat, const Command *command);

/* Fires the seat's next clock: the weapon pick, or else closing time. */
void shop_timeout_run(World *w, Seat *seat, const Command *command);

#endif
