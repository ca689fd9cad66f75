#include "core/player/movement.h"

#include "core/combat/damage.h"
#include "core/field/stride.h"
#include "core/seat/footing.h"
#include "core/seat/stats.h"
#include "core/seat/vitals.h"
#include "core/state/trigger.h"

Refusal move_check(const World *w, const Seat *seat, const Command *command) {
    const Pos cell = pos_step(seat->pos, command->dir);
    if (!terrain_walkable(&w->game.terrain, cell))
        return REFUSED_BLOCKED;
    return world_seat_at(w, cell) == NONE ? ACCEPTED : REFUSED_OCCUPIED;
}

void move_run(World *w, Seat *seat, const Command *command) {
    seat->facing = command->dir;
    if (stride_step_turns(seat) == 0 && world_cell_free(w, pos_step(seat->pos, command->dir)))
        move_resolve(w, seat);
    else
        seat->intent = INTENT_MOVE;
}

/* An enemy in the way, or a teammate who got there first, leaves the seat holding its ground. */
void move_resolve(World *w, Seat *seat) {
    const Pos cell = pos_step(seat->pos, seat->facing);
    const int32_t enemy = world_enemy_at(w, cell);
    seat->target = enemy == NONE ? 0 : w->game.enemies[enemy].uid;
    if (!world_cell_free(w, cell)) {
        deed_report(w, seat, DEED_WAIT, 1);
        return;
    }
    seat->energy = max32(0, seat->energy - UNIT);
    footing_arrive(w, seat, seat->pos, cell);
    deed_report(w, seat, DEED_STEP, 1);
}

int32_t dash_cell_cost(const World *w, const Seat *seat) {
    return scaled(world_rules(w)->player.dash_cost * UNIT, seat_stat(seat, STAT_DASH_COST));
}

/* The farthest free cell within `limit`. An exit ends the dash. */
static int32_t dash_length_within(const World *w, const Seat *seat, Dir dir, int32_t limit) {
    int32_t length = 0;
    for (int32_t i = 1; i <= min32(limit, seat_stat(seat, STAT_DASH_RANGE)); i++) {
        const Pos cell = pos_ahead(seat->pos, dir, i);
        if (!terrain_walkable(&w->game.terrain, cell))
            break;
        if (!world_cell_free(w, cell))
            continue;
        length = i;
        if (terrain_at(&w->game.terrain, cell) == TILE_EXIT)
            break;
    }
    return length;
}

int32_t dash_length(const World *w, const Seat *seat, Dir dir) {
    return dash_length_within(w, seat, dir, seat->stamina / max32(1, dash_cell_cost(w, seat)));
}

Refusal dash_check(const World *w, const Seat *seat, const Command *command) {
    if (dash_length(w, seat, command->dir) > 0)
        return ACCEPTED;
    return dash_length_within(w, seat, command->dir, LARGEST) > 0 ? REFUSED_STAMINA
                                                                  : REFUSED_BLOCKED;
}

void dash_run(World *w, Seat *seat, const Command *command) {
    seat->facing = command->dir;
    seat->intent = INTENT_DASH;
}

static void cut_through(World *w, Seat *seat, const Zone *path) {
    const Blow blow = {.source = {KIND_CHARACTER, seat->character},
                       .damage = stats_with_attack(w, seat, seat_stat(seat, STAT_DASH_DAMAGE)),
                       .riders = NO_RIDERS,
                       .from = path->origin};
    if (blow.damage > 0)
        damage_zone(w, seat, path, &blow);
}

void dash_resolve(World *w, Seat *seat) {
    const int32_t length = dash_length(w, seat, seat->facing);
    if (length == 0)
        return;
    const Zone path = zone_line(seat->pos, pos_ahead(seat->pos, seat->facing, length));
    vitals_add_stamina(seat, -length * dash_cell_cost(w, seat));
    seat->dashed = true;
    seat->target = 0;
    Event event = EVENT_OF_SEAT(w, EVENT_DASH, seat, NO_ITEM, length);
    event.zone = path;
    const EventNumber outer = cause_begin(w, emit(w, &event));
    seat->pos = path.toward; /* claimed first, so that nothing is pushed or split into it */
    for (int32_t i = 1; i < length; i++)
        drops_collect_at(w, seat, pos_ahead(path.origin, seat->facing, i), 0);
    footing_arrive(w, seat, path.origin, path.toward);
    cut_through(w, seat, &path);
    deed_report(w, seat, DEED_DASH, 1);
    cause_end(w, outer);
}

void wait_run(World *w, Seat *seat, const Command *command) { seat->intent = INTENT_WAIT; }

void movement_recover(const World *w, Seat *seat) {
    if (seat->energy < UNIT)
        seat->energy += seat_stat(seat, STAT_SPEED);
    const int32_t a_second = scaled(stats_full_stamina(seat), world_rules(w)->player.stamina_regen);
    vitals_add_stamina(seat,
                       scaled(a_second / TURNS_PER_SECOND, seat_stat(seat, STAT_STAMINA_REGEN)));
}

/* Runs whose content never asks how long a seat has stood keep no such count. */
void movement_end_turn(const World *w, Seat *seat) {
    if (word_in(world_rules(w)->linked.measures, MEASURE_STOOD))
        seat->stood = seat_moved(seat) ? 0 : capped_sum(seat->stood, 1);
    seat->intent = INTENT_NONE;
    seat->came_from = seat->pos;
    seat->dashed = false;
}
