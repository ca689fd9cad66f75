#include "bot/survey.h"

#include "core/combat/aims.h"
#include "core/field/crowd.h"
#include "core/field/statuses.h"
#include "core/horde/horde.h"
#include "core/run.h"
#include "core/seat/drops.h"
#include "core/seat/stats.h"

#include <string.h>

enum { FETCH_WITHIN = 7, LURE_GAP = 2, KEEP_WITHIN = 3, RELOADING_DISCOUNT = 3 };
enum { FIXTURE_WITHIN = 3, FIXTURE_CROWD = 8 };

/* A weapon that only leaves traps does best with enemies close behind. */
static void cover_with(Survey *survey, const Cover *cover, int32_t share) {
    const int32_t reach = cover->farthest ? min32(cover->farthest, FARTHEST_BAND) : LURE_GAP;
    for (int32_t distance = max32(1, cover->nearest); distance <= reach; distance++) {
        survey->cover[false][distance] += cover->standing ? share : 0;
        survey->cover[true][distance] += cover->moving ? share : 0;
    }
}

/* What is sure to fall this turn on the enemies beside the seat. */
typedef struct {
    int32_t on_one, on_all; /* damage */
    bool repels;            /* they are all pushed away or stunned */
} Volley;

static void add_to_volley(Survey *survey, Volley *volley, const Seat *seat, const Attack *attack,
                          const WeaponFigures *figures) {
    const bool swings = aim_has(attack->aim, AIM_SWINGS);
    volley->on_one = capped_sum(volley->on_one, figures->damage);
    survey->sure_hits += aim_has(attack->aim, AIM_COUNTS) ? aims_shots(seat, attack) : 1;
    if (swings && attack->form == FORM_RING) {
        volley->on_all = capped_sum(volley->on_all, figures->damage);
        volley->repels |= figures->riders.push > 0 || figures->riders.stun > 0;
    }
}

/* A weapon that is not ready is little reason to stand within an enemy's reach. */
static Volley note_weapons(Survey *survey, const World *w, const Seat *seat) {
    int32_t levels = 0;
    Volley volley = {0};
    memset(survey->cover, 0, sizeof survey->cover);
    survey->sure_hits = 0;
    for (int32_t slot = 0; slot < seat->weapon_count; slot++)
        levels += seat->weapons[slot].level + 1;
    for (int32_t slot = 0; slot < seat->weapon_count; slot++) {
        const Weapon *weapon = &seat->weapons[slot];
        const Cover cover = aims_cover(w, seat, slot);
        const int32_t share = PERCENT * (weapon->level + 1) / levels;
        cover_with(survey, &cover, weapon->wait < UNIT ? share : share / RELOADING_DISCOUNT);
        if (cover.sure)
            add_to_volley(survey, &volley, seat, weapon_attack(w, weapon),
                          &seat->derived.weapons[slot]);
    }
    return volley;
}

static Neighbour size_up(const World *w, const Seat *seat, const Enemy *enemy, Volley volley) {
    const Box body = enemy_body(enemy);
    const Pos centre = {body.low.x + body.high.x, body.low.y + body.high.y};
    const bool parries = enemy->statuses & world_rules(w)->linked.parrying;
    if (!parries && (enemy->hp <= volley.on_all || (volley.repels && !enemy->boss)))
        return (Neighbour){centre, 0, 0, false};
    const int32_t blow = min32(horde_blow(w, enemy, seat), LARGEST / MOST_NEIGHBOURS);
    return (Neighbour){centre, blow, enemy->hp <= volley.on_one && !parries ? blow : 0,
                       enemy_is_fodder(enemy) && blow > 0 && !parries};
}

