#include "core/player/movement.h"

#include "core/combat/damage.h"
#include "core/combat/drops.h"
#include "core/maze/maze.h"
#include "core/player/effects.h"
#include "core/player/stats.h"
#include "core/player/vitals.h"

static int32_t turns_to_refill(const Seat *seat, int32_t energy) {
    const int32_t speed = seat_stat(seat, STAT_SPEED);
    return energy >= UNIT ? 0 : (UNIT - energy + speed - 1) / speed;
}

int32_t movement_step_turns(const Seat *seat) { return turns_to_refill(seat, seat->energy - UNIT); }

int32_t movement_turns_to_walk(const Seat *seat, int32_t steps) {
    int32_t energy = seat->energy;
    int32_t turns = 0;
    for (; steps > 0; steps--) {
        const int32_t refill = turns_to_refill(seat, energy);
        energy += refill * seat_stat(seat, STAT_SPEED) - UNIT;
        turns += max32(1, refill);
    }
    return turns;
}

void movement_arrive(World *w, Seat *seat, Pos cell) {
    seat->pos = cell;
    if (w->game.mode == MODE_LABYRINTH)
        maze_look(w);
    drops_collect(w, seat);
}

Refusal move_check(const World *w, const Seat *seat, const Command *command) {
    const Pos cell = pos_step(seat->pos, command->dir);
    if (!terrain_walkable(&w->game.terrain, cell))
        return REFUSED_BLOCKED;
    return world_seat_at(w, cell) == NONE ? ACCEPTED : REFUSED_OCCUPIED;
}

void move_run(World *w, Seat *seat, const Command *command) {
    seat->facing = command->dir;
    if (movement_step_turns(seat) == 0 && world_cell_free(w, pos_step(seat->pos, command->dir)))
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
    movement_arrive(w, seat, cell);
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
    emit_for_seat(w, EVENT_DASH, seat, NO_ITEM, length);
    emit_strike(w, (Strike){path, HUE_GREY, false});
    seat->pos = path.toward; /* claimed first, so that nothing is pushed or split into it */
    for (int32_t i = 1; i < length; i++)
        drops_collect_at(w, seat, pos_ahead(path.origin, seat->facing, i), 0);
    movement_arrive(w, seat, path.toward);
    cut_through(w, seat, &path);
    deed_report(w, seat, DEED_DASH, 1);
}

void wait_run(World *w, Seat *seat, const Command *command) { seat->intent = INTENT_WAIT; }

void movement_recover(const World *w, Seat *seat) {
    if (seat->energy < UNIT)
        seat->energy += seat_stat(seat, STAT_SPEED);
    const int32_t a_second = scaled(stats_full_stamina(seat), world_rules(w)->player.stamina_regen);
    vitals_add_stamina(seat,
                       scaled(a_second / TURNS_PER_SECOND, seat_stat(seat, STAT_STAMINA_REGEN)));
}

void movement_end_turn(Seat *seat) {
    seat->intent = INTENT_NONE;
    seat->came_from = seat->pos;
    seat->dashed = false;
}
