#include "core/player/offers.h"

#include "core/player/arsenal.h"
#include "core/player/boons.h"
#include "core/player/build.h"
#include "core/player/market.h"
#include "core/seat/holdings.h"
#include "core/seat/vitals.h"

/* The first card is a weapon that the seat holds, and one that can still rise if there is any. */
static int32_t draw_held_weapon(const World *w, Seat *seat) {
    Lottery rising = lottery_open(&seat->offer_rng);
    Lottery any = lottery_open(&seat->offer_rng);
    for (int32_t slot = 0; slot < seat->weapon_count; slot++) {
        const int32_t weapon = seat->weapons[slot].def;
        lottery_enter(arsenal_can_raise(w, seat, weapon) ? &rising : &any, weapon, 1);
    }
    return rising.winner != NONE ? rising.winner : any.winner;
}

static int32_t draw_new_weapon(const World *w, Seat *seat, const Shelf *shelf) {
    Lottery lottery = lottery_open(&seat->offer_rng);
    for (int32_t i = 0; i < w->content->counts[KIND_WEAPON]; i++)
        if (content_weapon(w->content, i)->evolves_from == NONE &&
            !content_weapon(w->content, i)->hidden && arsenal_slot(w, seat, i) == NONE &&
            !shelf_offers(shelf, (Item){KIND_WEAPON, i}))
            lottery_enter(&lottery, i,
                          build_draw_weight(w, seat, &content_weapon(w->content, i)->entry));
    return lottery.winner;
}

static void stock_weapons(const World *w, Seat *seat) {
    Shelf *shelf = &seat->shelves[SHELF_WEAPON];
    shelf_add(shelf, (Item){KIND_WEAPON, draw_held_weapon(w, seat)});
    for (int32_t card = shelf->count; card < MAX_OFFERS; card++)
        shelf_add(shelf, (Item){KIND_WEAPON, draw_new_weapon(w, seat, shelf)});
}

static int32_t draw_rising_weapon(const World *w, Seat *seat, const Shelf *shelf) {
    Lottery lottery = lottery_open(&seat->offer_rng);
    for (const Weapon *held = seat->weapons; held < seat->weapons + seat->weapon_count; held++)
        if (arsenal_can_raise(w, seat, held->def) &&
            !shelf_offers(shelf, (Item){KIND_WEAPON, held->def}))
            lottery_enter(&lottery, held->def, 1);
    return lottery.winner;
}

/* Outside the shop no weapon is ever given up. A new one is among the cards while a slot is free,
 * and if there is nothing left to raise, the seat has XP in their place. */
static void fill_chest(World *w, Seat *seat) {
    Shelf *shelf = &seat->shelves[SHELF_WEAPON];
    const bool room = seat->weapon_count < world_rules(w)->weapons.slots;
    const int32_t held_cards = room ? MAX_OFFERS - 1 : MAX_OFFERS;
    for (int32_t card = 0; card < held_cards; card++)
        shelf_add(shelf, (Item){KIND_WEAPON, draw_rising_weapon(w, seat, shelf)});
    for (int32_t card = shelf->count; room && card < MAX_OFFERS; card++)
        shelf_add(shelf, (Item){KIND_WEAPON, draw_new_weapon(w, seat, shelf)});
    if (shelf->count == 0)
        emit_for_seat(w, EVENT_XP, seat, NO_ITEM,
                      vitals_earn_xp(seat, world_rules(w)->weapons.cap_xp));
}

bool offers_can_train(const World *w, const Seat *seat, Item item) {
    if (item.kind == KIND_WEAPON)
        return arsenal_can_raise(w, seat, item.index);
    return holdings_have_room(seat, item) &&
           holdings_level(seat, item) < content_training(w->content, item.index)->cap;
}

/* Candidates are numbered with the seat's weapons first, then the rows of training. */
static Item training_candidate(const Seat *seat, int32_t number) {
    if (number == NONE)
        return NO_ITEM;
    if (number < seat->weapon_count)
        return (Item){KIND_WEAPON, seat->weapons[number].def};
    return (Item){KIND_TRAINING, number - seat->weapon_count};
}

static void fill_training(const World *w, Seat *seat) {
    Shelf *shelf = &seat->shelves[SHELF_TRAINING];
    for (int32_t card = shelf->count; card < MAX_OFFERS; card++) {
        Lottery lottery = lottery_open(&seat->offer_rng);
        for (int32_t i = 0; i < seat->weapon_count + w->content->counts[KIND_TRAINING]; i++) {
            const Item item = training_candidate(seat, i);
            if (offers_can_train(w, seat, item) && !shelf_offers(shelf, item))
                lottery_enter(&lottery, i, 1);
        }
        shelf_add(shelf, training_candidate(seat, lottery.winner));
    }
}

