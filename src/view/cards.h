/* The menu model. The terminal draws these cards and scripts print them; only the cursor and the
 * open tab belong to a front end. */
#ifndef WAVEKEEP_VIEW_CARDS_H
#define WAVEKEEP_VIEW_CARDS_H

#include "core/command.h"
#include "text/text.h"

/* The first three are the seat's shelves. */
typedef enum { TAB_WEAPON, TAB_BOON, TAB_TRAINING, TAB_UPGRADES, TAB_COUNT } Tab;

extern const char *const tab_names[TAB_COUNT];

typedef struct {
    const Entry *entry;
    Hue hue;
    char title[32];
    char tag[32];      /* "New", "rare, level 2", "Action" */
    char summary[384]; /* what would change, in lines that fit a card */
    char detail[1536];
    int32_t price;
    const char *currency; /* NULL when it is free */
    Command command;
    Refusal refusal;
    char why_not[128];
} Card;

/* Its cards are picked, and not bought. */
static inline bool tab_is_free(Tab tab) { return tab == TAB_WEAPON || tab == TAB_BOON; }

/* Whether the seat has the tab at all: on this visit, or because it holds an offer. */
bool cards_tab_open(const World *w, const Seat *seat, Tab tab);
int32_t cards_count(const World *w, const Seat *seat, Tab tab);
void cards_get(Card *card, const World *w, const Seat *seat, Tab tab, int32_t number);

Hue cards_rarity_hue(Rarity rarity);

#endif