static void note_enemies(Survey *survey, const World *w, const Seat *seat, Volley volley) {
    int32_t least = LARGEST;
    survey->neighbour_count = 0;
    survey->quarry = NULL;
    for (int32_t i = 0; i < w->game.enemy_count; i++) {
        const Enemy *enemy = &w->game.enemies[i];
        if (enemy_is_wall(enemy))
            continue;
        const int32_t distance = enemy_distance(enemy, seat->pos);
        const int32_t rank = enemy->boss ? 0 : distance;
        if (rank < least) {
            least = rank;
            survey->quarry = enemy;
        }
        if (distance <= CLOSE_BY && survey->neighbour_count < MOST_NEIGHBOURS)
            survey->neighbours[survey->neighbour_count++] = size_up(w, seat, enemy, volley);
    }
    survey->quarry_body = survey->quarry ? enemy_body(survey->quarry) : box_around(seat->pos, 0);
}

/* The farthest distance at which the weapons are at their best. */
static int32_t best_gap(const Survey *survey) {
    int32_t best = 1;
    for (int32_t gap = 2; gap <= KEEP_WITHIN; gap++)
        if (survey->cover[false][gap] + survey->cover[true][gap] >=
            survey->cover[false][best] + survey->cover[true][best])
            best = gap;
    return best;
}

static bool is_straight_walk(const World *w, Pos from, Pos to) {
    const int32_t distance = pos_distance(from, to);
    return terrain_clear_run(&w->game.terrain, ray_through(from, to), distance, true) == distance;
}

/* Gold is swept up anyway, and a fixture is wasted unless a crowd is round it. A chest is worth
 * crossing the map for, but not with a boss to fight. So is a lure that asks no price. */
static bool is_worth_a_walk(const World *w, const Seat *seat, const Drop *drop, int32_t distance) {
    if (drop->def == world_rules(w)->drops.chest && w->game.phase != PHASE_BOSS)
        return true;
    if (drop_is_lure(w, drop))
        return !content_drop(w->content, drop->def)->lure.bargain;
    if (drop_is_fixture(w, drop) &&
        (distance > FIXTURE_WITHIN || crowd_size(w, drop->pos, FIXTURE_WITHIN) < FIXTURE_CROWD))
        return false;
    return distance <= FETCH_WITHIN && run_sees_drop(w, drop) &&
           is_straight_walk(w, seat->pos, drop->pos);
}

static const Drop *item_to_fetch(const World *w, const Seat *seat) {
    const Drop *nearest = NULL;
    int32_t least = LARGEST;
    for (const Drop *drop = w->game.drops; drop < w->game.drops + w->game.drop_count; drop++) {
        if (drop_is_money(w, drop))
            continue;
        const int32_t distance = pos_distance(drop->pos, seat->pos);
        if (distance < least && distance > 0 && is_worth_a_walk(w, seat, drop, distance)) {
            least = distance;
            nearest = drop;
        }
    }
    return nearest;
}

static void choose_goal(Survey *survey, const World *w, const Seat *seat) {
    const Drop *item = item_to_fetch(w, seat);
    survey->goal_gap = 0;
    survey->goal_is_far = item && !is_straight_walk(w, seat->pos, item->pos);
    if (item) {
        survey->goal = box_around(item->pos, 0);
    } else if (survey->quarry) {
        survey->goal = survey->quarry_body;
        survey->goal_gap = survey->quarry_in_sight ? best_gap(survey) : 1;
    } else if (w->game.arrival_count > 0) {
        survey->goal = box_around(w->game.arrivals[0].pos, 0);
        survey->goal_gap = LURE_GAP;
    } else {
        survey->goal = box_around(seat->pos, 0);
    }
}

static Pos find_bargain(const World *w) {
    for (const Drop *drop = w->game.drops; drop < w->game.drops + w->game.drop_count; drop++)
        if (content_drop(w->content, drop->def)->lure.bargain)
            return drop->pos;
    return (Pos){NONE, NONE};
}

void survey_take(Survey *survey, const World *w, const Seat *seat) {
    note_enemies(survey, w, seat, note_weapons(survey, w, seat));
    survey->quarry_in_sight = survey->quarry && enemy_in_sight(w, survey->quarry, seat->pos,
                                                               seat_stat(seat, STAT_OVERLOOK));
    choose_goal(survey, w, seat);
    survey->bargain = find_bargain(w);
}
