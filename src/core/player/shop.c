#include "core/player/shop.h"

#include "core/player/arsenal.h"
#include "core/player/boons.h"
#include "core/player/offers.h"
#include "core/seat/holdings.h"
#include "core/state/trigger.h"

void shop_open(World *w) {
    w->game.phase = PHASE_SHOP;
    w->game.turns_left = 0;
    emit_news(w, EVENT_SHOP, w->game.wave);
    for (int32_t i = 0; i < w->game.seat_count; i++) {
        Seat *seat = &w->game.seats[i];
        seat->done = false;
        seat->rerolls = 0;
        seat->intent = INTENT_NONE;
        if (seat_in_run(seat))
            offers_stock(w, seat);
    }
}

static void take(World *w, Seat *seat, Item item, int32_t replace) {
    if (item.kind == KIND_WEAPON) {
        seat->shelves[SHELF_WEAPON].count = 0;
        arsenal_take(w, seat, item.index, replace);
    } else {
        seat->shelves[SHELF_BOON].count = 0;
        boons_gain(w, seat, item.index);
    }
    offers_refresh_training(w, seat);
    offers_refresh(w, seat);
    offers_deal_owed(w, seat);
}

/* Chance never throws a weapon away: with full slots only a held one can be drawn. */
static void take_at_random(World *w, Seat *seat, ShelfKind kind) {
    Shelf *shelf = &seat->shelves[kind];
    Lottery lottery = lottery_open(&seat->offer_rng);
    for (int32_t i = 0; i < shelf->count; i++)
        if (kind != SHELF_WEAPON || !arsenal_must_replace(w, seat, shelf->offers[i].index))
            lottery_enter(&lottery, i, 1);
    shelf->count = 0;
    if (lottery.winner != NONE)
        take(w, seat, shelf->offers[lottery.winner], 0);
}

static void leave(World *w, Seat *seat) {
    take_at_random(w, seat, SHELF_WEAPON);
    take_at_random(w, seat, SHELF_BOON);
    seat->shelves[SHELF_TRAINING].count = 0;
    seat->ability_spent = false;
    seat->done = true;
}

void shop_close(World *w) {
    for (int32_t i = 0; i < w->game.seat_count; i++) {
        Seat *seat = &w->game.seats[i];
        if (seat_in_run(seat) && !seat->done)
            leave(w, seat);
        offers_clear(seat);
        seat->done = false;
    }
}

static Refusal shelf_check(const World *w, const Seat *seat, ShelfKind kind) {
    if (w->game.phase != PHASE_SHOP)
        return seat->shelves[kind].count > 0 ? ACCEPTED : REFUSED_PHASE;
    if (seat->shelves[kind].count == 0)
        return w->game.mode == MODE_ARENA || kind == SHELF_BOON ? REFUSED_TAKEN
                                                                : REFUSED_NOT_OFFERED;
    return kind != SHELF_WEAPON && shop_weapon_pending(seat) ? REFUSED_WEAPON_FIRST : ACCEPTED;
}

static Refusal offer_check(const World *w, const Seat *seat, ShelfKind kind, Item item) {
    const Refusal refusal = shelf_check(w, seat, kind);
    return refusal || shelf_offers(&seat->shelves[kind], item) ? refusal : REFUSED_NOT_OFFERED;
}

Refusal shop_pick_check(const World *w, const Seat *seat, const Command *command) {
    const bool weapon = command->item.kind == KIND_WEAPON;
    const Refusal refusal = offer_check(w, seat, weapon ? SHELF_WEAPON : SHELF_BOON, command->item);
    if (refusal || !weapon || !arsenal_must_replace(w, seat, command->item.index))
        return refusal;
    return command->number >= 1 && command->number <= seat->weapon_count ? ACCEPTED : REFUSED_SLOT;
}

void shop_pick_run(World *w, Seat *seat, const Command *command) {
    take(w, seat, command->item, command->number - 1);
}

int32_t shop_training_price(const World *w, const Seat *seat, Item item) {
    if (item.kind != KIND_WEAPON)
        return ladder_price(content_training(w->content, item.index), holdings_level(seat, item));
    const int32_t slot = arsenal_slot(w, seat, item.index);
    return capped_product(world_rules(w)->shop.weapon_training,
                          slot == NONE ? 1 : seat->weapons[slot].level);
}

Refusal shop_training_check(const World *w, const Seat *seat, Item item) {
    const Refusal refusal = offer_check(w, seat, SHELF_TRAINING, item);
    if (refusal)
        return refusal;
    if (!offers_can_train(w, seat, item))
        return REFUSED_TOP_TIER;
    return seat->xp < shop_training_price(w, seat, item) ? REFUSED_XP : ACCEPTED;
}

void shop_train(World *w, Seat *seat, Item item) {
    seat->xp -= shop_training_price(w, seat, item);
    seat->shelves[SHELF_TRAINING].count = 0;
    if (item.kind == KIND_WEAPON)
        arsenal_take(w, seat, item.index, 0);
    else
        holdings_gain(w, seat, item);
    deed_report(w, seat, DEED_TRAINING, 1);
    offers_refresh(w, seat);
    offers_deal_owed(w, seat);
}

int32_t shop_reroll_price(const World *w, const Seat *seat) {
    const Rules *rules = world_rules(w);
    return capped_sum(rules->shop.reroll, capped_product(rules->shop.reroll_step, seat->rerolls));
}

Refusal shop_reroll_check(const World *w, const Seat *seat, const Command *command) {
    const Refusal refusal = shelf_check(w, seat, SHELF_TRAINING);
    return refusal || seat->xp >= shop_reroll_price(w, seat) ? refusal : REFUSED_XP;
}

void shop_reroll_run(World *w, Seat *seat, const Command *command) {
    const int32_t price = shop_reroll_price(w, seat);
    seat->xp -= price;
    seat->rerolls = capped_sum(seat->rerolls, 1);
    offers_reroll_training(w, seat);
    emit_for_seat(w, EVENT_REROLL, seat, NO_ITEM, price);
}

Refusal shop_leave_check(const World *w, const Seat *seat, const Command *command) {
    return shop_weapon_pending(seat) ? REFUSED_WEAPON_FIRST : ACCEPTED;
}

void shop_leave_run(World *w, Seat *seat, const Command *command) { leave(w, seat); }

void shop_timeout_run(World *w, Seat *seat, const Command *command) {
    if (shop_weapon_pending(seat))
        take_at_random(w, seat, SHELF_WEAPON);
    else
        leave(w, seat);
}
