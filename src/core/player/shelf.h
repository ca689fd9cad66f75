/* One tab of offers. */
#ifndef WAVEKEEP_CORE_SHELF_H
#define WAVEKEEP_CORE_SHELF_H

#include "core/state/game.h"

static inline bool shelf_offers(const Shelf *shelf, Item item) {
    for (int32_t i = 0; i < shelf->count; i++)
        if (item_equal(shelf->offers[i], item))
            return true;
    return false;
}

/* Does nothing with an item that names no row. */
static inline void shelf_add(Shelf *shelf, Item item) {
    if (item.index != NONE)
        shelf->offers[shelf->count++] = item;
}

#endif
