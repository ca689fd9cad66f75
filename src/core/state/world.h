/* A world is a run together with the content it is played under and somewhere to report to.
 * Here too is what every layer asks of one: who stands where, how far the enemies have grown, and
 * how to emit an event. */
#ifndef WAVEKEEP_CORE_WORLD_H
#define WAVEKEEP_CORE_WORLD_H

#include "core/state/events.h"
#include "core/state/game.h"

typedef struct {
    const Content *content;
    EventSink *sink; /* NULL when nobody is watching */
    Game game;
} World;

static inline const Rules *world_rules(const World *w) { return w->content->rules; }

static inline const DifficultyDef *world_difficulty(const World *w) {
    return content_difficulty(w->content, w->game.difficulty);
}

/* The kind of the current wave, or NULL. */
static inline const WaveDef *world_wave_kind(const World *w) {
    return w->game.wave_kind == NONE ? NULL : content_wave(w->content, w->game.wave_kind);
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
    return terrain_holds(&w->game.terrain, cell) && cells_have(&w->game.board.occupied, cell)
               ? w->game.board.enemy_at[cell.y][cell.x]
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
    return terrain_walkable(&w->game.terrain, cell) && !cells_have(&w->game.board.occupied, cell) &&
           world_seat_at(w, cell) == NONE;
}

/* Whether a body `size` cells square fits with its top left on `cell`. */
bool world_has_room(const World *w, Pos cell, int32_t size);

/* Moves `cell` to the nearest place with room, at most `radius` away. False if there is none. */
bool world_find_room(const World *w, Pos *cell, int32_t size, int32_t radius);

/* The index of the active seat nearest a cell, or NONE. */
int32_t world_nearest_seat(const World *w, Pos cell);

/* Who is credited with what happens on a cell by no player's doing: the nearest active seat, or the
 * first if none is active. */
static inline int32_t world_seat_to_credit(const World *w, Pos cell) {
    return max32(0, world_nearest_seat(w, cell));
}

int32_t world_seats_in_run(const World *w);

/* The highest value of a stat among the active seats, for rules that they all share. */
int32_t world_best_stat(const World *w, Stat stat);

enum { TURNS_PER_MINUTE = 60 * TURNS_PER_SECOND };

/* The ratio that a curve gives for this wave, minute and number of players. */
int32_t world_ratio_now(const World *w, const Curve *curve);

/* The ratios of the difficulty, the trials and the twist together. */
typedef struct {
    int32_t health, damage, spawn_rate, bounty;
} Ordeal;

Ordeal ordeal_of(const Content *content, int32_t difficulty, int32_t trial, int32_t twist);
Ordeal world_ordeal(const World *w);

/* Call when the wave, the minute or the number of players has changed. */
void world_rescale(World *w);

static inline const Scaling *world_scaling(const World *w) { return &w->game.derived.scaling; }

static inline bool world_reports(const World *w, EventType type) {
    return w->sink && word_in(w->sink->wanted, type);
}

/* Numbers the event and returns its number, or 0 if nobody took it. Events are filled in place and
 * passed by address, since copying one that has just been written stalls the processor. */
static inline EventNumber emit(World *w, Event *event) {
    if (!world_reports(w, event->type))
        return 0;
    event->number = ++w->sink->latest;
    event->cause = w->sink->cause;
    w->sink->take(w->sink, event);
    return event->number;
}

/* Makes `event` the cause of the events that follow, and returns the cause that it replaces. Pass
 * that to cause_end(), which also undoes any cause_begin() since. Event 0 changes nothing. */
static inline EventNumber cause_begin(World *w, EventNumber event) {
    if (!w->sink)
        return 0;
    const EventNumber outer = w->sink->cause;
    w->sink->cause = event ? event : outer;
    return outer;
}

static inline void cause_end(World *w, EventNumber outer) {
    if (w->sink)
        w->sink->cause = outer;
}

// clang-format off
#define EVENT_OF_SEAT(w, kind, who, what, how_much) \
    ((Event){kind, seat_index(w, who), 0, what, NO_ITEM, how_much, .zone = zone_cell((who)->pos)})
#define EVENT_OF_ENEMY(kind, enemy, how_much) \
    ((Event){kind, NONE, (enemy)->uid, {KIND_ENEMY, (enemy)->def}, NO_ITEM, how_much, \
             .zone = zone_cell((enemy)->pos)})
// clang-format on

static inline EventNumber emit_news(World *w, EventType type, int32_t amount) {
    return emit(
        w, &(Event){.type = type, .seat = NONE, .item = NO_ITEM, .by = NO_ITEM, .amount = amount});
}

static inline EventNumber emit_for_seat(World *w, EventType type, const Seat *seat, Item item,
                                        int32_t amount) {
    return world_reports(w, type) ? emit(w, &EVENT_OF_SEAT(w, type, seat, item, amount)) : 0;
}

static inline EventNumber emit_for_enemy(World *w, EventType type, const Enemy *enemy,
                                         int32_t amount) {
    return world_reports(w, type) ? emit(w, &EVENT_OF_ENEMY(type, enemy, amount)) : 0;
}

/* Something of a seat's, `by`, has done this to an enemy. */
static inline EventNumber emit_blow(World *w, EventType type, const Seat *seat, const Enemy *enemy,
                                    Item by, int32_t amount) {
    if (!world_reports(w, type))
        return 0;
    Event event = EVENT_OF_ENEMY(type, enemy, amount);
    event.seat = seat_index(w, seat);
    event.by = by;
    event.health = enemy->hp;
    return emit(w, &event);
}

/* A seat's attack goes off over these cells. */
static inline EventNumber emit_strike(World *w, const Seat *seat, Item by, Zone zone) {
    if (!world_reports(w, EVENT_STRIKE))
        return 0;
    return emit(w, &(Event){EVENT_STRIKE, seat_index(w, seat), 0, NO_ITEM, by, 0, .zone = zone});
}

/* `event` is an EVENT_MOVE that names whoever moves. */
static inline void emit_move(World *w, Event *event, Pos from, Pos to) {
    event->zone = zone_line(from, to);
    emit(w, event);
}

#endif
