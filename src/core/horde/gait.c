#include "core/horde/gait.h"

#include "core/field/enemies.h"

enum { LONGEST_LEAD = 4 };

Pos gait_predict(const World *w, const Seat *seat, int32_t cells) {
    if (!seat_moved(seat))
        return seat->pos;
    const Ray ahead = ray_through(seat->pos, pos_step(seat->pos, seat->facing));
    return ray_cell(ahead, terrain_clear_run(&w->game.terrain, ahead, cells, true));
}

static inline bool try_step(World *w, Enemy *enemy, Dir dir) {
    const Pos cell = pos_step(enemy->pos, dir);
    if (!enemy_fits(w, enemy, cell))
        return false;
    enemy_move(w, enemy, cell);
    return true;
}

/* The nine cells round an enemy, as a bit each, row by row from the north-west. */
typedef uint32_t Around;

enum { NW = 1, N = 2, NE = 4, W = 8, E = 32, SW = 64, S = 128, SE = 256 };
static const Around around_bits[DIR_COUNT] = {N, NE, E, SE, S, SW, W, NW};

/* Where it might be able to step. In a crowd that is seldom anywhere. */
static inline Around free_cells_around(const World *w, const Enemy *enemy) {
    const uint64_t *ground = &w->game.terrain.walkable.rows[enemy->pos.y];
    const uint64_t *taken = &w->game.board.occupied.rows[enemy->pos.y];
    const uint64_t above = ground[0] & ~taken[0];
    const uint64_t beside = ground[1] & ~taken[1];
    const uint64_t below = ground[2] & ~taken[2];
    const int32_t west = enemy->pos.x - 1;
    if (west < 0)
        return (Around)((above & 3U) << 1U | (beside & 3U) << 4U | (below & 3U) << 7U);
    return (Around)((above >> west & 7U) | (beside >> west & 7U) << 3U |
                    (below >> west & 7U) << 6U);
}

static bool try_if_open(World *w, Enemy *enemy, Around open, Dir dir) {
    return (open & around_bits[dir]) && try_step(w, enemy, dir);
}

/* The side that leads nearer the goal, or for a dead heat the one this enemy always takes. */
static int32_t better_side(const Enemy *enemy, Dir dir, Pos goal) {
    const Pos axis = pos_step((Pos){0, 0}, dir);
    const Pos gap = pos_minus(goal, enemy->pos);
    const int32_t side = sign32(axis.x * gap.y - axis.y * gap.x);
    return side ? side : enemy->uid % 2 * 2 - 1;
}

/* Keeps turning to one side until the way ahead opens, so it follows a wall without dithering. */
static bool slide_along_wall(World *w, Enemy *enemy, Around open, Dir dir, Pos goal) {
    if (enemy->slide == 0)
        enemy->slide = better_side(enemy, dir, goal);
    for (int32_t attempt = 0; open && attempt < 2; attempt++) {
        for (int32_t eighths = 1; eighths <= 3; eighths++)
            if (try_if_open(w, enemy, open, dir_turned(dir, eighths * enemy->slide)))
                return true;
        enemy->slide = -enemy->slide;
    }
    return false;
}

/* Steps to one side of whoever is in the way. */
static bool jostle(World *w, Enemy *enemy, Around open, Dir dir, Pos goal) {
    const int32_t side = better_side(enemy, dir, goal);
    for (int32_t eighths = 1; eighths <= 2; eighths++)
        if (try_if_open(w, enemy, open, dir_turned(dir, eighths * side)) ||
            try_if_open(w, enemy, open, dir_turned(dir, -eighths * side)))
            return true;
    return false;
}

static bool boss_step_toward(World *w, Enemy *boss, Pos goal) {
    const Pos front = enemy_nearest_cell(boss, goal);
    if (pos_equal(front, goal))
        return false;
    const Dir dir = dir_toward(front, goal);
    if (try_step(w, boss, dir)) {
        boss->slide = boss->stuck = 0;
        return true;
    }
    boss->stuck += boss->stuck < LARGEST;
    return slide_along_wall(w, boss, UINT32_MAX, dir, goal);
}

