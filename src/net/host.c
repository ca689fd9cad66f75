#include "net/address.h"
#include "net/host_state.h"

#include <stdlib.h>
#include <string.h>

HostPlan host_default_plan(const Content *content) {
    return (HostPlan){.port = DEFAULT_PORT,
                      .deadline_ms = min32(content->rules->coop.deadline_ms, LONGEST_DEADLINE_MS)};
}

const struct sockaddr_in *host_address(const Coop *coop) {
    return &((const Host *)coop)->door.address;
}

const char *host_code(const Coop *coop) { return ((const Host *)coop)->party.code; }
const HostPlan *host_plan(const Coop *coop) { return &((const Host *)coop)->plan; }

static bool seats_are_fixed(const Coop *coop) {
    return coop->stage == STAGE_PLAYING || coop->roster.resumed;
}

static void publish_roster(Host *host) {
    Roster *roster = &host->coop.roster;
    if (!seats_are_fixed(&host->coop)) {
        roster->map = host->coop.session->choices.map;
        roster->difficulty = host->coop.session->choices.difficulty;
    }
    roster->started = host->coop.stage == STAGE_PLAYING;
    roster->deadline_ms = host->plan.deadline_ms;
    for (int32_t i = HOST_SEAT + 1; i < roster->count; i++)
        host_send(host, i, &(Message){.type = MESSAGE_ROSTER, .seat = i, .roster = *roster});
    coop_notify(&host->coop);
}

static bool can_resume(const Coop *coop, Failure *failure) {
    const Game *game = &coop->session->world.game;
    for (int32_t i = 0; i < game->seat_count; i++)
        if (coop->roster.members[i].connected && seat_in_run(&game->seats[i]) &&
            game->seats[i].hp > 0)
            return true;
    return fail(failure, "Waiting for a player who is still alive");
}

bool host_can_start(const Coop *coop, Failure *failure) {
    if (coop->roster.resumed)
        return can_resume(coop, failure);
    for (int32_t i = HOST_SEAT + 1; i < coop->roster.count; i++)
        if (!coop->roster.members[i].ready)
            return fail(failure, "Waiting for %s to be ready", coop->roster.members[i].name);
    return coop->roster.count > 1 || fail(failure, "Waiting for a friend to join");
}

static bool start_new_run(Host *host, Failure *failure) {
    Session *session = host->coop.session;
    const Roster *roster = &host->coop.roster;
    RunSetup setup;
    Mistake error;
    if (!choices_to_setup(&session->choices, &session->account, &setup, &error))
        return fail(failure, "%s", error.failure.message);
    setup.seat_count = roster->count;
    for (int32_t i = 0; i < roster->count; i++) {
        setup.seats[i] = roster->members[i].loadout;
        memcpy(host->party.owners[i].name, roster->members[i].name, PLAYER_NAME_SIZE);
    }
    session_start(session, &setup, SLOT_COOP);
    host->party.run = session->run_id;
    session_check_write(session, party_save(&host->party, &session->account, failure), failure);
    return true;
}

bool host_start(Coop *coop, Failure *failure) {
    Host *host = (Host *)coop;
    if (!host_can_start(coop, failure) || (!coop->roster.resumed && !start_new_run(host, failure)))
        return false;
    events_clear(&coop->session->events);
    coop_begin(coop, 0);
    for (int32_t i = HOST_SEAT; i < coop->roster.count; i++) {
        host->away_since[i] = steady_ms();
        referee_send_run(host, i);
    }
    referee_call_roll(host);
    coop_notify(coop);
    return true;
}

static void start_if_gathered(Host *host) {
    Coop *coop = &host->coop;
    Failure failure;
    int32_t wanted = host->plan.players;
    int32_t ready = 1;
    if (coop->stage != STAGE_LOBBY || wanted == 0)
        return;
    if (coop->roster.resumed)
        wanted = min32(wanted, world_seats_in_run(&coop->session->world));
    for (int32_t i = HOST_SEAT + 1; i < coop->roster.count; i++)
        ready += coop->roster.members[i].ready;
    if (ready >= wanted)
        host_start(coop, &failure);
}

static bool name_is_taken(const Roster *roster, const char *name) {
    for (int32_t i = 0; i < roster->count; i++)
        if (strcmp(roster->members[i].name, name) == 0)
            return true;
    return false;
}

static int32_t add_member(Host *host, const char *name, uint64_t key) {
    Roster *roster = &host->coop.roster;
    Member member = {.loadout = {.character = host->door.content->rules->start.character}};
    text_copy(member.name, sizeof member.name, name[0] ? name : "player");
    for (int32_t number = 2; name_is_taken(roster, member.name); number++) {
        Text numbered = TEXT_IN(member.name);
        text_add(&numbered, "%.*s %d", PLAYER_NAME_SIZE - 3, name[0] ? name : "player", number);
    }
    host->party.owners[roster->count].key = key;
    roster->members[roster->count] = member;
    return roster->count++;
}

