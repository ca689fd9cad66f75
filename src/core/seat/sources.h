/* A source is anything that gives a seat effects: the run's map, difficulty and kind of wave, and
 * the seat's character, weapons and holdings. They are numbered in that order. They are looked up
 * dozens of times a turn, which is why that is done in a header. */
#ifndef WAVEKEEP_CORE_SOURCES_H
#define WAVEKEEP_CORE_SOURCES_H

#include "core/state/world.h"

typedef struct {
    Item item;
    const Effects *effects;
    int32_t stacks; /* how many times over its effects count */
    int32_t level;
    int32_t count; /* what its effects have counted */
} Source;

static inline int32_t sources_count(const Seat *seat) {
    return FIXED_SOURCES + seat->weapon_count + seat->holding_count;
}

static inline Source source_of_row(const World *w, Item item, int32_t level,
                                   const Counters *counters) {
    const Effects *effects =
        item.index == NONE ? &no_effects : &content_entry(w->content, item)->effects;
    return (Source){item, effects, 1, level, counters->count};
}

/* A tier replaces the last. A save may hold a tier that the data has since lost. */
static inline Source source_of_holding(const World *w, const Holding *holding) {
    Source source = source_of_row(w, holding->item, holding->level, &holding->counters);
    if (holding->item.kind == KIND_UPGRADE) {
        const UpgradeDef *def = content_upgrade(w->content, holding->item.index);
        source.effects = &def->tiers[min32(holding->level, def->tier_count) - 1].effects;
    } else {
        source.stacks = holding->level;
    }
    return source;
}

static inline Source sources_at(const World *w, const Seat *seat, int32_t number) {
    const int32_t slot = number - FIXED_SOURCES;
    if (slot >= seat->weapon_count)
        return source_of_holding(w, &seat->holdings[slot - seat->weapon_count]);
    if (slot >= 0) {
        const Weapon *weapon = &seat->weapons[slot];
        return source_of_row(w, (Item){KIND_WEAPON, weapon->def}, weapon->level, &weapon->counters);
    }
    const Item fixed[FIXED_SOURCES] = {
        [SOURCE_MAP] = {KIND_MAP, w->game.mode == MODE_ARENA ? w->game.map : NONE},
        [SOURCE_DIFFICULTY] = {KIND_DIFFICULTY, w->game.difficulty},
        [SOURCE_WAVE] = {KIND_WAVE, w->game.wave_kind},
        [SOURCE_CHARACTER] = {KIND_CHARACTER, seat->character}};
    return source_of_row(w, fixed[number], 1, &seat->counters[number]);
}

static inline Counters *sources_counters(Seat *seat, int32_t number) {
    const int32_t slot = number - FIXED_SOURCES;
    if (slot >= seat->weapon_count)
        return &seat->holdings[slot - seat->weapon_count].counters;
    return slot >= 0 ? &seat->weapons[slot].counters : &seat->counters[number];
}

#endif
