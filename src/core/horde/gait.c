#include "core/horde/gait.h"

#include "core/horde/pace.h"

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

/* The free ground in the three cells of a row round `x`, as three bits from west to east. */
static inline uint32_t open_around(const Game *game, int32_t x, int32_t y) {
    const uint64_t row = game->terrain.walkable.rows[y + 1] & ~game->board.occupied.rows[y + 1];
    return (x > 0 ? row >> (x - 1) : row << 1) & 7U;
}

/* A bit for each Dir in which it might be able to step. In a crowd there is seldom any. */
static inline uint32_t openings(const World *w, const Enemy *enemy) {
    if (enemy->boss)
        return UINT8_MAX;
    const uint32_t above = open_around(&w->game, enemy->pos.x, enemy->pos.y - 1);
    const uint32_t beside = open_around(&w->game, enemy->pos.x, enemy->pos.y);
    const uint32_t below = open_around(&w->game, enemy->pos.x, enemy->pos.y + 1);
    return (above & 1U) << DIR_NW | (above >> 1U) << DIR_N | (beside & 1U) << DIR_W |
           (beside >> 2U) << DIR_E | (below & 1U) << DIR_SW | (below >> 1U & 1U) << DIR_S |
           (below >> 2U) << DIR_SE;
}

static inline bool try_opening(World *w, Enemy *enemy, uint32_t open, Dir dir) {
    return (open >> dir & 1U) && try_step(w, enemy, dir);
}

/* The side that leads nearer the goal, or for a dead heat the one this enemy always takes. */
static int32_t better_side(const Enemy *enemy, Dir dir, Pos goal) {
    const Pos axis = pos_step((Pos){0, 0}, dir);
    const Pos gap = pos_minus(goal, enemy->pos);
    const int32_t side = sign32(axis.x * gap.y - axis.y * gap.x);
    return side ? side : enemy->uid % 2 * 2 - 1;
}

/* Keeps turning the same way until the way ahead opens, so it follows a wall and does not dither.
 */
static bool slide_along_wall(World *w, Enemy *enemy, uint32_t open, Dir dir, Pos goal) {
    if (enemy->slide == 0)
        enemy->slide = better_side(enemy, dir, goal);
    for (int32_t attempt = 0; open && attempt < 2; attempt++) {
        for (int32_t eighths = 1; eighths <= 3; eighths++)
            if (try_opening(w, enemy, open, dir_turned(dir, eighths * enemy->slide)))
                return true;
        enemy->slide = -enemy->slide;
    }
    return false;
}

static bool jostle(World *w, Enemy *enemy, uint32_t open, Dir dir, Pos goal) {
    static const uint8_t sidesteps[DIR_COUNT] = {0xc6, 0x8d, 0x1b, 0x36, 0x6c, 0xd8, 0xb1, 0x63};
    if (!(open & sidesteps[dir])) /* the two directions on each side of it */
        return false;
    const int32_t side = better_side(enemy, dir, goal);
    for (int32_t eighths = 1; eighths <= 2; eighths++)
        if (try_opening(w, enemy, open, dir_turned(dir, eighths * side)) ||
            try_opening(w, enemy, open, dir_turned(dir, -eighths * side)))
            return true;
    return false;
}

static bool step_toward(World *w, Enemy *enemy, Pos goal) {
    const Pos front = enemy_nearest_cell(enemy, goal);
    if (pos_equal(front, goal))
        return false;
    const Dir dir = dir_toward(front, goal);
    if (try_step(w, enemy, dir)) {
        enemy->slide = enemy->stuck = 0;
        return true;
    }
    enemy->stuck += enemy->stuck < LARGEST;
    if (enemy->boss || !terrain_walkable(&w->game.terrain, pos_step(front, dir)))
        return slide_along_wall(w, enemy, openings(w, enemy), dir, goal);
    return jostle(w, enemy, openings(w, enemy), dir, goal);
}

static bool zigzag(World *w, Enemy *enemy, const Seat *prey, int32_t distance) {
    const int32_t side = (w->game.turn + enemy->uid % 2) % 2 * 2 - 1;
    return (distance > 2 &&
            try_step(w, enemy, dir_turned(dir_bearing(enemy->pos, prey->pos), side))) ||
           step_toward(w, enemy, prey->pos);
}

/* Backs off every other turn, so that it can be run down. */
static bool skirmish(World *w, Enemy *enemy, const Seat *prey, int32_t distance) {
    const int32_t wanted = enemy_def(w, enemy)->keeps_away;
    if (distance > wanted || !enemy_in_sight(w, enemy, prey->pos, 0))
        return step_toward(w, enemy, prey->pos);
    return distance < wanted - 1 && w->game.turn % 2 == 0 &&
           try_step(w, enemy, dir_toward(prey->pos, enemy->pos));
}

static bool step(World *w, Enemy *enemy, const Seat *prey) {
    if (!prey)
        return step_toward(w, enemy, enemy->goal);
    const Gait gait = enemy->gait;
    const int32_t distance = enemy_distance(enemy, prey->pos);
    if (gait == GAIT_FLANK && seat_moved(prey))
        return step_toward(w, enemy, gait_predict(w, prey, min32(distance + 1, LONGEST_LEAD)));
    if (distance <= 1)
        return false;
    if (gait == GAIT_ZIGZAG)
        return zigzag(w, enemy, prey, distance);
    if (gait == GAIT_SKIRMISH && w->game.enrage == 0) /* rage brings everything in close */
        return skirmish(w, enemy, prey, distance);
    return step_toward(w, enemy, prey->pos);
}

void gait_walk(World *w, Enemy *enemy, const Seat *prey, int32_t pace) {
    if (enemy_is_fixed(enemy))
        return;
    int32_t steps = pace_take_steps(enemy, pace);
    while (steps > 0 && step(w, enemy, prey))
        steps--;
}

void gait_flee(World *w, Enemy *enemy, Pos from, int32_t pace) {
    int32_t steps = enemy_is_fixed(enemy) ? 0 : pace_take_steps(enemy, pace);
    while (steps > 0 &&
           step_toward(w, enemy, pos_ahead(enemy->pos, dir_bearing(from, enemy->pos), BOSS_SIZE)))
        steps--;
}

uint32_t gait_traits(Gait gait) {
    static const uint32_t traits[GAIT_COUNT] = {
        [GAIT_ROOTED] = TRAIT_FIXED, [GAIT_WALL] = TRAIT_FIXED | TRAIT_WALL};
    return traits[gait];
}
