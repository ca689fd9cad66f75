/* The arena screen: status line, board and sidebar. A Scene that is kept from one frame
 * to the next holds the camera and the list of what is nearby steady. */
#ifndef WAVEKEEP_VIEW_SCENE_H
#define WAVEKEEP_VIEW_SCENE_H

#include "core/state/world.h"
#include "text/keys.h"
#include "view/event_log.h"
#include "view/preview.h"
#include "view/screen/layout.h"
#include "view/screen/viewport.h"

enum { MOST_NEARBY = 24 };

/* What one row of the sidebar's NEARBY list is about. */
typedef struct {
    Item item;
    int32_t elite;
} Breed;

/* What the legend has had to explain in this wave. */
typedef struct {
    int32_t wave;
    Statuses statuses;
    bool arrival, warning, wound, theft;
} Seen;

/* How far the animation of a scene's events has got; see view/motion/volley.h. */
typedef struct {
    bool on;     /* the strokes that attacks leave on the floor are yet to come */
    bool bare;   /* so is the tint that a busy turn leaves in their place */
    bool bright; /* it has light */
    int32_t ms;
} Playing;

typedef struct {
    const World *w;
    const Events *events; /* what just happened, drawn until the next key; may be NULL */
    Previews *previews;   /* may be NULL */
    Playing playing;
    int32_t seat;      /* whose figures are shown */
    int32_t followed;  /* whom the camera follows */
    Viewport viewport; /* as it was last drawn */
    bool show_reach, show_moves, aiming_dash;
    int32_t spare_rows;       /* at the foot of the sidebar, left to the front end */
    const Pos *cursor;        /* the cell being examined, or NULL */
    const Bindings *bindings; /* may be NULL */
    const char *const *names; /* of the seats; it, or any of them, may be NULL */

    Seen seen;
    int32_t listed_count;
    Breed listed[MOST_NEARBY]; /* in the last frame, from the top */
} Scene;

/* A scene that has yet to be drawn, with the camera on `seat`. */
Scene scene_of(const World *w, int32_t seat);

/* The camera stays put, unless its subject has come near the edge of the view. */
Layout scene_draw(Canvas *canvas, Scene *scene);

/* The map alone. */
void board_draw(Canvas *canvas, const Scene *scene);

/* The colour that tells one seat from another, as `viewer` sees it. */
Hue scene_seat_hue(int32_t viewer, int32_t seat);

#endif
