/* Upgrades are bought with gold at any moment and last a few kills or seconds. */
#ifndef WAVEKEEP_CORE_UPGRADES_H
#define WAVEKEEP_CORE_UPGRADES_H

#include "core/state/verbs.h"

bool upgrade_on_sale(const World *w, int32_t upgrade);

/* The tier that a purchase would give, or NULL at the top. */
const Tier *upgrade_next_tier(const World *w, const Seat *seat, int32_t upgrade);

int32_t upgrade_price(const World *w, const Seat *seat, const Tier *tier);

/* The turns that buying this tier adds to the upgrade's time. */
int32_t upgrade_turns(const Seat *seat, const Tier *tier);

Refusal upgrade_check(const World *w, const Seat *seat, int32_t upgrade);
void upgrade_buy(World *w, Seat *seat, int32_t upgrade);

#endif
