/* What a seat makes of the arena before it weighs any move: who is close, what its weapons cover,
 * and what it is after. All of it is on a player's screen. */
#ifndef WAVEKEEP_BOT_SURVEY_H
#define WAVEKEEP_BOT_SURVEY_H

#include "core/state/world.h"

enum { CLOSE_BY = 4, FARTHEST_BAND = 8 };
enum { MOST_NEIGHBOURS = (2 * CLOSE_BY + 1) * (2 * CLOSE_BY + 1) }; /* one on every cell */

typedef struct {
    Pos doubled_centre;  /* in half cells, so that a boss has one too */
    int32_t blow;        /* what it would deal to a seat that ends the turn beside it */
    int32_t forestalled; /* the same if the weapons would kill it first, else 0 */
    bool fodder;
} Neighbour;

typedef struct {
    int32_t neighbour_count;
    Neighbour neighbours[MOST_NEIGHBOURS];
    int32_t sure_hits; /* on enemies beside the seat, this turn */

    /* The percentage of the seat's damage that reaches each distance, standing and moving. */
    int32_t cover[2][FARTHEST_BAND + 2];

    const Enemy *quarry; /* the boss, else the nearest enemy, else NULL */
    Box quarry_body;
    bool quarry_in_sight;
    Box goal; /* the quarry, an item, a spawn mark or where it stands */
    int32_t goal_gap;
    bool goal_is_far; /* it is a chest that no straight walk leads to */
    Pos bargain;      /* a lure to keep off, or no cell */
} Survey;

void survey_take(Survey *survey, const World *w, const Seat *seat);

static inline Pos box_nearest(Box box, Pos to) {
    return (Pos){min32(max32(to.x, box.low.x), box.high.x),
                 min32(max32(to.y, box.low.y), box.high.y)};
}

#endif
