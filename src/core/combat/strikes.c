/* Weapons that hit at once. Each lists the enemies in its reach and sight, chooses where to strike,
 * and strikes. */
#include "core/combat/aim_parts.h"
#include "core/state/trigger.h"

/* The enemy that a player walked into outweighs any crowd. */
enum { TARGET_WORTH = 1000, ENEMY_WORTH = 4, WALL_WORTH = 1, MOST_ZONE_TRIES = 12 };

/* Lists the enemies that the weapon could hit. False if there are none. */
static bool find_near(Crowd *near, const Wielded *held, bool overhead) {
    const Pos from = held->from;
    const int32_t overlook = overhead ? MAX_REACH : seat_stat(held->seat, STAT_OVERLOOK);
    const int32_t inner = held->attack->inner;
    int32_t count = 0;
    crowd_around(near, held->w, from, held->figures.reach);
    if (inner <= 1 && held->figures.reach <= overlook + 1)
        return near->count > 0;
    for (int32_t i = 0; i < near->count; i++) {
        Enemy *enemy = near->members[i];
        if ((inner <= 1 || enemy_distance(enemy, from) + enemy_size(enemy) > inner) &&
            enemy_in_sight(held->w, enemy, from, overlook))
            near->members[count++] = enemy;
    }
    near->count = count;
    return count > 0;
}

static int32_t worth(const Seat *seat, const Enemy *enemy) {
    if (enemy->uid == seat->target)
        return TARGET_WORTH;
    return enemy_is_wall(enemy) ? WALL_WORTH : ENEMY_WORTH;
}

/* In a crowd, those beside the player count a little extra. */
static int32_t worth_in_crowd(const Seat *seat, const Enemy *enemy) {
    return worth(seat, enemy) + pos_within(enemy->pos, seat->pos, 1);
}

/* Until cause_end() is given what this returns, events are of this attack. */
static EventNumber announce(const Wielded *held, const Blow *blow) {
    Trigger trigger = TRIGGER_OF_SEAT(held->seat, DEED_ATTACK, 1);
    trigger.source = blow->source;
    trigger.tags = blow->tags;
    trigger.event = emit_for_seat(held->w, EVENT_ATTACK, held->seat, blow->source, 0);
    trigger_report(held->w, &trigger);
    return cause_begin(held->w, trigger.event);
}

/* enemy_in_zone(), with the zone's ray already worked out. */
static inline bool covers(const Zone *zone, Ray ray, const Enemy *enemy) {
    return enemy->hp > 0 && (enemy->boss ? enemy_body_in_zone(enemy, zone)
                                         : zone_covers_along(zone, ray, enemy->pos));
}

/* Whom it covers is asked again before each blow, since the last may have pushed or killed. */
static bool strike_zone(const Wielded *held, const Crowd *near, const Zone *zone) {
    const Ray ray = zone_ray(zone);
    int32_t first = 0;
    while (first < near->count && !covers(zone, ray, near->members[first]))
        first++;
    if (first == near->count)
        return false;
    const Blow blow = wielded_blow(held, held->from);
    const EventNumber outer = announce(held, &blow);
    cause_begin(held->w, emit_strike(held->w, held->seat, blow.source, *zone));
    damage_strike(held->w, held->seat, near->members[first], &blow);
    for (int32_t i = first + 1; i < near->count; i++)
        if (covers(zone, ray, near->members[i]))
            damage_strike(held->w, held->seat, near->members[i], &blow);
    cause_end(held->w, outer);
    return true;
}

static bool swing(const Wielded *held, const Crowd *near, Dir dir) {
    const Zone zone = swing_zone(held->attack, held->figures.reach, held->from, dir);
    return strike_zone(held, near, &zone);
}

static bool swing_toward(const Wielded *held, Dir dir) {
    Crowd near;
    return find_near(&near, held, false) && swing(held, &near, dir);
}

/* A bit for each direction in which the weapon would cover this cell. A form spans at most a right
 * angle, so only the axis and the diagonal that the cell lies between can, and their neighbours if
 * it lies on one of them. */
