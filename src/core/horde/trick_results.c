/* What comes of tricks: when an enemy arrives, hits or dies, or its marked attack lands. */
#include "core/field/warnings.h"
#include "core/horde/brood.h"
#include "core/horde/trick_parts.h"
#include "core/seat/footing.h"
#include "core/seat/vitals.h"

enum { LANDING_SLACK = 3 }; /* how far from its mark a leaper may come down */

void raise_base(World *w, const Enemy *enemy, const Trick *trick) {
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++)
        if (world_cell_free(w, pos_step(enemy->pos, dir)))
            enemy_spawn(w, (Spawn){trick->spawn, NONE, true, 0}, pos_step(enemy->pos, dir));
}

void raze_base(World *w, const Enemy *enemy, const Trick *trick) {
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++) {
        const int32_t other = world_enemy_at(w, pos_step(enemy->pos, dir));
        if (other != NONE && enemy_is_wall(&w->game.enemies[other]))
            enemy_remove(w, &w->game.enemies[other]);
    }
}

/* Deaths come before warnings count down, so the fuse gets one turn more to be seen in. */
void light_fuse(World *w, const Enemy *enemy, const Trick *trick) {
    const Zone zone = {trick->form, enemy->pos, enemy->pos, trick->inner, trick->radius};
    if (warnings_add(w, (Warning){zone, TRICK_BURST, cause_enemy(enemy->def), 0, trick->warn,
                                  trick->linger, scaled(enemy->damage, trick->power), 0}))
        w->game.warnings[w->game.warning_count - 1].turns++;
}

void split_up(World *w, const Enemy *enemy, const Trick *trick) {
    brood_spawn(w, trick->spawn, trick->count, enemy->pos, enemy->summoned);
}

void drain_blood(World *w, Enemy *enemy, const Trick *trick, Seat *seat, int32_t lost) {
    if (enemy->hp > 0)
        enemy_heal(w, enemy, scaled(lost, trick->power));
}

void sap_stamina(World *w, Enemy *enemy, const Trick *trick, Seat *seat, int32_t lost) {
    if (lost > 0)
        vitals_add_stamina(seat, -trick->count * UNIT);
}

void drag_in(World *w, Seat *seat, const Zone *zone) {
    const Ray chain = ray_through(zone->origin, zone->toward);
    for (int32_t i = 1; i < pos_distance(zone->origin, seat->pos); i++)
        if (world_cell_free(w, ray_cell(chain, i))) {
            seat->came_from = ray_cell(chain, i);
            footing_arrive(w, seat, seat->pos, seat->came_from);
            return;
        }
}

/* It runs the length of the line, and stops short of a player who is still on it. */
void finish_charge(World *w, Enemy *enemy, const Zone *zone) {
    const Ray ray = ray_through(zone->origin, zone->toward);
    const Pos offset = pos_minus(zone->origin, enemy->pos);
    for (int32_t i = 1; i <= zone->reach && world_seat_at(w, ray_cell(ray, i)) == NONE; i++) {
        const Pos place = pos_minus(ray_cell(ray, i), offset);
        if (enemy_fits(w, enemy, place))
            enemy_move(w, enemy, place);
    }
}

void finish_leap(World *w, Enemy *enemy, const Zone *zone) {
    Pos mark = zone->origin;
    if (world_find_room(w, &mark, enemy_size(enemy), LANDING_SLACK))
        enemy_move(w, enemy, mark);
}

void finish_explosion(World *w, Enemy *enemy, const Zone *zone) { enemy_remove(w, enemy); }
