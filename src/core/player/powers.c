#include "core/player/powers.h"

#include "core/seat/stats.h"
#include "core/state/trigger.h"

Refusal ability_check(const World *w, const Seat *seat, const Command *command) {
    if (content_character(w->content, seat->character)->ability.count == 0)
        return REFUSED_NO_ABILITY;
    return seat->ability_spent ? REFUSED_NOT_READY : ACCEPTED;
}

void ability_run(World *w, Seat *seat, const Command *command) { seat->intent = INTENT_ABILITY; }

void ability_resolve(World *w, Seat *seat) {
    const Item character = {KIND_CHARACTER, seat->character};
    const Effects *ability = &content_character(w->content, seat->character)->ability;
    seat->ability_spent = true;
    const EventNumber outer = cause_begin(w, emit_for_seat(w, EVENT_ABILITY, seat, character, 0));
    trigger_gain(w, seat, character, ability, 1);
    deed_report(w, seat, DEED_ABILITY, 1);
    cause_end(w, outer);
}

Refusal freeze_check(const World *w, const Seat *seat, const Command *command) {
    if (seat_stat(seat, STAT_FREEZE_TIME) == 0)
        return REFUSED_NO_FREEZE;
    return seat->freeze_rest > 0 ? REFUSED_NOT_READY : ACCEPTED;
}

void freeze_run(World *w, Seat *seat, const Command *command) { seat->intent = INTENT_FREEZE; }

void freeze_resolve(World *w, Seat *seat) {
    const int32_t turns = stats_turns(seat, STAT_FREEZE_TIME);
    w->game.frozen = max32(w->game.frozen, turns);
    seat->freeze_rest = turns + world_rules(w)->player.freeze_rest;
    emit_for_seat(w, EVENT_FREEZE, seat, NO_ITEM, turns);
}
