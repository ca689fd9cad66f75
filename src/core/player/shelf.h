/* One tab of offers. */
#ifndef WAVEKEEP_CORE_SHELF_H
#define WAVEKEEP_CORE_SHELF_H

#include "core/state/game.h"

/* The place of a card, or NONE. */
static inline int32_t shelf_find(const Shelf *shelf, Item item) {
    for (int32_t i = 0; i < shelf->count; i++)
        if (item_equal(shelf->offers[i], item))
            return i;
    return NONE;
}

static inline bool shelf_offers(const Shelf *shelf, Item item) {
    return shelf_find(shelf, item) != NONE;
}

/* Does nothing with an item that names no row. */
static inline void shelf_add(Shelf *shelf, Item item) {
    if (item.index != NONE)
        shelf->offers[shelf->count++] = item;
}

/* How many cards a seat can see on a shelf. The market is shut while the fight is not on. */
static inline int32_t shelf_shown(const Game *game, const Seat *seat, ShelfKind kind) {
    return kind == SHELF_MARKET && !phase_has_turns(game->phase) ? 0 : seat->shelves[kind].count;
}

#endif
