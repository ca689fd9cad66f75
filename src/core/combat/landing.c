#include "core/combat/landing.h"

#include "core/combat/damage.h"
#include "core/combat/hazards.h"
#include "core/field/crowd.h"
#include "core/horde/openings.h"
#include "core/horde/tricks.h"
#include "core/seat/vitals.h"

static Enemy *owner_of(World *w, const Warning *warning) {
    const int32_t owner = warning->owner ? enemies_find(w, warning->owner) : NONE;
    return owner == NONE ? NULL : &w->game.enemies[owner];
}

/* A thrown attack has no owner, so a boss's own is known by its
 * kind. Hazards spare bosses too. */
static bool is_spared_crossfire(const Enemy *enemy, const Warning *warning) {
    return enemy->uid == warning->owner ||
           (enemy->boss && (enemy->def == warning->cause.enemy || warning->cause.hazard != NONE));
}

/* Enemies gain health much faster than damage, so crossfire grows as their health does. */
static int32_t crossfire_damage(const World *w, const Warning *warning) {
    const Scaling *now = world_scaling(w);
    const int32_t damage = scaled(warning->damage, world_rules(w)->clashes.crossfire);
    return capped((int64_t)damage * now->health / max32(1, now->damage));
}

/* The nearest player drew the fire, and is credited with the kills. Walls are spared, or whoever
 * shoots from a base would break it open. */
static void cross_fire(World *w, const Warning *warning, Item culprit) {
    const int32_t damage = crossfire_damage(w, warning);
    const int32_t seat = damage > 0 ? world_nearest_seat(w, warning->zone.origin) : NONE;
    if (seat == NONE)
        return;
    Crowd caught;
    crowd_in_zone(&caught, w, &warning->zone);
    for (int32_t i = 0; i < caught.count; i++)
        if (!is_spared_crossfire(caught.members[i], warning) && !enemy_is_wall(caught.members[i]))
            damage_deal(w, &w->game.seats[seat], caught.members[i], damage, culprit, 0);
}

static bool hit_seats(World *w, const Warning *warning) {
    bool any = false;
    for (Seat *seat = w->game.seats; seat < w->game.seats + w->game.seat_count; seat++) {
        if (!seat_active(seat) || !zone_covers(&warning->zone, seat->pos))
            continue;
        any = true;
        if (vitals_hurt(w, seat, warning->damage, warning->cause, owner_of(w, warning)) > 0 &&
            seat_active(seat))
            tricks_on_wound(w, warning, seat);
    }
    return any;
}

/* False if it covered nobody. */
static bool land(World *w, const Warning *warning) {
    const Item culprit = vitals_culprit(w, warning->cause);
    const int32_t hazard = warning->cause.hazard;
    const EventNumber outer =
        cause_begin(w, emit(w, &(Event){EVENT_LAND, NONE, warning->owner, NO_ITEM, culprit,
                                        warning->damage, .zone = warning->zone}));
    const bool hit = hit_seats(w, warning);
    if (hazard == NONE || content_hazard(w->content, hazard)->crossfire)
        cross_fire(w, warning, culprit);
    if (hazard != NONE)
        hazards_leave(w, warning);
    Enemy *owner = owner_of(w, warning);
    if (owner)
        tricks_finish(w, warning, owner);
    cause_end(w, outer);
    return hit;
}

/* The shots of a volley land together. It is dodged only if all of them miss, and opens once. */
static bool is_dodged(const Warning *due, const bool *hit, int32_t count, int32_t shot) {
    for (int32_t i = 0; i < count; i++)
        if (due[i].owner == due[shot].owner && (hit[i] || (i < shot && due[i].opens > 0)))
            return false;
    return true;
}

static void land_all(World *w, const Warning *due, int32_t count) {
    bool hit[MAX_WARNINGS];
    for (int32_t i = 0; i < count; i++)
        hit[i] = land(w, &due[i]);
    for (int32_t i = 0; i < count; i++) {
        Enemy *owner = due[i].opens > 0 ? owner_of(w, &due[i]) : NULL;
        if (owner && is_dodged(due, hit, count, i))
            openings_expose(w, owner, due[i].opens);
    }
}

/* What is due is set aside first, since landing it can add and cancel other warnings. */
void landing_act(World *w) {
    Game *game = &w->game;
    Warning due[MAX_WARNINGS];
    int32_t due_count = 0;
    int32_t kept = 0;
    for (int32_t i = 0; i < game->warning_count; i++) {
        Warning *warning = &game->warnings[i];
        if (count_down(&warning->turns)) {
            due[due_count++] = *warning;
            if (warning->linger == 0)
                continue;
            warning->trick = TRICK_LOB;
            warning->owner = 0;
            warning->turns = 1;
            warning->linger--;
        }
        if (kept++ != i)
            game->warnings[kept - 1] = *warning;
    }
    game->warning_count = kept;
    land_all(w, due, due_count);
}
