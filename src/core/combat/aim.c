#include "core/combat/aim.h"

#include "core/combat/traps.h"
#include "core/combat/weapons.h"
#include "core/horde/enemies.h"

/* The enemy that a player walked into outweighs any crowd. */
enum { TARGET_WORTH = 1000, ENEMY_WORTH = 4, WALL_WORTH = 1, MOST_LOB_TRIES = 12 };

/* One attack being aimed, with the enemies that it could reach. */
typedef struct {
    World *w;
    Seat *seat;
    const Weapon *weapon;
    const WeaponDef *def;
    int32_t reach;
    int32_t count;
    Enemy *near[MAX_ENEMIES];
} Shot;

Zone aim_swing_zone(const Seat *seat, const WeaponDef *def, Pos from, Dir dir) {
    return (Zone){def->form, from, pos_step(from, dir), def->inner, weapon_reach(seat, def)};
}

bool aim_could_cover(const Seat *seat, const WeaponDef *def, Pos cell) {
    if (def->aim >= AIM_TRAIL)
        return false;
    const int32_t distance = pos_distance(seat->pos, cell);
    if (def->aim > AIM_ORBIT)
        return distance >= def->inner && distance <= weapon_reach(seat, def);
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++) {
        const Zone zone = aim_swing_zone(seat, def, seat->pos, dir);
        if (zone_covers(&zone, cell))
            return true;
    }
    return false;
}

static void find_near(Shot *shot) {
    World *w = shot->w;
    const Pos from = shot->seat->pos;
    const int32_t overlook =
        shot->def->aim == AIM_LOB ? MAX_REACH : seat_stat(shot->seat, STAT_OVERLOOK);
    const int32_t around = enemies_around(w, from, shot->reach, shot->near);
    shot->count = 0;
    for (int32_t i = 0; i < around; i++) {
        Enemy *enemy = shot->near[i];
        const int32_t distance = enemy_distance(enemy, from);
        if (enemy->hp > 0 && distance <= shot->reach &&
            distance + enemy_size(enemy) > shot->def->inner &&
            enemy_in_sight(w, enemy, from, overlook))
            shot->near[shot->count++] = enemy;
    }
}

static int32_t worth(const Shot *shot, const Enemy *enemy) {
    if (enemy->uid == shot->seat->target)
        return TARGET_WORTH;
    return enemy_is_wall(enemy) ? WALL_WORTH : ENEMY_WORTH;
}

/* In a crowd, those beside the player count a little extra. */
static int32_t worth_in_crowd(const Shot *shot, const Enemy *enemy) {
    return worth(shot, enemy) + (pos_distance(enemy->pos, shot->seat->pos) == 1);
}

/* The zone worth most so far. */
typedef struct {
    Zone zone;
    int32_t worth;
} Choice;

static void consider(const Shot *shot, Zone zone, Choice *best) {
    int32_t total = 0;
    for (int32_t i = 0; i < shot->count; i++)
        if (enemy_in_zone(shot->near[i], &zone))
            total += worth_in_crowd(shot, shot->near[i]);
    if (total > best->worth)
        *best = (Choice){zone, total};
}

static void announce(const Shot *shot) {
    emit_for_seat(shot->w, EVENT_ATTACK, shot->seat, (Item){KIND_WEAPON, shot->weapon->def}, 0);
}

static void show(const Shot *shot, Zone zone) {
    emit_strike(shot->w, (Strike){zone, shot->def->entry.hue, false});
}

/* A lob can catch enemies beyond the weapon's reach; any other zone holds only those near. */
static bool strike(Shot *shot, const Choice *choice) {
    if (choice->worth == 0)
        return false;
    Blow blow = weapon_blow(shot->w, shot->seat, shot->weapon);
    announce(shot);
    show(shot, choice->zone);
    if (shot->def->aim == AIM_LOB) {
        blow.from = choice->zone.origin;
        blow.overhead = true;
        damage_zone(shot->w, shot->seat, &choice->zone, &blow);
        return true;
    }
    for (int32_t i = 0; i < shot->count; i++)
        if (enemy_in_zone(shot->near[i], &choice->zone))
            damage_strike(shot->w, shot->seat, shot->near[i], &blow);
    return true;
}

/* A bit for each direction in which the weapon would cover this cell. Only the cell's own bearing
 * and those beside it can, and for a staff their opposites. */
static uint32_t directions_onto(const Shot *shot, Pos cell) {
    const int32_t distance = pos_distance(shot->seat->pos, cell);
    const Dir bearing = dir_bearing(shot->seat->pos, cell);
    uint32_t directions = 0;
    if (distance < shot->def->inner || distance > shot->reach)
        return 0;
    for (int32_t turn = -1; turn <= 1; turn++)
        if (form_faces(shot->def->form, shot->reach, dir_turned(bearing, turn),
                       pos_minus(cell, shot->seat->pos)))
            directions |= 1U << dir_turned(bearing, turn);
    return shot->def->form == FORM_STAFF && directions ? directions | 1U << dir_opposite(bearing)
                                                       : directions;
}

