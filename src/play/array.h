/* Arrays on the heap, for replays and scoreboards. Whatever was played is on the disk by then, so
 * running out of memory simply ends the program. */
#ifndef WAVEKEEP_PLAY_ARRAY_H
#define WAVEKEEP_PLAY_ARRAY_H

#include <stdint.h>
#include <stdlib.h>

/* Zeroed, and never NULL. */
static inline void *array_of(int64_t count, size_t size) {
    void *array = calloc((size_t)(count ? count : 1), size);
    if (!array)
        abort();
    return array;
}

/* Makes room for one more in an array that doubles each time its count is a power of two. */
static inline void *array_with_room(void *array, int64_t count, size_t size) {
    if (count & (count - 1))
        return array;
    void *larger = realloc(array, (size_t)(count ? 2 * count : 1) * size);
    if (!larger)
        abort();
    return larger;
}

#endif
