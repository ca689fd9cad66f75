#include "support/team.h"

#include <netinet/in.h>
#include <stdlib.h>
#include <unistd.h>

Team team_host(const char *common, const char *options) {
    Team team = {.common = common, .count = 1};
    team.players[0] = talk_start("host --port 0 %s %s", common, options);
    json_t *first = talk_receive(team.players[0]);
    team.address = path_text(first, "listening");
    team.code = path_text(first, "code");
    team.port = (int)strtol(strchr(team.address, ':') + 1, NULL, 10);
    return team;
}

Talk *team_call(const Team *team, const char *options) {
    return talk_start("join %s --code %s %s %s", team->address, team->code, team->common, options);
}

Talk *team_join(Team *team, const char *options) {
    return team->players[team->count++] = team_call(team, options);
}

json_t *team_all(Team *team, const char *command) {
    json_t *reply = NULL;
    for (int i = 0; i < team->count; i++)
        talk_send(team->players[i], "%s", command);
    for (int i = team->count - 1; i >= 0; i--) {
        reply = talk_receive(team->players[i]);
        REQUIRE(path_bool(reply, "ok"), "'%s' was refused: %s", command, path_dump(reply));
    }
    return reply;
}

void team_assert_in_step(Team *team) {
    const char *hash = talk_text(team->players[0], "hash");
    for (int i = 1; i < team->count; i++) {
        json_t *reply = talk_do(team->players[i], "state");
        ck_assert_str_eq(path_text(reply, "state.hash"), hash);
        ck_assert_ptr_null(path_find(reply, "repairs"));
    }
}

int team_seat(Talk *player) { return path_int(talk_do(player, "state"), "seat"); }

static const char *presence_of(Talk *player, int seat) {
    const json_t *presence = path_find(talk_state(player), "seats.%d.presence", seat - 1);
    return presence ? json_string_value(presence) : "here";
}

void team_await_presence(Talk *player, int seat, const char *presence) {
    enum { PAUSE_US = 10000 };
    while (strcmp(presence_of(player, seat), presence) != 0)
        usleep(PAUSE_US);
}

void team_await_an_action(Talk *player) {
    while (path_size(talk_do(player, "state"), "waiting") == 2)
        continue;
}

static struct sockaddr_in loopback(int port) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

static int new_socket(void) {
    const int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const int buffer_bytes = 32 << 10; /* so that not reading is soon felt */
    REQUIRE(descriptor >= 0, "cannot make a socket");
    setsockopt(descriptor, SOL_SOCKET, SO_RCVBUF, &buffer_bytes, sizeof buffer_bytes);
    return descriptor;
}

Wire wire_dial(int port) {
    const struct sockaddr_in address = loopback(port);
    const int descriptor = new_socket();
    REQUIRE(connect(descriptor, (const struct sockaddr *)&address, sizeof address) == 0,
            "cannot connect to port %d", port);
    return (Wire){descriptor, fdopen(descriptor, "r")};
}

int wire_listen(int *port) {
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    const int listener = new_socket();
    REQUIRE(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 1) == 0 &&
                getsockname(listener, (struct sockaddr *)&address, &size) == 0,
            "cannot listen");
    *port = ntohs(address.sin_port);
    return listener;
}

Wire wire_accept(int listener) {
    const int descriptor = accept4(listener, NULL, NULL, SOCK_CLOEXEC);
    REQUIRE(descriptor >= 0, "cannot accept");
    return (Wire){descriptor, fdopen(descriptor, "r")};
}

bool wire_send(Wire wire, const char *line, ...) {
    TEST_FORMATTED(text, line);
    char *whole = test_format("%s\n", text);
    for (char *mark = strchr(whole, '\''); mark; mark = strchr(mark, '\''))
        *mark = '"';
    return send(wire.socket, whole, strlen(whole), MSG_NOSIGNAL) == (ssize_t)strlen(whole);
}

json_t *wire_await(Wire wire, const char *type) {
    static char *line;
    static size_t size;
    while (getline(&line, &size, wire.lines) > 0) {
        json_t *message = path_parse(line);
        if (strcmp(path_text(message, "type"), type) == 0)
            return message;
    }
    test_fail(__FILE__, __LINE__, "the connection ended before any '%s'", type);
}
