#include "play/entropy.h"

#include <event2/util.h>

uint64_t entropy_bits(void) {
    uint64_t bits;
    evutil_secure_rng_get_bytes(&bits, sizeof bits);
    return bits;
}
