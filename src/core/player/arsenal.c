#include "core/player/arsenal.h"

#include "core/seat/holdings.h"
#include "core/seat/stats.h"
#include "core/seat/vitals.h"
#include "core/state/trigger.h"

int32_t arsenal_slot(const World *w, const Seat *seat, int32_t weapon) {
    for (int32_t slot = 0; slot < seat->weapon_count; slot++) {
        const int32_t held = seat->weapons[slot].def;
        if (held == weapon || content_weapon(w->content, held)->evolves_from == weapon)
            return slot;
    }
    return NONE;
}

bool arsenal_must_replace(const World *w, const Seat *seat, int32_t weapon) {
    return seat->weapon_count >= world_rules(w)->weapons.slots &&
           arsenal_slot(w, seat, weapon) == NONE;
}

bool arsenal_can_raise(const World *w, const Seat *seat, int32_t weapon) {
    const int32_t slot = arsenal_slot(w, seat, weapon);
    return slot != NONE && seat->weapons[slot].level < world_rules(w)->weapons.level_cap;
}

void arsenal_take(World *w, Seat *seat, int32_t weapon, int32_t replace) {
    const Item item = {KIND_WEAPON, weapon};
    int32_t slot = arsenal_slot(w, seat, weapon);
    if (slot == NONE) {
        slot = arsenal_must_replace(w, seat, weapon) ? replace : seat->weapon_count++;
        seat->weapons[slot] = (Weapon){.def = weapon, .level = 1};
    } else if (arsenal_can_raise(w, seat, weapon)) {
        seat->weapons[slot].level++;
    } else {
        const int32_t xp = vitals_earn_xp(seat, world_rules(w)->weapons.cap_xp);
        emit_for_seat(w, EVENT_XP, seat, item, xp);
        return;
    }
    stats_rebuild(w, seat);
    emit_for_seat(w, EVENT_GAIN, seat, item, seat->weapons[slot].level);
    arsenal_evolve(w, seat);
}

int32_t arsenal_evolution_in_reach(const World *w, const Seat *seat, int32_t weapon) {
    FOR_EVOLUTIONS(next, w->content, weapon)
        if (holdings_level(seat, (Item){KIND_BOON, content_weapon(w->content, next)->evolves_with}))
            return next;
    return NONE;
}

void arsenal_evolve(World *w, Seat *seat) {
    for (int32_t slot = 0; slot < seat->weapon_count; slot++) {
        Weapon *weapon = &seat->weapons[slot];
        const int32_t next = arsenal_evolution_in_reach(w, seat, weapon->def);
        if (next == NONE || weapon->level < world_rules(w)->weapons.level_cap)
            continue;
        const Item evolution = {KIND_WEAPON, next};
        Event event = EVENT_OF_SEAT(w, EVENT_EVOLVE, seat, evolution, weapon->level);
        event.by = (Item){KIND_WEAPON, weapon->def};
        emit(w, &event);
        weapon->def = next;
        stats_rebuild(w, seat);
        deed_report(w, seat, DEED_EVOLUTION, 1);
    }
}
