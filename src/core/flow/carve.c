#include "core/flow/carve.h"

#include "core/field/fog.h"

/* After this many rejected mazes each new one is more open, down to bare pillars. */
enum { PATIENCE = 60, LOOSENING = 25 };

Pos carve_random_room(const Terrain *terrain, Rng *rng) {
    const int32_t x = rng_below(rng, (terrain->width - 1) / 2);
    const int32_t y = rng_below(rng, (terrain->height - 1) / 2);
    return (Pos){2 * x + 1, 2 * y + 1};
}

static bool is_inside(const Terrain *terrain, Pos cell) {
    return cell.x > 0 && cell.y > 0 && cell.x < terrain->width - 1 && cell.y < terrain->height - 1;
}

static int32_t draw_unvisited(const Terrain *terrain, Pos room, Rng *rng) {
    Lottery lottery = lottery_open(rng);
    for (int32_t dir = DIR_N; dir < DIR_COUNT; dir += 2) {
        const Pos next = pos_ahead(room, (Dir)dir, 2);
        if (is_inside(terrain, next) && terrain_at(terrain, next) == TILE_WALL)
            lottery_enter(&lottery, dir, 1);
    }
    return lottery.winner;
}

/* A depth-first walk, which gives long winding corridors. */
static void dig_corridors(Terrain *terrain, Pos start, Rng *rng) {
    Pos trail[MAX_WIDTH * MAX_HEIGHT / 4];
    int32_t depth = 0;
    trail[depth++] = start;
    terrain_set(terrain, start, TILE_FLOOR);
    while (depth > 0) {
        const Pos room = trail[depth - 1];
        const int32_t dir = draw_unvisited(terrain, room, rng);
        if (dir == NONE) {
            depth--;
            continue;
        }
        trail[depth] = pos_ahead(room, (Dir)dir, 2);
        terrain_set(terrain, pos_step(room, (Dir)dir), TILE_FLOOR);
        terrain_set(terrain, trail[depth++], TILE_FLOOR);
    }
}

static void open_loops(Terrain *terrain, int32_t chance, Rng *rng) {
    const Box all = terrain_bounds(terrain);
    FOR_CELLS(cell, all)
        if ((cell.x + cell.y) % 2 == 1 && is_inside(terrain, cell) && rng_chance(rng, chance))
            terrain_set(terrain, cell, TILE_FLOOR);
}

/* The walker uses the four arrow keys, and takes whatever it has not seen to be open. */
static int32_t walker_steps(const Maze *maze, const Rules *rules) {
    Terrain known;
    Paths paths;
    Pos at = maze->start;
    int32_t steps = 0;
    terrain_fill(&known, maze->terrain.width, maze->terrain.height, TILE_UNKNOWN);
    for (; steps <= rules->maze.most_steps && !pos_equal(at, maze->exit); steps++) {
        Dir dir;
        fog_reveal(&maze->terrain, &known, at, rules->maze.sight, 0);
        paths_from_to(&paths, &known, at, maze->exit);
        if (!paths_next(&paths, &known, at, &dir) ||
            steps + paths_steps(&paths, at) > rules->maze.most_steps)
            return LARGEST;
        at = pos_step(at, dir);
    }
    return steps;
}

/* A room that is `least` steps from the start, or a few more. The start, if there is none. */
static Pos draw_exit(const Maze *maze, int32_t least, Rng *rng) {
    enum { SLACK = 4 };
    Paths paths;
    Lottery lottery = lottery_open(rng);
    const Box all = terrain_bounds(&maze->terrain);
    paths_to(&paths, &maze->terrain, maze->start);
    FOR_CELLS(cell, all) {
        const int32_t steps = paths_steps(&paths, cell);
        if (cell.x % 2 == 1 && cell.y % 2 == 1 && steps >= least && steps <= least + SLACK)
            lottery_enter(&lottery, cell_number(cell), pos_distance(cell, maze->start));
    }
    return lottery.winner == NONE ? maze->start : numbered_cell(lottery.winner);
}

void carve_maze(Maze *maze, const Rules *rules, int32_t level, Rng *rng) {
    const int32_t gained = capped_product(rules->maze.steps_per_level, level - 1);
    int32_t least = min32(rules->maze.least_steps + gained, rules->maze.most_steps * 4 / 5);
    int32_t loops =
        max32(rules->maze.fewest_loops,
              rules->maze.loops - capped_product(rules->maze.loops_per_level, level - 1));
    for (int32_t attempt = 1;; attempt++) {
        terrain_fill(&maze->terrain, rules->maze.width, rules->maze.height, TILE_WALL);
        maze->start = carve_random_room(&maze->terrain, rng);
        dig_corridors(&maze->terrain, maze->start, rng);
        open_loops(&maze->terrain, loops, rng);
        maze->exit = draw_exit(maze, least, rng);
        terrain_set(&maze->terrain, maze->exit, TILE_EXIT);
        if (!pos_equal(maze->exit, maze->start) &&
            walker_steps(maze, rules) <= rules->maze.most_steps)
            return;
        if (attempt >= PATIENCE) {
            loops = min32(UNIT, loops + LOOSENING);
            least = max32(1, least - 1);
        }
    }
}
