#include "core/combat/ground.h"

#include "core/combat/damage.h"
#include "core/combat/hazards.h"
#include "core/field/statuses.h"
#include "core/field/warnings.h"
#include "core/seat/stats.h"
#include "core/seat/vitals.h"

#include <string.h>

enum { VENT_HEARD_FROM = 8 }; /* farther vents keep quiet, and leave room for other warnings */

static int32_t status_damage(const World *w, const Seat *seat, const Enemy *enemy, int32_t status) {
    const StatusDef *def = content_status(w->content, status);
    const int32_t damage =
        stats_with_attack(w, seat, capped_product(def->damage, enemy_stacks(enemy, status)));
    return def->damage_stat == NONE ? damage
                                    : scaled(damage, seat_stat(seat, (Stat)def->damage_stat));
}

/* A status that kills is not run down, so effects on the kill still find it on the enemy. */
static void suffer(World *w, Enemy *enemy, int32_t status) {
    Seat *seat = &w->game.seats[enemy->status_seat[status]];
    const int32_t damage = status_damage(w, seat, enemy, status);
    if (!damage_would_kill(w, enemy, damage))
        status_run_down(enemy, status);
    damage_deal(w, seat, enemy, damage, (Item){KIND_STATUS, status},
                content_status(w->content, status)->entry.linked.tags);
}

static void catch_fire(World *w, Enemy *enemy) {
    const int32_t seat = world_seat_to_credit(w, enemy->pos);
    status_give(w, enemy, &(Dose){STATUS_BURN, TURNS_PER_SECOND, 1, seat, {KIND_MAP, w->game.map}});
}

void ground_harm_enemies(World *w) {
    const Statuses harming = world_rules(w)->linked.harming;
    for (Enemy *enemy = w->game.enemies; enemy < w->game.enemies + w->game.enemy_count; enemy++) {
        if (w->game.terrain.tiles[enemy->pos.y][enemy->pos.x] == TILE_EMBERS &&
            !enemy_has_status(enemy, STATUS_BURN))
            catch_fire(w, enemy);
        FOR_STATUSES(status, enemy->statuses & harming)
            suffer(w, enemy, status);
    }
}

static int32_t ember_damage(const World *w, const Seat *seat, bool alight) {
    const bool burns = alight && !seat_stat(seat, STAT_SURE_FOOTED);
    return burns ? enemies_scaled_damage(w, world_rules(w)->ground.ember_damage) : 0;
}

/* Embers burn in the very turn that a hazard leaves them. */
Peril ground_peril(const World *w, const Seat *seat, Pos cell, int32_t turns) {
    bool alight = terrain_at(&w->game.terrain, cell) == TILE_EMBERS;
    Peril peril = {0, 0};
    for (const Warning *warning = w->game.warnings;
         warning < w->game.warnings + w->game.warning_count; warning++)
        if (zone_covers(&warning->zone, cell)) {
            const bool soon = warning->turns <= turns && !w->game.frozen;
            int32_t *total = soon ? &peril.soon : &peril.later;
            *total = capped_sum(*total, vitals_harm(seat, warning->damage));
            alight |= soon && hazards_leave_embers(w, warning, cell);
        }
    peril.soon = capped_sum(peril.soon, vitals_harm(seat, ember_damage(w, seat, alight)));
    return peril;
}

static void warn_of_vent(World *w, Pos cell) {
    const Rules *rules = world_rules(w);
    const int32_t seat = world_nearest_seat(w, cell);
    if (seat != NONE && pos_distance(w->game.seats[seat].pos, cell) <= VENT_HEARD_FROM)
        warnings_add(w, (Warning){.zone = zone_disc(cell, 1),
                                  .trick = TRICK_LOB,
                                  .cause = cause_plain(HARM_GROUND),
                                  .turns = rules->ground.vent_warn,
                                  .damage = enemies_scaled_damage(w, rules->ground.vent_damage)});
}

static void warn_of_vents(World *w) {
    const uint8_t *first = (const uint8_t *)w->game.terrain.tiles;
    const uint8_t *end = first + (ptrdiff_t)w->game.terrain.height * MAX_WIDTH;
    for (const uint8_t *vent = first; (vent = memchr(vent, TILE_VENT, (size_t)(end - vent)));
         vent++)
        warn_of_vent(w, numbered_cell((int32_t)(vent - first)));
}

void ground_act(World *w) {
    const Rules *rules = world_rules(w);
    Game *game = &w->game;
    for (Seat *seat = game->seats; seat < game->seats + game->seat_count; seat++) {
        const int32_t damage =
            ember_damage(w, seat, terrain_at(&game->terrain, seat->pos) == TILE_EMBERS);
        if (damage > 0)
            vitals_hurt(w, seat, damage, cause_plain(HARM_GROUND), NULL);
    }
    if (game->mode == MODE_ARENA && !game->calm && content_map(w->content, game->map)->has_vents &&
        (game->turn + 1) % rules->ground.vent_every == 0)
        warn_of_vents(w);
}
