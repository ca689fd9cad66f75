/* The arena screen: status line, board and sidebar. It draws onto a canvas and keeps nothing. */
#ifndef WAVEKEEP_VIEW_SCENE_H
#define WAVEKEEP_VIEW_SCENE_H

#include "core/state/world.h"
#include "view/screen/canvas.h"

typedef struct {
    const World *w;
    const Events *events; /* what just happened, drawn until the next key; may be NULL */
    int32_t seat;         /* whose figures are shown */
    int32_t followed;     /* whom the camera follows */
    Pos camera;           /* the top left cell in view */
    bool show_reach, show_moves, aiming_dash;
    const Pos *cursor;                    /* the cell being examined, or NULL */
    const char *ability_key, *freeze_key; /* may be NULL */
    const char *names[MAX_SEATS];         /* of teammates; may be NULL */
} Scene;

typedef struct {
    Rect status, board, sidebar;
    Rect log; /* left to the front end, like `keys` */
    Rect keys;
} Layout;

Layout scene_layout(const Canvas *canvas, const World *w);

/* Leaves the camera put, unless its subject has come near the edge of the view. */
void scene_aim_camera(Scene *scene, const Layout *layout);

void scene_draw(Canvas *canvas, const Scene *scene, const Layout *layout);

/* The map alone. */
void board_draw(Canvas *canvas, const Scene *scene, Rect area);

/* The colour that tells one seat from another. */
Hue scene_seat_hue(const Scene *scene, int32_t seat);

#endif
