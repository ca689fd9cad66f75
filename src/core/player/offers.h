/* Dealing offers. They are rolled as they are dealt, so browsing draws nothing. The shop deals
 * weapons, boons and training; market.h has the fourth shelf. An effect can owe a seat a deal at
 * any moment, which waits for an empty shelf and then for the seat, while the run goes on. */
#ifndef WAVEKEEP_CORE_OFFERS_H
#define WAVEKEEP_CORE_OFFERS_H

#include "core/player/shelf.h"
#include "core/state/world.h"

/* For the shop. Offers that the seat still held are owed to it again. */
void offers_stock(World *w, Seat *seat);

/* Deals what is owed onto each empty shelf, except while the shop is open. */
void offers_deal_owed(World *w, Seat *seat);

/* Owes the seat so many more deals of one shelf, and makes the first now if it can. */
void offers_owe(World *w, Seat *seat, ShelfKind kind, int32_t deals);

/* Empties the shelves that the shop deals. */
void offers_clear(Seat *seat);

/* Whether offers that the seat can take have come up since it last acted. The terminal then opens
 * them, and a co-op turn waits longer for the seat. */
bool offers_call(const World *w, const Seat *seat);

/* Whether the seat has an offer of weapons, boons or training to answer. */
static inline bool offers_held(const Seat *seat) {
    return seat->shelves[SHELF_WEAPON].count > 0 || seat->shelves[SHELF_BOON].count > 0 ||
           seat->shelves[SHELF_TRAINING].count > 0;
}

/* Whether weapons dealt now are a chest's, which never make a seat give one up. */
static inline bool offers_are_chests(const World *w) {
    return w->game.phase != PHASE_SHOP && world_rules(w)->shop.live_cards;
}

void offers_reroll_training(World *w, Seat *seat);

/* Replaces training for a weapon that has just been capped or given up. */
void offers_refresh_training(World *w, Seat *seat);

/* Call when the build has changed. It replaces the boons, and a chest's weapons, that no longer
 * suit it. */
void offers_refresh(World *w, Seat *seat);

/* Whether a stat's training, or a weapon, has a level left to buy. */
bool offers_can_train(const World *w, const Seat *seat, Item item);

#endif
