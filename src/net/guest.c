#include "net/guest.h"

#include "net/link.h"
#include "net/party.h"
#include "play/entropy.h"
#include "play/version.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Coop coop; /* first, so that each is a pointer to the other */
    char typed[ADDRESS_SIZE];
    Address address;
    Hello hello;
    bool ready;
    bool returning; /* its key is from an earlier visit */
    bool admitted;  /* at some time */
    bool repairing; /* commands mean nothing until the host's run arrives */
    Link link;
    struct event *ping;
    Snapshot room;
} Guest;

static bool closed_for(const Coop *coop, const char *code) {
    return strcmp(coop->farewell.code, code) == 0;
}

static void hang_up(Guest *guest, const Reason *reason) {
    Coop *coop = &guest->coop;
    link_close(&guest->link);
    coop->farewell = *reason;
    if (coop->stage == STAGE_PLAYING && closed_for(coop, "run_ended"))
        session_conclude(coop->session);
    coop->stage = STAGE_CLOSED;
    coop->unanswered = 0;
    session_suspend(coop->session);
    coop_notify(coop);
}

static Message explain(const Guest *guest, LinkFault fault, const char *detail) {
    if (fault == LINK_NONSENSE)
        return message_with_reason(MESSAGE_BYE, "bad_message",
                                   "That is not a host of this version of Wavekeep (%s).", detail);
    if (!guest->admitted)
        return message_with_reason(MESSAGE_BYE, "no_host",
                                   "No game answers at %s (%s). Check the address; a host on "
                                   "another machine must open its game to the network.",
                                   guest->typed, detail);
    return message_with_reason(
        MESSAGE_BYE, "host_gone", "%s. Your gold and perk progress are kept.",
        fault == LINK_SILENT ? "The host has gone away, or the link to it is down"
                             : "The host has gone away");
}

/* If a redial finds the host still away, the reason that it gave on leaving is kept. */
static void on_failed(void *owner, LinkFault fault, const char *detail) {
    const Coop *coop = owner;
    const bool still_gone = coop->stage == STAGE_DIALLING && closed_for(coop, "host_gone");
    const Reason reason = still_gone ? coop->farewell : explain(owner, fault, detail).reason;
    hang_up(owner, &reason);
}

static void take_roster(Guest *guest, const Message *message) {
    Coop *coop = &guest->coop;
    guest->admitted = true;
    coop->roster = message->roster;
    if (coop->stage != STAGE_PLAYING || !coop->roster.started) {
        session_set_aside(coop->session);
        coop->seat = message->seat;
        coop->stage = STAGE_LOBBY;
    }
    coop_notify(coop);
}

/* The rules come before the roster, which names their rows. The old roster is dropped meanwhile. */
static void take_rules(Guest *guest, const Message *message) {
    Coop *coop = &guest->coop;
    const Content *rules = message->rules ? message->rules : coop->session->content;
    if (rules == coop->content.game)
        return;
    session_set_aside(coop->session);
    coop->content.game = rules;
    coop->roster = (Roster){0};
    coop->stage = STAGE_DIALLING;
    coop_notify(coop);
}

static void take_run(Guest *guest, const Message *message) {
    Coop *coop = &guest->coop;
    if (coop->stage == STAGE_DIALLING || coop->seat >= message->snapshot->world.game.seat_count) {
        on_failed(guest, LINK_NONSENSE, "its run has no seat for you");
        return;
    }
    guest->repairing = false;
    session_join(coop->session, message->snapshot, coop->seat);
    session_settle(coop->session);
    coop_begin(coop, message->clock_ms);
    coop_notify(coop);
}

static void take_command(Guest *guest, const Message *message) {
    Coop *coop = &guest->coop;
    if (coop->stage != STAGE_PLAYING)
        return;
    if (message->by_bot)
        session_note_auto(coop->session);
    if (!guest->repairing &&
        (session_apply(coop->session, &message->command) != ACCEPTED ||
         (message->hashed && message->hash != run_hash(&coop->session->world)))) {
        guest->repairing = true;
        coop->repairs++;
        link_send(&guest->link, &(Message){.type = MESSAGE_REPAIR});
    }
    if (guest->repairing)
        coop->unanswered = max32(0, coop->unanswered - message->yours);
    else
        coop_hear(coop, message);
}

static void on_heard(void *owner, const Message *message) {
    Guest *guest = owner;
    if (message->type == MESSAGE_ROSTER)
        take_roster(guest, message);
    else if (message->type == MESSAGE_RULES)
        take_rules(guest, message);
    else if (message->type == MESSAGE_RUN)
        take_run(guest, message);
    else if (message->type == MESSAGE_APPLY)
        take_command(guest, message);
    else if (message->type == MESSAGE_CHAT || message->type == MESSAGE_DENY)
        coop_hear(&guest->coop, message);
    else if (message->type == MESSAGE_BYE)
        hang_up(guest, &message->reason);
    else if (message->type != MESSAGE_PING)
        on_failed(guest, LINK_NONSENSE, "it speaks like a guest");
}

