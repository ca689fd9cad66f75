/* Cards in columns, each with a picture and its whole text: what a large page shows in place of one
 * panel of detail. A card is as high as its text needs, and spare rows go to larger pictures. */
#ifndef WAVEKEEP_TUI_GALLERY_H
#define WAVEKEEP_TUI_GALLERY_H

#include "tui/app.h"
#include "view/words/describe.h"

enum { MORE_KEY = 'm' };

/* One line of a list, or one card. */
typedef struct {
    Text label, value;
    Text detail; /* it need be written only if `chosen` */
    Style style;
    bool chosen;
    const Content *content; /* with `item`, what it has a picture of; or NULL */
    Item item;
    int32_t progress, goal; /* for a bar, unless the goal is 0 */
} Row;

#define BLANK_ROW(is_chosen)                                                                       \
    ((Row){.label = TEXT_OF(LINE_SIZE),                                                            \
           .value = TEXT_OF(LINE_SIZE),                                                            \
           .detail = TEXT_OF(DESCRIPTION_SIZE),                                                    \
           .style = HUE_PLAIN,                                                                     \
           .chosen = (is_chosen)})

static inline void row_picture(Row *row, const Content *content, Item item) {
    row->content = content;
    row->item = item;
}

typedef struct {
    int32_t count;
    int32_t cursor; /* or NONE, when the cards are only to be looked at */
    void (*describe)(App *app, const void *context, int32_t number, Row *row);
    const void *context;
} Gallery;

int32_t gallery_columns(Rect area);

/* Draws the page of cards that has the cursor, or else the first. Returns how many it drew. */
int32_t gallery_draw(App *app, Canvas *canvas, Rect area, const Gallery *gallery);

/* Writes a row's text and picture inside a frame. If the text does not fit, the frame's foot offers
 * MORE_KEY. */
void gallery_fill_card(App *app, Canvas *canvas, Rect rect, const Row *row);

/* The height at which a card of this width holds all of a row. */
int32_t gallery_card_rows(const Row *row, int32_t width);

#endif
