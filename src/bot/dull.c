#include "bot/dull.h"

enum { HABIT = 100000 }; /* outweighs any other reason for a move */
enum { LANE_PULL = 12, WIDEST_LANE = 8 };

Option dull_idle(const World *w, const Seat *seat) {
    Options options;
    options_list(&options, w, seat, false);
    return options.items[0];
}

/* The first floor on the diagonal from the map's nearest corner. */
static Pos nearest_corner(const Terrain *terrain, Pos from) {
    const Pos middle = {terrain->width / 2, terrain->height / 2};
    Pos corner = {from.x < middle.x ? 0 : terrain->width - 1,
                  from.y < middle.y ? 0 : terrain->height - 1};
    while (!terrain_walkable(terrain, corner) && !pos_equal(corner, middle))
        corner = pos_step(corner, dir_toward(corner, middle));
    return corner;
}

Option dull_corner(const World *w, const Seat *seat) {
    const Pos corner = nearest_corner(&w->game.terrain, seat->pos);
    const bool arrived = pos_distance(seat->pos, corner) <= 1;
    Options options;
    Paths paths;
    options_list(&options, w, seat, false);
    if (!arrived)
        paths_to(&paths, &w->game.terrain, corner);
    for (int32_t i = 0; i < options.count; i++) {
        Option *option = &options.items[i];
        if (pos_distance(option->cell, corner) > 1)
            option->score -= HABIT * (arrived ? 1 : paths_steps(&paths, option->cell));
    }
    return options.items[options_best(&options)];
}

Option dull_circle(const World *w, const Seat *seat) {
    const Pos middle = {w->game.terrain.width / 2, w->game.terrain.height / 2};
    const int32_t lane = min32(WIDEST_LANE, min32(middle.x, middle.y) * 3 / 4);
    const Pos spoke = pos_minus(seat->pos, middle);
    Options options;
    options_list(&options, w, seat, false);
    for (int32_t i = 0; i < options.count; i++) {
        Option *option = &options.items[i];
        const Pos stride = pos_minus(option->cell, seat->pos);
        const int32_t radius = pos_distance(option->cell, middle);
        option->score -= LANE_PULL * abs32(radius - lane);
        if (spoke.x * stride.y - spoke.y * stride.x <= 0)
            option->score -= option->verb == VERB_WAIT ? 2 * HABIT : HABIT;
        if (radius < lane - 2)
            option->score -= HABIT / PERCENT * (lane - radius);
    }
    return options.items[options_best(&options)];
}
