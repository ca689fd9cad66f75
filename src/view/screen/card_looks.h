/* A frame for each rarity, and an emblem for each kind of build. They are in data/look/cards.json,
 * which is compiled into the program. */
#ifndef WAVEKEEP_VIEW_CARD_LOOKS_H
#define WAVEKEEP_VIEW_CARD_LOOKS_H

#include "core/state/content.h"
#include "view/screen/canvas.h"

enum {
    FRAME_PATTERN_ROWS = 3,
    FRAME_PATTERN_COLUMNS = 7,
    MOST_EMBLEMS = 32,
    MOST_EMBLEM_SUBJECTS = 12,
    SMALL_EMBLEM_ROWS = 3,
    SMALL_EMBLEM_SIZE = 10,
    EMBLEM_COLUMNS = 13,
    EMBLEM_DOT_ROWS = 10,
};

/* The smallest such frame. A larger one repeats its middle row and its middle column. */
typedef struct {
    uint32_t glyphs[FRAME_PATTERN_ROWS][FRAME_PATTERN_COLUMNS];
} FramePattern;

typedef struct {
    int32_t subject_count;
    char subjects[MOST_EMBLEM_SUBJECTS][ID_SIZE];
    Hue hue; /* for a row that has no colour of its own */
    char line[SMALL_EMBLEM_SIZE];
    char small[SMALL_EMBLEM_ROWS][SMALL_EMBLEM_SIZE];
    char large[EMBLEM_DOT_ROWS][EMBLEM_COLUMNS + 1]; /* '#' solid, ':' shaded, '.' empty */
} Emblem;

typedef struct {
    FramePattern frames[RARITY_COUNT];
    int32_t emblem_count;
    Emblem emblems[MOST_EMBLEMS];
} CardLooks;

extern const CardLooks builtin_card_looks;

/* Clears a rectangle and frames it. */
void card_looks_frame(Canvas *canvas, Rect rect, Rarity rarity, Style style);

/* That of a row's archetype, its id, what it first changes or does, or else its kind; or NULL. */
const Emblem *card_looks_emblem(const Content *content, Item item);

/* Of a row that has an emblem: its archetype's colour, or its own if its kind is known by colour,
 * or else the emblem's. */
Hue card_looks_hue(const Content *content, Item item);

/* The largest form that fits, in the middle of the area. */
void card_looks_draw_emblem(Canvas *canvas, Rect area, const Emblem *emblem, Hue hue);

#endif