static inline uint32_t directions_onto(const Wielded *held, Pos cell) {
    const Pos gap = pos_minus(cell, held->from);
    const Form form = held->attack->form;
    const int32_t reach = held->figures.reach;
    const bool steep = abs32(gap.y) > abs32(gap.x);
    const Pos folded =
        steep ? (Pos){abs32(gap.y), abs32(gap.x)} : (Pos){abs32(gap.x), abs32(gap.y)};
    if (folded.x < held->attack->inner || folded.x > reach)
        return 0;
    /* What north-east, east, south-east and south are for the cell when it is folded to lie between
     * east and south-east, by whether it is steep, north and west. */
    static const uint8_t unfolded[2][2][2][4] = {
        {{{DIR_NE, DIR_E, DIR_SE, DIR_S}, {DIR_NW, DIR_W, DIR_SW, DIR_S}},
         {{DIR_SE, DIR_E, DIR_NE, DIR_N}, {DIR_SW, DIR_W, DIR_NW, DIR_N}}},
        {{{DIR_SW, DIR_S, DIR_SE, DIR_E}, {DIR_SE, DIR_S, DIR_SW, DIR_W}},
         {{DIR_NW, DIR_N, DIR_NE, DIR_E}, {DIR_NE, DIR_N, DIR_NW, DIR_W}}}};
    const uint8_t *dirs = unfolded[steep][gap.y < 0][gap.x < 0];
    uint32_t directions = (uint32_t)form_faces(form, reach, DIR_E, folded) << dirs[1] |
                          (uint32_t)form_faces(form, reach, DIR_SE, folded) << dirs[2];
    if (folded.y == 0)
        directions |= (uint32_t)form_faces(form, reach, DIR_NE, folded) << dirs[0];
    if (folded.y == folded.x)
        directions |= (uint32_t)form_faces(form, reach, DIR_S, folded) << dirs[3];
    return form == FORM_STAFF ? (directions | directions << 4U | directions >> 4U) & UINT8_MAX
                              : directions;
}

static uint32_t directions_onto_body(const Wielded *held, const Enemy *boss) {
    const Box body = enemy_body(boss);
    uint32_t directions = 0;
    FOR_CELLS(cell, body)
        directions |= directions_onto(held, cell);
    return directions;
}

/* Ties go to the direction of the first enemy in reach, and then clockwise. NONE if none hits. */
static int32_t best_direction(const Wielded *held, const Crowd *near) {
    const Pos from = held->from;
    int32_t totals[DIR_COUNT] = {0};
    for (int32_t i = 0; i < near->count; i++) {
        const Enemy *enemy = near->members[i];
        const int32_t value = worth_in_crowd(held->seat, enemy);
        uint32_t directions =
            enemy->boss ? directions_onto_body(held, enemy) : directions_onto(held, enemy->pos);
        for (; directions; directions &= directions - 1)
            totals[__builtin_ctz(directions)] += value;
    }
    const Dir first = dir_bearing(from, enemy_nearest_cell(near->members[0], from));
    Dir best = first;
    for (int32_t turn = 1; turn < DIR_COUNT; turn++)
        best = totals[dir_turned(first, turn)] > totals[best] ? dir_turned(first, turn) : best;
    return totals[best] > 0 ? (int32_t)best : NONE;
}

bool swing_best(const Wielded *held) {
    if (!form_has_direction(held->attack->form))
        return swing_ahead(held);
    Crowd near;
    const int32_t dir = find_near(&near, held, false) ? best_direction(held, &near) : NONE;
    return dir != NONE && swing(held, &near, (Dir)dir);
}

bool swing_ahead(const Wielded *held) { return swing_toward(held, held->seat->facing); }
bool swing_behind(const Wielded *held) {
    return swing_toward(held, dir_opposite(held->seat->facing));
}
bool swing_in_orbit(const Wielded *held) {
    return swing_toward(held, dir_turned(DIR_N, held->w->game.turn));
}

typedef Zone ZoneAt(const Wielded *held, Pos at);

/* A line's slope takes two divisions, so it is found once for the whole crowd. */
static int32_t zone_worth(const Seat *seat, const Crowd *near, const Zone *zone) {
    const Ray ray = zone_ray(zone);
    int32_t total = 0;
    for (int32_t i = 0; i < near->count; i++) {
        const Enemy *enemy = near->members[i];
        if (covers(zone, ray, enemy))
            total += worth_in_crowd(seat, enemy);
    }
    return total;
}

