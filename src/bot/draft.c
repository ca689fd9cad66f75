/* Each card is tried on a copy of the run, and the one that leaves the seat strongest is taken. */
#include "bot/draft.h"

#include "bot/appraisal.h"
#include "core/player/arsenal.h"
#include "core/player/shop.h"
#include "core/run.h"
#include "core/seat/holdings.h"

typedef struct {
    Bot bot;
    const World *w;
    ShelfKind shelf;
    Rng whim;
    Command best;
    double best_worth;
} Draft;

/* From 0 to 1 for the weapon nearest to evolving, and 2 once one has. */
static double recipe_progress(const World *w, const Seat *seat) {
    const int32_t cap = world_rules(w)->weapons.level_cap;
    int32_t most = 0;
    for (int32_t slot = 0; slot < seat->weapon_count; slot++) {
        const Weapon *weapon = &seat->weapons[slot];
        const int32_t next = arsenal_evolution(w->content, weapon->def);
        if (content_weapon(w->content, weapon->def)->evolves_from != NONE)
            return 2;
        if (next == NONE)
            continue;
        const Item boon = {KIND_BOON, content_weapon(w->content, next)->evolves_with};
        most = max32(most, weapon->level + (holdings_level(seat, boon) > 0 ? cap : 0));
    }
    return most / (2.0 * cap);
}

static double ambition(Bot bot) {
    if (bot.picks == PICKS_EVOLVE)
        return PERCENT;
    return bot.strategy == BOT_PLANNER ? 0.3 : 0;
}

static double worth_of(Bot bot, const World *w, const Seat *seat) {
    return appraise_seat(w, seat) * (1 + ambition(bot) * recipe_progress(w, seat));
}

static double worth_after(const Draft *draft, const Command *command) {
    World trial;
    run_copy_as_seen(&trial, draft->w, 0);
    command_apply(&trial, command);
    return worth_of(draft->bot, &trial, &trial.game.seats[command->seat]);
}

static bool takes_from(const Command *command, ShelfKind shelf) {
    if (shelf == SHELF_TRAINING)
        return command->verb == VERB_BUY && command->item.kind != KIND_UPGRADE;
    return command->verb == VERB_PICK &&
           (command->item.kind == KIND_WEAPON) == (shelf == SHELF_WEAPON);
}

/* Every card has the same chance, however many slots it could go in. */
static double whim_for(const Draft *draft, const Command *command) {
    Rng card =
        rng_stream(draft->whim, command->item.index * KIND_COUNT + (int32_t)command->item.kind);
    Rng slot = rng_stream(card, command->number);
    const double for_card = rng_below(&card, LARGEST);
    return for_card + rng_below(&slot, UNIT) / (double)UNIT;
}

static void weigh(const Command *command, void *context) {
    Draft *draft = context;
    if (!takes_from(command, draft->shelf))
        return;
    const double worth =
        draft->bot.picks >= PICKS_RANDOM ? whim_for(draft, command) : worth_after(draft, command);
    if (worth > draft->best_worth) {
        draft->best = *command;
        draft->best_worth = worth;
    }
}

/* A reroll is worth it when the best card adds little and XP would be left to buy another. */
static bool wants_reroll(const Draft *draft, const Seat *seat) {
    const double poor_gain = 1.12;
    return draft->bot.strategy == BOT_PLANNER && draft->bot.picks < PICKS_RANDOM &&
           draft->best.verb == VERB_BUY &&
           seat->xp >= shop_reroll_price(draft->w, seat) +
                           2 * shop_training_price(draft->w, seat, draft->best.item) &&
           draft->best_worth < poor_gain * worth_of(draft->bot, draft->w, seat);
}

Command draft_choose(Bot bot, const World *w, const Seat *seat) {
    Draft draft = {.bot = bot,
                   .w = w,
                   .whim = rng_stream((uint64_t)seat->tally[DEED_DAMAGE], w->game.turn),
                   .best = {.seat = seat_index(w, seat), .verb = VERB_LEAVE},
                   .best_worth = -1};
    for (; draft.shelf < SHELF_COUNT && draft.best.verb == VERB_LEAVE; draft.shelf++)
        command_each_legal(w, draft.best.seat, weigh, &draft);
    return wants_reroll(&draft, seat) ? (Command){.seat = draft.best.seat, .verb = VERB_REROLL}
                                      : draft.best;
}
