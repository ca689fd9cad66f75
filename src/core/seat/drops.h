/* What lies on the floor: gold, special items, chests, a map's fixtures and the tortoise. */
#ifndef WAVEKEEP_CORE_DROPS_H
#define WAVEKEEP_CORE_DROPS_H

#include "core/state/world.h"

static inline bool drop_is_money(const World *w, const Drop *drop) {
    return content_drop(w->content, drop->def)->linked.money;
}

static inline bool drop_is_shy(const World *w, const Drop *drop) {
    return content_drop(w->content, drop->def)->linked.shy;
}

static inline bool drop_is_fixture(const World *w, const Drop *drop) {
    return content_drop(w->content, drop->def)->fixture;
}

static inline bool drop_is_lure(const World *w, const Drop *drop) {
    return content_drop(w->content, drop->def)->linked.lure;
}

static inline bool drops_have_room(const World *w) {
    return w->game.drop_count < world_rules(w)->limits.drops;
}

/* False when the floor is full. */
bool drops_place(World *w, Drop drop);

/* The same for loot. On a full floor gold goes straight to the seat. An item takes the place of a
 * pile of gold, which is paid out, and if there is none the seat uses it at once. */
void drops_leave(World *w, Seat *seat, Drop drop);

/* Rolls what a dead enemy leaves for its killer. */
void drops_loot(World *w, Seat *seat, const Enemy *enemy);

/* Picks up what is within `radius` of a cell. */
void drops_collect_at(World *w, Seat *seat, Pos cell, int32_t radius);

/* Gives a drop's effect to a seat. */
void drops_use(World *w, Seat *seat, Drop drop);

/* Puts back the map's fixtures that have been set off. */
void drops_set_fixtures(World *w);

/* The turns until the end of the wave takes a special item away; NONE if it stays. */
int32_t drop_turns_left(const World *w, const Drop *drop);

/* Pays out the gold on the floor, and with `clear` takes the special items away too. */
void drops_sweep(World *w, bool clear);

#endif
