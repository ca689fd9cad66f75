#include "bot/dull.h"

enum { HABIT = 100000 }; /* outweighs any other reason for a move */
enum { LANE_PULL = 12, WIDEST_LANE = 8 };

Tactic dull_idle(const World *w, const Seat *seat) {
    Tactics tactics;
    tactics_list(&tactics, w, seat, false);
    return tactics.items[0];
}

/* The first walkable cell on the way from the map's nearest corner to its middle. */
static Pos nearest_corner(const Terrain *terrain, Pos from) {
    const Pos middle = {terrain->width / 2, terrain->height / 2};
    Pos corner = {from.x < middle.x ? 0 : terrain->width - 1,
                  from.y < middle.y ? 0 : terrain->height - 1};
    while (!terrain_walkable(terrain, corner) && !pos_equal(corner, middle))
        corner = pos_step(corner, dir_toward(corner, middle));
    return corner;
}

Tactic dull_corner(const World *w, const Seat *seat) {
    const Pos corner = nearest_corner(&w->game.terrain, seat->pos);
    const bool arrived = pos_distance(seat->pos, corner) <= 1;
    Tactics tactics;
    Paths paths;
    tactics_list(&tactics, w, seat, false);
    if (!arrived)
        paths_to(&paths, &w->game.terrain, corner);
    for (int32_t i = 0; i < tactics.count; i++) {
        Tactic *tactic = &tactics.items[i];
        if (pos_distance(tactic->cell, corner) > 1)
            tactic->score -= HABIT * (arrived ? 1 : paths_steps(&paths, tactic->cell));
    }
    return tactics.items[tactics_best(&tactics)];
}

Tactic dull_circle(const World *w, const Seat *seat) {
    const Pos middle = {w->game.terrain.width / 2, w->game.terrain.height / 2};
    const int32_t lane = min32(WIDEST_LANE, min32(middle.x, middle.y) * 3 / 4);
    const Pos spoke = pos_minus(seat->pos, middle);
    Tactics tactics;
    tactics_list(&tactics, w, seat, false);
    for (int32_t i = 0; i < tactics.count; i++) {
        Tactic *tactic = &tactics.items[i];
        const Pos stride = pos_minus(tactic->cell, seat->pos);
        const int32_t radius = pos_distance(tactic->cell, middle);
        tactic->score -= LANE_PULL * abs32(radius - lane);
        if (spoke.x * stride.y - spoke.y * stride.x <= 0)
            tactic->score -= i == 0 ? 2 * HABIT : HABIT;
        if (radius < lane - 2)
            tactic->score -= HABIT / PERCENT * (lane - radius);
    }
    return tactics.items[tactics_best(&tactics)];
}
