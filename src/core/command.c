#include "core/command.h"

#include "core/player/cheats.h"
#include "core/player/movement.h"
#include "core/player/powers.h"
#include "core/player/presence.h"
#include "core/player/shop.h"
#include "core/player/upgrades.h"
#include "core/turn.h"

DEFINE_WORDS(Verb, VERBS, VERB_COUNT, verb_names)
DEFINE_WORDS(Refusal, REFUSALS, REFUSAL_COUNT, refusal_names)

/* When a verb makes sense at all; its own check comes after. */
typedef enum {
    WHEN_ACTING,
    WHEN_PLAYING,
    WHEN_SHOPPING,
    WHEN_VICTORIOUS,
    WHEN_HERE,
    WHEN_IN_RUN
} When;

typedef struct {
    When when;
    Refusal (*check)(const World *w, const Seat *seat, const Command *command);
    void (*run)(World *w, Seat *seat, const Command *command);
} VerbRule;

static Refusal buy_check(const World *w, const Seat *seat, const Command *command) {
    if (command->item.kind == KIND_UPGRADE)
        return upgrade_check(w, seat, command->item.index);
    return shop_training_check(w, seat, command->item);
}

static void buy_run(World *w, Seat *seat, const Command *command) {
    if (command->item.kind == KIND_UPGRADE)
        upgrade_buy(w, seat, command->item.index);
    else
        shop_train(w, seat, command->item);
}

static const VerbRule verb_rules[VERB_COUNT] = {
    [VERB_MOVE] = {WHEN_ACTING, move_check, move_run},
    [VERB_DASH] = {WHEN_ACTING, dash_check, dash_run},
    [VERB_WAIT] = {WHEN_ACTING, NULL, wait_run},
    [VERB_ABILITY] = {WHEN_ACTING, ability_check, ability_run},
    [VERB_FREEZE] = {WHEN_ACTING, freeze_check, freeze_run},
    [VERB_BUY] = {WHEN_PLAYING, buy_check, buy_run},
    [VERB_PICK] = {WHEN_SHOPPING, shop_pick_check, shop_pick_run},
    [VERB_REROLL] = {WHEN_SHOPPING, shop_reroll_check, shop_reroll_run},
    [VERB_LEAVE] = {WHEN_SHOPPING, shop_leave_check, shop_leave_run},
    [VERB_TIMEOUT] = {WHEN_SHOPPING, NULL, shop_timeout_run},
    [VERB_CONTINUE] = {WHEN_VICTORIOUS, NULL, presence_continue_run},
    [VERB_RETIRE] = {WHEN_VICTORIOUS, NULL, presence_run},
    [VERB_ABANDON] = {WHEN_IN_RUN, NULL, presence_run},
    [VERB_AWAY] = {WHEN_HERE, NULL, presence_run},
    [VERB_BACK] = {WHEN_IN_RUN, presence_back_check, presence_run},
    [VERB_GONE] = {WHEN_IN_RUN, NULL, presence_run},
    [VERB_CHEAT_GOLD] = {WHEN_HERE, cheat_amount_check, cheat_gold_run},
    [VERB_CHEAT_XP] = {WHEN_HERE, cheat_amount_check, cheat_xp_run},
    [VERB_CHEAT_HP] = {WHEN_PLAYING, cheat_amount_check, cheat_hp_run},
    [VERB_CHEAT_GOD] = {WHEN_HERE, NULL, cheat_god_run},
    [VERB_CHEAT_WAVE] = {WHEN_HERE, cheat_wave_check, cheat_wave_run},
    [VERB_CHEAT_SHOP] = {WHEN_HERE, NULL, cheat_shop_run},
    [VERB_CHEAT_CALM] = {WHEN_HERE, NULL, cheat_calm_run},
    [VERB_CHEAT_GIVE] = {WHEN_PLAYING, cheat_give_check, cheat_give_run},
    [VERB_CHEAT_SPAWN] = {WHEN_PLAYING, cheat_spawn_check, cheat_spawn_run},
};

static bool phase_suits(When when, Phase phase) {
    switch (when) {
    case WHEN_ACTING:
        return phase_has_turns(phase);
    case WHEN_SHOPPING:
        return phase == PHASE_SHOP;
    case WHEN_VICTORIOUS:
        return phase == PHASE_VICTORY;
    default:
        return phase != PHASE_OVER;
    }
}

static Refusal moment_check(const World *w, const Seat *seat, When when) {
    if (!phase_suits(when, w->game.phase))
        return REFUSED_PHASE;
    if (when == WHEN_IN_RUN ? !seat_in_run(seat) : seat->presence != SEAT_HERE)
        return REFUSED_ABSENT;
    if (when >= WHEN_HERE)
        return ACCEPTED;
    if (seat->hp == 0)
        return REFUSED_DEAD;
    return when == WHEN_PLAYING || turn_waits_for(w, seat) ? ACCEPTED : REFUSED_ACTED;
}

Refusal command_check(const World *w, const Command *command) {
    if (command->seat < 0 || command->seat >= w->game.seat_count)
        return REFUSED_NO_SEAT;
    const Seat *seat = &w->game.seats[command->seat];
    const VerbRule *rule = &verb_rules[command->verb];
    const Refusal refusal = moment_check(w, seat, rule->when);
    return refusal || !rule->check ? refusal : rule->check(w, seat, command);
}

Refusal command_apply(World *w, const Command *command) {
    const Refusal refusal = command_check(w, command);
    if (refusal)
        return refusal;
    if (w->events)
        events_begin_command(w->events);
    w->game.practice |= verb_is_cheat(command->verb);
    verb_rules[command->verb].run(w, &w->game.seats[command->seat], command);
    turn_advance(w);
    return ACCEPTED;
}
