#include "view/words/refusal.h"

#include "core/flow/schedule.h"
#include "core/player/market.h"
#include "core/player/movement.h"
#include "core/player/shop.h"
#include "core/player/upgrades.h"
#include "core/seat/holdings.h"

static bool is_for_market(const World *w, const Command *command) {
    const Verb verb = command->verb;
    return world_rules(w)->market.open && w->game.mode == MODE_ARENA &&
           (verb == VERB_LOCK || verb == VERB_BANISH || verb == VERB_REROLL ||
            (verb == VERB_BUY && command->item.kind == KIND_BOON));
}

static const char *wrong_phase(const World *w, const Command *command) {
    const Verb verb = command->verb;
    if (w->game.phase == PHASE_OVER)
        return "The run is over; 'new' starts another.";
    if (verb == VERB_CHOOSE)
        return world_rules(w)->waves.chosen && w->game.mode == MODE_ARENA
                   ? "There is no choice of waves now; one comes when a wave ends."
                   : "This run has no choice of waves.";
    if (w->game.phase == PHASE_VICTORY)
        return "You have won: 'retire', or 'continue' into endless mode.";
    if (verb == VERB_CONTINUE || verb == VERB_RETIRE)
        return "That is for after the victory; 'abandon' ends a run early.";
    if (verb == VERB_CHEAT_GIVE)
        return "There are no weapons in the Labyrinth.";
    if (is_for_market(w, command))
        return w->game.phase == PHASE_SHOP ? "The market is shut until you leave the boss's shop."
                                           : "The market opens when the wave ends.";
    if (w->game.phase == PHASE_SHOP)
        return "The shop is open; 'leave' goes back to the fight.";
    return "That part of the shop opens after a boss.";
}

static void explain_gold(Text *text, const World *w, const Seat *seat, Item item) {
    const Tier *tier = upgrade_next_tier(w, seat, item.index);
    text_add(text, "%s %s costs %d gold; you have %d.", content_entry(w->content, item)->name,
             figure_roman(holdings_level(seat, item) + 1).text, upgrade_price(w, seat, tier),
             seat->gold);
}

static int32_t xp_price(const World *w, const Seat *seat, const Command *command) {
    if (command->verb == VERB_REROLL)
        return command_rerolls_market(w, seat) ? market_reroll_price(w, seat)
                                               : shop_reroll_price(w, seat);
    return command->item.kind == KIND_BOON ? market_price(seat, command->item)
                                           : shop_training_price(w, seat, command->item);
}

static void explain_xp(Text *text, const World *w, const Seat *seat, const Command *command) {
    text_add(text, "%s costs %d XP; you have %d.",
             command->verb == VERB_REROLL ? "A reroll"
                                          : content_entry(w->content, command->item)->name,
             xp_price(w, seat, command), seat->xp);
}

static void explain_choice(Text *text, const World *w) {
    int32_t kinds[WAVE_CHOICES];
    schedule_choices(w, kinds);
    text_add(text, "The next wave can be %s or %s.", content_id(w->content, KIND_WAVE, kinds[0]),
             content_id(w->content, KIND_WAVE, kinds[1]));
}

static void explain_wait(Text *text, const Seat *seat, Verb verb) {
    if (verb == VERB_FREEZE)
        text_add(text, "The freeze is ready again in %s.",
                 figure_countdown(seat->freeze_rest).text);
    else
        text_put(text, "Your ability is spent until you leave the next boss's shop.");
}

static void explain_plainly(Text *text, const Command *command, Refusal refusal) {
    static const char *const sentences[REFUSAL_COUNT] = {
        [ACCEPTED] = "",
        [REFUSED_ABSENT] = "That seat is not in the run now.",
        [REFUSED_DEAD] = "You are dead until this wave or boss fight ends.",
        [REFUSED_ACTED] = "You have already acted, and are waiting for the others.",
        [REFUSED_BLOCKED] = "The way is blocked.",
        [REFUSED_OCCUPIED] = "Someone is already there.",
        [REFUSED_TOP_TIER] = "That is already at its top tier.",
        [REFUSED_NOT_OFFERED] = "That is not on offer.",
        [REFUSED_WEAPON_FIRST] = "Pick a weapon first.",
        [REFUSED_TAKEN] = "You have already had your pick of those on this visit.",
        [REFUSED_SLOT] = "Your hands are full: name the slot to replace, as in 'pick ID 2'.",
        [REFUSED_NO_ABILITY] = "This character has no ability.",
        [REFUSED_NO_FREEZE] = "Freezing time needs a perk that you have not brought.",
        [REFUSED_FULL] = "There is no room for any more.",
        [REFUSED_ALL_LOCKED] = "Every card is locked, so a reroll would change nothing.",
        [REFUSED_NO_BANISH] = "You have no banishes left in this run.",
    };
    const bool spawning = command->verb == VERB_CHEAT_SPAWN && refusal == REFUSED_BLOCKED;
    text_put(text, spawning ? "That cell is not open floor." : sentences[refusal]);
}

void refusal_explain(Text *text, const World *w, const Command *command, Refusal refusal) {
    if (refusal == REFUSED_NO_SEAT) {
        text_add(text, "There is no seat %d; this run has %d.", command->seat + 1,
                 w->game.seat_count);
        return;
    }
    const Seat *seat = &w->game.seats[command->seat];
    if (refusal == REFUSED_PHASE)
        text_put(text, wrong_phase(w, command));
    else if (refusal == REFUSED_NOT_OFFERED && command->verb == VERB_CHOOSE)
        explain_choice(text, w);
    else if (refusal == REFUSED_GOLD)
        explain_gold(text, w, seat, command->item);
    else if (refusal == REFUSED_XP)
        explain_xp(text, w, seat, command);
    else if (refusal == REFUSED_NOT_READY)
        explain_wait(text, seat, command->verb);
    else if (refusal == REFUSED_STAMINA)
        text_add(text, "A dash costs %s stamina a cell; you have %d.",
                 figure_decimal(dash_cell_cost(w, seat)).text, seat->stamina / UNIT);
    else if (refusal == REFUSED_RANGE)
        text_add(text, "A wave is a number from 1 to %d.", MAX_WAVE);
    else
        explain_plainly(text, command, refusal);
}
