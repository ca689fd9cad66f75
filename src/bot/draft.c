/* Each card is taken on a copy of the run, and the seat then spars to see how strong it has become.
 * A free shelf gives its strongest card. To that strength a bot adds its plans, which no short
 * fight can show: an evolution that is still to come, and the archetype that it aims for. The
 * market gives its best card, for as long as one is worth its share of the XP. */
#include "bot/draft.h"

#include "bot/labyrinth.h"
#include "bot/reals.h"
#include "bot/sparring.h"
#include "core/flow/waves.h"
#include "core/player/arsenal.h"
#include "core/player/market.h"
#include "core/player/offers.h"
#include "core/player/shop.h"
#include "core/run.h"
#include "core/seat/holdings.h"

/* Worths are logarithms of strength, so 0.1 is about a tenth stronger. */
static const double poor_gain = 0.08;
static const double usual_gain = 0.1;
static const double evolution_worth = 0.35;
static const double archetype_worth = 0.45;

typedef struct {
    Bot bot;
    const World *w;
    const Seat *seat;
    Opponents opponents;
} Draft;

typedef struct {
    Command command;
    double worth;
} Card;

/* The ways to take something from one shelf: a weapon may go in any of several slots. */
typedef struct {
    const Draft *draft;
    ShelfKind shelf;
    int32_t count;
    Card items[MAX_OFFERS * MAX_WEAPONS];
} Cards;

static bool picks_blindly(Bot bot) {
    return bot.picks == PICKS_RANDOM || bot.picks == PICKS_POOLED;
}

/* From 0 to 1 as a weapon nears its evolution, and 1.5 once it has evolved. It is squared so that
 * one weapon is finished before the next is begun. */
static double recipe_progress(const World *w, const Seat *seat, const Weapon *weapon) {
    const int32_t next = arsenal_evolution(w->content, weapon->def);
    if (content_weapon(w->content, weapon->def)->evolves_from != NONE)
        return 1.5;
    if (next == NONE)
        return 0;
    const Item boon = {KIND_BOON, content_weapon(w->content, next)->evolves_with};
    const double raised = (double)weapon->level / world_rules(w)->weapons.level_cap;
    return raised * raised * (holdings_level(seat, boon) > 0 ? 1 : 0.5);
}

static double aim_met(const Draft *draft, Item item, int32_t level) {
    const bool tagged = content_entry(draft->w->content, item)->linked.tags & draft->bot.aim;
    return tagged ? (1 + level) / 2.0 : 0;
}

static double plans_worth(const Draft *draft, const Seat *seat) {
    const double ambition = draft->bot.picks == PICKS_EVOLVE ? PERCENT : evolution_worth;
    double worth = 0;
    for (const Weapon *weapon = seat->weapons; weapon < seat->weapons + seat->weapon_count;
         weapon++)
        worth += ambition * recipe_progress(draft->w, seat, weapon) +
                 archetype_worth * aim_met(draft, (Item){KIND_WEAPON, weapon->def}, weapon->level);
    for (const Holding *held = seat->holdings; held < seat->holdings + seat->holding_count; held++)
        if (held->item.kind == KIND_BOON)
            worth += archetype_worth * aim_met(draft, held->item, held->level);
    return worth;
}

/* With no command, the worth of the seat as it is. */
static double worth_after(const Draft *draft, const Command *command) {
    World copy;
    Seat *seat = &copy.game.seats[seat_index(draft->w, draft->seat)];
    run_copy_as_seen(&copy, draft->w, 0);
    if (command)
        command_apply(&copy, command);
    if (copy.game.mode == MODE_LABYRINTH)
        return labyrinth_rehearse(&copy);
    const double plans = plans_worth(draft, seat);
    return plans + sparring_strength(&copy, seat, &draft->opponents);
}

/* Every card has the same chance, however many slots it could go in. */
static double whim_for(const Draft *draft, const Command *command) {
    const Rng whim = rng_stream((uint64_t)draft->seat->tally[DEED_DAMAGE], draft->w->game.turn);
    Rng card = rng_stream(whim, command->item.index * KIND_COUNT + (int32_t)command->item.kind);
    Rng slot = rng_stream(card, command->number);
    const double for_card = rng_below(&card, UNIT) + UNIT * aim_met(draft, command->item, 1);
    return for_card + rng_below(&slot, UNIT) / (double)UNIT;
}

static ShelfKind shelf_of(const Command *command) {
    if (command->verb == VERB_PICK)
        return command->item.kind == KIND_WEAPON ? SHELF_WEAPON : SHELF_BOON;
    if (command->verb != VERB_BUY || command->item.kind == KIND_UPGRADE)
        return SHELF_COUNT;
    return command->item.kind == KIND_BOON ? SHELF_MARKET : SHELF_TRAINING;
}

/* Only the least raised of a seat's weapons is ever given up. */
static bool wastes_levels(const Seat *seat, const Command *command) {
    for (int32_t slot = 0; command->number > 0 && slot < seat->weapon_count; slot++)
        if (seat->weapons[slot].level < seat->weapons[command->number - 1].level)
            return true;
    return false;
}

static void list_card(const Command *command, void *context) {
    Cards *cards = context;
    if (shelf_of(command) == cards->shelf && !wastes_levels(cards->draft->seat, command))
        cards->items[cards->count++] = (Card){.command = *command};
}

