/* A moment marks one of a run's great events, with a title and a second of spectacle. */
#ifndef WAVEKEEP_VIEW_MOMENT_H
#define WAVEKEEP_VIEW_MOMENT_H

#include "view/screen/scene.h"

enum { MOMENT_MS = 1200, MOST_MOMENTS = 4 };

typedef enum {
    MOMENT_ENTRANCE,
    MOMENT_DOWNFALL,
    MOMENT_VICTORY,
    MOMENT_MASSACRE,
    MOMENT_EVOLUTION,
    MOMENT_LEGEND,
} MomentKind;

typedef struct {
    MomentKind kind;
    Item item;      /* the boss, weapon or boon */
    Item was;       /* the weapon that evolved */
    int32_t amount; /* of kills */
    Pos cell;
} Moment;

typedef struct {
    int32_t count;
    Moment items[MOST_MOMENTS];
} Moments;

/* Adds those that are in the events, for one seat, as far as there is room. A boss's is first. */
void moments_find(Moments *moments, const World *w, const Events *events, int32_t seat);

/* Adds one for a turn's kills, if they are many and half as many again as `record`, the last one's.
 */
bool moments_add_massacre(Moments *moments, const World *w, int32_t seat, int32_t kills,
                          int32_t record);

/* It is drawn over the arena, whatever stage the run has come to. The others go over any screen. */
static inline bool moment_is_on_field(const Moment *moment) {
    return moment->kind != MOMENT_EVOLUTION && moment->kind != MOMENT_LEGEND;
}

/* As it is `ms` after it began. From MOMENT_MS on it is at rest. `prompt` may be empty. */
void moment_draw(Canvas *canvas, const Scene *scene, const Moment *moment, int32_t ms,
                 const char *prompt);

/* On the last row alone, for when play cannot wait. */
void moment_draw_ribbon(Canvas *canvas, const World *w, const Moment *moment, int32_t ms);

#endif
