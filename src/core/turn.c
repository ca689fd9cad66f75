/* A turn, in order: the seats act; their weapons, traps and statuses strike; marked attacks land
 * and the horde acts; new enemies arrive; and the clocks move on. The dead are buried after each of
 * those. */
#include "core/turn.h"

#include "core/combat/aims.h"
#include "core/combat/ground.h"
#include "core/combat/landing.h"
#include "core/field/enemies.h"
#include "core/flow/lures.h"
#include "core/flow/maze.h"
#include "core/flow/spawns.h"
#include "core/flow/waves.h"
#include "core/horde/horde.h"
#include "core/player/market.h"
#include "core/player/movement.h"
#include "core/player/offers.h"
#include "core/player/powers.h"
#include "core/player/presence.h"
#include "core/player/shop.h"
#include "core/seat/holdings.h"
#include "core/seat/stats.h"
#include "core/state/trigger.h"

bool turn_waits_for(const World *w, const Seat *seat) {
    if (!seat_active(seat) || w->game.phase == PHASE_OVER)
        return false;
    if (!phase_has_turns(w->game.phase))
        return !seat->done;
    return seat->intent == INTENT_NONE && seat->energy >= UNIT;
}

/* Follows up whatever has just died or reached the exit, which may end the fight or the run. */
static void settle(World *w) {
    Game *game = &w->game;
    if (game->phase == PHASE_MAZE)
        maze_settle(w);
    while (game->derived.unsettled) {
        game->derived.unsettled = false;
        enemies_bury(w);
        for (int32_t i = 0; i < game->seat_count; i++)
            holdings_spend_kills(w, &game->seats[i]);
        presence_end_if_lost(w);
        waves_settle(w);
    }
    for (int32_t i = 0; i < game->seat_count; i++)
        stats_refresh(w, &game->seats[i]);
}

static void seat_act(World *w, Seat *seat) {
    if (seat->intent == INTENT_MOVE)
        move_resolve(w, seat);
    else if (seat->intent == INTENT_DASH)
        dash_resolve(w, seat);
    else if (seat->intent == INTENT_ABILITY)
        ability_resolve(w, seat);
    else if (seat->intent == INTENT_FREEZE)
        freeze_resolve(w, seat);
    else if (seat->intent == INTENT_WAIT)
        deed_report(w, seat, DEED_WAIT, 1);
}

/* Ties rotate: each turn a different seat goes first. */
static void each_seat(World *w, void (*step)(World *w, Seat *seat)) {
    Game *game = &w->game;
    int32_t next = game->seat_count > 1 ? game->turn % game->seat_count : 0;
    for (int32_t i = 0; i < game->seat_count; i++) {
        if (seat_active(&game->seats[next]))
            step(w, &game->seats[next]);
        next = next + 1 < game->seat_count ? next + 1 : 0;
    }
}

static void seats_act(World *w) {
    waves_hurry_break(w);
    each_seat(w, seat_act);
    lures_tick(w);
}

static void seat_fire(World *w, Seat *seat) {
    deed_report(w, seat, DEED_TURN, 1);
    aims_fire_weapons(w, seat);
}

static void weapons_act(World *w) {
    each_seat(w, seat_fire);
    aims_spring_traps(w);
    ground_harm_enemies(w);
}

static void dangers_act(World *w) {
    w->game.derived.landed = true;
    if (!w->game.frozen) {
        landing_act(w);
        ground_act(w);
        horde_act(w);
    }
}

static void spawns_act(World *w) {
    if (!w->game.frozen)
        spawns_tick(w);
}

static void seat_tick(World *w, Seat *seat) {
    movement_recover(w, seat);
    count_down(&seat->freeze_rest);
    holdings_tick(w, seat);
    market_tick(w, seat);
}

static void clocks_tick(World *w) {
    Game *game = &w->game;
    if (game->frozen) {
        if (count_down(&game->frozen))
            emit_news(w, EVENT_THAW, 0);
        return;
    }
    count_down(&game->head_start);
    if (game->calm || !count_down(&game->turns_left))
        return;
    if (game->phase == PHASE_MAZE)
        maze_time_up(w);
    else
        waves_time_up(w);
}

/* A step that ends the fight or the maze ends the turn too, all but the seats' own timers. */
static void resolve(World *w) {
    static void (*const steps[])(World * w) = {seats_act, weapons_act, dangers_act, spawns_act};
    Game *game = &w->game;
    const Phase phase = game->phase;
    const int32_t wave = game->wave;
    bool undisturbed = true;
    for (int32_t i = 0; i < COUNT_OF(steps) && undisturbed; i++) {
        steps[i](w);
        settle(w);
        undisturbed = game->phase == phase && game->wave == wave;
    }
    game->turn = capped_sum(game->turn, 1);
    game->derived.chain.spent = 0;
    if (game->turn % TURNS_PER_MINUTE == 0)
        world_rescale(w);
    each_seat(w, seat_tick);
    for (int32_t i = 0; i < game->seat_count; i++)
        movement_end_turn(w, &game->seats[i]);
    game->derived.landed = false;
    if (undisturbed)
        clocks_tick(w);
}

static bool everyone_has_chosen(const World *w) {
    bool anyone = false;
    for (int32_t i = 0; i < w->game.seat_count; i++) {
        if (turn_waits_for(w, &w->game.seats[i]))
            return false;
        anyone |= seat_active(&w->game.seats[i]);
    }
    return anyone && w->game.phase != PHASE_OVER;
}

static void leave_shop(World *w) {
    shop_close(w);
    if (w->game.mode == MODE_LABYRINTH)
        maze_start(w, w->game.wave + 1);
    else
        waves_start(w, w->game.wave + 1);
    for (int32_t i = 0; i < w->game.seat_count; i++)
        offers_deal_owed(w, &w->game.seats[i]);
}

void turn_advance(World *w) {
    for (settle(w); everyone_has_chosen(w); settle(w)) {
        if (w->game.phase == PHASE_VICTORY)
            shop_open(w);
        else if (w->game.phase == PHASE_SHOP)
            leave_shop(w);
        else
            resolve(w);
    }
    for (Seat *seat = w->game.seats; seat < w->game.seats + w->game.seat_count; seat++) {
        market_notice(w, seat);
        if (w->game.phase == PHASE_SHOP || offers_call(w, seat))
            seat->market.waited = 0;
    }
}
