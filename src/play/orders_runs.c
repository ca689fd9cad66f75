/* Commands that deal in whole runs: the next one, and snapshots in files. */
#include "play/entropy.h"
#include "play/orders.h"
#include "play/summary.h"

static bool may_replace_run(const Call *call) {
    if (call_in_coop(call))
        return mistake(call->error, "not_in_coop", "A co-op run cannot be replaced; 'quit' first.");
    return !call->session->account.name || !session_unfinished(call->session) ||
           mistake(call->error, "run_in_progress",
                   "This run is not over; finish or 'abandon' it first.");
}

/* Without a seed the next one follows from the last, so that a script always plays the same. */
bool order_new(const Call *call) {
    Session *session = call->session;
    const char *typed = call->words->word[1];
    Choices choices = session->choices;
    RunSetup setup;
    choices.daily = word_matches("daily", typed);
    choices.day = session->world.game.daily ? session->world.game.seed : 0;
    choices.has_seed = true;
    choices.seed = rng_stream(session->world.game.seed, NONE) % LARGEST;
    if (typed[0] && !choices.daily && !parse_seed(typed, &choices.seed))
        return mistake(call->error, "bad_arguments",
                       "'%.40s' is not a seed, which is a whole number.", typed);
    if (!may_replace_run(call) ||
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

bool order_load(const Call *call) {
    Snapshot snapshot;
    if (!may_name_file(call) || !may_replace_run(call))
        return false;
    snapshot_prepare_from(&snapshot, &call->session->sets);
    if (document_load(&snapshot_type, NULL, call->words->rest, &snapshot, &call->error->failure) !=
        LOAD_DONE)
        return file_trouble(call);
    snapshot.id = entropy_bits();
    snapshot.assists.used[ASSIST_LOAD] = true;
    snapshot.world.game.practice = true;
    session_adopt(call->session, &snapshot, SLOT_SOLO, 0);
    call->reply->seat = 0;
    call_say(call, call->words->rest,
             snapshot.rules_missing ? "is loaded, as a practice run, under other rules"
                                    : "is loaded, as a practice run");
    return true;
}
