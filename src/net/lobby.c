/* The host between runs: a lobby opens for a new run or the saved one, gathers its players and
 * starts, and opens again when the run is over. */
#include "net/address.h"
#include "net/host_state.h"

#include <string.h>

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
        if (!setup.daily)
            setup.seats[i] = roster->members[i].loadout;
        memcpy(host->party.owners[i].name, roster->members[i].name, PLAYER_NAME_SIZE);
    }
    host->coop.roster.daily = setup.daily ? setup.seed : 0;
    const bool foreign = session->foreign[SLOT_COOP];
    session_start(session, &setup, SLOT_COOP);
    if (foreign)
        session_move_aside(session, party_file(&session->account).text, "Its party");
    return true;
}

static bool write_party(void *context, Failure *failure) {
    const Host *host = context;
    return party_save(&host->party, &host->coop.session->account, failure);
}

static void save_party(Host *host) {
    host->party.run = host->coop.session->run_id;
    host->party.port = ntohs(host->door.address.sin_port);
    session_write_extra(host->coop.session, (ExtraWrite){write_party, host});
}

bool host_start(Coop *coop, Failure *failure) {
    Host *host = (Host *)coop;
    if (!host_can_start(coop, failure) || (!coop->roster.resumed && !start_new_run(host, failure)))
        return false;
    save_party(host);
    events_clear(&coop->session->events);
    coop_begin(coop, 0);
    for (int32_t i = HOST_SEAT; i < coop->roster.count; i++)
        host->away_since[i] = steady_ms();
    referee_call_roll(host);
    for (int32_t i = HOST_SEAT + 1; i < coop->roster.count; i++)
        referee_send_run(host, i);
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

void lobby_take_choice(Host *host, int32_t seat, const Message *choose) {
    Coop *coop = &host->coop;
    Member *member = &coop->roster.members[seat];
    if (coop->stage != STAGE_LOBBY)
        return;
    if (!coop->roster.resumed)
        member->loadout = choose->loadout;
    member->ready =
        coop->roster.resumed ? seat_in_run(&coop->session->world.game.seats[seat]) : choose->ready;
    seating_publish(host);
    start_if_gathered(host);
}

static void open_new_lobby(Host *host) {
    char name[PLAYER_NAME_SIZE];
    party_own_name(&host->coop.session->account, name);
    host->party = party_new();
    host->coop.content.game = host->coop.session->content;
    host->coop.roster = (Roster){0};
    host->coop.roster.members[seating_add(host, name, 0)].connected = true;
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
    Text notice = session_notice(session);
    if (!party_load(&host->party, &session->account, session->run_id, &notice)) {
        notice_add(&notice,
                   "party.json is missing or damaged, so no guest can get back into this run.");
    }
    host->coop.content.game = session->world.content;
    roster->resumed = true;
    roster->map = game->map;
    roster->difficulty = game->difficulty;
    roster->trial = game->trial;
    roster->daily = game->daily ? game->seed : 0;
    roster->count = game->seat_count;
    for (int32_t i = 0; i < game->seat_count; i++)
        recall_member(&roster->members[i], &host->party.owners[i], &game->seats[i]);
}

bool lobby_begin(Host *host, Failure *failure) {
    const HostPlan *plan = &host->plan;
    Mistake error;
    const LoadResult saved = session_resume(host->coop.session, SLOT_COOP, failure);
    if (saved == LOAD_REFUSED)
        return false;
    host->coop.stage = STAGE_LOBBY;
    open_new_lobby(host);
    if (saved == LOAD_DONE)
        open_saved_lobby(host);
    if (!coop_choose(&host->coop, true, &error))
        return fail(failure, "%s", error.failure.message);
    if (!address_is_allowed(host->coop.session->restricted, plan->lan, failure) ||
        !door_listen(&host->door, plan->port == NONE ? host->party.port : plan->port, plan->lan,
                     failure))
        return false;
    if (saved == LOAD_DONE && plan->abandon)
        host_abandon_saved(&host->coop);
    return true;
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
    seating_publish(host);
    start_if_gathered(host);
    return true;
}

void host_abandon_saved(Coop *coop) {
    Host *host = (Host *)coop;
    Mistake error;
    const Message bye =
        message_with_reason(MESSAGE_BYE, "run_ended", "The host has ended the saved run.");
    for (int32_t i = HOST_SEAT + 1; i < coop->roster.count; i++) {
        Peer *peer = door_find(&host->door, i);
        if (!peer)
            continue;
        referee_send_run(host, i); /* which is what it banks from */
        door_dismiss(peer, &bye);
    }
    session_abandon(coop->session);
    session_set_aside(coop->session);
    open_new_lobby(host);
    coop_choose(coop, true, &error);
}

/* Loadouts that were recalled from a saved run name rows of its content. */
static void return_to_own_content(Host *host) {
    Coop *coop = &host->coop;
    const Content *own = coop->session->content;
    if (coop->content.game == own)
        return;
    coop->content.game = own;
    for (int32_t i = HOST_SEAT; i < coop->roster.count; i++) {
        coop->roster.members[i].loadout = (Loadout){.character = own->rules->start.character};
        seating_send_rules(host, i);
    }
}

void host_gather_again(Coop *coop) {
    Host *host = (Host *)coop;
    Mistake error;
    for (int32_t i = coop->roster.count - 1; i > HOST_SEAT; i--) {
        coop->roster.members[i].ready = false;
        if (!coop->roster.members[i].connected)
            seating_remove(host, i);
    }
    session_set_aside(coop->session);
    evtimer_del(host->alarm);
    coop->stage = STAGE_LOBBY;
    coop->roster.resumed = false;
    coop->session->choices.daily = coop->roster.daily != 0;
    coop->session->choices.day = coop->roster.daily;
    return_to_own_content(host);
    coop_choose(coop, true, &error);
}
