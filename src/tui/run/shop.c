/* The shop's keys. Only Enter or a click takes a card, so keys meant for the fight cannot. */
#include "tui/run/shop.h"

#include "core/player/market.h"
#include "core/player/shop.h"
#include "tui/dialog.h"
#include "tui/keyboard.h"

Shop shop_of(App *app, Frame *frame) {
    RunView *view = frame->data;
    const Seat *seat = session_seat(app->session);
    const int32_t cards = cards_count(app_world(app), seat, view->tab);
    return (Shop){app,
                  frame,
                  view,
                  app_world(app),
                  seat,
                  cards,
                  cards > SHOP_COLUMNS ? 2 : 1,
                  view->tab == TAB_MARKET || (view->tab == TAB_TRAINING && cards > 0) ? 2 : 1};
}

static void show_tab(RunView *view, Frame *frame, Tab tab) {
    view->tab = tab;
    view->replacing = false;
    frame->cursor = view->browsing && tab == TAB_UPGRADES ? 0 : NONE;
}

/* Cards that are too dear can be held for long, and should not stand before the upgrades. */
static bool is_worth_opening(App *app, Tab tab) {
    const World *w = app_world(app);
    const Seat *seat = session_seat(app->session);
    if (tab == TAB_MARKET)
        return market_is_affordable(w, seat);
    if (tab != TAB_TRAINING || w->game.phase == PHASE_SHOP)
        return cards_count(w, seat, tab) > 0;
    const Shelf *shelf = &seat->shelves[SHELF_TRAINING];
    for (int32_t i = 0; i < shelf->count; i++)
        if (shop_training_check(w, seat, shelf->offers[i]) == ACCEPTED)
            return true;
    return false;
}

/* The first tab that has cards; the upgrades always do. In co-op the tab whose card has just been
 * `taken` keeps its cards until the host agrees. */
static Tab stocked_tab(App *app, Tab taken) {
    Tab tab = TAB_WEAPON;
    while (tab != TAB_UPGRADES && (tab == taken || !is_worth_opening(app, tab)))
        tab++;
    return tab;
}

void shop_rewind(App *app, Frame *frame) {
    show_tab(frame->data, frame, stocked_tab(app, TAB_COUNT));
}

/* With nothing left to afford, Enter goes back to the fight; the cards can still be locked. */
static void rest_on_way_out(const Shop *shop) {
    if (shop->view->tab == TAB_MARKET && shop->frame->cursor == NONE &&
        !market_is_affordable(shop->w, shop->seat))
        shop->frame->cursor = shop->cards + BUTTON_LEAVE;
}

void shop_follow(App *app, Frame *frame) {
    RunView *view = frame->data;
    const Seat *seat = session_seat(app->session);
    const bool pending = shop_weapon_pending(seat);
    const bool emptied = view->browsing
                             ? !cards_tab_open(app_world(app), seat, view->tab)
                             : view->tab == TAB_WEAPON && view->weapon_was_pending && !pending;
    view->weapon_was_pending = pending;
    if (view->stage != &shop_stage)
        return;
    if (emptied) {
        shop_rewind(app, frame);
        view->browsing &= view->tab != TAB_UPGRADES;
    }
    const Shop shop = shop_of(app, frame);
    rest_on_way_out(&shop);
}

/* After a card is taken, on to whatever is left to choose, and then to the way out. In mid-fight
 * the same shelf may be dealt again, so that is left to shop_follow(). */
static void move_on(const Shop *shop) {
    RunView *view = shop->view;
    if (view->tab == TAB_UPGRADES)
        return;
    show_tab(view, shop->frame, view->browsing ? view->tab : stocked_tab(shop->app, view->tab));
    if (view->tab == TAB_UPGRADES)
        shop->frame->cursor = cards_count(shop->w, shop->seat, TAB_UPGRADES) + BUTTON_LEAVE;
}

static void give_up_weapon(App *app) {
    const Shop shop = shop_of(app, app_top(app));
    shop.view->wanted.number = shop.frame->cursor + 1;
    if (run_submit(app, shop.view->wanted))
        move_on(&shop);
}

int32_t shop_list_weapons(const Shop *shop, MenuItem *items, char (*labels)[LEAST_COLUMNS]) {
    for (int32_t slot = 0; slot < shop->seat->weapon_count; slot++) {
        const Weapon *weapon = &shop->seat->weapons[slot];
        Text label = TEXT_IN(labels[slot]);
        text_add(&label, "%s, level %d", content_name(shop->w->content, KIND_WEAPON, weapon->def),
                 weapon->level);
        items[slot] = (MenuItem){labels[slot], give_up_weapon};
    }
    return shop->seat->weapon_count;
}

static void go_on(App *app) { run_submit(app, (Command){.verb = VERB_LEAVE}); }

static void leave(const Shop *shop) {
    if (shop->view->browsing)
        shop->view->browsing = false;
    else if (shop_weapon_pending(shop->seat) || cards_count(shop->w, shop->seat, TAB_BOON) == 0)
        go_on(shop->app);
    else
        dialog_ask(shop->app, "You have not picked your free boon.",
                   (Answers){"Leave, and take one at random", "Stay and pick", go_on, NULL});
}

/* There is one command for both shelves, and training that is held comes first. */
static bool reroll(const Shop *shop) {
    if (shop->view->tab == TAB_MARKET && !command_rerolls_market(shop->w, shop->seat)) {
        app_say(shop->app, "The market cannot be rerolled while you hold an offer of training.");
        return false;
    }
    return run_submit(shop->app, (Command){.verb = VERB_REROLL});
}

