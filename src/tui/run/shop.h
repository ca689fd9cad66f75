/* The shop: a row of tabs, a grid of cards, buttons and a detail panel. The cursor counts the cards
 * and then the buttons. It is NONE whenever offers come up, so that an Enter meant
 * for something else takes none of them. */
#ifndef WAVEKEEP_TUI_SHOP_H
#define WAVEKEEP_TUI_SHOP_H

#include "tui/run/run.h"
#include "tui/widgets.h"

enum { SHOP_COLUMNS = 3 };
enum { PRESS_LOCK = PRESS_OWN, PRESS_BANISH, PRESS_FIRST_TAB };

/* No preset gives the market's keys to the fight, so a stray step or rest spends nothing. */
enum { REROLL_KEY = '*', LOCK_KEY = '=', BANISH_KEY = '-' };

typedef enum { BUTTON_LEAVE, BUTTON_REROLL } Button;

typedef struct {
    App *app;
    Frame *frame;
    RunView *view;
    const World *w;
    const Seat *seat;
    int32_t cards, rows, buttons;
} Shop;

Shop shop_of(App *app, Frame *frame);

/* The held weapons, as the menu of which to give up. Returns how many. */
int32_t shop_list_weapons(const Shop *shop, MenuItem *items, char (*labels)[LEAST_COLUMNS]);

/* What the screen is called, the rule of its tab, and what to say while no card is chosen. */
const char *shop_title(const Shop *shop);
const char *shop_tab_title(const Shop *shop, Tab tab);
const char *shop_rule(const Shop *shop);
void shop_put_help(Text *text, const Shop *shop);

/* What the boss that opened this shop has left the player, if anything. */
void shop_put_trophy(Text *text, const Shop *shop);

void shop_draw(App *app, Frame *frame, Canvas *canvas);

/* Goes back to the first card of the first tab that has any. */
void shop_rewind(App *app, Frame *frame);

/* Moves on from a tab whose card has been taken by other hands: a clock's, the console's or the
 * host's. In mid-fight, goes back to the fight after the last offer. */
void shop_follow(App *app, Frame *frame);

/* Seconds on the shop clock that fires next, or NONE when none is running. */
int32_t shop_clock_seconds(App *app, const RunView *view);

/* Runs the clocks, as a Screen's `tick`. */
int32_t shop_clock_tick(App *app, Frame *frame);

#endif
