/* How the fight shares out the terminal. The map gets the largest cells at which it fits
 * beside the sidebar and above the log. What is left goes to the build and to earlier messages. */
#ifndef WAVEKEEP_VIEW_LAYOUT_H
#define WAVEKEEP_VIEW_LAYOUT_H

#include "core/state/world.h"
#include "view/screen/canvas.h"

enum { WIDEST_CELL = 8, TALLEST_CELL = 4 };

typedef struct {
    Pos cell; /* its columns and rows */
    Rect status, board, sidebar;
    Rect build;   /* of no size where there is no room, like `earlier` */
    Rect log;     /* left to the front end, like the rest */
    Rect earlier; /* the messages before those in the log */
    Rect keys;
} Layout;

Layout scene_layout(const Canvas *canvas, const World *w);

#endif
