#include "core/command.h"

#include "core/flow/cheats.h"
#include "core/flow/schedule.h"
#include "core/player/market.h"
#include "core/player/movement.h"
#include "core/player/offers.h"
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
    WHEN_CHOOSING, /* shopping, or holding an offer in any other phase */
    WHEN_VICTORIOUS,
    WHEN_HERE,
    WHEN_IN_RUN
} When;

typedef enum { GIVEN_IN_PLAY, GIVEN_BY_HOST, GIVEN_AS_CHEAT } Giver;

typedef struct {
    When when;
    Refusal (*check)(const World *w, const Seat *seat, const Command *command);
    void (*run)(World *w, Seat *seat, const Command *command);
    Giver giver;
} VerbRule;

static Refusal buy_check(const World *w, const Seat *seat, const Command *command) {
    if (command->item.kind == KIND_UPGRADE)
        return upgrade_check(w, seat, command->item.index);
    if (command->item.kind == KIND_BOON)
        return market_buy_check(w, seat, command->item);
    return shop_training_check(w, seat, command->item);
}

static void buy_run(World *w, Seat *seat, const Command *command) {
    if (command->item.kind == KIND_UPGRADE) {
        upgrade_buy(w, seat, command->item.index);
    } else if (command->item.kind == KIND_BOON) {
        market_buy(w, seat, command->item);
        offers_refresh(w, seat);
    } else {
        shop_train(w, seat, command->item);
    }
}

bool command_rerolls_market(const World *w, const Seat *seat) {
    return market_is_open(w, seat) && seat->shelves[SHELF_TRAINING].count == 0;
}

static Refusal reroll_check(const World *w, const Seat *seat, const Command *command) {
    return command_rerolls_market(w, seat) ? market_reroll_check(w, seat)
                                           : shop_reroll_check(w, seat, command);
}

static void reroll_run(World *w, Seat *seat, const Command *command) {
    if (command_rerolls_market(w, seat))
        market_reroll(w, seat);
    else
        shop_reroll_run(w, seat, command);
}

static void banish_run(World *w, Seat *seat, const Command *command) {
    market_banish(w, seat, command->item);
    offers_refresh(w, seat);
}

static const VerbRule verb_rules[VERB_COUNT] = {
    [VERB_MOVE] = {WHEN_ACTING, move_check, move_run, GIVEN_IN_PLAY},
    [VERB_DASH] = {WHEN_ACTING, dash_check, dash_run, GIVEN_IN_PLAY},
    [VERB_WAIT] = {WHEN_ACTING, NULL, wait_run, GIVEN_IN_PLAY},
    [VERB_ABILITY] = {WHEN_ACTING, ability_check, ability_run, GIVEN_IN_PLAY},
    [VERB_FREEZE] = {WHEN_ACTING, freeze_check, freeze_run, GIVEN_IN_PLAY},
    [VERB_BUY] = {WHEN_PLAYING, buy_check, buy_run, GIVEN_IN_PLAY},
    [VERB_PICK] = {WHEN_CHOOSING, shop_pick_check, shop_pick_run, GIVEN_IN_PLAY},
    [VERB_REROLL] = {WHEN_CHOOSING, reroll_check, reroll_run, GIVEN_IN_PLAY},
    [VERB_LOCK] = {WHEN_PLAYING, market_lock_check, market_lock_run, GIVEN_IN_PLAY},
    [VERB_BANISH] = {WHEN_PLAYING, market_banish_check, banish_run, GIVEN_IN_PLAY},
    [VERB_CHOOSE] = {WHEN_HERE, schedule_choose_check, schedule_choose_run, GIVEN_IN_PLAY},
    [VERB_LEAVE] = {WHEN_SHOPPING, shop_leave_check, shop_leave_run, GIVEN_IN_PLAY},
    [VERB_TIMEOUT] = {WHEN_SHOPPING, NULL, shop_timeout_run, GIVEN_IN_PLAY},
    [VERB_CONTINUE] = {WHEN_VICTORIOUS, NULL, presence_continue_run, GIVEN_IN_PLAY},
    [VERB_RETIRE] = {WHEN_IN_RUN, presence_retire_check, presence_run, GIVEN_IN_PLAY},
    [VERB_ABANDON] = {WHEN_IN_RUN, NULL, presence_run, GIVEN_IN_PLAY},
    [VERB_AWAY] = {WHEN_HERE, NULL, presence_run, GIVEN_BY_HOST},
    [VERB_BACK] = {WHEN_IN_RUN, presence_back_check, presence_run, GIVEN_BY_HOST},
    [VERB_GONE] = {WHEN_IN_RUN, NULL, presence_run, GIVEN_BY_HOST},
    [VERB_CHEAT_GOLD] = {WHEN_HERE, cheat_amount_check, cheat_gold_run, GIVEN_AS_CHEAT},
    [VERB_CHEAT_XP] = {WHEN_HERE, cheat_amount_check, cheat_xp_run, GIVEN_AS_CHEAT},
    [VERB_CHEAT_HP] = {WHEN_PLAYING, cheat_amount_check, cheat_hp_run, GIVEN_AS_CHEAT},
    [VERB_CHEAT_GOD] = {WHEN_HERE, NULL, cheat_god_run, GIVEN_AS_CHEAT},
    [VERB_CHEAT_WAVE] = {WHEN_HERE, cheat_wave_check, cheat_wave_run, GIVEN_AS_CHEAT},
    [VERB_CHEAT_SHOP] = {WHEN_HERE, NULL, cheat_shop_run, GIVEN_AS_CHEAT},
    [VERB_CHEAT_CALM] = {WHEN_HERE, NULL, cheat_calm_run, GIVEN_AS_CHEAT},
    [VERB_CHEAT_GIVE] = {WHEN_PLAYING, cheat_give_check, cheat_give_run, GIVEN_AS_CHEAT},
    [VERB_CHEAT_SPAWN] = {WHEN_PLAYING, cheat_spawn_check, cheat_spawn_run, GIVEN_AS_CHEAT},
};

