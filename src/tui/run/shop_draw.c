/* The shop's looks. Its keys are in shop.c. */
#include "core/player/market.h"
#include "core/player/offers.h"
#include "core/player/shop.h"
#include "tui/exhibits.h"
#include "tui/pane.h"
#include "tui/run/build_pane.h"
#include "tui/run/card_art.h"
#include "tui/run/shop.h"
#include "view/ahead.h"
#include "view/words/describe.h"

enum { DETAIL_ROWS = 8, CARD_AREA_ROWS = 14, LEAST_CARD_ROWS = 8, LEAST_DETAIL_ROWS = 5 };
enum { HELP_ROWS = 7, LEAST_ART_ROWS = 5, ROOMY_ART_ROWS = 12, VAST_ART_ROWS = 17 };

/* Beside the market, the tabs that are shut would only be clutter. */
static bool is_shown(const Shop *shop, Tab tab) {
    return tab == TAB_MARKET
               ? cards_have_market(shop->w)
               : !cards_have_market(shop->w) || cards_tab_open(shop->w, shop->seat, tab);
}

static void draw_tabs(const Shop *shop, Canvas *canvas, Rect row) {
    int32_t x = row.x;
    for (Tab tab = TAB_WEAPON; tab < TAB_COUNT; tab++) {
        if (!is_shown(shop, tab))
            continue;
        const bool open = cards_tab_open(shop->w, shop->seat, tab);
        const bool current = tab == shop->view->tab;
        const bool pending = tab == TAB_MARKET
                                 ? market_is_affordable(shop->w, shop->seat)
                                 : tab != TAB_UPGRADES && cards_count(shop->w, shop->seat, tab) > 0;
        const Style style = current ? HUE_CYAN | BOLD | INVERSE
                            : open  ? HUE_PLAIN | ON_SLATE
                                    : INK_FAINT;
        const int32_t end =
            canvas_print(canvas, x, row.y, style, "%c %s%s %c", current ? '[' : ' ',
                         shop_tab_title(shop, tab), pending ? " *" : "", current ? ']' : ' ');
        app_hotspot(shop->app,
                    (Hotspot){{x, row.y, end - x, 1}, NONE, PRESS_FIRST_TAB + (Key)tab, true});
        x = end + 1;
    }
    const int32_t seconds = shop_clock_seconds(shop->app, shop->view);
    Text clock = TEXT_OF(32);
    if (seconds != NONE && shop->view->browsing)
        text_add(&clock, "Team waits %ds", seconds);
    else if (seconds != NONE && !shop->view->shop_begun && !shop->app->remote)
        text_add(&clock, "%ds after any key", seconds);
    else if (seconds != NONE)
        text_add(&clock, "%s in %ds", shop_weapon_pending(shop->seat) ? "Random pick" : "Closes",
                 seconds);
    else if (shop->view->browsing && offers_held(shop->seat))
        text_put(&clock, "Offers wait for you");
    else if (shop->view->browsing && shop->w->game.mode == MODE_ARENA)
        text_put(&clock, cards_have_market(shop->w) ? "More each wave" : "More after each boss");
    if (x + (int32_t)clock.length <= row.x + row.width)
        canvas_put_right(canvas, row, seconds == NONE ? INK_FAINT : HUE_ORANGE | BOLD, clock.data);
}

/* Cards run down the columns, so each category of upgrade has one. */
static void draw_cards(const Shop *shop, Canvas *canvas, Rect area, CardPose pose) {
    const int32_t per_page = SHOP_COLUMNS * shop->rows;
    const int32_t first =
        max32(0, min32(shop->frame->cursor, shop->cards - 1)) / per_page * per_page;
    const int32_t width = area.width / SHOP_COLUMNS;
    const int32_t height = area.height / shop->rows;
    for (int32_t i = first; i < min32(shop->cards, first + per_page); i++) {
        const Rect rect = {area.x + (i - first) / shop->rows * width,
                           area.y + i % shop->rows * height, width, height};
        Card card;
        cards_get(&card, shop->w, shop->seat, shop->view->tab, i);
        pose.chosen = i == shop->frame->cursor;
        card_draw(canvas, rect, shop->w, &card, pose);
        app_hotspot(shop->app, (Hotspot){rect, i, PRESS_ENTER, false});
    }
    if (first + per_page < shop->cards)
        canvas_put(canvas, area.x + area.width, area.y + area.height / 2, HUE_CYAN, ">");
    if (shop->cards == 0)
        canvas_put_centred(
            canvas, (Rect){area.x, area.y + area.height / 2, area.width, 1}, HUE_GREY,
            shop->view->tab == TAB_MARKET ? "Sold out. A reroll deals three more."
                                          : "Nothing more here until the next visit.");
}

