/* The figures beside the board: a column that is filled from the top, a row at a time. */
#ifndef WAVEKEEP_VIEW_SIDEBAR_H
#define WAVEKEEP_VIEW_SIDEBAR_H

#include "view/screen/scene.h"

enum { SIDEBAR_LINE = 64 };

typedef struct {
    Canvas *canvas;
    Scene *scene;
    const World *w;
    const Seat *seat;
    Rect area;  /* what is left */
    bool tight; /* weapons go two to a row, and the short lists have no headings */
} Sidebar;

void sidebar_draw(Canvas *canvas, Scene *scene, Rect area);

void sidebar_draw_build(Canvas *canvas, Scene *scene, Rect area);

/* Splits off the last rows, so that what goes there stays put as the lists above it change. */
Sidebar sidebar_take_foot(Sidebar *s, int32_t rows);

/* A name and its key: "Market [s]". */
void sidebar_put_keyed(Text *label, const Sidebar *s, const char *name, Control control);

void sidebar_add_heading(Sidebar *s, const char *title);

/* The left side is cut short if both do not fit. */
void sidebar_add_pair(Sidebar *s, Style style, const char *left, Style right_style,
                      const char *right);

/* The enemies and drops that are about, in whatever rows are left. */
void sidebar_add_nearby(Sidebar *s);

/* At the foot of whatever rows are left. */
void sidebar_add_legend(Sidebar *s);

#endif
