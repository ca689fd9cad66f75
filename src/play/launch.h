/* Gets a session into the run that the command line asked for. */
#ifndef WAVEKEEP_PLAY_LAUNCH_H
#define WAVEKEEP_PLAY_LAUNCH_H

#include "play/session.h"

typedef struct {
    Choices choices;
    bool chosen;               /* some option describes a new run */
    bool abandon;              /* a suspended run may be ended to make way for it */
    const char *exec, *record; /* either may be NULL */
} Launch;

typedef enum {
    LAUNCH_DONE,
    LAUNCH_FAILED,
    LAUNCH_IN_THE_WAY, /* the session holds a suspended run that a new one would replace */
} LaunchResult;

/* Resumes the suspended run or starts a new one. Unless it is done, nothing has changed. */
LaunchResult launch_run(Session *session, const Launch *launch, Failure *failure);

#endif
