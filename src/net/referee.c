/* The host during a run. Whatever happens, by a player's wish or by the clock, becomes a command
 * that every end applies in the same order. */
#include "net/host_state.h"
#include "view/words/refusal.h"

static const World *world_of(const Host *host) { return &host->coop.session->world; }

/* Milliseconds until the host acts for a seat, or NONE. */
static int32_t time_left(const Host *host, int32_t seat) {
    const World *w = world_of(host);
    if (w->game.seats[seat].presence != SEAT_AWAY || w->game.phase == PHASE_OVER)
        return coop_time_left(&host->coop, seat);
    const int64_t kept_ms = world_rules(w)->coop.away_seconds * (int64_t)MS_PER_SECOND;
    return clamp32(host->away_since[seat] + kept_ms - steady_ms(), 0, LARGEST);
}

static void set_alarm(Host *host) {
    int32_t soonest = NONE;
    for (int32_t i = 0; i < world_of(host)->game.seat_count; i++) {
        const int32_t left = time_left(host, i);
        if (left != NONE && (soonest == NONE || left < soonest))
            soonest = left;
    }
    if (soonest == NONE)
        evtimer_del(host->alarm);
    else
        steady_set_timer(host->alarm, soonest);
}

/* Applies a command and tells every player. It is in the journal before anyone hears of it. */
static Refusal commit(Host *host, const Command *command, bool asked, bool by_bot) {
    Session *session = host->coop.session;
    const Game *game = &session->world.game;
    const int32_t turn = game->turn;
    const Phase phase = game->phase;
    if (by_bot && command_check(&session->world, command) == ACCEPTED)
        session_note_auto(session);
    const Refusal refusal = session_apply(session, command);
    if (refusal)
        return refusal;
    session_flush(session);
    Message apply = {.type = MESSAGE_APPLY, .command = *command, .by_bot = by_bot};
    apply.hashed = game->turn != turn || game->phase != phase;
    apply.hash = apply.hashed ? run_hash(&session->world) : 0;
    for (int32_t i = HOST_SEAT + 1; i < game->seat_count; i++) {
        apply.yours = asked && command->seat == i;
        host_send(host, i, &apply);
    }
    apply.yours = asked && command->seat == HOST_SEAT;
    coop_hear(&host->coop, &apply);
    set_alarm(host);
    return ACCEPTED;
}

static void impose(Host *host, int32_t seat, Verb verb) {
    commit(host, &(Command){.seat = seat, .verb = verb, .item = NO_ITEM}, false, false);
}

static Verb verb_when_late(const World *w, const Seat *seat) {
    if (seat->presence == SEAT_AWAY)
        return VERB_GONE;
    if (w->game.phase == PHASE_VICTORY)
        return VERB_CONTINUE;
    return w->game.phase == PHASE_SHOP ? VERB_TIMEOUT : VERB_WAIT;
}

void referee_on_alarm(evutil_socket_t unused, short what, void *context) {
    Host *host = context;
    const World *w = world_of(host);
    for (int32_t i = 0; i < w->game.seat_count; i++)
        if (time_left(host, i) == 0)
            impose(host, i, verb_when_late(w, &w->game.seats[i]));
    set_alarm(host);
}

/* Seats are marked as back before others are marked as away, or the run could end for want of a
 * living player. */
void referee_call_roll(Host *host) {
    const Game *game = &world_of(host)->game;
    const Member *members = host->coop.roster.members;
    for (int32_t i = 0; i < game->seat_count; i++)
        if (members[i].connected && game->seats[i].presence == SEAT_AWAY)
            impose(host, i, VERB_BACK);
    for (int32_t i = 0; i < game->seat_count; i++)
        if (!members[i].connected && game->seats[i].presence == SEAT_HERE)
            impose(host, i, VERB_AWAY);
    set_alarm(host);
}

void referee_send_run(Host *host, int32_t seat) {
    Snapshot snapshot;
    session_snapshot(host->coop.session, &snapshot, host->coop.session->run_id);
    host_send(host, seat,
              &(Message){.type = MESSAGE_RUN,
                         .snapshot = &snapshot,
                         .clock_ms = coop_clock_ms(&host->coop)});
}

static void deny(Host *host, int32_t seat, const char *code, const char *text) {
    const Message denial = message_with_reason(MESSAGE_DENY, code, "%s", text);
    if (seat == HOST_SEAT)
        coop_hear(&host->coop, &denial);
    else
        host_send(host, seat, &denial);
}

/* A step chosen for one turn is never taken in the next, whose dangers its player has not seen. */
void referee_ask(Host *host, int32_t seat, const Message *ask) {
    const Command *command = &ask->command;
    Mistake error;
    if (host->coop.stage != STAGE_PLAYING) {
        deny(host, seat, refusal_names[REFUSED_PHASE], "The run has not started.");
    } else if (!relay_allows(command, seat, &error)) {
        deny(host, seat, error.code, error.failure.message);
    } else if (verb_takes_turn(command->verb) && ask->turn != world_of(host)->game.turn) {
        deny(host, seat, "too_late", "That turn was already over.");
    } else {
        Text text = TEXT_IN(error.failure.message);
        const Refusal refusal = commit(host, command, true, ask->by_bot);
        if (!refusal)
            return;
        refusal_explain(&text, world_of(host), command, refusal);
        deny(host, seat, refusal_names[refusal], text.data);
    }
}
