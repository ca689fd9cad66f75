/* A volley is all the attacks of one turn, laid out in time: which strike set off which, when each
 * starts and arrives, and the damage figures that follow. It is worked out from the events alone.
 */
#ifndef WAVEKEEP_VIEW_VOLLEY_H
#define WAVEKEEP_VIEW_VOLLEY_H

#include "view/screen/scene.h"

enum { VOLLEY_MS = 200, VOLLEY_FRAME_MS = 28, MOST_WOUNDS = 6 };

typedef struct {
    const Event *event;
    AttackLook look; /* with nothing left as usual */
    Hue hue;
    bool thrown;    /* it flies from its seat to its zone in the first half of its span */
    int32_t parent; /* the strike that set it off, or NONE */
    int32_t links;  /* in the longest chain that it sets off */
    int32_t start, span;
} Strike;

/* All that one enemy, or the player, lost in the turn. */
typedef struct {
    int32_t uid; /* 0 for the player */
    Pos cell;
    int32_t amount, start;
    bool fatal;
} Wound;

typedef struct {
    int32_t strike_count, wound_count;
    Strike strikes[MAX_STRIKES];
    Wound wounds[MOST_WOUNDS]; /* the player's, and the greatest that the player dealt */
} Volley;

/* Whether the latest command left anything to animate. */
bool volley_is_due(const Events *events, int32_t seat);

void volley_plan(Volley *volley, const Content *content, const Events *events, int32_t seat);

/* Draws the scene's events over its board, as they are at `scene->playing.ms`. Players, marked
 * cells and whatever else can hurt are never covered. */
void volley_draw(Canvas *canvas, const Scene *scene);

#endif
