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

void sidebar_add_heading(Sidebar *s, const char *title);

/* The left side is cut short if both do not fit. */
void sidebar_add_pair(Sidebar *s, Style style, const char *left, Style right_style,
                      const char *right);

/* The enemies and drops that are about, in whatever rows are left. It doubles as the legend. */
void sidebar_add_nearby(Sidebar *s);

#endif