/* What went on in the fight is no news here. */
static bool is_shop_news(const Note *note) {
    const WordSet of_fight = WORD_BIT(EVENT_HURT) | WORD_BIT(EVENT_DEATH) | WORD_BIT(EVENT_ENRAGE) |
                             WORD_BIT(EVENT_OFFER) | WORD_BIT(EVENT_WAVE) | WORD_BIT(EVENT_OMEN) |
                             WORD_BIT(EVENT_LURE) | WORD_BIT(EVENT_PHASE) | WORD_BIT(EVENT_EXPOSE);
    return note->weight >= WEIGHT_NOTABLE && !word_in(of_fight, note->type);
}

/* Returns the column for the next. */
static int32_t draw_button(const Shop *shop, Canvas *canvas, Hotspot spot, const char *label) {
    const bool chosen = spot.cursor != NONE && shop->frame->cursor == spot.cursor;
    const int32_t end = canvas_print(canvas, spot.rect.x, spot.rect.y,
                                     chosen ? HUE_CYAN | BOLD | INVERSE : HUE_PLAIN | ON_SLATE,
                                     "%c %s %c", chosen ? '>' : '[', label, chosen ? '<' : ']');
    if (chosen)
        canvas_point(canvas, spot.rect.x, spot.rect.y);
    spot.rect.width = end - spot.rect.x;
    app_hotspot(shop->app, spot);
    return end + 2;
}

/* Lock and banish act on the chosen card, so the cursor never goes to them. */
static void draw_market_buttons(const Shop *shop, Canvas *canvas, Rect row) {
    const int32_t cursor = shop->frame->cursor;
    const bool locked =
        cursor != NONE && cursor < shop->cards &&
        market_is_locked(shop->seat, shop->seat->shelves[SHELF_MARKET].offers[cursor]);
    Text label = TEXT_OF(48);
    text_add(&label, "%c Reroll for %d XP", REROLL_KEY, market_reroll_price(shop->w, shop->seat));
    row.x = draw_button(shop, canvas,
                        (Hotspot){row, shop->cards + BUTTON_REROLL, PRESS_ENTER, true}, label.data);
    text_clear(&label);
    text_add(&label, "%c %s", LOCK_KEY, locked ? "Unlock" : "Lock");
    row.x = draw_button(shop, canvas, (Hotspot){row, NONE, PRESS_LOCK, true}, label.data);
    text_clear(&label);
    text_add(&label, "%c Banish, %d left", BANISH_KEY, market_banishes_left(shop->w, shop->seat));
    draw_button(shop, canvas, (Hotspot){row, NONE, PRESS_BANISH, true}, label.data);
}

/* Each note goes whole into `row` if that stays within `width`, or else into `rest`. */
static void sort_news(const Shop *shop, int32_t width, Text *row, Text *rest) {
    const Story *story = &shop->view->story;
    for (int32_t i = 0; i < story->count && !shop->view->story_stale; i++) {
        const char *words = story->notes[i].text;
        if (!is_shop_news(&story->notes[i]))
            continue;
        Text *place = utf8_width(row->data) + utf8_width(words) < width - 1 ? row : rest;
        text_separate(place, " ");
        text_put(place, words);
    }
}

