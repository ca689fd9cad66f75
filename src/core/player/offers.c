#include "core/player/offers.h"

#include "core/player/arsenal.h"
#include "core/player/boons.h"
#include "core/seat/holdings.h"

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
            lottery_enter(&lottery, i, 1);
    return lottery.winner;
}

static void stock_weapons(const World *w, Seat *seat) {
    Shelf *shelf = &seat->shelves[SHELF_WEAPON];
    shelf_add(shelf, (Item){KIND_WEAPON, draw_held_weapon(w, seat)});
    for (int32_t card = shelf->count; card < MAX_OFFERS; card++)
        shelf_add(shelf, (Item){KIND_WEAPON, draw_new_weapon(w, seat, shelf)});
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

static void deal(World *w, Seat *seat, ShelfKind kind) {
    if (kind == SHELF_BOON)
        boons_deal(w, seat, &seat->shelves[SHELF_BOON]);
    else if (w->game.mode == MODE_ARENA && kind == SHELF_WEAPON)
        stock_weapons(w, seat);
    else if (w->game.mode == MODE_ARENA)
        fill_training(w, seat);
}

void offers_stock(World *w, Seat *seat) {
    static const ShelfKind order[] = {SHELF_BOON, SHELF_WEAPON, SHELF_TRAINING};
    for (Shelf *shelf = seat->shelves; shelf < seat->shelves + SHELF_COUNT; shelf++) {
        shelf->owed = capped_sum(shelf->owed, shelf->count > 0);
        shelf->count = 0;
    }
    for (int32_t i = 0; i < COUNT_OF(order); i++)
        deal(w, seat, order[i]);
}

void offers_deal_owed(World *w, Seat *seat) {
    for (ShelfKind kind = 0; kind < SHELF_COUNT && w->game.phase != PHASE_SHOP; kind++) {
        Shelf *shelf = &seat->shelves[kind];
        if (shelf->count > 0 || shelf->owed == 0)
            continue;
        deal(w, seat, kind);
        shelf->owed = shelf->count > 0 ? shelf->owed - 1 : 0;
        if (shelf->count > 0)
            emit_for_seat(w, EVENT_OFFER, seat, NO_ITEM, (int32_t)kind);
    }
}
