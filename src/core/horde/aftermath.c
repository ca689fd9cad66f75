/* Tricks that go off by themselves: when an enemy arrives, hits, dies, or its warning lands. */
#include "core/combat/warnings.h"
#include "core/horde/enemies.h"
#include "core/horde/spawns.h"
#include "core/horde/tricks.h"
#include "core/player/movement.h"
#include "core/player/vitals.h"

enum { LANDING_SLACK = 3 }; /* how far from its mark a leaper may come down */

void tricks_on_arrival(World *w, const Enemy *enemy) {
    const Trick *base = enemy_trick(w, enemy, TRICK_BASE);
    for (Dir dir = DIR_N; base && dir < DIR_COUNT; dir++)
        if (world_cell_free(w, pos_step(enemy->pos, dir))) {
            Enemy *wall = enemy_spawn(w, base->spawn, NONE, pos_step(enemy->pos, dir));
            if (wall)
                wall->summoned = true;
        }
}

void tricks_on_blow(World *w, Enemy *enemy, Seat *seat, int32_t lost) {
    const Trick *drain = enemy_trick(w, enemy, TRICK_DRAIN);
    const Trick *sap = enemy_trick(w, enemy, TRICK_SAP);
    if (drain && enemy->hp > 0)
        enemy->hp = min32(enemy->max_hp, enemy->hp + scaled(lost, drain->power));
    if (sap && lost > 0)
        vitals_add_stamina(seat, -sap->count * UNIT);
}

static void raze_base(World *w, const Enemy *enemy) {
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++) {
        const int32_t other = world_enemy_at(w, pos_step(enemy->pos, dir));
        if (other != NONE && enemy_is_wall(&w->game.enemies[other]))
            enemy_remove(w, &w->game.enemies[other]);
    }
}

/* Deaths come before warnings count down, so the fuse gets one turn more to be seen in. */
static void light_fuse(World *w, const Enemy *enemy, const Trick *trick) {
    const Zone zone = {trick->form, enemy->pos, enemy->pos, trick->inner, trick->radius};
    if (warnings_add(w, (Warning){zone,
                                  TRICK_BURST,
                                  {HARM_ENEMY, enemy->def},
                                  0,
                                  trick->warn,
                                  trick->linger,
                                  scaled(enemy->damage, trick->power)}))
        w->game.warnings[w->game.warning_count - 1].turns++;
}

void tricks_on_death(World *w, const Enemy *enemy) {
    for (int32_t i = 0; i < enemy_trick_count(w, enemy); i++) {
        const Trick *trick = enemy_trick_at(w, enemy, i);
        if (trick->kind == TRICK_SPLIT)
            spawns_brood(w, enemy->pos, trick, enemy->summoned);
        else if (trick->kind == TRICK_BURST)
            light_fuse(w, enemy, trick);
        else if (trick->kind == TRICK_BASE)
            raze_base(w, enemy);
    }
}

void tricks_on_landing_hit(World *w, const Warning *warning, Seat *seat) {
    if (warning->trick != TRICK_HOOK || !seat_active(seat))
        return;
    const Ray chain = ray_through(warning->zone.origin, warning->zone.toward);
    for (int32_t i = 1; i < pos_distance(warning->zone.origin, seat->pos); i++)
        if (world_cell_free(w, ray_cell(chain, i))) {
            seat->came_from = ray_cell(chain, i);
            movement_arrive(w, seat, seat->came_from);
            return;
        }
}

/* It runs the length of the line, and stops short of a player who is still on it. */
static void finish_charge(World *w, Enemy *enemy, const Zone *line) {
    const Ray ray = ray_through(line->origin, line->toward);
    const Pos offset = pos_minus(line->origin, enemy->pos);
    for (int32_t i = 1; i <= line->reach && world_seat_at(w, ray_cell(ray, i)) == NONE; i++) {
        const Pos place = pos_minus(ray_cell(ray, i), offset);
        if (enemy_fits(w, enemy, place))
            enemy_move(w, enemy, place);
    }
}

static void finish_leap(World *w, Enemy *enemy, Pos mark) {
    if (world_find_room(w, &mark, enemy_size(enemy), LANDING_SLACK))
        enemy_move(w, enemy, mark);
}

void tricks_on_landing(World *w, const Warning *warning) {
    const int32_t owner = warning->owner ? enemies_find(w, warning->owner) : NONE;
    if (owner == NONE)
        return;
    Enemy *enemy = &w->game.enemies[owner];
    if (warning->trick == TRICK_CHARGE)
        finish_charge(w, enemy, &warning->zone);
    else if (warning->trick == TRICK_LEAP)
        finish_leap(w, enemy, warning->zone.origin);
    else if (warning->trick == TRICK_EXPLODE)
        enemy_remove(w, enemy);
}
