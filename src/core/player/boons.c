#include "core/player/boons.h"

#include "core/player/arsenal.h"
#include "core/player/shelf.h"
#include "core/seat/holdings.h"
#include "core/state/trigger.h"

int32_t boons_recipe(const World *w, const Seat *seat, int32_t boon) {
    for (int32_t slot = 0; slot < seat->weapon_count; slot++) {
        const int32_t next = arsenal_evolution(w->content, seat->weapons[slot].def);
        if (next != NONE && content_weapon(w->content, next)->evolves_with == boon)
            return next;
    }
    return NONE;
}

/* Within its rarity, a boon that a held weapon still needs is drawn more often. */
static int32_t draw_of_rarity(World *w, Seat *seat, const Shelf *table, Rarity rarity,
                              bool face_up) {
    Lottery lottery = lottery_open(&seat->offer_rng);
    for (int32_t i = 0; i < w->content->counts[KIND_BOON]; i++) {
        const BoonDef *def = content_boon(w->content, i);
        const Item item = {KIND_BOON, i};
        if (def->rarity != rarity || shelf_offers(table, item) || (face_up && def->face_down) ||
            (w->game.mode == MODE_LABYRINTH && !def->entry.in_maze) ||
            !holdings_have_room(seat, item))
            continue;
        const bool wanted = !holdings_level(seat, item) && boons_recipe(w, seat, i) != NONE;
        lottery_enter(&lottery, i, wanted ? world_rules(w)->shop.recipe_weight : 1);
    }
    return lottery.winner;
}

/* An empty rarity gives way to the next lower, and when all those are empty to the higher. */
static int32_t draw(World *w, Seat *seat, const Shelf *table, bool face_up) {
    Lottery lottery = lottery_open(&seat->offer_rng);
    for (int32_t rarity = 0; rarity < RARITY_COUNT; rarity++)
        lottery_enter(&lottery, rarity, world_rules(w)->shop.rarity_odds[rarity]);
    const int32_t rolled = max32(0, lottery.winner);
    int32_t boon = NONE;
    for (int32_t tried = 0; boon == NONE && tried < RARITY_COUNT; tried++)
        boon = draw_of_rarity(w, seat, table, tried <= rolled ? rolled - tried : tried, face_up);
    return boon;
}

void boons_deal(World *w, Seat *seat, Shelf *table) {
    for (int32_t card = 0; card < MAX_OFFERS; card++)
        shelf_add(table, (Item){KIND_BOON, draw(w, seat, table, false)});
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

void boons_gain_random(World *w, Seat *seat, int32_t count) {
    const Shelf empty = {0};
    for (int32_t i = 0; i < min32(count, MAX_HOLDINGS); i++) {
        const int32_t boon = draw(w, seat, &empty, true);
        if (boon != NONE)
            boons_gain(w, seat, boon);
    }
}