/* Ties go to the direction of the first enemy in reach, and then clockwise. */
static Choice best_direction(const Shot *shot) {
    const Pos from = shot->seat->pos;
    int32_t totals[DIR_COUNT] = {0};
    for (int32_t i = 0; i < shot->count; i++) {
        const Box body = enemy_body(shot->near[i]);
        const int32_t value = worth_in_crowd(shot, shot->near[i]);
        uint32_t directions = 0;
        FOR_CELLS(cell, body)
            directions |= directions_onto(shot, cell);
        for (; directions; directions &= directions - 1)
            totals[__builtin_ctz(directions)] += value;
    }
    const Dir first = dir_bearing(from, enemy_nearest_cell(shot->near[0], from));
    Dir best = first;
    for (int32_t turn = 1; turn < DIR_COUNT; turn++)
        best = totals[dir_turned(first, turn)] > totals[best] ? dir_turned(first, turn) : best;
    return (Choice){aim_swing_zone(shot->seat, shot->def, from, best), totals[best]};
}

static bool swing(Shot *shot) {
    const Seat *seat = shot->seat;
    const Aim aim = shot->def->aim;
    Choice best = {.worth = 0};
    if (aim == AIM_BEST && form_has_direction(shot->def->form)) {
        best = best_direction(shot);
    } else {
        const Dir dir = aim == AIM_ORBIT    ? dir_turned(DIR_N, shot->w->game.turn)
                        : aim == AIM_BEHIND ? dir_opposite(seat->facing)
                                            : seat->facing;
        consider(shot, aim_swing_zone(seat, shot->def, seat->pos, dir), &best);
    }
    return strike(shot, &best);
}

/* Tries a line through, or a burst on, each of the first few enemies in reach. */
static bool sweep_crowd(Shot *shot) {
    const Pos from = shot->seat->pos;
    Choice best = {.worth = 0};
    for (int32_t i = 0; i < shot->count; i++) {
        if (i >= MOST_LOB_TRIES && shot->near[i]->uid != shot->seat->target)
            continue;
        const Pos at = enemy_nearest_cell(shot->near[i], from);
        const Zone line = {FORM_LINE, from, at, shot->def->inner, shot->reach};
        const Zone burst = {shot->def->form, at, pos_step(at, dir_bearing(from, at)), 0,
                            shot->def->radius};
        consider(shot, shot->def->aim == AIM_LOB ? burst : line, &best);
    }
    return strike(shot, &best);
}

/* Takes the best single victim off the list: the target, else the nearest or the toughest. */
static Enemy *take_victim(Shot *shot) {
    int32_t best = NONE;
    int64_t best_score = INT64_MIN;
    for (int32_t i = 0; i < shot->count; i++) {
        const Enemy *enemy = shot->near[i];
        const int32_t merit = shot->def->aim == AIM_TOUGHEST
                                  ? enemy->hp
                                  : MAX_WIDTH - enemy_distance(enemy, shot->seat->pos);
        const int64_t score = (int64_t)worth(shot, enemy) * LARGEST + merit;
        if (enemy->hp > 0 && score > best_score) {
            best = i;
            best_score = score;
        }
    }
    if (best == NONE)
        return NULL;
    Enemy *victim = shot->near[best];
    shot->near[best] = shot->near[--shot->count];
    return victim;
}

static Pos hit_one(const Shot *shot, Enemy *victim, Pos from, const Blow *blow) {
    const Pos at = enemy_nearest_cell(victim, from);
    show(shot, zone_line(from, at));
    damage_strike(shot->w, shot->seat, victim, blow);
    return at;
}

static bool shoot(Shot *shot) {
    const Blow blow = weapon_blow(shot->w, shot->seat, shot->weapon);
    announce(shot);
    for (int32_t left = weapon_shots(shot->seat, shot->def); left > 0; left--) {
        Enemy *victim = take_victim(shot);
        if (victim)
            hit_one(shot, victim, shot->seat->pos, &blow);
    }
    return true;
}

static bool chain(Shot *shot) {
    const Blow blow = weapon_blow(shot->w, shot->seat, shot->weapon);
    bool struck[MAX_ENEMIES] = {false};
    Pos from = shot->seat->pos;
    Enemy *victim = take_victim(shot);
    announce(shot);
    for (int32_t left = weapon_shots(shot->seat, shot->def); victim && left > 0; left--) {
        struck[victim - shot->w->game.enemies] = true;
        from = hit_one(shot, victim, from, &blow);
        victim = enemies_nearest(shot->w, from, shot->def->radius, struck);
    }
    return true;
}

bool aim_and_fire(World *w, Seat *seat, const Weapon *weapon) {
    static bool (*const by_aim[AIM_TRAIL])(Shot * shot) = {
        [AIM_BEST] = swing,         [AIM_AHEAD] = swing,   [AIM_BEHIND] = swing,
        [AIM_ORBIT] = swing,        [AIM_NEAREST] = shoot, [AIM_TOUGHEST] = shoot,
        [AIM_PIERCE] = sweep_crowd, [AIM_CHAIN] = chain,   [AIM_LOB] = sweep_crowd,
    };
    Shot shot; /* its long list is filled as far as it is needed, not zeroed */
    shot.def = content_weapon(w->content, weapon->def);
    if (shot.def->aim >= AIM_TRAIL)
        return traps_lay(w, seat, weapon);
    shot.w = w;
    shot.seat = seat;
    shot.weapon = weapon;
    shot.reach = weapon_reach(seat, shot.def);
    find_near(&shot);
    return shot.count > 0 && by_aim[shot.def->aim](&shot);
}
