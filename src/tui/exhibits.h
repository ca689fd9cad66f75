/* Rows of content that bear on a page, shown as cards in whatever room it has left: the enemies of
 * a map, or the boons of a past run. The first added matter most. */
#ifndef WAVEKEEP_TUI_EXHIBITS_H
#define WAVEKEEP_TUI_EXHIBITS_H

#include "tui/gallery.h"

enum { MOST_EXHIBITS = 48 };

typedef struct {
    Item item;
    int32_t level; /* at which it is held, or 0 */
} Exhibit;

typedef struct {
    const Content *content;
    int32_t count;
    Exhibit items[MOST_EXHIBITS];
} Exhibits;

/* Passes over NONE, a row that is there already, and any more than there is room for. */
void exhibits_add(Exhibits *exhibits, Item item, int32_t level);

void exhibits_add_all(Exhibits *exhibits, Kind kind);
void exhibits_add_archetypes(Exhibits *exhibits);

/* A map's own enemies and fixtures, and then the common enemies: those that are due by that wave.
 */
void exhibits_add_dwellers(Exhibits *exhibits, int32_t map, int32_t wave);

/* A seat's weapons and boons, and its character. */
void exhibits_add_build(Exhibits *exhibits, const Seat *seat);

/* Draws those that fit, and takes them off the list. One that is too high for the area has only its
 * first paragraphs; the codex has them all. */
void exhibits_draw(App *app, Canvas *canvas, Rect area, Exhibits *exhibits);

/* The same round a map, which is as large as leaves room for them. */
void exhibits_draw_with_map(App *app, Canvas *canvas, Rect area, Exhibits *exhibits, int32_t map);

/* What comes after the rows of a kind, as trials come after difficulties. If there is any, it takes
 * the lower part of `area`. */
void exhibits_draw_sequels(App *app, Canvas *canvas, Rect *area, const Content *content, Kind kind);

/* A row as the codex has it. */
void exhibits_describe(Row *row, const Content *content, Item item);

#endif
