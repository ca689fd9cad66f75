/* Values that a row refers to and does not hold, since most rows need far less than the largest:
 * its effects and its text, a weapon's changes by level and an enemy's tricks. A baked row gives a
 * place in one pool instead of an address. So it needs no relocation, and all running games share
 * its pages. */
#ifndef WAVEKEEP_CORE_APART_H
#define WAVEKEEP_CORE_APART_H

#include "core/base/numbers.h"

/* A zeroed one is an empty text, or an empty list. */
typedef struct {
    union {
        const void *address; /* of values that were loaded at run time, or NULL */
        Bits64 room;         /* the same size on every machine */
    };
    uint32_t place; /* in the pool, if there is no address */
} Apart;

enum { POOL_ALIGNMENT = _Alignof(Bits64) };

/* It is defined beside the program's baked content, and begins with a zero. */
extern const unsigned char baked_pool[];

static inline const void *apart_values(const Apart *apart) {
    return apart->address ? apart->address : baked_pool + apart->place;
}

#endif
