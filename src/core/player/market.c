#include "core/player/market.h"

#include "core/player/boons.h"
#include "core/player/shelf.h"
#include "core/seat/holdings.h"

static int32_t place_of(const Seat *seat, Item boon) {
    return shelf_find(&seat->shelves[SHELF_MARKET], boon);
}

static void remove_card(Seat *seat, int32_t place) {
    Shelf *shelf = &seat->shelves[SHELF_MARKET];
    Market *market = &seat->market;
    for (shelf->count--; place < shelf->count; place++) {
        shelf->offers[place] = shelf->offers[place + 1];
        market->prices[place] = market->prices[place + 1];
        market->locked[place] = market->locked[place + 1];
    }
    market->prices[place] = 0;
    market->locked[place] = false;
}

/* Draws a card for a place, and not one on the shelf or in `discards`. False if none is left. */
static bool deal_at(World *w, Seat *seat, int32_t place, const Shelf *discards) {
    Shelf *shelf = &seat->shelves[SHELF_MARKET];
    const int32_t boon = boons_draw(w, seat, shelf, discards, FOR_SELLING);
    if (boon == NONE)
        return false;
    const int32_t price = world_rules(w)->market.prices[content_boon(w->content, boon)->rarity];
    shelf->offers[place] = (Item){KIND_BOON, boon};
    seat->market.prices[place] = scaled(price, seat->market.growth);
    seat->market.locked[place] = false;
    return true;
}

static void replace_card(World *w, Seat *seat, int32_t place) {
    if (!deal_at(w, seat, place, &seat->shelves[SHELF_MARKET]))
        remove_card(seat, place);
}

/* The old cards come back only when there are too few others. */
static void deal(World *w, Seat *seat) {
    Shelf *shelf = &seat->shelves[SHELF_MARKET];
    const Shelf old = *shelf;
    for (int32_t place = shelf->count - 1; place >= 0; place--)
        if (!seat->market.locked[place] && !deal_at(w, seat, place, &old))
            remove_card(seat, place);
    while (shelf->count < MAX_OFFERS &&
           (deal_at(w, seat, shelf->count, &old) || deal_at(w, seat, shelf->count, shelf)))
        shelf->count++;
}

void market_open(World *w, Seat *seat) {
    if (!world_rules(w)->market.open || !seat_in_run(seat) || w->game.derived.previewing)
        return;
    seat->market.growth = max32(1, world_ratio_now(w, &world_rules(w)->market.growth));
    seat->market.rerolls = 0;
    seat->market.noticed = false;
    deal(w, seat);
    if (seat->shelves[SHELF_MARKET].count > 0)
        emit_for_seat(w, EVENT_OFFER, seat, NO_ITEM, SHELF_MARKET);
}

void market_clear(Seat *seat) {
    while (seat->shelves[SHELF_MARKET].count > 0)
        remove_card(seat, 0);
    seat->market.growth = 0;
}

bool market_is_affordable(const World *w, const Seat *seat) {
    for (int32_t i = 0; i < shelf_shown(&w->game, seat, SHELF_MARKET); i++)
        if (seat->xp >= seat->market.prices[i])
            return true;
    return false;
}

void market_notice(const World *w, Seat *seat) {
    if (!seat->market.noticed && w->game.phase != PHASE_BOSS && market_is_affordable(w, seat))
        seat->market.noticed = seat->called = true;
}

void market_tick(World *w, Seat *seat) {
    const int32_t patience = world_rules(w)->market.patience;
    Market *market = &seat->market;
    if (patience == 0 || w->game.phase == PHASE_BOSS)
        return;
    market->waited = min32(market->waited + 1, patience);
    if (market->waited < patience || shelf_shown(&w->game, seat, SHELF_MARKET) == 0 ||
        market_is_affordable(w, seat))
        return;
    int32_t cheapest = 0;
    for (int32_t i = 1; i < seat->shelves[SHELF_MARKET].count; i++)
        cheapest = market->prices[i] < market->prices[cheapest] ? i : cheapest;
    market->prices[cheapest] = seat->xp;
    market->noticed = false;
    emit_for_seat(w, EVENT_OFFER, seat, seat->shelves[SHELF_MARKET].offers[cheapest], SHELF_MARKET);
}

