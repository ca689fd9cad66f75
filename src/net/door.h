/* The host's listening sockets and its connections. A newcomer waits here until it has given the
 * join code and the right version; only then does the host hear of it. */
#ifndef WAVEKEEP_NET_DOOR_H
#define WAVEKEEP_NET_DOOR_H

#include "net/link.h"

enum {
    DOOR_WAITING = 8, /* connections without a seat */
    DOOR_HELLO_SECONDS = 5,
    DOOR_PENALTY_SECONDS = 1, /* for which a wrong code holds its place, whether it stays or not */
    DOOR_BYTES_PER_SECOND = 256 << 10, /* read from each; more has to wait */
};

typedef struct Door Door;

typedef enum { PEER_FREE, PEER_WAITING, PEER_PENALISED, PEER_SEATED } PeerState;

typedef struct {
    Door *door;
    PeerState state;
    int32_t seat;
    Link link;
    struct event *timer;
} Peer;

/* The owner fills in the first group. */
struct Door {
    const MessageContent *content;
    const char *code;
    void (*greeted)(void *owner, Peer *peer, const Hello *hello); /* seat it or dismiss it */
    void (*heard)(void *owner, int32_t seat, const Message *message);
    void (*lost)(void *owner, int32_t seat);
    void *owner;

    struct event_base *base;
    struct evconnlistener *ipv4, *ipv6; /* on one port; the second is NULL where it cannot be had */
    struct sockaddr_in address;
    struct ev_token_bucket_cfg *rate;
    Peer peers[DOOR_WAITING + MAX_SEATS - 1];
};

/* Close it even if this fails. */
bool door_open(Door *door, struct event_base *base);
void door_close(Door *door, const Message *bye);

/* On loopback, or with `lan` on every interface. It takes the place of any earlier listening. */
bool door_listen(Door *door, int32_t port, bool lan, Failure *failure);

void door_seat(Peer *peer, int32_t seat);

/* NULL if the seat has no connection. */
Peer *door_find(Door *door, int32_t seat);

/* Says `bye` and hangs up. The owner is not told. */
void door_dismiss(Peer *peer, const Message *bye);

#endif
