/* What the two halves of a host share: host.c has the lobby, and referee.c the run. */
#ifndef WAVEKEEP_NET_HOST_STATE_H
#define WAVEKEEP_NET_HOST_STATE_H

#include "net/door.h"
#include "net/host.h"
#include "net/party.h"

/* Chat and repairs cost everyone, so a seat gets so many at once, and then one a second. */
enum { HOST_SEAT = 0, FAVOURS_AT_ONCE = 8, FAVOUR_MS = 1000 };

typedef struct {
    Coop coop; /* first, so that each is a pointer to the other */
    HostPlan plan;
    Party party;
    Door door;
    struct event *alarm;
    int64_t away_since[MAX_SEATS];
    int64_t favours_paid_at[MAX_SEATS];
} Host;

/* To a guest, if it is connected. */
static inline void host_send(Host *host, int32_t seat, const Message *message) {
    Peer *peer = door_find(&host->door, seat);
    if (peer)
        link_send(&peer->link, message);
}

/* Applies a seat's command and tells everyone, or denies it. */
void referee_ask(Host *host, int32_t seat, const Message *ask);

/* Marks seats as back or away, to match who is connected. */
void referee_call_roll(Host *host);

void referee_send_run(Host *host, int32_t seat);
void referee_on_alarm(evutil_socket_t unused, short what, void *context);

#endif
