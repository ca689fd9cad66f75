/* What the shop says of itself. The same screen is the boss's shop, a run's opening pick, a chest
 * and the market, and it tells a newcomer which. */
#include "core/flow/schedule.h"
#include "core/player/market.h"
#include "core/player/offers.h"
#include "core/seat/holdings.h"
#include "tui/run/shop.h"
#include "view/words/describe_schedule.h"

static bool is_opening(const Shop *shop) {
    return shop->view->tab == TAB_BOON && shop->view->browsing && shop->w->game.turn == 0 &&
           shop->w->game.mode == MODE_ARENA && world_rules(shop->w)->start.boons > 0;
}

static bool is_chest(const Shop *shop, Tab tab) {
    return tab == TAB_WEAPON && offers_are_chests(shop->w);
}

const char *shop_title(const Shop *shop) {
    if (is_opening(shop))
        return "BEFORE WAVE 1: YOUR FIRST BOON";
    if (is_chest(shop, shop->view->tab))
        return "A CHEST";
    return shop->view->tab == TAB_MARKET ? "MARKET" : "SHOP";
}

const char *shop_tab_title(const Shop *shop, Tab tab) {
    static const char *const titles[TAB_COUNT] = {"Weapon", "Boon", "Training", "Market",
                                                  "Upgrades"};
    return is_chest(shop, tab) ? "Chest" : titles[tab];
}

const char *shop_rule(const Shop *shop) {
    static const char *const rules[TAB_COUNT] = {
        " Pick one, free. Weapons fire by themselves ",
        " Pick one, free. Boons last the run, and stack ",
        " Buy one with XP, or none. It lasts the run ",
        " Buy any with XP. Boons last the run, and stack ",
        " Bought with gold; each lasts a few kills or seconds "};
    return rules[shop->view->tab];
}

static const char *introduction(const Shop *shop) {
    if (is_opening(shop))
        return "Your run begins with a gift. A boon is a lasting power, and cards that share a "
               "[tag] work together and turn up more often.\n";
    if (is_chest(shop, shop->view->tab))
        return "The chest raises one of your weapons, or fills an empty hand.\n";
    if (shop->view->tab == TAB_MARKET)
        return "New cards come when each wave ends, except where you have locked one. A banished "
               "boon is replaced, and never comes again in this run.\n";
    return "";
}

static const char *way_out(const Shop *shop) {
    if (shop->view->tab == TAB_MARKET && shop->cards > 0 &&
        !market_is_affordable(shop->w, shop->seat))
        return "Nothing here is within your XP. Enter goes back to the fight.\nThese cards stay "
               "on sale until the next deal. To keep one for longer, go up to it and lock it.";
    if (shop->view->browsing && offers_held(shop->seat))
        return "Back to the game. What is on offer stays until you take it.";
    if (shop->view->browsing)
        return "Back to the game. No time has passed.";
    if (cards_count(shop->w, shop->seat, TAB_BOON) > 0)
        return "You have not picked your free boon. If you leave now, one is picked at random.";
    return "On you go, with your ability recharged. Unspent XP keeps for the next visit, and the "
           "gold that you do not spend is banked when the run ends.";
}

void shop_put_help(Text *text, const Shop *shop) {
    const int32_t cursor = shop->frame->cursor;
    if (cursor == NONE && shop->view->browsing)
        text_add(text, "%sLeft, Down or Right chooses the card on that side, and Enter takes it.",
                 introduction(shop));
    else if (cursor == NONE)
        text_put(text, "Move to a card with the arrows, or click it, to read about it here. Enter "
                       "then takes it.");
    else if (cursor != shop->cards + BUTTON_REROLL)
        text_put(text, way_out(shop));
    else if (shop->view->tab == TAB_MARKET)
        text_put(text, "Deals new cards in place of all that are not locked. Each reroll costs "
                       "more, until the wave ends.");
    else
        text_put(text, "Draws three other kinds of training. Each reroll on a visit costs more.");
}

void shop_put_trophy(Text *text, const Shop *shop) {
    const World *w = shop->w;
    const int32_t boss = schedule_stretch_boss(w).def;
    if (w->game.phase == PHASE_SHOP && w->game.mode == MODE_ARENA && boss != NONE &&
        holdings_level(shop->seat, (Item){KIND_BOON, content_enemy(w->content, boss)->trophy}) > 0)
        describe_trophy(text, w->content, boss);
}