void offers_reroll_training(World *w, Seat *seat) {
    seat->shelves[SHELF_TRAINING].count = 0;
    fill_training(w, seat);
}

void offers_refresh_training(World *w, Seat *seat) {
    Shelf *shelf = &seat->shelves[SHELF_TRAINING];
    const Shelf old = *shelf;
    shelf->count = 0;
    for (int32_t i = 0; i < old.count; i++)
        if (offers_can_train(w, seat, old.offers[i]))
            shelf_add(shelf, old.offers[i]);
    if (shelf->count < old.count)
        fill_training(w, seat);
}

static void refresh_boons(World *w, Seat *seat) {
    Shelf *shelf = &seat->shelves[SHELF_BOON];
    const Shelf old = *shelf;
    shelf->count = 0;
    for (int32_t i = 0; i < old.count; i++)
        if (boons_suits(w, seat, old.offers[i].index))
            shelf_add(shelf, old.offers[i]);
    if (shelf->count < old.count)
        boons_deal(w, seat, shelf);
}

static bool chest_is_stale(const World *w, const Seat *seat) {
    const Shelf *shelf = &seat->shelves[SHELF_WEAPON];
    for (const Item *card = shelf->offers; card < shelf->offers + shelf->count; card++)
        if (arsenal_slot(w, seat, card->index) == NONE ? arsenal_must_replace(w, seat, card->index)
                                                       : !arsenal_can_raise(w, seat, card->index))
            return true;
    return false;
}

void offers_refresh(World *w, Seat *seat) {
    if (offers_are_chests(w) && chest_is_stale(w, seat)) {
        seat->shelves[SHELF_WEAPON].count = 0;
        fill_chest(w, seat);
    }
    refresh_boons(w, seat);
    market_refresh(w, seat);
}

static void deal(World *w, Seat *seat, ShelfKind kind) {
    if (kind == SHELF_BOON)
        boons_deal(w, seat, &seat->shelves[SHELF_BOON]);
    else if (w->game.mode != MODE_ARENA)
        return;
    else if (kind == SHELF_TRAINING)
        fill_training(w, seat);
    else if (offers_are_chests(w))
        fill_chest(w, seat);
    else
        stock_weapons(w, seat);
}

/* The shelves that the shop deals, and that deals can be owed to. */
static const ShelfKind dealt_shelves[] = {SHELF_BOON, SHELF_WEAPON, SHELF_TRAINING};

void offers_clear(Seat *seat) {
    for (int32_t i = 0; i < COUNT_OF(dealt_shelves); i++)
        seat->shelves[dealt_shelves[i]].count = 0;
}

void offers_stock(World *w, Seat *seat) {
    for (int32_t i = 0; i < COUNT_OF(dealt_shelves); i++) {
        Shelf *shelf = &seat->shelves[dealt_shelves[i]];
        shelf->owed = capped_sum(shelf->owed, shelf->count > 0);
        shelf->count = 0;
        deal(w, seat, dealt_shelves[i]);
    }
}

void offers_owe(World *w, Seat *seat, ShelfKind kind, int32_t deals) {
    seat->shelves[kind].owed = capped_sum(seat->shelves[kind].owed, deals);
    offers_deal_owed(w, seat);
}

/* What cannot be dealt is owed no longer; but each chest with nothing to give pays its XP. */
static void deal_owed(World *w, Seat *seat, ShelfKind kind) {
    enum { MOST_EMPTY_DEALS = 16 };
    Shelf *shelf = &seat->shelves[kind];
    for (int32_t tries = 0; shelf->count == 0 && shelf->owed > 0; tries++) {
        deal(w, seat, kind);
        shelf->owed = tries < MOST_EMPTY_DEALS ? shelf->owed - 1 : 0;
        if (shelf->count == 0)
            continue;
        seat->called = true;
        emit_for_seat(w, EVENT_OFFER, seat, NO_ITEM, (int32_t)kind);
    }
}

void offers_deal_owed(World *w, Seat *seat) {
    for (ShelfKind kind = 0; kind < SHELF_COUNT && w->game.phase != PHASE_SHOP; kind++)
        if (kind != SHELF_MARKET)
            deal_owed(w, seat, kind);
}

bool offers_call(const World *w, const Seat *seat) {
    return seat->called && seat_active(seat) && phase_has_turns(w->game.phase) &&
           (offers_held(seat) || market_is_affordable(w, seat));
}
