#include "view/dangers.h"

#include "core/command.h"
#include "core/field/enemies.h"
#include "core/field/stride.h"
#include "core/field/warnings.h"
#include "core/horde/hunter.h"
#include "core/player/movement.h"
#include "core/run.h"

/* A search of some of the cells. */
typedef struct {
    Dangers *dangers;
    const World *w;
    Box area;
} Search;

/* `columns` has a bit for each cell of the row that is to be marked. */
static void mark_row(Dangers *dangers, int32_t y, uint64_t columns, int32_t turns) {
    if (!columns)
        return;
    Box *bounds = &dangers->bounds;
    bounds->low = (Pos){min32(bounds->low.x, __builtin_ctzll(columns)), min32(bounds->low.y, y)};
    bounds->high =
        (Pos){max32(bounds->high.x, 63 - __builtin_clzll(columns)), max32(bounds->high.y, y)};
    for (; columns; columns &= columns - 1) {
        uint8_t *soonest = &dangers->turns[y][__builtin_ctzll(columns)];
        if (*soonest == 0 || turns < *soonest)
            *soonest = (uint8_t)min32(turns, UINT8_MAX);
    }
}

static void mark_warning(const Search *s, const Warning *warning) {
    const Box near = box_overlap(s->area, zone_bounds(&warning->zone));
    for (int32_t y = near.low.y; y <= near.high.y; y++) {
        uint64_t columns = 0;
        for (int32_t x = near.low.x; x <= near.high.x; x++)
            columns |= (uint64_t)warning_marks(s->w, warning, (Pos){x, y}) << x;
        mark_row(s->dangers, y, columns, dangers_turns_until(s->w, warning));
    }
}

static void mark_hunter(const Search *s, const Seat *seat, const Enemy *hunter) {
    const Terrain *terrain = world_known_terrain(s->w);
    const int32_t reach = hunter_reach(s->w, hunter, max32(1, stride_step_turns(seat)));
    const Box near = box_overlap(s->area, box_around(hunter->pos, reach));
    if (near.low.y > near.high.y)
        return;
    Paths paths;
    paths_to(&paths, terrain, hunter->pos);
    FOR_CELLS(cell, near)
        if (terrain_walkable(terrain, cell) && paths_steps(&paths, cell) > 0 &&
            paths_steps(&paths, cell) <= reach)
            mark_row(s->dangers, cell.y, UINT64_C(1) << cell.x, 1);
}

bool dangers_find_in(Dangers *dangers, const World *w, const Seat *seat, Box area) {
    const Game *game = &w->game;
    const Search s = {dangers, w, box_overlap(area, terrain_bounds(&game->terrain))};
    *dangers = (Dangers){.bounds = {{MAX_WIDTH, MAX_HEIGHT}, {NONE, NONE}}};
    for (int32_t i = 0; i < game->warning_count; i++)
        mark_warning(&s, &game->warnings[i]);
    for (int32_t i = 0; i < game->enemy_count; i++)
        if (enemy_hunts(&game->enemies[i]) && run_sees_enemy(w, &game->enemies[i]))
            mark_hunter(&s, seat, &game->enemies[i]);
    return dangers->bounds.high.y != NONE;
}

bool dangers_find(Dangers *dangers, const World *w, const Seat *seat) {
    return dangers_find_in(dangers, w, seat, terrain_bounds(&w->game.terrain));
}

int32_t dangers_underfoot(const World *w, const Seat *seat) {
    Dangers dangers;
    dangers_find_in(&dangers, w, seat, box_around(seat->pos, 0));
    return dangers_at(&dangers, seat->pos);
}

static bool is_clear(const Dangers *dangers, Pos cell) { return dangers_at(dangers, cell) != 1; }

static bool steps_clear(const Dangers *dangers, const World *w, Pos from) {
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++)
        if (world_cell_free(w, pos_step(from, dir)) && is_clear(dangers, pos_step(from, dir)))
            return true;
    return false;
}

/* A free step leaves time for another. */
static bool walks_clear(const Dangers *dangers, const World *w, const Seat *seat) {
    for (Dir dir = DIR_N; dir < DIR_COUNT && stride_step_turns(seat) == 0; dir++)
        if (world_cell_free(w, pos_step(seat->pos, dir)) &&
            steps_clear(dangers, w, pos_step(seat->pos, dir)))
            return true;
    return steps_clear(dangers, w, seat->pos);
}

WayOut dangers_way_out(const World *w, const Seat *seat) {
    Dangers dangers;
    dangers_find(&dangers, w, seat);
    if (walks_clear(&dangers, w, seat))
        return ESCAPE_STEP;
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++)
        if (!dash_check(w, seat, &(Command){.verb = VERB_DASH, .dir = dir}) &&
            is_clear(&dangers, pos_ahead(seat->pos, dir, dash_length(w, seat, dir))))
            return ESCAPE_DASH;
    return ESCAPE_NONE;
}