static void remove_member(Host *host, int32_t seat) {
    Roster *roster = &host->coop.roster;
    roster->count--;
    for (int32_t i = seat; i < roster->count; i++) {
        roster->members[i] = roster->members[i + 1];
        host->party.owners[i] = host->party.owners[i + 1];
        door_find(&host->door, i + 1)->seat = i;
    }
}

/* The seat that this key opens, or NONE. One still in the run comes before one that has left. A
 * seat that seems connected goes only to a key that no other running game can hold. */
static int32_t find_own_seat(const Host *host, const Hello *hello) {
    const Coop *coop = &host->coop;
    int32_t found = NONE;
    for (int32_t i = coop->roster.count - 1; i > HOST_SEAT; i--)
        if (hello->key != 0 && host->party.owners[i].key == hello->key &&
            (hello->sole || !coop->roster.members[i].connected) &&
            (found == NONE || seat_in_run(&coop->session->world.game.seats[i])))
            found = i;
    return found;
}

static void take_seat(Host *host, Peer *peer, int32_t seat) {
    Peer *stale = door_find(&host->door, seat);
    const Message bye =
        message_with_reason(MESSAGE_BYE, "replaced", "You have joined again from elsewhere.");
    if (stale)
        door_dismiss(stale, &bye);
    door_seat(peer, seat);
    host->coop.roster.members[seat].connected = true;
    publish_roster(host);
    if (host->coop.stage == STAGE_PLAYING) {
        referee_send_run(host, seat);
        referee_call_roll(host);
    }
}

static void on_greeted(void *owner, Peer *peer, const Hello *hello) {
    Host *host = owner;
    const bool fixed = seats_are_fixed(&host->coop);
    const int32_t room = host->plan.players ? host->plan.players : MAX_SEATS;
    int32_t seat = find_own_seat(host, hello);
    if (seat == NONE && !fixed && host->coop.roster.count < room)
        seat = add_member(host, hello->name, hello->key);
    const Message bye = message_with_reason(
        MESSAGE_BYE, "game_full", "The game is full%s.",
        fixed ? ": its run has begun, and each seat is kept for the profile that took it" : "");
    if (seat == NONE)
        door_dismiss(peer, &bye);
    else
        take_seat(host, peer, seat);
}

static void on_lost(void *owner, int32_t seat) {
    Host *host = owner;
    Member *member = &host->coop.roster.members[seat];
    member->connected = member->ready = false;
    host->away_since[seat] = steady_ms();
    if (!seats_are_fixed(&host->coop))
        remove_member(host, seat);
    if (host->coop.stage == STAGE_PLAYING)
        referee_call_roll(host);
    publish_roster(host);
}

static void take_choice(Host *host, int32_t seat, const Message *choose) {
    Coop *coop = &host->coop;
    Member *member = &coop->roster.members[seat];
    if (coop->stage != STAGE_LOBBY)
        return;
    if (!coop->roster.resumed)
        member->loadout = choose->loadout;
    member->ready =
        coop->roster.resumed ? seat_in_run(&coop->session->world.game.seats[seat]) : choose->ready;
    publish_roster(host);
    start_if_gathered(host);
}

static bool grant_favour(Host *host, int32_t seat) {
    const int64_t now = steady_ms();
    int64_t *paid_at = &host->favours_paid_at[seat];
    if (*paid_at - now > (int64_t)(FAVOURS_AT_ONCE - 1) * FAVOUR_MS)
        return false;
    *paid_at = (*paid_at > now ? *paid_at : now) + FAVOUR_MS;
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
    if (grant_favour(host, seat)) {
        referee_send_run(host, seat);
    } else {
        door_dismiss(door_find(&host->door, seat), &bye);
        on_lost(host, seat);
    }
}

static void on_heard(void *owner, int32_t seat, const Message *message) {
    Host *host = owner;
    if (message->type == MESSAGE_ASK)
        referee_ask(host, seat, message);
    else if (message->type == MESSAGE_CHOOSE)
        take_choice(host, seat, message);
    else if (message->type == MESSAGE_CHAT && grant_favour(host, seat))
        pass_on_chat(host, seat, message);
    else if (message->type == MESSAGE_REPAIR && host->coop.stage == STAGE_PLAYING)
        repair(host, seat);
}

static void post(Coop *coop, const Message *message) { on_heard(coop, HOST_SEAT, message); }