void market_refresh(World *w, Seat *seat) {
    const Shelf *shelf = &seat->shelves[SHELF_MARKET];
    for (int32_t place = shelf->count - 1; place >= 0; place--)
        if (!boons_suits(w, seat, shelf->offers[place].index))
            replace_card(w, seat, place);
}

int32_t market_price(const Seat *seat, Item boon) {
    return seat->market.prices[place_of(seat, boon)];
}
bool market_is_locked(const Seat *seat, Item boon) {
    return seat->market.locked[place_of(seat, boon)];
}

int32_t market_reroll_price(const World *w, const Seat *seat) {
    const Rules *rules = world_rules(w);
    return scaled(capped_sum(rules->market.reroll,
                             capped_product(rules->market.reroll_step, seat->market.rerolls)),
                  seat->market.growth);
}

int32_t market_banishes_left(const World *w, const Seat *seat) {
    return max32(0, world_rules(w)->market.banishes - seat->market.banished_count);
}

static Refusal card_check(const World *w, const Seat *seat, Item boon) {
    if (!market_is_open(w, seat))
        return world_rules(w)->market.open && w->game.mode == MODE_ARENA ? REFUSED_PHASE
                                                                         : REFUSED_NOT_OFFERED;
    return place_of(seat, boon) == NONE ? REFUSED_NOT_OFFERED : ACCEPTED;
}

Refusal market_buy_check(const World *w, const Seat *seat, Item boon) {
    const Refusal refusal = card_check(w, seat, boon);
    if (refusal)
        return refusal;
    if (!holdings_have_room(seat, boon)) /* a buff can take the last place after the deal */
        return REFUSED_FULL;
    return seat->xp < market_price(seat, boon) ? REFUSED_XP : ACCEPTED;
}

void market_buy(World *w, Seat *seat, Item boon) {
    seat->xp -= market_price(seat, boon);
    remove_card(seat, place_of(seat, boon));
    boons_gain(w, seat, boon.index);
}

Refusal market_reroll_check(const World *w, const Seat *seat) {
    int32_t locked = 0;
    for (int32_t i = 0; i < MAX_OFFERS; i++)
        locked += seat->market.locked[i];
    if (locked == MAX_OFFERS)
        return REFUSED_ALL_LOCKED;
    return seat->xp < market_reroll_price(w, seat) ? REFUSED_XP : ACCEPTED;
}

void market_reroll(World *w, Seat *seat) {
    const int32_t price = market_reroll_price(w, seat);
    seat->xp -= price;
    seat->market.rerolls = capped_sum(seat->market.rerolls, 1);
    deal(w, seat);
    seat->market.noticed = market_is_affordable(w, seat);
    emit_for_seat(w, EVENT_REROLL, seat, NO_ITEM, price);
}

Refusal market_lock_check(const World *w, const Seat *seat, const Command *command) {
    return card_check(w, seat, command->item);
}

void market_lock_run(World *w, Seat *seat, const Command *command) {
    bool *locked = &seat->market.locked[place_of(seat, command->item)];
    *locked = !*locked;
    emit_for_seat(w, EVENT_LOCK, seat, command->item, *locked);
}

Refusal market_banish_check(const World *w, const Seat *seat, const Command *command) {
    const Refusal refusal = card_check(w, seat, command->item);
    return refusal || market_banishes_left(w, seat) > 0 ? refusal : REFUSED_NO_BANISH;
}

void market_banish(World *w, Seat *seat, Item boon) {
    seat->market.banished[seat->market.banished_count++] = boon.index;
    replace_card(w, seat, place_of(seat, boon));
    emit_for_seat(w, EVENT_BANISH, seat, boon, market_banishes_left(w, seat));
}