bool verb_is_cheat(Verb verb) { return verb_rules[verb].giver == GIVEN_AS_CHEAT; }
bool verb_is_host_only(Verb verb) { return verb_rules[verb].giver == GIVEN_BY_HOST; }
bool verb_takes_turn(Verb verb) { return verb_rules[verb].when == WHEN_ACTING; }

static bool phase_suits(When when, Phase phase) {
    switch (when) {
    case WHEN_ACTING:
        return phase_has_turns(phase);
    case WHEN_SHOPPING:
    case WHEN_CHOOSING:
        return phase == PHASE_SHOP;
    case WHEN_VICTORIOUS:
        return phase == PHASE_VICTORY;
    case WHEN_PLAYING:
    case WHEN_HERE:
    case WHEN_IN_RUN:
        break;
    }
    return phase != PHASE_OVER;
}

static Refusal when_check(const World *w, const Seat *seat, When when) {
    if (when == WHEN_CHOOSING && w->game.phase != PHASE_SHOP &&
        (offers_held(seat) || market_is_open(w, seat)))
        when = WHEN_PLAYING;
    if (!phase_suits(when, w->game.phase))
        return REFUSED_PHASE;
    if (when == WHEN_IN_RUN ? !seat_in_run(seat) : seat->presence != SEAT_HERE)
        return REFUSED_ABSENT;
    if (when == WHEN_HERE || when == WHEN_IN_RUN)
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
    const Refusal refusal = when_check(w, seat, rule->when);
    return refusal || !rule->check ? refusal : rule->check(w, seat, command);
}

Refusal command_apply(World *w, const Command *command) {
    const Refusal refusal = command_check(w, command);
    if (refusal)
        return refusal;
    Seat *seat = &w->game.seats[command->seat];
    const EventNumber outer =
        cause_begin(w, emit_for_seat(w, EVENT_COMMAND, seat, NO_ITEM, (int32_t)command->verb));
    w->game.practice |= verb_is_cheat(command->verb);
    w->game.derived.chain.spent = 0;
    if (verb_takes_turn(command->verb))
        seat->called = seat->asked = false;
    verb_rules[command->verb].run(w, seat, command);
    turn_advance(w);
    cause_end(w, outer);
    return ACCEPTED;
}
