/* A host's opening and closing, and where each message from a seat goes. */
#include "net/host_state.h"

#include <stdlib.h>

/* Chat and repairs cost every player something, so a seat may send a burst of them, and after that
 * one a second. */
enum { BURST_MESSAGES = 8, MESSAGE_GAP_MS = 1000 };

HostPlan host_default_plan(const Content *content) {
    return (HostPlan){.port = NONE,
                      .deadline_ms = min32(content->rules->coop.deadline_ms, LONGEST_DEADLINE_MS)};
}

const struct sockaddr_in *host_address(const Coop *coop) {
    return &((const Host *)coop)->door.address;
}

const char *host_code(const Coop *coop) { return ((const Host *)coop)->party.code; }
const HostPlan *host_plan(const Coop *coop) { return &((const Host *)coop)->plan; }

static bool within_rate_limit(Host *host, int32_t seat) {
    const int64_t now = steady_ms();
    int64_t *paid_at = &host->rate_limit_at[seat];
    if (*paid_at - now > (int64_t)(BURST_MESSAGES - 1) * MESSAGE_GAP_MS)
        return false;
    *paid_at = (*paid_at > now ? *paid_at : now) + MESSAGE_GAP_MS;
    return true;
}

static void pass_on_chat(Host *host, int32_t seat, const Message *message) {
    Message chat = *message;
    chat.seat = seat;
    for (int32_t i = HOST_SEAT + 1; i < host->coop.roster.count; i++)
        host_send(host, i, &chat);
    coop_hear(&host->coop, &chat);
}

static void repair(Host *host, int32_t seat) {
    const Message bye = message_with_reason(MESSAGE_BYE, "out_of_step",
                                            "Your game keeps differing from the host's.");
    if (within_rate_limit(host, seat)) {
        referee_send_run(host, seat);
    } else {
        door_dismiss(door_find(&host->door, seat), &bye);
        seating_on_lost(host, seat);
    }
}

static void on_heard(void *owner, int32_t seat, const Message *message) {
    Host *host = owner;
    if (message->type == MESSAGE_ASK)
        referee_ask(host, seat, message);
    else if (message->type == MESSAGE_CHOOSE)
        lobby_take_choice(host, seat, message);
    else if (message->type == MESSAGE_CHAT && within_rate_limit(host, seat))
        pass_on_chat(host, seat, message);
    else if (message->type == MESSAGE_REPAIR && host->coop.stage == STAGE_PLAYING)
        repair(host, seat);
}

static void post(Coop *coop, const Message *message) { on_heard(coop, HOST_SEAT, message); }

static Message last_words(const Coop *coop) {
    const Session *session = coop->session;
    if (!seating_is_fixed(coop))
        return message_with_reason(MESSAGE_BYE, "lobby_closed", "The host has closed the lobby.");
    if (session->finished)
        return message_with_reason(MESSAGE_BYE, "run_ended",
                                   "The host has gone, and that ends the run.");
    const bool saved = session->played && account_is_saved(&session->account) && !session->unsaved;
    return message_with_reason(MESSAGE_BYE, "host_gone",
                               "The host has gone away%s. Your gold and perk progress are kept.",
                               saved ? ", with the run saved" : "");
}

static void release(Coop *coop) {
    Host *host = (Host *)coop;
    const Message bye = last_words(coop);
    door_close(&host->door, &bye);
    if (host->alarm)
        event_free(host->alarm);
    free(host);
}

static const CoopRole host_role = {true, post, release};

Coop *host_open(struct event_base *base, Session *session, const HostPlan *plan, Failure *failure) {
    Host *host = calloc(1, sizeof *host);
    fail(failure, "out of memory");
    if (!host)
        return NULL;
    host->plan = *plan;
    host->alarm = evtimer_new(base, referee_on_alarm, host);
    host->door = (Door){.content = &host->coop.content,
                        .code = host->party.code,
                        .greeted = seating_on_greeted,
                        .heard = on_heard,
                        .lost = seating_on_lost,
                        .owner = host};
    if (coop_init(&host->coop, &host_role, base, session) && host->alarm &&
        door_open(&host->door, base) && lobby_begin(host, failure))
        return &host->coop;
    coop_close(&host->coop);
    return NULL;
}