/* Returns the part of the row that they leave. */
static Rect draw_buttons(const Shop *shop, Canvas *canvas, Rect row) {
    const int32_t end = row.x + row.width;
    row.x = draw_button(shop, canvas, (Hotspot){row, shop->cards + BUTTON_LEAVE, PRESS_ENTER, true},
                        shop->view->browsing ? "Back" : "Leave");
    if (shop->view->tab == TAB_MARKET) {
        draw_market_buttons(shop, canvas, row);
        return (Rect){0};
    }
    Text label = TEXT_OF(48);
    text_add(&label, "Reroll for %d XP", shop_reroll_price(shop->w, shop->seat));
    if (shop->buttons > BUTTON_REROLL)
        row.x =
            draw_button(shop, canvas,
                        (Hotspot){row, shop->cards + BUTTON_REROLL, PRESS_ENTER, true}, label.data);
    row.width = end - row.x;
    return row;
}

/* The coming boss, and on a large page its trophy too. */
static void draw_boss(const Shop *shop, Canvas *canvas, Rect *area) {
    Text words = TEXT_OF(DESCRIPTION_SIZE);
    ahead_put_boss(&words, shop->w);
    if (canvas_is_roomy(canvas) && pane_write_if_room(canvas, area, HUE_ORANGE, words.data))
        return;
    text_clear(&words);
    ahead_put_boss_briefly(&words, shop->w);
    pane_write_if_room(canvas, area, HUE_ORANGE, words.data);
}

/* Under the help go the trophy just won, the news that the row of buttons has no room for, and the
 * boss to draft for. */
static void draw_help(const Shop *shop, Canvas *canvas, Rect inside, const char *news) {
    Text words = TEXT_OF(DESCRIPTION_SIZE);
    shop_put_help(&words, shop);
    pane_write(canvas, &inside, HUE_PLAIN, words.data);
    text_clear(&words);
    shop_put_trophy(&words, shop);
    pane_write_if_room(canvas, &inside, HUE_GREEN, words.data);
    pane_write_if_room(canvas, &inside, HUE_GREEN, news);
    draw_boss(shop, canvas, &inside);
}

static void draw_next_boss(const Shop *shop, Canvas *canvas, Rect box) {
    const int32_t boss = ahead_boss(shop->w).def;
    Text label = TEXT_OF(LINE_SIZE);
    if (boss == NONE)
        return;
    text_add(&label, " Boss: %s [%s] ", content_name(shop->w->content, KIND_ENEMY, boss),
             app_key_label(shop->app, CONTROL_AHEAD).text);
    canvas_put_right(canvas, (Rect){box.x, box.y + box.height - 1, box.width - 2, 1}, HUE_ORANGE,
                     label.data);
}

static void put_partners(Text *text, const Shop *shop, const Card *card, int32_t width) {
    static const char lead[] = "Works with ";
    if (card->partner_count == 0)
        return;
    text_put(text, lead);
    cards_name_partners(text, shop->w->content, card, width - (int32_t)sizeof lead);
    text_put(text, ".");
}

/* Without the line break that it begins with. */
static const char *extra_words(const Card *card) { return card->extra + (card->extra[0] != '\0'); }

/* Says where to read what there was no room for. */
static void draw_pointer(const Shop *shop, Canvas *canvas, Pos at, const Card *card, bool cut) {
    const bool held_boon = !cut && card->command.item.kind == KIND_BOON;
    canvas_print(canvas, at.x, at.y, HUE_CYAN, " %s [%s] ",
                 cut         ? "more in the codex"
                 : held_boon ? "its present level is in your build"
                             : "later levels are in the codex",
                 app_key_label(shop->app, held_boon ? CONTROL_BUILD : CONTROL_CODEX).text);
}