static void on_ping(evutil_socket_t unused, short what, void *context) {
    link_send(&((Guest *)context)->link, &(Message){.type = MESSAGE_PING});
}

static void post(Coop *coop, const Message *message) {
    Guest *guest = (Guest *)coop;
    if (message->type == MESSAGE_CHOOSE)
        guest->ready = message->ready;
    link_send(&guest->link, message);
}

/* A key is kept for as long as there may be a seat to come back to. */
static void release(Coop *coop) {
    Guest *guest = (Guest *)coop;
    const bool unused = !guest->returning && !guest->admitted && coop->stage == STAGE_CLOSED;
    if (unused || coop->clock_phase == PHASE_OVER || closed_for(coop, "run_ended") ||
        closed_for(coop, "lobby_closed"))
        party_forget_key(&coop->session->account, guest->hello.code);
    link_close(&guest->link);
    if (guest->ping)
        event_free(guest->ping);
    free(guest);
}

static const CoopRole guest_role = {false, post, release};

bool guest_may_redial(const Coop *coop) {
    return !coop_is_host(coop) && coop->stage == STAGE_CLOSED &&
           (closed_for(coop, "host_gone") || closed_for(coop, "dropped") ||
            closed_for(coop, "busy"));
}

void guest_redial(Coop *coop) {
    Guest *guest = (Guest *)coop;
    Mistake error;
    coop->stage = STAGE_DIALLING;
    if (!link_dial(&guest->link, coop->base, &guest->address)) {
        on_failed(guest, LINK_CLOSED, strerror(errno));
        return;
    }
    link_send(&guest->link, &(Message){.type = MESSAGE_HELLO, .hello = guest->hello});
    coop_choose(coop, guest->ready, &error);
}

static bool write_key(void *context, Failure *failure) {
    const Guest *guest = context;
    return party_keep_key(&guest->coop.session->account, guest->hello.code, guest->hello.key,
                          failure);
}

static bool write_hello(Guest *guest, const GuestPlan *plan, Failure *failure) {
    const Account *account = &guest->coop.session->account;
    Hello *hello = &guest->hello;
    *hello = (Hello){.rules = account->content->fingerprint};
    Text version = TEXT_IN(hello->version);
    text_put(&version, game_version);
    if (!party_read_code(plan->code, hello->code, failure))
        return false;
    const uint64_t kept = party_find_key(account, hello->code);
    guest->returning = kept != 0;
    hello->key = plan->key ? plan->key : kept ? kept : entropy_bits();
    if (!guest->returning)
        session_write_extra(guest->coop.session, (ExtraWrite){write_key, guest});
    party_own_name(account, hello->name);
    return true;
}

static bool prepare(Guest *guest, const GuestPlan *plan, Failure *failure) {
    const Session *session = guest->coop.session;
    RunSetup setup;
    Mistake error;
    if (!choices_to_setup(&session->choices, &session->account, &setup, &error))
        return fail(failure, "%s", error.failure.message);
    text_copy(guest->typed, sizeof guest->typed, plan->address);
    guest->ready = plan->ready;
    guest->link = (Link){.content = &guest->coop.content,
                         .longest_line = LINK_HOST_LINE,
                         .room = &guest->room,
                         .heard = on_heard,
                         .failed = on_failed,
                         .owner = guest};
    return address_find(plan->address, &guest->address, failure) &&
           address_is_allowed(session->restricted, !address_is_loopback(&guest->address),
                              failure) &&
           write_hello(guest, plan, failure);
}

Coop *guest_open(struct event_base *base, Session *session, const GuestPlan *plan,
                 Failure *failure) {
    Guest *guest = calloc(1, sizeof *guest);
    fail(failure, "out of memory");
    if (!guest)
        return NULL;
    guest->ping = event_new(base, -1, EV_PERSIST, on_ping, guest);
    if (!coop_init(&guest->coop, &guest_role, base, session) || !guest->ping ||
        !prepare(guest, plan, failure)) {
        coop_close(&guest->coop);
        return NULL;
    }
    evtimer_add(guest->ping, &(struct timeval){.tv_sec = LINK_PING_SECONDS});
    guest_redial(&guest->coop);
    return &guest->coop;
}

const char *guest_address(const Coop *coop) { return ((const Guest *)coop)->typed; }
const Hello *guest_hello(const Coop *coop) { return &((const Guest *)coop)->hello; }

int64_t guest_bytes(const Coop *coop) {
    const Link *link = &((const Guest *)coop)->link;
    return link->bytes_sent + link->bytes_received;
}
