/* One card of the shop, with a weapon's shape or a boon's icon when there is room. */
#ifndef WAVEKEEP_TUI_CARD_ART_H
#define WAVEKEEP_TUI_CARD_ART_H

#include "view/cards.h"
#include "view/screen/canvas.h"

/* The height at which a card of this width has room for all its words. */
int32_t card_least_rows(Canvas *canvas, int32_t width, const World *w, const Card *card);

void card_draw(Canvas *canvas, Rect rect, const World *w, const Card *card, bool chosen);

#endif
