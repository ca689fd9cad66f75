#include "core/flow/cheats.h"

#include "core/field/enemies.h"
#include "core/flow/lures.h"
#include "core/flow/maze.h"
#include "core/flow/waves.h"
#include "core/player/arsenal.h"
#include "core/player/boons.h"
#include "core/player/market.h"
#include "core/player/offers.h"
#include "core/player/shop.h"
#include "core/seat/drops.h"
#include "core/seat/holdings.h"
#include "core/seat/vitals.h"

#include <string.h>

Refusal cheat_amount_check(const World *w, const Seat *seat, const Command *command) {
    return command->number >= 0 && command->number <= LARGEST ? ACCEPTED : REFUSED_RANGE;
}

void cheat_gold_run(World *w, Seat *seat, const Command *command) { seat->gold = command->number; }

void cheat_xp_run(World *w, Seat *seat, const Command *command) { seat->xp = command->number; }

void cheat_hp_run(World *w, Seat *seat, const Command *command) {
    seat->hp = min32(command->number, seat_stat(seat, STAT_MAX_HP));
    if (seat->hp == 0)
        vitals_kill(w, seat, cause_plain(HARM_CHEAT));
}

void cheat_god_run(World *w, Seat *seat, const Command *command) { seat->god = true; }

/* Drops whatever was going on, shelves included, without paying or picking anything. */
static void clear_stage(World *w) {
    w->game.calm = false;
    enemies_clear(w);
    lures_clear(w);
    vitals_revive_the_dead(w);
    for (int32_t i = 0; i < w->game.seat_count; i++) {
        Seat *seat = &w->game.seats[i];
        market_clear(seat);
        memset(seat->shelves, 0, sizeof seat->shelves);
        seat->done = seat->called = false;
        seat->intent = INTENT_NONE;
    }
}

Refusal cheat_wave_check(const World *w, const Seat *seat, const Command *command) {
    return command->number >= 1 && command->number <= MAX_WAVE ? ACCEPTED : REFUSED_RANGE;
}

void cheat_wave_run(World *w, Seat *seat, const Command *command) {
    clear_stage(w);
    if (w->game.mode == MODE_LABYRINTH)
        maze_start(w, command->number);
    else
        waves_start(w, command->number);
}

void cheat_shop_run(World *w, Seat *seat, const Command *command) {
    clear_stage(w);
    shop_open(w);
}

void cheat_calm_run(World *w, Seat *seat, const Command *command) {
    w->game.calm = true;
    enemies_clear(w);
}

Refusal cheat_give_check(const World *w, const Seat *seat, const Command *command) {
    const Item item = command->item;
    if (item.kind == KIND_WEAPON)
        return w->game.mode == MODE_ARENA ? ACCEPTED : REFUSED_PHASE;
    if (item.kind == KIND_BOON)
        return holdings_have_room(seat, item) ? ACCEPTED : REFUSED_FULL;
    return item.kind == KIND_DROP ? ACCEPTED : REFUSED_NOT_OFFERED;
}

/* With full slots a new weapon takes the last one. */
void cheat_give_run(World *w, Seat *seat, const Command *command) {
    const Item item = command->item;
    if (item.kind == KIND_WEAPON)
        arsenal_take(w, seat, item.index, seat->weapon_count - 1);
    else if (item.kind == KIND_BOON)
        boons_gain(w, seat, item.index);
    else
        drops_use(w, seat, (Drop){seat->pos, item.index, 1, command->seat});
    offers_refresh(w, seat);
}

Refusal cheat_spawn_check(const World *w, const Seat *seat, const Command *command) {
    if (!phase_has_turns(w->game.phase))
        return REFUSED_PHASE;
    if (!terrain_walkable(&w->game.terrain, command->at))
        return REFUSED_BLOCKED;
    if (command->item.kind == KIND_DROP)
        return drops_have_room(w) ? ACCEPTED : REFUSED_FULL;
    if (command->item.kind != KIND_ENEMY)
        return REFUSED_NOT_OFFERED;
    if (!world_has_room(w, command->at,
                        enemy_def_size(content_enemy(w->content, command->item.index))))
        return REFUSED_OCCUPIED;
    return enemies_have_room(w) ? ACCEPTED : REFUSED_FULL;
}

void cheat_spawn_run(World *w, Seat *seat, const Command *command) {
    if (command->item.kind == KIND_DROP)
        drops_place(w, (Drop){command->at, command->item.index, 1, command->seat});
    else
        enemy_spawn(w, (Spawn){.def = command->item.index, .elite = NONE}, command->at);
}
