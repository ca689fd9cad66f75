#include "play/interpret.h"

#include "bot/bot.h"
#include "core/turn.h"
#include "view/words/refusal.h"

#include <stdlib.h>
#include <string.h>

DEFINE_WORDS(Query, QUERIES, QUERY_NONE, query_names)

enum { MOST_REPEATS = 10000000 };

typedef struct {
    Session *session;
    const Words *words;
    Reply *reply;
    Mistake *error;
} Call;

static const World *world_of(const Call *call) { return &call->session->world; }

static bool refuse(const Call *call, const Command *command, Refusal refusal) {
    Text message = TEXT_IN(call->error->failure.message);
    refusal_explain(&message, world_of(call), command, refusal);
    call->error->code = refusal_names[refusal];
    return false;
}

static bool in_coop(const Call *call) { return call->session->relay.send != NULL; }

/* What would be refused here and now is not worth the host's time. The dead may wait, and so
 * watch the others play. */
static bool relay(const Call *call, const Errand *errand) {
    const Session *session = call->session;
    if (!session_may_share(&errand->command, session->seat, call->error))
        return false;
    const Refusal refusal = command_check(world_of(call), &errand->command);
    const bool shopping = errand->kind == ERRAND_AUTO && world_of(call)->game.phase == PHASE_SHOP;
    const bool patient = errand->kind != ERRAND_ONE && refusal == REFUSED_DEAD;
    if (refusal && !shopping && !patient)
        return refuse(call, &errand->command, refusal);
    session->relay.send(session->relay.context, errand);
    return true;
}

static bool relay_many(const Call *call, ErrandKind kind, int32_t count) {
    return relay(call, &(Errand){kind, {.seat = call->reply->seat, .verb = VERB_WAIT}, count});
}

static bool apply(const Call *call, const Command *command) {
    if (in_coop(call))
        return relay(call, &(Errand){ERRAND_ONE, *command, 1});
    const Refusal refusal = session_apply(call->session, command);
    return !refusal || refuse(call, command, refusal);
}

static bool read_count(const Call *call, int32_t *count) {
    const char *typed = call->words->word[1];
    *count = 1;
    return !typed[0] || parse_number(typed, 1, MOST_REPEATS, count) ||
           mistake(call->error, "bad_arguments", "'%.40s' is not a count from 1 to %d.", typed,
                   MOST_REPEATS);
}

/* The next seat that this line may act for: the one it named, or else any that has yet to act. */
static int32_t seat_to_drive(const Call *call) {
    const World *w = world_of(call);
    for (int32_t i = 0; i < w->game.seat_count; i++)
        if ((call->words->seat == NONE || call->words->seat == i) &&
            turn_waits_for(w, &w->game.seats[i]))
            return i;
    return NONE;
}

static bool run_wait(const Call *call) {
    const Game *game = &world_of(call)->game;
    Command wait = {.seat = seat_to_drive(call), .verb = VERB_WAIT};
    int32_t turns;
    if (!read_count(call, &turns))
        return false;
    if (in_coop(call))
        return relay_many(call, ERRAND_WAIT, turns);
    const int32_t until = capped_sum(game->turn, turns);
    wait.seat = wait.seat == NONE ? call->reply->seat : wait.seat;
    if (!apply(call, &wait))
        return false;
    while (game->turn < until && !call->session->stopping && phase_has_turns(game->phase) &&
           (wait.seat = seat_to_drive(call)) != NONE)
        session_apply(call->session, &wait);
    return true;
}

static bool run_auto(const Call *call) {
    const World *w = world_of(call);
    int32_t left;
    if (!read_count(call, &left))
        return false;
    if (in_coop(call))
        return relay_many(call, ERRAND_AUTO, left);
    if (w->game.phase >= PHASE_VICTORY || seat_to_drive(call) == NONE) {
        const Command wait = {.seat = call->reply->seat, .verb = VERB_WAIT};
        return refuse(call, &wait, command_check(w, &wait));
    }
    for (; left > 0 && w->game.phase < PHASE_VICTORY && seat_to_drive(call) != NONE; left--) {
        const Command command = bot_best_command(w, seat_to_drive(call));
        if (session_apply(call->session, &command) || call->session->stopping)
            break;
    }
    return true;
}

static bool run_quit(const Call *call) {
    call->reply->quit = true;
    return true;
}

