/* What is playing, and how far it has got: the latest turn's volley, and any moments. The caller
 * gives the time, in milliseconds on any clock, so the game, the viewer and a cast share this. */
#ifndef WAVEKEEP_VIEW_ANIMATION_H
#define WAVEKEEP_VIEW_ANIMATION_H

#include "view/motion/moment.h"
#include "view/motion/volley.h"

enum {
    FLASH_GAP_MS = 350, /* between turns that have light, so there are under three a second */
    HURRY_MS = 110,     /* turns that come closer than this, as from a held key, have no effects */
};

/* Who is looking on, which decides how long a moment may keep them. */
typedef enum {
    AUDIENCE_SOLO,   /* a moment stays until a key, so no key meant for it can reach the game */
    AUDIENCE_TEAM,   /* only a boss's death, which the shop's clock allows for; the rest are ribbons
                      */
    AUDIENCE_VIEWER, /* each stays long enough to be read */
} Audience;

typedef struct {
    Audience audience;
    const Content *content; /* whose rows the moments name */
    int32_t turn;           /* of the game, when events were last taken */
    int32_t most_kills;     /* of the last multi-kill */
    int64_t turn_at;        /* when the latest turn came */
    int64_t bright_at;      /* when the latest with light did */
    int32_t span;           /* what its volley is to take */
    bool hurried;
    Playing playing;
    Moments moments; /* the first is being shown */
    int64_t moment_at;
    int32_t moment_ms;
} Animation;

/* Nothing is playing, in a run that has come this far. */
Animation animation_of(Audience audience, const World *w);

/* Starts the volley of the latest command, to take `span` or VOLLEY_MS, whichever is less. */
void animation_take_volley(Animation *animation, const Events *events, int32_t seat, int64_t now,
                           int32_t span);

/* Queues the moments in the events. Call it once for each lot of events. */
void animation_take_moments(Animation *animation, const World *w, const Events *events,
                            int32_t seat, int64_t now);

/* Moves on to that time. True if something has ended or come to rest, which must be shown. */
bool animation_advance(Animation *animation, int64_t now);

/* Milliseconds from `now` to the next frame, or NONE when all is at rest. */
int32_t animation_wait(const Animation *animation, int64_t now);

/* The moment that has the whole screen, and keeps the game waiting; or NULL. */
const Moment *animation_holder(const Animation *animation);

/* Ends the volley and any ribbons, as every key does. */
void animation_cut(Animation *animation);

/* Ends the first moment. */
void animation_skip(Animation *animation, int64_t now);

/* For the scene. The floor under a moment is kept clear of strokes. */
Playing animation_playing(const Animation *animation);

/* Draws the first moment, if there is one, over a screen. */
void animation_draw_moment(const Animation *animation, Canvas *canvas, const Scene *scene);

#endif
