/* Co-op games of real processes on loopback, and a bare socket to play a peer that misbehaves. */
#ifndef WAVEKEEP_TESTS_TEAM_H
#define WAVEKEEP_TESTS_TEAM_H

#include "support/talk.h"

enum { TEAM_MOST = 4 };

typedef struct {
    const char *common; /* options that every player gets */
    const char *address, *code;
    int port;
    int count;
    Talk *players[TEAM_MOST]; /* the host first */
} Team;

/* A host on a free port. */
Team team_host(const char *common, const char *options);

/* A guest that is not counted among the players. */
Talk *team_call(const Team *team, const char *options);

/* Adds a player. Guests that are added together take their seats in any order. */
Talk *team_join(Team *team, const char *options);

/* Every player gives the command, and it must be accepted. Returns the host's reply. */
json_t *team_all(Team *team, const char *command);

/* Fails unless all have the same hash, and none has needed a repair. */
void team_assert_in_step(Team *team);

/* From 1. It waits for the run to start. */
int team_seat(Talk *player);

/* Asks until the player has heard that a seat is "here", "away" or "left". */
void team_await_presence(Talk *player, int seat, const char *presence);
/* In a team of two, asks until the player has heard that one of them has acted. */
void team_await_an_action(Talk *player);

/* One end of a TCP connection. */
typedef struct {
    int socket;
    FILE *lines;
} Wire;

Wire wire_dial(int port);

/* A listening socket on a free port, and its next connection. */
int wire_listen(int *port);
Wire wire_accept(int listener);

/* Sends a line, with its apostrophes as double quotes. False once the other end has hung up. */
FORMAT_LIKE(2, 3) bool wire_send(Wire wire, const char *line, ...);

/* The next message of this type. Any others are skipped. */
json_t *wire_await(Wire wire, const char *type);

#endif
