/* A world is a run together with the content it is played under and somewhere to report to. */
#ifndef WAVEKEEP_CORE_WORLD_H
#define WAVEKEEP_CORE_WORLD_H

#include "core/state/events.h"
#include "core/state/game.h"

typedef struct {
    const Content *content;
    Events *events; /* NULL when nobody is watching */
    Game game;
} World;

static inline const Rules *world_rules(const World *w) { return w->content->rules; }

static inline const DifficultyDef *world_difficulty(const World *w) {
    return content_difficulty(w->content, w->game.difficulty);
}

static inline int32_t seat_index(const World *w, const Seat *seat) {
    return (int32_t)(seat - w->game.seats);
}

static inline bool world_endless(const World *w) {
    return w->game.mode == MODE_ARENA && w->game.wave > world_rules(w)->waves.count;
}

/* The ground as the players know it. */
static inline const Terrain *world_known_terrain(const World *w) {
    return w->game.mode == MODE_LABYRINTH ? &w->game.known : &w->game.terrain;
}

/* The index of the enemy on a cell, or NONE. */
static inline int32_t world_enemy_at(const World *w, Pos cell) {
    return terrain_holds(&w->game.terrain, cell) ? w->game.derived.enemy_at[cell.y][cell.x] - 1
                                                 : NONE;
}

/* The index of the active seat on a cell, or NONE. */
static inline int32_t world_seat_at(const World *w, Pos cell) {
    for (int32_t i = 0; i < w->game.seat_count; i++)
        if (pos_equal(w->game.seats[i].pos, cell) && seat_active(&w->game.seats[i]))
            return i;
    return NONE;
}

static inline bool world_cell_free(const World *w, Pos cell) {
    return terrain_walkable(&w->game.terrain, cell) && world_enemy_at(w, cell) == NONE &&
           world_seat_at(w, cell) == NONE;
}

/* Whether a body `size` cells square fits with its top left on `cell`. */
bool world_has_room(const World *w, Pos cell, int32_t size);

/* Moves `cell` to the nearest place with room, at most `radius` away. False if there is none. */
bool world_find_room(const World *w, Pos *cell, int32_t size, int32_t radius);

/* The index of the active seat nearest a cell, or NONE. */
int32_t world_nearest_seat(const World *w, Pos cell);

int32_t world_seats_in_run(const World *w);

/* The highest value of a stat among the active seats, for rules that they all share. */
int32_t world_best_stat(const World *w, Stat stat);

/* A curve's ratio at this point of the run. */
int32_t world_scaling(const World *w, const Curve *curve);

static inline void emit(World *w, Event event) {
    if (w->events)
        events_add(w->events, event);
}

static inline void emit_news(World *w, EventType type, int32_t amount) {
    emit(w, (Event){type, NONE, 0, NO_ITEM, NO_ITEM, amount, {0, 0}});
}

static inline void emit_for_seat(World *w, EventType type, const Seat *seat, Item item,
                                 int32_t amount) {
    emit(w, (Event){type, seat_index(w, seat), 0, item, NO_ITEM, amount, seat->pos});
}

static inline void emit_for_enemy(World *w, EventType type, const Enemy *enemy, int32_t amount) {
    emit(w, (Event){type, NONE, enemy->uid, {KIND_ENEMY, enemy->def}, NO_ITEM, amount, enemy->pos});
}

static inline void emit_strike(World *w, Strike strike) {
    if (w->events && w->events->strike_count < MAX_STRIKES)
        w->events->strikes[w->events->strike_count++] = strike;
}

#endif
