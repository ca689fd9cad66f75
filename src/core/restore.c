/* Makes a loaded run playable: checks the invariants that tie one field to another, and rebuilds
 * what is derived. The schema has already checked each field's range. */
#include "core/field/enemies.h"
#include "core/player/shelf.h"
#include "core/run.h"
#include "core/seat/holdings.h"
#include "core/seat/stats.h"

#include <string.h>

static const char *mode_fault(const Game *game) {
    const bool maze = game->mode == MODE_LABYRINTH;
    if (game->seat_count < 1 || (maze && game->seat_count > 1))
        return "it has the wrong number of seats";
    if (phase_has_turns(game->phase) && maze != (game->phase == PHASE_MAZE))
        return "its phase does not belong to its mode";
    if (maze &&
        (game->known.width != game->terrain.width || game->known.height != game->terrain.height))
        return "the known part of the maze has the wrong size";
    if (maze && terrain_at(&game->terrain, game->exit) != TILE_EXIT)
        return "the maze has no exit";
    if (phase_has_turns(game->phase) && game->turns_left == 0)
        return "its clock has stopped";
    return NULL;
}

static const char *shelf_fault(const Seat *seat) {
    static const Kind kinds[SHELF_COUNT] = {[SHELF_WEAPON] = KIND_WEAPON,
                                            [SHELF_BOON] = KIND_BOON,
                                            [SHELF_TRAINING] = KIND_TRAINING,
                                            [SHELF_MARKET] = KIND_BOON};
    for (ShelfKind shelf = SHELF_WEAPON; shelf < SHELF_COUNT; shelf++)
        for (int32_t i = 0; i < seat->shelves[shelf].count; i++) {
            const Kind kind = seat->shelves[shelf].offers[i].kind;
            if (kind != kinds[shelf] && !(shelf == SHELF_TRAINING && kind == KIND_WEAPON))
                return "a shop offer is on the wrong tab";
        }
    return NULL;
}

static const char *market_fault(const Seat *seat) {
    const Shelf *shelf = &seat->shelves[SHELF_MARKET];
    if (shelf->count > 0 && seat->market.growth == 0)
        return "a market has cards before its first deal";
    for (int32_t i = 0; i < MAX_OFFERS; i++)
        if (i < shelf->count ? shelf_find(shelf, shelf->offers[i]) != i
                             : seat->market.locked[i] || seat->market.prices[i] > 0)
            return "a market has a card twice, or a price or a lock with no card";
    return NULL;
}

static const char *seat_fault(const World *w, const Seat *seat) {
    if (!terrain_walkable(&w->game.terrain, seat->pos))
        return "a player stands in a wall";
    if (seat_active(seat) && world_seat_at(w, seat->pos) != seat_index(w, seat))
        return "two players share a cell";
    for (int32_t i = 0; i < seat->holding_count; i++) {
        const Holding *holding = &seat->holdings[i];
        if (!holdings_can_hold(holding->item.kind) || holdings_find(seat, holding->item) != i)
            return "a player holds something twice, or something that cannot be held";
    }
    const char *fault = shelf_fault(seat);
    return fault ? fault : market_fault(seat);
}

/* The first rebuild finds the maximums, and must not heal. The second is for what depends on
 * health. */
static void restore_stats(const World *w, Seat *seat) {
    const int32_t hp = seat->hp;
    seat->derived.number = seat_index(w, seat);
    seat->derived.lasting = false;
    stats_rebuild(w, seat);
    seat->hp = min32(hp, seat_stat(seat, STAT_MAX_HP));
    stats_refresh(w, seat);
}

static bool statuses_are_sound(const World *w, const Enemy *enemy) {
    for (int32_t i = 0; i < MAX_STATUSES; i++)
        if (enemy->status_seat[i] >= w->game.seat_count ||
            (enemy->status_left[i] > 0 && i >= w->content->counts[KIND_STATUS]))
            return false;
    return true;
}

static void reset_derived(World *w) {
    memset(&w->game.derived, 0, sizeof w->game.derived);
    w->game.derived.schedule_seed = w->game.seed;
    enemies_clear_board(w);
    world_rescale(w);
}

static const char *restore_enemies(World *w) {
    for (int32_t i = 0; i < w->game.enemy_count; i++) {
        Enemy *enemy = &w->game.enemies[i];
        enemy_derive(w, enemy);
        if (!world_has_room(w, enemy->pos, enemy_size(enemy)))
            return "an enemy stands in a wall or on someone else";
        if (!terrain_holds(&w->game.terrain, enemy->goal))
            return "an enemy is heading off the map";
        if (enemy->uid > w->game.last_uid || enemy->hp > enemy->max_hp)
            return "an enemy has an impossible uid or health";
        if (!statuses_are_sound(w, enemy))
            return "an enemy has a status that does not exist, or was given by nobody";
        enemy_enter(w, enemy);
    }
    return NULL;
}

static const char *floor_fault(const Game *game) {
    for (int32_t i = 0; i < game->drop_count; i++)
        if (!terrain_walkable(&game->terrain, game->drops[i].pos) ||
            game->drops[i].owner >= game->seat_count)
            return "a drop lies in a wall or belongs to nobody";
    for (int32_t i = 0; i < game->trap_count; i++)
        if (!terrain_walkable(&game->terrain, game->traps[i].pos) ||
            game->traps[i].owner >= game->seat_count)
            return "a trap lies in a wall or belongs to nobody";
    for (int32_t i = 0; i < game->arrival_count; i++)
        if (!terrain_walkable(&game->terrain, game->arrivals[i].pos))
            return "a spawn is marked in a wall";
    for (int32_t i = 0; i < game->warning_count; i++)
        if ((game->warnings[i].cause.harm == HARM_HAZARD) !=
            (game->warnings[i].cause.hazard != NONE))
            return "a marked attack is a hazard without naming one, or names one without being it";
    if (game->mode == MODE_ARENA && !terrain_holds(&game->terrain, game->outset))
        return "its wave began off the map";
    return NULL;
}

const char *run_restore(World *w) {
    const char *fault = w->game.trial > w->content->counts[KIND_TRIAL] ? "its trial does not exist"
                                                                       : mode_fault(&w->game);
    for (int32_t i = 0; !fault && i < w->game.seat_count; i++)
        fault = seat_fault(w, &w->game.seats[i]);
    if (fault)
        return fault;
    reset_derived(w);
    fault = restore_enemies(w);
    for (int32_t i = 0; !fault && i < w->game.seat_count; i++)
        restore_stats(w, &w->game.seats[i]);
    return fault ? fault : floor_fault(&w->game);
}
