/* One copy of the game at a time has a profile's folder. The lock is a file of its own, since
 * saving replaces the others. A second file carries a lock of the kind whose holder the system will
 * name, so that another copy can ask it to stop. */
#ifndef WAVEKEEP_STORE_LOCK_H
#define WAVEKEEP_STORE_LOCK_H

#include "store/files.h"

typedef struct {
    int file, holder; /* descriptors, or NONE */
} Lock;

#define NO_LOCK ((Lock){NONE, NONE})

typedef enum { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED } LockResult;

/* Makes the folder if need be. `failure` is filled in only for LOCK_FAILED. */
LockResult lock_take(Lock *lock, const char *folder, Failure *failure);
void lock_release(Lock *lock);

/* Whether any copy of the game has ever taken it. */
bool lock_was_ever_taken(const char *folder);

/* Ends the copy of the game that holds it, and waits until it has let go. */
bool lock_evict_holder(const char *folder, Failure *failure);

#endif
