/* A guest runs the same rules as the host on the commands that the host sends, and checks the
 * host's hash after each turn. If the two ever differ, it asks for the host's run. */
#ifndef WAVEKEEP_NET_GUEST_H
#define WAVEKEEP_NET_GUEST_H

#include "net/coop.h"

typedef struct {
    const char *address, *code; /* as typed */
    uint64_t key;               /* to the seat; 0 for the profile's, or else a new one */
    bool ready;
} GuestPlan;

/* Starts to join with the session's choices. NULL if they, the address or the code cannot be used;
 * later trouble closes the stage. */
Coop *guest_open(struct event_base *base, Session *session, const GuestPlan *plan,
                 Failure *failure);

/* Whether the stage closed for a reason that may pass, such as a host that went away. */
bool guest_may_redial(const Coop *coop);

/* The rest take only what guest_open() made. */

void guest_redial(Coop *coop);
const char *guest_address(const Coop *coop);
const Hello *guest_hello(const Coop *coop);

/* Both ways, since it was opened. */
int64_t guest_bytes(const Coop *coop);

#endif
