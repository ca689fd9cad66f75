/* SplitMix64 random streams. Draw once a statement: C leaves argument order open. */
#ifndef WAVEKEEP_CORE_RNG_H
#define WAVEKEEP_CORE_RNG_H

#include "core/base/numbers.h"

typedef uint64_t Rng;

static inline uint64_t rng_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/* Stream number `stream` of a seed, unrelated to its other streams. */
static inline Rng rng_stream(uint64_t seed, int32_t stream) {
    return rng_mix(rng_mix(seed) + (uint64_t)stream + 1U);
}

static inline uint64_t rng_next(Rng *rng) {
    *rng += 0x9e3779b97f4a7c15U;
    return rng_mix(*rng);
}

/* 0 to bound - 1. */
static inline int32_t rng_below(Rng *rng, int32_t bound) {
    return (int32_t)(((rng_next(rng) >> 32U) * (uint64_t)bound) >> 32U);
}

static inline int32_t rng_between(Rng *rng, int32_t low, int32_t high) {
    return low + rng_below(rng, high - low + 1);
}

static inline bool rng_chance(Rng *rng, int32_t thousandths) {
    return rng_below(rng, UNIT) < thousandths;
}

/* A weighted draw over candidates offered one at a time, with no list to hold them. */
typedef struct {
    Rng *rng;
    int32_t total;
    int32_t winner;
} Lottery;

static inline Lottery lottery_open(Rng *rng) { return (Lottery){rng, 0, NONE}; }

static inline void lottery_enter(Lottery *lottery, int32_t candidate, int32_t weight) {
    if (weight <= 0)
        return;
    lottery->total = capped_sum(lottery->total, weight);
    if (rng_below(lottery->rng, lottery->total) < weight)
        lottery->winner = candidate;
}

#endif
