#include "core/player/boons.h"

#include "core/player/arsenal.h"
#include "core/player/build.h"
#include "core/player/shelf.h"
#include "core/seat/holdings.h"
#include "core/state/trigger.h"

int32_t boons_recipe(const World *w, const Seat *seat, int32_t boon) {
    for (int32_t slot = 0; slot < seat->weapon_count; slot++)
        FOR_EVOLUTIONS(next, w->content, seat->weapons[slot].def)
            if (content_weapon(w->content, next)->evolves_with == boon)
                return next;
    return NONE;
}

static bool is_banished(const Seat *seat, int32_t boon) {
    for (int32_t i = 0; i < seat->market.banished_count; i++)
        if (seat->market.banished[i] == boon)
            return true;
    return false;
}

static bool completes_recipe(const World *w, const Seat *seat, int32_t boon) {
    return boons_recipe(w, seat, boon) != NONE && !holdings_level(seat, (Item){KIND_BOON, boon});
}

static bool suits(const World *w, const Seat *seat, const Means *means, int32_t boon) {
    return !is_banished(seat, boon) &&
           (build_can_use(w, seat, means, boon) || completes_recipe(w, seat, boon));
}

bool boons_suits(const World *w, const Seat *seat, int32_t boon) {
    const Means means = build_means(w, seat);
    return suits(w, seat, &means, boon);
}

/* One card being drawn. */
typedef struct {
    World *w;
    Seat *seat;
    const Shelf *table, *discards; /* whose cards are not drawn again */
    Purpose purpose;
    Means means;
} Draw;

static bool may_draw(const Draw *d, int32_t boon) {
    const BoonDef *def = content_boon(d->w->content, boon);
    const Item item = {KIND_BOON, boon};
    return !def->hidden && !shelf_offers(d->table, item) && !shelf_offers(d->discards, item) &&
           holdings_have_room(d->seat, item) && (d->purpose != FOR_GIVING || !def->face_down) &&
           (d->purpose != FOR_SELLING || def->linked.buyable) &&
           (d->w->game.mode == MODE_ARENA || def->entry.in_maze) &&
           suits(d->w, d->seat, &d->means, boon);
}

/* Within its rarity, a boon is drawn more often if it is of the seat's archetypes, or if a held
 * weapon still needs it. */
static int32_t draw_of_rarity(const Draw *d, Rarity rarity) {
    Lottery lottery = lottery_open(&d->seat->offer_rng);
    for (int32_t i = 0; i < d->w->content->counts[KIND_BOON]; i++) {
        const BoonDef *def = content_boon(d->w->content, i);
        if (def->rarity != rarity || !may_draw(d, i))
            continue;
        const int32_t by_recipe =
            completes_recipe(d->w, d->seat, i) ? world_rules(d->w)->shop.recipe_weight : 1;
        lottery_enter(&lottery, i, max32(by_recipe, build_draw_weight(d->w, d->seat, &def->entry)));
    }
    return lottery.winner;
}

/* An empty rarity gives way to the next lower, and when all those are empty to the higher. */
int32_t boons_draw(World *w, Seat *seat, const Shelf *table, const Shelf *discards,
                   Purpose purpose) {
    const Draw draw = {w, seat, table, discards, purpose, build_means(w, seat)};
    Lottery lottery = lottery_open(&seat->offer_rng);
    for (int32_t rarity = 0; rarity < RARITY_COUNT; rarity++)
        lottery_enter(&lottery, rarity, world_rules(w)->shop.rarity_odds[rarity]);
    const int32_t rolled = max32(0, lottery.winner);
    int32_t boon = NONE;
    for (int32_t tried = 0; boon == NONE && tried < RARITY_COUNT; tried++)
        boon = draw_of_rarity(&draw, tried <= rolled ? rolled - tried : tried);
    return boon;
}

void boons_deal(World *w, Seat *seat, Shelf *table) {
    for (int32_t card = table->count; card < MAX_OFFERS; card++)
        shelf_add(table, (Item){KIND_BOON, boons_draw(w, seat, table, table, FOR_PICKING)});
}

void boons_gain(World *w, Seat *seat, int32_t boon) {
    const Item item = {KIND_BOON, boon};
    const BoonDef *def = content_boon(w->content, boon);
    if (def->face_down) {
        trigger_gain(w, seat, item, &def->entry.effects, 1);
        return;
    }
    holdings_gain(w, seat, item);
    arsenal_evolve(w, seat);
    deed_report(w, seat, DEED_BOON, 1);
}

void boons_grant(World *w, Seat *seat, int32_t boon) {
    const Item item = {KIND_BOON, boon};
    const int32_t cap = content_boon(w->content, boon)->cap;
    if (cap > 0 && holdings_level(seat, item) >= cap)
        return;
    holdings_gain(w, seat, item);
    arsenal_evolve(w, seat);
}

void boons_gain_random(World *w, Seat *seat, int32_t count) {
    const Shelf empty = {0};
    for (int32_t i = 0; i < min32(count, MAX_HOLDINGS); i++) {
        const int32_t boon = boons_draw(w, seat, &empty, &empty, FOR_GIVING);
        if (boon != NONE)
            boons_gain(w, seat, boon);
    }
}
