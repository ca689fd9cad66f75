#include "cli/grid_json.h"

#include "cli/json_stream.h"
#include "core/field/stride.h"
#include "core/flow/maze.h"
#include "view/actions.h"
#include "view/grid.h"
#include "view/words/status.h"

#include <stdlib.h>

static void put_layers(const World *w, const Seat *seat) {
    Grid grid;
    grid_draw(&grid, w, seat);
    stream_object("layers");
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        stream_rows(layer_names[layer], (const char *)grid.cells[layer], GRID_SIZE, GRID_SIZE);
    stream_object_end();
}

static void put_figures(const World *w, const Seat *seat) {
    const Pos exit = w->game.mode == MODE_LABYRINTH ? maze_compass(w) : (Pos){0, 0};
    stream_object("figures");
    stream_pos(seat->pos);
    stream_int("facing", seat->facing);
    stream_int("hp", seat->hp);
    stream_int("max_hp", seat_stat(seat, STAT_MAX_HP));
    stream_int("stamina", seat->stamina / UNIT);
    stream_int("max_stamina", seat_stat(seat, STAT_MAX_STAMINA));
    stream_int("step_turns", stride_step_turns(seat));
    stream_int("gold", seat->gold);
    stream_int("xp", seat->xp);
    stream_int("kills", seat->kills);
    stream_int("shield_hits", seat_shield_hits(seat));
    stream_int("freeze_rest", seat->freeze_rest);
    stream_int("frozen", w->game.frozen + w->game.head_start);
    stream_int("wave", w->game.wave);
    stream_int("turns_left", w->game.turns_left);
    stream_int("exit_dx", exit.x);
    stream_int("exit_dy", exit.y);
    stream_object_end();
}

static void put_cooldowns(const Seat *seat) {
    stream_array("cooldowns");
    for (int32_t slot = 0; slot < MAX_WEAPONS; slot++)
        stream_int(NULL, slot < seat->weapon_count ? status_cooldown(&seat->weapons[slot]) : NONE);
    stream_array_end();
}

static void put_mask(const Content *content, const World *w, const Seat *seat) {
    const size_t count = (size_t)actions_count(content);
    char *mask = malloc(count);
    if (!mask)
        abort(); /* what was played is in the journal already */
    actions_mask(mask, content, w, seat_index(w, seat));
    stream_chars("mask", mask, count);
    free(mask);
}

void grid_json(const Content *content, const World *w, const Seat *seat) {
    stream_object("grid");
    put_layers(w, seat);
    put_figures(w, seat);
    put_cooldowns(seat);
    put_mask(content, w, seat);
    stream_object_end();
}
