#include "core/player/presence.h"

#include "core/state/trigger.h"

static Presence presence_after(Verb verb) {
    switch (verb) {
    case VERB_RETIRE:
        return SEAT_RETIRED;
    case VERB_ABANDON:
    case VERB_GONE:
        return SEAT_LEFT;
    case VERB_AWAY:
        return SEAT_AWAY;
    default:
        return SEAT_HERE;
    }
}

Refusal presence_retire_check(const World *w, const Seat *seat, const Command *command) {
    return w->game.won ? ACCEPTED : REFUSED_PHASE;
}

Refusal presence_back_check(const World *w, const Seat *seat, const Command *command) {
    Pos place = seat->pos;
    if (seat->presence != SEAT_AWAY)
        return REFUSED_ACTED;
    return world_find_room(w, &place, 1, MAX_WIDTH) ? ACCEPTED : REFUSED_FULL;
}

void presence_run(World *w, Seat *seat, const Command *command) {
    if (command->verb == VERB_BACK)
        world_find_room(w, &seat->pos, 1, MAX_WIDTH);
    seat->came_from = seat->pos;
    seat->presence = presence_after(command->verb);
    seat->cut_off = command->verb == VERB_GONE;
    if (!seat_in_run(seat))
        seat->left_at = seat_reached(&w->game, seat);
    seat->intent = INTENT_NONE;
    world_rescale(w);
    w->game.derived.unsettled = true;
    emit_for_seat(w, EVENT_PRESENCE, seat, NO_ITEM, (int32_t)seat->presence);
}

void presence_continue_run(World *w, Seat *seat, const Command *command) {
    seat->done = true;
    deed_report(w, seat, DEED_ENDLESS, 1);
}

/* A living seat that is away may yet come back, so the run waits for it. */
void presence_end_if_lost(World *w) {
    bool anyone_here = false;
    for (int32_t i = 0; i < w->game.seat_count; i++) {
        if (seat_in_run(&w->game.seats[i]) && w->game.seats[i].hp > 0)
            return;
        anyone_here |= w->game.seats[i].presence == SEAT_HERE;
    }
    if (w->game.phase == PHASE_OVER || (!anyone_here && world_seats_in_run(w) > 0))
        return;
    w->game.phase = PHASE_OVER;
    emit_news(w, EVENT_OVER, w->game.wave);
}
