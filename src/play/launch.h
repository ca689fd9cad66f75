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
    LAUNCH_IN_THE_WAY, /* a new run would replace a suspended one, which may be foreign */
} LaunchResult;

/* Resumes the suspended run or starts a new one. Unless it is done, nothing has changed. */
LaunchResult launch_run(Session *session, const Launch *launch, Failure *failure);

/* Says that the slot's run is in the way, and what to do. For a foreign one it adds to what
 * session_resume() has put in `failure`. */
void launch_explain_obstacle(const Session *session, Slot slot, Failure *failure);

#endif
