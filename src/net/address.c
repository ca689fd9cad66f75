#include "net/address.h"

#include "view/parse.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <string.h>

bool address_find(const char *typed, struct sockaddr_in *address, Failure *failure) {
    const char *colon = strchr(typed, ':');
    Text host = TEXT_OF(256);
    int32_t port = DEFAULT_PORT;
    text_add(&host, "%.*s", (int)strcspn(typed, ":"), typed);
    if (host.length == 0 || (colon && !parse_number(colon + 1, 1, HIGHEST_PORT, &port)))
        return fail(failure, "'%.60s' is not an address; one looks like 127.0.0.1:%d", typed,
                    DEFAULT_PORT);
    const struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    const int error = getaddrinfo(host.data, NULL, &hints, &found);
    if (error)
        return fail(failure, "cannot find the host '%.60s': %s", host.data, gai_strerror(error));
    memcpy(address, found->ai_addr, sizeof *address);
    address->sin_port = htons((uint16_t)port);
    freeaddrinfo(found);
    return true;
}

bool address_is_allowed(bool restricted, bool beyond_loopback, Failure *failure) {
    return !restricted || !beyond_loopback ||
           fail(failure, "this game is --restricted, so its co-op stays on 127.0.0.1");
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