static Message last_words(const Coop *coop) {
    const Session *session = coop->session;
    if (!seats_are_fixed(coop))
        return message_with_reason(MESSAGE_BYE, "lobby_closed", "The host has closed the lobby.");
    if (session->finished)
        return message_with_reason(MESSAGE_BYE, "run_ended",
                                   "The host has gone, and that ends the run.");
    const bool saved = session->played && account_is_saved(&session->account);
    return message_with_reason(MESSAGE_BYE, "host_gone",
                               "The host has gone away%s. Your perk progress is kept.",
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

static const CoopRole host_role = {post, release};

static void open_new_lobby(Host *host) {
    char name[PLAYER_NAME_SIZE];
    party_own_name(&host->coop.session->account, name);
    host->party = party_new();
    host->coop.roster = (Roster){0};
    host->coop.roster.members[add_member(host, name, 0)].connected = true;
}

static void recall_member(Member *member, const SeatOwner *owner, const Seat *seat) {
    memcpy(member->name, owner->name, sizeof member->name);
    member->loadout = (Loadout){.character = seat->character};
    for (int32_t i = 0; i < seat->holding_count && member->loadout.count < MAX_LOADOUT; i++)
        if (seat->holdings[i].item.kind == KIND_PERK)
            member->loadout.holdings[member->loadout.count++] = seat->holdings[i];
}

static void open_saved_lobby(Host *host) {
    Session *session = host->coop.session;
    const Game *game = &session->world.game;
    Roster *roster = &host->coop.roster;
    Failure failure;
    fail(&failure, "party.json is missing or damaged, so no guest can get back into this run");
    session_check_write(session, party_load(&host->party, &session->account, session->run_id),
                        &failure);
    roster->resumed = true;
    roster->map = game->map;
    roster->difficulty = game->difficulty;
    roster->count = game->seat_count;
    for (int32_t i = 0; i < game->seat_count; i++)
        recall_member(&roster->members[i], &host->party.owners[i], &game->seats[i]);
}

void host_abandon_saved(Coop *coop) {
    Host *host = (Host *)coop;
    Mistake error;
    const Message bye =
        message_with_reason(MESSAGE_BYE, "run_ended", "The host has abandoned the saved run.");
    for (int32_t i = HOST_SEAT + 1; i < coop->roster.count; i++)
        if (door_find(&host->door, i))
            door_dismiss(door_find(&host->door, i), &bye);
    session_abandon(coop->session);
    session_set_aside(coop->session);
    open_new_lobby(host);
    coop_choose(coop, true, &error);
}

void host_gather_again(Coop *coop) {
    Host *host = (Host *)coop;
    Mistake error;
    for (int32_t i = coop->roster.count - 1; i > HOST_SEAT; i--) {
        coop->roster.members[i].ready = false;
        if (!coop->roster.members[i].connected)
            remove_member(host, i);
    }
    session_set_aside(coop->session);
    evtimer_del(host->alarm);
    coop->stage = STAGE_LOBBY;
    coop->roster.resumed = false;
    coop_choose(coop, true, &error);
}

bool host_replan(Coop *coop, const HostPlan *plan, Failure *failure) {
    Host *host = (Host *)coop;
    const int32_t port = ntohs(host->door.address.sin_port);
    Failure ignored;
    if (!address_is_allowed(coop->session->restricted, plan->lan, failure))
        return false;
    if (plan->lan != host->plan.lan && !door_listen(&host->door, port, plan->lan, failure)) {
        door_listen(&host->door, port, host->plan.lan, &ignored);
        return false;
    }
    host->plan = *plan;
    publish_roster(host);
    start_if_gathered(host);
    return true;
}

static bool open_lobby(Host *host, Failure *failure) {
    Mistake error;
    if (!address_is_allowed(host->coop.session->restricted, host->plan.lan, failure) ||
        !door_listen(&host->door, host->plan.port, host->plan.lan, failure))
        return false;
    const LoadResult saved = session_resume(host->coop.session, SLOT_COOP, failure);
    if (saved == LOAD_REFUSED)
        return false;
    host->coop.stage = STAGE_LOBBY;
    open_new_lobby(host);
    if (saved == LOAD_DONE)
        open_saved_lobby(host);
    return coop_choose(&host->coop, true, &error) || fail(failure, "%s", error.failure.message);
}

Coop *host_open(struct event_base *base, Session *session, const HostPlan *plan, Failure *failure) {
    Host *host = calloc(1, sizeof *host);
    fail(failure, "out of memory");
    if (!host)
        return NULL;
    host->plan = *plan;
    host->alarm = evtimer_new(base, referee_on_alarm, host);
    host->door = (Door){.content = session->content,
                        .code = host->party.code,
                        .greeted = on_greeted,
                        .heard = on_heard,
                        .lost = on_lost,
                        .owner = host};
    if (coop_init(&host->coop, &host_role, base, session) && host->alarm &&
        door_open(&host->door, base) && open_lobby(host, failure))
        return &host->coop;
    coop_close(&host->coop);
    return NULL;
}
