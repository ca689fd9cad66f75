/* IPv4 addresses as players read and type them. */
#ifndef WAVEKEEP_NET_ADDRESS_H
#define WAVEKEEP_NET_ADDRESS_H

#include "view/text.h"

#include <netinet/in.h>

enum { DEFAULT_PORT = 4321, HIGHEST_PORT = 65535, ADDRESS_SIZE = 80 };

/* HOST:PORT, or HOST alone for the default port. */
bool address_find(const char *typed, struct sockaddr_in *address, Failure *failure);

/* A --restricted game may use only this machine's own address. */
bool address_is_allowed(bool restricted, bool beyond_loopback, Failure *failure);

Figure address_figure(const struct sockaddr_in *address);

/* What guests should type to reach a socket bound to `address`, with " or " between choices. */
void address_add_reachable(Text *text, const struct sockaddr_in *address);

#endif
