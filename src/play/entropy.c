#include "play/entropy.h"

#include <stdlib.h>
#include <unistd.h>

uint64_t entropy_bits(void) {
    uint64_t bits;
    if (getentropy(&bits, sizeof bits) != 0)
        abort(); /* only on a kernel from before 2014 */
    return bits;
}
