/* What the parts of a host share: host.c, seating.c, lobby.c and referee.c. */
#ifndef WAVEKEEP_NET_HOST_STATE_H
#define WAVEKEEP_NET_HOST_STATE_H

#include "net/door.h"
#include "net/host.h"
#include "net/party.h"

enum { HOST_SEAT = 0 };

typedef struct {
    Coop coop; /* first, so that each is a pointer to the other */
    HostPlan plan;
    Party party;
    Door door;
    struct event *alarm;
    int64_t away_since[MAX_SEATS];
    int64_t rate_limit_at[MAX_SEATS];
} Host;

/* To a guest, if it is connected. */
static inline void host_send(Host *host, int32_t seat, const Message *message) {
    Peer *peer = door_find(&host->door, seat);
    if (peer)
        link_send(&peer->link, message);
}

static inline bool seating_is_fixed(const Coop *coop) {
    return coop->stage == STAGE_PLAYING || coop->roster.resumed;
}

/* Returns the new seat. A name that is taken gets a number. */
int32_t seating_add(Host *host, const char *name, uint64_t key);
void seating_remove(Host *host, int32_t seat);

/* Tells a guest what content the game is played with, and sends it if it is a saved run's own. */
void seating_send_rules(Host *host, int32_t seat);

/* Sends every guest the roster. */
void seating_publish(Host *host);

/* The door's callbacks, whose owner is the Host. */
void seating_on_greeted(void *owner, Peer *peer, const Hello *hello);
void seating_on_lost(void *owner, int32_t seat);

/* Opens the lobby of the saved run or else a new one, and listens. */
bool lobby_begin(Host *host, Failure *failure);
void lobby_take_choice(Host *host, int32_t seat, const Message *choose);

/* Applies a seat's command and tells everyone, or denies it. */
void referee_ask(Host *host, int32_t seat, const Message *ask);

/* Marks seats as back or away, to match who is connected. */
void referee_call_roll(Host *host);

void referee_send_run(Host *host, int32_t seat);
void referee_on_alarm(evutil_socket_t unused, short what, void *context);

#endif