static Cards cards_on(const Draft *draft, ShelfKind shelf) {
    Cards cards = {.draft = draft, .shelf = shelf};
    command_each_legal(draft->w, seat_index(draft->w, draft->seat), list_card, &cards);
    for (Card *card = cards.items; card < cards.items + cards.count; card++)
        card->worth = picks_blindly(draft->bot) ? whim_for(draft, &card->command)
                                                : worth_after(draft, &card->command);
    return cards;
}

static const Card *best_of(const Cards *cards) {
    const Card *best = NULL;
    for (const Card *card = cards->items; card < cards->items + cards->count; card++)
        if (!best || card->worth > best->worth)
            best = card;
    return best;
}

static Command reroll_of(const Draft *draft) {
    return (Command){.seat = seat_index(draft->w, draft->seat), .verb = VERB_REROLL};
}

/* A reroll is worth it when the best card adds little and XP would be left to buy another. */
static bool wants_other_training(const Draft *draft, const Card *best) {
    const int64_t price = shop_training_price(draft->w, draft->seat, best->command.item);
    return !picks_blindly(draft->bot) && draft->w->game.phase == PHASE_SHOP &&
           draft->seat->xp >= shop_reroll_price(draft->w, draft->seat) + 2 * price &&
           best->worth < worth_after(draft, NULL) + usual_gain;
}

static bool take_from(const Draft *draft, ShelfKind shelf, Command *choice) {
    if (draft->seat->shelves[shelf].count == 0)
        return false;
    const Cards cards = cards_on(draft, shelf);
    const Card *best = best_of(&cards);
    if (best)
        *choice = shelf == SHELF_TRAINING && wants_other_training(draft, best) ? reroll_of(draft)
                                                                               : best->command;
    return best != NULL;
}

/* What the cheapest training would cost if the shop is next and the seat can save that much. */
static int32_t training_fund(const World *w, const Seat *seat) {
    int32_t least = LARGEST;
    if (schedule_stretch_boss(w).wave != w->game.wave || w->game.phase == PHASE_WAVE ||
        w->game.wave == world_rules(w)->waves.count)
        return 0;
    for (Item item = {KIND_TRAINING, 0}; item.index < w->content->counts[KIND_TRAINING];
         item.index++)
        if (offers_can_train(w, seat, item))
            least = min32(least, shop_training_price(w, seat, item));
    return least <= seat->xp ? least : 0;
}

/* The gain that a card must bring to be worth so much XP. With no wave to come, any will do. */
static double asking_gain(const Draft *draft, int32_t price) {
    const int32_t fund = training_fund(draft->w, draft->seat);
    if (draft->opponents.future <= 0)
        return 0;
    if (draft->seat->xp - price < fund)
        return usual_gain * real_min(1, (double)price / fund);
    return (draft->bot.aim ? archetype_worth / 2 : poor_gain) * price / max32(1, draft->seat->xp);
}

/* Drops the cards that are not worth their price. Of the rest a cheaper one ranks a little higher,
 * since it may leave enough for another. */
static void keep_bargains(const Draft *draft, Cards *cards) {
    const double now = cards->count > 0 ? worth_after(draft, NULL) : 0;
    int32_t kept = 0;
    for (int32_t i = 0; i < cards->count; i++) {
        const Card card = cards->items[i];
        const int32_t price = market_price(draft->seat, card.command.item);
        if (card.worth - now > asking_gain(draft, price))
            cards->items[kept++] =
                (Card){card.command, (card.worth - now) / (price + draft->seat->xp)};
    }
    cards->count = kept;
}

/* A reroll has to leave enough for one of the cards that it brings. */
static bool wants_other_boons(const Draft *draft) {
    enum { MOST_REROLLS = 6 }; /* since a mod may make them free */
    const World *w = draft->w;
    const Seat *seat = draft->seat;
    const Command reroll = reroll_of(draft);
    const int64_t card =
        scaled(world_rules(w)->market.prices[RARITY_UNCOMMON], seat->market.growth);
    const int64_t price = market_reroll_price(w, seat);
    return seat->market.rerolls < MOST_REROLLS && command_rerolls_market(w, seat) &&
           command_check(w, &reroll) == ACCEPTED &&
           seat->xp - training_fund(w, seat) >=
               card + (draft->opponents.future > 0 ? 2 : 1) * price;
}

static bool visit_market(const Draft *draft, Command *choice) {
    Cards cards = cards_on(draft, SHELF_MARKET);
    if (!picks_blindly(draft->bot))
        keep_bargains(draft, &cards);
    const Card *best = best_of(&cards);
    *choice = best ? best->command : reroll_of(draft);
    return best || wants_other_boons(draft);
}

/* A bot remembers nothing, so it weighs the market only while the core calls it there. */
bool draft_choose(Bot bot, const World *w, const Seat *seat, Command *choice) {
    if (!offers_held(seat) && !offers_call(w, seat))
        return false;
    const Draft draft = {bot, w, seat, sparring_opponents(w, seat)};
    return take_from(&draft, SHELF_WEAPON, choice) || take_from(&draft, SHELF_BOON, choice) ||
           take_from(&draft, SHELF_TRAINING, choice) ||
           (offers_call(w, seat) && visit_market(&draft, choice));
}
