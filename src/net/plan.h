/* All that a command line can ask of co-op, for whichever front end plays it. */
#ifndef WAVEKEEP_NET_PLAN_H
#define WAVEKEEP_NET_PLAN_H

#include "net/guest.h"
#include "net/host.h"
#include "play/launch.h"

typedef struct {
    Launch launch;
    HostPlan host;
    GuestPlan guest; /* its address is NULL when hosting; its code may be NULL anyway */
} CoopPlan;

#endif
