#include "net/address.h"

#include "text/parse.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <string.h>

/* Returns what follows the host, or NULL if a bracket is left open. */
static const char *read_host(const char *typed, Text *host) {
    const bool bracketed = typed[0] == '[';
    const bool bare_ipv6 = strchr(typed, ':') != strrchr(typed, ':');
    const char *start = typed + bracketed;
    const char *end = start + strcspn(start, bracketed ? "]" : bare_ipv6 ? "" : ":");
    text_add(host, "%.*s", (int)(end - start), start);
    return bracketed && !*end ? NULL : end + bracketed;
}

static const struct addrinfo *preferred(const struct addrinfo *found) {
    for (const struct addrinfo *each = found; each; each = each->ai_next)
        if (each->ai_family == AF_INET)
            return each;
    return found;
}

bool address_find(const char *typed, Address *address, Failure *failure) {
    Text host = TEXT_OF(NI_MAXHOST);
    Text service = TEXT_OF(NI_MAXSERV);
    int32_t port = DEFAULT_PORT;
    const char *rest = read_host(typed, &host);
    if (!rest || host.length == 0 ||
        (*rest && !(*rest == ':' && parse_number(rest + 1, 1, HIGHEST_PORT, &port))))
        return fail(failure, "'%.60s' is not an address; one looks like 127.0.0.1:%d or [::1]:%d",
                    typed, DEFAULT_PORT, DEFAULT_PORT);
    text_add(&service, "%d", port);
    const struct addrinfo hints = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    const int error = getaddrinfo(host.data, service.data, &hints, &found);
    if (error)
        return fail(failure, "cannot find the host '%.60s': %s", host.data, gai_strerror(error));
    const struct addrinfo *chosen = preferred(found);
    memcpy(address, chosen->ai_addr, chosen->ai_addrlen);
    freeaddrinfo(found);
    return true;
}

Address address_own_ipv4(int32_t port, bool lan) {
    return (Address){.v4 = {.sin_family = AF_INET,
                            .sin_port = htons((uint16_t)port),
                            .sin_addr = {htonl(lan ? INADDR_ANY : INADDR_LOOPBACK)}}};
}

Address address_own_ipv6(int32_t port) {
    return (Address){.v6 = {.sin6_family = AF_INET6,
                            .sin6_port = htons((uint16_t)port),
                            .sin6_addr = in6addr_loopback}};
}

bool address_is_loopback(const Address *address) {
    return address->any.sa_family == AF_INET ? address->v4.sin_addr.s_addr == htonl(INADDR_LOOPBACK)
                                             : IN6_IS_ADDR_LOOPBACK(&address->v6.sin6_addr);
}

bool address_is_allowed(bool restricted, bool beyond_loopback, Failure *failure) {
    return !restricted || !beyond_loopback ||
           fail(failure, "this game is --restricted, so its co-op stays on 127.0.0.1 or ::1");
}

Figure address_figure(const struct sockaddr_in *address) {
    char digits[INET_ADDRSTRLEN];
    Figure figure;
    Text text = TEXT_IN(figure.text);
    text_add(&text, "%s:%d", inet_ntop(AF_INET, &address->sin_addr, digits, sizeof digits),
             ntohs(address->sin_port));
    return figure;
}

static bool faces_network(const struct ifaddrs *card) {
    return card->ifa_addr && card->ifa_addr->sa_family == AF_INET &&
           (card->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
}

void address_add_reachable(Text *text, const struct sockaddr_in *address) {
    struct sockaddr_in own = {.sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_port = address->sin_port};
    struct ifaddrs *cards;
    int32_t count = 0;
    if (address->sin_addr.s_addr == htonl(INADDR_ANY) && getifaddrs(&cards) == 0) {
        for (const struct ifaddrs *card = cards; card; card = card->ifa_next) {
            if (!faces_network(card))
                continue;
            memcpy(&own, card->ifa_addr, sizeof own);
            own.sin_port = address->sin_port;
            text_add(text, "%s%s", count++ ? " or " : "", address_figure(&own).text);
        }
        freeifaddrs(cards);
    }
    if (count == 0)
        text_put(text, address_figure(&own).text);
}
