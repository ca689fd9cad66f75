/* The market: boons for XP, dealt to each seat when a wave ends. Its cards stay through the next
 * wave, any number can be bought, and none need be. A locked card outlasts deals and rerolls at its
 * old price. A banished boon is never dealt to that seat again. */
#ifndef WAVEKEEP_CORE_MARKET_H
#define WAVEKEEP_CORE_MARKET_H

#include "core/state/verbs.h"

void market_open(World *w, Seat *seat);

/* Takes the cards away, and shuts it until the next wave ends. */
void market_clear(Seat *seat);

static inline bool market_is_open(const World *w, const Seat *seat) {
    return seat->market.growth > 0 && phase_has_turns(w->game.phase);
}

/* Whether the seat has the XP for some card. */
bool market_is_affordable(const World *w, const Seat *seat);

/* Makes offers_call() true the first time that the seat can afford a card of this deal, but never
 * in the middle of a boss fight. */
void market_notice(const World *w, Seat *seat);

/* Call each turn. A seat that has gone too long with no offer in reach has the cheapest card marked
 * down to the XP that it holds. */
void market_tick(World *w, Seat *seat);

/* Replaces the cards that no longer suit the seat's build. */
void market_refresh(World *w, Seat *seat);

/* Of a boon that is on the shelf. */
int32_t market_price(const Seat *seat, Item boon);
bool market_is_locked(const Seat *seat, Item boon);

int32_t market_reroll_price(const World *w, const Seat *seat);
int32_t market_banishes_left(const World *w, const Seat *seat);

Refusal market_buy_check(const World *w, const Seat *seat, Item boon);
void market_buy(World *w, Seat *seat, Item boon);

Refusal market_reroll_check(const World *w, const Seat *seat);
void market_reroll(World *w, Seat *seat);

/* Locking a locked card frees it. */
Refusal market_lock_check(const World *w, const Seat *seat, const Command *command);
void market_lock_run(World *w, Seat *seat, const Command *command);

Refusal market_banish_check(const World *w, const Seat *seat, const Command *command);
void market_banish(World *w, Seat *seat, Item boon);

#endif
