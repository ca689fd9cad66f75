/* Whole-number arithmetic. Ratios are thousandths, and every sum that can grow saturates. */
#ifndef WAVEKEEP_CORE_NUMBERS_H
#define WAVEKEEP_CORE_NUMBERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

/* A set of up to 64 things. i386 alone would align it to 4 bytes, and rows of content must be laid
 * out alike everywhere, since a cross build bakes them on another machine. */
typedef uint64_t Bits64 __attribute__((aligned(8)));

enum {
    UNIT = 1000, /* x1, one step of energy, one turn of cooldown */
    PERCENT = 100,
    TURNS_PER_SECOND = 2,
    LARGEST = 1000000000, /* no figure in a run exceeds this, so two of them add safely */
    NONE = -1,            /* an index that names nothing */
};

static inline int32_t min32(int32_t a, int32_t b) { return a < b ? a : b; }
static inline int32_t max32(int32_t a, int32_t b) { return a > b ? a : b; }
static inline int32_t abs32(int32_t a) { return a < 0 ? -a : a; }
static inline int32_t sign32(int32_t a) { return (a > 0) - (a < 0); }

static inline int32_t clamp32(int64_t value, int32_t low, int32_t high) {
    if (value < low)
        return low;
    return value > high ? high : (int32_t)value;
}

static inline int32_t capped(int64_t value) { return clamp32(value, 0, LARGEST); }
static inline int32_t capped_sum(int32_t a, int32_t b) { return capped((int64_t)a + b); }
static inline int32_t capped_product(int32_t a, int32_t b) { return capped((int64_t)a * b); }

/* `value` times `ratio` thousandths, to the nearest whole number. Neither is negative. */
static inline int32_t scaled(int32_t value, int32_t ratio) {
    const uint64_t product = ((uint64_t)(uint32_t)value * (uint32_t)ratio + UNIT / 2) / UNIT;
    return product < LARGEST ? (int32_t)product : LARGEST;
}

/* The ratio x1 plus `each` thousandths, `times` over. */
static inline int32_t growth(int32_t each, int32_t times) {
    return capped(UNIT + (int64_t)each * times);
}

/* Takes one off a running timer. True when that ends it. */
static inline bool count_down(int32_t *timer) {
    const int32_t left = *timer;
    *timer = left - (left > 0);
    return left == 1;
}

#endif