/* Cards that are `whole` have their detail on them. */
static void draw_detail(const Shop *shop, Canvas *canvas, Rect box, bool whole, const char *news) {
    Rect inside = pane_draw(canvas, box, "");
    const Pos foot = {inside.x, inside.y + inside.height};
    Text partners = TEXT_OF((size_t)2 * LINE_SIZE);
    Card card;
    canvas_put(canvas, box.x + 2, box.y, HUE_GREY, shop_rule(shop));
    draw_next_boss(shop, canvas, box);
    if (shop->frame->cursor == NONE || shop->frame->cursor >= shop->cards) {
        draw_help(shop, canvas, inside, news);
        return;
    }
    cards_get(&card, shop->w, shop->seat, shop->view->tab, shop->frame->cursor);
    put_partners(&partners, shop, &card, inside.width);
    const bool cut = !whole && *pane_write_start(canvas, &inside, HUE_PLAIN, card.detail);
    pane_write_if_room(canvas, &inside, HUE_GREEN, partners.data);
    if (cut || !pane_write_if_room(canvas, &inside, HUE_GREY, extra_words(&card)))
        draw_pointer(shop, canvas, foot, &card, cut);
    else
        draw_boss(shop, canvas, &inside);
}

/* The rows that a card and the box of its detail need: as they usually are, and with a whole card.
 */
typedef struct {
    int32_t card, detail, whole, rest;
} Needs;

static Needs needs_of(const Shop *shop, Rect body, int32_t number) {
    const int32_t width = body.width - PANE_MARGINS;
    Card card;
    cards_get(&card, shop->w, shop->seat, shop->view->tab, number);
    const int32_t extra =
        body.height > LEAST_ROWS ? text_count_lines(extra_words(&card), width) : 0;
    const int32_t rest = (card.partner_count > 0) + extra + PANE_BORDERS;
    return (Needs){card_least_rows(body.width / SHOP_COLUMNS, shop->w, &card),
                   text_count_lines(card.detail, width) + rest,
                   card_whole_rows(body.width / SHOP_COLUMNS, shop->w, &card), rest};
}

static Needs greatest_needs(const Shop *shop, Rect body) {
    Needs most = {0};
    for (int32_t i = 0; i < shop->cards; i++) {
        const Needs needs = needs_of(shop, body, i);
        most = (Needs){max32(most.card, needs.card), max32(most.detail, needs.detail),
                       max32(most.whole, needs.whole), max32(most.rest, needs.rest)};
    }
    return most;
}

/* A single row of cards makes room for the longest words of any, so that nothing moves with the
 * cursor. If those cannot all fit, the chosen card has its way. */
static int32_t rows_for_cards(const Shop *shop, Rect body) {
    const int32_t room = body.height - 1;
    const int32_t cursor = shop->frame->cursor;
    Needs most = shop->rows == 1 ? greatest_needs(shop, body) : (Needs){0};
    most.card = max32(most.card, LEAST_CARD_ROWS);
    if (most.card + most.detail > room && cursor != NONE && cursor < shop->cards) {
        const Needs chosen = needs_of(shop, body, cursor);
        most.card = max32(chosen.card, min32(most.card, room - chosen.detail));
    }
    const int32_t usual = min32(room - max32(most.detail, DETAIL_ROWS), CARD_AREA_ROWS);
    return max32(usual, min32(most.card, room - LEAST_DETAIL_ROWS));
}

/* How a page's rows are shared out. The buttons have one, and exhibits any that are left. */
typedef struct {
    int32_t cards, detail;
    CardPose pose;
} Shares;

/* Cards have their whole text if that leaves room for a fair picture. */
static Shares share_out(const Shop *shop, const Canvas *canvas, Rect body) {
    const int32_t room = body.height - 1;
    const int32_t largest =
        canvas_is_vast(canvas) && shop->rows == 1 ? VAST_ART_ROWS : ROOMY_ART_ROWS;
    const Needs most = canvas_is_roomy(canvas) ? greatest_needs(shop, body) : (Needs){0};
    for (int32_t whole = 1; whole >= 0 && most.card > 0; whole--) {
        const int32_t words = whole ? most.whole : most.card + 1;
        const int32_t detail = max32(whole ? most.rest : most.detail, HELP_ROWS);
        const int32_t art = min32(largest, (room - detail) / shop->rows - words);
        if (art >= (whole && shop->rows == 1 ? 2 : 1) * LEAST_ART_ROWS)
            return (Shares){(words + art) * shop->rows, detail, {.whole = whole, .art_rows = art}};
    }
    const int32_t cards = rows_for_cards(shop, body);
    return (Shares){cards, room - cards, {0}};
}

