/* Commands that play the run. Alone they act at once; in co-op they become tasks for the host. */
#include "core/turn.h"
#include "play/orders.h"
#include "view/words/refusal.h"

enum { MOST_REPEATS = 10000000 };

bool call_refuse(const Call *call, const Command *command, Refusal refusal) {
    Text message = TEXT_IN(call->error->failure.message);
    refusal_explain(&message, call_world(call), command, refusal);
    call->error->code = refusal_names[refusal];
    return false;
}

/* Refuses at once what the host would refuse, with exceptions. A dead player may give `wait` or
 * `auto` to watch the others, `auto` may be given in the shop, and a command for a seat that has
 * acted is kept for its next turn. */
static bool relay(const Call *call, const Task *task) {
    const Session *session = call->session;
    if (!relay_allows(&task->command, session->seat, call->error))
        return false;
    const Refusal refusal = command_check(call_world(call), &task->command);
    const bool shopping = task->kind == TASK_AUTO && call_world(call)->game.phase == PHASE_SHOP;
    const bool patient =
        refusal == REFUSED_ACTED || (task->kind != TASK_ONE && refusal == REFUSED_DEAD);
    if (refusal && !shopping && !patient)
        return call_refuse(call, &task->command, refusal);
    session->relay.send(session->relay.context, task);
    return true;
}

static bool relay_many(const Call *call, TaskKind kind, int32_t count) {
    return relay(call, &(Task){kind, {.seat = call->reply->seat, .verb = VERB_WAIT}, count});
}

bool call_apply(const Call *call, const Command *command) {
    if (call_in_coop(call))
        return relay(call, &(Task){TASK_ONE, *command, 1});
    const Refusal refusal = session_apply(call->session, command);
    return !refusal || call_refuse(call, command, refusal);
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
    const World *w = call_world(call);
    for (int32_t i = 0; i < w->game.seat_count; i++)
        if ((call->words->seat == NONE || call->words->seat == i) &&
            turn_waits_for(w, &w->game.seats[i]))
            return i;
    return NONE;
}

bool order_wait(const Call *call) {
    const Game *game = &call_world(call)->game;
    Command wait = {.seat = seat_to_drive(call), .verb = VERB_WAIT};
    int32_t turns;
    if (!read_count(call, &turns))
        return false;
    if (call_in_coop(call))
        return relay_many(call, TASK_WAIT, turns);
    const int32_t until = capped_sum(game->turn, turns);
    wait.seat = wait.seat == NONE ? call->reply->seat : wait.seat;
    if (!call_apply(call, &wait))
        return false;
    while (game->turn < until && !session_stopping(call->session) && phase_has_turns(game->phase) &&
           (wait.seat = seat_to_drive(call)) != NONE)
        session_apply(call->session, &wait);
    return true;
}

bool order_auto(const Call *call) {
    const World *w = call_world(call);
    int32_t left;
    if (!read_count(call, &left))
        return false;
    call->reply->by_bot = true;
    call->session->auto_played.count = 0;
    if (call_in_coop(call))
        return relay_many(call, TASK_AUTO, left);
    if (phase_is_ending(w->game.phase) || seat_to_drive(call) == NONE) {
        const Command wait = {.seat = call->reply->seat, .verb = VERB_WAIT};
        return call_refuse(call, &wait, command_check(w, &wait));
    }
    session_note_auto(call->session);
    for (; left > 0 && !phase_is_ending(w->game.phase) && seat_to_drive(call) != NONE; left--) {
        const Command command = session_ask_bot(call->session, seat_to_drive(call));
        if (session_apply(call->session, &command) || session_stopping(call->session))
            break;
    }
    return true;
}

bool order_say(const Call *call) {
    const Relay *to_host = &call->session->relay;
    if (!call_in_coop(call))
        return mistake(call->error, "coop_only", "There is nobody to hear it outside co-op.");
    to_host->say(to_host->context, call->words->rest);
    text_copy(call->reply->said, sizeof call->reply->said, "Sent.");
    return true;
}
