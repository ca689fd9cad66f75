/* How each trick that takes a turn begins: by marking cells, summoning, or helping allies. */
#include "core/field/warnings.h"
#include "core/horde/brood.h"
#include "core/horde/gait.h"
#include "core/horde/pace.h"
#include "core/horde/trick_parts.h"

enum { VOLLEY_SPREAD = 3 }; /* cells between the shots of one volley */

/* An attack in the air lands whatever becomes of the thrower; the rest need their owner. */
static bool announce(const Attempt *a, Zone zone, bool thrown) {
    const int32_t turns =
        warnings_add(a->w, (Warning){zone, a->trick->kind, cause_enemy(a->enemy->def),
                                     thrown ? 0 : a->enemy->uid, a->trick->warn, a->trick->linger,
                                     scaled(pace_damage(a->w, a->enemy), a->trick->power),
                                     zone_covers(&zone, a->prey->pos) ? a->trick->opens : 0});
    if (!thrown)
        a->enemy->busy = max32(a->enemy->busy, turns);
    return turns > 0;
}

/* Shot 0 is on the mark; the others go to either side of it in turn. */
static Pos spread(const Attempt *a, Pos mark, int32_t shot) {
    const Dir sideways = dir_turned(dir_bearing(a->from, mark), shot % 2 ? 2 : -2);
    return pos_ahead(mark, sideways, (shot + 1) / 2 * VOLLEY_SPREAD);
}

static bool aim_line(const Attempt *a, bool on_foot) {
    const Terrain *terrain = &a->w->game.terrain;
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
        any |= announce(a, (Zone){FORM_LINE, a->from, toward, 1, reach}, false);
    }
    return any;
}

static bool aim_at_ground(const Attempt *a, bool thrown) {
    const Pos mark = gait_predict(a->w, a->prey, a->trick->lead);
    bool any = false;
    for (int32_t shot = 0; shot < a->trick->count; shot++) {
        const Pos centre = spread(a, mark, shot);
        any |= announce(a,
                        (Zone){a->trick->form, centre, pos_step(centre, a->prey->facing),
                               a->trick->inner, a->trick->radius},
                        thrown);
    }
    return any;
}

bool start_blast(const Attempt *a) {
    return announce(
        a, (Zone){a->trick->form, a->from, a->prey->pos, a->trick->inner, a->trick->radius}, false);
}

bool start_shot(const Attempt *a) { return aim_line(a, false); }
bool start_charge(const Attempt *a) { return aim_line(a, true); }
bool start_leap(const Attempt *a) { return aim_at_ground(a, false); }
bool start_lob(const Attempt *a) { return aim_at_ground(a, true); }

bool start_summons(const Attempt *a) {
    return brood_may_summon(a->w) &&
           brood_spawn(a->w, a->trick->spawn, a->trick->count, a->from, true) > 0;
}

/* False if the ally has no need of it. */
typedef bool Aid(const Attempt *a, Enemy *ally);

static bool aid_one(const Attempt *a, const Zone *zone, Enemy *ally, Aid *aid) {
    if (ally == a->enemy || ally->boss || enemy_is_wall(ally) || !zone_covers(zone, ally->pos) ||
        !aid(a, ally))
        return false;
    Event event = EVENT_OF_ENEMY(EVENT_AID, ally, 0);
    event.by = (Item){KIND_ENEMY, a->enemy->def};
    event.zone = zone_line(a->enemy->pos, ally->pos);
    emit(a->w, &event);
    return true;
}

/* With no radius it helps only itself; with one, those in `among` near it, but not itself or
 * bosses. Nobody is helped who has a status in `unless`. */
static bool aid_allies(const Attempt *a, const Cells *among, Statuses unless, Aid *aid) {
    if (a->trick->radius == 0)
        return !(a->enemy->statuses & unless) && aid(a, a->enemy);
    Game *game = &a->w->game;
    const Zone zone = zone_disc(a->enemy->pos, a->trick->radius);
    const Box area = box_overlap(zone_bounds(&zone), terrain_bounds(&game->terrain));
    const uint64_t columns = cells_span(area.low.x, area.high.x);
    bool any = false;
    for (int32_t y = area.low.y; y <= area.high.y; y++)
        for (uint64_t row = among->rows[y + 1] & columns; row; row &= row - 1) {
            Enemy *ally = &game->enemies[game->board.enemy_at[y][__builtin_ctzll(row)]];
            any |= !(ally->statuses & unless) && aid_one(a, &zone, ally, aid);
        }
    return any;
}

static bool heal(const Attempt *a, Enemy *ally) {
    if (ally->hp == ally->max_hp)
        return false;
    enemy_heal(a->w, ally, max32(1, scaled(ally->max_hp, a->trick->power)));
    return true;
}

static bool give(const Attempt *a, Enemy *ally, int32_t status, int32_t length) {
    status_give(a->w, ally,
                &(Dose){status, length, 1, seat_index(a->w, a->prey), {KIND_ENEMY, a->enemy->def}});
    return true;
}

static bool ward(const Attempt *a, Enemy *ally) {
    return give(a, ally, STATUS_WARD, a->trick->count);
}
static bool rally(const Attempt *a, Enemy *ally) {
    return give(a, ally, STATUS_HASTE, a->trick->linger);
}

/* Healing stops once a boss enrages, so that no fight can last for ever. */
bool start_healing(const Attempt *a) {
    return a->w->game.enrage == 0 && aid_allies(a, &a->w->game.board.wounded, 0, heal);
}

bool start_warding(const Attempt *a) {
    return aid_allies(a, &a->w->game.board.occupied, 1U << STATUS_WARD, ward);
}
bool start_rally(const Attempt *a) {
    return aid_allies(a, &a->w->game.board.occupied, 1U << STATUS_HASTE, rally);
}