static bool run_say(const Call *call) {
    const Relay *to_host = &call->session->relay;
    if (!in_coop(call))
        return mistake(call->error, "coop_only", "There is nobody to hear it outside co-op.");
    to_host->say(to_host->context, call->words->rest);
    text_copy(call->reply->said, sizeof call->reply->said, "Sent.");
    return true;
}

static bool may_replace_run(const Call *call) {
    if (in_coop(call))
        return mistake(call->error, "not_in_coop", "A co-op run cannot be replaced; 'quit' first.");
    return !call->session->account.name || !session_unfinished(call->session) ||
           mistake(call->error, "run_in_progress",
                   "This run is not over; finish or 'abandon' it first.");
}

/* Without a seed the next one follows from the last, so that a script always plays the same. */
static bool run_new(const Call *call) {
    Session *session = call->session;
    const char *typed = call->words->word[1];
    Choices choices = session->choices;
    RunSetup setup;
    choices.daily = false;
    choices.has_seed = true;
    choices.seed = rng_stream(session->world.game.seed, NONE) % LARGEST;
    if (typed[0] && !parse_seed(typed, &choices.seed))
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

static void say(const Call *call, const char *what, const char *happened) {
    Text said = TEXT_IN(call->reply->said);
    text_add(&said, "%.80s %s.", what, happened);
}

static bool run_save(const Call *call) {
    Snapshot snapshot;
    if (!may_name_file(call))
        return false;
    snapshot_take(&snapshot, world_of(call), 0);
    say(call, call->words->rest, "is saved");
    return call->session->rehearsal ||
           document_save(&snapshot_type, call->session->content, call->words->rest, &snapshot,
                         &call->error->failure) ||
           file_trouble(call);
}

static bool run_load(const Call *call) {
    Snapshot snapshot;
    if (!may_name_file(call) || !may_replace_run(call))
        return false;
    snapshot_prepare(&snapshot, call->session->content);
    if (document_load(&snapshot_type, call->session->content, call->words->rest, &snapshot,
                      &call->error->failure) != LOAD_DONE)
        return file_trouble(call);
    snapshot.id = choices_random_bits();
    snapshot.world.game.practice = true;
    session_adopt(call->session, &snapshot, SLOT_SOLO, 0);
    call->reply->seat = 0;
    say(call, call->words->rest, "is loaded, as a practice run");
    return true;
}

static bool read_id(const Call *call, int32_t word, Kind kind, int32_t *row) {
    return parse_id(call->session->content, kind, call->words->word[word], row, call->error);
}

static bool say_of(const Call *call, Kind kind, int32_t row, const char *happened) {
    say(call, content_name(call->session->content, kind, row), happened);
    return true;
}

static bool between_runs(const Call *call) {
    return !call->session->has_run || call->session->finished ||
           mistake(call->error, "run_in_progress", "That can be done only once the run is over.");
}

static bool run_equip(const Call *call) {
    const bool active = word_matches("equip", call->words->word[0]);
    int32_t perk;
    if (!read_id(call, 1, KIND_PERK, &perk) || !between_runs(call) ||
        !account_equip(&call->session->account, perk, active, call->error))
        return false;
    call->session->choices.perk_count = NONE; /* the latest word wins over --perks */
    return say_of(call, KIND_PERK, perk, active ? "is active" : "is no longer active");
}

static bool run_unlock(const Call *call) {
    int32_t character;
    return read_id(call, 1, KIND_CHARACTER, &character) && between_runs(call) &&
           account_buy_character(&call->session->account, character, call->error) &&
           say_of(call, KIND_CHARACTER, character, "is yours");
}

static bool run_rank(const Call *call) {
    int32_t character;
    int32_t rank;
    return read_id(call, 1, KIND_CHARACTER, &character) && read_id(call, 2, KIND_RANK, &rank) &&
           between_runs(call) &&
           account_buy_rank(&call->session->account, character, rank, call->error) &&
           say_of(call, KIND_RANK, rank, "rises a rank");
}

static bool run_perk(const Call *call) {
    const char *option = call->words->word[2];
    const bool reset = option[0] != '\0';
    int32_t perk;
    if (reset && !word_matches("reset", option))
        return mistake(call->error, "bad_arguments",
                       "'%.40s' is not 'reset'. Usage: perk ID [reset]", option);
    if (!read_id(call, 1, KIND_PERK, &perk) ||
        !account_set_perk(&call->session->account, perk, !reset, call->error))
        return false;
    if (reset)
        return say_of(call, KIND_PERK, perk, "is locked again");
    events_add(&call->session->events,
               (Event){EVENT_UNLOCK, call->reply->seat, 0, {KIND_PERK, perk}, NO_ITEM, 0, {0, 0}});
    return true;
}

/* The commands that are more than one of the core's. */
typedef struct {
    const char *name;
    const char *usage;
    int32_t least, most; /* words after the name */
    bool (*run)(const Call *call);
} Order;

static const Order orders[] = {
    {"wait", " [N]", 0, 1, run_wait},
    {"auto", " [N]", 0, 1, run_auto},
    {"quit", "", 0, 0, run_quit},
    {"say", " TEXT", 1, MAX_WORDS, run_say},
    {"new", " [SEED]", 0, 1, run_new},
    {"save", " FILE", 1, MAX_WORDS, run_save},
    {"load", " FILE", 1, MAX_WORDS, run_load},
    {"equip", " ID", 1, 1, run_equip},
    {"unequip", " ID", 1, 1, run_equip},
    {"unlock", " ID", 1, 1, run_unlock},
    {"rank", " ID STAT", 2, 2, run_rank},
    {"perk", " ID [reset]", 1, 2, run_perk},
};

static bool run_order(const Call *call, const Order *order) {
    const int32_t given = call->words->count - 1;
    if (given < order->least || given > order->most)
        return mistake(call->error, "bad_arguments", "Usage: %s%s", order->name, order->usage);
    return order->run(call);
}

static bool run_query(const Call *call, Query query) {
    if (call->words->count > 1)
        return mistake(call->error, "bad_arguments", "Usage: %s", query_names[query]);
    call->reply->query = query;
    return true;
}

static bool run_line(const Call *call) {
    const char *name = call->words->word[0];
    Command command = {.seat = call->words->seat};
    if (command.seat >= world_of(call)->game.seat_count)
        return refuse(call, &command, REFUSED_NO_SEAT);
    call->reply->seat = command.seat == NONE ? call->session->seat : command.seat;
    if (in_coop(call) &&
        !session_may_share(&(Command){.seat = call->reply->seat}, call->session->seat, call->error))
        return false;
    for (int32_t i = 0; i < COUNT_OF(orders); i++)
        if (word_matches(orders[i].name, name))
            return run_order(call, &orders[i]);
    const int32_t query = word_find(query_names, name);
    if (query != NONE)
        return run_query(call, (Query)query);
    if (!parse_command(call->session->content, call->words, &command, call->error))
        return false;
    if (command.verb == VERB_AWAY || command.verb == VERB_BACK)
        return mistake(call->error, "unknown_command", "Only a host marks a seat as away or back.");
    command.seat = call->reply->seat;
    return apply(call, &command);
}

void interpret(Session *session, const char *line, Reply *reply) {
    Words words;
    const Call call = {session, &words, reply, &reply->mistake};
    reply->quit = false;
    reply->query = QUERY_NONE;
    reply->seat = session->seat;
    reply->said[0] = '\0';
    reply->ok = parse_words(&words, line, call.error);
    reply->blank = reply->ok && words.count == 0;
    if (reply->ok && !reply->blank)
        reply->ok = run_line(&call);
    reply->seat = min32(reply->seat, session->world.game.seat_count - 1);
}

bool interpret_all(Session *session, const char *commands, Failure *failure) {
    while (*commands) {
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

bool interpret_rehearse(const Session *session, const World *w, const char *commands,
                        Failure *failure) {
    Session *copy = session_open(session->content, NULL, failure);
    if (!copy)
        return false;
    Snapshot snapshot;
    snapshot_take(&snapshot, w, 0);
    session_adopt(copy, &snapshot, SLOT_SOLO, 0);
    copy->rehearsal = true;
    copy->restricted = session->restricted;
    copy->choices = session->choices;
    copy->played = w == &session->world && session->played;
    copy->account.name = session->account.name;
    profile_copy(&copy->account.profile, &session->account.profile);
    const bool fine = interpret_all(copy, commands, failure);
    session_close(copy, &TEXT_OF(1));
    return fine;
}
