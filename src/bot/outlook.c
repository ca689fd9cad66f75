#include "bot/outlook.h"

#include "core/combat/weapons.h"
#include "core/horde/enemies.h"
#include "core/horde/horde.h"
#include "core/player/vitals.h"
#include "core/run.h"

#include <string.h>

enum { FETCH_WITHIN = 7, LURE_GAP = 2, KEEP_WITHIN = 3 };

static void cover_with(Outlook *outlook, const Seat *seat, const WeaponDef *def, int32_t share) {
    const bool laid = def->aim >= AIM_TRAIL;
    const int32_t reach = min32(laid ? LURE_GAP : weapon_reach(seat, def), FARTHEST_BAND);
    const bool standing = def->stance != STANCE_MOVING && def->aim != AIM_TRAIL;
    for (int32_t distance = max32(1, def->inner); distance <= reach; distance++) {
        outlook->cover[false][distance] += standing ? share : 0;
        outlook->cover[true][distance] += def->stance != STANCE_STILL ? share : 0;
    }
}

/* Returns the damage that is sure to fall this turn on an enemy beside the seat. */
static int32_t note_weapons(Outlook *outlook, const World *w, const Seat *seat) {
    int32_t levels = 0;
    int32_t volley = 0;
    memset(outlook->cover, 0, sizeof outlook->cover);
    for (int32_t slot = 0; slot < seat->weapon_count; slot++)
        levels += seat->weapons[slot].level + 1;
    for (int32_t slot = 0; slot < seat->weapon_count; slot++) {
        const Weapon *weapon = &seat->weapons[slot];
        const WeaponDef *def = content_weapon(w->content, weapon->def);
        cover_with(outlook, seat, def, PERCENT * (weapon->level + 1) / levels);
        if (weapon->wait < UNIT && def->inner <= 1 && def->stance == STANCE_ANY &&
            (def->aim == AIM_BEST || (def->aim >= AIM_NEAREST && def->aim < AIM_TRAIL)))
            volley = capped_sum(volley, weapon_damage(w, seat, weapon));
    }
    return volley;
}

static Neighbour size_up(const World *w, const Seat *seat, const Enemy *enemy, int32_t volley) {
    const Box body = enemy_body(enemy);
    const int32_t blow =
        horde_can_strike(w, enemy)
            ? min32(vitals_damage_taken(seat, horde_damage(w, enemy)), LARGEST / MOST_NEIGHBOURS)
            : 0;
    return (Neighbour){{body.low.x + body.high.x, body.low.y + body.high.y},
                       blow,
                       enemy->hp <= volley && enemy->ward == 0 ? blow : 0};
}

static void note_enemies(Outlook *outlook, const World *w, const Seat *seat, int32_t volley) {
    int32_t least = LARGEST;
    outlook->neighbour_count = 0;
    outlook->quarry = NULL;
    for (int32_t i = 0; i < w->game.enemy_count; i++) {
        const Enemy *enemy = &w->game.enemies[i];
        if (enemy_is_wall(enemy))
            continue;
        const int32_t distance = enemy_distance(enemy, seat->pos);
        const int32_t rank = enemy->boss ? 0 : distance;
        if (rank < least) {
            least = rank;
            outlook->quarry = enemy;
        }
        if (distance <= CLOSE_BY && outlook->neighbour_count < MOST_NEIGHBOURS)
            outlook->neighbours[outlook->neighbour_count++] = size_up(w, seat, enemy, volley);
    }
    outlook->quarry_body = outlook->quarry ? enemy_body(outlook->quarry) : box_around(seat->pos, 0);
}

/* The farthest distance at which the weapons are at their best. */
static int32_t best_gap(const Outlook *outlook) {
    int32_t best = 1;
    for (int32_t gap = 2; gap <= KEEP_WITHIN; gap++)
        if (outlook->cover[false][gap] + outlook->cover[true][gap] >=
            outlook->cover[false][best] + outlook->cover[true][best])
            best = gap;
    return best;
}

/* Gold is swept up anyway, so only special items are worth a walk. */
static const Drop *item_to_fetch(const World *w, const Seat *seat) {
    const Drop *nearest = NULL;
    int32_t least = FETCH_WITHIN + 1;
    for (int32_t i = 0; i < w->game.drop_count; i++) {
        const Drop *drop = &w->game.drops[i];
        if (drop->def == world_rules(w)->drops.gold)
            continue;
        const int32_t distance = pos_distance(drop->pos, seat->pos);
        if (distance < least && distance > 0 && run_sees_drop(w, drop) &&
            terrain_clear_run(&w->game.terrain, ray_through(seat->pos, drop->pos), distance,
                              true) == distance) {
            least = distance;
            nearest = drop;
        }
    }
    return nearest;
}

static void choose_goal(Outlook *outlook, const World *w, const Seat *seat) {
    const Drop *item = item_to_fetch(w, seat);
    outlook->goal_gap = 0;
    if (item) {
        outlook->goal = box_around(item->pos, 0);
    } else if (outlook->quarry) {
        outlook->goal = outlook->quarry_body;
        outlook->goal_gap = outlook->quarry_in_sight ? best_gap(outlook) : 1;
    } else if (w->game.mark_count > 0) {
        outlook->goal = box_around(w->game.marks[0].pos, 0);
        outlook->goal_gap = LURE_GAP;
    } else {
        outlook->goal = box_around(seat->pos, 0);
    }
}

void outlook_take(Outlook *outlook, const World *w, const Seat *seat) {
    note_enemies(outlook, w, seat, note_weapons(outlook, w, seat));
    outlook->quarry_in_sight = outlook->quarry && enemy_in_sight(w, outlook->quarry, seat->pos,
                                                                 seat_stat(seat, STAT_OVERLOOK));
    choose_goal(outlook, w, seat);
}
