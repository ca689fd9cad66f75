/* The menu model. The terminal draws these cards and scripts print them; only the cursor and the
 * open tab belong to a front end. */
#ifndef WAVEKEEP_VIEW_CARDS_H
#define WAVEKEEP_VIEW_CARDS_H

#include "core/command.h"
#include "text/text.h"

/* All but the last are the seat's shelves. */
typedef enum { TAB_WEAPON, TAB_BOON, TAB_TRAINING, TAB_MARKET, TAB_UPGRADES, TAB_COUNT } Tab;
_Static_assert((int)TAB_MARKET == (int)SHELF_MARKET, "a tab has the number of its shelf");

extern const char *const tab_names[TAB_COUNT];

typedef struct {
    const Entry *entry;
    Hue hue;
    char title[NAME_SIZE + sizeof " III"];
    char tag[NAME_SIZE]; /* "New", "rare, level 2", "Action" */
    char summary[512];   /* what would change, in lines that fit a card */
    char detail[1536];
    char extra[512]; /* for where there is room: a weapon's later levels, or a boon's present one */
    int32_t partner_count;
    Item partners[MAX_WEAPONS + MAX_HOLDINGS]; /* the held weapons and boons that it works with */
    bool locked;
    int32_t price;
    const char *currency; /* NULL when it is free */
    Command command;
    Refusal refusal;
    char why_not[128];
} Card;

/* Its cards are picked, and not bought. */
static inline bool tab_is_free(Tab tab) { return tab == TAB_WEAPON || tab == TAB_BOON; }

/* Whether there is a tab for the market, open or not. It is no part of a boss's shop. */
bool cards_have_market(const World *w);

/* Whether the seat has the tab at all: on this visit, or because it holds an offer. */
bool cards_tab_open(const World *w, const Seat *seat, Tab tab);
int32_t cards_count(const World *w, const Seat *seat, Tab tab);
void cards_get(Card *card, const World *w, const Seat *seat, Tab tab, int32_t number);

/* The names of a card's partners, in at most `columns`: "Torch, Ember +2 more". */
void cards_name_partners(Text *text, const Content *content, const Card *card, int32_t columns);

Hue cards_rarity_hue(Rarity rarity);

#endif
