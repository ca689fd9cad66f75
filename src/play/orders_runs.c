/* Commands that deal in whole runs: the next one, and snapshots in files and in memory. */
#include "play/entropy.h"
#include "play/orders.h"
#include "play/run_options.h"
#include "play/summary.h"

#include <stdio.h>
#include <string.h>

static bool may_replace_run(const Call *call) {
    if (call_in_coop(call))
        return mistake(call->error, "not_in_coop", "A co-op run cannot be replaced; 'quit' first.");
    return !call->session->account.name || !session_unfinished(call->session) ||
           mistake(call->error, "run_in_progress",
                   "This run is not over; finish or 'abandon' it first.");
}

static bool read_run_options(const Call *call, Choices *choices) {
    char line[MAX_LINE + 1];
    RunOptions options;
    Failure failure;
    snprintf(line, sizeof line, "%s", call->words->rest);
    if (!run_options_split(&options, line, &failure) ||
        !run_options_apply(&options, call->session->content, choices, &failure)) {
        const bool stopped = failure.message[strlen(failure.message) - 1] == '.';
        text_capitalise(&(Text){failure.message, sizeof failure.message, 1}, 0);
        return mistake(call->error, "bad_arguments", "%s%s", failure.message, stopped ? "" : ".");
    }
    return call->session->scripted || !options.values[RUN_SEATS] ||
           mistake(call->error, "bad_arguments", "Only a script can play several seats.");
}

/* Without a seed the next one follows from the last, so that a script always plays the same. */
bool order_new(const Call *call) {
    Session *session = call->session;
    Choices choices = session->choices;
    RunSetup setup;
    choices.day = session->world.game.daily ? session->world.game.seed : 0;
    choices.has_seed = true;
    choices.seed = rng_stream(session->world.game.seed, NONE) % LARGEST;
    if (!read_run_options(call, &choices) || !may_replace_run(call) ||
        !choices_to_setup(&choices, &session->account, &setup, call->error))
        return false;
    session_start(session, &setup, SLOT_SOLO);
    return true;
}

static bool may_name_file(const Call *call) {
    return !call->session->restricted ||
           mistake(call->error, "restricted", "No command may name a file in this game.");
}

static bool file_trouble(const Call *call) {
    call->error->code = "file_error";
    return false;
}

bool order_save(const Call *call) {
    Snapshot snapshot;
    if (!may_name_file(call))
        return false;
    session_snapshot(call->session, &snapshot, 0);
    snapshot.stands_alone = true;
    call_say(call, call->words->rest, "is saved");
    return call->session->rehearsal ||
           document_save(&snapshot_type, snapshot.world.content, call->words->rest, &snapshot,
                         &call->error->failure) ||
           file_trouble(call);
}

bool order_summary(const Call *call) {
    const Session *session = call->session;
    if (call->words->count == 1) {
        call->reply->query = QUERY_SUMMARY;
        return true;
    }
    if (!may_name_file(call))
        return false;
    Text text = TEXT_OF(SUMMARY_SIZE);
    summary_write(&text, &session->world, &session->chronicle, session->assists);
    call_say(call, call->words->rest, "is written");
    return session->rehearsal ||
           files_create(call->words->rest, text.data, &call->error->failure) || file_trouble(call);
}

/* A snapshot can be played on any number of times, with its future known, so what comes of it never
 * counts. */
static void practise_from(const Call *call, Snapshot *snapshot) {
    snapshot->id = entropy_bits();
    snapshot->assists.used[ASSIST_LOAD] = true;
    snapshot->world.game.practice = true;
    session_adopt(call->session, snapshot, SLOT_SOLO, 0);
    call->reply->seat = 0;
}

bool order_load(const Call *call) {
    Snapshot snapshot;
    if (!may_name_file(call) || !may_replace_run(call))
        return false;
    snapshot_prepare_from(&snapshot, &call->session->sets);
    if (document_load(&snapshot_type, NULL, call->words->rest, &snapshot, &call->error->failure) !=
        LOAD_DONE)
        return file_trouble(call);
    practise_from(call, &snapshot);
    call_say(call, call->words->rest,
             snapshot.rules_missing ? "is loaded, as a practice run, under other rules"
                                    : "is loaded, as a practice run");
    return true;
}

/* With a profile, each return would end a run and leave its line in the history. */
static bool may_search(const Call *call) {
    if (call_in_coop(call))
        return mistake(call->error, "not_in_coop", "A co-op run cannot go back to a snapshot.");
    return !call->session->account.name ||
           mistake(
               call->error, "not_with_profile",
               "Snapshots in memory are for scripts with no --profile; 'save FILE' writes one.");
}

static bool no_such_snapshot(const Call *call) {
    return mistake(call->error, "no_such_snapshot", "There is no snapshot '%.70s'.",
                   call->words->word[1]);
}

bool order_snapshot(const Call *call) {
    const char *name = call->words->word[1];
    if (!may_search(call))
        return false;
    if (strlen(name) > LONGEST_SNAPSHOT_NAME)
        return mistake(call->error, "bad_arguments", "A snapshot's name holds at most %d bytes.",
                       LONGEST_SNAPSHOT_NAME);
    Snapshot *snapshot = named_snapshots_claim(&call->session->snapshots, name);
    if (!snapshot)
        return mistake(call->error, "too_many_snapshots",
                       "There is room for no more than %d snapshots; 'forget' one, or use its name "
                       "again.",
                       call->session->snapshots.count);
    session_snapshot(call->session, snapshot, 0);
    call_say(call, name, "is kept");
    return true;
}

bool order_restore(const Call *call) {
    if (!may_search(call))
        return false;
    Snapshot *snapshot = named_snapshots_find(&call->session->snapshots, call->words->word[1]);
    if (!snapshot)
        return no_such_snapshot(call);
    practise_from(call, snapshot);
    call_say(call, call->words->word[1], "is restored, as a practice run");
    return true;
}

bool order_forget(const Call *call) {
    if (!may_search(call))
        return false;
    if (!named_snapshots_forget(&call->session->snapshots, call->words->word[1]))
        return no_such_snapshot(call);
    call_say(call, call->words->word[1], "is forgotten");
    return true;
}
