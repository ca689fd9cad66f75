/* Stocking the shop's shelves. Offers are rolled on entry, so browsing draws nothing. */
#ifndef WAVEKEEP_CORE_OFFERS_H
#define WAVEKEEP_CORE_OFFERS_H

#include "core/state/world.h"

bool shelf_offers(const Shelf *shelf, Item item);

/* Does nothing with an item that names no row. */
void shelf_add(Shelf *shelf, Item item);

void offers_stock(World *w, Seat *seat);
void offers_reroll_training(World *w, Seat *seat);

/* Replaces training for a weapon that has just been capped or given up. */
void offers_refresh_training(World *w, Seat *seat);

/* Whether a stat's training, or a weapon, has a level left to buy. */
bool offers_can_train(const World *w, const Seat *seat, Item item);

#endif
