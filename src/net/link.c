#include "net/link.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>

/* False when there is no whole line yet, or the link has failed. */
static bool hear_line(Link *link) {
    struct evbuffer *input = bufferevent_get_input(link->stream);
    const ev_ssize_t end = evbuffer_search_eol(input, NULL, NULL, EVBUFFER_EOL_LF).pos;
    const size_t length = end < 0 ? evbuffer_get_length(input) : (size_t)end;
    if (end < 0 && length <= link->longest_line)
        return false;
    Failure failure;
    Message message;
    const bool sound =
        length > link->longest_line
            ? fail(&failure, "a message: it is longer than %zu bytes", link->longest_line)
            : message_parse(link->content, (const char *)evbuffer_pullup(input, end + 1), length,
                            link->room, &message, &failure);
    evbuffer_drain(input, length + 1);
    link->bytes_received += (int64_t)length + 1;
    if (sound)
        link->heard(link->owner, &message);
    else
        link->failed(link->owner, LINK_NONSENSE, failure.message);
    return sound;
}

static void on_readable(struct bufferevent *stream, void *context) {
    Link *link = context;
    while (link->stream == stream && hear_line(link))
        continue;
}

/* A process that was itself stopped wakes to its timeout before it looks at what has arrived. */
static bool has_unread(struct bufferevent *stream) {
    char byte;
    return recv(bufferevent_getfd(stream), &byte, 1, MSG_PEEK) > 0;
}

/* A failed write is left for reading to find, so that the other end's last words are heard. */
static void on_trouble(struct bufferevent *stream, short what, void *context) {
    Link *link = context;
    if (link->clogged)
        link->failed(link->owner, LINK_CLOGGED, "");
    else if ((what & BEV_EVENT_TIMEOUT) && has_unread(stream))
        bufferevent_enable(stream, EV_READ);
    else if (what & BEV_EVENT_TIMEOUT)
        link->failed(link->owner, LINK_SILENT, "no answer");
    else if (!(what & (BEV_EVENT_CONNECTED | BEV_EVENT_WRITING)))
        link->failed(link->owner, LINK_CLOSED,
                     what & BEV_EVENT_EOF ? "the connection was closed"
                                          : strerror(EVUTIL_SOCKET_ERROR()));
}

bool link_adopt(Link *link, struct event_base *base, evutil_socket_t socket) {
    const int on = 1;
    const int system_queue = 64 << 10; /* left alone it grows to several times LINK_QUEUE */
    link->clogged = false;
    link->longest_sent = 0;
    link->stream = bufferevent_socket_new(base, socket, BEV_OPT_CLOSE_ON_FREE);
    if (!link->stream) {
        evutil_closesocket(socket);
        return false;
    }
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &system_queue, sizeof system_queue);
    bufferevent_setcb(link->stream, on_readable, NULL, on_trouble, link);
    bufferevent_set_timeouts(link->stream, &(struct timeval){.tv_sec = LINK_SILENCE_SECONDS}, NULL);
    bufferevent_enable(link->stream, EV_READ);
    return true;
}

bool link_dial(Link *link, struct event_base *base, const Address *address) {
    const int descriptor = socket(address->any.sa_family, SOCK_STREAM, 0);
    return descriptor >= 0 && link_adopt(link, base, descriptor) &&
           evutil_make_socket_nonblocking(descriptor) == 0 &&
           bufferevent_socket_connect(link->stream, &address->any, address_size(address)) == 0;
}

void link_send(Link *link, const Message *message) {
    if (!link->stream || link->clogged)
        return;
    struct evbuffer *output = bufferevent_get_output(link->stream);
    char *line = message_format(link->content, message);
    const int added = line ? evbuffer_add_printf(output, "%s\n", line) : -1;
    free(line);
    link->bytes_sent += max32(added, 0);
    link->longest_sent = max32(link->longest_sent, added);
    link->clogged =
        added < 0 || evbuffer_get_length(output) > LINK_QUEUE + (size_t)link->longest_sent;
    if (link->clogged)
        bufferevent_trigger_event(link->stream, BEV_EVENT_ERROR, BEV_TRIG_DEFER_CALLBACKS);
}

void link_close(Link *link) {
    if (!link->stream)
        return;
    struct evbuffer *output = bufferevent_get_output(link->stream);
    const size_t length = evbuffer_get_length(output);
    if (length > 0 && !link->clogged)
        send(bufferevent_getfd(link->stream), evbuffer_pullup(output, -1), length, 0);
    bufferevent_free(link->stream);
    link->stream = NULL;
}
