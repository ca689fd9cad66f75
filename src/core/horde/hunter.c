#include "core/horde/hunter.h"

#include "core/horde/pace.h"
#include "core/seat/vitals.h"

/* It starts a fair walk from the player, and no farther from the exit than they are. An ambush is
 * near the exit, where every route that the player might guess at comes together. */
static int32_t draw_lair(const World *w, Rng *rng, bool ambush) {
    const Game *game = &w->game;
    const int32_t gap = world_rules(w)->maze.hunter_gap;
    const Box all = terrain_bounds(&game->terrain);
    Paths from_player;
    Paths from_exit;
    Lottery ahead = lottery_open(rng);
    Lottery anywhere = lottery_open(rng);
    paths_to(&from_player, &game->terrain, game->seats[0].pos);
    paths_to(&from_exit, &game->terrain, game->exit);
    const int32_t direct = paths_steps(&from_player, game->exit);
    FOR_CELLS(cell, all) {
        const int32_t steps = paths_steps(&from_player, cell);
        const int32_t to_exit = paths_steps(&from_exit, cell);
        const bool off_the_path = steps + to_exit > direct;
        const bool suits = ambush ? !off_the_path && to_exit <= gap / 2
                                  : off_the_path && to_exit <= direct && steps <= 2 * gap;
        if (steps >= gap && to_exit > 0)
            lottery_enter(suits ? &ahead : &anywhere, cell_number(cell), 1);
    }
    return ahead.winner != NONE ? ahead.winner : anywhere.winner;
}

void hunter_place(World *w, Rng *rng, bool ambush) {
    const Rules *rules = world_rules(w);
    const int32_t lair = draw_lair(w, rng, ambush);
    if (lair == NONE)
        return;
    Enemy *hunter =
        enemy_spawn(w, (Spawn){.def = rules->maze.hunter, .elite = NONE}, numbered_cell(lair));
    if (!hunter)
        return;
    const int32_t gain = scaled(capped_product(rules->maze.hunter_gain, w->game.wave - 1),
                                world_difficulty(w)->damage);
    hunter->speed = min32(enemy_def(w, hunter)->speed + gain, rules->maze.hunter_top_speed);
}

int32_t hunter_reach(const World *w, const Enemy *hunter, int32_t turns) {
    Enemy copy = *hunter;
    int32_t steps = 0;
    int32_t held = w->game.head_start;
    FOR_STATUSES(status, enemy_held_by(w, hunter))
        held = max32(held, hunter->status_left[status]);
    turns -= w->game.frozen + held;
    for (; turns > 0; turns--)
        steps += pace_take_steps(&copy, pace_of(w, hunter));
    return steps;
}

void hunter_act(World *w, Enemy *hunter, int32_t pace) {
    const Terrain *terrain = &w->game.terrain;
    int32_t steps = pace_take_steps(hunter, pace);
    if (steps == 0)
        return;
    Paths paths;
    Dir dir;
    paths_from_to(&paths, terrain, hunter->pos, hunter->goal);
    for (; steps > 0 && paths_next(&paths, terrain, hunter->pos, &dir); steps--) {
        const Pos cell = pos_step(hunter->pos, dir);
        const int32_t seat = world_seat_at(w, cell);
        if (seat != NONE)
            vitals_hurt(w, &w->game.seats[seat], LARGEST, cause_enemy(hunter->def), hunter);
        if (seat != NONE || hunter->hp == 0 || !enemy_fits(w, hunter, cell))
            return;
        enemy_move(w, hunter, cell);
    }
}
