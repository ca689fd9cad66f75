/* The system's randomness, for seeds, run ids, join codes and seat keys. */
#ifndef WAVEKEEP_PLAY_ENTROPY_H
#define WAVEKEEP_PLAY_ENTROPY_H

#include <stdint.h>

uint64_t entropy_bits(void);

#endif
