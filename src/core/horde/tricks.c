/* Choosing a trick and starting it. What follows is in aftermath.c. */
#include "core/horde/tricks.h"

#include "core/combat/warnings.h"
#include "core/horde/enemies.h"
#include "core/horde/gait.h"
#include "core/horde/horde.h"
#include "core/horde/spawns.h"

enum { VOLLEY_SPREAD = 3 }; /* cells between the shots of one volley */

typedef struct {
    World *w;
    Enemy *enemy;
    const Trick *trick;
    const Seat *prey;
    Pos from; /* the enemy's cell nearest its prey */
} Attempt;

/* An attack in the air lands whatever becomes of the thrower; the rest need their owner. */
static bool announce(const Attempt *a, Zone zone) {
    const bool thrown = a->trick->kind == TRICK_LOB;
    const int32_t turns =
        warnings_add(a->w, (Warning){zone,
                                     a->trick->kind,
                                     {HARM_ENEMY, a->enemy->def},
                                     thrown ? 0 : a->enemy->uid,
                                     a->trick->warn,
                                     a->trick->linger,
                                     scaled(horde_damage(a->w, a->enemy), a->trick->power)});
    if (!thrown)
        a->enemy->busy = max32(a->enemy->busy, turns);
    return turns > 0;
}

/* Shot 0 is on the mark; the others go to either side of it in turn. */
static Pos spread(const Attempt *a, Pos mark, int32_t shot) {
    const Dir sideways = dir_turned(dir_bearing(a->from, mark), shot % 2 ? 2 : -2);
    return pos_ahead(mark, sideways, (shot + 1) / 2 * VOLLEY_SPREAD);
}

static bool aim_line(const Attempt *a) {
    const Terrain *terrain = &a->w->game.terrain;
    const bool on_foot = a->trick->kind == TRICK_CHARGE;
    const int32_t distance = pos_distance(a->from, a->prey->pos);
    if (terrain_clear_run(terrain, ray_through(a->from, a->prey->pos), distance, on_foot) <
            distance ||
        !enemy_in_sight(a->w, a->enemy, a->prey->pos, 0))
        return false;
    const Pos mark = gait_predict(a->w, a->prey, a->trick->lead);
    bool any = false;
    for (int32_t shot = 0; shot < a->trick->count; shot++) {
        const Pos toward = spread(a, mark, shot);
        const int32_t reach =
            terrain_clear_run(terrain, ray_through(a->from, toward), a->trick->range, on_foot);
        any |= announce(a, (Zone){FORM_LINE, a->from, toward, 1, reach});
    }
    return any;
}

static bool aim_at_ground(const Attempt *a) {
    const Pos mark = gait_predict(a->w, a->prey, a->trick->lead);
    bool any = false;
    for (int32_t shot = 0; shot < a->trick->count; shot++) {
        const Pos centre = spread(a, mark, shot);
        any |= announce(a, (Zone){a->trick->form, centre, pos_step(centre, a->prey->facing),
                                  a->trick->inner, a->trick->radius});
    }
    return any;
}

static bool aim_outward(const Attempt *a) {
    return announce(
        a, (Zone){a->trick->form, a->from, a->prey->pos, a->trick->inner, a->trick->radius});
}

/* Without a cap, a boss that lived long enough would wall itself in for good. */
static bool summon(const Attempt *a) {
    const Game *game = &a->w->game;
    int32_t summoned = 0;
    for (int32_t i = 0; i < game->enemy_count; i++)
        summoned += game->enemies[i].summoned && !enemy_is_wall(&game->enemies[i]);
    return summoned < world_rules(a->w)->spawns.summon_cap &&
           spawns_brood(a->w, a->from, a->trick, true) > 0;
}

/* Healing stops once a boss enrages, so that no fight can last for ever. */
static bool aid(const Attempt *a, Enemy *ally) {
    const Trick *trick = a->trick;
    if (trick->kind == TRICK_HEAL && ally->hp < ally->max_hp && a->w->game.enrage == 0)
        ally->hp = min32(ally->max_hp, ally->hp + max32(1, scaled(ally->max_hp, trick->power)));
    else if (trick->kind == TRICK_WARD && ally->ward == 0)
        ally->ward = trick->count;
    else if (trick->kind == TRICK_RALLY && ally->haste == 0)
        ally->haste = trick->linger;
    else
        return false;
    return true;
}

/* With no radius it helps only itself; with one, everyone near but itself and bosses. */
static bool aid_allies(const Attempt *a) {
    if (a->trick->radius == 0)
        return aid(a, a->enemy);
    const Zone zone = zone_disc(a->enemy->pos, a->trick->radius);
    Enemy *near[MAX_ENEMIES];
    const int32_t count = enemies_around(a->w, zone.origin, zone.reach, near);
    bool any = false;
    for (int32_t i = 0; i < count; i++) {
        Enemy *ally = near[i];
        if (ally != a->enemy && enemy_in_zone(ally, &zone) && !ally->boss && !enemy_is_wall(ally) &&
            aid(a, ally)) {
            emit_strike(a->w, (Strike){zone_line(a->enemy->pos, ally->pos), HUE_GREEN, true});
            any = true;
        }
    }
    return any;
}

static bool attempt(World *w, Enemy *enemy, const Trick *trick, const Seat *prey) {
    static bool (*const by_kind[TRICK_SPLIT])(const Attempt *a) = {
        [TRICK_SHOOT] = aim_line,      [TRICK_CHARGE] = aim_line,   [TRICK_HOOK] = aim_line,
        [TRICK_LEAP] = aim_at_ground,  [TRICK_LOB] = aim_at_ground, [TRICK_BLAST] = aim_outward,
        [TRICK_EXPLODE] = aim_outward, [TRICK_SUMMON] = summon,     [TRICK_HEAL] = aid_allies,
        [TRICK_WARD] = aid_allies,     [TRICK_RALLY] = aid_allies,
    };
    if (trick->kind >= TRICK_SPLIT)
        return false;
    const Attempt a = {w, enemy, trick, prey, enemy_nearest_cell(enemy, prey->pos)};
    const int32_t distance = pos_distance(a.from, prey->pos);
    if (distance < trick->min_range || distance > trick->range || !by_kind[trick->kind](&a))
        return false;
    enemy->trick_wait = trick->rest * UNIT;
    enemy->stuck = 0;
    emit_for_enemy(w, EVENT_TRICK, enemy, (int32_t)trick->kind);
    return true;
}

bool tricks_use(World *w, Enemy *enemy, const Seat *prey) {
    const Rules *rules = world_rules(w);
    if (enemy->stuck >= rules->bosses.stuck_turns && enemy->boss &&
        attempt(w, enemy, &rules->bosses.stuck_leap, prey))
        return true;
    /* Those that are used in turn, or none while it rests. */
    const uint32_t usable = enemy->tricks % (1U << TRICK_SPLIT) * (enemy->trick_wait == 0);
    const int32_t count = usable ? enemy_trick_count(w, enemy) : 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t number = count == 1 ? 0 : (enemy->next_trick + i) % count;
        if (attempt(w, enemy, enemy_trick_at(w, enemy, number), prey)) {
            enemy->next_trick = number + 1;
            return true;
        }
    }
    return false;
}