/* Its way is barred, by the ground or by someone. */
static inline bool go_round(World *w, Enemy *enemy, Pos ahead, Pos goal) {
    /* For each way ahead, the two directions on each side of it. */
    static const Around sidesteps[3][3] = {{N | NE | W | SW, NW | NE | W | E, N | NW | E | SE},
                                           {NW | SW | N | S, 0, NE | SE | N | S},
                                           {S | SE | W | NW, SW | SE | W | E, S | SW | E | NE}};
    const Around open = free_cells_around(w, enemy);
    const Pos way = pos_minus(ahead, enemy->pos);
    enemy->stuck += enemy->stuck < LARGEST;
    if (!cells_have(&w->game.terrain.walkable, ahead))
        return slide_along_wall(w, enemy, open, dir_toward(enemy->pos, goal), goal);
    return (open & sidesteps[way.y + 1][way.x + 1]) &&
           jostle(w, enemy, open, dir_toward(enemy->pos, goal), goal);
}

static inline bool step_toward(World *w, Enemy *enemy, Pos goal) {
    if (enemy->boss)
        return boss_step_toward(w, enemy, goal);
    const Pos here = enemy->pos;
    if (pos_equal(here, goal))
        return false;
    const Pos ahead = {here.x + sign32(goal.x - here.x), here.y + sign32(goal.y - here.y)};
    if (cells_have(&w->game.board.occupied, ahead) || !world_cell_free(w, ahead))
        return go_round(w, enemy, ahead, goal);
    enemy_move(w, enemy, ahead);
    enemy->slide = enemy->stuck = 0;
    return true;
}

static bool zigzag(World *w, Enemy *enemy, const Seat *prey) {
    const int32_t side = (int32_t)((uint32_t)(w->game.turn + enemy->uid) % 2) * 2 - 1;
    return try_step(w, enemy, dir_turned(dir_bearing(enemy->pos, prey->pos), side));
}

/* Rage brings everything in close. */
static bool holds_back(const World *w, const Enemy *enemy, const Seat *prey, int32_t distance) {
    return w->game.enrage == 0 && distance <= enemy_def(w, enemy)->keeps_away &&
           enemy_in_sight(w, enemy, prey->pos, 0);
}

/* Only every other turn, so that it can be run down. */
static bool back_off(World *w, Enemy *enemy, const Seat *prey, int32_t distance) {
    return distance < enemy_def(w, enemy)->keeps_away - 1 && w->game.turn % 2 == 0 &&
           try_step(w, enemy, dir_toward(prey->pos, enemy->pos));
}

static inline bool step(World *w, Enemy *enemy, const Seat *prey) {
    Pos goal = enemy->goal; /* which is the prey's cell, if it has noticed any */
    if (prey) {
        const int32_t distance = enemy_distance(enemy, goal);
        if (enemy->gait == GAIT_FLANK && seat_moved(prey))
            goal = gait_predict(w, prey, min32(distance + 1, LONGEST_LEAD));
        else if (distance <= 1)
            return false;
        else if (enemy->gait == GAIT_ZIGZAG && distance > 2 && zigzag(w, enemy, prey))
            return true;
        else if (enemy->gait == GAIT_SKIRMISH && holds_back(w, enemy, prey, distance))
            return back_off(w, enemy, prey, distance);
    }
    return step_toward(w, enemy, goal);
}

void gait_walk(World *w, Enemy *enemy, const Seat *prey, int32_t steps) {
    while (steps > 0 && step(w, enemy, prey))
        steps--;
}

void gait_flee(World *w, Enemy *enemy, Pos from, int32_t steps) {
    for (; steps > 0; steps--) {
        const Pos away = pos_ahead(enemy->pos, dir_bearing(from, enemy->pos), BOSS_SIZE);
        enemy->goal = terrain_nearest(&w->game.terrain, away);
        gait_walk(w, enemy, NULL, 1);
    }
}

uint32_t gait_traits(Gait gait) {
    static const uint32_t traits[GAIT_COUNT] = {
        [GAIT_ROOTED] = TRAIT_FIXED, [GAIT_WALL] = TRAIT_FIXED | TRAIT_WALL};
    return traits[gait];
}
