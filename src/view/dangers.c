#include "view/dangers.h"

#include "core/combat/warnings.h"
#include "core/maze/hunter.h"
#include "core/player/movement.h"
#include "core/run.h"

#include <string.h>

static void mark(Dangers *dangers, Pos cell, int32_t turns) {
    uint8_t *soonest = &dangers->turns[cell.y][cell.x];
    if (*soonest == 0 || turns < *soonest)
        *soonest = (uint8_t)min32(turns, UINT8_MAX);
}

static bool mark_hunter(Dangers *dangers, const World *w, const Seat *seat, const Enemy *hunter) {
    const int32_t reach = hunter_reach(w, hunter, max32(1, movement_step_turns(seat)));
    const Box near = box_around(hunter->pos, reach);
    Paths paths;
    paths_to(&paths, world_known_terrain(w), hunter->pos);
    FOR_CELLS(cell, near)
        if (terrain_walkable(world_known_terrain(w), cell) && paths_steps(&paths, cell) > 0 &&
            paths_steps(&paths, cell) <= reach)
            mark(dangers, cell, 1);
    return reach > 0;
}

bool dangers_find(Dangers *dangers, const World *w, const Seat *seat) {
    const Game *game = &w->game;
    bool any = game->warning_count > 0;
    memset(dangers, 0, sizeof *dangers);
    for (int32_t i = 0; i < game->warning_count; i++) {
        const Box bounds = zone_bounds(&game->warnings[i].zone);
        FOR_CELLS(cell, bounds)
            if (warning_marks(w, &game->warnings[i], cell))
                mark(dangers, cell, capped_sum(game->warnings[i].turns, game->frozen));
    }
    for (int32_t i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].def == world_rules(w)->maze.hunter &&
            run_sees_enemy(w, &game->enemies[i]))
            any |= mark_hunter(dangers, w, seat, &game->enemies[i]);
    return any;
}
