#include "core/horde/horde.h"

#include "core/horde/enemies.h"
#include "core/horde/gait.h"
#include "core/horde/senses.h"
#include "core/horde/tricks.h"
#include "core/maze/hunter.h"
#include "core/player/vitals.h"

static int32_t rage(const World *w, const Enemy *enemy) {
    if (w->game.enrage == 0 || !enemy->boss)
        return UNIT;
    return growth(world_rules(w)->bosses.enrage_step, w->game.enrage);
}

int32_t horde_pace(const World *w, const Enemy *enemy) {
    int32_t pace = rage(w, enemy);
    const Trick *frenzy = enemy_trick(w, enemy, TRICK_FRENZY);
    if (frenzy && enemy->hp <= enemy->max_hp / 2)
        pace = scaled(pace, frenzy->power);
    if (enemy->haste)
        pace = scaled(pace, world_rules(w)->scaling.rally_pace);
    return enemy->chill ? scaled(pace, world_rules(w)->weapons.chill_pace) : pace;
}

int32_t horde_damage(const World *w, const Enemy *enemy) {
    return scaled(enemy->damage, rage(w, enemy));
}

static bool has_blow(const World *w, const Enemy *enemy) {
    return enemy_def(w, enemy)->attack_every > 0 && enemy->damage > 0;
}

bool horde_can_strike(const World *w, const Enemy *enemy) {
    return has_blow(w, enemy) && !enemy->stun && !enemy->busy && !w->game.frozen &&
           !w->game.head_start && enemy->attack_wait <= horde_pace(w, enemy);
}

static Seat *seat_beside(World *w, const Enemy *enemy) {
    for (int32_t i = 0; i < w->game.seat_count; i++) {
        Seat *seat = &w->game.seats[(w->game.turn + i) % w->game.seat_count];
        if (seat_active(seat) && enemy_distance(enemy, seat->pos) == 1)
            return seat;
    }
    return NULL;
}

/* True when it stands beside a player, whether or not its next blow is ready. */
static bool fight(World *w, Enemy *enemy, const Seat *prey) {
    if (!pos_within(enemy->pos, prey->pos, BOSS_SIZE) || !has_blow(w, enemy))
        return false;
    Seat *seat = seat_beside(w, enemy);
    if (seat && enemy->attack_wait == 0) {
        enemy->attack_wait = enemy_def(w, enemy)->attack_every * UNIT;
        const int32_t lost =
            vitals_hurt(w, seat, horde_damage(w, enemy), (Cause){HARM_ENEMY, enemy->def});
        tricks_on_blow(w, enemy, seat, lost);
    }
    return seat != NULL;
}

static void enemy_act(World *w, Enemy *enemy) {
    const int32_t pace = horde_pace(w, enemy);
    const bool held = enemy->stun > 0 || enemy->busy > 0;
    count_down(&enemy->stun);
    count_down(&enemy->busy);
    count_down(&enemy->chill);
    count_down(&enemy->haste);
    enemy->attack_wait = max32(0, enemy->attack_wait - pace);
    if (held)
        return;
    enemy->trick_wait = max32(0, enemy->trick_wait - pace);
    const Seat *prey = senses_track(w, enemy);
    if (enemy->def == world_rules(w)->maze.hunter)
        hunter_act(w, enemy, pace);
    else if (!prey || !(tricks_use(w, enemy, prey) || fight(w, enemy, prey)))
        gait_walk(w, enemy, prey, pace);
}

void horde_act(World *w) {
    if (w->game.head_start)
        return;
    const int32_t count = w->game.enemy_count; /* what is summoned now acts next turn */
    for (int32_t i = 0; i < count; i++) {
        Enemy *enemy = &w->game.enemies[i];
        if (enemy->hp > 0 && !enemy_is_wall(enemy))
            enemy_act(w, enemy);
    }
}
