#include "net/door.h"

#include "play/version.h"

#include <errno.h>
#include <event2/event.h>
#include <event2/listener.h>
#include <string.h>

void door_dismiss(Peer *peer, const Message *bye) {
    link_send(&peer->link, bye);
    link_close(&peer->link);
    evtimer_del(peer->timer);
    peer->state = PEER_FREE;
}

static void turn_away(Peer *peer, const char *code, const char *text) {
    const Message bye = message_with_reason(MESSAGE_BYE, code, "%s", text);
    const bool seated = peer->state == PEER_SEATED;
    door_dismiss(peer, &bye);
    if (seated)
        peer->door->lost(peer->door->owner, peer->seat);
}

static void on_timer(evutil_socket_t unused, short what, void *context) {
    Peer *peer = context;
    if (peer->state == PEER_SEATED)
        link_send(&peer->link, &(Message){.type = MESSAGE_PING});
    else if (peer->state == PEER_PENALISED)
        turn_away(peer, "wrong_code", "That is the wrong join code. Ask the host for it.");
    else
        turn_away(peer, "busy", "The host heard no join code in time.");
}

static void enter_state(Peer *peer, PeerState state, int32_t seconds) {
    peer->state = state;
    evtimer_add(peer->timer, &(struct timeval){.tv_sec = seconds});
}

void door_seat(Peer *peer, int32_t seat) {
    peer->seat = seat;
    enter_state(peer, PEER_SEATED, LINK_PING_SECONDS);
}

static void on_failed(void *owner, LinkFault fault, const char *detail) {
    Peer *peer = owner;
    Text text = TEXT_OF(sizeof(Reason));
    text_add(&text, "The host could not read %s.", detail);
    if (peer->state == PEER_PENALISED)
        link_close(&peer->link);
    else if (fault == LINK_NONSENSE)
        turn_away(peer, "bad_message", text.data);
    else if (fault == LINK_SILENT)
        turn_away(peer, "dropped",
                  "The host heard nothing from your game for too long, and dropped it. "
                  "Your seat is kept for now.");
    else
        turn_away(peer, "dropped", "The host lost touch with you. Your seat is kept for now.");
}

/* It compares in constant time, so that the delay tells nothing of the code. */
static bool codes_match(const char *given, const char *code) {
    int difference = 0;
    for (int32_t i = 0; i < CODE_SIZE; i++)
        difference |= given[i] ^ code[i];
    return difference == 0;
}

static void check_hello(Peer *peer, const Hello *hello) {
    Door *door = peer->door;
    Text other_version = TEXT_OF(sizeof(Reason));
    text_add(&other_version,
             "The host runs Wavekeep %s, and you run %s. Everyone needs the same version.",
             game_version, hello->version);
    if (!codes_match(hello->code, door->code))
        enter_state(peer, PEER_PENALISED, DOOR_PENALTY_SECONDS);
    else if (strcmp(hello->version, game_version) != 0)
        turn_away(peer, "wrong_version", other_version.data);
    else if (hello->rules != door->content->sets->current->fingerprint)
        turn_away(peer, "wrong_data",
                  "The host's game data differs from yours. Use the same build and --data folder.");
    else
        door->greeted(door->owner, peer, hello);
}

static void on_heard(void *owner, const Message *message) {
    Peer *peer = owner;
    const bool guestlike = message->type > MESSAGE_HELLO && message->type <= MESSAGE_PING;
    if (peer->state == PEER_WAITING && message->type == MESSAGE_HELLO)
        check_hello(peer, &message->hello);
    else if (peer->state == PEER_SEATED && guestlike)
        peer->door->heard(peer->door->owner, peer->seat, message);
    else if (peer->state != PEER_PENALISED)
        on_failed(peer, LINK_NONSENSE, "a message: it is out of place");
}

static Peer *find_room(Door *door) {
    Peer *room = NULL;
    int32_t waiting = 0;
    for (Peer *peer = door->peers; peer < door->peers + COUNT_OF(door->peers); peer++) {
        waiting += peer->state == PEER_WAITING || peer->state == PEER_PENALISED;
        room = peer->state == PEER_FREE ? peer : room;
    }
    return waiting < DOOR_WAITING ? room : NULL;
}

static void on_connection(struct evconnlistener *listener, evutil_socket_t socket,
                          struct sockaddr *from, int size, void *context) {
    Door *door = context;
    Peer *peer = find_room(door);
    Link extra = {.content = door->content};
    if (!link_adopt(peer ? &peer->link : &extra, door->base, socket))
        return;
    if (peer) {
        bufferevent_set_rate_limit(peer->link.stream, door->rate);
        enter_state(peer, PEER_WAITING, DOOR_HELLO_SECONDS);
        return;
    }
    const Message bye = message_with_reason(
        MESSAGE_BYE, "busy", "Too many are trying to join at once. Try again in a moment.");
    link_send(&extra, &bye);
    link_close(&extra);
}

static void stop_listening(Door *door) {
    if (door->ipv4)
        evconnlistener_free(door->ipv4);
    if (door->ipv6)
        evconnlistener_free(door->ipv6);
    door->ipv4 = door->ipv6 = NULL;
}

static struct evconnlistener *listen_at(Door *door, Address address) {
    return evconnlistener_new_bind(door->base, on_connection, door,
                                   LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC |
                                       LEV_OPT_REUSEABLE,
                                   2 * DOOR_WAITING, &address.any, address_size(&address));
}

bool door_listen(Door *door, int32_t port, bool lan, Failure *failure) {
    socklen_t size = sizeof door->address;
    stop_listening(door);
    door->ipv4 = listen_at(door, address_own_ipv4(port, lan));
    if (!door->ipv4)
        return fail(failure, "cannot listen on port %d: %s; choose another with --port N", port,
                    strerror(errno));
    getsockname(evconnlistener_get_fd(door->ipv4), (struct sockaddr *)&door->address, &size);
    door->ipv6 = listen_at(door, address_own_ipv6(ntohs(door->address.sin_port)));
    return true;
}

Peer *door_find(Door *door, int32_t seat) {
    for (Peer *peer = door->peers; peer < door->peers + COUNT_OF(door->peers); peer++)
        if (peer->state == PEER_SEATED && peer->seat == seat)
            return peer;
    return NULL;
}

bool door_open(Door *door, struct event_base *base) {
    enum { TICKS_PER_SECOND = 20 };
    door->base = base;
    door->rate = ev_token_bucket_cfg_new(DOOR_BYTES_PER_SECOND / TICKS_PER_SECOND,
                                         DOOR_BYTES_PER_SECOND, INT32_MAX / 2, INT32_MAX / 2,
                                         &(struct timeval){.tv_usec = 1000000 / TICKS_PER_SECOND});
    bool made = door->rate != NULL;
    for (Peer *peer = door->peers; peer < door->peers + COUNT_OF(door->peers); peer++) {
        *peer = (Peer){.door = door,
                       .link = {.content = door->content,
                                .longest_line = LINK_GUEST_LINE,
                                .heard = on_heard,
                                .failed = on_failed,
                                .owner = peer},
                       .timer = event_new(base, -1, EV_PERSIST, on_timer, peer)};
        made &= peer->timer != NULL;
    }
    return made;
}

void door_close(Door *door, const Message *bye) {
    stop_listening(door);
    for (Peer *peer = door->peers; peer < door->peers + COUNT_OF(door->peers); peer++) {
        if (!peer->timer)
            continue;
        door_dismiss(peer, bye);
        event_free(peer->timer);
    }
    if (door->rate)
        ev_token_bucket_cfg_free(door->rate);
}