/* The boss to draft for, and the kinds of build. */
static void draw_exhibits(const Shop *shop, Canvas *canvas, Rect area) {
    Exhibits exhibits = {.content = shop->w->content};
    exhibits_add(&exhibits, (Item){KIND_ENEMY, ahead_boss(shop->w).def}, 0);
    exhibits_add_archetypes(&exhibits);
    exhibits_draw(shop->app, canvas, area, &exhibits);
}

static void draw_goods(const Shop *shop, Canvas *canvas, Rect body) {
    const Shares shares = share_out(shop, canvas, body);
    draw_cards(shop, canvas, pane_cut_top(&body, shares.cards), shares.pose);
    const Rect spare = draw_buttons(shop, canvas, pane_cut_top(&body, 1));
    Text news = TEXT_OF(DESCRIPTION_SIZE);
    Text more_news = TEXT_OF(DESCRIPTION_SIZE);
    sort_news(shop, spare.width, &news, &more_news);
    canvas_put_right(canvas, spare, HUE_GREEN, news.data);
    const int32_t rows =
        body.height - shares.detail < LEAST_CARD_ROWS - 1 ? body.height : shares.detail;
    draw_detail(shop, canvas, pane_cut_top(&body, rows), shares.pose.whole, more_news.data);
    draw_exhibits(shop, canvas, body);
}

static void draw_replacing(const Shop *shop, Canvas *canvas) {
    MenuItem items[MAX_WEAPONS];
    char labels[MAX_WEAPONS][LEAST_COLUMNS];
    const int32_t count = shop_list_weapons(shop, items, labels);
    shop->app->hotspot_count = 0;
    Rect inside = panel_draw(canvas, 50, count + 7, HUE_YELLOW, "Your hands are full");
    canvas_print(canvas, inside.x, inside.y + 1, HUE_WHITE, "Give up which for %s?",
                 content_entry(shop->w->content, shop->view->wanted.item)->name);
    hints_draw(shop->app, canvas, (Rect){inside.x - 1, inside.y + count + 4, inside.width, 1},
               "Up/Down choose|Enter give up|Esc back");
    inside.y += 3;
    menu_draw(shop->app, shop->frame, canvas, inside, items, count);
}

void shop_draw(App *app, Frame *frame, Canvas *canvas) {
    const Shop shop = shop_of(app, frame);
    Text purse = TEXT_OF(LEAST_COLUMNS);
    Text hints = TEXT_OF(128);
    text_add(&purse, "HP %d/%d   Gold %d   XP %d   Turn %d", shop.seat->hp,
             seat_stat(shop.seat, STAT_MAX_HP), shop.seat->gold, shop.seat->xp, shop.w->game.turn);
    text_add(&hints, "%s choose|Enter %s|", bindings_move_label(&app->settings.bindings).text,
             tab_is_free(shop.view->tab) ? "pick" : "buy");
    if (!shop.view->browsing || offers_held(shop.seat) || market_is_open(shop.w, shop.seat))
        text_put(&hints, "Tab next tab|");
    if (!shop.view->browsing)
        text_add(&hints, "%s leave|", app_key_label(app, CONTROL_SHOP).text);
    text_add(&hints, "%s build|Esc %s", app_key_label(app, CONTROL_BUILD).text,
             shop.view->browsing ? "back" : "menu");
    Rect body = page_draw(app, canvas, shop_title(&shop), purse.data, hints.data);
    build_pane_draw(app, canvas, &body);
    draw_tabs(&shop, canvas, pane_cut_top(&body, 1));
    if (shop.view->replacing) {
        draw_replacing(&shop, canvas);
        return;
    }
    frame->cursor = min32(frame->cursor, shop.cards + shop.buttons - 1);
    draw_goods(&shop, canvas, body);
}
