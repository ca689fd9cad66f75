#include "play/launch.h"

#include "play/interpret.h"

static bool rehearse(const Session *session, const RunSetup *setup, const char *exec,
                     Failure *failure) {
    if (!setup)
        return interpret_rehearse(session, &session->world, exec, failure);
    World fresh;
    fresh.content = session->content;
    fresh.events = NULL;
    run_start(&fresh, setup);
    return interpret_rehearse(session, &fresh, exec, failure);
}

/* Everything that can fail is tried before the suspended run is touched. */
LaunchResult launch_run(Session *session, const Launch *launch, Failure *failure) {
    RunSetup setup;
    Mistake error;
    session->choices = launch->choices;
    if (!session->has_run && session_resume(session, SLOT_SOLO, failure) == LOAD_REFUSED)
        return LAUNCH_FAILED;
    const bool fresh = !session->has_run || launch->chosen || launch->abandon;
    if (fresh && !choices_to_setup(&launch->choices, &session->account, &setup, &error)) {
        *failure = error.failure;
        return LAUNCH_FAILED;
    }
    if (fresh && session->has_run && !launch->abandon) {
        fail(failure,
             "the profile '%s' has a suspended run. Leave out the run options to continue "
             "it, or add --abandon to end it and start anew",
             session->account.name);
        return LAUNCH_IN_THE_WAY;
    }
    if ((launch->exec && session->account.name &&
         !rehearse(session, fresh ? &setup : NULL, launch->exec, failure)) ||
        (launch->record && !session_record(session, launch->record, failure)))
        return LAUNCH_FAILED;
    if (fresh) {
        session_abandon(session);
        session->has_run = false;
        events_clear(&session->events);
        if (launch->record) /* the recording starts afresh, without the run just ended */
            session_record(session, launch->record, failure);
        session_start(session, &setup, SLOT_SOLO);
    }
    return !launch->exec || interpret_all(session, launch->exec, failure) ? LAUNCH_DONE
                                                                          : LAUNCH_FAILED;
}
