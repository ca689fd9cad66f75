/* One card of the shop, with a weapon's shape or an emblem when there is room. */
#ifndef WAVEKEEP_TUI_CARD_ART_H
#define WAVEKEEP_TUI_CARD_ART_H

#include "view/cards.h"
#include "view/screen/canvas.h"

typedef struct {
    bool chosen;
    bool whole;       /* it has its detail too, under what it would change */
    int32_t art_rows; /* or 0, for whatever its words leave */
} CardPose;

/* The height at which a card of this width has room for what it would change; or for its detail
 * too. Its picture comes on top of these. */
int32_t card_least_rows(int32_t width, const World *w, const Card *card);
int32_t card_whole_rows(int32_t width, const World *w, const Card *card);

void card_draw(Canvas *canvas, Rect rect, const World *w, const Card *card, CardPose pose);

#endif
