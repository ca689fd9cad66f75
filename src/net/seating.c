/* Who has which seat at the host. Seats close up when a guest leaves a new lobby; once there is a
 * run they are fixed, and each opens only to its own key. */
#include "net/host_state.h"

#include <string.h>

void seating_publish(Host *host) {
    Roster *roster = &host->coop.roster;
    if (!seating_is_fixed(&host->coop)) {
        const Choices *choices = &host->coop.session->choices;
        roster->map = choices->map;
        roster->difficulty = choices->difficulty;
        roster->trial = choices->daily ? 0 : choices->trial;
        roster->daily = choices->daily ? choices_day(choices) : 0;
    }
    roster->started = host->coop.stage == STAGE_PLAYING;
    roster->deadline_ms = host->plan.deadline_ms;
    for (int32_t i = HOST_SEAT + 1; i < roster->count; i++)
        host_send(host, i, &(Message){.type = MESSAGE_ROSTER, .seat = i, .roster = *roster});
    coop_notify(&host->coop);
}

static bool name_is_taken(const Roster *roster, const char *name) {
    for (int32_t i = 0; i < roster->count; i++)
        if (strcmp(roster->members[i].name, name) == 0)
            return true;
    return false;
}

int32_t seating_add(Host *host, const char *name, uint64_t key) {
    Roster *roster = &host->coop.roster;
    Member member = {.loadout = {.character = host->coop.session->content->rules->start.character}};
    name = name[0] ? name : "player";
    text_copy(member.name, sizeof member.name, name);
    for (int32_t number = 2; name_is_taken(roster, member.name); number++) {
        Text numbered = TEXT_IN(member.name);
        text_add(&numbered, "%.*s %d", utf8_fit(name, NAME_COLUMNS - 2), name, number);
    }
    host->party.owners[roster->count].key = key;
    roster->members[roster->count] = member;
    return roster->count++;
}

void seating_remove(Host *host, int32_t seat) {
    Roster *roster = &host->coop.roster;
    roster->count--;
    for (int32_t i = seat; i < roster->count; i++) {
        roster->members[i] = roster->members[i + 1];
        host->party.owners[i] = host->party.owners[i + 1];
        door_find(&host->door, i + 1)->seat = i;
    }
}

/* The seat that this key opens, or NONE. */
static int32_t find_own_seat(const Host *host, uint64_t key) {
    for (int32_t i = HOST_SEAT + 1; key != 0 && i < host->coop.roster.count; i++)
        if (host->party.owners[i].key == key)
            return i;
    return NONE;
}

void seating_send_rules(Host *host, int32_t seat) {
    const Content *game = host->coop.content.game;
    host_send(host, seat,
              &(Message){.type = MESSAGE_RULES,
                         .rules = game == host->coop.session->content ? NULL : game});
}

/* The seat is marked as back before the run is sent, so the guest can play from what it gets. */
static void take_seat(Host *host, Peer *peer, int32_t seat) {
    Peer *stale = door_find(&host->door, seat);
    const Message bye =
        message_with_reason(MESSAGE_BYE, "replaced", "You have joined again from elsewhere.");
    if (stale)
        door_dismiss(stale, &bye);
    door_seat(peer, seat);
    host->coop.roster.members[seat].connected = true;
    seating_send_rules(host, seat);
    seating_publish(host);
    if (host->coop.stage == STAGE_PLAYING) {
        referee_call_roll(host);
        referee_send_run(host, seat);
    }
}

void seating_on_greeted(void *owner, Peer *peer, const Hello *hello) {
    Host *host = owner;
    const bool fixed = seating_is_fixed(&host->coop);
    const int32_t room = host->plan.players ? host->plan.players : MAX_SEATS;
    int32_t seat = find_own_seat(host, hello->key);
    if (seat == NONE && !fixed && host->coop.roster.count < room)
        seat = seating_add(host, hello->name, hello->key);
    const Message bye = message_with_reason(
        MESSAGE_BYE, "game_full", "The game is full%s.",
        fixed ? ": its run has begun, and each seat is kept for the --profile or --key that took it"
              : "");
    if (seat == NONE)
        door_dismiss(peer, &bye);
    else
        take_seat(host, peer, seat);
}

void seating_on_lost(void *owner, int32_t seat) {
    Host *host = owner;
    Member *member = &host->coop.roster.members[seat];
    member->connected = member->ready = false;
    host->away_since[seat] = steady_ms();
    if (!seating_is_fixed(&host->coop))
        seating_remove(host, seat);
    if (host->coop.stage == STAGE_PLAYING)
        referee_call_roll(host);
    seating_publish(host);
}
