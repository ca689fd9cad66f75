/* One TCP connection that carries messages, within limits on what it may cost its owner. */
#ifndef WAVEKEEP_NET_LINK_H
#define WAVEKEEP_NET_LINK_H

#include "net/address.h"
#include "net/message.h"

#include <event2/bufferevent.h>

enum {
    LINK_GUEST_LINE = 2048,          /* bytes in a line from a guest */
    LINK_HOST_LINE = MAX_FILE_BYTES, /* and from a host, whose longest is a set of content */
    LINK_QUEUE = 1 << 20, /* bytes that the other end has yet to read, besides one line */
    LINK_PING_SECONDS = 3,
    LINK_SILENCE_SECONDS = 12,
};

typedef enum {
    LINK_CLOSED, /* by the other end, or by the network */
    LINK_SILENT,
    LINK_CLOGGED,
    LINK_NONSENSE, /* a line that is too long, or no message */
} LinkFault;

/* The owner fills in the first group. It may close the link from within either callback, and must
 * do so in `failed`. */
typedef struct {
    const MessageContent *content;
    size_t longest_line;
    Snapshot *room; /* for a run that arrives; NULL if none should */
    void (*heard)(void *owner, const Message *message);
    void (*failed)(void *owner, LinkFault fault, const char *detail);
    void *owner;

    struct bufferevent *stream; /* NULL when closed */
    bool clogged;
    int32_t longest_sent;
    int64_t bytes_sent, bytes_received;
} Link;

bool link_adopt(Link *link, struct event_base *base, evutil_socket_t socket);
bool link_dial(Link *link, struct event_base *base, const Address *address);

/* Queues it, and never calls back. A closed link takes no notice. */
void link_send(Link *link, const Message *message);

/* Sends as much of the queue as will go without waiting. */
void link_close(Link *link);

#endif
