/* The host's game is the server. It has the first seat, gathers a lobby, and then puts every
 * command in order, acting for those who run out of time or lose their connection. */
#ifndef WAVEKEEP_NET_HOST_H
#define WAVEKEEP_NET_HOST_H

#include "net/coop.h"

#include <netinet/in.h>

typedef struct {
    int32_t port; /* 0 for any; NONE for the saved run's, or else the default */
    bool lan;
    int32_t players; /* start once so many are ready; 0 to wait for host_start() */
    int32_t deadline_ms;
    bool abandon; /* the saved run, if there is one */
} HostPlan;

HostPlan host_default_plan(const Content *content);

/* A lobby for the profile's saved co-op run, or else for a new one of the session's choices.
 * If the saved run is foreign, `failure` says how, even though the lobby opens. */
Coop *host_open(struct event_base *base, Session *session, const HostPlan *plan, Failure *failure);

/* These take only what host_open() made. */

const struct sockaddr_in *host_address(const Coop *coop);
const char *host_code(const Coop *coop);
const HostPlan *host_plan(const Coop *coop);

/* In the lobby: takes a new plan, and shows the guests that and the session's choices. */
bool host_replan(Coop *coop, const HostPlan *plan, Failure *failure);

/* In the lobby: ends the saved run to make room for a new one. Its guests who are here bank their
 * gold, and are sent away. */
void host_abandon_saved(Coop *coop);

/* Once the run is over: back to the lobby with whoever is still connected, and the same code. */
void host_gather_again(Coop *coop);

bool host_can_start(const Coop *coop, Failure *failure);
bool host_start(Coop *coop, Failure *failure);

#endif