static void mark_card(const Shop *shop, Verb verb) {
    const int32_t cursor = shop->frame->cursor;
    if (cursor == NONE || cursor >= shop->cards)
        app_say(shop->app, "Choose the card to %s first.", verb_names[verb]);
    else
        run_submit(shop->app, (Command){.verb = verb,
                                        .item = shop->seat->shelves[SHELF_MARKET].offers[cursor]});
}

/* False for any other key, and for one of the market's that the player has bound to the fight. */
static bool market_key(const Shop *shop, Key key) {
    if (shop->view->tab != TAB_MARKET || app_control(shop->app, key) != CONTROL_COUNT)
        return false;
    if (key == LOCK_KEY || key == PRESS_LOCK)
        mark_card(shop, VERB_LOCK);
    else if (key == BANISH_KEY || key == PRESS_BANISH)
        mark_card(shop, VERB_BANISH);
    else if (key != REROLL_KEY)
        return false;
    else if (reroll(shop))
        shop->frame->cursor = NONE;
    keyboard_await_release(shop->app);
    return true;
}

static void confirm(const Shop *shop) {
    const int32_t cursor = shop->frame->cursor;
    Card card;
    if (cursor == NONE) {
        app_say(shop->app, "Nothing is chosen yet: use the arrows first.");
        return;
    }
    keyboard_await_release(shop->app);
    if (cursor >= shop->cards) {
        if (cursor == shop->cards + BUTTON_LEAVE)
            leave(shop);
        else
            reroll(shop);
        return;
    }
    cards_get(&card, shop->w, shop->seat, shop->view->tab, cursor);
    if (card.refusal == REFUSED_SLOT) {
        shop->view->replacing = true;
        shop->view->wanted = card.command;
        shop->view->wanted_card = cursor;
        shop->frame->cursor = NONE;
    } else if (run_submit(shop->app, card.command)) {
        move_on(shop);
    }
}

/* In mid-fight the first key goes straight to the card on its side, so any card is two keys. */
static int32_t first_choice(const Shop *shop, Pos step) {
    return shop->view->browsing ? clamp32(1 + step.x, 0, max32(0, shop->cards - 1)) : 0;
}

static void steer(const Shop *shop, Pos step) {
    int32_t *cursor = &shop->frame->cursor;
    const int32_t row = *cursor % shop->rows + step.y;
    if (*cursor == NONE)
        *cursor = first_choice(shop, step);
    else if (*cursor >= shop->cards)
        *cursor = step.y < 0
                      ? min32(shop->rows, max32(1, shop->cards)) - 1
                      : clamp32(*cursor + step.x, shop->cards, shop->cards + shop->buttons - 1);
    else if (row == shop->rows)
        *cursor = shop->cards;
    else if (row >= 0 && *cursor + step.x * shop->rows >= 0 &&
             *cursor + step.x * shop->rows < shop->cards)
        *cursor += step.y + step.x * shop->rows;
}

static void switch_tab(const Shop *shop, Key key) {
    Tab tab = key >= PRESS_FIRST_TAB ? (Tab)(key - PRESS_FIRST_TAB) : shop->view->tab;
    while (key < PRESS_FIRST_TAB) {
        tab = (Tab)cycled((int32_t)tab, key == PRESS_TAB ? 1 : -1, TAB_COUNT);
        if (cards_tab_open(shop->w, shop->seat, tab))
            break;
    }
    if (!cards_tab_open(shop->w, shop->seat, tab)) {
        app_say(shop->app, tab == TAB_MARKET ? "The market opens when the wave ends."
                                             : "That tab opens after a boss.");
        return;
    }
    show_tab(shop->view, shop->frame, tab);
}

static void replacing_key(const Shop *shop, Key key) {
    MenuItem items[MAX_WEAPONS];
    char labels[MAX_WEAPONS][LEAST_COLUMNS];
    if (key == PRESS_ESCAPE) {
        shop->view->replacing = false;
        shop->frame->cursor = shop->view->wanted_card;
    } else if (shop->frame->cursor == NONE) {
        shop->frame->cursor = app_direction(shop->app, key).y ? 0 : NONE;
    } else {
        menu_key(shop->app, shop->frame, key, items, shop_list_weapons(shop, items, labels));
    }
}

static void shop_key(App *app, Frame *frame, Key key) {
    const Shop shop = shop_of(app, frame);
    const Pos step = app_direction(app, key);
    const bool closing = app_control(app, key) == CONTROL_SHOP;
    shop.view->shop_begun = true;
    if (shop.view->replacing)
        replacing_key(&shop, key);
    else if (step.x || step.y)
        steer(&shop, step);
    else if (key == PRESS_ENTER)
        confirm(&shop);
    else if (key == PRESS_TAB || key == PRESS_BACK_TAB || key >= PRESS_FIRST_TAB)
        switch_tab(&shop, key);
    else if (closing || (key == PRESS_ESCAPE && shop.view->browsing))
        leave(&shop);
    else if (!market_key(&shop, key) && !run_page_key(app, key) && shop.view->browsing &&
             app_control(app, key) != CONTROL_COUNT)
        app_say(app, "The fight is not on this screen. Esc goes back to it.");
}

const Screen shop_stage = {.draw = shop_draw, .key = shop_key};