/* Tries a zone on each of the first few enemies in reach. False if none hits anything. */
static bool best_zone(const Wielded *held, const Crowd *near, ZoneAt *zone_at, Zone *best) {
    int32_t most = 0;
    for (int32_t i = 0; i < near->count; i++) {
        if (i >= MOST_ZONE_TRIES && near->members[i]->uid != held->seat->target)
            continue;
        const Zone zone = zone_at(held, enemy_nearest_cell(near->members[i], held->from));
        const int32_t total = zone_worth(held->seat, near, &zone);
        if (total > most) {
            *best = zone;
            most = total;
        }
    }
    return most > 0;
}

static Zone line_through(const Wielded *held, Pos at) {
    return (Zone){FORM_LINE, held->from, at, held->attack->inner, held->figures.reach};
}

static Zone burst_on(const Wielded *held, Pos at) {
    const Pos beyond = pos_step(at, dir_bearing(held->from, at));
    return (Zone){held->attack->form, at, beyond, 0, held->attack->radius};
}

bool shoot_through(const Wielded *held) {
    Crowd near;
    Zone line;
    return find_near(&near, held, false) && best_zone(held, &near, line_through, &line) &&
           strike_zone(held, &near, &line);
}

/* Its burst can catch enemies beyond the weapon's reach. */
bool shoot_lob(const Wielded *held) {
    Crowd near;
    Zone burst;
    if (!find_near(&near, held, true) || !best_zone(held, &near, burst_on, &burst))
        return false;
    Blow blow = wielded_blow(held, burst.origin);
    blow.overhead = true;
    const EventNumber outer = announce(held, &blow);
    wielded_hit_all(held, &burst, &blow);
    cause_end(held->w, outer);
    return true;
}

/* Takes the best single victim off the list: the target, else the nearest or the toughest. */
static Enemy *take_victim(Crowd *near, const Wielded *held, bool toughest) {
    int32_t best = NONE;
    int64_t best_score = INT64_MIN;
    for (int32_t i = 0; i < near->count; i++) {
        const Enemy *enemy = near->members[i];
        const int32_t merit = toughest ? enemy->hp : MAX_WIDTH - enemy_distance(enemy, held->from);
        const int64_t score = (int64_t)worth(held->seat, enemy) * LARGEST + merit;
        if (enemy->hp > 0 && score > best_score) {
            best = i;
            best_score = score;
        }
    }
    if (best == NONE)
        return NULL;
    Enemy *victim = near->members[best];
    near->members[best] = near->members[--near->count];
    return victim;
}

/* Returns the cell that was hit. */
static Pos shoot_at(const Wielded *held, Enemy *victim, Pos from, const Blow *blow) {
    const Pos at = enemy_nearest_cell(victim, from);
    wielded_hit_one(held, victim, zone_line(from, at), blow);
    return at;
}

static bool shoot(const Wielded *held, bool toughest) {
    Crowd near;
    if (!find_near(&near, held, false))
        return false;
    const Blow blow = wielded_blow(held, held->from);
    const EventNumber outer = announce(held, &blow);
    Enemy *victim;
    for (int32_t left = shot_count(held->seat, held->attack);
         left > 0 && (victim = take_victim(&near, held, toughest)); left--)
        shoot_at(held, victim, held->from, &blow);
    cause_end(held->w, outer);
    return true;
}

bool shoot_nearest(const Wielded *held) { return shoot(held, false); }
bool shoot_toughest(const Wielded *held) { return shoot(held, true); }

bool shoot_chain(const Wielded *held) {
    Crowd near;
    if (!find_near(&near, held, false))
        return false;
    const Blow blow = wielded_blow(held, held->from);
    const EventNumber outer = announce(held, &blow);
    EnemySet struck = {{0}};
    Pos from = held->from;
    Enemy *victim = take_victim(&near, held, false);
    for (int32_t left = shot_count(held->seat, held->attack); victim && left > 0; left--) {
        enemy_set_add(&struck, victim - held->w->game.enemies);
        from = shoot_at(held, victim, from, &blow);
        victim =
            left > 1 ? crowd_nearest(held->w, from, held->attack->radius, &struck, false) : NULL;
    }
    cause_end(held->w, outer);
    return true;
}
