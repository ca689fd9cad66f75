/* IPv4 and IPv6 addresses, as players read and type them. */
#ifndef WAVEKEEP_NET_ADDRESS_H
#define WAVEKEEP_NET_ADDRESS_H

#include "text/text.h"

#include <netinet/in.h>
#include <sys/socket.h>

enum { DEFAULT_PORT = 4321, HIGHEST_PORT = 65535, ADDRESS_SIZE = 80 };

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} Address;

static inline int address_size(const Address *address) {
    return address->any.sa_family == AF_INET ? sizeof address->v4 : sizeof address->v6;
}

/* HOST:PORT or [IPV6]:PORT; without :PORT it is the default one. Of a name that has both kinds of
 * address the IPv4 one is taken, since every host listens there. */
bool address_find(const char *typed, Address *address, Failure *failure);

/* Where a host listens: on loopback, or with `lan` on every interface. */
Address address_own_ipv4(int32_t port, bool lan);

/* Only ever loopback: a machine behind a home router often has a public IPv6 address. */
Address address_own_ipv6(int32_t port);

bool address_is_loopback(const Address *address);

/* A --restricted game may use only this machine's own address. */
bool address_is_allowed(bool restricted, bool beyond_loopback, Failure *failure);

/* A host is announced by IPv4. */
Figure address_figure(const struct sockaddr_in *address);

/* What guests should type to reach a socket bound to `address`, with " or " between choices. */
void address_add_reachable(Text *text, const struct sockaddr_in *address);

#endif
