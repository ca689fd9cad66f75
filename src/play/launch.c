#include "play/launch.h"

#include "play/interpret.h"

#include <string.h>

/* Runs commands with ; between them, and stops at the first that is refused. */
static bool execute(Session *session, const char *commands, Failure *failure) {
    while (*commands && !session_stopping(session)) {
        const size_t length = strcspn(commands, ";\n");
        char line[MAX_LINE + 2] = "";
        Reply reply;
        memcpy(line, commands, length < sizeof line ? length : sizeof line - 1);
        interpret(session, line, &reply);
        if (!reply.ok)
            return fail(failure, "--exec '%.60s': %s", line + strspn(line, " "),
                        reply.mistake.failure.message);
        commands += length + (commands[length] != '\0');
    }
    return true;
}

/* Tries the commands on a copy that touches no file: of a new run, or with no `setup` of the
 * session's own. */
static bool rehearse(const Session *session, const RunSetup *setup, const char *commands,
                     Failure *failure) {
    Session *copy = session_open(session->content, NULL, NULL, failure);
    if (!copy)
        return false;
    if (setup) {
        session_start(copy, setup, SLOT_SOLO);
    } else {
        Snapshot snapshot;
        session_snapshot(session, &snapshot, 0);
        session_adopt(copy, &snapshot, SLOT_SOLO, 0);
        copy->played = session->played;
    }
    copy->rehearsal = true;
    copy->original = session;
    copy->sets.mod = session->sets.mod;
    copy->restricted = session->restricted;
    copy->scripted = session->scripted;
    copy->choices = session->choices;
    copy->account.name = session->account.name;
    profile_copy(&copy->account.profile, &session->account.profile);
    const bool fine = execute(copy, commands, failure);
    session_close(copy, &TEXT_OF(1));
    return fine && (!session->stopping || fail(failure, "--exec was interrupted"));
}

void launch_explain_obstacle(const Session *session, Slot slot, Failure *failure) {
    if (session->foreign[slot]) {
        Text message = text_continue(failure->message, sizeof failure->message);
        text_put(&message, ", or add --abandon to set it aside and start anew");
        return;
    }
    fail(failure,
         "the profile '%s' has a suspended %srun. Leave out the run options to continue it, or "
         "add --abandon to end it and start anew",
         session->account.name, slot == SLOT_COOP ? "co-op " : "");
}

static void start_anew(Session *session, const RunSetup *setup, const char *record) {
    session_abandon(session);
    session->has_run = false;
    events_clear(&session->events);
    if (record) /* the recording starts afresh, without the run just ended */
        session_record_afresh(session, record);
    session_start(session, setup, SLOT_SOLO);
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
    if (fresh && (session->has_run || session->foreign[SLOT_SOLO]) && !launch->abandon) {
        launch_explain_obstacle(session, SLOT_SOLO, failure);
        return LAUNCH_IN_THE_WAY;
    }
    if ((launch->exec && session->account.name &&
         !rehearse(session, fresh ? &setup : NULL, launch->exec, failure)) ||
        (launch->record && !session_record(session, launch->record, failure)))
        return LAUNCH_FAILED;
    if (fresh)
        start_anew(session, &setup, launch->record);
    return !launch->exec || execute(session, launch->exec, failure) ? LAUNCH_DONE : LAUNCH_FAILED;
}
